//! The order of a group's tiles, read row by row, as a number.
//!
//! Orders are numbered as in a dictionary, so the goal's order is 0. A slide along a row keeps the order.
//! A slide along a column *shifts* one tile past the group's tiles in the cells between:
//!
//! ```text
//! . A . B      . . . B
//! C . . D  ->  C A . D      A B C D -> B C A D: from place 0 to place 2
//! ```

/// 8! = 40,320 orders fit a `u16`; 9! do not.
pub const MAX_GROUP: usize = 8;

/// One tile going from one place in the order to another, as `before * MAX_GROUP + after`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shift(pub u8);

impl Shift {
    pub const COUNT: usize = MAX_GROUP * MAX_GROUP;
    pub const NONE: Shift = Shift(0);

    pub fn new(before: usize, after: usize) -> Shift {
        if before == after { Shift::NONE } else { Shift((before * MAX_GROUP + after) as u8) }
    }

    pub fn undone(self) -> Shift {
        Shift::new(self.0 as usize % MAX_GROUP, self.0 as usize / MAX_GROUP)
    }
}

/// What each shift does to each order of some number of tiles.
pub struct Orders {
    pub count: usize,
    /// `[shift][order]`, filled only as far as a tile can go in one slide.
    pub shifted: Vec<u16>,
}

impl Orders {
    pub fn new(tiles: usize, cols: usize) -> Orders {
        assert!(tiles <= MAX_GROUP);
        let count = orders_of(tiles);
        let mut shifted = vec![0; Shift::COUNT * count];
        for order in 0..count {
            shifted[order] = order as u16;
            let sequence = sequence_of(order, tiles);
            for before in 0..tiles {
                let mut moved = sequence;
                for after in before + 1..tiles.min(before + cols) {
                    moved.swap(after - 1, after);
                    let (shift, result) = (Shift::new(before, after), order_of(&moved[..tiles]));
                    shifted[shift.0 as usize * count + order] = result;
                    shifted[shift.undone().0 as usize * count + result as usize] = order as u16;
                }
            }
        }
        Orders { count, shifted }
    }

    /// What a shift makes of each order.
    pub fn all_after(&self, shift: Shift) -> &[u16] {
        &self.shifted[shift.0 as usize * self.count..][..self.count]
    }
}

pub fn orders_of(tiles: usize) -> usize {
    (1..=tiles).product()
}

/// The number of a sequence of different values: each digit counts the smaller values still to come.
pub fn order_of(sequence: &[u8]) -> u16 {
    let mut order = 0;
    for (place, value) in sequence.iter().enumerate() {
        let rest = &sequence[place..];
        order = order * rest.len() + rest.iter().filter(|&later| later < value).count();
    }
    order as u16
}

fn sequence_of(mut order: usize, tiles: usize) -> [u8; MAX_GROUP] {
    let mut sequence = [0; MAX_GROUP];
    for place in (0..tiles).rev() {
        let digit = (order % (tiles - place)) as u8;
        order /= tiles - place;
        sequence[place] = digit;
        for later in &mut sequence[place + 1..tiles] {
            *later += u8::from(*later >= digit);
        }
    }
    sequence
}
