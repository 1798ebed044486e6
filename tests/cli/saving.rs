//! Long searches are saved beside the tables.

use std::fs;

use tempfile::tempdir;

use super::*;

#[test]
fn a_long_search_is_saved_and_the_next_goes_on_from_it() {
    let folder = tempdir().unwrap();
    let search = |more: &[&str]| {
        let arguments = [&["slide", BIG_BOARD, "--json", "--tables", "starter"], more].concat();
        Run::of(command_with(folder.path(), &arguments), "")
    };
    let proofs = folder.path().join("proofs");
    let saved =
        || fs::read_dir(&proofs).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    let bounds = |run: &Run| ["length", "lower_bound", "moves"].map(|field| run.json()[0][field].clone());

    search(&["--time-limit", "2.5", "--afresh"]);
    assert!(!proofs.exists());
    let first = search(&["--time-limit", "2.5"]);
    assert!(first.err.contains("is saved in") && !first.err.contains("Going on"), "{}", first.err);
    let before: Vec<Vec<u8>> = saved();

    let second = search(&["--time-limit", "0"]);
    assert!(second.err.contains("Going on from a saved search"), "{}", second.err);
    assert_eq!((bounds(&second), second.code), (bounds(&first), 0));
    for other in [&["--afresh"][..], &["--metric", "multi"], &["--goal", "blank-first", "--nearest"]] {
        let run = search(&[&["--time-limit", "0"], other].concat());
        assert_eq!(run.json()[0]["status"], "stopped", "{other:?}");
    }
    assert_eq!((before.len(), before), (1, saved()));
}

#[test]
fn a_search_that_cannot_be_saved_says_so_and_still_answers() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("proofs"), "").unwrap();
    let arguments = ["slide", BIG_BOARD, "--tables", "starter", "--time-limit", "2.5"];
    let run = Run::of(command_with(folder.path(), &arguments), "");
    assert!(
        run.code == 0 && run.err.contains("could not be saved") && !run.err.contains("is saved"),
        "{}",
        run.err
    );
}
