//! Six faces, each after its name.

use std::ops::Range;

use super::dashes::with_dashes;
use super::say;
use super::symbols::{Painting, Symbol, letters, symbols, tokens};
use super::{Claim, claim};
use crate::cube::Face;
use crate::cube::formats::layout::Layout;
use crate::cube::rules::flaw::face_name;
use crate::message::Message;
use crate::text::outline::{Part, PartKind};
use crate::text::words::{is_one_of, offset, words};
use crate::text::{Found, TextError};

/// In English, Spanish, Portuguese, German and Chinese. Only ASCII letters are matched in either case.
const FACE_WORDS: [&str; 6] = [
    "u up top upper arriba superior cima topo oben 上 上面 顶 顶面",
    "r right derecha direita rechts 右 右面",
    "f front frente frontal delante vorne vorn 前 前面 正面",
    "d down bottom abajo inferior baixo unten 下 下面 底 底面",
    "l left izquierda esquerda links 左 左面",
    "b back rear atrás atrÁs atras detrás detrÁs detras trasera posterior trás trÁs tras traseira hinten 后 后面 背面",
];

/// Six faces never fill more parts.
const MOST_PARTS: usize = 200;

/// A face's name in the text, and the stickers after it.
struct Named<'a> {
    face: Face,
    word: &'a str,
    stickers: Vec<Symbol<'a>>,
}

/// The stickers in a text.
type Symbols = fn(&str) -> Vec<Symbol<'_>>;
/// The sentence for a face that has the wrong number of stickers.
type Miscount = fn(Message, usize) -> Message;
/// In URFDLB order.
type Joined<'a> = Result<Vec<Symbol<'a>>, TextError>;

pub(super) fn recognise<'a>(parts: &[Part<'a>], at: usize, symbols: Symbols) -> Option<Claim<'a>> {
    let (span, symbols) = labelled_faces(parts, at, symbols, 9, say::face_miscount)?;
    let found = symbols.map(|symbols| {
        let painting = Painting::new(&symbols).expect("six faces have 54 stickers");
        Found::new(painting.by_centres(Layout::Faces(Face::ALL)), say::labelled_faces())
    });
    Some(claim(span, found.map_err(Into::into)))
}

/// `None` unless at least four faces are named and have `each` stickers.
pub(crate) fn labelled_faces<'a>(
    parts: &[Part<'a>],
    at: usize,
    symbols: Symbols,
    each: usize,
    miscount: Miscount,
) -> Option<(Range<usize>, Joined<'a>)> {
    let mut faces = vec![named(&parts[at], symbols, each)?];
    let mut end = at + 1;
    for (next, part) in parts.iter().enumerate().skip(end).take(MOST_PARTS) {
        let (count, last) = (faces.len(), faces.last_mut()?);
        let is_whole = last.stickers.len() >= each;
        match named(part, symbols, each).filter(|_| is_whole || !part.is_data()) {
            _ if count > 6 || (count == 6 && is_whole) => break,
            Some(face) => faces.push(face),
            None if part.is_data() => last.stickers.extend(symbols(part.text)),
            None if matches!(part.kind, PartKind::Arrow | PartKind::Link) => break,
            None => continue,
        }
        end = next + 1;
    }
    let has_primes =
        parts[at..end].iter().filter(|part| part.is_data() && part.text.contains('\'')).count() > 1;
    (faces.iter().filter(|face| face.stickers.len() == each).count() >= 4 && !has_primes)
        .then(|| (at..end, joined(faces, each, miscount)))
}

/// Whether a line only names a face.
pub(super) fn is_name(text: &str) -> bool {
    let part = Part { kind: PartKind::Body, text, line: 0 };
    let mut readings =
        [symbols as Symbols, with_dashes].into_iter().filter_map(|symbols| named(&part, symbols, 9));
    let is_small = |own: &[Symbol]| own.len() == 4 && letters(own).all(|it| "URFDLBWYOG?".contains(it));
    readings.any(|named| is_small(&named.stickers) || matches!(named.stickers.len(), 0 | 9))
}

/// `Front:`, `U face (white)`, `front,GGG…`, or a letter with its line or a whole face to itself.
fn named<'a>(part: &Part<'a>, symbols: Symbols, each: usize) -> Option<Named<'a>> {
    let face_of = |word: &str| Face::ALL.into_iter().find(|&face| is_one_of(word, FACE_WORDS[face as usize]));
    let first = words(part.text).next()?;
    let is_name_only = words(part.text).count() <= 3;
    let word = match part.kind {
        // `White (top):` and `front_face =`.
        PartKind::Label => words(part.text).filter(|_| is_name_only).find(|word| face_of(word).is_some())?,
        PartKind::Body | PartKind::Field => first,
        _ => return None,
    };
    let face = face_of(word)?;
    let mut rest = part.text[offset(part.text, word) + word.len()..].trim_start();
    let noun = rest.split_at_checked("face".len()).filter(|(noun, _)| is_one_of(noun, "face side"));
    rest = noun.map_or(rest, |(_, rest)| rest.trim_start());
    let aside = rest.strip_prefix('(').map(|aside| aside.trim_start_matches(char::is_alphabetic));
    rest = aside.and_then(|aside| aside.strip_prefix(')')).unwrap_or(rest);
    let stickers = if part.kind == PartKind::Label { Vec::new() } else { symbols(rest) };
    // A lone letter that opens a line of stickers is one of them.
    let opens = part.kind == PartKind::Label || symbols(&part.text[..offset(part.text, word)]).is_empty();
    let is_one_word = tokens(&rest.replace('-', "?")).count() == 1 || tokens(rest).count() == 1;
    let is_name =
        word.len() > 1 || (opens && (stickers.is_empty() || (stickers.len() == each && is_one_word)));
    is_name.then_some(Named { face, word, stickers })
}

fn joined(faces: Vec<Named>, each: usize, miscount: Miscount) -> Joined {
    let mut all = Vec::new();
    let named = |face: Face| faces.iter().filter(move |named| named.face == face);
    if let Some(Named { face, word, .. }) = Face::ALL.into_iter().find_map(|face| named(face).nth(1)) {
        return Err(TextError::at(word, say::face_twice(face_name(*face))));
    }
    for face in Face::ALL {
        let Named { word, stickers, .. } =
            named(face).next().ok_or_else(|| TextError::new(say::face_missing(face_name(face))))?;
        if stickers.len() != each {
            return Err(TextError::at(word, miscount(face_name(face), stickers.len())));
        }
        all.extend(stickers);
    }
    Ok(all)
}
