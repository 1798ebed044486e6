use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, LazyLock};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::coordinate::{Coordinate, ENCODER, MASK_BITS, ROWS};
use super::layer::Filter;
use super::near::{Near, Reach};
use super::shards::canonical_sequences;
use super::sieve::Tables;
use super::*;
use crate::cube::rules::symmetry::SYMMETRIES;
use crate::cube::{Cube, Face, Turn};
use crate::search::{Prover, Search, Step};
use crate::table::{Words, build_alone};

type Layers = [(Layer, Arc<Words>)];

static NEAR: LazyLock<Arc<Words>> = LazyLock::new(|| build_alone(near_recipe().unwrap()).words.into());
/// One of each form: a Bloom filter and an outline.
static LAYERS: LazyLock<[(Layer, Arc<Words>); 2]> = LazyLock::new(|| {
    [layer(8, 5), layer(9, 27)]
        .map(|layer| (layer, build_alone(layer_recipe(NEAR.clone(), layer).unwrap()).words.into()))
});

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

fn cube(scramble: &str) -> Cube {
    let turn = |word| Turn::ALL.into_iter().find(|turn| turn.to_string() == word).unwrap();
    scramble.split(' ').map(turn).fold(Cube::SOLVED, |cube, turn| cube * turn)
}

fn scrambled(moves: usize, rng: &mut impl Rng) -> Cube {
    let mut turns: Vec<Turn> = Vec::new();
    while turns.len() < moves {
        let turn = *Turn::ALL.choose(rng).unwrap();
        if turns.last().is_none_or(|&last| turn.may_follow(last)) {
            turns.push(turn);
        }
    }
    Cube::SOLVED.after(&turns)
}

fn coordinate(cube: Cube) -> Coordinate {
    ENCODER.coordinate(cube.into())
}

/// The solutions of one length that begin with any of `prefixes`, as found, and the nodes that took.
fn search(
    cube: Cube,
    layers: &Layers,
    length: u32,
    prefixes: &[Vec<Turn>],
    budget: u64,
) -> (Vec<Vec<Turn>>, u64) {
    let mut prover = CubeProver::new(cube, NEAR.clone(), layers);
    let mut solutions = Vec::new();
    for prefix in prefixes {
        prover.begin(length, prefix);
        loop {
            match prover.advance(budget) {
                Step::Paused => {}
                Step::Found(solution) => solutions.push(solution),
                Step::Exhausted => break,
            }
        }
    }
    (solutions, prover.nodes())
}

/// Every shortest solution, sorted.
fn shortest(cube: Cube, layers: &Layers) -> Vec<Vec<Turn>> {
    let least = CubeProver::new(cube, NEAR.clone(), layers).lower_bound();
    let mut iterations = (least..).map(|length| search(cube, layers, length, &[vec![]], u64::MAX).0);
    let mut solutions = iterations.find(|solutions| !solutions.is_empty()).unwrap();
    solutions.sort();
    solutions
}

#[test]
fn the_near_table_has_its_pinned_counts() {
    let counts = build_alone(near_recipe().unwrap()).depth_counts;
    assert_eq!(counts, [[1, 1, 4, 34, 333, 3815, 45_382, 548_562]]);
}

/// Without flips, the coordinate is the one that other solvers of this family call h0. The count with flips
/// is only pinned.
#[test]
fn counts_to_depth_eight_match_those_of_other_solvers() {
    let (near, reach) = (Near::new(&NEAR), Reach::new(1));
    let flips = ((1 << MASK_BITS) - 1) << MASK_BITS;
    let (mut exact, mut without_flips) = (0, [0; 9]);
    for row in 0..ROWS {
        let (keys, distances) = near.row(row);
        let mut entries: Vec<_> = keys.iter().copied().zip(distances.iter().copied()).collect();
        reach.visit(near, row, |key, distance| entries.push((key, distance + 1)));
        entries.sort_unstable();
        entries.dedup_by_key(|entry| entry.0);
        exact += entries.len() - keys.len();
        entries.iter_mut().for_each(|entry| entry.0 &= !flips);
        entries.sort_unstable();
        entries.dedup_by_key(|entry| entry.0);
        entries.iter().for_each(|entry| without_flips[usize::from(entry.1)] += 1);
    }
    assert_eq!(exact, 6_839_723);
    assert_eq!(without_flips, [1, 1, 4, 34, 331, 3612, 41_605, 474_128, 4_953_846]);
}

#[test]
fn neither_symmetry_nor_a_first_half_turn_changes_a_distance() {
    let (near, mut rng) = (Near::new(&NEAR), Pcg64::seed_from_u64(1));
    for moves in (0..=9).cycle().take(300) {
        let cube = scrambled(moves, &mut rng);
        let distance = near.distance(coordinate(cube));
        assert!(
            SYMMETRIES.iter().all(|symmetry| near.distance(coordinate(symmetry.cube(&cube))) == distance)
        );
        for face in Face::ALL {
            assert_eq!(coordinate(Cube::from(Turn::new(face, 2)) * cube), coordinate(cube));
        }
    }
}

#[test]
fn bounds_never_exceed_a_scramble_and_usually_reach_their_most() {
    let (tables, mut rng) = (Tables::new(NEAR.clone(), &*LAYERS), Pcg64::seed_from_u64(2));
    for moves in (0..=9).cycle().take(50_000) {
        assert!(tables.lower_bound(scrambled(moves, &mut rng).into()) <= moves as u32);
    }
    let far = (0..1000).filter(|_| tables.lower_bound(Cube::random(&mut rng).into()) == 10).count();
    assert!(far > 700, "only {far} of 1,000 random cubes were ruled out");
}

/// A whole layer of this depth takes too long for a test, so only the rows asked about are filled.
#[test]
fn the_deepest_layer_admits_ten_move_scrambles() {
    let mut rng = Pcg64::seed_from_u64(3);
    let layer = LARGE_LAYERS[2];
    let coordinates: Vec<_> =
        (0..=10).cycle().take(66).map(|moves| coordinate(scrambled(moves, &mut rng))).collect();
    let rows: BTreeSet<u16> = coordinates.iter().map(|coordinate| coordinate.row).collect();
    let mut recipe = layer_recipe(NEAR.clone(), layer).unwrap();
    (0..recipe.next_stage().unwrap()).for_each(|part| recipe.fill(part));
    recipe.next_stage().unwrap();
    rows.iter().for_each(|&row| recipe.fill(row.into()));
    let words = recipe.finish().words;
    assert!(coordinates.iter().all(|&coordinate| Filter::new(layer, &words).admits(coordinate)));
}

#[test]
fn every_shortest_solution_matches_brute_force() {
    let mut halves: HashMap<Cube, Vec<Vec<Turn>>> = HashMap::new();
    for turns in (0..=4).flat_map(canonical_sequences) {
        halves.entry(Cube::SOLVED.after(&turns).inverse()).or_default().push(turns);
    }
    let mut rng = Pcg64::seed_from_u64(4);
    let symmetric = ["U2 D2 F2 B2 R2 L2", "U D' R L' F B' U D'", "R2 U2 R2 U2 R2 U2"].map(cube);
    for cube in (0..=8).map(|moves| scrambled(moves, &mut rng)).chain(symmetric) {
        let mut by_length: BTreeMap<usize, BTreeSet<Vec<Turn>>> = BTreeMap::new();
        for first in halves.values().flatten() {
            for second in halves.get(&cube.after(first)).into_iter().flatten() {
                if first.last().zip(second.first()).is_none_or(|(&last, next)| next.may_follow(last)) {
                    by_length
                        .entry(first.len() + second.len())
                        .or_default()
                        .insert([&first[..], second].concat());
                }
            }
        }
        assert_eq!(shortest(cube, &[]), Vec::from_iter(by_length.pop_first().unwrap().1));
    }
}

#[test]
fn lengths_match_the_known_cases() {
    for line in include_str!("../../../../../tests/cases/cube-proofs.tsv").lines().skip(1) {
        let (scramble, length) = line.split_once('\t').unwrap();
        assert_eq!(shortest(cube(scramble), &*LAYERS)[0].len().to_string(), length, "{scramble}");
    }
}

#[test]
fn layers_shards_and_budgets_change_no_solution() {
    let mut rng = Pcg64::seed_from_u64(5);
    for cube in [scrambled(11, &mut rng), scrambled(12, &mut rng), cube("F2 B2 U D' R2 L2 U D'")] {
        let expected = shortest(cube, &[]);
        let (length, prefixes) = (expected[0].len() as u32, shards(cube, true));
        for layers in [&LAYERS[..1], &LAYERS[1..], &LAYERS[..]] {
            let mut whole = search(cube, layers, length, &prefixes, u64::MAX);
            assert_eq!(search(cube, layers, length, &prefixes, 0), whole);
            whole.0.sort();
            assert_eq!(whole.0, expected);
        }
    }
}

/// Every continuation of every prefix must have an image that some shard is allowed to search.
#[test]
fn symmetric_shards_cover_every_sequence() {
    for start in
        [SUPERFLIP, "U", "U D", "U D'", "U2 D2", "R2 U2 R2 U2 R2 U2", "U D' R L' F B' U D'"].map(cube)
    {
        let prefixes = BTreeSet::from_iter(shards(start, false));
        let searched = canonical_sequences(4).into_iter().filter(|turns| prefixes.contains(&turns[..3]));
        let own: Vec<_> = SYMMETRIES.iter().filter(|symmetry| symmetry.cube(&start) == start).collect();
        let ends = searched.map(|turns| Cube::SOLVED.after(&turns));
        let covered: BTreeSet<Cube> =
            ends.flat_map(|end| own.iter().map(move |own| own.cube(&end))).collect();
        assert_eq!(covered.len(), 43_239, "there are that many positions at depth 4");
        assert!(prefixes.len() < 2 * 3240 / own.len());
    }
    assert_eq!(shards(cube(SUPERFLIP), true).len(), 3240);
}

/// A lost pruning rule changes no answer, only these.
#[test]
fn node_counts_are_pinned() {
    let cube = Cube::random(&mut Pcg64::seed_from_u64(6));
    let nodes = |layers: &Layers, length| search(cube, layers, length, &[vec![]], u64::MAX).1;
    assert_eq!([nodes(&[], 12), nodes(&LAYERS[..1], 13), nodes(&*LAYERS, 14)], [625_911, 674_172, 1_142_997]);
    let in_h = self::cube("R2 U2 F2 L2 D2 R2 B2 U2 L2 F2");
    assert_eq!(search(in_h, &[], 10, &[vec![]], u64::MAX).1, 224_259);
}
