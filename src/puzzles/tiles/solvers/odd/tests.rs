//! Random odd boards against breadth-first search on a model of their own.

use std::collections::{HashMap, HashSet};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::answer::construct;
use crate::family::{Coded, Family, Method, Options, Shard, Tier};
use crate::puzzles::solving::task;
use crate::puzzles::{Draft, scramble};
use crate::search::Step;
use crate::table::{Shelf, build_alone};
use crate::tiles::family::TilesDraft;
use crate::tiles::{Cell, Direction, Metric, Shape};

/// Each side is shuffled by itself, so many are out of reach.
fn random_draft(rows: usize, cols: usize, holes: usize, rng: &mut Pcg64) -> TilesDraft {
    let mut cells = Vec::from_iter(0..rows * cols);
    cells.shuffle(rng);
    cells.drain(..holes);
    let numbers = if rng.random_bool(0.5) { cells.len() } else { rng.random_range(2..=cells.len()) };
    let mut tiles =
        Vec::from_iter((0..cells.len()).map(|n| if n == 0 { 0 } else { 1 + ((n - 1) % numbers) as u8 }));
    let mut side = |rng: &mut Pcg64| {
        tiles.shuffle(rng);
        let mut side = vec![Cell::Missing; rows * cols];
        cells.iter().zip(&tiles).for_each(|(&cell, &tile)| side[cell] = Cell::Tile(tile));
        side
    };
    let (start, mut goal) = (side(rng), side(rng));
    let free = if rng.random_bool(0.6) { 0 } else { rng.random_range(1..cells.len()) };
    cells[..free].iter().for_each(|&cell| goal[cell] = Cell::Any);
    TilesDraft { rows, cols, start, goal }
}

fn is_met(draft: &TilesDraft, cells: &[Cell]) -> bool {
    (0..cells.len()).all(|cell| draft.goal[cell] == Cell::Any || draft.goal[cell] == cells[cell])
}

fn children(draft: &TilesDraft, cells: &[Cell], metric: Metric) -> Vec<Vec<Cell>> {
    let blank = cells.iter().position(|&cell| cell == Cell::Tile(0)).unwrap();
    let mut children = Vec::new();
    for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        let (mut child, mut at) = (cells.to_vec(), blank);
        loop {
            let (row, col) =
                ((at / draft.cols).wrapping_add_signed(down), (at % draft.cols).wrapping_add_signed(right));
            if row >= draft.rows || col >= draft.cols || cells[row * draft.cols + col] == Cell::Missing {
                break;
            }
            child.swap(at, row * draft.cols + col);
            at = row * draft.cols + col;
            children.push(child.clone());
            if metric == Metric::Single || is_met(draft, &child) {
                break;
            }
        }
    }
    children
}

/// The shortest length, and how many solutions have it.
fn brute_force(draft: &TilesDraft, metric: Metric) -> Option<(u32, usize)> {
    let (mut layer, mut seen) = (HashMap::from([(draft.start.clone(), 1)]), HashSet::new());
    for length in 0.. {
        let solutions: usize =
            layer.iter().filter(|(cells, _)| is_met(draft, cells)).map(|(_, ways)| ways).sum();
        if solutions > 0 || layer.is_empty() {
            return (solutions > 0).then_some((length, solutions));
        }
        seen.extend(layer.keys().cloned());
        for (cells, ways) in std::mem::take(&mut layer) {
            for child in children(draft, &cells, metric).into_iter().filter(|child| !seen.contains(child)) {
                *layer.entry(child).or_insert(0) += ways;
            }
        }
    }
    None
}

/// Up to eight cells, with every third puzzle a scramble of its goal.
fn small_drafts(count: usize) -> impl Iterator<Item = TilesDraft> {
    let mut rng = Pcg64::seed_from_u64(16);
    let shapes =
        [(2, 3, 0), (2, 3, 1), (3, 3, 1), (3, 3, 2), (3, 3, 3), (2, 4, 1), (3, 4, 4), (3, 4, 5), (2, 5, 2)];
    (0..count).map(move |number| {
        let (rows, cols, holes) = shapes[rng.random_range(0..shapes.len())];
        let draft = random_draft(rows, cols, holes, &mut rng);
        if number % 3 == 0 { draft.scrambled(&mut rng).unwrap() } else { draft }
    })
}

/// The solutions of each length up to the first that has any, from the task's prover, split as it would be.
fn shortest(draft: &TilesDraft, metric: Metric, tables: usize) -> (u32, usize) {
    let task = task(&draft.clone().into(), &Options { metric, all: true, ..Options::default() }).unwrap();
    let shelf = Shelf::new();
    for table in task.plan(Tier::Starter).tables().take(tables) {
        shelf.put(&table.name, build_alone((table.recipe)(&Shelf::new()).unwrap()).words);
    }
    let mut prover = task.prover(&shelf);
    let mut length = task.possible_length(prover.lower_bound());
    loop {
        let mut solutions = HashSet::new();
        let numbers = task.split(length).map_or(vec![None], |split| (0..split.shards).map(Some).collect());
        for number in numbers {
            prover.begin(Shard { length, number });
            loop {
                match prover.advance(1000) {
                    Step::Paused => {}
                    Step::Found(codes) => {
                        assert!(task.replay(&codes).is_some() && task.length(&codes) == length);
                        assert!(!task.is_padded(&codes) && solutions.insert(codes));
                    }
                    Step::Exhausted => break,
                }
            }
        }
        if !solutions.is_empty() {
            return (length, solutions.len());
        }
        length = task.possible_length(length + 1);
    }
}

#[test]
fn verdicts_lengths_and_counts_of_solutions_agree_with_brute_force() {
    let mut verdicts = [0; 2];
    for (number, draft) in small_drafts(900).enumerate() {
        let (metric, case) = ([Metric::Single, Metric::Multi][number % 2], Draft::from(draft.clone()));
        let known = brute_force(&draft, metric);
        assert_eq!(case.check().is_ok(), known.is_some(), "{case}");
        verdicts[usize::from(known.is_some())] += 1;
        if let Some(known @ (length, _)) = known {
            let tables = if length < 14 { number % 4 / 2 } else { 1 };
            assert_eq!(shortest(&draft, metric, tables), known, "{case} in {metric:?}");
        }
        if let Some(nearest) = case.nearest() {
            assert!(known.is_none() && nearest.draft.check().is_ok(), "{case}");
        }
    }
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
}

/// These are too large for one pattern to hold the whole puzzle, and near enough for brute force.
#[test]
fn patterns_that_add_up_and_parking_cells_agree_with_brute_force() {
    let mut rng = Pcg64::seed_from_u64(17);
    for number in 0..60 {
        let mut draft = random_draft(4, 4, number % 3, &mut rng).at_goal();
        if number % 4 == 0 {
            let parked = ["1 2 3/4 5 6/7 8 9/= = 0", "0 = =/1 2 3/4 5 6/= = 7", "= 1 2 3/0 4 5 6/= 7 8 9"];
            draft =
                TilesDraft::from_link(&format!("start={0}&goal={0}", parked[number % 3].replace(' ', ",")))
                    .unwrap();
        }
        let (metric, walk) = if number / 4 % 2 == 0 { (Metric::Single, 13) } else { (Metric::Multi, 8) };
        let draft = draft.after(&Draft::from(draft.clone()).walk(walk, number as u64)).unwrap();
        let case = Draft::from(draft.clone());
        assert_eq!(Some(shortest(&draft, metric, 1)), brute_force(&draft, metric), "{case} in {metric:?}");
    }
}

fn assert_constructed(draft: &TilesDraft) {
    let (mut board, goal) = draft.check(None).unwrap();
    let steps = construct(&board, &goal);
    assert!(steps.iter().all(|&way| board.step(way).is_some()));
    assert!(is_met(draft, board.cells()), "{}", Draft::from(draft.clone()));
}

#[test]
fn a_board_of_any_size_and_floor_is_solved_without_search() {
    let mut rng = Pcg64::seed_from_u64(18);
    for number in 0..600 {
        let most = if number % 30 == 0 { Shape::MAX_SIDE } else { 7 };
        let (rows, cols) = (rng.random_range(2..=most), rng.random_range(2..=most));
        let draft = random_draft(rows, cols, rng.random_range(0..=rows * cols / 4), &mut rng);
        assert_constructed(&draft.scrambled(&mut rng).unwrap());
    }
}

#[test]
fn so_is_one_that_has_no_square_of_cells() {
    let mut rng = Pcg64::seed_from_u64(19);
    for _ in 0..150 {
        let (rows, cols) = (rng.random_range(3..10), rng.random_range(5..12));
        // Lanes along the edges, and along some rows and columns that do not touch.
        let mut lanes = |side: usize| {
            let inner = (2..side - 2).step_by(2).filter(|_| rng.random_bool(0.5));
            Vec::from_iter(inner.chain([0, side - 1]))
        };
        let (across, down) = (lanes(rows), lanes(cols));
        let mut tiles = 0..;
        let cell = |cell: usize| match across.contains(&(cell / cols)) || down.contains(&(cell % cols)) {
            true => Cell::Tile(tiles.next().unwrap()),
            false => Cell::Missing,
        };
        let goal = Vec::from_iter((0..rows * cols).map(cell));
        assert_constructed(
            &TilesDraft { rows, cols, start: goal.clone(), goal }.scrambled(&mut rng).unwrap(),
        );
    }
}

#[test]
fn each_answer_of_the_improver_is_a_shorter_solution() {
    let mut rng = Pcg64::seed_from_u64(20);
    let mut improved = 0;
    for number in 0..40 {
        let draft = random_draft(4, 5, number % 3, &mut rng).scrambled(&mut rng).unwrap();
        let metric = [Metric::Single, Metric::Multi][number % 2];
        let task = task(&draft.into(), &Options { metric, ..Options::default() }).unwrap();
        let (mut search, mut lengths) = (task.improver(&Shelf::new(), 0, 1).search, Vec::new());
        while search.nodes() < 100_000 {
            match search.advance(1000) {
                Step::Paused => {}
                Step::Found(codes) => lengths.push(task.replay(&codes).map(|_| task.length(&codes)).unwrap()),
                Step::Exhausted => break,
            }
        }
        assert!(!lengths.is_empty() && lengths.is_sorted_by(|a, b| a > b), "{lengths:?}");
        improved += usize::from(lengths.len() > 1);
    }
    assert!(improved > 20, "{improved}");
}

#[test]
fn the_textbook_searches_find_the_same_lengths() {
    for (number, draft) in small_drafts(240).enumerate() {
        let method = [Method::Bfs, Method::Bidirectional, Method::Astar, Method::Ida][number % 4];
        let Some((length @ ..24, _)) = brute_force(&draft, Metric::Single) else { continue };
        let case = Draft::from(draft);
        let Ok(task) = task(&case, &Options { method, ..Options::default() }) else {
            assert!(method == Method::Bidirectional && case.to_string().contains('?'), "{case}");
            continue;
        };
        let Step::Found(codes) = task.textbook(&Shelf::new()).unwrap().advance(u64::MAX / 2) else {
            panic!("{case}")
        };
        assert_eq!(Direction::decode(&codes).unwrap().len() as u32, length, "{case}");
        assert!(task.replay(&codes).is_some(), "{case}");
    }
}

#[test]
fn a_scramble_is_any_position_that_reaches_the_goal() {
    let goal = "1,2,=/3,4,5/=,6,0";
    let draft = Draft::from(TilesDraft::from_link(&format!("start={goal}&goal={goal}")).unwrap());
    let drawn =
        HashSet::<String>::from_iter((0..1000).map(|seed| scramble(&draft, seed).unwrap().to_string()));
    // Two squares of three rotations each, and seven cells for the blank.
    assert_eq!(drawn.len(), 3 * 3 * 7);
}
