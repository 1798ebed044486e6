//! Reid's notation: twelve edges and eight corners, each as the colours that its slot shows.

use super::say;
use super::symbols::tokens;
use super::{Claim, Entered, claim};
use crate::cube::formats::layout::{REID_SLOTS, reid_stickers};
use crate::cube::{Face, Stickers};
use crate::text::outline::{Part, is_passable};
use crate::text::words::offset;
use crate::text::{Found, Outcome, TextError, quoted};

const PIECES: usize = 20;

/// Claims nothing unless about twenty short words of letters come next.
pub(super) fn recognise<'a>(parts: &[Part<'a>], at: usize) -> Option<Claim<'a>> {
    let (mut pieces, mut end) = (Vec::new(), at);
    for (next, part) in parts.iter().enumerate().skip(at).take(3 * PIECES) {
        let is_foreign = part.is_data() && !pieces.is_empty() && !tokens(part.text).all(is_piece);
        if pieces.len() >= PIECES || is_foreign || !(part.is_data() || is_passable(part)) {
            break;
        }
        if part.is_data() {
            pieces.extend(tokens(part.text).take(3 * PIECES));
            end = next + 1;
        }
    }
    let sized = |size| pieces.iter().filter(|piece| is_piece(piece) && piece.len() == size).count();
    (pieces.first()?.len() == 2 && sized(2) >= 8 && sized(3) >= 4).then(|| claim(at..end, assembled(&pieces)))
}

fn is_piece(word: &str) -> bool {
    matches!(word.len(), 2 | 3)
        && word.chars().all(|c| c.is_ascii_alphabetic() || c == '?')
        && !word.ends_with(['w', 'i'])
}

/// The length of the twenty pieces that open a line, if more follows them.
pub(super) fn end_in(line: &str) -> Option<usize> {
    let words: Vec<&str> = tokens(line).take(PIECES + 1).collect();
    let (after, pieces) = words.split_last().filter(|_| words.len() > PIECES)?;
    let fits = pieces
        .iter()
        .zip(REID_SLOTS.split(' '))
        .all(|(piece, slot)| is_piece(piece) && piece.len() == slot.len());
    let last = pieces[PIECES - 1];
    (fits && !(is_piece(after) && after.len() == 3)).then(|| offset(line, last) + last.len())
}

fn assembled(pieces: &[&str]) -> Outcome<Entered> {
    let mut stickers = Stickers::SOLVED;
    for ((piece, slot), name) in pieces.iter().zip(reid_stickers()).zip(REID_SLOTS.split(' ')) {
        let colour = |c: char| Face::from_letter(c.to_ascii_uppercase());
        if piece.len() != slot.len() || piece.chars().any(|c| c != '?' && colour(c).is_none()) {
            let message = say::not_a_piece(quoted(piece), name);
            return Err(TextError::at(piece, message).into());
        }
        slot.into_iter().zip(piece.chars()).for_each(|(sticker, c)| stickers.0[sticker] = colour(c));
    }
    if pieces.len() != PIECES {
        return Err(TextError::new(say::piece_miscount(pieces.len())).into());
    }
    Ok(Found::new(stickers.into(), say::reid()))
}
