//! Tells whether a pair holds a solution.
//!
//! A pair is only a coset. Walking it down to G on the far side lists the few real sequences that it stands for.
//! Each is the start of a solution only if the cube that it leaves is near enough to solved, which one more lookup
//! nearly always denies.

use super::descents::Descents;
use super::row::Pair;
use super::sides::Side;
use crate::cube::solvers::optimal::ball::Balls;
use crate::cube::solvers::optimal::coset::ENCODER;
use crate::cube::solvers::optimal::effects::{Effects, MoveNumber, MoveSet};
use crate::cube::solvers::optimal::packed::Packed;
use crate::cube::solvers::optimal::sieve::{Branch, Sieve};
use crate::cube::solvers::optimal::stacks::{NO_PATH, Path, Stacks, moves_of};

#[derive(Clone, Copy)]
struct Node {
    /// A member of the coset.
    cube: Packed,
    path: Path,
    moves: MoveSet,
    ways: [u32; 2],
}

/// A walk that has reached G and may be the start of a solution.
pub struct Lead {
    pub ways: [u32; 2],
    /// Those that follow the far way.
    pub moves: Vec<MoveNumber>,
}

pub struct Walker {
    balls: Balls,
    effects: &'static Effects,
    descents: &'static Descents,
    stacks: Stacks<Node>,
    sieve: Sieve,
    survivors: Vec<Branch>,
}

impl Walker {
    pub fn new(balls: Balls) -> Walker {
        let (effects, (sieve, survivors)) = (Effects::of(balls.metric()), Default::default());
        Walker {
            descents: Descents::of(&balls.small),
            balls,
            effects,
            stacks: Stacks::new(),
            sieve,
            survivors,
        }
    }

    pub fn clear(&mut self) {
        self.stacks.clear();
    }

    pub fn add(&mut self, far: &Side, Pair { coset, ways }: Pair) {
        let cube = ENCODER.member(coset) * far.ways[ways[1] as usize].there;
        let moves = self.effects.following(far.parts_of(ways[1] as usize).1);
        self.stacks.of(far.depth as usize).push(Node { cube, path: NO_PATH, moves, ways });
    }

    pub fn has_full_batch(&self) -> bool {
        self.stacks.full().is_some()
    }

    /// Expands a batch, adds to `leads`, and returns the nodes that took; `None` if there is nothing to walk.
    pub fn step(&mut self, sides: &[Side; 2], leads: &mut Vec<Lead>) -> Option<u64> {
        Some(match self.stacks.next()? {
            0 => self.test_arrivals(sides, leads),
            left => self.expand(left - 1),
        })
    }

    fn expand(&mut self, left: usize) -> u64 {
        let (Walker { balls, effects, descents, stacks, sieve, survivors }, mut nodes) = (self, 0);
        stacks.expand(left + 1, |parents, children| {
            if left < descents.depth() {
                nodes = parents.len() as u64;
                let branch = |(parent, node): (u32, &Node)| Branch {
                    parent,
                    moves: descents.moves(effects, node.cube, left + 1) & node.moves,
                };
                survivors.clear();
                survivors.extend((0..).zip(parents).map(branch));
            } else {
                for (parent, node) in (0..).zip(parents) {
                    let question = |number| {
                        (node.cube * effects[number].forward, Branch { parent, moves: MoveSet::only(number) })
                    };
                    sieve.questions.extend(node.moves.map(question));
                }
                nodes = sieve.questions.len() as u64;
                sieve.sift(balls.filter(left as u32), survivors);
            }
            for &Branch { parent, moves } in &*survivors {
                let parent = &parents[parent as usize];
                children.extend(moves.map(|number| {
                    let mut path = parent.path;
                    path[left] = number;
                    let moves = effects.after(parent.path[left + 1], number);
                    Node { cube: parent.cube * effects[number].forward, path, moves, ways: parent.ways }
                }));
            }
        });
        nodes
    }

    fn test_arrivals(&mut self, [near, far]: &[Side; 2], leads: &mut Vec<Lead>) -> u64 {
        let (arrivals, effects, length) = (self.stacks.of(0), self.effects, far.depth as usize);
        for (parent, Node { path, ways, moves, .. }) in (0..).zip(&*arrivals) {
            let start = near.ways[ways[0] as usize].back * far.ways[ways[1] as usize].there;
            let rest = path[..length].iter().rfold(start, |cube, &number| cube * effects[number].forward);
            self.sieve.questions.push((rest, Branch { parent, moves: *moves }));
        }
        self.sieve.sift(self.balls.filter(near.depth), &mut self.survivors);
        let hopeful = self.survivors.iter().map(|branch| &arrivals[branch.parent as usize]);
        leads.extend(hopeful.map(|node| Lead { ways: node.ways, moves: moves_of(&node.path, length) }));
        arrivals.drain(..).count() as u64
    }
}
