//! From 24 symbols to colours. With no centres to name them, each symbol is always the same colour.

use crate::cube::Face;
use crate::cube::formats::layout::Layout;
use crate::cube::formats::read::symbols::{Symbol, census, letters};
use crate::cube::formats::read::{Entered, USUAL_COLOURS, colour_words, say};
use crate::message::List;
use crate::pocket::Stickers;
use crate::pocket::rules::stickers::{COUNT, from_cube};
use crate::text::{TextError, quoted};

/// Face letters, then the usual colours of those faces in English, Spanish, German and Chinese.
const ALPHABETS: [&str; 5] = ["URFDLB", "WRGYOB", "BRVANZ", "WRGEOB", "白红绿黄橙蓝"];

/// The 2×2×2 is carried as a cube of which only the corners are painted.
pub fn painted(symbols: &[Symbol], layout: Layout) -> Entered {
    let colours = colours(symbols);
    let colour = |letter| colours.iter().position(|&colour| colour == letter).map(|at| Face::ALL[at]);
    let mut stickers = [None; COUNT];
    for (sticker, symbol) in layout.stickers().into_iter().filter_map(from_cube).zip(symbols) {
        stickers[sticker] = colour(symbol.letter);
    }
    let slip = symbols.iter().find(|symbol| symbol.letter != '?' && colour(symbol.letter).is_none());
    let slip = slip.map(|Symbol { at, .. }| {
        TextError::at(at, say::not_a_colour(quoted(at), List::and(colours.clone())))
    });
    let mut entered = Entered::from(Stickers(stickers).on_cube());
    (entered.symbols, entered.slip, entered.is_pocket) = (colours.try_into().ok(), slip, true);
    entered
}

/// The symbols of the colours U, R, F, D, L and B: an alphabet that most of them are in, or else the commonest.
/// Those that are colours go where the usual ones do, and otherwise they are sorted.
fn colours(symbols: &[Symbol]) -> Vec<char> {
    let strays = |alphabet: &&str| {
        letters(symbols).filter(|&letter| letter != '?' && !alphabet.contains(letter)).count()
    };
    if let Some(alphabet) = ALPHABETS.into_iter().min_by_key(strays).filter(|alphabet| strays(alphabet) <= 2)
    {
        return alphabet.chars().collect();
    }
    let mut commonest: Vec<char> =
        census(letters(symbols)).iter().take(6).map(|&(letter, _)| letter).collect();
    commonest.sort_unstable();
    let Some(words) = commonest[..].try_into().ok().and_then(colour_words) else { return commonest };
    let place = |usual: &&str| words.iter().position(|word| word == usual);
    let placed: Option<Vec<char>> =
        USUAL_COLOURS.iter().map(|usual| Some(commonest[place(usual)?])).collect();
    placed.unwrap_or(commonest)
}
