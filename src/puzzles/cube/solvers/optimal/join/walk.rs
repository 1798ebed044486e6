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
    /// The first of the pairs that it is for. They differ only in their near ways.
    pair: u32,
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
    /// In the order of their cosets and far ways, and how many of them have set out.
    pairs: Vec<Pair>,
    begun: usize,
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
            pairs: Vec::new(),
            begun: 0,
            stacks: Stacks::new(),
            sieve,
            survivors,
        }
    }

    /// Drops any walk in hand, and takes `pairs` instead.
    pub fn begin(&mut self, pairs: &mut Vec<Pair>) {
        self.stacks.clear();
        self.pairs.clear();
        self.pairs.append(pairs);
        self.pairs.sort_unstable_by_key(start_of);
        self.begun = 0;
    }

    /// Expands a batch, adds to `leads`, and returns the nodes that took; `None` if there is nothing to walk.
    pub fn step(&mut self, sides: &[Side; 2], leads: &mut Vec<Lead>) -> Option<u64> {
        let far = &sides[1];
        while self.stacks.full().is_none()
            && let Some(&Pair { coset, ways: [_, way] }) = self.pairs.get(self.begun)
        {
            let cube = ENCODER.member(coset) * far.ways[way as usize].there;
            let moves = self.effects.following(far.parts_of(way as usize).1);
            self.stacks.of(far.depth as usize).push(Node {
                cube,
                path: NO_PATH,
                moves,
                pair: self.begun as u32,
            });
            self.begun += alike(&self.pairs[self.begun..]).count();
        }
        Some(match self.stacks.next()? {
            0 => self.test_arrivals(sides, leads),
            left => self.expand(left - 1),
        })
    }

    fn expand(&mut self, left: usize) -> u64 {
        let (Walker { balls, effects, descents, stacks, sieve, survivors, .. }, mut nodes) = (self, 0);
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
                    Node { cube: parent.cube * effects[number].forward, path, moves, pair: parent.pair }
                }));
            }
        });
        nodes
    }

    fn test_arrivals(&mut self, [near, far]: &[Side; 2], leads: &mut Vec<Lead>) -> u64 {
        let (arrivals, effects, length) = (self.stacks.of(0), self.effects, far.depth as usize);
        let mut asked = Vec::with_capacity(2 * arrivals.len());
        for node in &*arrivals {
            let pairs = &self.pairs[node.pair as usize..];
            let start = far.ways[pairs[0].ways[1] as usize].there;
            let walked =
                node.path[..length].iter().rfold(start, |cube, &number| cube * effects[number].forward);
            for pair in alike(pairs) {
                let branch = Branch { parent: asked.len() as u32, moves: MoveSet::NONE };
                self.sieve.questions.push((near.ways[pair.ways[0] as usize].back * walked, branch));
                asked.push((pair.ways, &node.path));
            }
        }
        self.sieve.sift(self.balls.filter(near.depth), &mut self.survivors);
        let hopeful = self.survivors.iter().map(|branch| asked[branch.parent as usize]);
        leads.extend(hopeful.map(|(ways, path)| Lead { ways, moves: moves_of(path, length) }));
        let nodes = asked.len() as u64;
        arrivals.clear();
        nodes
    }
}

/// Where a pair's walk starts.
fn start_of(pair: &Pair) -> (u64, u32) {
    (pair.coset.number(), pair.ways[1])
}

/// The first of `pairs`, and those after it that have the same walk.
fn alike(pairs: &[Pair]) -> impl Iterator<Item = &Pair> {
    pairs.iter().take_while(|pair| start_of(pair) == start_of(&pairs[0]))
}
