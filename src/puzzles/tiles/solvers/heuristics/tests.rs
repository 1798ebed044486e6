use std::collections::HashMap;

use super::*;
use crate::tiles::{Shape, Sliding};

/// Every board that can reach `goal` with its distance, nearest first, and each move as a pair of their places.
fn explore(goal: &Board) -> (Vec<(Board, u32)>, Vec<[usize; 2]>) {
    let (mut boards, mut moves) = (vec![(goal.clone(), 0)], Vec::new());
    let mut places = HashMap::from([(goal.clone(), 0)]);
    let mut next = 0;
    while let Some((board, distance)) = boards.get(next).cloned() {
        for child in board.children() {
            let place = *places.entry(child).or_insert_with_key(|child| {
                boards.push((child.clone(), distance + 1));
                boards.len() - 1
            });
            moves.push([next, place]);
        }
        next += 1;
    }
    (boards, moves)
}

fn check_every_board(goal: &Board, count: usize) {
    let (boards, moves) = explore(goal);
    assert_eq!(boards.len(), count);
    let tables = PatternTables::build(goal.shape()).unwrap();
    let [misplaced, manhattan, conflict, walking, _] = Heuristic::FOR_TILES.map(|name| {
        let heuristic = towards(goal, name, Some(&tables)).unwrap();
        let values: Vec<u32> = boards.iter().map(|(board, _)| heuristic.of(board)).collect();
        for ((board, distance), value) in boards.iter().zip(&values) {
            assert!(value <= distance, "{name} overestimates {board}");
        }
        assert!(
            moves.iter().all(|&[from, to]| values[from].abs_diff(values[to]) <= 1),
            "{name} is inconsistent"
        );
        values
    });
    assert!(boards.iter().zip(&manhattan).all(|((board, _), &value)| board.manhattan(goal) == value));
    for (weaker, stronger) in [(&misplaced, &manhattan), (&manhattan, &conflict), (&manhattan, &walking)] {
        assert!(weaker != stronger && weaker.iter().zip(stronger).all(|(weak, strong)| weak <= strong));
    }
}

#[test]
fn every_heuristic_is_admissible_and_consistent_on_the_whole_eight_puzzle() {
    check_every_board(&Board::blank_last(Shape::new(3, 3).unwrap()), 181_440);
}

#[test]
fn and_when_the_goal_has_its_blank_in_the_middle() {
    check_every_board(&Board::snail(Shape::new(3, 3).unwrap()), 181_440);
}

#[test]
fn and_on_oblong_boards_with_the_blank_on_an_edge() {
    for (rows, cols) in [(2, 4), (4, 2)] {
        let goal = Board::new(Shape::new(rows, cols).unwrap(), vec![5, 2, 0, 7, 1, 4, 6, 3]).unwrap();
        check_every_board(&goal, 20_160);
    }
}

#[test]
fn linear_conflict_counts_tiles_and_not_pairs() {
    let goal = Board::blank_last(Shape::new(3, 3).unwrap());
    let start = Board::new(goal.shape(), vec![7, 8, 0, 6, 5, 4, 1, 2, 3]).unwrap();
    // Two tiles leave 6 5 4, two leave 8 5 2, and one leaves 7 1.
    assert_eq!(estimate(&start, &goal, Heuristic::LinearConflict, None), Ok(start.manhattan(&goal) + 2 * 5));
}

#[test]
fn a_heuristic_that_cannot_serve_says_why() {
    let refusal = |rows, cols, heuristic, tables| {
        let board = Board::snail(Shape::new(rows, cols).unwrap());
        estimate(&board, &board, heuristic, tables).unwrap_err().to_string()
    };
    assert_eq!(
        refusal(2, 5, Heuristic::WalkingDistance, None),
        "The walking-distance heuristic serves boards of up to 4 rows and 4 columns, but this one is 2×5."
    );
    assert!(refusal(6, 6, Heuristic::Patterns, None).ends_with("but this one is 6×6."));
    let other_tables = PatternTables::build(Shape::new(2, 3).unwrap()).unwrap();
    assert!(refusal(3, 3, Heuristic::Patterns, Some(&other_tables)).contains("needs its tables"));
    assert!(refusal(3, 3, Heuristic::Korf, None).contains("does not apply to sliding tiles"));
}
