//! Boards are cut from pictures that are painted here, so each test knows the answer.

use std::array::from_fn;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::picture::Rgb;
use crate::tiles::Direction;

const TILE: usize = 48;
const GAP: usize = 4;
const PITCH: usize = TILE + GAP;
const FRAME: [f32; 3] = [24.0, 20.0, 16.0];

/// Waves of colour, as a function of the place in cells.
fn painting(seed: u64) -> impl Fn(f32, f32) -> [f32; 3] {
    let mut random = Pcg64::seed_from_u64(seed);
    let waves: [[[f32; 3]; 5]; 3] = from_fn(|_| from_fn(|_| from_fn(|_| random.random_range(-6.0..6.0))));
    move |x, y| {
        waves.map(|waves| 140.0 + waves.iter().map(|[a, b, c]| 20.0 * (a * x + b * y + c).sin()).sum::<f32>())
    }
}

fn noisy(width: usize, height: usize, colour: impl Fn(usize, usize) -> [f32; 3]) -> Picture {
    let mut random = Pcg64::seed_from_u64(width as u64);
    Picture::drawn(width, height, |x, y| -> Rgb {
        colour(x, y).map(|it| (it + random.random_range(-5.0..5.0)) as u8)
    })
}

#[derive(Clone)]
struct Toy {
    shape: Shape,
    /// For each cell, the place in the picture that it shows.
    places: Vec<usize>,
    /// The place that is on no tile.
    home: usize,
    /// Whether gaps hide strips of the picture, or are put between its pieces.
    gaps_hide: bool,
}

impl Toy {
    fn solved(rows: usize, cols: usize) -> Toy {
        let shape = Shape::new(rows, cols).unwrap();
        Toy { shape, places: (0..shape.cells()).collect(), home: shape.cells() - 1, gaps_hide: false }
    }

    fn blank(&self) -> usize {
        self.places.iter().position(|&place| place == self.home).unwrap()
    }

    fn shuffled(mut self, seed: u64) -> Toy {
        let mut random = Pcg64::seed_from_u64(seed);
        for _ in 0..999 {
            let blank = self.blank();
            let next = self.shape.neighbour(blank, Direction::ALL[random.random_range(0..4)]);
            self.places.swap(blank, next.unwrap_or(blank));
        }
        self
    }

    fn photo(&self, paint: &impl Fn(f32, f32) -> [f32; 3]) -> Picture {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        noisy(cols * PITCH + GAP, rows * PITCH + GAP, |x, y| {
            let cell = y / PITCH * cols + x / PITCH;
            if x % PITCH < GAP || y % PITCH < GAP || self.places[cell] == self.home {
                return FRAME;
            }
            let hidden = if self.gaps_hide { GAP } else { 0 };
            let share = |pixel: usize| (pixel % PITCH - GAP + hidden / 2) as f32 / (TILE + hidden) as f32;
            let (row, col) = self.shape.place(self.places[cell]);
            paint(col as f32 + share(x), row as f32 + share(y))
        })
    }

    /// As a user would place them, a little off.
    fn corners(&self) -> Hints {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let outline = Quad::upright([5.0, 0.0], [(cols * PITCH) as f32, (rows * PITCH + 4) as f32]);
        Hints { outline: Some(outline), size: Some((rows, cols)), ..Hints::default() }
    }

    /// Each tile is wanted in the place that it was cut from, and this many tiles differ.
    #[track_caller]
    fn assert_read(&self, board: &BoardScan, kinds: usize) {
        let wanted: Vec<u8> = self.places.iter().map(|&place| board.goal[place]).collect();
        assert_eq!((&board.start, board.goal[self.home], &board.doubtful[..]), (&wanted, 0, &[][..]));
        assert_eq!(board.goal.iter().max(), Some(&(kinds as u8)));
    }
}

#[test]
fn edges_put_a_picture_together() {
    for (seed, (rows, cols)) in (0..).zip([(3, 3), (3, 3), (4, 4), (4, 4), (3, 5), (6, 6)]) {
        let toy = Toy { gaps_hide: seed % 2 == 1, ..Toy::solved(rows, cols) }.shuffled(seed);
        let board = scan(&toy.photo(&painting(seed)), None, &Hints::default()).unwrap();
        toy.assert_read(&board, rows * cols - 1);
        assert_eq!(board.basis, Basis::Edges);
    }
}

#[test]
fn a_board_may_be_in_order_or_unsolvable_and_its_blank_at_home_anywhere() {
    let mut swapped = Toy::solved(4, 4);
    swapped.places.swap(5, 6);
    let homed = |home| Toy { home, ..Toy::solved(4, 4) }.shuffled(1);
    for toy in [Toy::solved(4, 4), swapped, homed(0), homed(6)] {
        toy.assert_read(&scan(&toy.photo(&painting(7)), None, &toy.corners()).unwrap(), 15);
    }
}

#[test]
fn uneven_light_does_not_mislead() {
    let toy = Toy::solved(4, 4).shuffled(2);
    let photo = toy.photo(&painting(8));
    let lit = |x: usize, y| photo.pixel(x, y).map(|it| (f32::from(it) * (1.0 - x as f32 / 600.0)) as u8);
    let shaded = Picture::drawn(photo.width(), photo.height(), lit);
    for finished in [None, Some(&Toy::solved(4, 4).photo(&painting(8)))] {
        toy.assert_read(&scan(&shaded, finished, &toy.corners()).unwrap(), 15);
    }
}

#[test]
fn the_finished_picture_may_be_plain_paler_and_show_more() {
    let (toy, paint) = (Toy { home: 3, ..Toy::solved(3, 4) }.shuffled(3), painting(9));
    let plain = noisy(280, 210, |x, y| paint(x as f32 / 70.0, y as f32 / 70.0));
    let wider =
        noisy(240, 160, |x, y| paint(x as f32 / 40.0 - 1.3, y as f32 / 40.0 - 0.4).map(|it| 0.8 * it + 40.0));
    for finished in [plain, wider] {
        let board = scan(&toy.photo(&paint), Some(&finished), &Hints::default()).unwrap();
        toy.assert_read(&board, 11);
        assert_eq!(board.basis, Basis::Finished);
    }
    let other = noisy(200, 150, |x, y| [(x ^ y) as f32, (x * y % 200) as f32, 90.0]);
    assert_eq!(scan(&toy.photo(&paint), Some(&other), &toy.corners()).unwrap_err().side, Side::Goal);
}

#[test]
fn tiles_that_look_alike_share_a_number_but_a_dot_or_a_shade_sets_one_apart() {
    let waves = painting(10);
    let paint = |x: f32, y: f32| match (x as usize, y as usize) {
        (2, 0) if (x - 2.5).hypot(y - 0.5) < 0.05 => [240.0; 3],
        (3, 0) => [96.0, 156.0, 226.0],
        (_, 0) => [90.0, 150.0, 220.0],
        (0 | 1, 1) => waves(x.fract(), y),
        _ => waves(x, y),
    };
    let (toy, finished) = (Toy::solved(3, 4).shuffled(4), Toy::solved(3, 4).photo(&paint));
    let board = scan(&toy.photo(&paint), Some(&finished), &toy.corners()).unwrap();
    toy.assert_read(&board, 9);
    assert_eq!(board.goal, [1, 1, 2, 3, 4, 4, 5, 6, 7, 8, 9, 0]);
}

#[test]
fn tiles_that_edges_cannot_place_are_doubtful() {
    // Islands in a plain sea could lie in any order.
    let waves = painting(11);
    let islands = |x: f32, y: f32| {
        if (x.fract() - 0.5).hypot(y.fract() - 0.5) < 0.3 { waves(x, y) } else { [40.0, 60.0, 220.0] }
    };
    let toy = Toy::solved(4, 4).shuffled(5);
    let board = scan(&toy.photo(&islands), None, &toy.corners()).unwrap();
    assert!(board.doubtful.len() >= 15, "{board:?}");
    let finished = Toy::solved(4, 4).photo(&islands);
    toy.assert_read(&scan(&toy.photo(&islands), Some(&finished), &toy.corners()).unwrap(), 15);
}

#[test]
fn light_on_plain_tiles_does_not_pass_for_a_picture_in_order() {
    let toy = Toy::solved(3, 3);
    let lit = |x: f32, y: f32| [200.0, 190.0, 150.0].map(|it| it * (1.0 - 0.1 * x - 0.06 * y));
    assert_eq!(scan(&toy.photo(&lit), None, &toy.corners()).unwrap().doubtful.len(), 9);
}

#[test]
fn a_board_with_no_blank_is_doubtful_until_the_user_names_one() {
    let toy = Toy::solved(3, 3).shuffled(6);
    let photo = Toy { home: usize::MAX, ..toy.clone() }.photo(&painting(12));
    assert!(!scan(&photo, None, &toy.corners()).unwrap().doubtful.is_empty());
    toy.assert_read(&scan(&photo, None, &Hints { blank: Some(toy.blank()), ..toy.corners() }).unwrap(), 8);
}

#[test]
fn bad_pictures_and_hints_give_a_fault_or_doubts() {
    let toy = Toy::solved(2, 2);
    let (photo, dot) = (toy.photo(&painting(13)), noisy(1, 1, |_, _| FRAME));
    let crossed = Some(Quad([[0.0, 0.0], [99.0, 99.0], [99.0, 0.0], [0.0, 99.0]]));
    let paint = painting(14);
    let no_board = noisy(200, 200, |x, y| paint(x as f32 / 50.0, y as f32 / 50.0));
    for (picture, finished, hints) in [
        (&dot, None, Hints::default()),
        (&no_board, None, Hints::default()),
        (&photo, Some(&dot), toy.corners()),
        (&photo, None, Hints { size: Some((0, 99)), ..toy.corners() }),
        (&photo, None, Hints { outline: crossed, ..toy.corners() }),
        (&photo, Some(&photo), Hints { finished_outline: crossed, ..toy.corners() }),
        (&dot, None, Hints { blank: Some(99), ..toy.corners() }),
    ] {
        let scanned = scan(picture, finished, &hints);
        assert!(
            scanned.as_ref().ok().is_none_or(|board| !board.doubtful.is_empty()),
            "{hints:?} {scanned:?}"
        );
    }
}
