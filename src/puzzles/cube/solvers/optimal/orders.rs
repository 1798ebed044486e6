//! Half turns arrange the corners in 96 ways. Arrangements that differ by one of those have the same **order**.

use std::array;

use super::packed::Corners;
use crate::cube::{Cube, Cubie, Turn};

pub const ORDERS: usize = 420;
const ARRANGEMENTS: usize = 40_320;
/// Four corners, three bits each.
const FOURS: usize = 1 << 12;

pub struct Orders {
    /// For the corners of the first four slots, 24 times their rank among all such choices; for those of the last
    /// four, the rank of their order among themselves.
    ranks: [[u16; FOURS]; 2],
    /// By the sum of those.
    orders: Vec<u16>,
}

impl Orders {
    /// With an example of each, whose corners are untwisted. Solved has order 0.
    pub fn new() -> (Orders, Vec<[Cubie; 8]>) {
        let solved = Corners::new(Cube::SOLVED.corners);
        let turns = Turn::ALL.map(|turn| (Corners::new(Cube::from(turn).corners), turn.quarters() != 2));
        const UNMET: u16 = u16::MAX;
        let mut table = Orders { ranks: [[0; FOURS]; 2], orders: vec![UNMET; ARRANGEMENTS] };
        let pieces = |four: usize| [0, 3, 6, 9].map(|shift| four >> shift & 7);
        let is_distinct =
            |&four: &usize| pieces(four).iter().fold(0u8, |met, piece| met | 1 << piece).count_ones() == 4;
        for (rank, four) in (0..).zip((0..FOURS).filter(is_distinct)) {
            let smaller_after =
                |slot: usize| pieces(four)[slot..].iter().filter(|&&it| it < pieces(four)[slot]).count();
            table.ranks[0][four] = 24 * rank;
            table.ranks[1][four] = (6 * smaller_after(0) + 2 * smaller_after(1) + smaller_after(2)) as u16;
        }

        let mut in_g = vec![solved];
        table.set(solved, 0);
        for member in 0..ARRANGEMENTS / ORDERS {
            for &(turn, _) in turns.iter().filter(|(_, is_quarter)| !is_quarter) {
                let next = in_g[member] * turn;
                in_g.extend((table.set(next, 0) == UNMET).then_some(next));
            }
        }
        let mut examples = vec![solved];
        for order in 0..ORDERS {
            for (turn, _) in turns {
                let next = examples[order] * turn;
                if table.of(next) == usize::from(UNMET) {
                    in_g.iter().for_each(|&before| _ = table.set(before * next, examples.len() as u16));
                    examples.push(next);
                }
            }
        }
        let untwisted = |corners: &Corners| {
            array::from_fn(|slot| Cubie { piece: corners.0.lanes()[slot] & 7, orientation: 0 })
        };
        (table, examples.iter().map(untwisted).collect())
    }

    #[inline(always)]
    pub fn of(&self, corners: Corners) -> usize {
        self.orders[self.arrangement(corners)].into()
    }

    /// Returns the order that it had.
    fn set(&mut self, corners: Corners, order: u16) -> u16 {
        let arrangement = self.arrangement(corners);
        std::mem::replace(&mut self.orders[arrangement], order)
    }

    #[inline(always)]
    fn arrangement(&self, corners: Corners) -> usize {
        let pieces = corners.0.low_half() & 0x0707_0707_0707_0707;
        let twos = (pieces | pieces >> 5) & 0x003f_003f_003f_003f;
        let fours = twos | twos >> 10;
        usize::from(self.ranks[0][fours as usize % FOURS] + self.ranks[1][(fours >> 32) as usize % FOURS])
    }
}
