//! The small table: the move tables, and patterns that bound both phases from below.
//!
//! ```text
//! phase one   324 twist classes    × 2,048 flips
//!             324 twist classes    ×   495 slices
//! phase two   2,768 corner classes
//!             2,768 corner classes ×    24 slice orders
//!             2,768 edge classes   ×    24 slice orders
//!             2,768 edge classes   ×    70 layers
//! ```

use super::coordinates::{CORNERS, EDGES, FLIP, LAYERS, SLICE, SLICE_ORDER, TWIST};
use super::moves::{AXIS_SWAP, Images, Moves, ORDER_CLASSES, Reduced, TWIST_CLASSES, Turned};
use super::pattern::{Columns, Filling, Pattern, Plan, head_of, head_of_mut, head_words};
use super::turn_set::TurnSet;
use crate::cube::{Cube, Turn};
use crate::table::{OutOfMemory, Recipe, Words};

const fn pattern(start: usize, rows: usize, columns: usize, deepest: u8) -> Pattern {
    Pattern { start, rows, columns, bits: 4, deepest }
}

const TWIST_FLIP: Pattern = pattern(head_words::<Moves>(), TWIST_CLASSES, FLIP.size, 9);
const TWIST_SLICE: Pattern = pattern(TWIST_FLIP.end(), TWIST_CLASSES, SLICE.size, 9);
const CORNERS_ALONE: Pattern = pattern(TWIST_SLICE.end(), ORDER_CLASSES, 1, 13);
const CORNERS_SLICE: Pattern = pattern(CORNERS_ALONE.end(), ORDER_CLASSES, SLICE_ORDER.size, 14);
const EDGES_SLICE: Pattern = pattern(CORNERS_SLICE.end(), ORDER_CLASSES, SLICE_ORDER.size, 12);
const EDGES_LAYERS: Pattern = pattern(EDGES_SLICE.end(), ORDER_CLASSES, LAYERS.size, 12);

/// The length of the small table.
pub const SMALL_WORDS: usize = EDGES_LAYERS.end();

/// Builds the table that every two-phase search needs.
pub fn small_recipe() -> Result<Box<dyn Recipe>, OutOfMemory> {
    Ok(Box::new(Filling::new(SmallPlan { head: Words::zeroed(head_words::<Moves>())?, steps_done: 0 })?))
}

struct SmallPlan {
    head: Words,
    steps_done: usize,
}

impl Plan for SmallPlan {
    const PATTERNS: &[Pattern] =
        &[TWIST_FLIP, TWIST_SLICE, CORNERS_ALONE, CORNERS_SLICE, EDGES_SLICE, EDGES_LAYERS];
    const GROWTH: i32 = 1;

    fn prepare(&mut self) -> bool {
        let Some(step) = Moves::STEPS.get(self.steps_done) else { return false };
        step(head_of_mut(&mut self.head));
        self.steps_done += 1;
        true
    }

    fn head(&self) -> &Words {
        &self.head
    }

    fn moves(&self) -> &Moves {
        head_of(&self.head)
    }

    fn columns(&self, pattern: &Pattern) -> Columns<'_> {
        let moves = self.moves();
        let (turns, turned, images): (_, &[Turned], &[Images]) = match *pattern {
            TWIST_FLIP => (TurnSet::ALL, &moves.flip_turned, &moves.flip_images),
            TWIST_SLICE => (TurnSet::ALL, &moves.slice_turned, &moves.slice_images),
            CORNERS_ALONE => (TurnSet::SUBGROUP, &[[0; _]], &[[0; _]]),
            EDGES_LAYERS => (TurnSet::SUBGROUP, &moves.layers_turned, &moves.layers_images),
            _ => (TurnSet::SUBGROUP, &moves.slice_order_turned, &moves.slice_order_images),
        };
        Columns { turns, turned, images }
    }

    fn neighbour(&self, pattern: &Pattern, row: usize, turn: Turn) -> Reduced {
        match *pattern {
            TWIST_FLIP | TWIST_SLICE => self.moves().twist_class_turned[row][turn.index()],
            CORNERS_ALONE | CORNERS_SLICE => self.moves().corner_class_turned[row][turn.index()],
            _ => self.moves().edge_class_turned[row][turn.index()],
        }
    }
}

/// What phase one sees of a cube: its coset of the subgroup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Coset {
    pub twist: u16,
    pub flip: u16,
    pub slice: u16,
}

impl Coset {
    pub const SUBGROUP: Coset = Coset { twist: 0, flip: 0, slice: 0 };

    pub fn of(cube: &Cube) -> Coset {
        Coset { twist: (TWIST.read)(cube), flip: (FLIP.read)(cube), slice: (SLICE.read)(cube) }
    }

    #[inline]
    pub fn after(self, turn: Turn, moves: &Moves) -> Coset {
        Coset {
            twist: moves.twist_turned[usize::from(self.twist)][turn.index()],
            flip: moves.flip_turned[usize::from(self.flip)][turn.index()],
            slice: moves.slice_turned[usize::from(self.slice)][turn.index()],
        }
    }
}

/// What phase two sees of a cube in the subgroup: the order of its pieces.
#[derive(Clone, Copy, Default)]
pub struct Arrangement {
    corners: Reduced,
    edges: Reduced,
    slice_order: u16,
    layers: u16,
}

impl Arrangement {
    pub fn of(cube: &Cube, moves: &Moves) -> Arrangement {
        Arrangement {
            corners: moves.corners_reduced[usize::from((CORNERS.read)(cube))],
            edges: moves.edges_reduced[usize::from((EDGES.read)(cube))],
            slice_order: (SLICE_ORDER.read)(cube),
            layers: (LAYERS.read)(cube),
        }
    }

    #[inline]
    pub fn after(self, turn: Turn, moves: &Moves) -> Arrangement {
        Arrangement {
            corners: moves.turn_reduced(&moves.corner_class_turned, self.corners, turn),
            edges: moves.turn_reduced(&moves.edge_class_turned, self.edges, turn),
            slice_order: moves.slice_order_turned[usize::from(self.slice_order)][turn.index()],
            layers: moves.layers_turned[usize::from(self.layers)][turn.index()],
        }
    }
}

/// The finished small table.
#[derive(Clone, Copy)]
pub struct Small<'a> {
    pub moves: &'a Moves,
    words: &'a [u64],
}

impl<'a> Small<'a> {
    pub fn new(words: &'a Words) -> Self {
        Self { moves: head_of(words), words }
    }

    /// At least this many turns lead into the subgroup; 0 only within it.
    pub fn phase_one_bound(self, coset: Coset) -> u8 {
        self.first_bound(coset).max(self.second_bound(coset))
    }

    /// One lookup of [`Small::phase_one_bound`], to thin out a node's children before the other two.
    #[inline]
    pub fn first_bound(self, coset: Coset) -> u8 {
        let twist = self.moves.twist_reduced[usize::from(coset.twist)];
        self.look_up(&TWIST_FLIP, twist, &self.moves.flip_images, coset.flip)
    }

    /// Flips are judged along one side axis, so the cube with those axes swapped gives another bound.
    #[inline]
    pub fn second_bound(self, coset: Coset) -> u8 {
        let moves = self.moves;
        let twist = moves.twist_reduced[usize::from(moves.twist_images[usize::from(coset.twist)][AXIS_SWAP])];
        let flip = moves.flip_image(coset.flip, coset.slice, AXIS_SWAP);
        let slice = moves.slice_images[usize::from(coset.slice)][AXIS_SWAP];
        let by_flip = self.look_up(&TWIST_FLIP, twist, &moves.flip_images, flip);
        by_flip.max(self.look_up(&TWIST_SLICE, twist, &moves.slice_images, slice))
    }

    /// The subgroup's turns need exactly this many to order the corners.
    #[inline]
    pub fn corner_distance(self, corners: Reduced) -> u8 {
        CORNERS_ALONE.distance(self.words, corners.class, 0)
    }

    /// At least this many of the subgroup's turns solve the cube; 0 only when it is solved.
    #[inline]
    pub fn phase_two_bound(self, Arrangement { corners, edges, slice_order, layers }: Arrangement) -> u8 {
        self.look_up(&CORNERS_SLICE, corners, &self.moves.slice_order_images, slice_order)
            .max(self.look_up(&EDGES_SLICE, edges, &self.moves.slice_order_images, slice_order))
            .max(self.look_up(&EDGES_LAYERS, edges, &self.moves.layers_images, layers))
    }

    #[inline]
    fn look_up(self, pattern: &Pattern, row: Reduced, images: &[Images], column: u16) -> u8 {
        pattern.distance(self.words, row.class, images[usize::from(column)][usize::from(row.symmetry)])
    }
}
