//! Pictures as plain pixels, and the geometry of a flat thing seen in one. Knows no puzzle.

pub mod assignment;
mod least_squares;
mod quad;
mod rank;

pub use least_squares::{LeastSquares, dot};
pub use quad::{Point, Quad, distance};
pub use rank::{median, median_colour, nth_least};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// How light red, green and blue look together.
pub fn luma([red, green, blue]: [f32; 3]) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// Pixels, row by row from the top left. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<Rgb>,
}

impl Picture {
    /// Neither side may be 0.
    pub fn drawn(width: usize, height: usize, mut pixel: impl FnMut(usize, usize) -> Rgb) -> Picture {
        assert!(width > 0 && height > 0, "a picture has pixels");
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Picture { width, height, pixels }
    }

    /// From four bytes a pixel, as a canvas has them. What is transparent shows white, as it does on a page.
    pub fn from_rgba(width: usize, height: usize, bytes: &[u8]) -> Option<Picture> {
        let (pixels, rest) = bytes.as_chunks::<4>();
        let on_white = |&[red, green, blue, alpha]: &[u8; 4]| {
            [red, green, blue].map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
        };
        let is_whole =
            rest.is_empty() && !pixels.is_empty() && width.checked_mul(height) == Some(pixels.len());
        is_whole.then(|| Picture { width, height, pixels: pixels.iter().map(on_white).collect() })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn pixels(&self) -> &[Rgb] {
        &self.pixels
    }

    pub fn pixel(&self, x: usize, y: usize) -> Rgb {
        self.pixels[y * self.width + x]
    }

    /// The colour at any point, blended from the four nearest pixels. Beyond the edge it is the edge's.
    pub fn at(&self, [x, y]: Point) -> [f32; 3] {
        let between = |place: f32, side: usize| {
            let place = (place - 0.5).clamp(0.0, (side - 1) as f32);
            let first = place as usize;
            (first, (first + 1).min(side - 1), place - first as f32)
        };
        let ((left, right, across), (top, bottom, down)) = (between(x, self.width), between(y, self.height));
        let blend = |from: f32, to: f32, share: f32| from + (to - from) * share;
        std::array::from_fn(|channel| {
            let value = |x, y| f32::from(self.pixel(x, y)[channel]);
            let row = |y| blend(value(left, y), value(right, y), across);
            blend(row(top), row(bottom), down)
        })
    }

    /// A smaller picture, in which each pixel is the mean of a square of `factor` a side.
    pub fn shrunk(&self, factor: usize) -> Picture {
        let factor = factor.clamp(1, self.width.min(self.height));
        Picture::drawn(self.width / factor, self.height / factor, |x, y| {
            let mut sum = [0; 3];
            for row in y * factor..(y + 1) * factor {
                for pixel in &self.pixels[row * self.width + x * factor..][..factor] {
                    sum = std::array::from_fn(|channel| sum[channel] + usize::from(pixel[channel]));
                }
            }
            sum.map(|sum| (sum / (factor * factor)) as u8)
        })
    }

    /// What lies inside `quad`, seen straight on. Where that shrinks it, each pixel is a mean.
    pub fn flattened(&self, quad: Quad, width: usize, height: usize) -> Picture {
        let perspective = quad.perspective();
        let steps = ((quad.area() / (width * height) as f32).sqrt().round() as usize).clamp(1, 4);
        let share = |pixel: usize, step: usize, side: usize| {
            (pixel as f32 + (step as f32 + 0.5) / steps as f32) / side as f32
        };
        Picture::drawn(width, height, |x, y| {
            let mut sum = [0.0; 3];
            for step in 0..steps * steps {
                let colour =
                    self.at(perspective.at([share(x, step % steps, width), share(y, step / steps, height)]));
                sum = std::array::from_fn(|channel| sum[channel] + colour[channel]);
            }
            sum.map(|sum| (sum / (steps * steps) as f32).round() as u8)
        })
    }
}
