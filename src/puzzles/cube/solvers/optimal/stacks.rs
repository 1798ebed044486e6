//! A depth-first search in batches: a stack of nodes for each number of moves left.

use super::effects::{MoveNumber, NO_MOVE};

/// How many nodes are expanded together.
const BATCH: usize = 64;
/// Longer solutions are found by a join.
pub const MOST_MOVES: usize = 14;

/// `path[n]` is the move that left `n` to make. Those before the first are [`NO_MOVE`].
pub type Path = [MoveNumber; MOST_MOVES + 2];
pub const NO_PATH: Path = [NO_MOVE; MOST_MOVES + 2];

pub struct Stacks<Node>(Vec<Vec<Node>>);

impl<Node> Stacks<Node> {
    pub fn new() -> Stacks<Node> {
        Stacks((0..=MOST_MOVES).map(|_| Vec::new()).collect())
    }

    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(Vec::clear);
    }

    pub fn of(&mut self, left: usize) -> &mut Vec<Node> {
        &mut self.0[left]
    }

    /// The stack nearest the goal that holds a full batch.
    pub fn full(&self) -> Option<usize> {
        self.0.iter().position(|stack| stack.len() >= BATCH)
    }

    /// That or, failing it, the one farthest from the goal, whose children will fill the others.
    pub fn next(&self) -> Option<usize> {
        self.full().or_else(|| self.0.iter().rposition(|stack| !stack.is_empty()))
    }

    /// Takes a batch off the stack for `left` moves. `expand` is given it, and the stack for its children.
    #[inline(always)]
    pub fn expand(&mut self, left: usize, expand: impl FnOnce(&[Node], &mut Vec<Node>)) {
        let [children, parents] = self.0.get_disjoint_mut([left - 1, left]).expect("a stack for each depth");
        let waiting = parents.len().saturating_sub(BATCH);
        expand(&parents[waiting..], children);
        parents.truncate(waiting);
    }
}

/// The moves of a path that has `length` and none left, in the order that they were made.
pub fn moves_of(path: &Path, length: usize) -> Vec<MoveNumber> {
    path[..length].iter().rev().copied().collect()
}
