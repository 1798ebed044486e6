//! The small table: the move tables, phase one's approaches, and patterns that bound phase two from below.
//!
//! ```text
//! patterns    2,768 corner classes
//!             2,768 corner classes ×    24 slice orders
//!             2,768 edge classes   ×    24 slice orders
//!             2,768 edge classes   ×    70 layers
//! ```

use super::approaches::{APPROACH_WORDS, Approaches, add_reduced, add_unreduced};
use super::coordinates::{CORNERS, EDGES, LAYERS, SLICE_ORDER};
use super::coset::Coset;
use super::moves::{Images, Moves, ORDER_CLASSES, Reduced, Turned};
use super::pattern::{Columns, Filling, Pattern, Plan, head_of, head_of_mut, head_words};
use super::turn_set::TurnSet;
use crate::cube::{Cube, Turn};
use crate::table::{OutOfMemory, Recipe, Words};

const fn pattern(start: usize, columns: usize, deepest: u8) -> Pattern {
    Pattern { start, rows: ORDER_CLASSES, columns, deepest }
}

const APPROACHES_START: usize = head_words::<Moves>();
const HEAD_WORDS: usize = APPROACHES_START + APPROACH_WORDS;
const CORNERS_ALONE: Pattern = pattern(HEAD_WORDS, 1, 13);
const CORNERS_SLICE: Pattern = pattern(CORNERS_ALONE.end(), SLICE_ORDER.size, 14);
const EDGES_SLICE: Pattern = pattern(CORNERS_SLICE.end(), SLICE_ORDER.size, 12);
const EDGES_LAYERS: Pattern = pattern(EDGES_SLICE.end(), LAYERS.size, 12);
/// Keeps a step of the build to a few milliseconds.
const STARTS_A_STEP: usize = 1000;

/// The length of the small table.
pub const SMALL_WORDS: usize = EDGES_LAYERS.end();

/// Builds the table that every two-phase search needs.
pub fn small_recipe() -> Result<Box<dyn Recipe>, OutOfMemory> {
    Ok(Box::new(Filling::new(SmallPlan {
        head: Words::zeroed(HEAD_WORDS)?,
        steps_done: 0,
        starts: Vec::new(),
    })?))
}

struct SmallPlan {
    head: Words,
    steps_done: usize,
    /// The cosets from which longer approaches have yet to be added.
    starts: Vec<Coset>,
}

impl Plan for SmallPlan {
    const PATTERNS: &[Pattern] = &[CORNERS_ALONE, CORNERS_SLICE, EDGES_SLICE, EDGES_LAYERS];

    fn prepare(&mut self) -> bool {
        let (moves, approaches) = self.head.split_at_mut(APPROACHES_START);
        if let Some(step) = Moves::STEPS.get(self.steps_done) {
            step(head_of_mut(moves));
        } else if self.steps_done == Moves::STEPS.len() {
            self.starts = add_unreduced(approaches, head_of(moves));
        } else if !self.starts.is_empty() {
            for start in self.starts.drain(self.starts.len().saturating_sub(STARTS_A_STEP)..) {
                add_reduced(approaches, start, head_of(moves));
            }
        } else {
            return false;
        }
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
        let (turned, images): (&[Turned], &[Images]) = match *pattern {
            CORNERS_ALONE => (&[[0; _]], &[[0; _]]),
            EDGES_LAYERS => (&moves.layers_turned, &moves.layers_images),
            _ => (&moves.slice_order_turned, &moves.slice_order_images),
        };
        Columns { turns: TurnSet::SUBGROUP, turned, images }
    }

    fn neighbour(&self, pattern: &Pattern, row: usize, turn: Turn) -> Reduced {
        match *pattern {
            CORNERS_ALONE | CORNERS_SLICE => self.moves().corner_class_turned[row][turn.index()],
            _ => self.moves().edge_class_turned[row][turn.index()],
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

    #[inline]
    pub fn approaches(self) -> Approaches<'a> {
        Approaches { moves: self.moves, words: &self.words[APPROACHES_START..HEAD_WORDS] }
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
