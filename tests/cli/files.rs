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
