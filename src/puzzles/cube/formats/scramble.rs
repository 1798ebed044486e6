//! Reads move sequences as cubers write them.
//!
//! ```text
//! sequence = { (move | group) amount }
//! move     = face | face "w" | lower-case face | M | E | S | x | y | z       2R, 3Rw and 2-3Rw name their layers
//! group    = "(" sequence ")" | "[" sequence "," sequence "]" | "[" sequence ":" sequence "]"
//! amount   = [ number ] [ prime ], in either order
//! ```
//!
//! Every move is some face turns and a rotation of the whole cube: `r` is `L x`, and `M` is `R L' x'`. So a
//! sequence comes down to face turns, named by the centres, and the way that the cube is left in the hand.

use std::ops::Range;

use crate::cube::rules::say::not_a_turn;
use crate::cube::rules::stickers::Rotation;
use crate::cube::rules::twist::{Layers, OUTER, SLICE, Twist, WIDE};
use crate::cube::{Face, SliceTurn, Stickers, Turn, WideTurn};
use crate::family::{Fault, MAX_MOVES, too_many_moves};
use crate::message::{Message, messages};
use crate::puzzles::Move;
use crate::text::{TextError, quoted, say};

const MAX_NESTING: usize = 100;

messages! { "cube.moves":
    not_a_move(word: Message) = "{word} is not a move. Moves look like R, U', F2, Rw, M or x.";
    too_deep(limit: usize) = "The brackets are nested deeper than the limit of {limit}.";
    wrong_bracket(wanted: Message, found: Message) = "Expected {wanted}, not {found}.";
    x_is_times() = "An x that touches a closing bracket was read as “times”. For a rotation, put a space first.";
}

/// What a move sequence does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scramble {
    /// Faces are named by where their centres were at the start.
    pub turns: Vec<Turn>,
    pub rotation: Rotation,
    /// Its face, slice and wide turns as they were made, on a cube that its rotations have left alone.
    pub made: Vec<Move>,
    /// How a doubtful spelling was taken.
    pub remark: Option<Message>,
    /// Its share of [`MAX_MOVES`].
    pub written_out: usize,
}

/// A turn of some of the three layers parallel to `face`, nearest first.
#[derive(Clone, Copy)]
pub(crate) struct LayerTurn {
    face: Face,
    layers: Layers,
    quarters: u8,
    /// Whether it was written in a small letter.
    is_short: bool,
    /// The address of its text, and the length.
    place: (usize, usize),
    /// Whether a smart cube's time follows it.
    pub is_timed: bool,
    /// Whether it is in outermost parentheses with no amount, as moves on the inverse are.
    pub is_in_parentheses: bool,
}

impl LayerTurn {
    fn new(face: Face, layers: Layers, quarters: u8) -> LayerTurn {
        LayerTurn {
            face,
            layers,
            quarters,
            is_short: false,
            place: (0, 0),
            is_timed: false,
            is_in_parentheses: false,
        }
    }

    pub fn written(turn: Turn, word: &str) -> LayerTurn {
        LayerTurn {
            place: (word.as_ptr().addr(), word.len()),
            ..LayerTurn::new(turn.face(), OUTER, turn.quarters())
        }
    }

    /// A sequence's moves and rotations, with its groups written out.
    pub fn parse(lines: &[&str]) -> Result<Vec<LayerTurn>, TextError> {
        Parser::parse(lines).map(|parser| parser.moves)
    }

    /// `text` holds the lines that it was read from.
    pub fn span_in(&self, text: &str) -> Range<usize> {
        let start = self.place.0 - text.as_ptr().addr();
        start..start + self.place.1
    }

    /// One move, or none, or two for a rotation: a wide turn, and the layer that it leaves.
    pub fn moves(self) -> Vec<Move> {
        let parts = if self.layers == WHOLE { &[WIDE, [false, false, true]][..] } else { &[self.layers] };
        parts.iter().flat_map(|&layers| as_made(&[LayerTurn { layers, ..self }])).collect()
    }
}

const WHOLE: Layers = [true; 3];

impl Scramble {
    const NONE: Scramble =
        Scramble { turns: Vec::new(), made: Vec::new(), rotation: Face::ALL, remark: None, written_out: 0 };

    /// Fails if a move is another puzzle's.
    pub fn of(moves: &[Move]) -> Result<Scramble, Fault> {
        let mut scramble = Scramble { made: moves.to_vec(), ..Scramble::NONE };
        for &step in moves {
            let twist = Twist::of(step).ok_or_else(|| Fault::invalid(not_a_turn(&step.to_string())))?;
            let (face, layers) = (twist.followed().face(), twist.layers());
            scramble.push(LayerTurn::new(face, layers, twist.quarters()));
        }
        Ok(scramble)
    }

    pub fn parse(lines: &[&str]) -> Result<Scramble, TextError> {
        let Parser { moves, remark, written_out, .. } = Parser::parse(lines)?;
        let mut scramble = Scramble { remark, written_out, made: as_made(&moves), ..Scramble::NONE };
        moves.into_iter().for_each(|layer_turn| scramble.push(layer_turn));
        Ok(scramble)
    }

    fn push(&mut self, LayerTurn { face, layers, quarters, .. }: LayerTurn) {
        // The middle layer carries the centres, so the outer two turn relative to it.
        let [near, middle, far] = layers.map(|turns| if turns { quarters } else { 0 });
        for (place, quarters) in [(face, (4 + near - middle) % 4), (face.opposite(), (4 + middle - far) % 4)]
        {
            let centre = Face::ALL.into_iter().find(|&centre| self.rotation[centre as usize] == place);
            self.turns.extend(centre.filter(|_| quarters > 0).map(|centre| Turn::new(centre, quarters)));
        }
        for _ in 0..middle {
            self.rotation = self.rotation.map(|place| place.turned_about(face));
        }
    }

    /// `stickers` after the sequence, as it leaves them in the hand.
    pub fn applied_to(&self, stickers: Stickers) -> Stickers {
        stickers.after(&self.turns).held(self.rotation)
    }
}

/// A rotation makes no move, and renames the faces of those after it.
fn as_made(layer_turns: &[LayerTurn]) -> Vec<Move> {
    // For each place in the hand, where it was before the rotations.
    let mut before = Face::ALL;
    let made = |&LayerTurn { face, layers, quarters, is_short, .. }: &LayerTurn| {
        let near = Turn::new(before[face as usize], Some(quarters).filter(|&quarters| quarters > 0)?);
        let far = Turn::new(near.face().opposite(), 4 - quarters);
        Some(match layers {
            WHOLE => {
                before =
                    before.map(|was| (0..4 - quarters).fold(was, |was, _| was.turned_about(near.face())));
                return None;
            }
            OUTER => near.into(),
            SLICE => SliceTurn::beside(near).into(),
            [false, false, true] => far.into(),
            _ => WideTurn::new(if layers == WIDE { near } else { far }).written_short(is_short).into(),
        })
    };
    layer_turns.iter().filter_map(made).collect()
}

struct Parser<'a> {
    /// The current line, what is left of it, and the lines after it.
    line: &'a str,
    rest: &'a str,
    lines: &'a [&'a str],
    moves: Vec<LayerTurn>,
    /// Never falls, even for a group repeated 0 times, so that the limit bounds the work as well.
    written_out: usize,
    remark: Option<Message>,
}

impl<'a> Parser<'a> {
    fn parse(lines: &'a [&'a str]) -> Result<Parser<'a>, TextError> {
        let mut parser =
            Parser { line: "", rest: "", lines, moves: Vec::new(), written_out: 0, remark: None };
        parser.sequence(0, false)?;
        if !parser.rest.is_empty() {
            return Err(TextError::at(parser.rest, say::never_opened(quoted(&parser.rest[..1]))));
        }
        Ok(parser)
    }

    /// Reads up to a closing bracket, a colon, the comma of a commutator, or the end.
    fn sequence(&mut self, depth: usize, in_square_brackets: bool) -> Result<(), TextError> {
        loop {
            self.rest = self.rest.trim_start_matches(|c: char| {
                c.is_whitespace() || matches!(c, '.' | ';' | '"') || (c == ',' && !in_square_brackets)
            });
            if let ("", [next, others @ ..]) = (self.rest, self.lines) {
                (self.line, self.rest, self.lines) = (next, next, others);
                continue;
            }
            let start = self.rest;
            if start.is_empty() || start.starts_with([')', ']', '}', ',', ':']) {
                return Ok(());
            }
            let prefix = self.number();
            if self.rest.starts_with(['(', '[', '{']) {
                let first = self.moves.len();
                self.group(depth + 1)?;
                let (times, inverted) = self.group_amount();
                if depth == 0 && start.starts_with('(') && (times, inverted) == (1, false) {
                    self.moves[first..].iter_mut().for_each(|turn| turn.is_in_parentheses = true);
                }
                self.repeat(first, times.saturating_mul(prefix.unwrap_or(1)), inverted, start)?;
            } else {
                let layer_turn = self.layer_turn(prefix).ok_or_else(|| self.not_a_move(start))?;
                let place = (start.as_ptr().addr(), start.len() - self.rest.len());
                let is_timed = self.time();
                self.count(1, start)?;
                self.moves.push(LayerTurn { place, is_timed, ..layer_turn });
            }
        }
    }

    fn group(&mut self, depth: usize) -> Result<(), TextError> {
        let opening = self.rest;
        if depth > MAX_NESTING {
            return Err(TextError::at(opening, too_deep(MAX_NESTING)));
        }
        let (bracket, inside) = opening.split_at(1);
        self.rest = inside;
        let closing = match bracket {
            "(" => ")",
            "[" => "]",
            _ => "}",
        };
        // `["R", "U"]` is a JSON list, not a commutator.
        let first_inside = [inside]
            .into_iter()
            .chain(self.lines.iter().copied().take(1))
            .flat_map(str::chars)
            .find(|c| !c.is_whitespace());
        let is_square = bracket == "[" && first_inside != Some('"');
        let first = self.moves.len();
        self.sequence(depth, is_square)?;
        let second = self.moves.len();
        let is_commutator = self.rest.starts_with(',');
        if is_square && self.eat(&[",", ":"]) {
            self.sequence(depth, true)?;
            let end = self.moves.len();
            // `[R, U, F]` can only be a list.
            let is_list = is_commutator && self.rest.starts_with(',') && end == first + 2;
            if is_list {
                self.sequence(depth, false)?;
            }
            let parts = [first..second, second..if is_commutator { end } else { second }];
            for part in parts.into_iter().filter(|_| !is_list) {
                self.count(part.len(), opening)?;
                let copy = self.moves.len();
                self.moves.extend_from_within(part);
                invert(&mut self.moves[copy..]);
            }
        }
        if self.eat(&[closing]) {
            Ok(())
        } else if self.rest.is_empty() {
            Err(TextError::at(opening, say::never_closed(quoted(bracket))))
        } else {
            Err(TextError::at(self.rest, wrong_bracket(quoted(closing), quoted(&self.rest[..1]))))
        }
    }

    fn layer_turn(&mut self, prefix: Option<usize>) -> Option<LayerTurn> {
        let deepest = prefix.and_then(|_| self.number_after("-"));
        let letter = self.rest.chars().next().filter(char::is_ascii_alphabetic)?;
        self.rest = &self.rest[1..];
        let (face, layers) = match (letter.to_ascii_uppercase(), prefix) {
            ('M', None) => (Face::L, SLICE),
            ('E', None) => (Face::D, SLICE),
            ('S', None) => (Face::F, SLICE),
            ('X', None) => (Face::R, WHOLE),
            ('Y', None) => (Face::U, WHOLE),
            ('Z', None) => (Face::F, WHOLE),
            (upper, _) => {
                let layers = match (self.eat(&["w", "W"]) || letter != upper, prefix) {
                    (_, Some(nearest)) if let Some(deepest) = deepest => {
                        let is_range = 1 <= nearest && nearest <= deepest && deepest <= 3;
                        is_range.then(|| [1, 2, 3].map(|layer| (nearest..=deepest).contains(&layer)))?
                    }
                    (false, None) if self.eat(&["v"]) => WHOLE,
                    (false, None) | (_, Some(1)) => OUTER,
                    (true, None | Some(2)) => WIDE,
                    (true, Some(3)) => WHOLE,
                    (false, Some(2)) => SLICE,
                    (false, Some(3)) => [false, false, true],
                    _ => return None,
                };
                (Face::from_letter(upper)?, layers)
            }
        };
        let (times, inverted) = self.amount();
        // A number too large to hold has lost its remainder.
        let quarters = (times < usize::MAX).then_some((times % 4) as u8)?;
        let quarters = if inverted { (4 - quarters) % 4 } else { quarters };
        Some(LayerTurn { is_short: letter.is_ascii_lowercase(), ..LayerTurn::new(face, layers, quarters) })
    }

    /// A smart cube notes when each move was made: `R@120`, `R@1.25` or `R[120]`.
    fn time(&mut self) -> bool {
        let bracketed =
            self.rest.strip_prefix('[').map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()));
        if let Some(rest) = bracketed.and_then(|rest| rest.strip_prefix(']')) {
            self.rest = rest;
            return true;
        }
        self.number_after("@").inspect(|_| _ = self.number_after(".")).is_some()
    }

    /// How many times, and whether backwards.
    fn amount(&mut self) -> (usize, bool) {
        const PRIMES: [&str; 6] = ["'", "^-", "-", "i", "^{-1}", " '"];
        let before = self.eat(&PRIMES);
        let times = self.number_after("^").or_else(|| self.number()).unwrap_or(1);
        (times, before || self.eat(&PRIMES))
    }

    fn group_amount(&mut self) -> (usize, bool) {
        let after_sign = |text: &'a str, signs: &[char]| {
            Some(text.strip_prefix(signs)?).filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        if let Some(rest) = after_sign(self.rest, &['x', 'X']) {
            self.remark = Some(x_is_times());
            self.rest = rest;
        } else if let Some(rest) = self.rest.trim_start_matches(' ').strip_prefix(['*', '×']) {
            self.rest = after_sign(rest, &[' ']).unwrap_or(rest);
        }
        self.amount()
    }

    /// Repeats the moves from `first` on.
    fn repeat(&mut self, first: usize, times: usize, inverted: bool, at: &str) -> Result<(), TextError> {
        if inverted {
            invert(&mut self.moves[first..]);
        }
        let length = self.moves.len() - first;
        self.count(length.saturating_mul(times.saturating_sub(1)), at)?;
        for index in 0..length * times.saturating_sub(1) {
            self.moves.push(self.moves[first + index]);
        }
        self.moves.truncate(first + length * times);
        Ok(())
    }

    fn count(&mut self, more: usize, at: &str) -> Result<(), TextError> {
        self.written_out = self.written_out.saturating_add(more);
        if self.written_out > MAX_MOVES { Err(too_many_moves(at)) } else { Ok(()) }
    }

    /// “Dinner” starts with a move, but is better quoted whole.
    fn not_a_move(&self, rest: &str) -> TextError {
        let before = &self.line[..self.line.len() - rest.len()];
        let word_start = before.trim_end_matches(char::is_alphabetic).len();
        let rest = if rest.starts_with(char::is_lowercase) { &self.line[word_start..] } else { rest };
        TextError::at(rest, not_a_move(quoted(rest.split_whitespace().next().unwrap_or(rest))))
    }

    fn number(&mut self) -> Option<usize> {
        let digits = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (number, rest) = self.rest.split_at(digits);
        self.rest = rest;
        (digits > 0).then(|| number.parse::<u32>().map_or(usize::MAX, |number| number as usize))
    }

    /// Passes over `sign` only if a number follows it.
    fn number_after(&mut self, sign: &str) -> Option<usize> {
        self.rest =
            self.rest.strip_prefix(sign).filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))?;
        self.number()
    }

    /// Passes over the first of `spellings` that comes next, if one does.
    fn eat(&mut self, spellings: &[&str]) -> bool {
        let rest = spellings.iter().find_map(|spelling| self.rest.strip_prefix(spelling));
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }
}

fn invert(moves: &mut [LayerTurn]) {
    moves.reverse();
    moves.iter_mut().for_each(|layer_turn| layer_turn.quarters = (4 - layer_turn.quarters) % 4);
}
