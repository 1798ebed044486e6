//! Runs any of the textbook algorithms on any puzzle, a budget at a time.

use super::astar::AStar;
use super::bfs::BreadthFirst;
use super::bidirectional::Bidirectional;
use super::dfs::DepthFirst;
use super::greedy::Greedy;
use super::ida::IdaStar;
use super::iddfs::IterativeDeepening;
use super::space::{Move, Space};
use super::store::Full;
use super::tree::Tree;
use super::weighted_astar::WeightedAStar;
use super::{Algorithm, Fate, Search, Settings, Statistics, Step, TraceNode, Weight};

/// A textbook search, from [`tiles::textbook`](crate::tiles::textbook) or
/// [`cube::textbook`](crate::cube::textbook).
pub trait Textbook: Search {
    /// No solution is shorter than this. Once an algorithm that [finds the shortest](Algorithm::finds_shortest)
    /// has found a solution, this is its length. Depth-first search never gets beyond 1, nor greedy
    /// search beyond the start's h.
    fn lower_bound(&self) -> u32;

    fn statistics(&self) -> Statistics;

    /// Whether the search gave up, with [`Step::Exhausted`], because it reached [`Settings::memory_cap`] or
    /// the system refused it memory. The lower bound still holds.
    fn hit_memory_cap(&self) -> bool;

    /// Whether it was the system that refused, before the cap was reached.
    fn was_refused_memory(&self) -> bool {
        false
    }

    /// The first [`Settings::trace_nodes`] nodes, in the order that they appeared.
    fn trace(&self) -> Vec<TraceNode<Self::Move>>;
}

/// The body of an algorithm's main loop. It may assume that the start is not the goal.
pub(super) trait Strategy: Send {
    /// Generates one node's children at most. [`Step::Paused`] asks for another step.
    fn step(&mut self, tree: &mut Tree) -> Result<Step<Move>, Full>;

    fn visited_bytes(&self) -> u64 {
        0
    }
}

/// A search of `space`, whose move `n` is `moves[n]`.
pub(crate) fn textbook<M: Copy + Sync>(
    space: Box<dyn Space>,
    moves: &'static [M],
    settings: &Settings,
) -> Box<dyn Textbook<Move = M>> {
    Box::new(Named { run: Run::new(space, settings), moves })
}

struct Run {
    algorithm: Algorithm,
    tree: Tree,
    phase: Phase,
    visited_bytes: u64,
}

/// Leaving `Searching` frees the search's memory.
enum Phase {
    Fresh,
    Searching(Box<dyn Strategy>),
    Finished,
    OutOfMemory(Full),
}

impl Run {
    fn new(space: Box<dyn Space>, settings: &Settings) -> Run {
        let (mut tree, algorithm) = (Tree::new(space, settings), settings.algorithm);
        let start = tree.start();
        tree.lower_bound = if tree.is_goal(&start) { 0 } else { tree.space.estimate(&start).max(1) };
        Run { algorithm, tree, phase: Phase::Fresh, visited_bytes: 0 }
    }

    fn advance(&mut self, budget: u64) -> Step<Move> {
        let outcome = self.try_advance(budget);
        if let Phase::Searching(strategy) = &self.phase {
            self.visited_bytes = strategy.visited_bytes();
        }
        match outcome {
            Err(full) => self.phase = Phase::OutOfMemory(full),
            Ok(Step::Paused) => {}
            Ok(Step::Found(ref moves)) if self.algorithm.finds_all() && !moves.is_empty() => {}
            Ok(_) => self.phase = Phase::Finished,
        }
        outcome.unwrap_or(Step::Exhausted)
    }

    fn try_advance(&mut self, budget: u64) -> Result<Step<Move>, Full> {
        let tree = &mut self.tree;
        let mut spent = 0;
        loop {
            match &mut self.phase {
                Phase::Fresh if tree.is_goal(tree.space.start()) => {
                    let root = tree.root(&tree.start());
                    tree.close(root, Fate::Goal);
                    return Ok(Step::Found(Vec::new()));
                }
                Phase::Fresh => self.phase = Phase::Searching(strategy(self.algorithm, tree)?),
                Phase::Searching(strategy) => {
                    let before = tree.generated;
                    let step = strategy.step(tree)?;
                    // A step that generates nothing, such as dropping a duplicate, takes time too.
                    spent += (tree.generated - before).max(1);
                    if spent >= budget || !matches!(step, Step::Paused) {
                        return Ok(step);
                    }
                }
                Phase::Finished => return Ok(Step::Exhausted),
                Phase::OutOfMemory(full) => return Err(*full),
            }
        }
    }
}

fn strategy(algorithm: Algorithm, tree: &mut Tree) -> Result<Box<dyn Strategy>, Full> {
    Ok(match algorithm {
        Algorithm::Bfs => Box::new(BreadthFirst::new(tree)?),
        Algorithm::Bidirectional => Box::new(Bidirectional::new(tree)?),
        Algorithm::Dfs => Box::new(DepthFirst::new(tree)?),
        Algorithm::Iddfs => Box::new(IterativeDeepening::new(tree)),
        Algorithm::Astar => Box::new(AStar::new(tree)?),
        Algorithm::Ida => Box::new(IdaStar::new(tree, Weight::ONE)),
        Algorithm::Greedy => Box::new(Greedy::new(tree)?),
        Algorithm::WeightedAstar(weight) => Box::new(WeightedAStar::new(tree, weight)?),
        Algorithm::WeightedIda(weight) => Box::new(IdaStar::new(tree, weight)),
    })
}

/// A run that speaks in the puzzle's own moves: the only code here that is compiled once for each puzzle.
struct Named<M: 'static> {
    run: Run,
    moves: &'static [M],
}

impl<M: Copy + Sync> Search for Named<M> {
    type Move = M;

    fn advance(&mut self, budget: u64) -> Step<M> {
        match self.run.advance(budget) {
            Step::Paused => Step::Paused,
            Step::Found(path) => Step::Found(path.into_iter().map(|n| self.moves[n as usize]).collect()),
            Step::Exhausted => Step::Exhausted,
        }
    }

    fn nodes(&self) -> u64 {
        self.run.tree.generated
    }
}

impl<M: Copy + Sync> Textbook for Named<M> {
    fn lower_bound(&self) -> u32 {
        self.run.tree.lower_bound
    }

    fn statistics(&self) -> Statistics {
        self.run.tree.statistics(self.run.visited_bytes)
    }

    fn hit_memory_cap(&self) -> bool {
        matches!(self.run.phase, Phase::OutOfMemory(_))
    }

    fn was_refused_memory(&self) -> bool {
        matches!(self.run.phase, Phase::OutOfMemory(Full::Refused))
    }

    fn trace(&self) -> Vec<TraceNode<M>> {
        self.run.tree.trace.iter().map(|node| node.map(|n| self.moves[n as usize])).collect()
    }
}
