//! Reads the numbers that are printed on tiles.
//!
//! Each tile offers its [words]. Those in the place where most tiles have one are kept, and since a board has each number
//! once, the cheapest assignment of numbers to tiles is the reading.

mod glyph;
mod network;
#[cfg(test)]
mod tests;
mod words;

use crate::picture::assignment::cheapest;
use crate::picture::{Picture, Quad};
use network::Network;
use words::{Place, Word, words};

/// The side of the tiles that [`read`] works on.
pub const SIDE: usize = 96;

// Costs are minus the logarithm of a probability.
/// A word that costs less is clearly read.
const CLEAR: f32 = 1.0;
/// What a number costs on a tile that shows no sign of it.
const UNSEEN: f32 = 9.0;
/// What a word costs for being only a part of a longer one.
const PARTIAL: f32 = 2.5;
/// A tile is doubtful if its number costs more than this, or if a swap with another tile costs less than this more.
const DOUBT: f32 = 2.4;
/// The place of the numbers, and which way up they are, is judged from this many tiles.
const SAMPLE: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    /// In the order of the tiles that were read. 0 is the blank.
    pub tiles: Vec<u8>,
    pub doubtful: Vec<usize>,
    /// How many quarter turns clockwise from upright the numbers lie.
    pub turns: usize,
}

/// `None` if the tiles bear no numbers.
pub fn read(tiles: &[Picture]) -> Option<Numbers> {
    if !(4..=256).contains(&tiles.len()) {
        return None;
    }
    let network = Network::from_bytes(include_bytes!("digits.bin"));
    let mut readings = Vec::new();
    for turns in 0..4 {
        readings.extend(reading(&network, tiles, turns));
        if readings.last().is_some_and(|(_, numbers)| numbers.doubtful.is_empty()) {
            break;
        }
    }
    readings.sort_by(|a, b| a.0.total_cmp(&b.0));
    let is_close = matches!(&readings[..], [best, second, ..] if second.0 - best.0 < DOUBT);
    let (_, numbers) = readings.into_iter().next()?;
    Some(if is_close { Numbers { doubtful: (0..tiles.len()).collect(), ..numbers } } else { numbers })
}

/// The reading for one way up, with its cost.
fn reading(network: &Network, tiles: &[Picture], turns: usize) -> Option<(f32, Numbers)> {
    let upright = |tile: &Picture| {
        let mut outline = Quad::upright([0.0; 2], [tile.width() as f32, tile.height() as f32]);
        outline.0.rotate_left(turns);
        tile.flattened(outline, SIDE, SIDE)
    };
    let (sample, rest) = tiles.split_at(tiles.len().min(SAMPLE));
    let mut offers: Vec<_> = sample.iter().map(|tile| words(network, &upright(tile), &|_| true)).collect();
    let usual = usual_place(&offers)?;
    let is_level = |place: &Place| place.top < usual.bottom && place.bottom > usual.top;
    offers.extend(rest.iter().map(|tile| words(network, &upright(tile), &is_level)));
    offers.iter_mut().for_each(|words| words.retain(|word| are_alike(&word.place, &usual)));

    let costs: Vec<_> = offers.iter().map(|words| costs(words, tiles.len())).collect();
    let numbers = cheapest(&costs);
    let cost = |cell: usize| costs[cell][numbers[cell]];
    let is_doubtful = |&cell: &usize| {
        let swap = |other: usize| {
            costs[cell][numbers[other]] + costs[other][numbers[cell]] - cost(cell) - cost(other)
        };
        cost(cell) > DOUBT || (0..tiles.len()).any(|other| other != cell && swap(other) < DOUBT)
    };
    let doubtful = (0..tiles.len()).filter(is_doubtful).collect();
    let total = (0..tiles.len()).map(cost).sum();
    Some((total, Numbers { tiles: numbers.iter().map(|&number| number as u8).collect(), doubtful, turns }))
}

/// Where the tiles have their numbers, if most have one, clearly read and unlike the others'.
fn usual_place(offers: &[Vec<Word>]) -> Option<Place> {
    let is_clear = |word: &&Word| matches!(word.best(), (1..256, cost) if cost < CLEAR);
    let clear: Vec<Vec<&Word>> = offers.iter().map(|words| words.iter().filter(is_clear).collect()).collect();
    let support = |place: &Place| {
        let worth =
            |word: &&Word| 1.0 - 0.3 * (word.best().1 + (word.place.height() / place.height()).ln().abs());
        witnesses(&clear, place).iter().map(worth).sum::<f32>()
    };
    let places = clear.iter().flatten().map(|word| (support(&word.place), word.place));
    let (support, place) = places.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let witnesses = witnesses(&clear, &place);
    let sides: [fn(&Place) -> f32; 4] = [|at| at.left, |at| at.top, |at| at.right, |at| at.bottom];
    // The fewer tiles, the more of them must agree. One is the blank.
    (support >= 1.4 + 0.36 * (offers.len() - 1) as f32).then(|| {
        let mean = |side: fn(&Place) -> f32| {
            witnesses.iter().map(|word| side(&word.place)).sum::<f32>() / witnesses.len() as f32
        };
        let [left, top, right, bottom] = sides.map(mean);
        Place { left, top, right, bottom }
    })
}

/// Each tile's longest word in this place, unless an earlier tile has the same number.
fn witnesses<'a>(clear: &[Vec<&'a Word>], place: &Place) -> Vec<&'a Word> {
    // Any strokes in a picture are ones.
    let (mut numbers, mut witnesses) = (vec![11, 111], Vec::new());
    for words in clear {
        let there = words.iter().filter(|word| are_alike(&word.place, place));
        let longest =
            there.max_by(|a, b| a.digits.len().cmp(&b.digits.len()).then(b.best().1.total_cmp(&a.best().1)));
        if let Some(&word) = longest.filter(|word| !numbers.contains(&word.best().0)) {
            numbers.push(word.best().0);
            witnesses.push(word);
        }
    }
    witnesses
}

/// Whether two tiles' numbers may be in these places. They may be centred, or set against either side.
fn are_alike(a: &Place, b: &Place) -> bool {
    let height = a.height().max(b.height());
    let (left, right) = (a.left - b.left, a.right - b.right);
    let across = left.abs().min(right.abs()).min((left + right).abs() / 2.0);
    let down = (a.top - b.top + a.bottom - b.bottom).abs() / 2.0;
    a.height().min(b.height()) > 0.62 * height && down < 0.3 * height + 0.02 && across < 0.3 * height + 0.03
}

/// What each number costs on a tile with these words. The blank costs as much as the clearest of them is clear.
fn costs(words: &[Word], count: usize) -> Vec<f32> {
    // A stroke beside a number may pass for a 1, but seldom clearly, or so that the board has that number.
    let is_whole = |word: &Word| word.best().1 < if word.best().0 < count { CLEAR } else { CLEAR / 20.0 };
    let is_part = |word: &Word| {
        let holds = |other: &Word| {
            other.place.left <= word.place.left + 0.02 && other.place.right >= word.place.right - 0.02
        };
        words.iter().any(|other| other.digits.len() > word.digits.len() && is_whole(other) && holds(other))
    };
    let extras: Vec<f32> = words.iter().map(|word| if is_part(word) { PARTIAL } else { 0.0 }).collect();
    let cost = |number| {
        words.iter().zip(&extras).map(|(word, extra)| word.cost(number) + extra).fold(UNSEEN, f32::min)
    };
    let mut costs: Vec<f32> = (0..count).map(cost).collect();
    let clearest = words.iter().map(|word| word.best().1).fold(UNSEEN, f32::min);
    // Some programs print a 0 in the blank.
    costs[0] = costs[0].min((2.0 * DOUBT - 2.0 * clearest).max(0.0));
    costs
}
