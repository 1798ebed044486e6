//! 54 symbols with no shape to tell their order. Almost always, only the right order gives a legal cube.

use super::Entered;
use super::symbols::Painting;
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::assembly::Assembly;
use crate::cube::flaw::FACE_LETTERS;
use crate::cube::layout::Layout;
use crate::cube::notation::NET_COLOURS;
use crate::text::{Found, listed};

const URFDLB: Layout = Layout::Faces(Face::ALL);

/// Tried first, and in this order.
const USUAL: [Layout; 4] =
    [URFDLB, Layout::TwelveLineNet, Layout::CrossNet, Layout::Faces([U, L, F, R, B, D])];

/// Other readings that a remark names.
const MOST_NAMED: usize = 3;

pub(super) fn name(layout: Layout) -> String {
    match layout {
        Layout::Faces(order) => format!("stickers in {} order", String::from_iter(order.map(Face::letter))),
        Layout::TwelveLineNet => "twelve-line net run together".to_owned(),
        Layout::CrossNet => "cross net run together".to_owned(),
    }
}

pub(super) fn read(painting: &Painting) -> Found<Entered> {
    let found = |layout| {
        let entered = painting.by_centres(layout);
        let is_colour_net = layout == Layout::TwelveLineNet && entered.symbols == Some(NET_COLOURS);
        Found::new(Entered { is_colour_net, ..entered }, name(layout))
    };
    let plain = found(URFDLB);
    // Centres that spell URFDLB leave no doubt.
    if plain.start.symbols == Some(Face::ALL.map(Face::letter))
        && painting.centres(URFDLB) == Face::ALL.map(Face::letter)
    {
        return plain;
    }
    let is_legal = |layout: &Layout| painting.by_centres(*layout).stickers.cube().is_some();
    let mut legal: Vec<Layout> = USUAL.into_iter().filter(is_legal).collect();
    if legal.is_empty() {
        legal = face_orders(painting).into_iter().filter(is_legal).collect();
    }
    let Some(&first) = legal.first() else { return found(likeliest(painting)) };
    let mut taken = found(first);
    let differs = |layout: &Layout| painting.by_centres(*layout).stickers != taken.start.stickers;
    let others: Vec<String> = legal.into_iter().filter(differs).take(MOST_NAMED).map(name).collect();
    if !others.is_empty() {
        taken
            .remarks
            .push(format!("It is also a legal cube, but another, if read as {}.", listed(&others, "or")));
    }
    if first != URFDLB && Assembly::of(&plain.start.stickers).is_some() {
        taken.remarks.push("In URFDLB order it would be a cube that cannot be solved.".to_owned());
    }
    taken
}

/// All 720 orders. If the centres are face letters, the order that they spell comes first.
fn face_orders(painting: &Painting) -> Vec<Layout> {
    let order = |mut number: usize| {
        let mut left = Face::ALL.to_vec();
        [120, 24, 6, 2, 1, 1].map(|block| {
            let face = left.remove(number / block);
            number %= block;
            face
        })
    };
    let mut orders: Vec<[Face; 6]> = (0..720).map(order).collect();
    let centres = painting.centres(URFDLB);
    if let Some(spelled) = orders.iter().position(|order| order.map(Face::letter) == centres) {
        orders[..=spelled].rotate_right(1);
    }
    orders.into_iter().map(Layout::Faces).collect()
}

/// For an illegal cube, the order in which it is nearest to a legal one.
fn likeliest(painting: &Painting) -> Layout {
    let stickers = |layout: Layout| painting.by_centres(layout).stickers;
    let faults = |layout: &Layout| {
        let stickers = stickers(*layout);
        stickers.unreal_pieces() + stickers.misplaced_centres().len()
    };
    let mut layouts = USUAL.to_vec();
    // The best of 720 wrong orders has few faults by chance, so such an order must have almost none.
    layouts.extend(face_orders(painting).into_iter().min_by_key(faults).filter(|layout| faults(layout) <= 1));
    layouts.sort_by_key(faults);
    let is_explained =
        |layout: &Layout| faults(layout) == 0 || !stickers(*layout).repairs(&FACE_LETTERS).is_empty();
    layouts.iter().copied().find(is_explained).unwrap_or(layouts[0])
}
