//! The join, on balls so shallow that IDA* can check thousands of cubes.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::cube::rules::symmetry::own_symmetries;
use crate::cube::solvers::optimal::join::{Cut, Join, Room, Schedule, Tally, conjugates};

/// Every solution that a join stands for, in three runs, and the work that it took.
fn joined(cube: Cube, cut: Cut, balls: &Balls, room: Room) -> (Solutions, Tally) {
    let (mut join, mut solutions) = (Join::new(cube, cut, balls, room), Solutions::new());
    for run in 0..3 {
        join.begin(run, 3);
        solutions.extend(everything(&mut join, 1000));
    }
    for solution in solutions.clone() {
        solutions
            .extend(own_symmetries(cube).map(|own| canonical(solution.iter().map(|&turn| own.turn(turn)))));
    }
    (solutions, join.tally)
}

/// By turns: any cube, one in G, one a move or two from G, and a symmetric one.
fn seeded(metric: TurnMetric, length: u32, case: usize, rng: &mut Pcg64) -> Cube {
    let half_turns = |count, rng: &mut Pcg64| {
        let count = if metric == TurnMetric::Quarter { count / 2 } else { count };
        (0..count).fold(Cube::SOLVED, |cube, _| cube * Turn::new(*Face::ALL.choose(rng).unwrap(), 2))
    };
    match case % 4 {
        0 => scrambled(metric, length, rng),
        1 => half_turns(length, rng),
        2 => half_turns(length / 2 - 1, rng) * scrambled(metric, 2, rng) * half_turns(length / 2 - 1, rng),
        _ => loop {
            // Opposite faces that turn together keep some symmetry, and so do a few half turns.
            let mut axis = || {
                let (face, quarters) = (Face::ALL[rng.random_range(0..3)], rng.random_range(1..=3));
                let other = *[quarters, 4 - quarters, 0].choose(rng).unwrap();
                [(face, quarters), (face.opposite(), other)].into_iter().filter(|turn| turn.1 > 0)
            };
            let turns = canonical(
                (0..length.div_ceil(2))
                    .flat_map(|_| axis())
                    .map(|(face, quarters)| Turn::new(face, quarters)),
            );
            let cube = Cube::SOLVED.after(&turns);
            if metric.length(&turns) <= length && own_symmetries(cube).next().is_some() {
                break cube;
            }
        },
    }
}

fn agrees_with_ida_star(metric: TurnMetric, cubes: usize) {
    let mut rng = Pcg64::seed_from_u64(metric as u64);
    let shallow = [2, 3]
        .map(|depth| Balls { small: ball(None, Extent { metric, depth, first_filter: 0 }), deep: None });
    let mut splits = Vec::new();
    for case in 0..cubes {
        let balls = &shallow[case / 4 % 2];
        let cube = seeded(metric, rng.random_range(2..=8), case, &mut rng);
        let (length, expected) = shortest(cube, &only_small(metric));
        let cuts = (0..=length).map(|far| Cut { near: length - far, far });
        let beyond = |cut: &Cut| [cut.near, cut.far].map(|moves| moves.saturating_sub(balls.depth()));
        // Long ways are dear, so each such split is tried only a few times.
        let is_due = |cut: &Cut| match beyond(cut) {
            [0..=1, 0] => true,
            [near @ 0..=3, far @ 0..=2] if near + far < 5 => {
                splits.iter().filter(|&&split| split == [near, far]).count() < 48 >> (near + 2 * far).min(5)
            }
            _ => false,
        };
        let Some(cut) = cuts.filter(is_due).choose(&mut rng) else { continue };
        splits.push(beyond(&cut));
        let room = if case % 3 == 0 { Room { batch: 7, kept: 20, passed: 3 } } else { Room::default() };
        assert_eq!(joined(cube, cut, balls, room).0, expected, "{metric:?}, case {case}, {cut:?}");
    }
    assert_eq!(BTreeSet::from_iter(&splits).len(), 11, "some split was not tried");
    assert!(splits.len() > cubes * 3 / 4, "only {} cubes were joined", splits.len());
}

#[test]
fn in_face_turns_a_join_finds_just_what_ida_star_does() {
    agrees_with_ida_star(TurnMetric::Face, 1200);
}

#[test]
fn in_quarter_turns_a_join_finds_just_what_ida_star_does() {
    agrees_with_ida_star(TurnMetric::Quarter, 900);
}

#[test]
fn in_slice_turns_a_join_finds_just_what_ida_star_does() {
    agrees_with_ida_star(TurnMetric::Slice, 600);
}

/// A lost list or pair may change no answer here, but it changes these.
#[test]
fn visits_and_pairs_are_pinned() {
    let cube = Cube::random(&mut Pcg64::seed_from_u64(6));
    let work = |metric, length| {
        let (solutions, tally) =
            joined(cube, Cut::cheapest(metric, length, 48), balls(metric), Room::default());
        (solutions.len(), tally.visits, tally.pairs)
    };
    let quarters = 18 + u32::from(crate::cube::rules::cubies::is_odd(&cube.corners));
    let counts =
        [work(TurnMetric::Face, 16), work(TurnMetric::Quarter, quarters), work(TurnMetric::Slice, 14)];
    assert_eq!(counts, [(0, 159_120_188, 2783), (1, 388_839_335, 29_528), (0, 82_071_344, 480)]);
}

/// Under an old name, a saved proof would take rows that nobody searched for finished ones. So if a digest
/// changes, raise `SCHEDULE_REVISION`.
#[test]
fn the_rows_of_each_run_are_pinned_to_their_splits_name() {
    let (random, superflip) = (Cube::random(&mut Pcg64::seed_from_u64(6)), cube(SUPERFLIP));
    let pin = |(cube, metric, length)| {
        let split = Proof::new(cube, metric).split(length).unwrap();
        let cubes = Vec::from_iter(conjugates(cube).into_iter().map(|(cube, _)| cube));
        let schedule =
            Schedule::new(&balls(metric).small, Cut::cheapest(metric, length, cubes.len()), &cubes);
        let runs = Vec::from_iter((0..split.shards).map(|run| schedule.run(run, split.shards)));
        format!("{} {:x}", split.name, xxhash_rust::xxh3::xxh3_64(format!("{runs:?}").as_bytes()))
    };
    let splits = [
        (random, TurnMetric::Face, 14),
        (random, TurnMetric::Face, 17),
        (random, TurnMetric::Face, 19),
        (superflip, TurnMetric::Face, 19),
        (random, TurnMetric::Quarter, 20),
        (random, TurnMetric::Slice, 16),
    ];
    assert_eq!(
        splits.map(pin),
        [
            "rows-8-6-in-32-v1 54b3ded0e44c4d5",
            "rows-9-8-in-490-v1 65a7ec796f72c24e",
            "rows-10-9-in-1024-v1 7f4cc0bc245de325",
            "rows-10-9-in-1024-v1 ec13dfb1d51464c5",
            "rows-11-9-in-1024-v1 a960408564563e3d",
            "rows-9-7-in-1024-v1 5ee38a5c52e67ea8"
        ]
    );
}

/// A proof skips lengths on the strength of this.
#[test]
fn a_join_finds_a_solution_whenever_there_is_a_shorter_one() {
    let mut rng = Pcg64::seed_from_u64(7);
    for metric in [TurnMetric::Face, TurnMetric::Slice] {
        let balls = Balls { small: ball(None, Extent { metric, depth: 4, first_filter: 0 }), deep: None };
        for case in 0..36 {
            let cube = seeded(metric, 5, case, &mut rng);
            let (length, expected) = shortest(cube, &only_small(metric));
            let longer = length + 1 + case as u32 / 4 % 3;
            // As in a proof, each side is left some moves of the solution itself.
            if length >= 4 {
                let (found, _) =
                    joined(cube, Cut { near: longer.div_ceil(2), far: longer / 2 }, &balls, Room::default());
                assert!(
                    found
                        .iter()
                        .all(|turns| cube.after(turns) == Cube::SOLVED && metric.length(turns) <= longer)
                );
                assert!(!found.is_disjoint(&expected), "{metric:?}, case {case}");
            }
        }
    }
}

/// The count is published by egg-solver.
#[test]
#[ignore = "takes a minute"]
fn the_superflip_has_4416_shortest_solutions() {
    let solutions = proved(cube(SUPERFLIP), balls(TurnMetric::Face), 20, u64::MAX);
    assert!(solutions.iter().all(|turns| turns.len() == 20 && cube(SUPERFLIP).after(turns) == Cube::SOLVED));
    assert_eq!(solutions.len(), 4416);
}

/// A list of longer solutions rests on this.
#[test]
fn above_the_shortest_length_a_join_still_finds_all_that_ida_star_does() {
    let mut rng = Pcg64::seed_from_u64(8);
    for (metric, length) in [(TurnMetric::Face, 9), (TurnMetric::Quarter, 12), (TurnMetric::Slice, 7)] {
        let depth = length / 2;
        let balls = Balls { small: ball(None, Extent { metric, depth, first_filter: 0 }), deep: None };
        let (effects, mut search, mut longer) = (Effects::of(metric), IdaStar::new(only_small(metric)), 0);
        for case in 0..12 {
            let cube = seeded(metric, length - 2 - case as u32 / 4 * 2 % 4, case, &mut rng);
            search.begin(cube, length, &[]);
            let expected: Solutions = everything(&mut search, u64::MAX)
                .iter()
                .map(|moves| canonical(effects.turns(moves)))
                .collect();
            let far = (length - 1) / 2;
            let (mut found, _) = joined(cube, Cut { near: length - far, far }, &balls, Room::default());
            found.retain(|turns| metric.length(turns) == length);
            assert_eq!(found, expected, "{metric:?}, case {case}");
            longer += expected.len();
        }
        assert!(longer >= 10, "{metric:?}: {longer}");
    }
}
