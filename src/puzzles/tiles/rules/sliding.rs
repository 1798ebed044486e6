//! What boards of every size have in common, so that one function can serve the general and the fast kind.

use crate::tiles::{Board, Direction, Shape};

/// A board used as an immutable value: a [`Board`] of any size, or the fast [`PackedBoard`](crate::tiles::PackedBoard).
///
/// ```
/// use fewest::tiles::{Board, PackedBoard, Shape, Sliding};
///
/// fn nearest_child<B: Sliding>(board: &B, goal: &B) -> Option<B> {
///     board.children().min_by_key(|child| child.manhattan(goal))
/// }
///
/// let large = Board::blank_last(Shape::new(7, 9)?);
/// assert_eq!(nearest_child(&large.children().next().unwrap(), &large), Some(large.clone()));
/// let fast: PackedBoard = "123456789abcde0f".parse()?;
/// assert_eq!(nearest_child(&fast, &PackedBoard::SOLVED), Some(PackedBoard::SOLVED));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Sliding: Clone + Eq {
    fn shape(&self) -> Shape;

    /// The tile in `cell`, or 0 for the blank.
    ///
    /// # Panics
    /// If the board has no such cell.
    fn tile(&self, cell: usize) -> u8;

    /// The blank's cell.
    fn blank(&self) -> usize;

    /// The board after the blank moves, unless that way leaves the board.
    fn child(&self, direction: Direction) -> Option<Self>;

    /// The two to four boards one move away, with the blank going up, left, right and down.
    fn children(&self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(|direction| self.child(direction))
    }

    /// The rows and columns between each tile's cell here and its cell on `other`, added up without the blank.
    ///
    /// # Panics
    /// If the shapes differ.
    fn manhattan(&self, other: &Self) -> u32;

    /// The board with its two highest tiles exchanged. Any goal is within reach of exactly one of a board and its
    /// alternative, and the alternative's alternative is the board itself.
    fn alternative(&self) -> Self;
}

impl Sliding for Board {
    fn shape(&self) -> Shape {
        self.shape()
    }

    fn tile(&self, cell: usize) -> u8 {
        self.tiles()[cell]
    }

    fn blank(&self) -> usize {
        self.blank()
    }

    fn child(&self, direction: Direction) -> Option<Board> {
        let mut child = self.clone();
        child.step(direction).map(|_| child)
    }

    fn manhattan(&self, other: &Board) -> u32 {
        assert_eq!(self.shape(), other.shape(), "only boards of one shape have a distance");
        let places = self.cells().into_iter().zip(other.cells()).skip(1);
        places.map(|(here, there)| self.shape().distance(here, there) as u32).sum()
    }

    fn alternative(&self) -> Board {
        self.alternative()
    }
}
