//! Bidirectional search: breadth-first from the start and from the goal, until the two meet.
//!
//! Moves must be reversible and cost the same. Each side goes about half the way, and so visits about the
//! square root of the states. The side with the smaller frontier (on a tie, the start's) expands one *whole*
//! layer. Taking turns node by node would be wrong: the first meeting could then be one move too long.
//!
//! ```
//! # use fewest::search::{Algorithm, Settings, Step};
//! # use fewest::tiles::{self, Board, Direction::*, Shape};
//! let goal = Board::snail(Shape::new(3, 3)?);
//! let start = Board::new(goal.shape(), vec![2, 8, 3, 1, 0, 4, 7, 6, 5])?;
//! let mut search = tiles::textbook(&start, &goal, &Settings::new(Algorithm::Bidirectional), None)?;
//! assert_eq!(search.advance(u64::MAX), Step::Found(vec![Up, Left, Down, Right]));
//! assert_eq!(search.statistics().expanded, 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::space::{Move, State};
use super::store::{Full, List, Visited};
use super::textbook::Strategy;
use super::tree::Tree;
use super::{Fate, Step};

pub(super) struct Bidirectional {
    forward: Side,
    backward: Side,
    forward_turn: bool,
    left_in_layer: usize,
    state: Box<State>,
    child: Box<State>,
}

struct Side {
    queue: List,
    visited: Visited,
    /// The deepest layer that is generated, or being generated.
    depth: u32,
}

impl Side {
    fn new(root: &State, tree: &mut Tree) -> Result<Side, Full> {
        let (mut queue, mut visited) = (List::new(root.len()), Visited::new(tree)?);
        visited.insert(root, 0, &mut tree.memory)?;
        queue.push_back(tree.root(root), root, &mut tree.memory)?;
        Ok(Side { queue, visited, depth: 0 })
    }
}

impl Bidirectional {
    pub fn new(tree: &mut Tree) -> Result<Self, Full> {
        let (start, goal): (_, Box<State>) = (tree.start(), tree.space.goal().into());
        let (forward, backward) = (Side::new(&start, tree)?, Side::new(&goal, tree)?);
        Ok(Self { forward, backward, forward_turn: true, left_in_layer: 0, state: start, child: goal })
    }

    /// The side that is expanding, and the other.
    fn sides<'a>(forward: &'a mut Side, backward: &'a mut Side, forward_turn: bool) -> [&'a mut Side; 2] {
        if forward_turn { [forward, backward] } else { [backward, forward] }
    }

    /// From the start to the meeting place, and then the goal's path to it in reverse.
    fn path_through(&self, meeting: &State, tree: &Tree) -> Vec<Move> {
        let half = |side: &Side| side.visited.path_to(meeting, side.depth, &*tree.space);
        let mut path = half(&self.forward);
        path.extend(half(&self.backward).into_iter().rev().map(|made| tree.space.inverse(made)));
        path
    }
}

impl Strategy for Bidirectional {
    fn step(&mut self, tree: &mut Tree) -> Result<Step<Move>, Full> {
        if self.left_in_layer == 0 {
            self.forward_turn = self.forward.queue.len() <= self.backward.queue.len();
        }
        let [side, other] = Self::sides(&mut self.forward, &mut self.backward, self.forward_turn);
        if self.left_in_layer == 0 {
            self.left_in_layer = side.queue.len();
            side.depth += 1;
            // Any shorter solution would pass through a state that both sides have already visited.
            tree.prove(side.depth + other.depth);
        }
        let Some(node) = side.queue.pop_front(&mut self.state, &mut tree.memory) else {
            return Ok(Step::Exhausted);
        };
        self.left_in_layer -= 1;
        for next in tree.expand(node, &self.state) {
            let child = tree.generate(node, &self.state, next, &mut self.child);
            if other.visited.contains(&self.child) {
                tree.close(child, Fate::Goal);
                return Ok(Step::Found(self.path_through(&self.child, tree)));
            } else if side.visited.insert(&self.child, child.g, &mut tree.memory)? {
                side.queue.push_back(child, &self.child, &mut tree.memory)?;
            } else {
                tree.close(child, Fate::Duplicate);
            }
        }
        Ok(Step::Paused)
    }

    fn visited_bytes(&self) -> u64 {
        self.forward.visited.bytes() + self.backward.visited.bytes()
    }
}
