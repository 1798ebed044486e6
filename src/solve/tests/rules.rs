//! Searches under partial goals, move sets and free U turns.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::*;
use crate::cube::rules::goal::Goal;
use crate::cube::rules::move_set::Counting;
use crate::cube::task_under_rules::TaskUnderRules;
use crate::family::Metric;
use crate::puzzle::{Move, Puzzle};

const SUNES: &str = "R U R' U R U2 R' U R U R' U R U2 R' U2 R U2 R' U' R U' R'";

fn aimed(scramble: &str, goal: &str, options: &Options) -> Problem {
    let reading =
        puzzle::read(scramble, &ReadOptions { goal: Some(goal.to_owned()), ..ReadOptions::default() });
    crate::request::problem(&reading.draft.unwrap(), options).unwrap()
}

fn under(goal: &str, moves: Option<&str>, metric: Metric, auf: bool) -> Problem {
    let options = Options { moves: moves.map(str::to_owned), metric, auf, ..Options::default() };
    aimed(SUNES, goal, &options)
}

#[test]
fn a_proof_opens_under_its_own_rules_however_they_are_written_and_under_no_others() {
    let (face, quarter, slice) = (Metric::Face, Metric::Quarter, Metric::Slice);
    let groups = [
        vec![under("solved", None, face, false), under("solved", Some("URFDLB"), slice, false)],
        vec![under("solved", None, slice, false), under("solved", Some("URFDLBMES"), face, false)],
        vec![under("solved", None, face, true)],
        vec![under("solved", Some("R U"), face, false), under("solved", Some("<U', R>"), slice, false)],
        vec![under("solved", Some("R U"), quarter, false)],
        vec![under("solved", Some("R U"), face, true)],
        vec![under("solved", Some("R U r"), face, false), under("solved", Some("Rw R U"), face, false)],
        vec![under("solved", Some("R U F2"), face, false)],
        vec![under("solved", Some("RUFDL"), face, false), under("solved", Some("L D F U R"), slice, false)],
        vec![under("solved", Some("RUFDB"), face, false)],
        vec![under("oll", Some("R U"), face, false), under("oll:D", Some("R U"), face, false)],
        vec![under("oll", None, face, false)],
        vec![under("oll", None, slice, false)],
        vec![under("dr", None, face, false), under("dr:U", None, face, false)],
        vec![under("dr:any", None, face, false)],
    ];
    for (own, group) in groups.iter().enumerate() {
        let mut host = Host::new(group[0].clone(), 2, u32::MAX);
        assert_eq!(host.run().status, Status::Optimal);
        let proof = host.session.snapshot(1.0).unwrap();
        for (other, problem) in
            groups.iter().enumerate().flat_map(|(at, group)| group.iter().map(move |it| (at, it)))
        {
            let key = problem.task.key();
            assert_eq!(proof.open(&*problem.task).is_some(), own == other, "{key}");
            assert_eq!(key.digest() == group[0].task.key().digest(), own == other, "{key}");
        }
    }
}

#[test]
fn a_long_search_gets_a_first_answer_and_is_taken_up_where_it_stopped() {
    let cube = aimed("F2 B' D L' F B2 R B' L2 D2 R U", "oll", &Options::default());
    let (store, mut first) = (MemoryStore::default(), Host::new(cube.clone(), 2, 2));
    first.run_until(|answer| answer.length.is_some() && is_midway(answer));
    assert_eq!(first.session.conclude(&store, 5.0, None).status, Status::Unproven);
    let mut second = Host::resuming(cube.clone(), &store, 1, u32::MAX);
    let resumed = second.run();
    assert!(second.dealt().iter().all(|shard| !first.finished.contains(shard) || shard.number.is_none()));
    assert_eq!(
        (resumed.status, resumed.length),
        (Status::Optimal, Host::new(cube, 1, u32::MAX).run().length)
    );
}

/// A whole cube for the general search, even where the tuned prover would be chosen.
fn general(scramble: &str, options: &Options) -> Problem {
    let Puzzle::Cube { start, goal } = draft(scramble).check().unwrap() else { unreachable!() };
    let (rules, approach) = options.divided();
    let task = TaskUnderRules::new(start, Goal::Whole(goal), Counting::of(&rules).unwrap(), approach);
    Problem::new(Arc::new(task.unwrap().untuned()), options)
}

#[test]
fn five_faces_get_the_general_searchs_lengths_from_the_whole_cubes_prover() {
    // A missing face takes 13 moves to stand in for, so the second is joined.
    for (scramble, metric) in
        [("B2", Metric::Face), ("B R", Metric::Face), ("R2 L2 F2 B2 U", Metric::Quarter)]
    {
        let options = Options { moves: Some("R U F D L".to_owned()), metric, ..Options::default() };
        let (tuned, general) = (problem(scramble, &options), general(scramble, &options));
        assert_eq!(tuned.task.key(), general.task.key());
        let [tuned, general] = [tuned, general].map(|it| Host::new(it, 2, u32::MAX).run());
        assert_eq!((tuned.status, tuned.length), (Status::Optimal, general.length), "{scramble}");
        assert!(tuned.moves.iter().all(|step| !step.to_string().contains('B')));
    }
}

#[test]
fn a_large_set_gets_a_first_answer() {
    let first_length = |scramble: &str, goal, moves: &str| {
        let problem = aimed(scramble, goal, &Options { moves: Some(moves.to_owned()), ..Options::default() });
        let answer = Host::new(problem, 1, u32::MAX).run_until(|answer| answer.length.is_some());
        assert_eq!(answer.status, Status::Unproven);
        answer.length.unwrap()
    };
    let four_faces = CUBE_16.replace('B', "R").replace('L', "U");
    assert!(first_length(&four_faces, "solved", "R U F D") < 30);
    assert!(first_length(CUBE_16, "solved", "R U F D L M") < 30);
    assert!(first_length(CUBE_16, "f2l", "R U F D L") < 30);
    // Its face turns cannot reach the goal, so this is the phrasebook's.
    assert!(first_length(CUBE_16, "solved", "R U F Rw Uw Fw") > 30);
}

#[test]
fn free_turns_get_the_general_searchs_lists_from_the_whole_cubes_prover() {
    let (sune, a_perm) = ("U R U R' U R U2 R' U2", "R' F R' B2 R F' R' B2 R2 U");
    let cases = [
        (sune, None, Metric::Face, 2),
        (a_perm, None, Metric::Face, 0),
        (sune, None, Metric::Quarter, 2),
        ("U' R2 L2 U2 D2 R2 U", None, Metric::Face, 3),
        ("U D R2 L2 D", Some("R F D L B"), Metric::Face, 5),
        ("U D", None, Metric::Face, 7),
    ];
    for (scramble, moves, metric, more) in cases {
        let moves = moves.map(str::to_owned);
        let options = Options { moves, metric, auf: true, within: Some(more), ..Options::default() };
        let (tuned, general) = (problem(scramble, &options), general(scramble, &options));
        assert_ne!(tuned.task.prover_revision(), general.task.prover_revision());
        let [tuned, general] = [tuned, general].map(|it| Host::new(it, 2, 3).run());
        assert_eq!(
            (tuned.solutions, tuned.has_every_solution),
            (general.solutions, Some(true)),
            "{scramble}"
        );
    }
}

/// The N permutation takes 13 moves with free turns, and the next length is joined.
#[test]
fn a_joined_length_with_free_turns_has_the_solutions_of_its_sixteen_cubes() {
    let n_perm = "L U' R U2 L' U R' L U' R U2 L' U R'";
    let counted = |moves: &Vec<Move>| {
        let text = Vec::from_iter(moves.iter().map(ToString::to_string));
        let is_free = |turn: Option<&String>| usize::from(turn.is_some_and(|turn| turn.starts_with('U')));
        text[is_free(text.first())..text.len() - is_free(text.last())].join(" ")
    };
    let all = Options { within: Some(1), ..Options::default() };
    let answer = solve(n_perm, &Options { auf: true, ..all.clone() });
    assert_eq!((answer.length, answer.has_every_solution), (Some(13), Some(true)));
    let mut expected = BTreeSet::new();
    for (before, after) in
        ["", "U", "U2", "U'"].into_iter().flat_map(|turn| ["", "U", "U2", "U'"].map(|it| (turn, it)))
    {
        let mut host = Host::new(problem(&format!("{after} {n_perm} {before}"), &all), 1, u32::MAX);
        let plain =
            host.run_until(|answer| matches!(answer.activity, Some(Activity::Checking { length: 15.., .. })));
        expected.extend(plain.solutions.unwrap().iter().filter(|moves| moves.len() <= 14).map(counted));
    }
    // In `… U D`, the U could be the free one.
    expected.retain(|moves| {
        !["U", "U2", "U'"].contains(&moves.rsplit(' ').nth(1).unwrap())
            || !moves.rsplit(' ').next().unwrap().starts_with('D')
    });
    let listed = Vec::from_iter(answer.solutions.unwrap().iter().map(counted));
    assert_eq!((listed.len(), BTreeSet::from_iter(listed)), (expected.len(), expected));
}
