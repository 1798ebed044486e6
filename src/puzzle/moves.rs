//! Moves of either puzzle: playing, writing and reading them.

use std::fmt;
use std::str::FromStr;

use serde::de::{self, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize};

use super::check::shape;
use super::read::tidied;
use super::{Draft, Fault, Kind, from_name};
use crate::cube::formats::notation::{NET_COLOURS, from_colours, in_faces, in_quarters};
use crate::cube::formats::scramble::{MAX_MOVES, Scramble, too_many_moves};
use crate::cube::{self, Turn};
use crate::text::outline::outline;
use crate::text::{Source, TextError};
use crate::tiles::formats::notation::{Mover, letter, read_directions, read_tiles};
use crate::tiles::{Board, Direction, Shape};

/// A face turn, or the number of the tile that slides. In JSON, a string such as `"R'"` or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Move {
    Turn(#[cfg_attr(test, ts(type = "string"))] Turn),
    Tile(u8),
}

/// The derived form tries each variant in turn. In a page every miss builds a JavaScript error, which held a
/// depth-first answer of 73,075 slides up for over two seconds.
impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        deserializer.deserialize_any(MoveVisitor)
    }
}

struct MoveVisitor;

impl de::Visitor<'_> for MoveVisitor {
    type Value = Move;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a face turn or a tile's number")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Move, E> {
        Turn::deserialize(name.into_deserializer()).map(Move::Turn)
    }

    fn visit_i64<E: de::Error>(self, tile: i64) -> Result<Move, E> {
        u8::deserialize(tile.into_deserializer()).map(Move::Tile)
    }

    fn visit_u64<E: de::Error>(self, tile: u64) -> Result<Move, E> {
        u8::deserialize(tile.into_deserializer()).map(Move::Tile)
    }
}

/// A way to write moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Notation {
    /// `D B U F'`
    Faces,
    /// `O1W1R1Y3`: the centre's colour in the twelve-line net, and clockwise quarter turns.
    Colours,
    /// The number of each tile that slides.
    Tiles,
    /// `U`, `D`, `L` or `R`: the way that the tile goes.
    TileMoves,
    /// `U`, `D`, `L` or `R`: the way that the blank goes.
    BlankMoves,
}

impl Notation {
    /// The puzzle whose moves it writes.
    pub fn kind(self) -> Kind {
        if matches!(self, Notation::Faces | Notation::Colours) { Kind::Cube } else { Kind::Tiles }
    }

    pub(super) fn usual(kind: Kind) -> Notation {
        if kind == Kind::Cube { Notation::Faces } else { Notation::Tiles }
    }

    fn mover(self) -> Mover {
        if self == Notation::TileMoves { Mover::Tile } else { Mover::Blank }
    }

    fn must_suit(self, draft: &Draft) -> Result<(), Fault> {
        match draft.kind() {
            kind if kind == self.kind() => Ok(()),
            Kind::Cube => Err(Fault::invalid("A cube's notations are faces and colours.")),
            Kind::Tiles => Err(Fault::invalid("A board's notations are tiles, tile-moves and blank-moves.")),
        }
    }
}

impl FromStr for Notation {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Notation, Fault> {
        from_name(name)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Turn(turn) => turn.fmt(f),
            Move::Tile(tile) => tile.fmt(f),
        }
    }
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Move {
        Move::Turn(turn)
    }
}

impl From<u8> for Move {
    fn from(tile: u8) -> Move {
        Move::Tile(tile)
    }
}

impl Draft {
    /// The draft with `moves` played on its start, which need not be legal. Fails if one cannot be played.
    pub fn after(&self, moves: &[Move]) -> Result<Draft, Fault> {
        let mut draft = self.clone();
        match &mut draft {
            Draft::Cube { start, .. } => *start = start.after(&turns(moves)?),
            Draft::Tiles { rows, cols, start, .. } => drop(slide(shape(*rows, *cols)?, start, moves)?),
        }
        Ok(draft)
    }

    /// The draft with a written sequence played on its start: a scramble for a cube, tile numbers for a board.
    /// A cube is then described as the sequence leaves it in the hand.
    pub fn after_scramble(&self, text: &str) -> Result<Draft, Fault> {
        let &Draft::Cube { start, goal } = self else {
            return self.after(&read_moves(self, text, Notation::Tiles)?);
        };
        let source = Source::of(&tidied(text)?);
        let scramble = sequence(&source).map_err(|error| Fault::in_text(error, &source.text))?;
        Ok(Draft::Cube { start: scramble.applied_to(start), goal: goal.held(scramble.rotation) })
    }
}

fn sequence(source: &Source) -> Result<Scramble, TextError> {
    cube::formats::read::sequence(&outline(source)?)
}

pub(super) fn turns(moves: &[Move]) -> Result<Vec<Turn>, Fault> {
    let turn = |step: &Move| match *step {
        Move::Turn(turn) => Ok(turn),
        Move::Tile(tile) => Err(Fault::invalid(format!("{tile} is not a turn of a cube."))),
    };
    moves.iter().map(turn).collect()
}

/// Plays `moves` on tiles that need not make a board, and gives the way that the blank went each time.
fn slide(shape: Shape, tiles: &mut [u8], moves: &[Move]) -> Result<Vec<Direction>, Fault> {
    let mut blank = tiles.iter().position(|&tile| tile == 0).filter(|_| tiles.len() == shape.cells());
    let mut play = |step: Move| {
        let from = blank?;
        let mut beside =
            Direction::ALL.into_iter().filter_map(|way| Some((way, shape.neighbour(from, way)?)));
        let (way, cell) = beside.find(|&(_, cell)| Move::Tile(tiles[cell]) == step)?;
        tiles.swap(from, cell);
        blank = Some(cell);
        Some(way)
    };
    let stuck = |number, step| {
        Fault::invalid(format!("Move {number} cannot be played: {step} is not beside the blank."))
    };
    (1_usize..).zip(moves).map(|(number, &step)| play(step).ok_or_else(|| stuck(number, step))).collect()
}

/// Writes `moves`, played from the start of `draft`.
pub fn write_moves(draft: &Draft, moves: &[Move], notation: Notation) -> Result<String, Fault> {
    notation.must_suit(draft)?;
    let Draft::Tiles { rows, cols, start, .. } = draft else {
        let turns = turns(moves)?;
        return Ok(if notation == Notation::Faces {
            in_faces(&turns)
        } else {
            in_quarters(&turns, NET_COLOURS)
        });
    };
    let ways = slide(shape(*rows, *cols)?, &mut start.clone(), moves)?;
    Ok(match notation {
        Notation::Tiles => moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
        _ => ways.into_iter().map(|way| letter(way, notation.mover())).collect::<Vec<_>>().join(" "),
    })
}

/// Reads moves that can be played from the start of `draft`. A cube's wide, slice and rotation moves become
/// face turns of the cube as it is held at the start.
pub fn read_moves(draft: &Draft, text: &str, notation: Notation) -> Result<Vec<Move>, Fault> {
    notation.must_suit(draft)?;
    let source = Source::of(&tidied(text)?);
    let text = &source.text;
    let turns = |turns: Vec<Turn>| turns.into_iter().map(Move::Turn).collect::<Vec<_>>();
    let tiles = |tiles: Vec<u8>| tiles.into_iter().map(Move::Tile).collect();
    let moves = match (draft, notation) {
        (_, Notation::Faces) => sequence(&source).map(|scramble| turns(scramble.turns)),
        (_, Notation::Tiles) => read_tiles(text).map(tiles),
        (Draft::Cube { .. }, _) => from_colours(text).map(turns).ok_or_else(|| {
            TextError::new("Each colour move is one of R, O, Y, G, B and W, followed by 1, 2 or 3.")
        }),
        (Draft::Tiles { rows, cols, start, .. }, _) => Board::new(shape(*rows, *cols)?, start.clone())
            .map_err(|error| TextError::new(error.to_string()))
            .and_then(|board| read_directions(text, &board, notation.mover()).map(tiles)),
    };
    let moves =
        moves.and_then(|moves| if moves.len() > MAX_MOVES { Err(too_many_moves(text)) } else { Ok(moves) });
    let moves = moves.map_err(|error| Fault::in_text(error, text))?;
    draft.after(&moves).map(|_| moves)
}
