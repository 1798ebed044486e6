//! The order of a group's tiles, read row by row, as a number.
//!
//! Orders are numbered as in a dictionary, so the goal's order is 0. A slide along a row keeps the order.
//! A slide along a column takes one tile past the group's tiles in the cells between:
//!
//! ```text
//! . A . B      . . . B
//! C . . D  ->  C A . D      A B C D -> B C A D: from place 0 to place 2
//! ```

/// 8! = 40,320 orders fit a `u16`; 9! do not.
pub const MAX_GROUP: usize = 8;

/// What each slide does to each order of some number of tiles.
pub struct Orders {
    tiles: usize,
    count: usize,
    /// `[place before][place after][order]`, filled only as far as a tile can go in one slide.
    shifted: Vec<u16>,
}

impl Orders {
    pub fn new(tiles: usize, cols: usize) -> Orders {
        assert!(tiles <= MAX_GROUP);
        let count = (1..=tiles).product();
        let mut shifted = vec![0; tiles * tiles * count];
        for order in 0..count {
            let sequence = sequence_of(order, tiles);
            for before in 0..tiles {
                let mut moved = sequence;
                for after in before..tiles.min(before + cols) {
                    if after > before {
                        moved.swap(after - 1, after);
                    }
                    let result = order_of(&moved[..tiles]);
                    shifted[(before * tiles + after) * count + order] = result;
                    shifted[(after * tiles + before) * count + result as usize] = order as u16;
                }
            }
        }
        Orders { tiles, count, shifted }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// What `order` becomes when the tile in place `before` goes to place `after`.
    #[inline]
    pub fn shift(&self, order: u16, before: usize, after: usize) -> u16 {
        self.shifted[(before * self.tiles + after) * self.count + order as usize]
    }

    /// [`Orders::shift`] of every order.
    pub fn shift_all(&self, before: usize, after: usize) -> &[u16] {
        &self.shifted[(before * self.tiles + after) * self.count..][..self.count]
    }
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
