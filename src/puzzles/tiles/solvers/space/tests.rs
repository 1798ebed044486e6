use std::collections::HashSet;

use pathfinding::prelude::{astar, astar_bag_collect, bfs_reach};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::*;
use crate::search::{Algorithm, Fate, Heuristic, Statistics, Step, Weight};
use crate::tiles::{PackedBoard, Sliding};

fn shape(rows: usize, cols: usize) -> Shape {
    Shape::new(rows, cols).unwrap()
}

fn eight(tiles: [u8; 9]) -> Board {
    Board::new(shape(3, 3), tiles.into()).unwrap()
}

/// A start at most `steps` from a random goal.
fn puzzle(shape: Shape, steps: usize, seed: u64) -> (Board, Board) {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut walk = vec![Board::random(&Board::snail(shape), &mut rng)];
    for _ in 0..steps {
        let fresh: Vec<Board> = walk[walk.len() - 1].children().filter(|next| !walk.contains(next)).collect();
        walk.extend(fresh.choose(&mut rng).cloned());
    }
    (walk[walk.len() - 1].clone(), walk.swap_remove(0))
}

fn unit_steps(board: &Board) -> Vec<(Board, u32)> {
    board.children().map(|child| (child, 1)).collect()
}

fn after(start: &Board, moves: &[Direction]) -> Board {
    moves.iter().fold(start.clone(), |board, &way| board.child(way).expect("a legal move"))
}

/// The first solution, checking at every pause that the lower bound is at most `distance`.
fn solve(
    (start, goal): &(Board, Board),
    settings: &Settings,
    budget: u64,
    distance: u32,
) -> Result<(Vec<Direction>, u32, Statistics), SettingsError> {
    let mut search = textbook(start, goal, settings, None)?;
    loop {
        assert!(search.lower_bound() <= distance);
        match search.advance(budget) {
            Step::Paused => {}
            Step::Found(moves) => {
                assert_eq!(&after(start, &moves), goal);
                return Ok((moves, search.lower_bound(), search.statistics()));
            }
            Step::Exhausted => panic!("{settings:?} found nothing"),
        }
    }
}

fn optimal_settings() -> impl Iterator<Item = Settings> {
    let blind = [Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::Iddfs].map(Settings::new);
    let guided =
        |algorithm| Heuristic::FOR_TILES.map(|heuristic| Settings { heuristic, ..Settings::new(algorithm) });
    blind.into_iter().chain(guided(Algorithm::Astar)).chain(guided(Algorithm::Ida))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn optimal_methods_agree_with_an_outside_library_wherever_they_pause(
        (rows, cols, most_steps) in prop::sample::select(vec![
            (2, 2, 8), (2, 3, 24), (3, 3, 18), (5, 2, 18), (3, 4, 14), (2, 7, 14), (4, 4, 12), (3, 6, 10),
            (5, 5, 10), (8, 8, 8), (9, 11, 7), (16, 16, 7),
        ]),
        fewer_steps in 0..8usize,
        seed: u64,
    ) {
        let puzzle @ (start, goal) = &puzzle(shape(rows, cols), most_steps - fewer_steps, seed);
        let (_, distance) = astar(start, unit_steps, |board| board.manhattan(goal), |board| board == goal).unwrap();
        for settings in optimal_settings() {
            match solve(puzzle, &settings, 1, distance) {
                Ok(answer) => {
                    prop_assert_eq!((answer.0.len() as u32, answer.1), (distance, distance), "{:?}", settings);
                    prop_assert_eq!(Ok(answer), solve(puzzle, &settings, u64::MAX, distance));
                }
                Err(_) => assert!(match settings.heuristic {
                    Heuristic::WalkingDistance => rows.max(cols) > 4,
                    other => other == Heuristic::Patterns,
                }),
            }
        }
    }
}

#[test]
fn hasty_searches_keep_their_promises_and_their_bounds_are_true() {
    let mut longer = 0;
    for (seed, (rows, cols)) in (0..60).zip([(3, 3), (2, 4), (2, 3)].into_iter().cycle()) {
        let puzzle @ (start, goal) = &puzzle(shape(rows, cols), 10 + seed as usize, seed);
        let (_, distance) = astar(start, unit_steps, |at| at.manhattan(goal), |at| at == goal).unwrap();
        let weighted = [1.0, 1.001, 1.2, 1.5, 2.0, 3.0].into_iter().flat_map(|most| {
            let weight = Weight::new(most).unwrap();
            [Algorithm::WeightedAstar(weight), Algorithm::WeightedIda(weight)].map(|it| (it, most))
        });
        for (algorithm, most) in weighted.chain([(Algorithm::Greedy, 1e6)]) {
            let answer = solve(puzzle, &Settings::new(algorithm), 1, distance).unwrap();
            let (length, bound) = (answer.0.len() as u32, answer.1);
            assert!(
                bound <= distance && f64::from(length) <= most * f64::from(bound) + 1e-9,
                "{algorithm:?}"
            );
            assert_eq!(Ok(answer), solve(puzzle, &Settings::new(algorithm), u64::MAX, distance));
            longer += u32::from(length > distance);
        }
    }
    assert!(longer > 60, "{longer}");
}

#[test]
fn the_trace_tells_what_was_open_when_each_node_was_chosen() {
    let (start, goal) = (eight([8, 6, 7, 2, 5, 4, 3, 0, 1]), Board::blank_last(shape(3, 3)));
    let doubled = Algorithm::WeightedAstar(Weight::new(2.0).unwrap());
    for (algorithm, g, h) in [(Algorithm::Astar, 1, 1), (doubled, 1, 2), (Algorithm::Greedy, 0, 1)] {
        let settings = Settings { trace_nodes: 1500, ..Settings::new(algorithm) };
        let mut search = textbook(&start, &goal, &settings, None).unwrap();
        search.advance(u64::MAX);
        let trace = search.trace();
        for chosen in trace.iter().filter(|node| node.fate == Fate::Expanded) {
            let now = chosen.closed.unwrap();
            let open = trace.iter().filter(|it| it.opened < now && it.closed.is_none_or(|then| then >= now));
            assert_eq!(open.min_by_key(|it| (g * it.g + h * it.h, it.h, it.id)), Some(chosen));
        }
    }
}

#[test]
fn pattern_databases_guide_both_informed_searches() {
    let tables = PatternTables::build(shape(2, 5)).unwrap();
    for (seed, algorithm) in (0..12).zip([Algorithm::Astar, Algorithm::Ida].into_iter().cycle()) {
        let (start, goal) = puzzle(shape(2, 5), 24, seed);
        let (_, distance) =
            astar(&start, unit_steps, |board| board.manhattan(&goal), |at| *at == goal).unwrap();
        let settings = Settings { heuristic: Heuristic::Patterns, ..Settings::new(algorithm) };
        let step = textbook(&start, &goal, &settings, Some(&tables)).unwrap().advance(u64::MAX);
        assert!(
            matches!(step, Step::Found(moves) if moves.len() as u32 == distance && after(&start, &moves) == goal)
        );
    }
}

#[test]
fn depth_first_search_arrives_but_proves_nothing() {
    for seed in 0..5 {
        let (moves, bound, _) =
            solve(&puzzle(shape(3, 3), 12, seed), &Settings::new(Algorithm::Dfs), 99, 1).unwrap();
        assert!(moves.len() > 12 && bound == 1);
    }
}

#[test]
fn iterative_searches_go_on_to_every_shortest_solution() {
    let (start, goal) = (eight([0, 8, 7, 6, 5, 4, 3, 2, 1]), Board::blank_last(shape(3, 3)));
    for (algorithm, goal) in [(Algorithm::Ida, goal), (Algorithm::Iddfs, eight([6, 8, 7, 3, 5, 4, 2, 1, 0]))]
    {
        let (all, _) =
            astar_bag_collect(&start, unit_steps, |at| at.manhattan(&goal), |at| *at == goal).unwrap();
        let mut search = textbook(&start, &goal, &Settings::new(algorithm), None).unwrap();
        let mut found = Vec::new();
        while let Step::Found(moves) = search.advance(u64::MAX) {
            found.push((0..=moves.len()).map(|made| after(&start, &moves[..made])).collect::<Vec<_>>());
        }
        assert_eq!(found.len(), all.len());
        assert_eq!(HashSet::<_>::from_iter(found), HashSet::from_iter(all));
    }
}

#[test]
fn ranks_number_the_reachable_boards_without_gap() {
    for goal in
        [Board::snail(shape(2, 2)), Board::snail(shape(4, 2)).alternative(), Board::snail(shape(2, 3))]
    {
        let packing = Packing::new(goal.shape());
        let boards = bfs_reach(goal, |board| board.children().collect::<Vec<_>>());
        let mut ranks: Vec<usize> = boards.map(|board| packing.rank(&packing.pack(&board))).collect();
        ranks.sort_unstable();
        assert!(ranks.into_iter().eq(0..packing.count()));
    }
}

#[test]
fn the_hardest_eight_puzzle_needs_under_100_kb_of_visited_set() {
    let hardest = (Board::blank_last(shape(3, 3)), eight([8, 6, 7, 2, 5, 4, 3, 0, 1]));
    for algorithm in [Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::Dfs, Algorithm::Astar] {
        let (_, _, statistics) = solve(&hardest, &Settings::new(algorithm), u64::MAX, 31).unwrap();
        assert!((181_440 / 4..100_000).contains(&statistics.visited_bytes), "{algorithm}: {statistics:?}");
        assert!(algorithm != Algorithm::Bfs || statistics.expanded > 181_000);
    }
}

#[test]
fn searches_that_store_states_stop_at_the_cap() {
    for shape in [shape(3, 4), shape(4, 4), shape(16, 16)] {
        let goal = Board::blank_last(shape);
        let start = Board::random(&goal, &mut Pcg64::seed_from_u64(5));
        for algorithm in [Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::Dfs, Algorithm::Astar] {
            for memory_cap in [0, 1_000_000] {
                let settings =
                    Settings { memory_cap, heuristic: Heuristic::Misplaced, ..Settings::new(algorithm) };
                let mut search = textbook(&start, &goal, &settings, None).unwrap();
                assert_eq!([(); 2].map(|()| search.advance(u64::MAX)), [Step::Exhausted, Step::Exhausted]);
                assert!(search.hit_memory_cap() && search.lower_bound() > 0);
                assert!((memory_cap * 3 / 4..=memory_cap).contains(&search.statistics().peak_bytes));
            }
        }
    }
}

/// IDA* as a textbook prints it, on the fast board.
fn recursive_ida(board: PackedBoard, last: Option<Direction>, left: u32, nodes: &mut u64) -> bool {
    let ways = Direction::ALL.into_iter().filter(|way| Some(way.opposite()) != last);
    board.distance() == 0
        || ways.filter_map(|way| Some((way, board.child(way)?))).any(|(way, child)| {
            *nodes += 1;
            child.distance() < left && recursive_ida(child, Some(way), left - 1, nodes)
        })
}

#[test]
fn ida_star_counts_each_bound_as_the_recursive_form_does() {
    let puzzle = puzzle(shape(4, 4), 44, 1);
    let [start, goal] = [&puzzle.0, &puzzle.1].map(|board| PackedBoard::try_from(board).unwrap());
    let (moves, _, statistics) = solve(&puzzle, &Settings::new(Algorithm::Ida), 1000, 44).unwrap();
    assert!(statistics.iterations.len() > 2);
    for (bound, counted) in (start.manhattan(&goal)..).step_by(2).zip(statistics.iterations) {
        let mut nodes = 0;
        let solved = recursive_ida(start.towards(&goal), None, bound, &mut nodes);
        assert_eq!((counted.bound, counted.generated, solved), (bound, nodes, bound == moves.len() as u32));
    }
}

#[test]
fn the_trace_shows_the_tree_of_a_star() {
    use Direction::{Down, Left, Right, Up};
    use Fate::{Expanded, Goal, Waiting};
    let (start, goal) = (eight([2, 8, 3, 1, 0, 4, 7, 6, 5]), Board::snail(shape(3, 3)));
    let trace = |trace_nodes| {
        let settings = Settings { trace_nodes, ..Settings::new(Algorithm::Astar) };
        let mut search = textbook(&start, &goal, &settings, None).unwrap();
        search.advance(u64::MAX);
        search
            .trace()
            .iter()
            .map(|node| (node.parent.zip(node.last), node.g, node.h, node.fate))
            .collect::<Vec<_>>()
    };
    let tree = [
        (None, 0, 4, Expanded),
        (Some((0, Up)), 1, 3, Expanded),
        (Some((0, Left)), 1, 5, Waiting),
        (Some((0, Right)), 1, 5, Waiting),
        (Some((0, Down)), 1, 5, Waiting),
        (Some((1, Left)), 2, 2, Expanded),
        (Some((1, Right)), 2, 4, Waiting),
        (Some((5, Down)), 3, 1, Expanded),
        (Some((7, Right)), 4, 0, Goal),
        (Some((7, Down)), 4, 2, Waiting),
    ];
    assert_eq!(trace(100), tree);
    assert_eq!(trace(6), tree[..6]);
}

#[test]
fn an_impossible_board_is_refused_and_has_a_near_goal() {
    for (rows, cols) in [(2, 2), (3, 3), (4, 5), (16, 16)] {
        let (start, goal) = puzzle(shape(rows, cols), 9, 2);
        assert_eq!((start.near_goal(&goal), &start.alternative().alternative()), (None, &start));
        let refusal = textbook(&start.alternative(), &goal, &Settings::new(Algorithm::Ida), None).err();
        assert_eq!(refusal, Some(SettingsError::Unreachable));

        let (near, [a, b]) = start.alternative().near_goal(&goal).unwrap();
        assert!(start.alternative().can_reach(&near) && near.with_swapped(a, b) == goal);
        assert_eq!(goal.with_swapped(1, 2).near_goal(&goal), Some((goal.with_swapped(1, 2), [1, 2])));
    }
}
