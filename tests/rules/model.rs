//! A cube made of points in space, which shares nothing with the product.

use std::sync::LazyLock;

pub type Stickers = [u8; 54];
type Point = [i8; 3];

pub const FACES: &str = "URFDLB";
/// Each face's outward normal, and the ways that its columns and its rows run.
const FRAMES: [[Point; 3]; 6] = [
    [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
    [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
    [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
    [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
    [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
    [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
];

/// The piece that a sticker is on, and the way that it faces.
pub fn sticker(index: usize) -> (Point, Point) {
    let [normal, across, down] = FRAMES[index / 9];
    let (row, col) = ((index % 9 / 3) as i8 - 1, (index % 3) as i8 - 1);
    ([0, 1, 2].map(|axis| normal[axis] + col * across[axis] + row * down[axis]), normal)
}

pub fn solved() -> Stickers {
    std::array::from_fn(|index| FACES.as_bytes()[index / 9])
}

#[derive(Clone)]
pub struct Turn {
    pub name: String,
    pub axis: usize,
    /// The clockwise quarters of each layer, as seen from the positive end of the axis.
    pub layers: [u8; 3],
    source: [usize; 54],
}

pub static TURNS: LazyLock<Vec<Turn>> = LazyLock::new(|| {
    let faces = FACES.chars().enumerate();
    let outer = faces.clone().map(|(face, letter)| (letter.to_string(), face, vec![1]));
    let wide = faces.map(|(face, letter)| (format!("{letter}w"), face, vec![1, 0]));
    let slices = [("M", 4), ("E", 3), ("S", 2)].map(|(name, face)| (name.to_owned(), face, vec![0]));
    let amounts = |(name, face, depths): (String, usize, Vec<i8>)| {
        [("", 1), ("2", 2), ("'", 3)]
            .map(|(sign, quarters)| Turn::new(name.clone() + sign, face, &depths, quarters))
    };
    outer.chain(wide).chain(slices).flat_map(amounts).collect()
});

impl Turn {
    fn new(name: String, face: usize, depths: &[i8], quarters: u8) -> Turn {
        let normal = FRAMES[face][0];
        let dot = |point: Point| (0..3).map(|axis| normal[axis] * point[axis]).sum::<i8>();
        let clockwise = |point: Point| {
            let ([a, b, c], [x, y, z]) = (normal, point);
            let cross = [b * z - c * y, c * x - a * z, a * y - b * x];
            [0, 1, 2].map(|axis| dot(point) * normal[axis] - cross[axis])
        };
        let mut source = std::array::from_fn(|index| index);
        for from in (0..54).filter(|&index| depths.contains(&dot(sticker(index).0))) {
            let moved =
                (0..quarters).fold(sticker(from), |(piece, way), _| (clockwise(piece), clockwise(way)));
            source[(0..54).find(|&to| sticker(to) == moved).unwrap()] = from;
        }
        let axis = normal.iter().position(|&step| step != 0).unwrap();
        let seen = if normal[axis] > 0 { quarters } else { 4 - quarters };
        let layers = [1, 0, -1].map(|depth| if depths.contains(&(depth * normal[axis])) { seen } else { 0 });
        Turn { name, axis, layers, source }
    }

    pub fn named(name: &str) -> &'static Turn {
        TURNS.iter().find(|turn| turn.name == name).unwrap_or_else(|| panic!("{name} is no turn"))
    }

    pub fn apply(&self, stickers: &Stickers) -> Stickers {
        std::array::from_fn(|index| stickers[self.source[index]])
    }
}

pub fn after(stickers: Stickers, turns: &[&Turn]) -> Stickers {
    turns.iter().fold(stickers, |stickers, turn| turn.apply(&stickers))
}

pub fn turns(text: &str) -> Vec<&'static Turn> {
    text.split_whitespace().map(Turn::named).collect()
}

pub fn text(stickers: &Stickers) -> String {
    String::from_utf8(stickers.to_vec()).unwrap()
}

/// A goal with no `-` is met with the cube held any way.
pub fn meets(stickers: &Stickers, goal: &Stickers) -> bool {
    match goal.contains(&b'-') {
        true => stickers.iter().zip(goal).all(|(shown, wanted)| *wanted == b'-' || shown == wanted),
        false => stickers.chunks(9).all(|face| face.iter().all(|colour| *colour == face[0])),
    }
}
