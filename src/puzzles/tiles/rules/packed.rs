//! The 4×4 board in a few machine words.
//!
//! ```text
//! tiles        16 cells × 4 bits, first cell highest, so that the word in hex reads as the board
//! rows, cols   16 tiles × 4 bits, tile 0 lowest: line 0, 1, 2 or 3 as 000, 001, 011 or 111; the blank as 000
//! ```
//!
//! Two codes differ in as many bits as their lines are apart. So one XOR and one population count add up the
//! distances of all fifteen tiles along an axis, and a move flips a single bit.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use crate::tiles::{Board, BoardError, Direction, Shape, Sliding};

const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;
const FIELD_BITS: usize = 4;
const SHAPE: Shape = match Shape::new(SIDE, SIDE) {
    Ok(shape) => shape,
    Err(_) => unreachable!(),
};

/// An immutable 4×4 board that knows its Manhattan distance from a goal. Its moves and distances take
/// constant time. Boards are equal when their tiles are, whatever their goals.
///
/// ```
/// use fewest::tiles::{Direction, PackedBoard, Sliding};
///
/// let board: PackedBoard = "123456789a0bdefc".parse()?;
/// assert_eq!((board.distance(), board.blank()), (2, 10));
/// assert_eq!(board.children().map(|child| child.distance()).collect::<Vec<_>>(), [3, 3, 1, 3]);
///
/// let child = board.child(Direction::Right).unwrap();
/// assert_eq!((child.to_string().as_str(), child.bits()), ("123456789ab0defc", 0x1234_5678_9ab0_defc));
/// assert_eq!(child.manhattan(&board), 1);
/// assert_eq!(PackedBoard::SOLVED.alternative().to_string(), "123456789abcdfe0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct PackedBoard {
    tiles: u64,
    lines: Lines,
    goal: Lines,
    blank: u8,
    distance: u8,
}

/// The codes of each tile's row and column.
#[derive(Clone, Copy)]
struct Lines {
    rows: u64,
    cols: u64,
}

impl Lines {
    const fn distance(self, other: Lines) -> u32 {
        (self.rows ^ other.rows).count_ones() + (self.cols ^ other.cols).count_ones()
    }
}

/// Why some text or a [`Board`] is not a 4×4 board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackedBoardError {
    #[error("{0:?} is not a hex digit: write the tiles as 1 to 9 and a to f, and the blank as 0.")]
    Digit(char),
    #[error("Only a 4×4 board can be packed, but this one is {0}.")]
    Shape(Shape),
    #[error(transparent)]
    Tiles(#[from] BoardError),
}

const fn shift_of(cell: usize) -> usize {
    FIELD_BITS * (CELLS - 1 - cell)
}

const fn tile_in(tiles: u64, cell: usize) -> usize {
    ((tiles >> shift_of(cell)) % (1 << FIELD_BITS)) as usize
}

impl PackedBoard {
    /// The tiles in order and then the blank: the goal of every board until [`PackedBoard::towards`] sets another.
    pub const SOLVED: PackedBoard = PackedBoard::own_goal(0x1234_5678_9abc_def0);

    const fn own_goal(tiles: u64) -> PackedBoard {
        let (mut lines, mut blank) = (Lines { rows: 0, cols: 0 }, 0);
        let mut cell = 0;
        while cell < CELLS {
            match tile_in(tiles, cell) {
                0 => blank = cell as u8,
                tile => {
                    lines.rows |= ((1 << (cell / SIDE)) - 1) << (FIELD_BITS * tile);
                    lines.cols |= ((1 << (cell % SIDE)) - 1) << (FIELD_BITS * tile);
                }
            }
            cell += 1;
        }
        PackedBoard { tiles, lines, goal: lines, blank, distance: 0 }
    }

    /// The same tiles, with [`PackedBoard::distance`] measured to `goal`, here and in every descendant.
    pub const fn towards(self, goal: &PackedBoard) -> PackedBoard {
        self.aimed_at(goal.lines)
    }

    const fn aimed_at(self, goal: Lines) -> PackedBoard {
        PackedBoard { goal, distance: self.lines.distance(goal) as u8, ..self }
    }

    /// The Manhattan distance to the goal, which each move has kept up to date by ±1.
    pub const fn distance(&self) -> u32 {
        self.distance as u32
    }

    /// The tiles, four bits each, with the first cell highest.
    pub const fn bits(&self) -> u64 {
        self.tiles
    }
}

impl Sliding for PackedBoard {
    fn shape(&self) -> Shape {
        SHAPE
    }

    #[inline]
    fn tile(&self, cell: usize) -> u8 {
        assert!(cell < CELLS, "a 4×4 board has cells 0 to 15");
        tile_in(self.tiles, cell) as u8
    }

    #[inline]
    fn blank(&self) -> usize {
        self.blank.into()
    }

    #[inline]
    fn child(&self, direction: Direction) -> Option<PackedBoard> {
        let (to, from) = (self.blank(), SHAPE.neighbour(self.blank(), direction)?);
        let tile = tile_in(self.tiles, from);
        let mut child = PackedBoard { blank: from as u8, ..*self };
        child.tiles ^= (tile as u64) << shift_of(from) | (tile as u64) << shift_of(to);

        // Bit n of a code says that the tile is beyond the border between lines n and n + 1.
        let (row, col) = SHAPE.place(from.min(to));
        let (codes, goal, border) = match direction {
            Direction::Up | Direction::Down => (&mut child.lines.rows, self.goal.rows, row),
            Direction::Left | Direction::Right => (&mut child.lines.cols, self.goal.cols, col),
        };
        let crossed = 1 << (FIELD_BITS * tile + border);
        *codes ^= crossed;
        child.distance = if (*codes ^ goal) & crossed == 0 { self.distance - 1 } else { self.distance + 1 };
        Some(child)
    }

    #[inline]
    fn manhattan(&self, other: &PackedBoard) -> u32 {
        self.lines.distance(other.lines)
    }

    fn alternative(&self) -> PackedBoard {
        // Only 14 and 15 have their three high bits set, and they differ in the low one.
        const LOW_BITS: u64 = u64::MAX / 0xf;
        let highest_two = self.tiles >> 1 & self.tiles >> 2 & self.tiles >> 3 & LOW_BITS;
        PackedBoard::own_goal(self.tiles ^ highest_two).aimed_at(self.goal)
    }
}

impl PartialEq for PackedBoard {
    fn eq(&self, other: &PackedBoard) -> bool {
        self.tiles == other.tiles
    }
}

impl Eq for PackedBoard {}

impl Hash for PackedBoard {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tiles.hash(state);
    }
}

impl TryFrom<&Board> for PackedBoard {
    type Error = PackedBoardError;

    fn try_from(board: &Board) -> Result<PackedBoard, PackedBoardError> {
        if board.shape() != SHAPE {
            return Err(PackedBoardError::Shape(board.shape()));
        }
        let tiles = board.tiles().iter().fold(0, |tiles, &tile| tiles << FIELD_BITS | u64::from(tile));
        Ok(PackedBoard::own_goal(tiles).towards(&PackedBoard::SOLVED))
    }
}

impl From<PackedBoard> for Board {
    fn from(packed: PackedBoard) -> Board {
        let mut board = Board::blank_last(SHAPE);
        board.refill(|cell| packed.tile(cell));
        board
    }
}

/// Sixteen hex digits of either case, first cell first.
impl FromStr for PackedBoard {
    type Err = PackedBoardError;

    fn from_str(text: &str) -> Result<PackedBoard, PackedBoardError> {
        let tile =
            |digit: char| digit.to_digit(16).map(|tile| tile as u8).ok_or(PackedBoardError::Digit(digit));
        let tiles = text.trim().chars().map(tile).collect::<Result<_, _>>()?;
        PackedBoard::try_from(&Board::new(SHAPE, tiles)?)
    }
}

/// Sixteen hex digits, first cell first.
impl fmt::Display for PackedBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.tiles)
    }
}

impl fmt::Debug for PackedBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "PackedBoard({self})")
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg64;

    use super::*;

    #[test]
    fn agrees_with_the_general_board() {
        let mut rng = Pcg64::seed_from_u64(3);
        let pack = |board: &Board| PackedBoard::try_from(board).unwrap();
        for _ in 0..500 {
            let [board, goal] = [(); 2].map(|()| Board::random(&Board::snail(SHAPE), &mut rng));
            let packed = pack(&board).towards(&pack(&goal));
            assert_eq!(packed.to_string().to_uppercase().parse(), Ok(packed));
            assert_eq!(pack(&board).distance(), board.manhattan(&Board::blank_last(SHAPE)));
            assert_eq!(packed.children().count(), board.children().count());

            let fast = packed.children().chain([packed, packed.alternative()]);
            for (fast, general) in fast.zip(board.children().chain([board.clone(), board.alternative()])) {
                assert_eq!((&Board::from(fast), fast.blank()), (&general, general.blank()));
                assert_eq!(fast.distance(), general.manhattan(&goal));
                assert_eq!(fast.manhattan(&pack(&goal)), general.manhattan(&goal));
            }
        }
    }

    #[test]
    fn bad_input_names_its_fault() {
        let fault = |text: &str| text.parse::<PackedBoard>().unwrap_err().to_string();
        assert!(fault("123456789abcdefg").starts_with("'g' is not a hex digit"));
        assert_eq!(fault("123"), "A 4×4 board has 16 cells, but 3 are given.");
        assert_eq!(fault("123456789abcdee0"), "There is more than one tile 14, and no tile 15.");
        let wide = Shape::new(2, 8).unwrap();
        assert_eq!(PackedBoard::try_from(&Board::snail(wide)), Err(PackedBoardError::Shape(wide)));
    }
}
