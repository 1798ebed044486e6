//! A rectangle seen in perspective.

use serde::{Deserialize, Serialize};

/// Pixels to the right of a picture's top left corner, and pixels below it.
pub type Point = [f32; 2];

pub fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// The rectangle's own top left, top right, bottom right and bottom left corners, which go clockwise in the picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Quad(pub [Point; 4]);

impl Quad {
    pub fn upright([left, top]: Point, [right, bottom]: Point) -> Quad {
        Quad([[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    pub fn area(self) -> f32 {
        let [a, b, c, d] = self.0;
        ((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])).abs() / 2.0
    }

    /// Whether a rectangle can look like this from the front. Corners dragged by hand may cross.
    pub fn is_convex(self) -> bool {
        (0..4).all(|corner| {
            let [a, b, c] = [0, 1, 2].map(|step| self.0[(corner + step) % 4]);
            (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0])
        })
    }

    /// By Heckbert's closed form. The quad must be convex.
    pub fn perspective(self) -> Perspective {
        let [a, b, c, d] = self.0;
        let [skew, right, bottom] = [
            [0, 1].map(|axis| a[axis] - b[axis] + c[axis] - d[axis]),
            [0, 1].map(|axis| b[axis] - c[axis]),
            [0, 1].map(|axis| d[axis] - c[axis]),
        ];
        let cross = |p: Point, q: Point| p[0] * q[1] - p[1] * q[0];
        let [g, h] = [cross(skew, bottom), cross(right, skew)].map(|part| part / cross(right, bottom));
        let row = |axis: usize| [b[axis] * (1.0 + g) - a[axis], d[axis] * (1.0 + h) - a[axis], a[axis]];
        Perspective([row(0), row(1), [g, h, 1.0]])
    }
}

/// Takes the unit square to a [`Quad`].
#[derive(Clone, Copy, Debug)]
pub struct Perspective([[f32; 3]; 3]);

impl Perspective {
    /// Where the point that is these shares across and down the rectangle is seen.
    pub fn at(&self, [across, down]: [f32; 2]) -> Point {
        let [x, y, depth] = self.0.map(|row| row[0] * across + row[1] * down + row[2]);
        [x / depth, y / depth]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corners_go_to_corners_and_the_middle_to_where_the_diagonals_cross() {
        let quad = Quad([[20.0, 10.0], [60.0, 10.0], [80.0, 70.0], [0.0, 70.0]]);
        let square = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [0.5, 0.5]];
        let seen = square.map(|point| quad.perspective().at(point).map(f32::round));
        assert_eq!((&seen[..4], seen[4]), (&quad.0[..], [40.0, 30.0]));
        assert!(quad.is_convex() && !Quad([0, 2, 1, 3].map(|corner| quad.0[corner])).is_convex());
    }
}
