//! Reading, writing, linking and repairing, through the public API.

mod boards;
mod cases;
mod colours;
mod cubes;
mod docs;
mod languages;
mod links;
mod odd_boards;
mod partial;
mod pastes;
mod pockets;
mod properties;
mod repairs;
mod several;
mod slips;

use fewest::cube::Stickers;
use fewest::puzzle::{Draft, Fault, ReadOptions, Reading, read, scramble};

fn reading(text: &str) -> Reading {
    read(text, &ReadOptions::default())
}

/// The draft of a text that has no fault.
#[track_caller]
fn draft(text: &str) -> Draft {
    let Reading { draft, fault, .. } = reading(text);
    assert_eq!(fault.map(|fault| fault.message), None, "{text}");
    draft.unwrap()
}

#[track_caller]
fn fault(text: &str) -> Fault {
    let reading = reading(text);
    reading.fault.unwrap_or_else(|| panic!("{text}\nwas read as {}", reading.read_as))
}

/// Checks that each text gives the same puzzle as `canonical`, and reports all that do not.
#[track_caller]
fn all_mean(canonical: &str, texts: &[impl AsRef<str>]) {
    let wanted = draft(canonical);
    let misread = |text: &str| {
        let Reading { draft, fault, read_as, .. } = reading(text);
        let got = fault
            .map(|fault| fault.message)
            .or(draft.filter(|draft| *draft != wanted).map(|draft| draft.to_string()));
        got.map(|got| format!("{text}\n  => {got} ({read_as})"))
    };
    let failures: Vec<String> = texts.iter().filter_map(|text| misread(text.as_ref())).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

/// Checks that each text is refused with a message that holds the given words.
#[track_caller]
fn all_say(cases: &[(impl AsRef<str>, &str)]) {
    let failure = |text: &str, words: &str| {
        let reading = reading(text);
        let said = reading.fault.map_or(reading.read_as, |fault| fault.message);
        (!said.contains(words)).then(|| format!("{text:.200}\n  => {said}\n  wanted: {words}"))
    };
    let failures: Vec<String> =
        cases.iter().filter_map(|(text, words)| failure(text.as_ref(), words)).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

fn cube(start: Stickers) -> Draft {
    Draft::Cube { start, goal: Stickers::SOLVED }
}

fn start_of(draft: &Draft) -> Stickers {
    let Draft::Cube { start, .. } = draft else { panic!("{draft} is not a cube") };
    *start
}

fn random_stickers(seed: u64) -> Stickers {
    start_of(&scramble(&Draft::solved_cube(), seed).unwrap())
}
