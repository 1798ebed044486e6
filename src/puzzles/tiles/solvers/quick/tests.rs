use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::features::*;
use super::frame::{Frame, Spot};
use super::score::{Scorer, WINDOW_DIVISOR};
use super::weights::{LANES, PARTS, ROW_LIMIT, Weights};
use super::*;
use crate::tiles::Shape;
use crate::tiles::solvers::conflict::ConflictProver;
use crate::tiles::solvers::iteration::brute_force::{Census, random_goal, replay, shortest, wander};

fn random_pair(rows: usize, cols: usize, rng: &mut Pcg64) -> (Board, Board) {
    let goal = random_goal(rows, cols, rng);
    (Board::random(&goal, rng), goal)
}

/// Every answer up to exhaustion, each checked by the rules.
fn answers(mut quick: Quick, budget: u64) -> (Vec<Vec<Direction>>, u64) {
    let mut found = Vec::new();
    loop {
        match quick.advance(budget) {
            Step::Paused => {}
            Step::Found(steps) => {
                assert_eq!(replay(&quick.start, &steps), quick.goal, "from {}", quick.start);
                found.push(steps);
            }
            Step::Exhausted => return (found, quick.nodes()),
        }
    }
}

#[test]
fn reduction_solves_every_shape_for_any_goal() {
    let mut rng = Pcg64::seed_from_u64(1);
    for (rows, cols) in (2..=16).flat_map(|rows| (2..=16).map(move |cols| (rows, cols))) {
        for round in 0..2 + 1000 / (rows * cols) {
            let (start, goal) = random_pair(rows, cols, &mut rng);
            let steps = reduce::reduce(&start, &goal, round % 2 == 0);
            assert_eq!(replay(&start, &steps), goal, "from {start}");
        }
    }
}

#[test]
fn answers_are_valid_and_ever_shorter_on_random_shapes() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut sides = vec![(2, 2), (2, 16), (16, 2), (16, 16)];
    sides.extend((0..12).map(|_| (rng.random_range(2..9), rng.random_range(2..9))));
    for (lane, (rows, cols)) in (0..).zip(sides) {
        for metric in [Metric::Single, Metric::Multi] {
            let (start, goal) = random_pair(rows, cols, &mut rng);
            let (found, _) = answers(Quick::new(&start, &goal, metric, lane % 4, 4, 200_000), 10_000);
            assert!(!found.is_empty());
            assert!(found.is_sorted_by(|a, b| metric.length(a) > metric.length(b)));
        }
    }
}

#[test]
fn the_budget_changes_nothing() {
    let (start, goal) = random_pair(5, 4, &mut Pcg64::seed_from_u64(3));
    for metric in [Metric::Single, Metric::Multi] {
        let run = |budget| answers(Quick::new(&start, &goal, metric, 0, 1, 100_000), budget);
        assert_eq!(run(0), run(777));
        assert_eq!(run(0), run(u64::MAX));
    }
}

#[test]
fn a_beam_with_room_for_every_board_ends_on_a_shortest_answer() {
    let mut rng = Pcg64::seed_from_u64(4);
    for metric in [Metric::Single, Metric::Multi] {
        let census = Census::new(&random_goal(2, 4, &mut rng), metric);
        for (lane, entry) in (0..).zip(census.sample(20, &mut rng)) {
            let (found, _) =
                answers(Quick::new(&entry.board, &census.goal, metric, lane % 2, 2, 1 << 24), 10_000);
            assert_eq!(metric.length(found.last().unwrap()), entry.distance, "{}", entry.board);
        }
    }
}

/// The length of the best answer within a number of nodes.
fn best_within(mut quick: Quick, nodes: u64) -> usize {
    let mut best = usize::MAX;
    while quick.nodes() < nodes {
        match quick.advance(1000) {
            Step::Paused => {}
            Step::Found(steps) => best = steps.len(),
            Step::Exhausted => break,
        }
    }
    best
}

#[test]
fn an_easy_big_board_soon_gets_a_nearly_shortest_answer() {
    let mut rng = Pcg64::seed_from_u64(5);
    for _ in 0..20 {
        let goal = random_goal(10, 10, &mut rng);
        let start = wander(&goal, 20, &mut rng);
        let (optimum, _) = shortest(&mut ConflictProver::new(&start, &goal), u64::MAX);
        let best = best_within(Quick::new(&start, &goal, Metric::Single, 0, 1, 1 << 24), 200_000);
        assert!(best <= optimum as usize + 2, "{best} for {optimum}: {start} -> {goal}");
    }
}

#[test]
fn swaps_in_opposite_corners_take_a_few_trips_between_them() {
    let goal = Board::blank_last(Shape::new(12, 12).unwrap());
    let mut tiles = goal.tiles().to_vec();
    tiles.swap(0, 1);
    tiles.swap(141, 142);
    let start = Board::new(goal.shape(), tiles).unwrap();
    let best = best_within(Quick::new(&start, &goal, Metric::Single, 0, 1, 1 << 24), 2_000_000);
    let round_trip = 2 * (11 + 11);
    assert!(best < 4 * round_trip, "{best}");
}

#[test]
fn beams_take_far_fewer_moves_than_reduction() {
    let (start, goal) = random_pair(7, 7, &mut Pcg64::seed_from_u64(6));
    let best = best_within(Quick::new(&start, &goal, Metric::Single, 0, 1, 1 << 24), 2_000_000);
    assert!(3 * best < 2 * reduce::reduce(&start, &goal, true).len());
}

#[test]
fn under_a_time_limit_one_pass_takes_most_of_the_time_and_ends_within_it() {
    let mut rng = Pcg64::seed_from_u64(9);
    for (metric, side) in [(Metric::Single, 7), (Metric::Single, 6), (Metric::Multi, 6)] {
        let (start, goal) = random_pair(side, side, &mut rng);
        let mut quick = Quick::new(&start, &goal, metric, 0, 1, 1 << 26);
        // The clock is the count of nodes, and runs half as fast again from half time on.
        let gone = |nodes: u64| nodes as f32 / 1.2e6 + nodes.saturating_sub(600_000) as f32 / 2.4e6;
        let mut ends = vec![0.0];
        while gone(quick.nodes()) < 1.0 {
            quick.mind_time(gone(quick.nodes()));
            let view = quick.view;
            assert!(quick.advance(10_000) != Step::Exhausted);
            if quick.view != view {
                ends.push(gone(quick.nodes()));
            }
        }
        assert!(ends.array_windows().any(|[began, ended]| ended - began > 0.6 && *ended < 1.0), "{ends:?}");
    }
}

/// The score as its features define it, worked out from the whole board.
fn plain_score(frame: &Frame, weights: &Weights, tiles: &[u8]) -> [i64; 2] {
    let cells: Vec<Spot> = frame.cells().collect();
    let home = |at: Spot| cells[tiles[frame.place(at)] as usize];
    let find = |wanted: Spot| *cells.iter().find(|&&at| home(at) == wanted).unwrap();
    let blank = find(frame.goal_blank);
    let wanted = finishing_order(frame).into_iter().find(|&at| home(at) != at).unwrap_or(frame.goal_blank);
    let steering = [blank_terms(frame, blank), wanted_terms(frame, blank, wanted, find(wanted))].concat();
    let mut terms: Vec<(usize, f32)> = steering.into_iter().map(|term| (term, 1.0)).collect();
    terms.extend(cells.iter().filter(|&&at| at != blank).flat_map(|&at| tile_terms(frame, home(at), at)));
    let look_in = |network, cell: Spot| {
        let (home, at) = if network == HERE { (home(cell), cell) } else { (cell, find(cell)) };
        if at == blank { 0 } else { look(home, at) }
    };
    let scale = (PARTS * WINDOW_DIVISOR) as f32;
    let worth = |(term, amount): &(usize, f32), it: usize| {
        i64::from(weights.terms()[*term][it]) * (amount * scale) as i64
    };
    let mut score: [i64; 2] = [0, 1].map(|it| terms.iter().map(|term| worth(term, it)).sum());
    for (row, col) in (-1..frame.rows).flat_map(|row| (-1..frame.cols).map(move |col| (row, col))) {
        for network in [HERE, BELONGING] {
            let corners = [0, 1, 2, 3].map(|it| (it as usize, Spot::new(row + it / 2, col + it % 2)));
            let seen = corners.into_iter().filter(|&(_, at)| frame.holds(at));
            let seen = seen.filter_map(|(corner, at)| look_row(corner, look_in(network, at)));
            let rows: Vec<usize> = seen.chain(window_rows(frame, Spot::new(row, col))).collect();
            for lane in 0..LANES {
                let weight = |row: usize| i64::from(weights.rows(network)[row][lane]);
                let sum = rows.iter().map(|&row| weight(row)).sum::<i64>().max(0);
                score = [0, 1].map(|it| score[it] + sum * weight(OUTPUT + it));
            }
        }
    }
    score
}

#[test]
fn the_score_kept_step_by_step_is_that_of_the_whole_board() {
    let mut rng = Pcg64::seed_from_u64(10);
    for (index, (rows, cols)) in
        [(2, 2), (3, 3), (5, 5), (7, 7), (2, 16), (9, 4), (16, 16)].into_iter().enumerate()
    {
        let (mut board, goal) = random_pair(rows, cols, &mut rng);
        let (frame, weights) =
            (Frame::new(&goal, index % 2 == 0), Weights::fitted(goal.shape(), Metric::Single));
        let scorer = Scorer::new(frame.clone(), &weights);
        let (mut summary, mut cells) = scorer.start(&frame.tiles(&board, &goal));
        let mut gaps = Vec::new();
        for way in (0..60).map(|_| Direction::ALL[rng.random_range(0..4)]) {
            if board.step(way).is_some() {
                let before = summary;
                summary = scorer.after(before, &cells, frame.offset(way));
                scorer.slide(&mut cells, before.blank, frame.offset(way), 1);
                let tiles = frame.tiles(&board, &goal);
                let (fresh, fresh_cells) = scorer.start(&tiles);
                assert_eq!((summary.manhattan, &cells), (fresh.manhattan, &fresh_cells));
                let [plain, staged] = plain_score(&frame, &weights, &tiles);
                gaps.push([
                    plain - i64::from(scorer.score(&summary, 0)),
                    plain + staged - i64::from(scorer.score(&summary, PARTS)),
                ]);
            }
        }
        // Scores count from the start, and the staged part is rounded.
        let is_like_first =
            |gap: &[i64; 2]| gap[0] == gaps[0][0] && (gap[1] - gaps[0][1]).abs() < 2 * i64::from(PARTS);
        assert!(gaps.iter().all(is_like_first), "{rows}x{cols}: {gaps:?}");
    }
}

#[test]
fn every_file_of_weights_is_whole_and_cannot_overflow_a_lane() {
    for (metric, side) in
        [Metric::Single, Metric::Multi].into_iter().flat_map(|it| [6, 8, 11, 16].map(|side| (it, side)))
    {
        let weights = Weights::fitted(Shape::new(side, side).unwrap(), metric);
        assert_eq!(weights.numbers.len(), 2 * (TERMS + LANES * ROWS));
        assert!(weights.numbers[2 * TERMS..].iter().all(|it| it.abs() <= ROW_LIMIT));
    }
}

#[test]
fn nothing_as_long_as_a_known_answer_is_offered() {
    let (start, goal) = random_pair(4, 4, &mut Pcg64::seed_from_u64(7));
    let quick = || Quick::new(&start, &goal, Metric::Single, 0, 1, 200_000);
    let first = answers(quick(), 1000).0[0].len();
    let mut told = quick();
    told.shorter_than(first as u32);
    let (found, _) = answers(told, 1000);
    assert!(!found.is_empty() && found.iter().all(|steps| steps.len() < first));
}

#[test]
fn without_memory_there_is_still_the_reduction() {
    let (start, goal) = random_pair(6, 6, &mut Pcg64::seed_from_u64(8));
    assert_eq!(answers(Quick::new(&start, &goal, Metric::Single, 0, 1, 0), 1000).0.len(), 1);
}
