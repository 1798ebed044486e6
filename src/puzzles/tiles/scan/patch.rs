//! A small square of a picture, in the colours in which tiles are compared.

use std::array::from_fn;

use crate::picture::{Picture, Quad, Rgb, luma, nth_least};

/// Brightness, redness and blueness, in levels of 255. Light scales all three alike.
pub type Colour = [f32; 3];

pub fn colour([red, green, blue]: [f32; 3]) -> Colour {
    let brightness = luma([red, green, blue]);
    [brightness, 0.7 * (red - brightness), 0.56 * (blue - brightness)]
}

pub fn minus(a: Colour, b: Colour) -> Colour {
    from_fn(|channel| a[channel] - b[channel])
}

pub fn energy(colour: Colour) -> f32 {
    colour.iter().map(|value| value * value).sum()
}

pub fn mean(colours: impl IntoIterator<Item = Colour>) -> Colour {
    let add = |(sum, count): (Colour, f32), next: Colour| (from_fn(|at| sum[at] + next[at]), count + 1.0);
    let (sum, count) = colours.into_iter().fold(([0.0; 3], 0.0), add);
    sum.map(|sum| sum / count)
}

/// The value that this share of the values lie below.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let values: Vec<f32> = values.into_iter().collect();
    let index = ((values.len() as f32 * share) as usize).min(values.len() - 1);
    nth_least(&values, index)
}

#[derive(Clone, Debug)]
pub struct Patch {
    pub side: usize,
    /// Row by row.
    pub colours: Vec<Colour>,
}

impl Patch {
    pub fn drawn(side: usize, mut colour: impl FnMut(usize, usize) -> Colour) -> Patch {
        Patch { side, colours: (0..side * side).map(|index| colour(index % side, index / side)).collect() }
    }

    pub fn cut(picture: &Picture, quad: Quad, side: usize) -> Patch {
        let convert = |pixel: &Rgb| colour(pixel.map(f32::from));
        Patch { side, colours: picture.flattened(quad, side, side).pixels().iter().map(convert).collect() }
    }

    pub fn at(&self, x: usize, y: usize) -> Colour {
        self.colours[y * self.side + x]
    }

    /// To a side that divides its own.
    pub fn shrunk(&self, side: usize) -> Patch {
        let factor = self.side / side;
        Patch::drawn(side, |x, y| {
            let row = |row: usize| self.colours[row * self.side + x * factor..][..factor].iter().copied();
            mean((y * factor..(y + 1) * factor).flat_map(row))
        })
    }

    pub fn all_shrunk(patches: &[Patch], side: usize) -> Vec<Patch> {
        patches.iter().map(|patch| patch.shrunk(side)).collect()
    }

    /// The mean square of the differences from its mean.
    pub fn contrast(&self) -> f32 {
        let mean = mean(self.colours.iter().copied());
        self.colours.iter().map(|&colour| energy(minus(colour, mean))).sum::<f32>()
            / self.colours.len() as f32
    }

    pub fn minus(&self, other: &Patch) -> Patch {
        let colours = self.colours.iter().zip(&other.colours).map(|(&a, &b)| minus(a, b));
        Patch { side: self.side, colours: colours.collect() }
    }

    /// The mean square of the differences.
    pub fn distance(&self, other: &Patch) -> f32 {
        let pairs = self.colours.iter().zip(&other.colours);
        pairs.map(|(&a, &b)| energy(minus(a, b))).sum::<f32>() / self.colours.len() as f32
    }

    /// The energy of each step to the right and down.
    pub fn steps(&self) -> impl Iterator<Item = f32> {
        let across = self.colours.chunks(self.side).flat_map(|row| row.iter().zip(&row[1..]));
        let down = self.colours.iter().zip(&self.colours[self.side..]);
        across.chain(down).map(|(&a, &b)| energy(minus(a, b)))
    }
}
