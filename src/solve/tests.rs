//! The coordinator and workers together, under a host whose every choice the test makes.

use std::sync::LazyLock;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::puzzle::{self, Draft, NamedGoal, ReadOptions};
use crate::table::{build_alone, file};
use crate::tiles::{Metric, Shape};

const CUBE_14: &str =
    "D' U2 R D' R' F U D B D L2 U2 B' L2 U' B L' D2 F L F2 U2 R U2 D2 R F2 L' D2 L F2 U' B2";
const CUBE_15: &str = "B R L2 D2 L D L' U' L2 B D2 B2 D' R U2 R F' L U D2 F2 U2 D2 F2 L2 B2 L' F2 L' D2 L' B";
const BOARD_58: &str = "4 12 0 2/15 5 1 11/7 3 8 14/13 10 6 9 -> 14 6 8 3/2 11 7 0/4 9 1 13/10 5 15 12";

static SHELF: Shelf = Shelf::new();

/// Builds each table once for all tests, and checks it against the manifest.
fn shelve(table: Table) {
    static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    table.source().into_iter().for_each(shelve);
    let _turn = TURN.lock().unwrap();
    if SHELF.get(table).is_none() {
        let built = build_alone(table.recipe(&SHELF).unwrap());
        assert_eq!(Some(file::checksum(&built.words)), Manifest::released().checksum(table), "{table}");
        assert_eq!(built.depth_counts, Manifest::released().entry(table).unwrap().depth_counts, "{table}");
        SHELF.put(table, built.words);
    }
}

fn draft(text: &str) -> Draft {
    puzzle::read(text, &ReadOptions::default()).draft.unwrap()
}

/// Workers take orders together and report in a random order, each after at most `slices` slices.
struct Host {
    coordinator: Coordinator,
    workers: Vec<Worker>,
    reports: Vec<Option<Report>>,
    slices: u32,
    rng: Pcg64,
}

impl Host {
    fn new(puzzle: &Draft, options: &Options, workers: usize, slices: u32) -> Host {
        let coordinator = Coordinator::new(Problem::new(puzzle, options).unwrap(), Tier::Starter, workers);
        let mut host =
            Host { coordinator, workers: vec![], reports: vec![], slices, rng: Pcg64::seed_from_u64(5) };
        host.replace_workers(workers);
        host
    }

    fn replace_workers(&mut self, count: usize) {
        self.coordinator.restart(Tier::Starter, count);
        self.workers = (0..count).map(|_| Worker::default()).collect();
        self.reports = vec![None; count];
    }

    fn run_until(&mut self, is_enough: impl Fn(&Answer) -> bool) -> Answer {
        while !self.coordinator.is_finished() && !is_enough(&self.coordinator.progress(0.0)) {
            while let Some(table) = self.coordinator.wanted() {
                shelve(table);
                self.coordinator.table_ready(table);
            }
            let index = self.rng.random_range(0..self.workers.len());
            if let Some(report) = self.reports[index].take() {
                self.coordinator.report(index, report);
            } else if let Some(order) = self.coordinator.order(index) {
                let mut slices = 1..self.slices;
                self.reports[index] =
                    Some(self.workers[index].run(&order, &SHELF, &mut || slices.next().is_some()));
            }
        }
        self.coordinator.answer(0.0)
    }

    fn run(mut self) -> Answer {
        self.run_until(|_| false)
    }
}

fn solve(text: &str, options: &Options) -> Answer {
    Host::new(&draft(text), options, 1, u32::MAX).run()
}

fn is_midway(answer: &Answer) -> bool {
    matches!(answer.activity, Some(Activity::Checking { fraction: 0.3..0.9, .. }))
}

#[test]
fn neither_slices_nor_workers_change_a_length() {
    for (text, length) in [(CUBE_14, 14), (BOARD_58, 58)] {
        for (workers, slices) in [(1, u32::MAX), (1, 1), (2, 3), (7, 1), (16, u32::MAX)] {
            let answer = Host::new(&draft(text), &Options::default(), workers, slices).run();
            assert_eq!(
                (answer.status, answer.length, answer.lower_bound),
                (Status::Optimal, Some(length), length as u32)
            );
        }
    }
}

#[test]
fn both_bounds_are_true_at_every_moment() {
    let mut host = Host::new(&draft(CUBE_14), &Options::default(), 3, 2);
    host.run_until(|answer| {
        assert!(answer.lower_bound <= 14 && answer.length.is_none_or(|length| length >= 14));
        assert_eq!(answer.status == Status::Optimal, answer.length == Some(answer.lower_bound.into()));
        false
    });
}

#[test]
fn one_worker_always_generates_the_same_nodes() {
    for text in [CUBE_14, BOARD_58] {
        assert_eq!(solve(text, &Options::default()), solve(text, &Options::default()));
    }
}

#[test]
fn a_solved_puzzle_needs_no_table() {
    for puzzle in [Draft::solved_cube(), Draft::solved_tiles(Shape::new(4, 4).unwrap(), NamedGoal::Snail)] {
        let coordinator = Host::new(&puzzle, &Options::default(), 1, 1).coordinator;
        assert!(coordinator.is_finished() && coordinator.wanted().is_none());
        assert_eq!(
            (coordinator.answer(0.0).status, coordinator.answer(0.0).length),
            (Status::Optimal, Some(0))
        );
    }
}

#[test]
fn the_first_answer_comes_before_any_table_of_the_proof() {
    let mut host = Host::new(&draft(CUBE_14), &Options::default(), 1, 1);
    shelve(Table::TwoPhase);
    host.coordinator.table_ready(Table::TwoPhase);
    while host.coordinator.upper_bound().is_none() {
        assert!(host.coordinator.wanted().is_none());
        let order = host.coordinator.order(0).unwrap();
        host.coordinator.report(0, host.workers[0].run(&order, &SHELF, &mut || true));
    }
    assert_eq!(host.coordinator.wanted(), Some(Table::Near));
}

/// A search that is stopped midway through an iteration, with shards in its workers' hands.
static STOPPED: LazyLock<SavedProof> = LazyLock::new(|| {
    let mut host = Host::new(&draft(CUBE_15), &Options::default(), 3, 2);
    assert_eq!(host.run_until(is_midway).status, Status::Unproven);
    host.coordinator.save().unwrap()
});

#[test]
fn a_saved_search_resumes_from_its_finished_shards() {
    let saved = serde_json::from_str(&serde_json::to_string(&*STOPPED).unwrap()).unwrap();
    let mut host = Host::new(&draft(CUBE_15), &Options::default(), 2, 9);
    assert!(host.coordinator.resume(&saved));
    assert_eq!(host.coordinator.save().as_ref(), Some(&saved));
    assert!(matches!(
        host.coordinator.progress(0.0).activity,
        Some(Activity::Checking { fraction: 0.001.., .. })
    ));
    assert_eq!(host.run().length, Some(15));
}

#[test]
fn a_saved_search_is_refused_if_changed_or_for_another_puzzle() {
    let resumes = |text, json: serde_json::Value| {
        Host::new(&draft(text), &Options::default(), 1, 1)
            .coordinator
            .resume(&serde_json::from_value(json).unwrap())
    };
    let sound = serde_json::to_value(&*STOPPED).unwrap();
    assert!(!resumes(CUBE_14, sound.clone()));
    for (field, value) in [("lower_bound", 16.into()), ("finished", [1, 2].into()), ("version", 2.into())] {
        let mut changed = sound.clone();
        changed[field] = value;
        assert!(!resumes(CUBE_15, changed), "{field}");
    }
}

#[test]
fn shards_of_lost_workers_are_searched_again() {
    let all = Options { all: true, ..Options::default() };
    let mut host = Host::new(&draft(CUBE_14), &all, 4, 2);
    host.run_until(|answer| answer.lower_bound == 14 && is_midway(answer));
    assert!(!host.coordinator.is_finished());
    host.replace_workers(2);
    let (interrupted, whole) = (host.run(), solve(CUBE_14, &all));
    assert_eq!((interrupted.solutions, interrupted.has_every_solution), (whole.solutions, Some(true)));
}

#[test]
fn every_shortest_solution_is_listed_once() {
    let count = |text, metric| {
        solve(text, &Options { all: true, metric, ..Options::default() }).solutions.unwrap().len()
    };
    assert_eq!(count("U D", Metric::Single), 1);
    assert_eq!(count("R R'", Metric::Single), 1);
    // The checkerboard: its three axes, in any order.
    assert_eq!(count("U2 D2 R2 L2 F2 B2", Metric::Single), 6);
    // Opposite on the 2×2's single cycle: once each way round.
    assert_eq!(count("0 3/2 1", Metric::Single), 2);
    assert_eq!(count("0 3/2 1", Metric::Multi), 2);
    // One of the two hardest 8-puzzle boards; Reinefeld (1993) counts 40 solutions for each.
    assert_eq!(count("8 6 7/2 5 4/3 0 1", Metric::Single), 40);
}

#[test]
fn every_method_agrees_on_random_boards_and_goals() {
    let methods = [Method::Auto, Method::Bfs, Method::Bidirectional, Method::Astar, Method::Ida];
    for (seed, (rows, cols)) in (0..20).zip([(2, 2), (2, 3), (4, 2), (3, 3)].into_iter().cycle()) {
        let solved = Draft::solved_tiles(Shape::new(rows, cols).unwrap(), NamedGoal::BlankLast);
        let Draft::Tiles { start: goal, .. } = puzzle::scramble(&solved, seed).unwrap() else {
            unreachable!()
        };
        let puzzle =
            puzzle::scramble(&Draft::Tiles { rows, cols, start: goal.clone(), goal }, seed + 99).unwrap();
        let answers =
            methods.map(|method| Host::new(&puzzle, &Options { method, ..Options::default() }, 2, 2).run());
        assert!(
            answers
                .iter()
                .all(|answer| (answer.status, answer.length) == (Status::Optimal, answers[1].length))
        );
    }
}

#[test]
fn a_cube_is_solved_to_any_goal() {
    let answer = solve("R U F2 -> R U B", &Options::default());
    assert_eq!(answer.moves.iter().map(ToString::to_string).collect::<Vec<_>>(), ["F2", "B"]);
}

#[test]
fn the_manifest_lists_every_table_within_its_limits() {
    let listed: Vec<_> =
        Table::listed().into_iter().map(|table| (table.to_string(), table.bytes())).collect();
    let manifest = Manifest::released();
    assert_eq!(
        listed,
        manifest.tables.iter().map(|entry| (entry.name.clone(), entry.bytes)).collect::<Vec<_>>()
    );

    let ladder = |text| Plan::ladder(&Problem::new(&draft(text), &Options::default()).unwrap());
    let download =
        |plan: &Plan| plan.tables().filter_map(|table| manifest.entry(table)?.download_bytes).sum::<u64>();
    for (plan, megabytes) in ladder(CUBE_14).iter().zip([64, 128, 300, 1100]) {
        assert!(plan.tables().map(Table::bytes).sum::<u64>() <= megabytes * 1_000_000, "{plan:?}");
        assert!((1..=6_000_000).contains(&download(plan)));
    }
    assert!((1..=2_500_000).contains(&download(&ladder(BOARD_58)[0])));
    assert!(download(&ladder(BOARD_58)[1]) <= 50_000_000);
    let korf = Problem::new(
        &draft(CUBE_14),
        &Options { method: Method::Korf, max_depth: Some(6), ..Options::default() },
    );
    assert!((1..=15_000_000).contains(&download(&Plan::new(&korf.unwrap(), Tier::Starter))));
}
