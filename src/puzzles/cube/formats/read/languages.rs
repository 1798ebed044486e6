//! Colours in Spanish, Portuguese, German and Chinese.
//!
//! Their words become coloured squares before a text is read, so that no recogniser has to tell `rot` or `Gr` from
//! a run of letters. Squares are never moves or faces, as letters would be.

use super::symbols::{colour_word, odd_letter};
use crate::cube::formats::scramble::Scramble;
use crate::text::words::{is_one_of, offset, words};

/// The names of white, yellow, red, orange, green and blue. Every list here is in that order.
type Names = [&'static str; 6];

const LETTERS: &str = "WYROGB";
const SQUARES: [char; 6] = ['⬜', '🟨', '🟥', '🟧', '🟩', '🟦'];
const CHINESE: Names = ["白", "黄", "红", "橙橘", "绿", "蓝"];

/// No word is two colours, so the languages may be mixed. Only ASCII letters are matched in either case.
const WORDS: Names = [
    "blanco blanca branco branca weiß weiss weiße weisse",
    "amarillo amarilla amarelo amarela gelb gelbe",
    "rojo roja vermelho vermelha rot rote",
    "naranja anaranjado anaranjada laranja alaranjado alaranjada orange",
    "verde grün grÜn gruen grun grüne grÜne gruene",
    "azul blau blaue",
];

/// In Spanish, Portuguese and German. `B` and `Bl` are white or blue, so a text must use all six of one set.
const SHORTENINGS: [Names; 3] = [
    ["b bl", "am", "r ro", "n na", "v ve", "az"],
    ["b br", "am", "vm", "l la", "vd", "az"],
    ["w we ws", "ge", "r ro rt", "o or", "gr gn", "b bl"],
];

/// Sets of single letters that are not English: Spanish, with `Z` for azul, and German, with `E` for gelb.
const INITIALS: [&str; 2] = ["BARNVZ", "WEROGB"];

/// Even a cube that is mostly unpainted has its centres.
const FEWEST_STICKERS: usize = 6;
/// With more symbols that are no colour, the others are colours' letters only by chance.
const MOST_ODD: usize = 2;
/// A long text is not searched to its end for a language.
const MOST_WORDS: usize = 1000;

/// `text` with a square for each sticker that is named in one of the languages, if it has such stickers. Every
/// other character keeps its line and column.
pub(crate) fn in_squares(text: &str) -> Option<String> {
    let sample: Vec<&str> = words(text).take(MOST_WORDS).collect();
    let is_used = |names: &&str| sample.iter().any(|word| is_one_of(word, names));
    let short = SHORTENINGS.iter().find(|set| set.iter().all(is_used));
    let count: usize = sample.iter().map(|word| colours(word, short).len()).sum();
    let stretches = text.split_inclusive(['\n', ':', '=', '>', '→', '#', '/']);
    (count >= FEWEST_STICKERS).then(|| stretches.map(|stretch| translated(stretch, short)).collect())
}

/// The same for one row, which is too short to show all six colours but has no other words.
#[cfg(any(feature = "cli", feature = "wasm-reader"))]
pub(super) fn row_in_squares(row: &str) -> String {
    let fits = |short: &Option<&Names>| words(row).all(|word| !colours(word, *short).is_empty());
    SHORTENINGS.iter().map(Some).find(fits).map_or(row.to_owned(), |short| translated(row, short))
}

/// As [`known_colours`], but a symbol or two that are no colour take those left over, opposite the usual ones if they can.
pub(crate) fn colour_words(symbols: [char; 6]) -> Option<[&'static str; 6]> {
    known_colours(symbols).or_else(|| {
        let mut colours = symbols.map(colour_of);
        if colours.iter().flatten().count() + MOST_ODD < 6 {
            return None;
        }
        for is_last_try in [false, true] {
            for face in 0..6 {
                let fits = |colour: usize| is_last_try || colours[(face + 3) % 6] == Some(colour ^ 1);
                let left = (0..6).find(|&colour| !colours.contains(&Some(colour)) && fits(colour));
                colours[face] = colours[face].or(left);
            }
        }
        known_colours(colours.map(|colour| colour.map_or('?', |colour| LETTERS.as_bytes()[colour].into())))
    })
}

/// The English names of the colours that these symbols of U, R, F, D, L and B stand for.
pub(crate) fn known_colours(symbols: [char; 6]) -> Option<[&'static str; 6]> {
    let all = |colour: &dyn Fn(char) -> Option<usize>| -> Option<[usize; 6]> {
        symbols.into_iter().map(colour).collect::<Option<Vec<_>>>()?.try_into().ok()
    };
    // Initials are a guess, which the usual opposites confirm.
    let are_opposite = |colours: &[usize; 6]| (0..3).all(|face| colours[face] ^ 1 == colours[face + 3]);
    let initials = || INITIALS.iter().find_map(|set| all(&|symbol| set.find(symbol)).filter(are_opposite));
    let colours = all(&colour_of).or_else(initials)?;
    Some(
        colours
            .map(|colour| colour_word(LETTERS.as_bytes()[colour].into()).expect("each letter is a colour")),
    )
}

pub(super) fn colour_of(symbol: char) -> Option<usize> {
    LETTERS.find(symbol).or_else(|| chinese(symbol))
}

fn chinese(character: char) -> Option<usize> {
    CHINESE.iter().position(|names| names.contains(character))
}

/// The stickers that a word stands for. Chinese needs no spaces, so there may be many.
fn colours(word: &str, short: Option<&Names>) -> Vec<usize> {
    let among = |names: &Names| names.iter().position(|names| is_one_of(word, names));
    match among(&WORDS).or_else(|| among(short?)) {
        Some(colour) => vec![colour],
        None => word.chars().filter(|&c| c != '色').map(chinese).collect::<Option<_>>().unwrap_or_default(),
    }
}

/// Translates a stretch that is mostly colours, and so no title or scramble, but for a label at its end.
fn translated(stretch: &str, short: Option<&Names>) -> String {
    let mut named: Vec<(&str, Vec<usize>)> =
        words(stretch).map(|word| (word, colours(word, short))).collect();
    if let Some((_, label)) = named.last_mut().filter(|_| stretch.ends_with([':', '='])) {
        label.clear();
    }
    let stickers: usize = named.iter().map(|(_, colours)| colours.len()).sum();
    let others =
        named.iter().filter(|(word, colours)| colours.is_empty() && odd_letter(word).is_none()).count();
    if stickers <= others || (others > 0 && Scramble::parse(&[stretch.trim_end_matches(['-', '>'])]).is_ok())
    {
        return stretch.to_owned();
    }
    let (mut text, mut from) = (String::new(), 0);
    for (word, colours) in named.iter().filter(|(_, colours)| !colours.is_empty()) {
        text += &stretch[from..offset(stretch, word)];
        from = offset(stretch, word) + word.len();
        let mut colours = colours.iter();
        for character in word.chars() {
            let colour = if character == '色' { None } else { colours.next() };
            text.push(colour.map_or(' ', |&colour| SQUARES[colour]));
        }
    }
    text + &stretch[from..]
}
