//! Lists of solutions above the shortest length, against brute force by the plain rules.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::host::shelf_of;
use super::*;
use crate::cube::rules::metric::{TurnMetric, in_slices};
use crate::cube::{Cube, Turn};
use crate::family::{Method, Metric, Shard, Task, Tier};
use crate::puzzle::Move;
use crate::search::Step;
use crate::table::Shelf;
use crate::tiles::solvers::iteration::brute_force::{Census, random_goal};
use crate::tiles::{Board, Direction};

/// Each solution under its length.
type Listed = BTreeSet<(u32, String)>;

fn written(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(ToString::to_string)).join(" ")
}

fn within(moves: u32, metric: Metric) -> Options {
    Options { within: Some(moves), metric, ..Options::default() }
}

/// A session's whole list, which must be in order and have nothing twice.
fn listed(problem: Problem, workers: usize) -> Listed {
    let task = problem.task.clone();
    let answer = Host::new(problem, workers, 3).run();
    assert_eq!(answer.has_every_solution, Some(true));
    let entry = |moves: &Vec<Move>| (task.length(&task.codes(moves).unwrap()), written(moves));
    let list = Vec::from_iter(answer.solutions.unwrap().iter().map(entry));
    assert!(list.is_sorted_by_key(|(length, _)| length));
    let distinct = Listed::from_iter(list.iter().cloned());
    assert_eq!(distinct.len(), list.len());
    distinct
}

/// The unpadded solutions of these lengths by the task's prover alone, through every shard.
fn proved(task: &Arc<dyn Task>, shelf: &Shelf, lengths: impl Iterator<Item = u32>) -> Listed {
    let (mut prover, mut found) = (task.prover(shelf), Listed::new());
    for length in lengths {
        for number in task.split(length).map_or(vec![None], |split| (0..split.shards).map(Some).collect()) {
            prover.begin(Shard { length, number });
            loop {
                match prover.advance(u64::MAX) {
                    Step::Found(codes) if !task.is_padded(&codes) => {
                        found.insert((length, written(&task.replay(&codes).unwrap())));
                    }
                    Step::Exhausted => break,
                    _ => {}
                }
            }
        }
    }
    found
}

/// Every path to the goal that meets no board twice, cut only by the true distance.
struct BoardPaths<'a> {
    distances: &'a HashMap<&'a Board, u32>,
    metric: Metric,
    longest: u32,
    found: Listed,
}

impl BoardPaths<'_> {
    fn extend(&mut self, boards: &[Board], ways: &[Direction], tiles: &[Move]) {
        let board = boards.last().unwrap();
        let (length, distance) = (self.metric.length(ways), self.distances[board]);
        // The last multi-tile move may yet grow.
        if length + distance > self.longest + u32::from(self.metric == Metric::Multi && distance > 0) {
            return;
        }
        if distance == 0 {
            self.found.insert((length, written(tiles)));
            return;
        }
        for way in Direction::ALL {
            let mut next = board.clone();
            if let Some(tile) = next.step(way).filter(|_| !boards.contains(&next)) {
                let tiles = [tiles, &[tile.into()]].concat();
                self.extend(&[boards, &[next]].concat(), &[ways, &[way]].concat(), &tiles);
            }
        }
    }
}

#[test]
fn a_board_has_the_list_of_brute_force_with_tables_and_without() {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut longer = 0;
    for (rows, cols, most) in [(2, 2, 14), (2, 3, 18), (3, 2, 18), (4, 2, 11), (3, 3, 6)] {
        for metric in [Metric::Single, Metric::Multi] {
            let census = Census::new(&random_goal(rows, cols, &mut rng), metric);
            let distances = census.boards.iter().map(|entry| (&entry.board, entry.distance)).collect();
            for entry in census.sample(3, &mut rng) {
                let more = if entry.distance < 9 { most.max(12) } else { rng.random_range(1..=most / 2) };
                let longest = entry.distance + more;
                let mut paths = BoardPaths { distances: &distances, metric, longest, found: Listed::new() };
                paths.extend(std::slice::from_ref(&entry.board), &[], &[]);
                let case = format!("{} -> {}", entry.board, census.goal);
                let problem = problem(&case, &within(more, metric));
                let tables = Vec::from_iter(problem.task.plan(Tier::Starter).tables().cloned());
                for shelf in [Shelf::new(), shelf_of(&tables)] {
                    let found = proved(&problem.task, &shelf, entry.distance..=longest);
                    assert_eq!(found, paths.found, "{case}, {metric:?} within {more}");
                }
                assert_eq!(listed(problem, 2), paths.found, "{case}, {metric:?} within {more}");
                longer += paths.found.len() - entry.solutions;
            }
        }
    }
    assert!(longer > 1000, "{longer}");
}

/// Every unpadded solution up to a length, by meeting in the middle. Of the ways to write what one axis's layers do,
/// it has the one with a turn a face, U, R or F first.
fn cube_paths(cube: Cube, metric: TurnMetric, longest: u32) -> Listed {
    // Half a solution may end inside a move that counts two, and two turns may be one slice.
    let sequences = |most: u32| {
        let mut all = vec![(Vec::<Turn>::new(), Cube::SOLVED)];
        let mut done = 0;
        while let Some((turns, made)) = all.get(done).cloned() {
            let next =
                Turn::ALL.into_iter().filter(|turn| turns.last().is_none_or(|&last| turn.may_follow(last)));
            let longer = next.map(|turn| ([&turns[..], &[turn]].concat(), made * turn));
            all.extend(longer.filter(|(turns, _)| metric.length(turns) <= most));
            done += 1;
        }
        all
    };
    let mut endings: HashMap<Cube, Vec<Vec<Turn>>> = HashMap::new();
    for (turns, made) in sequences(longest / 2) {
        endings.entry(made.inverse()).or_default().push(turns);
    }
    let mut found = Listed::new();
    for (head, made) in sequences(longest.div_ceil(2) + u32::from(metric == TurnMetric::Quarter)) {
        for tail in endings.get(&(cube * made)).into_iter().flatten() {
            let turns = [&head[..], tail].concat();
            let moves = Vec::from_iter(match metric {
                TurnMetric::Slice => in_slices(&turns).collect(),
                _ => Vec::from_iter(turns.chunks(1)),
            });
            let mut runs =
                (0..moves.len()).flat_map(|from| (from + 1..=moves.len()).map(move |to| (from, to)));
            if turns.windows(2).all(|pair| pair[1].may_follow(pair[0]))
                && metric.length(&turns) <= longest
                && !runs.any(|(from, to)| Cube::SOLVED.after(&moves[from..to].concat()) == Cube::SOLVED)
            {
                found.insert((metric.length(&turns), written(&metric.moves(&turns))));
            }
        }
    }
    found
}

#[test]
fn a_short_cube_has_the_list_of_brute_force_in_each_metric() {
    let mut rng = Pcg64::seed_from_u64(2);
    // Few cubes have short solutions of several lengths, but those of half turns and slices do.
    let moves = ["U2", "R2", "F2", "D2", "L2", "R L'", "U D'", "U2 D2", "R2 L2", "U", "R'"];
    for (metric, longest) in [(TurnMetric::Face, 8), (TurnMetric::Quarter, 8), (TurnMetric::Slice, 6)] {
        let seeded = [2, 3].map(|count| Vec::from_iter(moves.sample(&mut rng, count).copied()).join(" "));
        let chosen = ["R2 L2 U2 D2", "R2 U2 R2 U2", "F R' F' R U", "R L' U2 D2 R L'", "R"];
        let mut longer = 0;
        for scramble in seeded.iter().map(String::as_str).chain(chosen) {
            let turn = |word| Turn::ALL.into_iter().find(|turn| turn.to_string() == word).unwrap();
            let cube = Cube::SOLVED.after(&Vec::from_iter(scramble.split(' ').map(turn)));
            let expected = cube_paths(cube, metric, longest);
            let Some(&(shortest, _)) = expected.first() else { continue };
            let options = within(longest - shortest, metric.name());
            assert_eq!(listed(problem(scramble, &options), 2), expected, "{scramble}, {metric:?}");
            if metric == TurnMetric::Face {
                let korf = Options { method: Method::Korf, max_depth: Some(3), ..options };
                assert_eq!(listed(problem(scramble, &korf), 2), expected, "{scramble}, by Korf's method");
            }
            longer += expected.iter().filter(|(length, _)| *length > shortest).count();
        }
        assert!(longer > 0, "{metric:?}");
    }
}

#[test]
fn a_list_of_any_reach_ends() {
    let ended = |text, options: Options| {
        let answer = solve(text, &Options { within: Some(u32::MAX), ..options });
        (answer.solutions.unwrap().len(), answer.has_every_solution.unwrap())
    };
    for metric in [Metric::Single, Metric::Multi] {
        assert_eq!(ended("1 2/0 3", within(0, metric)), (2, true));
        assert_eq!(ended("1 2 3/4 5 0", within(0, metric)), (1, true));
        assert_eq!(ended("1 2 3/4 0 5", within(0, metric)), (Options::MAX_SOLUTIONS, false));
    }
    // These turns make one ring of twelve positions.
    assert_eq!(ended("R2", Options { moves: Some("R2 U2".into()), ..Options::default() }), (2, true));
}

#[test]
fn a_list_only_grows_and_is_incomplete_until_its_end() {
    let mut host = Host::new(problem("8 6 7/2 5 4/3 0 1", &within(4, Metric::Single)), 3, 1);
    let mut earlier = BTreeSet::new();
    while !host.session.is_finished() {
        let answer = host.session.progress(0.0);
        assert_eq!(answer.has_every_solution, Some(false));
        let list =
            BTreeSet::from_iter(answer.solutions.unwrap().iter().map(|moves| (moves.len(), written(moves))));
        let longest = earlier.last().map_or(0, |&(length, _)| length);
        assert!(
            list.is_superset(&earlier) && list.difference(&earlier).all(|&(length, _)| length >= longest)
        );
        earlier = list;
        host.run_until(|later| later.nodes > answer.nodes);
    }
    assert!(earlier.len() > 40);
}

#[test]
fn only_a_list_that_leaves_a_solution_out_has_overflowed() {
    let mut list = crate::solve::list::List::default();
    for number in (0..Options::MAX_SOLUTIONS).chain([7]) {
        list.add(1, &number.to_le_bytes(), Vec::new());
    }
    assert!(!list.has_overflowed());
    list.add(2, &[], Vec::new());
    assert!(list.has_overflowed() && list.solutions().len() == Options::MAX_SOLUTIONS);
}

#[test]
fn five_faces_list_those_solutions_of_six_that_keep_to_them() {
    let five = |moves: &str, more| Options { moves: Some(moves.to_owned()), ..within(more, Metric::Face) };
    let mut compared = BTreeSet::new();
    // The second has symmetries that the sets lack, and is joined.
    for (scramble, more) in [("R2 L2 U2 D2", 4), ("R L U F2 R' L' U R L F' U2 F' R2 L2", 0)] {
        let six = listed(problem(scramble, &within(more, Metric::Face)), 2);
        for (face, moves) in [('B', "RUFDL"), ('D', "RUFLB"), ('L', "RUFDB"), ('R', "UFDLB")] {
            let expected = Listed::from_iter(six.iter().filter(|(_, moves)| !moves.contains(face)).cloned());
            if expected.first().map(|(length, _)| length) == six.first().map(|(length, _)| length) {
                assert_eq!(listed(problem(scramble, &five(moves, more)), 2), expected, "{scramble}, {moves}");
                compared.insert(scramble);
            }
        }
    }
    assert_eq!(compared.len(), 2);
}
