//! Stickers as symbols: any six characters, colour words or coloured squares, and `?` for unpainted.

use super::Entered;
use super::painted::Painted;
use super::say;
use crate::cube::formats::layout::Layout;
use crate::cube::rules::stickers::centre;
use crate::cube::{Face, Stickers};
use crate::message::List;
use crate::text::words::{characters, is_one_of};
use crate::text::{TextError, quoted};

const UNPAINTED: char = '?';
/// A dash that is a sticker. No tidied text has this one, and `-` itself may be a colour.
pub(super) const IGNORED: char = '−';

/// Each colour's letter, word and emoji.
const COLOURS: [(char, &str, &str); 6] = [
    ('W', "white", "⬜⚪"),
    ('Y', "yellow", "🟨🟡"),
    ('R', "red", "🟥🔴"),
    ('O', "orange", "🟧🟠"),
    ('G', "green", "🟩🟢"),
    ('B', "blue", "🟦🔵"),
];

/// Colours that some cubes have in place of a usual one, in the page's languages, and a letter for each.
const ODD_COLOURS: [(char, &str); 5] = [
    ('P', "pink magenta rosa"),
    ('V', "purple violet violeta violett lila morado roxo"),
    ('K', "black negro preto schwarz"),
    ('S', "grey gray silver gris cinza grau"),
    ('N', "brown marrón marrom braun"),
];

/// One sticker in the text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symbol<'a> {
    pub letter: char,
    pub at: &'a str,
}

/// `white` for `W`.
pub(super) fn colour_word(letter: char) -> Option<&'static str> {
    COLOURS.iter().find(|colour| colour.0 == letter).map(|colour| colour.1)
}

/// `P` for `pink`.
pub(super) fn odd_letter(word: &str) -> Option<char> {
    ODD_COLOURS.iter().find(|colour| word.len() > 3 && is_one_of(word, colour.1)).map(|colour| colour.0)
}

/// `W` for `white`.
fn letter_of(word: &str) -> Option<char> {
    let usual = COLOURS.iter().find(|colour| colour.1.eq_ignore_ascii_case(word));
    usual.map(|colour| colour.0).or_else(|| odd_letter(word))
}

pub(super) fn is_blank(letter: char) -> bool {
    letter == UNPAINTED || letter == IGNORED
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || (c.is_ascii_punctuation() && c != UNPAINTED);
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// The symbols in `text`, in upper case, up to one more than two cubes have. Spaces and punctuation only separate
/// them.
pub(crate) fn symbols(text: &str) -> Vec<Symbol<'_>> {
    let in_token = |token| {
        let word = letter_of(token);
        let letters = bare_symbols(if word.is_some() { "" } else { token }).map(|Symbol { letter, at }| {
            let emoji = COLOURS.iter().find(|colour| !letter.is_ascii() && colour.2.contains(letter));
            Symbol { letter: emoji.map_or(letter.to_ascii_uppercase(), |colour| colour.0), at }
        });
        word.map(|letter| Symbol { letter, at: token }).into_iter().chain(letters)
    };
    tokens(text).flat_map(in_token).take(2 * 54 + 1).collect()
}

pub(crate) fn letters<'a>(symbols: &'a [Symbol]) -> impl Iterator<Item = char> + 'a {
    symbols.iter().map(|symbol| symbol.letter)
}

pub(super) fn is_colour_word(word: &str) -> bool {
    letter_of(word).is_some()
}

/// Every character but spaces, as it stands.
pub(super) fn bare_symbols(text: &str) -> impl Iterator<Item = Symbol<'_>> {
    text.chars()
        .zip(characters(text))
        .filter(|(c, _)| !c.is_whitespace())
        .map(|(letter, at)| Symbol { letter, at })
}

/// Each different symbol and how often it comes, commonest first. Unpainted stickers are left out.
pub(crate) fn census(letters: impl Iterator<Item = char>) -> Vec<(char, usize)> {
    let mut letters: Vec<char> = letters.filter(|&letter| !is_blank(letter)).collect();
    letters.sort_unstable();
    let mut census: Vec<(char, usize)> = letters.chunk_by(char::eq).map(|run| (run[0], run.len())).collect();
    census.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    census
}

/// 54 symbols, in the order of the text.
pub(super) struct Painting<'a> {
    symbols: &'a [Symbol<'a>; 54],
    /// The six commonest; any other is a slip.
    palette: Vec<char>,
}

impl<'a> Painting<'a> {
    pub fn new(symbols: &'a [Symbol<'a>]) -> Option<Painting<'a>> {
        let symbols: &[Symbol; 54] = symbols.try_into().ok()?;
        let palette = census(letters(symbols));
        Some(Painting { symbols, palette: palette.iter().take(6).map(|&(letter, _)| letter).collect() })
    }

    /// Whether it is painted mainly in these colours.
    pub fn uses(&self, colours: &[char; 6]) -> bool {
        self.palette.iter().all(|letter| colours.contains(letter))
    }

    pub fn centres(&self, layout: Layout) -> [char; 6] {
        let letters = self.letters(layout);
        Face::ALL.map(|face| letters[centre(face)])
    }

    pub fn has_blanks(&self) -> bool {
        letters(self.symbols).any(is_blank)
    }

    pub fn has_dashes(&self) -> bool {
        letters(self.symbols).any(|letter| letter == IGNORED)
    }

    /// How many centres are painted, unless two of them are alike.
    pub fn count_centres(&self, layout: Layout) -> Option<usize> {
        let census = census(self.centres(layout).into_iter());
        census.iter().all(|&(_, count)| count == 1).then_some(census.len())
    }

    /// Whether it is in face letters, and each centre that is painted has its own.
    pub fn spells_faces(&self, layout: Layout) -> bool {
        let faces = Face::ALL.map(Face::letter);
        let centres = self.centres(layout);
        centres == faces
            || (self.uses(&faces) && centres.iter().zip(faces).all(|(&it, own)| it == own || is_blank(it)))
    }

    /// With blanks, whether it could be, as far as its centres show what its symbols mean.
    pub fn is_legal(&self, layout: Layout) -> bool {
        let stickers = self.by_centres(layout).stickers;
        if !self.has_blanks() {
            return stickers.cube().is_some();
        }
        let shows_colours = self.uses(&self.centres(layout)) || self.spells_faces(layout);
        self.count_centres(layout).is_some() && (!shows_colours || stickers.can_be_finished())
    }

    /// The cube in which each centre gives its symbol's colour to its face.
    pub fn by_centres(&self, layout: Layout) -> Entered {
        let centres = self.centres(layout);
        // If two centres are alike, either may be the slip.
        let [first, last] =
            [[0, 1, 2, 3, 4, 5], [5, 4, 3, 2, 1, 0]].map(|faces| self.colours(centres, faces));
        let entered = self.in_colours(layout, first);
        if first == last {
            return entered;
        }
        std::cmp::min_by_key(entered, self.in_colours(layout, last), |entered| {
            entered.stickers.unreal_pieces()
        })
    }

    /// Gives each of `faces` in turn its centre's symbol if that is free, and then shares out the rest.
    fn colours(&self, centres: [char; 6], faces: [usize; 6]) -> [char; 6] {
        let mut free = self.palette.clone();
        let mut take = |wanted: Option<char>| {
            let place = free.iter().position(|&letter| wanted.is_none_or(|wanted| wanted == letter));
            place.map(|place| free.remove(place))
        };
        let mut colours = [None; 6];
        for wishes in [centres.map(Some), Face::ALL.map(|face| Some(face.letter())), [None; 6]] {
            for face in faces {
                colours[face] = colours[face].or_else(|| take(wishes[face]));
            }
        }
        colours.map(|colour| colour.unwrap_or(UNPAINTED))
    }

    /// The cube in which `colours` are the symbols of U, R, F, D, L and B.
    pub fn in_colours(&self, layout: Layout, colours: [char; 6]) -> Entered {
        let face = |letter| {
            Face::ALL.into_iter().find(|&face| letter != UNPAINTED && colours[face as usize] == letter)
        };
        let slip =
            self.symbols.iter().find(|symbol| !is_blank(symbol.letter) && !colours.contains(&symbol.letter));
        let slip = slip
            .map(|Symbol { at, .. }| TextError::at(at, say::not_a_colour(quoted(at), List::and(colours))));
        let symbols = Some(colours).filter(|colours| !colours.contains(&UNPAINTED));
        let letters = self.letters(layout);
        let painted = self.has_dashes().then(|| Box::new(Painted { letters, drift: Face::ALL }));
        Entered { symbols, slip, painted, ..Entered::from(Stickers(letters.map(face))) }
    }

    fn letters(&self, layout: Layout) -> [char; 54] {
        let mut letters = [UNPAINTED; 54];
        for (sticker, symbol) in layout.stickers().into_iter().zip(self.symbols) {
            letters[sticker] = symbol.letter;
        }
        letters
    }
}
