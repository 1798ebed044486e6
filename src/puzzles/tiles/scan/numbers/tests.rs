use super::super::drawn::{Drawn, Face};
use super::super::grid::Grid;
use super::*;

const PHOTO: [usize; 2] = [520, 480];
const SLANTED: Quad = Quad([[100.0, 50.0], [450.0, 75.0], [460.0, 430.0], [55.0, 410.0]]);

fn read_drawn(board: &Drawn) -> Option<Numbers> {
    let grid = Grid { outline: SLANTED, rows: board.rows, cols: board.cols };
    read(&grid.tiles(&board.seen(PHOTO, SLANTED), SIDE))
}

#[test]
fn numbers_are_read_in_either_ink_and_in_corners() {
    let boards =
        [(2, 2, Face::Numbers), (3, 4, Face::Numbers), (10, 10, Face::Numbers), (4, 4, Face::Labelled)];
    for (seed, (rows, cols, face)) in (0..).zip(boards) {
        let board = Drawn::shuffled(rows, cols, face, 0.05, seed);
        assert_eq!(read_drawn(&board), Some(Numbers { tiles: board.tiles, doubtful: vec![], turns: 0 }));
    }
}

#[test]
fn a_photo_is_read_any_way_up() {
    for turns in 0..4 {
        let board = Drawn::shuffled(3, 4, Face::Numbers, 0.05, turns as u64);
        let mut outline = SLANTED;
        outline.0.rotate_left(turns);
        let picture = board.seen(PHOTO, outline);
        let (rows, cols) = if turns % 2 == 0 { (3, 4) } else { (4, 3) };
        let grid = Grid { outline: SLANTED, rows, cols };
        assert_eq!(read(&grid.tiles(&picture, SIDE)).unwrap().turns, turns);
        let upright = read(&grid.turned(turns).tiles(&picture, SIDE));
        assert_eq!(upright, Some(Numbers { tiles: board.tiles, doubtful: vec![], turns: 0 }));
    }
}

#[test]
fn picture_tiles_bear_no_numbers() {
    for side in 2..5 {
        assert_eq!(read_drawn(&Drawn::shuffled(side, side, Face::Picture, 0.05, side as u64)), None);
    }
}

#[test]
fn a_repeated_number_one_too_large_and_a_second_blank_are_doubtful() {
    for (printed, doubtful) in [(3, vec![2, 4]), (15, vec![4]), (0, vec![4, 8])] {
        let tiles = vec![1, 2, 3, 4, printed, 6, 7, 8, 0];
        let board = Drawn { tiles, ..Drawn::shuffled(3, 3, Face::Numbers, 0.05, 0) };
        assert_eq!(read_drawn(&board).unwrap().doubtful, doubtful, "{printed} for 5");
    }
}
