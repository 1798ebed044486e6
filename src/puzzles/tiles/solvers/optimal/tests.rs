use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, LazyLock, Mutex};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::automaton::{FORBIDDEN, Row, START};
use super::*;
use crate::search::{Prover, Search, Step};
use crate::table::{Words, build_alone};
use crate::tiles::solvers::shards::shards;
use crate::tiles::{Board, Direction, Metric, Shape};

static AUTOMATON: LazyLock<Arc<Words>> = LazyLock::new(|| {
    let built = build_alone(automaton_recipe().unwrap());
    assert_eq!(built.depth_counts, [[0, 0, 4, 0, 0, 0, 4, 2, 32, 22, 294, 211, 1458, 820, 1687]]);
    Arc::new(built.words)
});

fn shape(rows: usize, cols: usize) -> Shape {
    Shape::new(rows, cols).unwrap()
}

fn starter(shape: Shape) -> &'static PatternSet {
    sets_for(shape).next().unwrap()
}

/// Each table is built once for all the tests.
fn table(set: &'static PatternSet) -> Arc<Words> {
    static TABLES: LazyLock<Mutex<HashMap<&str, Arc<Words>>>> = LazyLock::new(Mutex::default);
    let build = || Arc::new(build_alone(set.recipe().unwrap()).words);
    Arc::clone(TABLES.lock().unwrap().entry(set.name()).or_insert_with(build))
}

fn prover(start: &Board, goal: &Board, with_automaton: bool) -> TileProver {
    let set = starter(start.shape());
    TileProver::new(start, goal, set, table(set), with_automaton.then(|| Arc::clone(&AUTOMATON)))
}

fn played(start: &Board, moves: &[Direction]) -> Board {
    let mut board = start.clone();
    for &direction in moves {
        board.step(direction).expect("the blank stays on the board");
    }
    board
}

/// The length of the first solution, after replaying it.
fn solve(prover: &mut dyn Prover<Move = Direction>, start: &Board, goal: &Board) -> u32 {
    for length in prover.lower_bound()..250 {
        prover.begin(length, &[]);
        if let Step::Found(moves) = prover.advance(u64::MAX) {
            assert_eq!((&played(start, &moves), moves.len()), (goal, length as usize));
            return length;
        }
    }
    panic!("no solution from {start} to {goal}");
}

fn solutions(
    prover: &mut dyn Prover<Move = Direction>,
    length: u32,
    prefix: &[Direction],
    budget: u64,
) -> Vec<Vec<Direction>> {
    prover.begin(length, prefix);
    let mut found = Vec::new();
    loop {
        match prover.advance(budget) {
            Step::Found(moves) => found.push(moves),
            Step::Paused => {}
            Step::Exhausted => return found,
        }
    }
}

fn neighbours(board: &Board) -> impl Iterator<Item = Board> {
    Direction::ALL.into_iter().filter_map(|direction| {
        let mut next = board.clone();
        next.step(direction).map(|_| next)
    })
}

/// The `limit` or so boards nearest to `goal`, each with its distance and its number of shortest solutions.
fn breadth_first(goal: &Board, limit: usize) -> Vec<(Board, u32, usize)> {
    let mut boards = vec![(goal.clone(), 0, 1)];
    let mut index_of = HashMap::from([(goal.clone(), 0)]);
    let mut expanded = 0;
    while expanded < boards.len().min(limit) {
        let (board, distance, paths) = boards[expanded].clone();
        for next in neighbours(&board) {
            let index = *index_of.entry(next.clone()).or_insert(boards.len());
            if index == boards.len() {
                boards.push((next, distance + 1, 0));
            }
            if boards[index].1 == distance + 1 {
                boards[index].2 += paths;
            }
        }
        expanded += 1;
    }
    boards.truncate(expanded);
    boards
}

/// Every rectangle of up to 16 cells, in both orientations.
fn small_shapes() -> impl Iterator<Item = Shape> {
    (2..=8).flat_map(|rows| (2..=16 / rows).map(move |cols| shape(rows, cols)))
}

#[test]
fn sets_cover_every_tile_of_every_shape() {
    for shape in small_shapes() {
        assert_eq!(starter(shape).tier(), crate::Tier::Starter, "{shape}");
        assert!(sets_for(shape).map(PatternSet::tier).is_sorted_by(|a, b| a < b), "{shape}");
    }
    assert_eq!(sets_for(shape(5, 5)).count(), 1);
    assert_eq!(sets_for(shape(4, 5)).count(), 0);
    for set in &ALL {
        let sizes: Vec<usize> = set.homes().map(|homes| homes.count_ones() as usize).collect();
        let digits: String = sizes.iter().map(usize::to_string).collect();
        assert_eq!(set.name(), format!("tiles-{}x{}-{digits}", set.shape().rows(), set.shape().cols()));
        assert_eq!(set.homes().sum::<u32>(), (1 << set.shape().cells()) - 2, "{}", set.name());
        assert!(sizes.len() <= sets::MAX_GROUPS);
        let words =
            |&tiles: &usize| layout::Blocks::new(set.shape(), tiles).len() * layout::block_words(tiles);
        assert_eq!(set.words(), sizes.iter().map(words).sum::<usize>(), "{}", set.name());
    }
}

/// The published number of 3×2 boards at each distance: with one group, the table is the whole puzzle.
#[test]
fn a_single_group_has_the_depth_counts_of_its_puzzle() {
    let counts = build_alone(starter(shape(3, 2)).recipe().unwrap()).depth_counts;
    assert_eq!(counts, [[1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1]]);
}

#[test]
fn a_larger_set_gives_the_same_lengths() {
    let mut rng = Pcg64::seed_from_u64(9);
    let large = sets_for(shape(2, 7)).last().unwrap();
    assert!(large.tier() > crate::Tier::Starter);
    for _ in 0..6 {
        let goal = Board::random(&Board::blank_last(shape(2, 7)), &mut rng);
        let start = Board::random(&goal, &mut rng);
        let mut stronger = TileProver::new(&start, &goal, large, table(large), None);
        let length = solve(&mut prover(&start, &goal, true), &start, &goal);
        assert_eq!(solve(&mut stronger, &start, &goal), length, "{start} -> {goal}");
    }
}

#[test]
fn the_starter_table_is_pinned_whatever_the_order_of_its_parts() {
    let set = starter(shape(4, 4));
    let mut recipe = set.recipe().unwrap();
    while let Some(parts) = recipe.next_stage() {
        (0..parts).rev().for_each(|part| recipe.fill(part));
    }
    let built = recipe.finish();
    assert!(built.words == *table(set));
    let pinned: [&[u64]; 3] = [
        &[
            1, 2, 7, 33, 112, 300, 865, 2399, 7100, 18512, 46154, 100941, 207493, 377363, 635871, 948439,
            1304687, 1585456, 1737973, 1633584, 1346555, 923246, 541664, 255388, 101887, 31227, 8074, 1190,
            117,
        ],
        &[
            1, 5, 19, 82, 288, 914, 2557, 6967, 17348, 41718, 90628, 187314, 348138, 604411, 934568, 1324443,
            1636569, 1801867, 1684251, 1368144, 914191, 516016, 227646, 82425, 21421, 4216, 455, 38,
        ],
        &[1, 4, 12, 41, 106, 223, 376, 542, 665, 645, 502, 340, 203, 91, 29, 10, 2],
    ];
    assert_eq!(built.depth_counts, pinned);
}

/// Searches whole boards, on which the tiles outside the group look alike and slide for free.
#[test]
fn tables_agree_with_a_naive_search() {
    const OTHER: u8 = 0;
    for shape in [shape(3, 3), shape(5, 2)] {
        let (set, table) = (starter(shape), table(starter(shape)));
        for pattern in set.patterns() {
            let tile = |cell: usize| if pattern.homes >> cell & 1 == 1 { cell as u8 } else { OTHER };
            let goal: Vec<u8> = (0..shape.cells()).map(tile).collect();
            let (mut queue, mut seen) = (VecDeque::from([(goal, 0, 0)]), HashSet::new());
            while let Some((board, blank, distance)) = queue.pop_front() {
                if !seen.insert((board.clone(), blank)) {
                    continue;
                }
                assert_eq!(pattern.locate(&table, &board, blank).distance, distance, "{board:?} {blank}");
                for cell in Direction::ALL.into_iter().filter_map(|way| shape.neighbour(blank, way)) {
                    let mut next = board.clone();
                    next.swap(blank, cell);
                    if board[cell] == OTHER {
                        queue.push_front((next, cell, distance));
                    } else {
                        queue.push_back((next, cell, distance + 1));
                    }
                }
            }
            let free = shape.cells() - pattern.homes.count_ones() as usize;
            assert_eq!(seen.len(), (free..=shape.cells()).product::<usize>());
        }
    }
}

#[test]
fn every_8_puzzle_board_gets_its_breadth_first_length() {
    let goal = Board::blank_last(shape(3, 3));
    let boards = breadth_first(&goal, usize::MAX);
    assert_eq!(boards.len(), 181_440);
    for (start, distance, _) in boards {
        assert_eq!(solve(&mut prover(&start, &goal, true), &start, &goal), distance, "{start}");
    }
}

#[test]
fn any_goal_on_any_shape_agrees_with_breadth_first_search() {
    let mut rng = Pcg64::seed_from_u64(1);
    for shape in small_shapes() {
        for blank in 0..shape.cells() {
            let shuffled = Board::random(&Board::blank_last(shape), &mut rng);
            let goal = shuffled.with_swapped(0, shuffled.tiles()[blank]);
            let estimator = Estimator::new(&goal, starter(shape), table(starter(shape)));
            let boards = breadth_first(&goal, 2000);
            for (start, distance, paths) in boards.sample(&mut rng, 8).chain(&boards[..2]) {
                assert_eq!(
                    solve(&mut prover(start, &goal, true), start, &goal),
                    *distance,
                    "{start} -> {goal}"
                );
                let all = solutions(&mut prover(start, &goal, false), *distance, &[], u64::MAX);
                assert_eq!(all.len(), *paths, "{start} -> {goal}");

                let estimate = estimator.estimate(start);
                assert!(estimate <= *distance, "{start} -> {goal}");
                assert!(neighbours(start).all(|next| estimator.estimate(&next).abs_diff(estimate) <= 1));
            }
        }
    }
}

#[test]
fn without_the_automaton_each_shortest_solution_comes_once() {
    let mut rng = Pcg64::seed_from_u64(2);
    for goal in [Board::snail(shape(3, 3)), Board::blank_first(shape(2, 4))] {
        let boards = breadth_first(&goal, usize::MAX);
        for (start, distance, paths) in boards.sample(&mut rng, 200).chain(boards.last()) {
            let all = solutions(&mut prover(start, &goal, false), *distance, &[], u64::MAX);
            assert!(all.iter().all(|moves| played(start, moves) == goal));
            assert_eq!((all.len(), all.iter().collect::<HashSet<_>>().len()), (*paths, *paths), "{start}");
            // The one that the automaton must keep.
            let kept = solutions(&mut prover(start, &goal, true), *distance, &[], u64::MAX);
            assert_eq!(kept.iter().min(), all.iter().min(), "{start}");
        }
    }
}

/// Every string of `length` moves to `goal` that never undoes one, by trying all that the true distances allow.
fn brute_force(start: &Board, distances: &HashMap<Board, u32>, length: u32) -> Vec<Vec<Direction>> {
    let mut walks = vec![(Vec::<Direction>::new(), start.clone())];
    for left in (0..length).rev() {
        let step = |(moves, board): &(Vec<Direction>, Board), way: Direction| {
            let mut next = board.clone();
            next.step(way).filter(|_| moves.last() != Some(&way.opposite()) && distances[&next] <= left)?;
            Some(([moves, &[way][..]].concat(), next))
        };
        walks = walks.iter().flat_map(|walk| Direction::ALL.map(|way| step(walk, way))).flatten().collect();
    }
    walks.into_iter().filter(|(_, board)| distances[board] == 0).map(|(moves, _)| moves).collect()
}

#[test]
fn neither_leads_nor_going_backwards_lose_or_repeat_a_solution() {
    let mut rng = Pcg64::seed_from_u64(5);
    // With two views and with one, and with a detour and without.
    let goals = [shape(3, 3), shape(2, 4)].map(|shape| [Board::snail(shape), Board::blank_last(shape)]);
    for goal in goals.as_flattened() {
        let boards = breadth_first(goal, usize::MAX);
        let distances = boards.iter().map(|(board, distance, _)| (board.clone(), *distance)).collect();
        for (start, distance, _) in boards.sample(&mut rng, 12).chain(&boards[..3]) {
            let [mut plain, mut pruning] =
                [false, true].map(|with_automaton| prover(start, goal, with_automaton));
            let mut either_way = EitherWay::new(prover(start, goal, false));
            for length in (distance % 2..=distance + 8).step_by(2) {
                let sorted = |prover: &mut dyn Prover<Move = Direction>| {
                    let mut found = solutions(prover, length, &[], 50);
                    found.sort();
                    found
                };
                // An iteration that is left unfinished, or is only a shard, must leave no leads.
                match rng.random_range(0..8) {
                    0 if length > 2 => {
                        plain.begin(length - 2, &[]);
                        plain.advance(20);
                    }
                    1 if length > 2 => _ = solutions(&mut plain, length - 2, &[Direction::Up], 50),
                    _ => {}
                }
                let mut all = brute_force(start, &distances, length);
                assert_eq!(sorted(&mut plain), all, "{start} in {length}");
                assert_eq!(sorted(&mut either_way), all, "{start} in {length}");
                let unled = sorted(&mut prover(start, goal, true));
                assert_eq!(sorted(&mut pruning), unled, "{start} in {length}");
                if length > 0 && rng.random_ratio(1, 4) {
                    all.retain(|moves| moves[0] == Direction::Up);
                    let mut shard = solutions(&mut either_way, length, &[Direction::Up], 50);
                    shard.sort();
                    assert_eq!(shard, all, "{start} in {length}");
                }
            }
        }
    }
}

#[test]
fn a_long_path_is_kept_whole() {
    let mut rng = Pcg64::seed_from_u64(6);
    let start = Board::blank_last(shape(4, 3));
    let (mut goal, mut walk) = (start.clone(), Vec::<Direction>::new());
    while walk.len() < node::MAX_MOVES {
        let way = *Direction::ALL.choose(&mut rng).unwrap();
        if walk.last() != Some(&way.opposite()) && goal.step(way).is_some() {
            walk.push(way);
        }
    }
    let found =
        solutions(&mut prover(&start, &goal, false), walk.len() as u32, &walk[..walk.len() - 20], 100);
    assert!(found.contains(&walk));
}

#[test]
fn the_automaton_loses_no_board() {
    let rows: &[Row] = bytemuck::cast_slice(&AUTOMATON);
    for start in [shape(4, 4), shape(5, 5), shape(2, 8), shape(5, 3)].map(Board::snail) {
        let mut seen = HashSet::from([start.clone()]);
        let mut walks = vec![(start.clone(), START)];
        let mut layer = vec![start];
        while seen.len() < 40_000 {
            layer = layer.iter().flat_map(neighbours).filter(|board| seen.insert(board.clone())).collect();
            let step = |(board, state): &(Board, u16), way: Direction| {
                let (mut next, state) = (board.clone(), rows[*state as usize][way as usize]);
                (state != FORBIDDEN && next.step(way).is_some()).then_some((next, state))
            };
            walks =
                walks.iter().flat_map(|walk| Direction::ALL.map(|way| step(walk, way))).flatten().collect();
            let reached: HashSet<&Board> = walks.iter().map(|(board, _)| board).collect();
            assert!(layer.iter().all(|board| reached.contains(board)));
        }
    }
}

#[test]
fn known_boards_get_their_lengths() {
    let read = |text: &str| {
        let tiles: Vec<u8> = text.split([' ', '/']).map(|tile| tile.parse().unwrap()).collect();
        let rows = text.split('/').count();
        Board::new(shape(rows, tiles.len() / rows), tiles).unwrap()
    };
    let mut solved = 0;
    for line in include_str!("../../../../../tests/cases/boards.tsv").lines().skip(1) {
        let (puzzle, length) = line.split_once('\t').unwrap();
        let (start, goal) = puzzle.split_once(" -> ").unwrap();
        let (start, goal) = (read(start), read(goal));
        if let (..=16, Ok(length)) = (start.shape().cells(), length.parse::<u32>()) {
            let mut prover = EitherWay::new(prover(&start, &goal, true));
            assert_eq!(solve(&mut prover, &start, &goal), length, "{puzzle}");
            solved += 1;
        }
    }
    assert_eq!(solved, 105);
}

#[test]
fn budgets_and_shards_change_nothing() {
    let mut rng = Pcg64::seed_from_u64(3);
    for goal in [shape(3, 4), shape(4, 3), shape(2, 6), shape(3, 3)].map(Board::snail) {
        let start = Board::random(&goal, &mut rng);
        let length = solve(&mut prover(&start, &goal, true), &start, &goal);
        for with_automaton in [true, false] {
            let run = |budget| {
                let mut prover = prover(&start, &goal, with_automaton);
                (solutions(&mut prover, length, &[], budget), prover.nodes())
            };
            let (mut whole, nodes) = run(u64::MAX);
            for budget in [0, 1, rng.random_range(2..500)] {
                assert_eq!(run(budget), (whole.clone(), nodes));
            }
            let mut prover = prover(&start, &goal, with_automaton);
            let mut parts: Vec<_> = shards(&start, Metric::Single)
                .iter()
                .flat_map(|prefix| solutions(&mut prover, length, prefix, 100))
                .collect();
            whole.sort();
            parts.sort();
            assert_eq!(parts, whole);
        }
    }
}

#[test]
fn shards_are_few_short_and_legal_on_any_shape() {
    for start in [shape(2, 3), shape(2, 16), shape(4, 4), shape(5, 5), shape(16, 16)].map(Board::snail) {
        let shards = shards(&start, Metric::Single);
        assert!((50..3000).contains(&shards.len()), "{} on {}", shards.len(), start.shape());
        assert!(shards.iter().all(|prefix| prefix.len() == shards[0].len() && prefix.len() <= 12));
        assert!(shards.is_sorted_by(|a, b| a < b));
        for prefix in shards {
            played(&start, &prefix);
            assert!(prefix.windows(2).all(|pair| pair[1] != pair[0].opposite()));
        }
    }
}

/// A lost view, detour, automaton, lead or trial leaves the answers right, and shows only here.
#[test]
fn node_counts_are_pinned() {
    let mut rng = Pcg64::seed_from_u64(4);
    let square = shape(4, 4);
    let goals = [
        Board::blank_last(square),
        Board::blank_first(square),
        Board::snail(square),
        Board::snail(shape(3, 5)),
    ];
    let counts = goals.map(|goal| {
        let start = Board::random(&goal, &mut rng);
        let mut prover = EitherWay::new(prover(&start, &goal, true));
        (solve(&mut prover, &start, &goal), prover.nodes())
    });
    assert_eq!(counts, [(51, 33_891), (50, 121_779), (58, 431_030), (59, 384_716)]);
}
