use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::Arc;

use super::grow::next_layer;
use super::phrases::Phrasebook;
use super::position::{EFFECTS, Position};
use super::reach::Group;
use super::sequences::FREE;
use super::*;
use crate::cube::PartialGoal;
use crate::cube::formats::scramble::Scramble;
use crate::cube::rules::move_set::{Counting, MoveSet};
use crate::cube::rules::shuffle::Shuffle;
use crate::cube::rules::stickers::faces_at;
use crate::cube::rules::twist::Twist;
use crate::cube::{Face, Stickers};
use crate::search::{Prover, Search, Step};
use crate::table::build_alone;

const FACES: &str = "U R F D L B";

/// The pieces for which `matters` holds, and the centres, as a painted goal.
fn pieces(matters: impl Fn(&[Face]) -> bool) -> String {
    let letters = Stickers::SOLVED.to_string();
    let sign = |(sticker, letter)| match faces_at(sticker) {
        faces if faces.len() == 1 || matters(faces) => letter,
        _ => '-',
    };
    letters.chars().enumerate().map(sign).collect()
}

/// A goal that one ignored sticker does not make any easier.
fn whole() -> String {
    format!("-{}", &Stickers::SOLVED.to_string()[1..])
}

fn block(faces: &[Face]) -> String {
    pieces(|touched| touched.iter().all(|face| faces.contains(face)))
}

fn corners() -> String {
    pieces(|faces| faces.len() == 3)
}

fn course(scramble: &str, goal: &str, moves: &str, halves_count_two: bool, auf: bool) -> Course {
    let counting = Counting { allowed: MoveSet::read(moves).unwrap(), halves_count_two, auf };
    let twists: Vec<Twist> =
        Scramble::parse(&[scramble]).unwrap().made.into_iter().filter_map(Twist::of).collect();
    let targets = goal.parse::<PartialGoal>().unwrap().targets();
    Course::new(Shuffle::none().after(&twists), targets, counting).unwrap()
}

#[derive(Default)]
struct AsItIs(u64);

impl Hasher for AsItIs {
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32)
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!()
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }
}

/// Positions are told apart by their hashes, so a poor hash shows as a wrong count.
fn assert_depth_counts(goal: &str, moves: &str, is_quarter: bool, published: &str) {
    let course = course("", goal, moves, is_quarter, false);
    let mut layer: Vec<Position> = course.goals.iter().map(|&key| Position::from_key(key)).collect();
    let mut seen: HashSet<u64, BuildHasherDefault<AsItIs>> = layer.iter().map(|goal| goal.hash()).collect();
    // Here a move that costs two is two that cost one.
    let steps: Vec<_> = course.turning.sequences.after(FREE).iter().filter(|next| next.cost == 1).collect();
    let mut counts = Vec::new();
    while !layer.is_empty() {
        counts.push(layer.len().to_string());
        let children = layer
            .iter()
            .flat_map(|parent| steps.iter().map(|next| parent.after(&EFFECTS[next.twist.index()])));
        layer = children.filter(|child| seen.insert(child.hash())).collect();
    }
    assert_eq!(counts.join(" "), published, "{goal} in {moves}");
    assert!(seen.len() as f64 <= course.positions);
}

/// The blocks, the cross, EO, EOLine and the x-cross are as CubeRoot counts them, and the corners as CayleyPy does.
#[test]
fn small_spaces_have_their_published_depth_counts() {
    use Face::{B, D, L};
    assert_depth_counts("cross", FACES, false, "1 15 158 1394 9809 46381 97254 34966 102");
    assert_depth_counts("cross", FACES, true, "1 10 73 500 3078 15528 57180 91654 21849 207");
    assert_depth_counts("eo", FACES, false, "1 2 25 202 620 900 285 13");
    assert_depth_counts("eo", FACES, true, "1 2 17 132 444 866 546 40");
    assert_depth_counts("eoline", FACES, false, "1 9 91 851 6831 41703 130239 88683 1927 1");
    assert_depth_counts(&block(&[D, B, L]), FACES, false, "1 9 90 852 7169 44182 131636 68940 561");
    let square = pieces(|faces| faces.contains(&L) && faces.iter().all(|face| [D, B, L].contains(face)));
    assert_depth_counts(&square, FACES, false, "1 9 78 590 2922 6523 2525 24");
    let in_turns =
        "1 6 18 54 161 472 1346 3523 8374 17254 31575 40622 40200 25959 10643 2816 882 320 80 12 2";
    assert_depth_counts(&whole(), "M U", false, in_turns);
    let in_quarters = "1 4 10 24 58 140 338 816 1909 4296 8893 17160 28891 37996 37678 27186 13051 4128 1199 372 122 36 10 2";
    assert_depth_counts(&whole(), "M U", true, in_quarters);
    let in_halves = "1 6 27 120 519 1932 6484 20310 55034 113892 178495 179196 89728 16176 1488 144";
    assert_depth_counts(&whole(), "U2 R2 F2 D2 L2 B2", false, in_halves);
}

#[test]
#[ignore = "takes some minutes and 5 GB"]
fn large_spaces_have_their_published_depth_counts() {
    use Face::{D, F, R, U};
    let pocket = "1 9 54 321 1847 9992 50136 227536 870072 1887748 623800 2644";
    assert_depth_counts(&corners(), "R U F", false, pocket);
    let pocket = "1 6 27 120 534 2256 8969 33058 114149 360508 930588 1350852 782536 90280 276";
    assert_depth_counts(&corners(), "R U F", true, pocket);
    assert_depth_counts(
        "first-block",
        FACES,
        false,
        "1 12 132 1406 14099 122279 797145 2638638 1715068 33460",
    );
    let in_turns = "1 6 18 54 162 486 1457 4360 13016 38482 113094 328920 942351 2616973 6774848 15105592 24231019 \
        19421274 3843568 47465 54";
    assert_depth_counts(&whole(), "R U", false, in_turns);
    let in_quarters = "1 4 10 24 58 140 338 816 1970 4756 11448 27448 65260 154192 360692 827540 1851345 3968840 \
        7891990 13659821 18471682 16586822 8039455 1511110 47351 87";
    assert_depth_counts(&whole(), "R U", true, in_quarters);
    let in_turns = "1 18 243 2874 28000 205416 1168516 5402628 20776176 45391616 15139616 64736";
    assert_depth_counts(&corners(), FACES, false, in_turns);
    let in_quarters =
        "1 12 114 924 6539 39528 199926 806136 2761740 8656152 22334112 32420448 18780864 2166720 6624";
    assert_depth_counts(&corners(), FACES, true, in_quarters);
    let is_pair = |faces: &[Face]| faces.contains(&F) && faces.contains(&R) && !faces.contains(&U);
    let xcross = pieces(|faces| is_pair(faces) || faces.len() == 2 && faces.contains(&D));
    let in_turns = "1 15 172 1950 21535 220368 1989591 13431990 40963892 16325184 36022";
    assert_depth_counts(&xcross, FACES, false, in_turns);
}

#[test]
fn groups_have_their_published_orders() {
    let order = |moves| Group::new(MoveSet::read(moves).unwrap()).order();
    assert_eq!(order("R U"), 73_483_200.0);
    assert_eq!(order("M U"), 184_320.0);
    assert_eq!(order("M E S"), 768.0);
    assert_eq!(order("U2 R2 F2 D2 L2 B2"), 663_552.0);
    assert_eq!(order("U D R2 L2 F2 B2"), 19_508_428_800.0);
    assert_eq!(order("R U F"), 170_659_735_142_400.0);
    for moves in [FACES, "R U F D L"] {
        assert!((order(moves) / 43_252_003_274_489_856_000.0 - 1.0).abs() < 1e-12);
    }
}

/// A position that a ball lacks would be a false "shortest".
#[test]
fn a_ball_holds_everything_within_its_radius_and_little_else() {
    let mut beyond_lists = 0;
    for (goal, moves, is_quarter, auf) in [
        ("cross", FACES, false, false),
        ("xcross", "R U F D M", true, false),
        ("oll", "R U F2", true, true),
        ("htr", "R2 L2 F2 B2 U D2", true, false),
        ("first-block:any", "R r U M", false, false),
        (&whole(), "R2 U2 F2 L2", true, false),
        (&whole(), "R U", false, true),
    ] {
        let course = course("", goal, moves, is_quarter, auf);
        for words in [64, 700, 5000] {
            let ball = Ball::new(Arc::new(build_alone(recipe(&course, words).unwrap()).words));
            let mut layers = vec![course.goals.clone()];
            for _ in 0..=ball.radius() {
                layers.push(next_layer(&course.turning, &layers));
            }
            let hashes =
                |distance: u32| layers[distance as usize].iter().map(|&key| Position::from_key(key).hash());
            for distance in 0..=ball.radius() {
                let is_held =
                    |hash| (distance..=ball.radius()).all(|within| ball.may_be_within(hash, within));
                assert!(hashes(distance).all(is_held), "{goal} in {moves}, {words} words, at {distance}");
            }
            let outside = hashes(ball.radius() + 1);
            let (count, let_in) =
                (outside.len(), outside.filter(|&hash| ball.may_be_within(hash, ball.radius())).count());
            assert!(3 * let_in <= count + 10, "{goal} in {moves}, {words} words: {let_in} of {count}");
            beyond_lists += usize::from(layers[ball.radius() as usize].len() > words);
        }
    }
    assert!(beyond_lists > 5, "the depth-first part was hardly tried");
}

#[test]
fn the_shards_of_a_length_share_out_its_solutions_with_any_ball() {
    for (scramble, goal, moves, is_quarter, auf, length) in [
        ("R U R' U R U2 R'", "oll", "R U", false, true, 13),
        ("F2 R D2 U B' U L F", "cross", FACES, true, false, 9),
    ] {
        let course = Arc::new(course(scramble, goal, moves, is_quarter, auf));
        let solutions = |words, prefixes: &[Vec<Twist>]| {
            let ball = Ball::new(Arc::new(build_alone(recipe(&course, words).unwrap()).words));
            let (mut prover, mut found) = (GeneralProver::new(course.clone(), ball, true), BTreeSet::new());
            for prefix in prefixes {
                prover.begin(length, prefix);
                loop {
                    match prover.advance(50) {
                        Step::Paused => {}
                        Step::Found(twists) => _ = found.insert(twists),
                        Step::Exhausted => break,
                    }
                }
            }
            found
        };
        let (prefixes, shortest_split) = course.prefixes().clone();
        let whole = solutions(1 << 15, &[Vec::new()]);
        assert!(length >= shortest_split && whole.len() > 1, "{goal}: {}", whole.len());
        assert_eq!(solutions(2000, &prefixes), whole);
    }
}

#[test]
fn a_phrasebook_soon_has_an_answer_in_any_moves_and_then_shorter_ones() {
    let random = "F2 B' D L' F B2 R B' L2 D2 R2 B2 U B2 D L2 D B2 U' B2 D B2 D B2 F D' R B2 L D' B U2 L'";
    let in_r_u = "R2 U' R2 U2 R' U R U2 R' U R U R U' R2 U2 R2 U2 R2 U R' U2 R' U R' U' R U R2 U2";
    for (scramble, goal, moves, auf) in [
        (random, &*whole(), "R U F D L", false),
        (random, "oll", "Rw Uw F L", true),
        (random, "htr", "R U F L M E S", false),
        (random, "dr:any", "U D R L F2 B", false),
        (in_r_u, &whole(), "R U Rw", false),
        (in_r_u, &whole(), "R U2 Uw E", true),
    ] {
        let course = Arc::new(course(scramble, goal, moves, false, auf));
        let (mut book, mut lengths) = (Phrasebook::new(course.clone(), 0), Vec::new());
        while book.nodes() < 20_000_000 {
            if let Step::Found(twists) = book.advance(100_000) {
                assert!(course.is_solved_by(&twists) && course.turning.counting.allows(&twists), "{moves}");
                lengths.push(course.turning.counting.length(&twists));
            }
        }
        assert!(lengths.is_sorted_by(|before, after| before > after), "{moves}: {lengths:?}");
        assert!(lengths.last().is_some_and(|&length| length < 120), "{moves}: {lengths:?}");
    }
}
