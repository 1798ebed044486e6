//! Cubes drawn in perspective, for tests.

use std::array;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::picture::{Picture, Point, Quad, Rgb, dot};

type Vector = [f32; 3];

/// The usual colours of U, R, F, D, L and B.
pub const COLOURS: [Rgb; 6] =
    [[235, 235, 230], [200, 25, 35], [20, 165, 75], [240, 220, 35], [250, 120, 20], [20, 75, 200]];

/// Each face's outward direction, and those of its rows and columns. X is right, y is down and z is away.
const AXES: [[Vector; 3]; 6] = [
    [[0.0, -1.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, -1.0]],
    [[1.0, 0.0, 0.0], [0.0, 0.0, 1.0], [0.0, 1.0, 0.0]],
    [[0.0, 0.0, -1.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]],
    [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0]],
    [[-1.0, 0.0, 0.0], [0.0, 0.0, -1.0], [0.0, 1.0, 0.0]],
    [[0.0, 0.0, 1.0], [-1.0, 0.0, 0.0], [0.0, 1.0, 0.0]],
];
/// From the camera to the cube's middle, in the cube's widths.
const DISTANCE: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Borders {
    Black,
    White,
    /// Stickerless: a faint seam, and a dark hole where four pieces meet.
    None,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub layers: usize,
    /// The faces U, R, F, D, L and B, each row by row, as in a string of face letters.
    pub stickers: Vec<Rgb>,
    pub borders: Borders,
    /// Which of those faces is towards the camera, upright, before the cube is turned.
    pub front: usize,
    /// In degrees: to show the face on the right, then the one on top, then clockwise in the picture.
    pub turn: [f32; 3],
    /// Where the cube's middle is, and how wide a face is when seen straight on, in pixels.
    pub middle: Point,
    pub width: f32,
    /// What the lamp multiplies red, green and blue by.
    pub light: [f32; 3],
    /// Whether U's middle sticker bears a logo.
    pub logo: bool,
    /// The most that noise adds to a channel.
    pub noise: f32,
    /// Of the noise and the room.
    pub seed: u64,
}

impl Scene {
    /// F straight on, in the middle of a picture of 320×240.
    pub fn new(layers: usize, stickers: Vec<Rgb>) -> Scene {
        assert_eq!(stickers.len(), 6 * layers * layers);
        Scene {
            layers,
            stickers,
            borders: Borders::Black,
            front: 2,
            turn: [0.0; 3],
            middle: [160.0, 120.0],
            width: 120.0,
            light: [1.0; 3],
            logo: false,
            noise: 3.0,
            seed: 0,
        }
    }

    /// The cube in a room.
    pub fn picture(&self, width: usize, height: usize) -> Picture {
        let mut rng = Pcg32::seed_from_u64(self.seed);
        let room = room(width, height, &mut rng);
        let faces: Vec<_> = self.outlines().into_iter().map(|(face, _)| (face, self.axes(face))).collect();
        Picture::drawn(width, height, |x, y| {
            let colours = [[0.25, 0.25], [0.75, 0.25], [0.25, 0.75], [0.75, 0.75]].map(|[across, down]| {
                let point = [x as f32 + across, y as f32 + down];
                let on_cube = faces.iter().find_map(|&(face, axes)| self.seen(face, axes, point));
                on_cube.unwrap_or(room.pixel(x, y).map(f32::from))
            });
            array::from_fn(|channel| {
                let mean = colours.iter().map(|colour| colour[channel]).sum::<f32>() / 4.0;
                (mean * self.light[channel] + rng.random_range(-self.noise..=self.noise)).round() as u8
            })
        })
    }

    /// The faces that can be seen, each with an outline that starts at its first sticker.
    pub fn outlines(&self) -> Vec<(usize, Quad)> {
        let outline = |face| {
            let [out, right, down] = self.axes(face);
            Quad([[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[u, v]| {
                let corner: Vector =
                    array::from_fn(|axis| (out[axis] + u * right[axis] + v * down[axis]) / 2.0);
                [0, 1].map(|axis| self.middle[axis] + self.focus() * corner[axis] / (DISTANCE + corner[2]))
            }))
        };
        (0..6).map(|face| (face, outline(face))).filter(|(_, outline)| outline.is_convex()).collect()
    }

    fn focus(&self) -> f32 {
        self.width * (DISTANCE - 0.5)
    }

    /// A face's `AXES`, as the camera has them.
    fn axes(&self, face: usize) -> [Vector; 3] {
        let [out, right, down] = AXES[self.front];
        AXES[face].map(|axis| {
            let mut axis = [dot(&axis, &right), dot(&axis, &down), -dot(&axis, &out)];
            for (degrees, [from, to]) in self.turn.into_iter().zip([[2, 0], [1, 2], [0, 1]]) {
                let (sin, cos) = degrees.to_radians().sin_cos();
                (axis[from], axis[to]) =
                    (cos * axis[from] - sin * axis[to], sin * axis[from] + cos * axis[to]);
            }
            axis
        })
    }

    /// The colour at `point`, if it is on this face. A face is darker the more it is turned away.
    fn seen(&self, face: usize, [out, right, down]: [Vector; 3], point: Point) -> Option<Vector> {
        let ray = [point[0] - self.middle[0], point[1] - self.middle[1], self.focus()];
        let length = (0.5 + DISTANCE * out[2]) / dot(&ray, &out);
        let hit = [ray[0] * length, ray[1] * length, ray[2] * length - DISTANCE];
        let place = [right, down].map(|axis| (dot(&hit, &axis) + 0.5) * self.layers as f32);
        let is_on_face = place.iter().all(|part| (0.0..self.layers as f32).contains(part));
        is_on_face.then(|| self.paint(face, place).map(|value| value * (0.7 - 0.3 * out[2])))
    }

    /// `place` is in stickers, from the face's first corner.
    fn paint(&self, face: usize, place: [f32; 2]) -> Vector {
        let (layers, [column, row]) = (self.layers, place.map(|part| part as usize));
        let colour = self.stickers[(face * layers + row) * layers + column].map(f32::from);
        let [u, v] = place.map(|part| part.fract() - 0.5);
        let is_within = |reach: f32, rounding: f32| {
            let [x, y] = [u, v].map(|part| (part.abs() - reach + rounding).max(0.0));
            x * x + y * y <= rounding * rounding
        };
        let is_inner = place.iter().all(|part| (0.5..layers as f32 - 0.5).contains(part));
        let has_logo = self.logo && face == 0 && [column, row] == [layers / 2; 2];
        match self.borders {
            _ if has_logo && is_within(0.27, 0.15) && (u * 22.0 + v * 9.0).sin() > -0.3 => {
                [25.0, 60.0, 170.0]
            }
            Borders::Black if !is_within(0.43, 0.1) => [18.0; 3],
            Borders::White if !is_within(0.43, 0.1) => [212.0, 210.0, 202.0],
            Borders::None if is_inner && !is_within(0.5, 0.2) => colour.map(|value| value * 0.25),
            Borders::None if !is_within(0.48, 0.03) => colour.map(|value| value * 0.75),
            _ => colour,
        }
    }
}

/// A shaded wall, with boxes of any colour at any angle before it.
pub fn room(width: usize, height: usize, rng: &mut Pcg32) -> Picture {
    let wall: Rgb = array::from_fn(|_| rng.random_range(110..170));
    let boxes: [_; 12] = array::from_fn(|_| {
        let middle = [width, height].map(|side| rng.random_range(0.0..side as f32));
        let reach = [(); 2].map(|()| rng.random_range(0.02..0.25) * width as f32);
        let colour: Rgb = array::from_fn(|_| rng.random_range(30..220));
        (middle, reach, rng.random_range(0.0f32..1.5).sin_cos(), colour)
    });
    Picture::drawn(width, height, |x, y| {
        let nearest = boxes.iter().find(|(middle, reach, (sin, cos), _)| {
            let [x, y] = [x as f32 - middle[0], y as f32 - middle[1]];
            (cos * x + sin * y).abs() < reach[0] && (cos * y - sin * x).abs() < reach[1]
        });
        let shade = 1.0 - 0.3 * (x + y) as f32 / (width + height) as f32;
        nearest.map_or(wall, |&(.., colour)| colour).map(|value| (f32::from(value) * shade) as u8)
    })
}
