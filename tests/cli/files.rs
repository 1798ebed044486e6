//! Several files or a folder as the input.

use std::fs;

use serde_json::json;

use super::*;

fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn slide_in(folder: &tempfile::TempDir, arguments: &[&str]) -> Run {
    let mut slide = command(&[&["slide"], arguments].concat());
    slide.current_dir(folder);
    Run::of(slide, "")
}

fn fields(run: &Run, names: &[&str]) -> Value {
    run.json().iter().map(|answer| Value::from_iter(names.iter().map(|&name| answer[name].clone()))).collect()
}

#[test]
fn a_folder_is_answered_in_natural_order_whatever_else_it_holds() {
    let folder = folder_of(&[
        ("set/b10.txt", "0 1\r\n3 2\r\n"),
        ("set/B2.txt", "1 2\n0 3\n"),
        ("set/b03", "no board"),
        ("set/c.txt", "2 1/3 0"),
        ("set/.DS_Store", "\0"),
        ("set/Thumbs.db", "\0"),
        ("set/c.txt~", "1 2/3 0"),
        ("set/~$report.xlsx", "\0"),
        ("set/old/a.txt", "1 2/3 0"),
    ]);
    let run = slide_in(&folder, &["set"]);
    let openings: Vec<_> = run.out.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!((openings, run.code), (vec!["1\t3", "invalid board", "2\t1 2", "-1"], 2));
    assert!(run.err.contains("old, which is not a file") && run.err.contains("c.txt: "), "{}", run.err);
}

#[test]
fn files_keep_the_order_given_and_a_missing_one_gets_its_answer() {
    let folder = folder_of(&[("a.txt", "1 2/0 3"), ("b.txt", "0 1/3 2")]);
    let run = slide_in(&folder, &["b.txt", "--method", "bfs", "typo.txt", "a.txt", "--json"]);
    let expected = json!([["b.txt", "optimal", 2], ["typo.txt", "invalid", null], ["a.txt", "optimal", 1]]);
    assert_eq!((fields(&run, &["file", "status", "length"]), run.code), (expected, 2));
}

#[test]
fn each_file_may_be_a_batch() {
    let folder = folder_of(&[("a", "1 2/0 3\n/* open\n"), ("empty", ""), ("b", "# two\n0 1/3 2\n1 2/3 0\n")]);
    let run = slide_in(&folder, &["a", "empty", "b", "--batch", "--json"]);
    let expected = json!([["a", 1, 1], ["a", null, null], ["b", 2, 2], ["b", 3, 0]]);
    assert_eq!((fields(&run, &["file", "line", "length"]), run.code), (expected, 2));
    assert!(run.err.contains("empty has no puzzles"), "{}", run.err);
}

#[test]
fn an_input_with_nothing_to_answer_is_a_usage_error() {
    let folder = folder_of(&[("empty/.keep", ""), ("a.txt", "1 2/0 3")]);
    for (arguments, words) in [
        (&["empty", "--csv"][..], "has no files"),
        (&["1", "2", "0", "3"], "in quotes"),
        (&["typo.txt", "--csv"], "Cannot read typo.txt"),
        (&["a.txt", "a.txt", "--review"], "one puzzle"),
    ] {
        let run = slide_in(&folder, arguments);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(words), "{}", run.err);
    }
}

#[test]
fn each_file_that_has_no_answer_is_named_once() {
    let folder = folder_of(&[("good", "1 2/0 3"), ("bad", "1 1/0 3"), ("swapped", "2 1/3 0")]);
    let run = slide_in(&folder, &["good", "bad", "typo", "swapped"]);
    for words in ["bad: There is more than one tile 1", "typo: The file cannot be read", "swapped: No slides"]
    {
        assert_eq!(run.err.matches(words).count(), 1, "{}", run.err);
    }
}

#[test]
fn standard_input_may_be_one_of_several() {
    let folder = folder_of(&[("a.txt", "1 2/0 3")]);
    let mut slide = command(&["slide", "a.txt", "-", "--json"]);
    slide.current_dir(&folder);
    assert_eq!(fields(&Run::of(slide, "0 1/3 2"), &["file", "length"]), json!([["a.txt", 1], ["-", 2]]));
}

#[test]
fn an_error_in_a_batch_names_the_line_of_its_file() {
    let folder = folder_of(&[("a", "1 2/0 3\n\n1 q 2/3 0 4\n")]);
    for inputs in [&["a"][..], &["."]] {
        let run = slide_in(&folder, &[inputs, &["--batch"]].concat());
        assert!(run.out.contains("invalid board: Line 3, column 3: "), "{}", run.out);
    }
    let run = Run::of(command(&["cube", "-", "--batch", "--goal", "R U Q2 F"]), "\nR\n");
    assert!(run.out.contains("invalid") && !run.out.contains("Line 2"), "{}", run.out);
}

#[cfg(unix)]
#[test]
fn a_report_saved_among_the_puzzles_is_not_read() {
    let folder = folder_of(&[("a.txt", "1 2/0 3")]);
    let [report, log] = ["report.csv", "log"].map(|name| folder.path().join(name));
    let mut slide = command(&["slide", ".", "--csv"]);
    slide.stdout(fs::File::create(&report).unwrap()).stderr(fs::File::create(&log).unwrap());
    assert!(slide.current_dir(&folder).status().unwrap().success());
    assert_eq!(fs::read_to_string(report).unwrap().lines().count(), 2);
    assert!(fs::read_to_string(log).unwrap().contains("report.csv, which this command is writing"));
}

#[test]
fn a_batch_ends_where_its_file_did_when_it_began() {
    let folder = folder_of(&[("a.txt", "1 2/0 3\n")]);
    let path = folder.path().join("a.txt");
    let mut slide = command(&["slide", "a.txt", "--batch"]);
    slide.stdout(fs::File::options().append(true).open(&path).unwrap());
    assert!(slide.current_dir(&folder).output().unwrap().status.success());
    assert_eq!(fs::read_to_string(path).unwrap(), "1 2/0 3\n1\t3\n");
}
