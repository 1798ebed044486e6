//! Sessions and workers together, under a host whose every choice the test makes.

mod faulty;
mod host;
mod known;
mod lists;
mod rules;
mod saving;
mod searches;
mod tiers;
mod time_left;
mod toy;

use host::{Host, MemoryStore};

use super::*;
use crate::family::Options;
use crate::puzzle::{self, Draft, ReadOptions};

const CUBE_14: &str =
    "D' U2 R D' R' F U D B D L2 U2 B' L2 U' B L' D2 F L F2 U2 R U2 D2 R F2 L' D2 L F2 U' B2";
const CUBE_15: &str = "B R L2 D2 L D L' U' L2 B D2 B2 D' R U2 R F' L U D2 F2 U2 D2 F2 L2 B2 L' F2 L' D2 L' B";
const CUBE_16: &str =
    "F2 B' D L' F B2 R B' L2 D2 R2 B2 U B2 D L2 D B2 U' B2 D B2 D B2 F D' R B2 L D' B U2 L'";
const BOARD_58: &str = "4 12 0 2/15 5 1 11/7 3 8 14/13 10 6 9 -> 14 6 8 3/2 11 7 0/4 9 1 13/10 5 15 12";

fn draft(text: &str) -> Draft {
    puzzle::read(text, &ReadOptions::default()).draft.unwrap()
}

fn problem(text: &str, options: &Options) -> Problem {
    crate::request::problem(&draft(text), options).unwrap()
}

fn solve(text: &str, options: &Options) -> Answer {
    Host::new(problem(text, options), 1, u32::MAX).run()
}

fn is_midway(answer: &Answer) -> bool {
    matches!(answer.activity, Some(Activity::Checking { fraction: 0.3..0.9, .. }))
}

fn english(session: &Session) -> String {
    session.remarks().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
