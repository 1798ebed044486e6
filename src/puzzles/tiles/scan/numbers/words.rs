//! Whatever looks like a number on one tile.
//!
//! Nothing is known of the ink's colour, so the tile is cut into blots at many levels of light, dark and colour.

use super::glyph::{Glyph, Plane};
use super::network::{CLASSES, Network};
use crate::picture::{Picture, Rgb, luma, nth_least};

/// How many levels of lightness are tried, and how many of unlikeness to the tile's own colour.
const LIGHT_LEVELS: usize = 7;
const COLOUR_LEVELS: usize = 3;
/// Passes of blur that join the pieces of a stencilled or worn digit.
const BLUR: usize = 4;
/// A tile with a smaller range of levels is plain.
const FAINTEST: f32 = 16.0;
/// A digit's height, as a share of the tile's.
const HEIGHTS: std::ops::Range<f32> = 0.08..0.88;
/// A glyph that costs more as any digit is none.
const DEAREST: f32 = 4.0;
/// A glyph that costs more than this, and is wide enough, may be two digits that touch.
const SURE: f32 = 0.05;
/// The slants along which such a pair is cut: upright and italic.
const LEANS: [f32; 2] = [0.0, 0.22];
/// What a cut adds to each part's cost, since a piece of one digit may look like another.
const CUT: f32 = 0.3;

/// A box, in shares of the tile.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Place {
    fn of(glyph: &Glyph, side: usize) -> Place {
        let [left, top, right, bottom] =
            [glyph.left, glyph.top, glyph.left + glyph.width, glyph.top + glyph.height]
                .map(|pixels| pixels as f32 / side as f32);
        Place { left, top, right, bottom }
    }

    pub fn height(&self) -> f32 {
        self.bottom - self.top
    }

    fn with(&self, next: &Place) -> Place {
        Place {
            left: self.left,
            top: self.top.min(next.top),
            right: next.right,
            bottom: self.bottom.max(next.bottom),
        }
    }

    /// Whether `next` can be the next digit. Old-style figures differ in height, and a 1 may stand well apart.
    fn leads(&self, next: &Place) -> bool {
        let (low, high) = (self.height().min(next.height()), self.height().max(next.height()));
        let level = self.bottom.min(next.bottom) - self.top.max(next.top);
        let is_beyond = next.left > self.left + 0.1 * high && next.right > self.right + 0.1 * high;
        is_beyond
            && low > 0.6 * high
            && level > 0.6 * low
            && (-0.3..0.75).contains(&((next.left - self.right) / high))
    }
}

/// One to three digits in a row, each with its cost as 0 to 9.
#[derive(Clone)]
pub struct Word {
    pub place: Place,
    pub digits: Vec<[f32; 10]>,
}

impl Word {
    pub fn cost(&self, number: usize) -> f32 {
        if number.checked_ilog10().unwrap_or(0) as usize + 1 != self.digits.len() {
            return f32::INFINITY;
        }
        let places = self.digits.iter().rev().zip([1, 10, 100]);
        places.map(|(costs, place)| costs[number / place % 10]).sum()
    }

    /// The likeliest reading, with its cost.
    pub fn best(&self) -> (usize, f32) {
        let number = self.digits.iter().fold(0, |number, costs| number * 10 + likeliest(costs));
        (number, self.cost(number))
    }
}

fn likeliest(costs: &[f32; 10]) -> usize {
    (0..10).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0)
}

/// The blots of a square tile that are of a digit's size, for each kind of ink.
fn glyphs(tile: &Picture) -> [Vec<Glyph>; 3] {
    let side = tile.width();
    let plane = |value: &dyn Fn(Rgb) -> f32| Plane {
        side,
        values: tile.pixels().iter().map(|&pixel| value(pixel)).collect(),
    };
    let light = |pixel: Rgb| luma(pixel.map(f32::from));
    let own = [0, 1, 2].map(|channel| quantiles(&plane(&|pixel| f32::from(pixel[channel])), [0.5])[0]);
    let unlike = |pixel: Rgb| {
        (0..3).map(|channel| (f32::from(pixel[channel]) - own[channel]).powi(2)).sum::<f32>().sqrt()
    };
    let mut blurred = plane(&unlike);
    blurred.blur(BLUR);
    [
        at_levels(&plane(&light), LIGHT_LEVELS),
        at_levels(&plane(&|pixel| -light(pixel)), LIGHT_LEVELS),
        [plane(&unlike), blurred].iter().flat_map(|plane| at_levels(plane, COLOUR_LEVELS)).collect(),
    ]
}

/// Of the values away from the border, where gaps are.
fn quantiles<const COUNT: usize>(plane: &Plane, shares: [f32; COUNT]) -> [f32; COUNT] {
    let inner = plane.side / 9..plane.side - plane.side / 9;
    let values: Vec<f32> =
        inner.clone().flat_map(|y| &plane.values[y * plane.side..][inner.clone()]).copied().collect();
    shares.map(|share| {
        let index = (share * values.len() as f32) as usize;
        nth_least(&values, index)
    })
}

fn at_levels(plane: &Plane, levels: usize) -> Vec<Glyph> {
    let [low, high] = quantiles(plane, [0.02, 0.997]);
    let mut glyphs = Vec::new();
    for step in (1..=levels).filter(|_| high - low > FAINTEST) {
        let level = low + (high - low) * step as f32 / (levels + 1) as f32;
        let large = plane.blots(level).into_iter().filter(|blot| blot.len() >= plane.side / 8);
        let fits = |glyph: &Glyph| {
            HEIGHTS.contains(&(glyph.height as f32 / plane.side as f32)) && glyph.width < 3 * glyph.height
        };
        glyphs.extend(large.filter_map(|blot| plane.glyph(&blot, level)).filter(fits));
    }
    glyphs
}

pub fn words(network: &Network, tile: &Picture, is_wanted: &dyn Fn(&Place) -> bool) -> Vec<Word> {
    let mut words = Vec::new();
    for glyphs in glyphs(tile) {
        let wanted = glyphs.into_iter().filter(|glyph| is_wanted(&Place::of(glyph, tile.width())));
        let digits = digits(network, wanted, tile.width());
        let longer = |words: &[Word]| {
            let pairs = words.iter().flat_map(|word| digits.iter().map(move |digit| (word, digit)));
            let joined = |(word, next): (&Word, &Word)| Word {
                place: word.place.with(&next.place),
                digits: [&word.digits[..], &next.digits].concat(),
            };
            pairs.filter(|(word, next)| word.place.leads(&next.place)).map(joined).collect::<Vec<_>>()
        };
        let pairs = longer(&digits);
        words.extend(longer(&pairs).into_iter().chain(pairs).chain(digits));
    }
    words
}

/// A digit is seen at several levels. Its clearest sighting stands for it.
fn digits(network: &Network, glyphs: impl Iterator<Item = Glyph>, side: usize) -> Vec<Word> {
    let read = |glyph: &Glyph, extra: f32| {
        let costs: [f32; CLASSES] = network.costs(&network.hidden(&glyph.features()));
        Word {
            place: Place::of(glyph, side),
            digits: vec![std::array::from_fn(|digit| costs[digit] + extra)],
        }
    };
    let mut seen = Vec::new();
    for glyph in glyphs {
        let whole = read(&glyph, 0.0);
        if whole.best().1 > SURE && glyph.width * 10 > glyph.height * 6 {
            let zones = [[-0.22, -0.07], [-0.08, 0.08], [0.07, 0.22]]
                .map(|zone| zone.map(|share| share * glyph.width as f32));
            let cuts =
                LEANS.into_iter().flat_map(|lean| zones.map(|zone| (glyph.thinnest(zone, lean), lean)));
            let pairs =
                cuts.filter_map(|(place, lean)| glyph.cut(place, lean)).filter_map(|[left, right]| {
                    let left = Some(read(&left, CUT)).filter(|left| left.best().1 < DEAREST)?;
                    Some([left, read(&right, CUT)])
                        .filter(|[left, right]| right.best().1 < DEAREST && left.place.leads(&right.place))
                });
            let cost = |[left, right]: &[Word; 2]| left.best().1 + right.best().1;
            seen.extend(pairs.min_by(|a, b| cost(a).total_cmp(&cost(b))).into_iter().flatten());
        }
        seen.push(whole);
    }
    seen.retain(|digit| digit.best().1 < DEAREST);
    seen.sort_by(|a, b| a.best().1.total_cmp(&b.best().1));
    let mut clearest: Vec<Word> = Vec::new();
    for digit in seen {
        let is_same = |other: &Word| {
            let (a, b) = (digit.place, other.place);
            let misses = [a.left - b.left, a.top - b.top, a.right - b.right, a.bottom - b.bottom];
            misses.iter().all(|miss| miss.abs() < 0.12 * a.height())
        };
        if !clearest.iter().any(is_same) {
            clearest.push(digit);
        }
    }
    clearest
}
