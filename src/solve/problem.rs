//! A checked puzzle with options that suit it, and what the plain rules say about its solutions.

use super::{Answer, Method, Options};
use crate::cube::rules::symmetry::own_symmetries;
use crate::cube::{Cube, Turn};
use crate::puzzle::{Draft, Move, Nearest, Puzzle};
use crate::search::{Heuristic, TraceNode};
use crate::tiles::{self, Board, Direction, Metric, Shape};

/// Random boards above this size cannot be proved in a wait that anyone would accept.
const MOST_PROVABLE_CELLS: usize = 16;

#[derive(Clone, Debug)]
pub struct Problem {
    pub puzzle: Puzzle,
    pub options: Options,
    /// With `nearest`, how this problem's goal differs from the real one.
    pub nearest: Option<Nearest>,
}

/// A move as the small number that orders and reports carry.
pub trait Coded: Copy + 'static {
    fn code(self) -> u8;
    fn from_code(code: u8) -> Option<Self>;

    fn decode(codes: &[u8]) -> Option<Vec<Self>> {
        codes.iter().map(|&code| Self::from_code(code)).collect()
    }
}

impl Coded for Turn {
    fn code(self) -> u8 {
        self.index() as u8
    }

    fn from_code(code: u8) -> Option<Turn> {
        Turn::ALL.get(code as usize).copied()
    }
}

impl Coded for Direction {
    fn code(self) -> u8 {
        self as u8
    }

    fn from_code(code: u8) -> Option<Direction> {
        Direction::ALL.get(code as usize).copied()
    }
}

impl Problem {
    /// The error is the final answer: why there is nothing to search for.
    pub fn new(draft: &Draft, options: &Options) -> Result<Problem, Box<Answer>> {
        if let Some(misfit) = options.misfit(draft.kind()) {
            return Err(Answer::invalid(misfit).into());
        }
        let nearest = options.nearest.then(|| draft.nearest()).flatten();
        let puzzle = nearest.as_ref().map_or(draft, |near| &near.draft).check().map_err(Answer::from)?;
        if let (Puzzle::Tiles { start, .. }, Some(heuristic)) = (&puzzle, options.heuristic) {
            tiles::suits(heuristic, start.shape()).map_err(|misfit| Answer::invalid(misfit.to_string()))?;
        }
        Ok(Problem { puzzle, options: options.settled(draft.kind()), nearest })
    }

    pub fn draft(&self) -> Draft {
        Draft::from(&self.puzzle)
    }

    /// The board's shape, or `None` for the cube.
    pub fn shape(&self) -> Option<Shape> {
        match &self.puzzle {
            Puzzle::Cube { .. } => None,
            Puzzle::Tiles { start, .. } => Some(start.shape()),
        }
    }

    pub fn is_symmetric_cube(&self) -> bool {
        matches!(self.puzzle, Puzzle::Cube { start, goal } if own_symmetries(relative(start, goal)).count() > 0)
    }

    fn is_big_board(&self) -> bool {
        self.shape().is_some_and(|shape| shape.cells() > MOST_PROVABLE_CELLS)
    }

    /// Text that differs between any two problems with different answers. Saved proofs are sealed with it.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn identity(&self) -> String {
        match self.draft() {
            Draft::Cube { start, goal } => format!("{start} {goal}"),
            Draft::Tiles { cols, start, goal, .. } => {
                format!("{cols} {start:?} {goal:?} {}", self.options.metric as u8)
            }
        }
    }

    pub fn time_limit(&self) -> f64 {
        self.options.time_limit.unwrap_or(match self.options.method {
            Method::Quick => 1.0,
            _ if self.is_big_board() => 10.0,
            _ => f64::INFINITY,
        })
    }

    pub fn heuristic(&self) -> Option<Heuristic> {
        let default = if self.shape().is_some() { Heuristic::Manhattan } else { Heuristic::Korf };
        matches!(self.options.method, Method::Astar | Method::Ida)
            .then(|| self.options.heuristic.unwrap_or(default))
    }

    pub fn has_improver(&self) -> bool {
        matches!(self.options.method, Method::Auto | Method::Quick)
    }

    pub fn proves_without_tables(&self) -> bool {
        self.shape().is_some()
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn is_resumable(&self) -> bool {
        self.options.method == Method::Auto && !self.options.all && !self.options.afresh
    }

    /// The first length from `length` up that a solution can have: each single slide changes the colour of the
    /// blank's square, as on a chessboard.
    pub fn possible_length(&self, length: u32) -> u32 {
        match &self.puzzle {
            Puzzle::Tiles { start, goal } if self.options.metric == Metric::Single => {
                length + (length + start.shape().distance(start.blank(), goal.blank()) as u32) % 2
            }
            _ => length,
        }
    }

    /// The moves by name, if the plain rules take them from the start to the goal.
    pub fn replay(&self, codes: &[u8]) -> Option<Vec<Move>> {
        match &self.puzzle {
            Puzzle::Cube { start, goal } => {
                let turns = Turn::decode(codes)?;
                (start.after(&turns) == *goal).then(|| turns.into_iter().map(Move::Turn).collect())
            }
            Puzzle::Tiles { start, goal } => {
                let mut board = start.clone();
                let slide = |&code| board.step(Direction::from_code(code)?).map(Move::Tile);
                codes.iter().map(slide).collect::<Option<_>>().filter(|_| board == *goal)
            }
        }
    }

    /// The trace with its moves by name. A slide is named after its tile, so each node's board is worked out.
    pub fn name_moves(&self, trace: &[TraceNode<u8>]) -> Option<Vec<TraceNode<Move>>> {
        let mut boards: Vec<Board> = Vec::new();
        let name = |node: &TraceNode<u8>| {
            let last = match (&self.puzzle, node.parent.zip(node.last)) {
                (Puzzle::Cube { .. }, None) => None,
                (Puzzle::Cube { .. }, Some((_, code))) => Some(Move::Turn(Turn::from_code(code)?)),
                (Puzzle::Tiles { start, goal }, None) => {
                    let is_goal = self.options.method == Method::Bidirectional && node.id == 1;
                    boards.push(if is_goal { goal } else { start }.clone());
                    None
                }
                (Puzzle::Tiles { .. }, Some((parent, code))) => {
                    let mut board = boards.get(parent as usize)?.clone();
                    let tile = board.step(Direction::from_code(code)?)?;
                    boards.push(board);
                    Some(Move::Tile(tile))
                }
            };
            Some(node.map(|_| last.expect("a node with a move has a parent")))
        };
        trace.iter().map(name).collect()
    }

    pub fn length(&self, codes: &[u8]) -> u32 {
        match self.shape().and_then(|_| Direction::decode(codes)) {
            Some(steps) => self.options.metric.length(&steps),
            None => codes.len() as u32,
        }
    }
}

/// The cube whose solutions take `start` to `goal`.
pub fn relative(start: Cube, goal: Cube) -> Cube {
    goal.inverse() * start
}
