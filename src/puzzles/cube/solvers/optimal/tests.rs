//! The prover's parts against the plain rules, brute force and published counts; and the join against IDA*.

mod joins;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::OnceLock;

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::ball::keys_within;
use super::coset::{Coset, ENCODER};
use super::effects::Effects;
use super::keys::{encode, unmixed};
use super::rows::ROWS;
use super::search::IdaStar;
use super::way::Way;
use super::*;
use crate::cube::rules::metric::{TurnMetric, canonical};
use crate::cube::rules::symmetry::SYMMETRIES;
use crate::cube::{Cube, Face, Turn};
use crate::family::{Coded, Shard, ShardProver};
use crate::search::{Search, Step};
use crate::table::build_alone;

type Solutions = BTreeSet<Vec<Turn>>;

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

fn ball(from: Option<&Ball>, extent: Extent) -> Ball {
    Ball::new(extent, build_alone(recipe(from.cloned(), extent).unwrap()).words.into())
}

fn balls(metric: TurnMetric) -> &'static Balls {
    static ALL: [OnceLock<Balls>; 3] = [const { OnceLock::new() }; 3];
    ALL[metric as usize].get_or_init(|| {
        let small = ball(None, Extent::small(metric));
        Balls { deep: Some(ball(Some(&small), Extent::deep(metric))), small }
    })
}

fn only_small(metric: TurnMetric) -> Balls {
    Balls { deep: None, ..balls(metric).clone() }
}

fn cube(scramble: &str) -> Cube {
    let turn = |word| Turn::ALL.into_iter().find(|turn| turn.to_string() == word).unwrap();
    scramble.split(' ').map(turn).fold(Cube::SOLVED, |cube, turn| cube * turn)
}

fn scrambled(metric: TurnMetric, length: u32, rng: &mut impl Rng) -> Cube {
    let (effects, mut moves) = (Effects::of(metric), Vec::new());
    (0..length).for_each(|_| moves.push(effects.following(&moves).choose(rng).unwrap()));
    effects.cube(&moves)
}

fn coset(cube: Cube) -> Coset {
    ENCODER.coset(cube.into())
}

fn everything<S: Search + ?Sized>(search: &mut S, budget: u64) -> Vec<Vec<S::Move>> {
    let mut found = Vec::new();
    loop {
        match search.advance(budget) {
            Step::Paused => {}
            Step::Found(moves) => found.push(moves),
            Step::Exhausted => return found,
        }
    }
}

/// The shortest length and its solutions, by IDA* alone.
fn shortest(cube: Cube, balls: &Balls) -> (u32, Solutions) {
    let (effects, mut search) = (Effects::of(balls.metric()), IdaStar::new(balls.clone()));
    let solutions = |length| {
        search.begin(cube, length, &[]);
        (
            length,
            everything(&mut search, u64::MAX).iter().map(|moves| canonical(effects.turns(moves))).collect(),
        )
    };
    (0..).map(solutions).find(|(_, solutions): &(u32, Solutions)| !solutions.is_empty()).unwrap()
}

/// The solutions of one length by the whole prover, a shard at a time.
fn proved(cube: Cube, balls: &Balls, length: u32, budget: u64) -> Solutions {
    let proof = Proof::new(cube, balls.metric());
    let mut prover = CubeProver::new(proof, balls.clone(), true);
    let numbers = proof.split(length).map_or(vec![None], |split| (0..split.shards).map(Some).collect());
    let search = |number| {
        prover.begin(Shard { length, number });
        everything(&mut prover, budget)
    };
    numbers.into_iter().flat_map(search).map(|codes| Turn::decode(&codes).unwrap()).collect()
}

/// The counts of positions at each distance are those that Rokicki has published.
#[test]
fn canonical_sequences_reach_the_published_number_of_positions() {
    let published = [[18, 243, 3240, 43_239], [12, 114, 1068, 10_011], [27, 501, 9175, 164_900]];
    for (metric, counts) in TurnMetric::ALL.into_iter().zip(published) {
        let (effects, mut seen) = (Effects::of(metric), HashSet::from([Cube::SOLVED]));
        for (length, count) in (1..).zip(counts) {
            let sequences = effects.sequences(length);
            assert!(sequences.iter().all(|moves| metric.length(&canonical(effects.turns(moves))) == length));
            assert_eq!(sequences.iter().filter(|moves| seen.insert(effects.cube(moves))).count(), count);
        }
    }
}

#[test]
fn the_rows_and_their_symmetries_account_for_every_state_of_the_corners() {
    let states: u32 = ENCODER.rows.stabilisers.iter().map(|symmetries| 48 / symmetries.count_ones()).sum();
    assert_eq!(states, 420 * 3u32.pow(7));
}

#[test]
fn the_balls_have_their_pinned_counts() {
    assert_eq!(ENCODER.rows.representatives.len(), ROWS);
    for metric in TurnMetric::ALL {
        let deep = balls(metric).deep.as_ref().unwrap();
        let counts = (0..=deep.extent.depth).map(|moves| deep.counts(moves).iter().sum::<u32>());
        assert_eq!(Vec::from_iter(counts), keys_within(metric));
    }
}

#[test]
fn a_ball_lists_just_the_cosets_of_short_sequences() {
    for metric in TurnMetric::ALL {
        let (effects, small) = (Effects::of(metric), &balls(metric).small);
        let cubes = (0..=4).flat_map(|length| effects.sequences(length)).map(|moves| effects.cube(&moves));
        let is_representative = |cube: &Cube| ENCODER.class(packed::Corners::new(cube.corners)).symmetry == 0;
        let expected: BTreeSet<u64> =
            cubes.filter(is_representative).map(|cube| coset(cube).number()).collect();
        let mut listed = BTreeSet::new();
        for (row, &corners) in (0..).zip(&ENCODER.rows.representatives) {
            let mut keys = Vec::new();
            encode(small.bytes(), &[Way::new(Cube::SOLVED).source(corners, small.lists(4))], &mut keys);
            listed.extend(keys.into_iter().map(|key| Coset { row, key: unmixed(key) }.number()));
        }
        assert_eq!(listed, expected);
    }
}

#[test]
fn neither_symmetry_nor_a_first_half_turn_changes_a_row_and_a_key_is_its_members() {
    let mut rng = Pcg64::seed_from_u64(1);
    for cube in (0..300).map(|_| Cube::random(&mut rng)) {
        assert!(SYMMETRIES.iter().all(|symmetry| coset(symmetry.cube(&cube)).row == coset(cube).row));
        assert!(Face::ALL.iter().all(|&face| coset(Cube::from(Turn::new(face, 2)) * cube) == coset(cube)));
        assert_eq!(ENCODER.coset(ENCODER.member(coset(cube))), coset(cube));
    }
}

#[test]
fn bounds_never_exceed_a_scramble_and_usually_reach_their_most() {
    let mut rng = Pcg64::seed_from_u64(2);
    for metric in TurnMetric::ALL {
        let (balls, depth) = (balls(metric), Extent::deep(metric).depth);
        for length in (0..=depth).cycle().take(50_000) {
            assert!(balls.lower_bound(coset(scrambled(metric, length, &mut rng))) <= length);
        }
        let far = (0..1000).filter(|_| balls.lower_bound(coset(Cube::random(&mut rng))) > depth).count();
        assert!(far > 950, "only {far} of 1,000 random cubes were ruled out");
    }
}

/// Brute force here knows only face turns and what they count for.
#[test]
fn every_shortest_solution_of_ida_star_matches_brute_force() {
    let mut rng = Pcg64::seed_from_u64(4);
    for (metric, half) in TurnMetric::ALL.into_iter().zip([4, 4, 3]) {
        let mut halves: HashMap<Cube, Solutions> = HashMap::new();
        let mut waiting = vec![Vec::new()];
        while let Some(turns) = waiting.pop() {
            let longer = Turn::ALL.map(|turn| [&turns[..], &[turn]].concat()).into_iter();
            waiting.extend(longer.filter(|it| metric.length(it) <= half && canonical(it.clone()) == *it));
            halves.entry(Cube::SOLVED.after(&turns).inverse()).or_default().insert(turns);
        }
        let symmetric = ["U2 D2 R2 L2", "U D' R L' F B'", "R2 U2 R2 U2", "U D"].map(cube);
        for cube in (0..=2 * half).map(|length| scrambled(metric, length, &mut rng)).chain(symmetric) {
            let mut all = Solutions::new();
            for first in halves.values().flatten() {
                let seconds = halves.get(&cube.after(first)).into_iter().flatten();
                all.extend(seconds.map(|second| canonical([&first[..], second].concat())));
            }
            let least = all.iter().map(|turns| metric.length(turns)).min().unwrap();
            all.retain(|turns| metric.length(turns) == least);
            assert_eq!(shortest(cube, &only_small(metric)), (least, all), "{metric:?}");
        }
    }
}

#[test]
fn lengths_match_the_known_cases() {
    for line in include_str!("../../../../../tests/cases/cube-proofs.tsv").lines().skip(1) {
        let (scramble, length) = line.split_once('\t').unwrap();
        let is_solved_in =
            |&length: &u32| !proved(cube(scramble), balls(TurnMetric::Face), length, u64::MAX).is_empty();
        assert_eq!((0..).find(is_solved_in).unwrap().to_string(), length, "{scramble}");
    }
}

#[test]
fn balls_shards_and_budgets_change_no_solution() {
    let mut rng = Pcg64::seed_from_u64(5);
    for (metric, lengths) in TurnMetric::ALL.into_iter().zip([[11, 14], [12, 14], [9, 12]]) {
        for cube in lengths.map(|length| scrambled(metric, length, &mut rng)) {
            let (length, expected) = shortest(cube, balls(metric));
            assert_eq!(proved(cube, balls(metric), length, 0), expected);
            assert_eq!(proved(cube, &only_small(metric), length, u64::MAX), expected);
        }
    }
}

/// A lost pruning rule changes no answer, only these.
#[test]
fn node_counts_are_pinned() {
    let nodes = |cube, balls: &Balls, length| {
        let mut search = IdaStar::new(balls.clone());
        search.begin(cube, length, &[]);
        everything(&mut search, u64::MAX);
        search.nodes()
    };
    let (random, in_g) = (Cube::random(&mut Pcg64::seed_from_u64(6)), cube("R2 U2 F2 L2 D2 R2 B2 U2 L2 F2"));
    let counts = [
        nodes(random, &only_small(TurnMetric::Face), 11),
        nodes(random, balls(TurnMetric::Face), 12),
        nodes(in_g, balls(TurnMetric::Face), 10),
    ];
    assert_eq!(counts, [47_118, 47_502, 208_659]);
}
