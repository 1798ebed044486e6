//! One iteration of IDA*, arranged so that table lookups come in batches.
//!
//! A node with `n` moves left can be solved only if both its cube and that cube's inverse are within `n`
//! moves of H. Depth-first search would ask about one node's children at a time, and wait on memory for each.
//! This search keeps a stack for each number of moves left, and expands a batch from one stack into the next.

use std::array;
use std::sync::{Arc, LazyLock};

use super::effects::{EFFECTS, Effect};
use super::endgame::{ENDGAME, ENDGAME_MOVES};
use super::layer::Layer;
use super::near::NEAR_DEPTH;
use super::packed::Packed;
use super::sieve::{Branch, Question, Sieve, Tables};
use crate::cube::solvers::turn_set::TurnSet;
use crate::cube::{Cube, Turn};
use crate::search::{PREFIX_FITS, Prover, Search, Step};
use crate::table::Words;

/// No cube needs more.
const MAX_MOVES: usize = 20;
/// How many nodes are expanded together.
const BATCH: usize = 64;
const BATCH_CHILDREN: usize = BATCH * Turn::ALL.len();

#[derive(Clone, Copy)]
struct Node {
    cube: Packed,
    inverse: Packed,
    /// The turns that may come next.
    turns: TurnSet,
    /// `path[n]` is the turn that left `n` moves to make.
    path: [Turn; MAX_MOVES],
}

impl Node {
    #[inline(always)]
    fn child(&self, effect: &Effect, left: usize) -> Node {
        let mut path = self.path;
        path[left] = effect.turn;
        let (cube, inverse) = (self.cube * effect.forward, effect.backward * self.inverse);
        Node { cube, inverse, turns: effect.followers, path }
    }
}

/// Finds each canonical solution of a given length once. Every child counts as a node, even one that is
/// rejected together with its siblings.
pub struct CubeProver {
    start: Cube,
    tables: Tables,
    length: usize,
    /// `stacks[n]` holds the nodes that have `n` moves left and that the tables could not rule out.
    stacks: [Vec<Node>; MAX_MOVES + 1],
    questions: Vec<Question>,
    sieve: Sieve,
    nodes: u64,
}

impl CubeProver {
    /// Any layers will do, or none: they change the speed, never the solutions.
    pub fn new(cube: Cube, near: Arc<Words>, layers: &[(Layer, Arc<Words>)]) -> CubeProver {
        LazyLock::force(&ENDGAME);
        CubeProver {
            start: cube,
            tables: Tables::new(near, layers),
            length: 0,
            // A stack receives children only while it holds less than a batch.
            stacks: array::from_fn(|_| Vec::with_capacity(BATCH + BATCH_CHILDREN)),
            questions: Vec::with_capacity(BATCH_CHILDREN),
            sieve: Sieve::with_capacity(BATCH_CHILDREN),
            nodes: 0,
        }
    }

    /// The stack nearest the goal that holds a full batch or, failing that, the one farthest from it, whose
    /// children will fill the others. Nodes within the near table are rare and promising, so they never wait.
    fn next_stack(&self) -> Option<usize> {
        let enough = |left: usize| if left <= NEAR_DEPTH as usize { 1 } else { BATCH };
        let ready = (0..=self.length).find(|&left| self.stacks[left].len() >= enough(left));
        ready.or_else(|| self.stacks.iter().rposition(|stack| !stack.is_empty()))
    }

    /// Replaces a batch of nodes by those of their children, with `left` moves left, that might be solved.
    fn expand(&mut self, left: usize) {
        let CubeProver { tables, stacks, questions, sieve, .. } = self;
        let [children, stack] = stacks.get_disjoint_mut([left, left + 1]).expect("a stack for each depth");
        let waiting = stack.len().saturating_sub(BATCH);
        let parents = &stack[waiting..];
        self.nodes += parents.iter().map(|parent| parent.turns.size()).sum::<u64>();
        let effects = &*EFFECTS;

        if left as u32 > tables.depth() {
            for parent in parents {
                children.extend(parent.turns.map(|turn| parent.child(&effects[turn], left)));
            }
        } else if left <= ENDGAME_MOVES {
            let endgame = &*ENDGAME;
            for parent in parents {
                let hopeful = |&turn: &Turn| endgame.admits(parent.cube * effects[turn].forward, left);
                children.extend(parent.turns.filter(hopeful).map(|turn| parent.child(&effects[turn], left)));
            }
        } else {
            // Inverses first, because siblings share them. A turn acts on the inverse from the left, where
            // anything in H is invisible, and H holds every half turn. So all half turns share the parent's
            // own answer, and the two quarter turns of a face share another: 5.4 lookups for 13.3 children.
            questions.clear();
            for (parent, &Node { inverse, turns, .. }) in (0..).zip(parents) {
                questions.push((inverse, Branch { parent, turns: turns & TurnSet::HALF }));
                for turn in turns & TurnSet::CLOCKWISE {
                    let turns = TurnSet::either_way(turn);
                    questions.push((effects[turn].backward * inverse, Branch { parent, turns }));
                }
            }
            let survivors = sieve.sift(questions, tables, left as u32);

            // Then the cube itself, for each child that is left.
            questions.clear();
            for Branch { parent, turns } in survivors {
                let cube = parents[parent as usize].cube;
                for turn in turns {
                    questions
                        .push((cube * effects[turn].forward, Branch { parent, turns: TurnSet::only(turn) }));
                }
            }
            for Branch { parent, turns } in sieve.sift(questions, tables, left as u32) {
                for turn in turns {
                    children.push(parents[parent as usize].child(&effects[turn], left));
                }
            }
        }
        stack.truncate(waiting);
    }

    /// The filters only ever say "maybe", so a node with no moves left need not be solved.
    fn pop_solution(&mut self) -> Option<Vec<Turn>> {
        let mut path = self.stacks[0].pop()?.path;
        let turns = &mut path[..self.length];
        turns.reverse();
        (self.start.after(turns) == Cube::SOLVED).then(|| turns.to_vec())
    }
}

impl Search for CubeProver {
    type Move = Turn;

    fn advance(&mut self, budget: u64) -> Step<Turn> {
        let pause_at = self.nodes.saturating_add(budget.max(1));
        while self.nodes < pause_at {
            match self.next_stack() {
                None => return Step::Exhausted,
                Some(0) => {
                    if let Some(solution) = self.pop_solution() {
                        return Step::Found(solution);
                    }
                }
                Some(left) => self.expand(left - 1),
            }
        }
        Step::Paused
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Prover for CubeProver {
    fn lower_bound(&self) -> u32 {
        let bound = |cube: Cube| self.tables.lower_bound(cube.into());
        bound(self.start).max(bound(self.start.inverse())).max(u32::from(self.start != Cube::SOLVED))
    }

    fn begin(&mut self, length: u32, prefix: &[Turn]) {
        self.length = length as usize;
        assert!(self.length <= MAX_MOVES, "every cube is solved within {MAX_MOVES} moves");
        self.stacks.iter_mut().for_each(Vec::clear);
        let left = self.length.checked_sub(prefix.len()).expect(PREFIX_FITS);
        let (cube, inverse) = (self.start.into(), self.start.inverse().into());
        let mut node = Node { cube, inverse, turns: TurnSet::ALL, path: [Turn::ALL[0]; MAX_MOVES] };
        for (&turn, left) in prefix.iter().zip((0..self.length).rev()) {
            node = node.child(&EFFECTS[turn], left);
        }
        self.stacks[left].push(node);
    }
}
