//! 54 symbols with no shape to tell their order. Almost always, only the right order gives a legal cube.

use super::Entered;
use super::say;
use super::symbols::Painting;
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::formats::layout::Layout;
use crate::cube::formats::notation::NET_COLOURS;
use crate::cube::rules::assembly::Assembly;
use crate::cube::rules::flaw::FACE_LETTERS;
use crate::cube::rules::stickers::rotations;
use crate::message::{List, Message};
use crate::text::{Found, Outcome, Unread};

const URFDLB: Layout = Layout::Faces(Face::ALL);

/// Tried first, and in this order.
const USUAL: [Layout; 4] =
    [URFDLB, Layout::TwelveLineNet, Layout::CrossNet, Layout::Faces([U, L, F, R, B, D])];

pub(crate) fn name(layout: Layout) -> Message {
    match layout {
        Layout::Faces(order) => say::stickers(&String::from_iter(order.map(Face::letter))),
        Layout::TwelveLineNet => say::run_together(say::twelve_line_net()),
        Layout::CrossNet | Layout::Band { .. } => say::run_together(say::cross_net()),
    }
}

pub(super) fn is_legal(painting: &Painting) -> bool {
    USUAL.into_iter().any(|layout| painting.is_legal(layout))
}

pub(super) fn read(painting: &Painting) -> Outcome<Entered> {
    let found = |layout| {
        let entered = painting.by_centres(layout);
        let is_colour_net = layout == Layout::TwelveLineNet && entered.symbols == Some(NET_COLOURS);
        Found::new(Entered { is_colour_net, order: Some(layout), ..entered }, name(layout))
    };
    // Centres that spell URFDLB leave no doubt.
    if painting.spells_faces(URFDLB) {
        return Ok(found(URFDLB));
    }
    if let Some(orders) = with_blanks(painting) {
        let readings = orders.into_iter().map(found).collect();
        return one_of(readings, say::several_orders(), say::label_faces()).expect("there is an order");
    }
    let legal_among = |layouts: &[Layout]| -> Vec<Layout> {
        layouts.iter().copied().filter(|&layout| painting.is_legal(layout)).collect()
    };
    let has_usual_opposites = |layout: &Layout| has_usual_opposites(painting.centres(*layout));
    let spelled = face_orders(painting)[0];
    let usual =
        legal_among(&[&USUAL[..], Some(spelled).filter(|order| !USUAL.contains(order)).as_slice()].concat());
    // A nearly solved cube is legal in several orders, but its centres are a real cube's in few.
    let mut legal: Vec<Layout> = usual.iter().copied().filter(has_usual_opposites).collect();
    // Face letters that are all in their places come before those of a cube that is held another way.
    legal.sort_by_key(|&layout| layout != URFDLB && painting.centres(layout) != Face::ALL.map(Face::letter));
    if legal.is_empty() {
        let any = legal_among(&face_orders(painting));
        let has_usual_colours = any.iter().any(has_usual_opposites);
        if usual.is_empty() || has_usual_colours {
            let others = any.into_iter().filter(|layout| !has_usual_colours || has_usual_opposites(layout));
            let readings = usual.into_iter().take(1).chain(others).map(found).collect();

            return one_of(readings, say::several_orders(), say::label_faces())
                .unwrap_or_else(|| Ok(found(likeliest(painting))));
        }
        legal = usual;
    }
    let mut taken = found(legal[0]);
    let differs = |layout: &&Layout| painting.by_centres(**layout).stickers != taken.start.stickers;
    let others: Vec<Message> = legal.iter().filter(differs).copied().map(name).collect();
    if !others.is_empty() {
        taken.remarks.push(say::also_legal(List::or(others)));
    }
    let plain = painting.by_centres(URFDLB).stickers;
    if plain.cube().is_none() && Assembly::of(&plain).is_some() {
        taken.remarks.push(say::unsolvable_in_usual_order());
    }
    Ok(taken)
}

/// The orders that a cube with stickers left out may be in. It is legal in many, so none is preferred to another
/// that its centres allow. `None` for one that is whole, or too unfinished to be solved in any.
fn with_blanks(painting: &Painting) -> Option<Vec<Layout>> {
    let shows_centres = |layout: &Layout| painting.count_centres(*layout) == Some(6);
    if !painting.has_blanks() || !USUAL.iter().any(shows_centres) {
        let possible = USUAL.into_iter().filter(|&layout| painting.count_centres(layout).is_some());
        return Some(possible.collect()).filter(|all: &Vec<_>| painting.has_dashes() && !all.is_empty());
    }
    let is_usual = |layout: &Layout| is_usual_scheme(painting.centres(*layout));
    let orders = face_orders(painting);
    let mut likely: Vec<Layout> = USUAL.into_iter().chain([orders[0]]).filter(shows_centres).collect();
    if likely.iter().any(|&layout| painting.spells_faces(layout)) && !is_usual(&URFDLB) {
        likely.retain(|&layout| painting.spells_faces(layout));
    } else if likely.iter().any(is_usual) {
        likely.retain(is_usual);
    } else {
        likely.extend(orders.into_iter().filter(is_usual));
    }
    let legal: Vec<Layout> = likely.iter().copied().filter(|&layout| painting.is_legal(layout)).collect();
    let faults = |layout: &Layout| painting.by_centres(*layout).stickers.unreal_pieces();
    Some(if legal.is_empty() { Vec::from_iter(likely.into_iter().min_by_key(faults)) } else { legal })
}

/// Whether the centres of U, R, F, D, L and B are the face letters or the usual colours, held any way.
fn is_usual_scheme(centres: [char; 6]) -> bool {
    let schemes = [Face::ALL.map(Face::letter), ['W', 'R', 'G', 'Y', 'O', 'B']];
    rotations().any(|rotation| schemes.iter().any(|it| rotation.map(|face| it[face as usize]) == centres))
}

/// The cube that all the readings give, or else a question. `None` if there are no readings.
pub(crate) fn one_of(
    readings: Vec<Found<Entered>>,
    cause: Message,
    advice: Message,
) -> Option<Outcome<Entered>> {
    let mut choices: Vec<(Message, Found<Entered>)> = Vec::new();
    for found in readings {
        if choices.iter().all(|(_, other)| {
            other.start.stickers != found.start.stickers || other.start.painted != found.start.painted
        }) {
            choices.push((found.read_as.clone(), found));
        }
    }
    if choices.len() > 1 {
        return Some(Err(Unread::Ambiguous { cause, choices, advice }));
    }
    choices.pop().map(|(_, found)| Ok(found))
}

/// Whether the centres of U, R, F, D, L and B are face letters or colours that face each other as usual.
fn has_usual_opposites(centres: [char; 6]) -> bool {
    [["UD", "RL", "FB"], ["WY", "RO", "GB"]].iter().any(|pairs| {
        let are_opposite = |face: usize| {
            pairs.iter().any(|pair| pair.contains(centres[face]) && pair.contains(centres[face + 3]))
        };
        (0..3).all(are_opposite)
    })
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
