//! Forms that name their places: labelled faces, and Reid's list of pieces.

use super::symbols::{Painting, Symbol, symbols, tokens};
use super::{Entered, prose};
use crate::cube::flaw::face_name;
use crate::cube::layout::{Layout, REID_SLOTS, reid_stickers};
use crate::cube::{Face, Stickers};
use crate::text::outline::{is_one_of, offset, words};
use crate::text::{Found, TextError, counted, quoted};

const FACE_WORDS: [&[&str]; 6] =
    [&["up", "top", "upper"], &["right"], &["front"], &["down", "bottom"], &["left"], &["back", "rear"]];

/// A face's name in the text, and where its stickers begin.
struct Label<'a> {
    face: Face,
    word: &'a str,
    end: usize,
}

/// `None` unless at least four faces are named and have nine stickers each.
pub(super) fn labelled_faces(text: &str) -> Option<Result<Found<Entered>, TextError>> {
    let labels: Vec<Label> = words(text).filter_map(|word| label(text, word)).collect();
    let ends = labels.iter().skip(1).map(|next| offset(text, next.word)).chain([text.len()]);
    let mut faces: [Option<(&str, Vec<Symbol>)>; 6] = Default::default();
    let mut repeated = None;
    for (label, end) in labels.iter().zip(ends) {
        let part = text.get(label.end..end).unwrap_or_default();
        let mut stickers = Vec::new();
        for line in part.lines() {
            if stickers.len() < 9 || !prose::is_prose(line) {
                stickers.extend(symbols(line));
            }
        }
        let earlier = faces[label.face as usize].replace((label.word, stickers));
        repeated = repeated.or(earlier.filter(|(_, stickers)| stickers.len() == 9).map(|_| label));
    }
    if faces.iter().flatten().filter(|(_, stickers)| stickers.len() == 9).count() < 4
        || prose::has_primes(text)
    {
        return None;
    }
    Some(match repeated {
        Some(Label { face, word, .. }) => {
            Err(TextError::at(word, format!("The {} face is given twice.", face_name(*face))))
        }
        None => join(faces),
    })
}

fn label<'a>(text: &str, word: &'a str) -> Option<Label<'a>> {
    let is_letter = word.len() == 1;
    let names = |&face: &Face| {
        is_one_of(word, FACE_WORDS[face as usize])
            || (is_letter && word.to_ascii_uppercase().starts_with(face.letter()))
    };
    let face = Face::ALL.into_iter().find(names)?;
    let (before, after) = (&text[..offset(text, word)], &text[offset(text, word) + word.len()..]);
    let mut rest = after.trim_start_matches([' ', '\t', '"', '\'']);
    let noun = rest.split_at_checked("face".len()).filter(|(noun, _)| is_one_of(noun, &["face", "side"]));
    rest = noun.map_or(rest, |(_, rest)| rest.trim_start_matches(' '));
    // An aside such as `(white)`.
    let aside = rest.strip_prefix('(').map(|aside| aside.trim_start_matches(char::is_alphabetic));
    rest = aside.and_then(|aside| aside.strip_prefix(')')).unwrap_or(rest).trim_start_matches(' ');
    let opens_line = before.trim_end_matches([' ', '\t', '"']).chars().next_back().is_none_or(|c| c == '\n');
    // A lone letter that opens a line of stickers is one of them, unless a whole face comes next.
    let is_whole_face =
        || rest.split_whitespace().next().is_some_and(|face| face.len() == 9 && tokens(face).count() == 1);
    let is_label = rest.starts_with([':', '='])
        || (opens_line && (!is_letter || rest.starts_with('\n') || is_whole_face()));
    is_label.then(|| Label { face, word, end: offset(text, rest) })
}

fn join(faces: [Option<(&str, Vec<Symbol>)>; 6]) -> Result<Found<Entered>, TextError> {
    let mut all = Vec::new();
    for (face, entry) in Face::ALL.map(face_name).into_iter().zip(faces) {
        let (word, stickers) = entry.ok_or_else(|| TextError::new(format!("The {face} face is missing.")))?;
        if stickers.len() != 9 {
            let has = counted(stickers.len(), "sticker");
            return Err(TextError::at(word, format!("The {face} face has {has}, but needs 9.")));
        }
        all.extend(stickers);
    }
    let painting = Painting::new(&all).expect("six faces have 54 stickers");
    Ok(Found::new(painting.by_centres(Layout::Faces(Face::ALL)), "labelled faces"))
}

/// `None` unless the text is about twenty short words of letters, edges first.
pub(super) fn reid(lines: &[&str]) -> Option<Result<Found<Entered>, TextError>> {
    let pieces: Vec<&str> = lines.iter().flat_map(|line| tokens(line)).collect();
    let sized = |size| pieces.iter().filter(|piece| piece.len() == size).count();
    let is_spelled = |piece: &&str| piece.chars().all(|c| c.is_ascii_alphabetic() || c == '?');
    let is_reid = pieces.len() <= 22 && sized(2) >= 10 && sized(3) >= 6 && pieces.iter().all(is_spelled);
    (is_reid && !lines.iter().any(|line| prose::has_primes(line))).then(|| {
        let mut stickers = Stickers::SOLVED;
        for ((piece, slot), name) in pieces.iter().zip(reid_stickers()).zip(REID_SLOTS.split(' ')) {
            let colour = |c: char| Face::from_letter(c.to_ascii_uppercase());
            if piece.len() != slot.len() || piece.chars().any(|c| c != '?' && colour(c).is_none()) {
                let message = format!("{} cannot be the piece at {name} in Reid's notation.", quoted(piece));
                return Err(TextError::at(piece, message));
            }
            slot.into_iter().zip(piece.chars()).for_each(|(sticker, c)| stickers.0[sticker] = colour(c));
        }
        if pieces.len() != 20 {
            return Err(TextError::new(format!(
                "Reid's notation has 20 pieces, but this has {}.",
                pieces.len()
            )));
        }
        Ok(Found::new(stickers.into(), "Reid's notation"))
    })
}
