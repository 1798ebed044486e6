//! The crate's layers.

use crate::names::{Mention, mentions};
use crate::{Layers, Sources, may_use, sources};

/// The contracts, the reader and the puzzles share the enums that hold a puzzle of any kind, so they are one group.
const LAYERS: &Layers = &[
    &["main typescript"],
    &["cli", "wasm"],
    &["native", "page"],
    &["request solve", "review"],
    &["puzzle family reader puzzles"],
    &["search"],
    &["picture", "table", "text"],
    &["message"],
];

/// What may name one puzzle, beside its own folder and tests: the registry, the public names and the two hosts.
const MAY_NAME_A_PUZZLE: [&str; 7] = [
    "puzzles/mod.rs",
    "puzzles/moves.rs",
    "puzzle.rs",
    "typescript.rs",
    "cli/",
    "wasm/rules.rs",
    "wasm/scanner/",
];

/// Each enum with a variant for every puzzle, and the files that may name those. The CLI has a command for each.
const BY_KIND: [(&str, &[&str]); 4] = [
    ("puzzles::Kind", &["puzzles/mod.rs", "cli/mod.rs"]),
    ("puzzles::Draft", &["puzzles/mod.rs"]),
    ("puzzles::Puzzle", &["puzzles/mod.rs"]),
    ("puzzles::moves::Move", &["puzzles/moves.rs"]),
];

fn breaches(sources: &Sources) -> Vec<String> {
    let puzzle_of = |path: &[String]| match path {
        [top, name, ..] if top == "puzzles" && sources.contains_key(&format!("puzzles/{name}/mod.rs")) => {
            Some(name.clone())
        }
        _ => None,
    };
    let breach = |Mention { file, module, target, is_in_test }: Mention| {
        let (user, used) = (module.first()?, target.first().filter(|&name| name != "*")?);
        let (own, named) = (puzzle_of(&module), puzzle_of(&target));
        let is_excused =
            own.is_none() && (is_in_test || MAY_NAME_A_PUZZLE.iter().any(|start| file.starts_with(start)));
        // The 2×2×2 is a cube's corners.
        let is_excused = is_excused || own.as_deref().zip(named.as_deref()) == Some(("pocket", "cube"));
        let why = if !may_use(LAYERS, user, used) {
            "is not in a later layer"
        } else if named.is_some() && named != own && !is_excused {
            "belongs to one puzzle"
        } else if !is_in_test && tells_kinds_apart(&file, &target) {
            "is for the registry to match"
        } else {
            return None;
        };
        Some(format!("{file}: {} {why}", target.join("::")))
    };
    mentions(sources).into_iter().filter_map(breach).collect()
}

fn tells_kinds_apart(file: &str, target: &[String]) -> bool {
    let Some((last, parent)) = target.split_last() else { return false };
    let is_variant =
        last == "*" || (last.starts_with(char::is_uppercase) && last.contains(char::is_lowercase));
    is_variant && BY_KIND.iter().any(|(name, files)| *name == parent.join("::") && !files.contains(&file))
}

#[test]
fn the_crate_is_layered() {
    assert_eq!(breaches(&sources("src", &["rs"])), [""; 0]);
}

/// Each is added to the real sources, so that it goes through the real re-exports.
#[test]
fn each_way_to_break_a_rule_is_caught() {
    let [upward, one_puzzle, matched] = ["a later layer", "one puzzle", "the registry"];
    let cases = [
        ("text", "use crate::solve::Status;", upward),
        ("text", "use crate::{message::Message, solve::Status};", upward),
        ("text", "use crate::{\n  text::{tidy, words::{self}},\n  solve::{\n Status as S },\n};", upward),
        ("text", "use super::super::{solve as other};", upward),
        ("text", "mod inner { use super::super::super::search::Step; }", upward),
        ("text", "use crate::table::Words;", upward),
        ("text", "use crate::*;", upward),
        ("text", "use crate as root; type T = Vec<root::Answer>;", upward),
        ("text", "fn f() { println!(\"{:?}\", [crate::Status::Optimal]) }", upward),
        ("table", "pub use crate::Solver;", upward),
        ("search", "#[cfg(test)] use crate::cube;", upward),
        ("message", "use crate::puzzle::Kind;", upward),
        ("solve", "use crate::cube::Turn;", one_puzzle),
        ("solve", "use crate::puzzle; fn f() { puzzle::patterns(); }", one_puzzle),
        ("family", "use crate::puzzle::NamedGoal;", one_puzzle),
        ("reader", "use crate::puzzles::Stickers;", one_puzzle),
        ("puzzles", "use super::tiles::Board;", one_puzzle),
        ("puzzles/cube", "use super::super::tiles::Board;", one_puzzle),
        ("puzzles/cube", "use crate::pocket::Stickers;", one_puzzle),
        ("puzzles/tiles", "#[cfg(test)] use crate::cube::Cube;", one_puzzle),
        ("cli", "use crate::puzzle::Kind; fn f(kind: Kind) -> bool { kind == Kind::Cube }", matched),
        ("solve", "use crate::puzzle::Puzzle as P; fn f(p: P) { if let P::Tiles { .. } = p {} }", matched),
        ("reader", "use crate::puzzle::Move; fn f(m: Move) -> bool { matches!(m, Move::Tile(_)) }", matched),
        (
            "puzzles",
            "impl super::Draft { fn f(&self) { let Self::Cube { .. } = self else { return }; } }",
            matched,
        ),
        ("family", "use crate::puzzle::Kind::*;", matched),
    ];
    let mut sources = sources("src", &["rs"]);
    let file = |number: usize| format!("{}/case_{number}.rs", cases[number].0);
    sources.extend((0..cases.len()).map(|number| (file(number), cases[number].1.to_owned())));
    let breaches = breaches(&sources);
    for (number, (_, code, why)) in cases.iter().enumerate() {
        assert!(
            breaches.iter().any(|breach| breach.starts_with(&file(number)) && breach.contains(why)),
            "{code}"
        );
    }
}
