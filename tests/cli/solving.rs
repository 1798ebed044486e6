use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use super::*;

const NET: &str = "   GGW\n   RRG\n   RRG\nOWWGGOYYR\nOGOYYYRBR\nYYYRBGRWW\n   BOY\n   BOB\n   BOB\n   OGO\n   WWB\n   WWB\n";

#[test]
fn a_net_file_is_answered_in_colours_by_either_method() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(NET.as_bytes()).unwrap();
    let path = file.path().to_str().unwrap();
    assert_eq!(fewest(&["cube", path]).out, "O1W1R1Y3\n");
    assert_eq!(fewest(&["cube", path, "--method", "korf", "--max-depth", "3"]).out, "O1W1R1Y3\n");
    for heuristic in ["korf", "manhattan"] {
        let run = fewest(&["cube", path, "--method", "korf", "--max-depth", "3", "--heuristic", heuristic]);
        assert_eq!(run.out, "O1W1R1Y3\n");
    }
}

#[test]
fn an_illegal_cube_is_refused_before_any_table_is_touched() {
    let folder = tempfile::tempdir().unwrap();
    let flipped = "BFFDULFBFDDUFRBBLFUDLUFRBRDUDLUDFRRDRFRULLDRLLUULBBRBB";
    for (text, code) in [(flipped, 1), (&NET.replacen('G', "W", 1), 2)] {
        let run = Run::of(command_with(folder.path(), &["cube", "-", "--method", "korf"]), text);
        assert!(run.out.starts_with("invalid cube: ") && run.code == code, "{}", run.out);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_batch_answers_every_line_in_order_and_exits_with_the_worst() {
    let text = format!("{EASY_BOARD}\r\nnonsense\r\n{}\n2 1/3 0\r1 2/0 3", "1 ".repeat(600_000));
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.into_bytes(), utf16] {
        let run = Run::of(command(&["slide", "-", "--batch", "--json"]), input.clone());
        let statuses: Vec<Value> = run.json().iter().map(|answer| answer["status"].clone()).collect();
        assert_eq!(
            (json!(statuses), run.code),
            (json!(["optimal", "invalid", "invalid", "unsolvable", "optimal"]), 2)
        );
        assert_eq!(Run::of(command(&["slide", "-", "--batch"]), input).out.lines().count(), 5);
    }
}

#[test]
fn a_batch_says_how_its_lines_were_read_and_what_its_moves_mean() {
    let arguments = ["slide", "-", "--batch", "--method", "bfs", "--notation", "blank-moves"];
    let run = Run::of(command(&arguments), "1 2/0 3\n1 0/3 2\n1 2 4 3\n");
    let said = [
        "Line 1: Read as: 2×2 board as rows.",
        "Each letter is the way that the blank goes.",
        "Line 3: Read as: 2×2 board as a list with 4 as the blank.",
    ];
    assert_eq!(run.err.lines().collect::<Vec<_>>(), said);
}

#[test]
fn a_misassembled_cube_is_nearly_solved() {
    let flipped = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    let answer = &fewest(&["cube", flipped, "--nearest", "--json", "--time-limit", "1"]).json()[0];
    assert!(answer["length"].as_i64() >= Some(0), "{answer}");
    assert!(answer["left_to_do"].as_str().unwrap().contains("flip"), "{answer}");
}

#[test]
fn known_lengths_are_proven() {
    let table =
        include_str!("../cases/boards.tsv").lines().skip(1).map(|line| line.split_once('\t').unwrap());
    let (boards, lengths): (Vec<&str>, Vec<&str>) = table.filter(|(board, _)| board.len() < 85).unzip();
    let answers =
        Run::of(command(&["slide", "-", "--batch", "--json", "--threads", "3"]), boards.join("\n")).json();
    assert_eq!(answers.iter().map(|answer| answer["length"].to_string()).collect::<Vec<_>>(), lengths);
    assert!(answers.iter().all(|answer| answer["status"] == "optimal" || answer["status"] == "unsolvable"));
}

#[test]
fn a_time_limit_gives_true_bounds() {
    let answer = &fewest(&["cube", HARD_CUBE, "--json", "--time-limit", "0.3"]).json()[0];
    assert_eq!(answer["status"], "unproven");
    assert!(answer["lower_bound"].as_u64() < Some(20) && answer["length"].as_u64() >= Some(20));

    let run = fewest(&["cube", HARD_CUBE, "--json", "--method", "iddfs", "--time-limit", "0.05"]);
    assert_eq!((&run.json()[0]["status"], run.code), (&json!("stopped"), 3));
}

#[test]
fn a_search_stops_at_its_memory_cap() {
    let run = fewest(&["cube", HARD_CUBE, "--method", "bfs", "--memory-cap", "2"]);
    assert!(run.out.contains("memory cap of 2 MB") && run.code == 3, "{}", run.out);
}

#[test]
fn wrong_usage_names_its_cause() {
    let cases: [(&[&str], &str); 7] = [
        (&["cube", "R", "--goal", "--json"], "the goal is missing"),
        (&["cube", "missing.txt"], "missing.txt"),
        (&["slide", EASY_BOARD, "--method", "korf"], "for the cube"),
        (&["cube", "R", "--notation", "tiles"], "faces and colours"),
        (&["cube", "R", "--threads", "0"], "threads"),
        (&["cube", "R", "--time-limit", "-1"], "0 or more"),
        (&["scramble", "1x9"], "2 to 16"),
    ];
    for (arguments, cause) in cases {
        let run = fewest(arguments);
        assert!(run.code == 2 && run.err.contains(cause), "{arguments:?}: {}", run.err);
    }
}

#[test]
fn an_argument_may_begin_with_a_blank_or_be_a_mistyped_name() {
    assert_eq!(fewest(&["slide", "- 1/3 2", "--goal", "-1 1/3 2"]).out.trim(), "0");
    assert!(fewest(&["slide", "puzzle.text"]).out.contains("No file is called puzzle.text"));
    let too_wide =
        fewest(&["slide", "1 2 3 4 5/6 7 8 0 9", "--method", "ida", "--heuristic", "walking-distance"]);
    assert!(too_wide.code == 2 && too_wide.out.contains("4 rows and 4 columns"));
    assert!(too_wide.out.starts_with("invalid options: "));
}

#[test]
fn scrambles_follow_their_seed_and_can_be_solved() {
    let scramble = |puzzle, seed| fewest(&["scramble", puzzle, "--seed", seed, "--count", "20"]).out;
    assert_eq!(scramble("cube", "1"), scramble("cube", "1"));
    assert!(
        scramble("cube", "2").lines().all(|cube| cube.len() == 54 && !scramble("cube", "1").contains(cube))
    );
    assert_eq!(Run::of(command(&["slide", "-", "--batch"]), scramble("2x4", "1")).code, 0);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let arguments = ["scramble", "cube", "--count", "99999999"];
    let mut child = command(&arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_answer_so_far() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command_with(folder.path(), &["cube", HARD_CUBE, "--json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The proof's first table is only built once there is an answer.
    let mut remarks = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(remarks.any(|line| line.unwrap().contains("cube-face-7")));
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    let output = child.wait_with_output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&answer["status"], output.status.code()), (&json!("unproven"), Some(0)));
}
