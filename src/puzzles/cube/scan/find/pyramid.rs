//! A picture at several sizes, packed so that reading between pixels is cheap.

use crate::picture::{Picture, Point};

/// Red, green and blue, from 0 to 255.
pub type Colour = [f32; 3];

/// Faces are sought in a picture no longer than this. A face too small for it is too small to read.
const LONGEST: usize = 800;
/// Halving stops before the longer side falls under this.
const SHORTEST: usize = 100;

/// The picture at one size.
pub struct Level {
    pub width: usize,
    pub height: usize,
    /// How many of the picture's pixels span one of these.
    pub scale: f32,
    /// 16 bits a channel, so that one multiplication weighs all three.
    pub pixels: Vec<u64>,
}

/// Largest first, each half the size of the one before. None is under two pixels a side.
pub fn levels(picture: &Picture) -> Vec<Level> {
    let factor = picture.width().max(picture.height()).div_ceil(LONGEST);
    let first = match factor {
        1 => Level::of(picture, 1),
        _ => Level::of(&picture.shrunk(factor), factor),
    };
    let is_large = |level: &&Level| level.width.max(level.height) >= 2 * SHORTEST;
    std::iter::successors(Some(first), |level| Some(level).filter(is_large).map(Level::halved))
        .take_while(|level| level.width.min(level.height) >= 2)
        .collect()
}

pub fn channels(pixel: u64) -> [u16; 3] {
    [pixel as u16, (pixel >> 16) as u16, (pixel >> 32) as u16]
}

impl Level {
    fn of(picture: &Picture, scale: usize) -> Level {
        let pack =
            |&[red, green, blue]: &[u8; 3]| u64::from(red) | u64::from(green) << 16 | u64::from(blue) << 32;
        let pixels = picture.pixels().iter().map(pack).collect();
        Level { width: picture.width(), height: picture.height(), scale: scale as f32, pixels }
    }

    fn halved(&self) -> Level {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            pixels.extend(squares.map(|([a, b], [c, d])| (a + b + c + d) >> 2 & 0x00ff_00ff_00ff));
        }
        Level { width, height, scale: 2.0 * self.scale, pixels }
    }

    /// The mean colour at these points of the picture. Beyond the edge it is the edge's.
    pub fn mean<const N: usize>(&self, points: [Point; N]) -> Colour {
        // Places are in sixteenths of a pixel, so the four weights add up to 256 and a channel fills its 16 bits.
        let sixteenths = 16.0 / self.scale;
        let between = |place: f32, side: usize| {
            let place = ((place * sixteenths - 7.5) as i32).clamp(0, 16 * side as i32 - 17);
            ((place >> 4) as usize, (place & 15) as u64)
        };
        let mut sum = 0;
        for [x, y] in points {
            let ((left, across), (top, down)) = (between(x, self.width), between(y, self.height));
            let row = |y: usize| {
                let first = y * self.width + left;
                self.pixels[first] * (16 - across) + self.pixels[first + 1] * across
            };
            // The low bits make room for the sum of up to 16 points.
            sum += (row(top) * (16 - down) + row(top + 1) * down) >> 4 & 0x0fff_0fff_0fff;
        }
        channels(sum).map(|value| f32::from(value) / (16 * N) as f32)
    }

    pub fn holds(&self, [x, y]: Point) -> bool {
        (0.0..self.width as f32 * self.scale).contains(&x)
            && (0.0..self.height as f32 * self.scale).contains(&y)
    }
}
