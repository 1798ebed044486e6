//! Slides as text. A slide is named by its tile, by the way that the tile goes, or by the way that the
//! blank goes. The last two are opposites and both are in wide use, so neither is ever assumed.

use crate::family::Notation;
use crate::message::{Message, messages};
use crate::puzzles::Move;
use crate::text::{TextError, quoted};
use crate::tiles::rules::slide::Slider;
use crate::tiles::{Cell, Direction, TwinSlide};

messages! { "tiles.moves":
    not_a_number(word: Message) = "{word} is not a tile's number.";
    not_a_direction(word: Message) = "{word} is not a direction. Use U, D, L and R.";
    over_the_edge() = "This move goes over the edge of the board.";
}

/// What a direction describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Tile,
    Blank,
}

/// In the order of [`Direction::ALL`].
const NAMES: [(&str, &str); 4] = [("up", "↑"), ("left", "←"), ("right", "→"), ("down", "↓")];

impl Mover {
    /// `None` for a notation that has no directions.
    pub fn of(notation: Notation) -> Option<Mover> {
        match notation {
            Notation::TileMoves => Some(Mover::Tile),
            Notation::BlankMoves => Some(Mover::Blank),
            _ => None,
        }
    }

    /// Converts between this mover's direction and the blank's, either way.
    fn converted(self, direction: Direction) -> Direction {
        if self == Mover::Tile { direction.opposite() } else { direction }
    }
}

/// The letter for a slide that takes the blank this way.
pub(crate) fn letter(blank_goes: Direction, mover: Mover) -> &'static str {
    mover.converted(blank_goes).letter()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;[]\"'".contains(c)).filter(|word| !word.is_empty())
}

/// A move, and the text that says so.
pub(crate) type Slide<'a> = (Move, &'a str);

pub(crate) fn read_cells(text: &str) -> Result<Vec<Cell>, TextError> {
    words(text).map(|word| Cell::read(word).ok_or_else(|| not_a_tile(word))).collect()
}

fn not_a_tile(word: &str) -> TextError {
    TextError::at(word, not_a_number(quoted(word)))
}

/// Reads tile numbers, each with or without the way that it goes. One that cannot slide is kept as it is written.
pub(crate) fn read_numbered(text: &str, mut board: Slider) -> Result<Vec<Slide<'_>>, TextError> {
    let read = |(number, word): (usize, _)| {
        let step =
            str::parse::<u8>(word).ok().map(Move::from).or_else(|| TwinSlide::read(word).map(Move::from));
        let step = step.ok_or_else(|| not_a_tile(word))?;
        Ok((board.play(number, step).map_or(step, |(_, name)| name), word))
    };
    (1..).zip(words(text)).map(read).collect()
}

/// Reads directions as letters, words or arrows, each with an optional count, and gives the slides.
pub(crate) fn read_directions<'a>(
    text: &'a str,
    mut board: Slider,
    mover: Mover,
) -> Result<Vec<Slide<'a>>, TextError> {
    let mut tiles = Vec::new();
    for mut rest in words(text) {
        while !rest.is_empty() {
            let (direction, after) =
                direction(rest).ok_or_else(|| TextError::at(rest, not_a_direction(quoted(rest))))?;
            let (count, after) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
            for _ in 0..if count.is_empty() { 1 } else { count.parse().unwrap_or(u8::MAX) } {
                let tile = board.step(mover.converted(direction));
                let tile = tile.ok_or_else(|| TextError::at(rest, over_the_edge()))?;
                tiles.push((tile, &rest[..rest.len() - after.len()]));
            }
            rest = after;
        }
    }
    Ok(tiles)
}

/// Whether a text is nothing but directions and their counts.
pub(crate) fn are_directions(text: &str) -> bool {
    let is_slides = |mut rest: &str| {
        while let Some((_, after)) = direction(rest) {
            rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        }
        rest.is_empty()
    };
    words(text).next().is_some() && words(text).all(is_slides)
}

fn direction(text: &str) -> Option<(Direction, &str)> {
    Direction::ALL.into_iter().zip(NAMES).find_map(|(direction, (word, arrow))| {
        [word, direction.letter(), arrow].into_iter().find_map(|name| {
            let (start, rest) = text.split_at_checked(name.len())?;
            start.eq_ignore_ascii_case(name).then_some((direction, rest))
        })
    })
}

/// Rows of `cols` cells, whether or not they make a board. Each is padded to `width`.
pub(crate) fn rows(
    cells: &[Cell],
    cols: usize,
    width: usize,
    between_tiles: &str,
    between_rows: &str,
) -> String {
    let row = |row: &[Cell]| {
        row.iter().map(|cell| format!("{:>width$}", cell.to_string())).collect::<Vec<_>>().join(between_tiles)
    };
    cells.chunks(cols.max(1)).map(row).collect::<Vec<_>>().join(between_rows)
}
