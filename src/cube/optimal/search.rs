//! One iteration of IDA*, arranged so that table lookups come in batches.

use std::sync::Arc;

use super::coordinate::ENCODER;
use super::layer::Layer;
use super::near::NEAR_DEPTH;
use super::packed::Packed;
use super::sieve::{Batch, Tables};
use super::turns::{EFFECTS, Effect, TurnSet};
use crate::cube::{Cube, Turn};
use crate::search::{Prover, Search, Step};
use crate::table::Words;

/// No cube needs more.
const MAX_MOVES: usize = 20;
/// How many nodes are expanded together.
const BATCH: usize = 32;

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
    fn child(&self, turn: Turn, effect: &Effect, left: usize) -> Node {
        let mut path = self.path;
        path[left] = turn;
        let (cube, inverse) = (self.cube * effect.forward, effect.backward * self.inverse);
        Node { cube, inverse, turns: effect.followers, path }
    }
}

/// Searches for the solutions of one cube that have a given length.
pub struct CubeProver {
    start: Cube,
    tables: Tables,
    length: usize,
    /// `stacks[n]` holds the nodes that have `n` moves left and have passed their lookups.
    stacks: [Vec<Node>; MAX_MOVES + 1],
    families: Batch<(u32, TurnSet)>,
    children: Batch<(u32, Turn)>,
    nodes: u64,
}

impl CubeProver {
    /// Any layers will do, or none: they change the speed, never the solutions.
    pub fn new(cube: Cube, near: Arc<Words>, layers: &[(Layer, Arc<Words>)]) -> CubeProver {
        CubeProver {
            start: cube,
            tables: Tables::new(near, layers),
            length: 0,
            stacks: std::array::from_fn(|_| Vec::with_capacity(BATCH * (1 + Turn::ALL.len()))),
            families: Batch::new((0, TurnSet::ALL)),
            children: Batch::new((0, Turn::ALL[0])),
            nodes: 0,
        }
    }

    fn next_stack(&self) -> Option<usize> {
        let enough = |left: usize| if left <= NEAR_DEPTH as usize { 1 } else { BATCH };
        let ready = (0..=self.length).find(|&left| self.stacks[left].len() >= enough(left));
        ready.or_else(|| self.stacks.iter().rposition(|stack| !stack.is_empty()))
    }

    fn expand(&mut self, left: usize) {
        let (encoder, effects) = (&*ENCODER, &*EFFECTS);
        let [survivors, stack] = self.stacks.get_disjoint_mut([left, left + 1]).expect("two stacks");
        let rest = stack.len().saturating_sub(BATCH);
        let parents = &stack[rest..];
        self.nodes += parents.iter().map(|parent| parent.turns.size()).sum::<u64>();

        if let Some(sieve) = self.tables.sieve(left as u32) {
            let mut families = self.families.open(sieve);
            for (place, parent) in (0..).zip(parents) {
                families.offer(encoder.coordinate(parent.inverse), (place, parent.turns & TurnSet::HALF));
                for turn in parent.turns & TurnSet::CLOCKWISE {
                    let inverse = effects[turn.index()].backward * parent.inverse;
                    families.offer(encoder.coordinate(inverse), (place, TurnSet::either_way(turn)));
                }
            }
            let mut children = self.children.open(sieve);
            for &(place, turns) in families.sift() {
                let cube = parents[place as usize].cube;
                for turn in turns {
                    children.offer(encoder.coordinate(cube * effects[turn.index()].forward), (place, turn));
                }
            }
            for &(place, turn) in children.sift() {
                survivors.push(parents[place as usize].child(turn, &effects[turn.index()], left));
            }
        } else {
            for parent in parents {
                survivors.extend(parent.turns.map(|turn| parent.child(turn, &effects[turn.index()], left)));
            }
        }
        stack.truncate(rest);
    }

    fn pop_solution(&mut self) -> Option<Vec<Turn>> {
        let mut turns = self.stacks[0].pop()?.path;
        let turns = &mut turns[..self.length];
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
        let bound = |cube: Cube| self.tables.lower_bound(ENCODER.coordinate(cube.into()));
        bound(self.start).max(bound(self.start.inverse())).max(u32::from(self.start != Cube::SOLVED))
    }

    fn begin(&mut self, length: u32, prefix: &[Turn]) {
        self.length = length as usize;
        assert!(self.length <= MAX_MOVES, "every cube is solved within {MAX_MOVES} moves");
        self.stacks.iter_mut().for_each(Vec::clear);
        let Some(left) = self.length.checked_sub(prefix.len()) else { return };
        let (cube, inverse) = (self.start.into(), self.start.inverse().into());
        let mut node = Node { cube, inverse, turns: TurnSet::ALL, path: [Turn::ALL[0]; MAX_MOVES] };
        for (&turn, left) in prefix.iter().zip((0..self.length).rev()) {
            node = node.child(turn, &EFFECTS[turn.index()], left);
        }
        self.stacks[left].push(node);
    }
}
