use super::super::drawn::{Drawn, Face, painting};
use super::*;

const PHOTO: [usize; 2] = [480, 400];
const SLANTED: Quad = Quad([[140.0, 50.0], [390.0, 95.0], [370.0, 350.0], [75.0, 300.0]]);

#[track_caller]
fn assert_found(board: &Drawn, size: [usize; 2], outline: Quad) {
    let picture = board.seen(size, outline);
    let grid = find(&picture, None).unwrap_or_else(|| panic!("no grid in {board:?}"));
    assert_eq!((grid.rows, grid.cols), (board.rows, board.cols), "{board:?}");
    for (found, drawn) in grid.outline.0.into_iter().zip(outline.0) {
        assert!(distance(found, drawn) < 1.5, "{found:?} is not {drawn:?} in {board:?}");
    }
    let likelihoods = blank_likelihoods(&grid.tiles(&picture, 48));
    let blank = board.tiles.iter().position(|&tile| tile == 0).unwrap();
    assert!(likelihoods[blank] > 0.5, "{likelihoods:?} in {board:?}");
}

#[test]
fn a_screenshot_gives_its_size_outline_and_blank_with_or_without_gaps() {
    let boards = [(2, 2, 0.04), (3, 3, 0.0), (3, 5, 0.1), (4, 4, 0.02), (5, 4, 0.0), (10, 10, 0.08)];
    for (seed, (rows, cols, gap)) in (0..).zip(boards) {
        let board = Drawn::shuffled(rows, cols, Face::Picture, gap, seed);
        assert_found(&board, [300, 280], Quad::upright([0.0; 2], [300.0, 280.0]));
        assert_found(&board, PHOTO, Quad::upright([130.0, 60.0], [410.0, 330.0]));
    }
}

#[test]
fn a_toy_is_found_in_perspective() {
    for (seed, (rows, cols, face)) in
        (0..).zip([(3, 3, Face::Picture), (4, 4, Face::Numbers), (5, 6, Face::Labelled)])
    {
        assert_found(&Drawn::shuffled(rows, cols, face, 0.06, seed), PHOTO, SLANTED);
    }
}

#[test]
fn corners_placed_by_hand_give_the_size_and_a_given_size_is_kept() {
    let picture = Drawn::shuffled(4, 5, Face::Picture, 0.05, 7).seen(PHOTO, SLANTED);
    let rough = Quad([[134.0, 55.0], [396.0, 90.0], [365.0, 344.0], [70.0, 306.0]]);
    assert_eq!(within(&picture, rough), Some((4, 5)));
    assert_eq!(within(&picture, Quad([0, 2, 1, 3].map(|corner| rough.0[corner]))), None);
    assert_eq!(find(&picture, Some((4, 5))).map(|grid| (grid.rows, grid.cols)), Some((4, 5)));
}

#[test]
fn there_is_no_grid_in_waves_stripes_a_box_or_a_sliver() {
    let paint = painting(1);
    let waves = |x: usize, y: usize| paint([x as f32 / 70.0, y as f32 / 70.0]).map(|value| value as u8);
    let is_boxed = |x, y| (60..240).contains(&x) && (50..200).contains(&y);
    let pictures = [
        Picture::drawn(300, 260, waves),
        Picture::drawn(300, 260, |x, _| [(x / 40 % 2 * 200) as u8; 3]),
        Picture::drawn(300, 260, |x, y| if is_boxed(x, y) { waves(x, y) } else { [0; 3] }),
        Picture::drawn(1, 1, waves),
        Picture::drawn(1600, 2, waves),
        Picture::drawn(3, 900, waves),
    ];
    for (index, picture) in pictures.iter().enumerate() {
        assert_eq!(find(picture, None), None, "picture {index}");
    }
}
