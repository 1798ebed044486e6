//! One iteration of IDA*, arranged so that lookups come in batches. It searches the short lengths, and finishes
//! each pair of a join.
//!
//! A node with `n` moves left can be solved only if both its cube and that cube's inverse are within `n`
//! moves of G. Depth-first search would ask about one node's children at a time, and wait on memory for each.
//! This search keeps a stack for each number of moves left, and expands a batch from one stack into the next.

use super::ball::Balls;
use super::effects::{Effects, MoveNumber, MoveSet};
use super::endgame::Endgame;
use super::packed::Packed;
use super::sieve::{Branch, Sieve};
use super::stacks::{MOST_MOVES, NO_PATH, Path, Stacks, moves_of};
use crate::cube::Cube;
use crate::search::{PREFIX_FITS, Search, Step};

#[derive(Clone, Copy)]
struct Node {
    cube: Packed,
    inverse: Packed,
    /// The moves that may come next.
    moves: MoveSet,
    path: Path,
}

impl Node {
    #[inline(always)]
    fn child(&self, effects: &Effects, number: MoveNumber, left: usize) -> Node {
        let (effect, mut path) = (&effects[number], self.path);
        path[left] = number;
        let (cube, inverse) = (self.cube * effect.forward, effect.backward * self.inverse);
        Node { cube, inverse, moves: effects.after(self.path[left + 1], number), path }
    }
}

/// Finds each canonical solution of a given length once. Every child counts as a node, even one that is
/// rejected together with its siblings.
pub struct IdaStar {
    balls: Balls,
    effects: &'static Effects,
    endgame: &'static Endgame,
    length: usize,
    /// The nodes that the filters could not rule out.
    stacks: Stacks<Node>,
    sieve: Sieve,
    survivors: Vec<Branch>,
    nodes: u64,
}

impl IdaStar {
    pub fn new(balls: Balls) -> IdaStar {
        let (effects, endgame) = (Effects::of(balls.metric()), Endgame::of(balls.metric()));
        let (sieve, survivors) = Default::default();
        IdaStar { balls, effects, endgame, length: 0, stacks: Stacks::new(), sieve, survivors, nodes: 0 }
    }

    /// Drops any work in hand and starts on the solutions of exactly `length` moves that begin with `prefix`.
    pub fn begin(&mut self, cube: Cube, length: u32, prefix: &[MoveNumber]) {
        self.length = length as usize;
        assert!(self.length <= MOST_MOVES, "a path has no room for {length} moves");
        let left = self.length.checked_sub(prefix.len()).expect(PREFIX_FITS);
        let mut node = Node {
            cube: cube.into(),
            inverse: cube.inverse().into(),
            moves: self.effects.all(),
            path: NO_PATH,
        };
        for (&number, left) in prefix.iter().zip((0..self.length).rev()) {
            node = node.child(self.effects, number, left);
        }
        self.stacks.clear();
        self.stacks.of(left).push(node);
    }

    /// Replaces a batch of nodes by those of their children, with `left` moves left, that might be solved.
    fn expand(&mut self, left: usize) {
        let IdaStar { ref balls, effects, endgame, ref mut sieve, ref mut survivors, ref mut nodes, .. } =
            *self;
        self.stacks.expand(left + 1, |parents, children| {
            *nodes += parents.iter().map(|parent| parent.moves.size()).sum::<u64>();
            if left as u32 > balls.depth() {
                for parent in parents {
                    children.extend(parent.moves.map(|number| parent.child(effects, number, left)));
                }
            } else if left <= endgame.moves {
                for parent in parents {
                    let hopeful =
                        |&number: &MoveNumber| endgame.admits(parent.cube * effects[number].forward, left);
                    children.extend(
                        parent.moves.filter(hopeful).map(|number| parent.child(effects, number, left)),
                    );
                }
            } else {
                // Inverses first, because siblings share them. A move acts on the inverse from the left, where half
                // turns are invisible. In face turns that makes 5.4 lookups for 13.3 children.
                let filter = balls.filter(left as u32);
                for (parent, node) in (0..).zip(parents) {
                    for moves in effects.alike.iter().map(|&alike| alike & node.moves) {
                        if let Some(number) = moves.clone().next() {
                            sieve
                                .questions
                                .push((effects[number].backward * node.inverse, Branch { parent, moves }));
                        }
                    }
                }
                sieve.sift(filter, survivors);

                // Then the cube itself, for each child that is left.
                for &Branch { parent, moves } in &*survivors {
                    let cube = parents[parent as usize].cube;
                    let question = |number| {
                        (cube * effects[number].forward, Branch { parent, moves: MoveSet::only(number) })
                    };
                    sieve.questions.extend(moves.map(question));
                }
                sieve.sift(filter, survivors);
                for &Branch { parent, moves } in &*survivors {
                    children
                        .extend(moves.map(|number| parents[parent as usize].child(effects, number, left)));
                }
            }
        });
    }
}

impl Search for IdaStar {
    type Move = MoveNumber;

    fn advance(&mut self, budget: u64) -> Step<MoveNumber> {
        let pause_at = self.nodes.saturating_add(budget.max(1));
        while self.nodes < pause_at {
            // The filters only ever say "maybe", so a node with no moves left need not be solved.
            while let Some(node) = self.stacks.of(0).pop() {
                if node.cube.is_solved() {
                    return Step::Found(moves_of(&node.path, self.length));
                }
            }
            match self.stacks.next() {
                Some(left) => self.expand(left - 1),
                None => return Step::Exhausted,
            }
        }
        Step::Paused
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
