//! Real puzzles, from start to proof.

use super::*;
use crate::family::{Method, Metric};
use crate::puzzle::NamedGoal;
use crate::tiles::Shape;

fn host(puzzle: &Draft, options: &Options, workers: usize, slices: u32) -> Host {
    Host::new(crate::request::problem(puzzle, options).unwrap(), workers, slices)
}

#[test]
fn neither_slices_nor_workers_change_a_length() {
    for (text, length) in [(CUBE_14, 14), (BOARD_58, 58)] {
        for (workers, slices) in [(1, u32::MAX), (1, 1), (2, 3), (7, 1), (16, u32::MAX)] {
            let answer = host(&draft(text), &Options::default(), workers, slices).run();
            assert_eq!(
                (answer.status, answer.length, answer.lower_bound),
                (Status::Optimal, Some(length), length as u32)
            );
        }
    }
}

#[test]
fn both_bounds_are_true_at_every_moment() {
    let mut host = host(&draft(CUBE_14), &Options::default(), 3, 2);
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
        let session = host(&puzzle, &Options::default(), 1, 1).session;
        assert!(session.is_finished() && session.wanted().is_none());
        assert_eq!((session.progress(0.0).status, session.progress(0.0).length), (Status::Optimal, Some(0)));
    }
}

#[test]
fn the_first_answer_comes_before_any_table_of_the_proof() {
    let mut host = host(&draft(CUBE_14), &Options::default(), 1, u32::MAX);
    host.supply();
    while host.session.length().is_none() {
        assert!(host.session.wanted().is_none());
        let report = host.work(0).unwrap();
        host.session.report(0, report);
    }
    assert_eq!(host.session.wanted().unwrap().name, "cube-face-7");
}

/// A join takes each distinct conjugate once, so a wrong one would lose the only solutions.
#[test]
fn a_symmetric_cube_is_proved_through_split_shards() {
    let cube = problem("F L F U' R U F2 L2 U' L' B D' B' L2 U", &Options::default());
    let shards = cube.task.split(14).unwrap().shards;
    // The session then runs no improver, so the prover must find a solution in a shard.
    let approach = crate::family::Approach { method: Method::Korf, ..cube.approach };
    let mut host = Host::new(Problem { approach, ..cube }, 3, 4);
    let answer = host.run();
    assert_eq!((answer.status, answer.length), (Status::Optimal, Some(15)));
    let ruled_out = host.finished.iter().filter(|shard| shard.length == 14 && shard.number.is_some());
    assert_eq!(ruled_out.count(), shards as usize);
    assert!(host.dealt().last().is_some_and(|shard| shard.length == 15 && shard.number.is_some()));
}

/// With a poor answer in hand, the session goes from 14 straight to 17, finds the shortest there, and comes back.
#[test]
fn a_length_that_is_skipped_is_still_settled() {
    let cube = problem(CUBE_16, &Options::default());
    let mut host = Host::new(cube.clone(), 1, 1);
    host.run_until(|answer| answer.length.is_some());
    let mut session = Session::new(Problem {
        approach: crate::family::Approach { method: Method::Korf, ..cube.approach },
        ..cube
    });
    session.resume(&MemoryStore::default(), host.session.snapshot(0.0).as_ref(), &[]);
    host.session = session;
    host.start(2);
    let answer = host.run_until(|answer| {
        assert!(answer.lower_bound <= 16);
        false
    });
    assert_eq!((answer.status, answer.length), (Status::Optimal, Some(16)));
    let mut lengths =
        Vec::from_iter(host.dealt().iter().map(|shard| shard.length).filter(|&length| length >= 14));
    lengths.dedup();
    assert!(lengths.starts_with(&[14, 17]) && lengths.ends_with(&[15]), "{lengths:?}");
}

#[test]
fn shards_of_lost_workers_are_searched_again() {
    let all = Options { all: true, ..Options::default() };
    let mut host = host(&draft(CUBE_14), &all, 4, 2);
    host.run_until(|answer| answer.lower_bound == 14 && is_midway(answer));
    assert!(!host.session.is_finished());
    host.start(2);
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
    // Joined lengths, counted by the IDA* of release 105660c. The last two are symmetric, and near a subgroup.
    let symmetric =
        "F' D' R L2 B D' B D L R F' R D2 F2 U' R2 B2 D' L2 U' F2 L2 D' R2 F' L' U' F D' F2 L' R2 U'";
    let cubes = [CUBE_14, CUBE_16, symmetric, "DDDUUUDDURLBRRLRRBBRFBFFBFFUDDUDUUDULBLLLRLFLRLFBBFRBF"];
    assert_eq!(cubes.map(|text| count(text, Metric::Single)), [30, 4, 24, 35]);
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
            methods.map(|method| host(&puzzle, &Options { method, ..Options::default() }, 2, 2).run());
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
fn with_its_tables_in_memory_a_board_is_proved_in_one_order() {
    let orders = |options: &Options, is_warm: bool, slices| {
        let mut host = host(&draft("8 6 7/2 5 4/3 0 1"), options, 1, slices);
        for table in host.session.plan().proof.clone().iter().filter(|_| is_warm) {
            host::shelve(table);
            host.session.table_ready(&table.name);
        }
        let answer = host.run();
        assert_eq!((answer.status, answer.length), (Status::Optimal, Some(31)));
        Vec::from_iter(host.orders.iter().map(|order| matches!(order.work, order::Work::Prove(_))))
    };
    let usual = Options::default();
    assert_eq!(orders(&usual, true, u32::MAX), [true]);
    // A head start that is cut short is followed by the first answer.
    assert_eq!(orders(&usual, true, 1)[..2], [true, false]);
    assert!(!orders(&usual, false, u32::MAX)[0]);
    assert!(!orders(&Options { time_limit: Some(0.01), ..usual }, true, u32::MAX)[0]);
}
