use std::sync::LazyLock;
use std::{env, fs, thread};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::*;
use crate::cube::formats::layout::{Layout, as_net};
use crate::cube::formats::notation::NET_COLOURS;
use crate::cube::{Cube, Face, Stickers, Turn, estimate, textbook};
use crate::search::{Algorithm, Heuristic, Prover, Search, Settings, Step};
use crate::table::{Build, BuildStep, Built};

/// Builds on two threads, so that a race would show in the counts.
fn build(table: KorfTable, max_depth: Option<u8>) -> (Arc<Words>, Vec<u64>) {
    let build = Build::new(table.recipe(max_depth).unwrap());
    let work = || loop {
        match build.step() {
            BuildStep::Finished(built) => break Some(built),
            BuildStep::Worked => {}
            BuildStep::Idle => break None,
        }
    };
    loop {
        let finished = thread::scope(|scope| {
            let other = scope.spawn(work);
            work().or(other.join().unwrap())
        });
        if let Some(Built { words, mut depth_counts }) = finished {
            return (Arc::new(words), depth_counts.remove(0));
        }
    }
}

static FULL: LazyLock<[(Arc<Words>, Vec<u64>); 3]> =
    LazyLock::new(|| KorfTable::ALL.map(|table| build(table, None)));

fn full() -> [Arc<Words>; 3] {
    FULL.each_ref().map(|(words, _)| Arc::clone(words))
}

/// A seeded canonical sequence.
fn scramble(length: usize, seed: u64) -> Vec<Turn> {
    let (mut rng, mut turns) = (Pcg64::seed_from_u64(seed), Vec::new());
    while turns.len() < length {
        let next = *Turn::ALL.choose(&mut rng).unwrap();
        turns.extend(turns.last().is_none_or(|&last| next.may_follow(last)).then_some(next));
    }
    turns
}

/// So symmetric that it has many shortest solutions.
fn checkerboard() -> [Turn; 6] {
    [Face::U, Face::D, Face::R, Face::L, Face::F, Face::B].map(|face| Turn::new(face, 2))
}

fn solutions(search: &mut dyn Search<Move = Turn>, budget: u64) -> Vec<Vec<Turn>> {
    let mut found = Vec::new();
    loop {
        match search.advance(budget) {
            Step::Paused => {}
            Step::Found(turns) => found.push(turns),
            Step::Exhausted => return found,
        }
    }
}

#[test]
fn depth_counts_are_the_published_ones() {
    let [corners, first, second] = FULL.each_ref().map(|(_, counts)| &counts[..]);
    assert_eq!(
        corners,
        [1, 18, 243, 2874, 28000, 205416, 1168516, 5402628, 20776176, 45391616, 15139616, 64736]
    );
    assert_eq!(first, [1, 18, 230, 2747, 30847, 308783, 2508618, 13189082, 23497569, 3039786, 239]);
    assert_eq!(second, [1, 15, 190, 2360, 27139, 281416, 2380459, 13065209, 23961831, 2859244, 56]);
}

#[test]
fn a_smaller_depth_reads_the_rest_as_one_more() {
    for (table, depth) in KorfTable::ALL.into_iter().zip([4, 0, 5]) {
        let ((capped, counts), (exact, exact_counts)) = (build(table, Some(depth)), &FULL[table as usize]);
        let (kept, beyond) = exact_counts.split_at(depth as usize + 1);
        assert_eq!(counts, [kept, &[beyond.iter().sum()]].concat());
        let mut sample = (0..table.entries()).step_by(7);
        assert!(sample.all(|index| entry(&capped, index) == entry(exact, index).min(depth + 1)));
    }
}

#[test]
fn the_prover_searches_the_textbook_tree() {
    let settings = Settings { heuristic: Heuristic::Korf, ..Settings::new(Algorithm::Ida) };
    for turns in (1..=12).map(|length| scramble(length, 99)).chain([checkerboard().to_vec()]) {
        let cube = Cube::SOLVED.after(&turns);
        let mut plain = textbook(&cube, &settings, Some(&KorfTables::new(full()))).unwrap();
        let wanted = solutions(&mut *plain, u64::MAX);
        assert!(wanted.iter().all(|solution| cube.after(solution) == Cube::SOLVED));
        assert!(wanted[0].len() <= turns.len());

        let mut prover = KorfProver::new(cube, full());
        assert_eq!(prover.lower_bound(), plain.statistics().iterations[0].bound);
        let mut found = Vec::new();
        for iteration in plain.statistics().iterations {
            let before = prover.nodes();
            prover.begin(iteration.bound, &[]);
            found.extend(solutions(&mut prover, 1));
            assert_eq!(prover.nodes() - before, iteration.generated);
        }
        assert_eq!(found, wanted);
    }
}

#[test]
fn the_tables_lose_none_of_the_solutions_that_a_blind_search_finds() {
    for turns in [scramble(0, 1), scramble(5, 1), checkerboard()[..4].to_vec()] {
        let cube = Cube::SOLVED.after(&turns);
        let mut prover = KorfProver::new(cube, full());
        prover.begin(turns.len() as u32, &[]);
        let mut blind = textbook(&cube, &Settings::new(Algorithm::Iddfs), None).unwrap();
        assert_eq!(solutions(&mut prover, 100), solutions(&mut *blind, u64::MAX));
    }
}

#[test]
fn shards_add_up_to_the_whole_iteration() {
    for length in [3, 11] {
        let cube = Cube::SOLVED.after(&scramble(length, 4));
        let [mut whole, mut sharded] = [(); 2].map(|()| KorfProver::new(cube, full()));
        whole.begin(length as u32, &[]);
        let mut found = Vec::new();
        for prefix in
            Turn::ALL.map(|a| Turn::ALL.map(|b| Turn::ALL.map(|c| [a, b, c]))).as_flattened().as_flattened()
        {
            if prefix.windows(2).all(|pair| pair[1].may_follow(pair[0])) {
                sharded.begin(length as u32, prefix);
                found.extend(solutions(&mut sharded, 500));
            }
        }
        assert!(!found.is_empty());
        assert_eq!((found, sharded.nodes()), (solutions(&mut whole, u64::MAX), whole.nodes()));
    }
}

#[test]
fn the_heuristic_is_consistent() {
    let tables = KorfTables::new(full());
    let korf = |cube: Cube| estimate(&cube, Heuristic::Korf, Some(&tables)).unwrap();
    for seed in 0..2000 {
        let cube = Cube::SOLVED.after(&scramble(seed as usize % 25, seed));
        assert!(Turn::ALL.into_iter().all(|turn| korf(cube * turn).abs_diff(korf(cube)) <= 1));
    }
}

/// `UPDATE_SAMPLES=1 cargo test --lib korf::tests::the_samples` rewrites the files.
#[test]
fn the_samples_come_from_their_seeds() {
    for length in [4, 6, 8, 10, 11, 12, 13, 14, 15, 16] {
        let path = format!("{}/docs/korf-samples/{length:02}-moves.txt", env!("CARGO_MANIFEST_DIR"));
        let stickers = Stickers::SOLVED.after(&scramble(length, length as u64));
        let net = as_net(&stickers.to_string(), Layout::TwelveLineNet, NET_COLOURS) + "\n";
        if env::var_os("UPDATE_SAMPLES").is_some() {
            fs::write(&path, &net).unwrap();
        }
        assert_eq!(fs::read_to_string(path).unwrap(), net);
    }
}
