//! Between stickers and a legal cube: the twenty real pieces, put together in any way.
//!
//! Turns keep three things: the corners' total twist, the edges' total flip, and whether the pieces are an
//! even number of swaps from home. So assemblies fall into 3 × 2 × 2 = 12 classes, and one class is legal.

use std::sync::LazyLock;

use crate::cube::rules::cubies::is_odd;
use crate::cube::rules::stickers::{CORNER_STICKERS, EDGE_STICKERS, colours_of};
use crate::cube::{CORNER_FACES, Cube, Cubie, EDGE_FACES, Face, Stickers};

/// Every piece once. It borrows the arithmetic of [`Cube`], and gives one out only if it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Assembly(Cube);

/// What no turn can change. All zero on a legal cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Defect {
    /// In clockwise thirds of a turn.
    pub twist: u8,
    pub flip: bool,
    pub swap: bool,
}

impl Assembly {
    /// `None` unless the centres are in place and the stickers show each piece once.
    pub fn of(stickers: &Stickers) -> Option<Assembly> {
        let corners = pieces(stickers, &CORNER_STICKERS, &CORNER_BY_COLOURS)?;
        let edges = pieces(stickers, &EDGE_STICKERS, &EDGE_BY_COLOURS)?;
        (stickers.centres() == Face::ALL.map(Some)).then_some(Assembly(Cube { corners, edges }))
    }

    pub fn defect(&self) -> Defect {
        let total = |cubies: &[Cubie]| cubies.iter().map(|cubie| cubie.orientation).sum::<u8>();
        Defect {
            twist: total(&self.0.corners) % 3,
            flip: total(&self.0.edges) % 2 == 1,
            swap: is_odd(&self.0.corners) != is_odd(&self.0.edges),
        }
    }

    pub fn legal(self) -> Option<Cube> {
        (self.defect() == Defect::default()).then_some(self.0)
    }

    /// The assembly that is solved by just those turns that take this one to `goal`.
    pub fn relative_to(self, goal: Assembly) -> Assembly {
        Assembly(goal.0.inverse() * self.0)
    }

    /// The cube with its defect taken out by hand, on pieces chosen so that most others end up as in `goal`.
    pub fn mended(self, goal: Assembly) -> Stickers {
        let mut cube = self.relative_to(goal).0;
        let defect = Assembly(cube).defect();
        if defect.swap {
            let at_home = |cubies: &[Cubie]| (0..).zip(cubies).all(|(slot, cubie)| cubie.piece == slot);
            let (edges, corners) = (cube.edges, cube.corners);
            if is_odd(&corners) && at_home(&edges) {
                send_one_home(&mut cube.corners, 3);
            } else {
                send_one_home(&mut cube.edges, 2);
            }
        }
        untwist(&mut cube.corners, defect.twist, 3);
        untwist(&mut cube.edges, defect.flip.into(), 2);
        Stickers::from(goal.0 * cube)
    }

    /// Twenty letters from A to X, for the corner slots and then the edge slots: each is
    /// `piece × sides + orientation`, and 8 × 3 = 12 × 2 = 24.
    pub fn code(&self) -> String {
        let letter = |cubie: Cubie, sides: u8| char::from(b'A' + cubie.piece * sides + cubie.orientation);
        let corners = self.0.corners.into_iter().map(|cubie| letter(cubie, 3));
        corners.chain(self.0.edges.map(|cubie| letter(cubie, 2))).collect()
    }

    /// The stickers that [`Assembly::code`] stands for. They may show a piece twice.
    pub fn decode(code: &str) -> Option<Stickers> {
        if code.len() != 20 || !code.bytes().all(|letter| matches!(letter, b'A'..=b'X')) {
            return None;
        }
        let cubie = |slot: usize, sides: u8| {
            let number = code.as_bytes()[slot] - b'A';
            Cubie { piece: number / sides, orientation: number % sides }
        };
        let corners = std::array::from_fn(|slot| cubie(slot, 3));
        Some(Stickers::from(Cube { corners, edges: std::array::from_fn(|slot| cubie(8 + slot, 2)) }))
    }
}

impl Stickers {
    /// The position, if these are the stickers of a legal cube.
    pub fn cube(&self) -> Option<Cube> {
        Assembly::of(self)?.legal()
    }
}

/// Every way to fill a slot that agrees with the colours painted on it.
pub(crate) fn fitting<const SIDES: usize>(
    pieces: &[[Face; SIDES]],
    painted: [Option<Face>; SIDES],
) -> impl Iterator<Item = Cubie> {
    let all = (0..24).map(|number| Cubie { piece: number / SIDES as u8, orientation: number % SIDES as u8 });
    all.filter(move |&cubie| {
        colours_of(pieces, cubie)
            .iter()
            .zip(painted)
            .all(|(&colour, seen)| seen.is_none_or(|seen| seen == colour))
    })
}

/// The cubie that shows each list of colours, read as a number in base 6: at most 6³ = 216 lists.
/// A search for repairs asks this of some ten thousand cubes.
type ByColours = [Option<Cubie>; 216];

static CORNER_BY_COLOURS: LazyLock<ByColours> = LazyLock::new(|| by_colours(&CORNER_FACES));
static EDGE_BY_COLOURS: LazyLock<ByColours> = LazyLock::new(|| by_colours(&EDGE_FACES));

fn by_colours<const SIDES: usize>(pieces: &[[Face; SIDES]]) -> ByColours {
    let mut table = [None; 216];
    for cubie in fitting(pieces, [None; SIDES]) {
        table[colours_of(pieces, cubie).iter().fold(0, |number, &colour| 6 * number + colour as usize)] =
            Some(cubie);
    }
    table
}

fn pieces<const N: usize, const SIDES: usize>(
    stickers: &Stickers,
    slots: &[[usize; SIDES]; N],
    by_colours: &ByColours,
) -> Option<[Cubie; N]> {
    let mut cubies = [Cubie::default(); N];
    let mut seen = [false; N];
    for (cubie, slot) in cubies.iter_mut().zip(slots) {
        let mut number = 0;
        for &sticker in slot {
            number = 6 * number + stickers.0[sticker]? as usize;
        }
        *cubie = by_colours[number]?;
        if std::mem::replace(&mut seen[cubie.piece as usize], true) {
            return None;
        }
    }
    Some(cubies)
}

/// Exchanges two pieces so that the first misplaced one is at home and oriented. The total orientation stays.
fn send_one_home(cubies: &mut [Cubie], sides: u8) {
    let home = (0..cubies.len()).find(|&slot| cubies[slot].piece as usize != slot).unwrap_or(0);
    let away = (home + 1..cubies.len()).find(|&slot| cubies[slot].piece as usize == home).unwrap_or(1);
    cubies.swap(home, away);
    cubies[away].orientation = (cubies[away].orientation + cubies[home].orientation) % sides;
    cubies[home].orientation = 0;
}

/// Takes `excess` off one piece: one that it leaves oriented, if there is one.
fn untwist(cubies: &mut [Cubie], excess: u8, sides: u8) {
    let cubie = &mut cubies[cubies.iter().position(|cubie| cubie.orientation == excess).unwrap_or(0)];
    cubie.orientation = (cubie.orientation + sides - excess) % sides;
}
