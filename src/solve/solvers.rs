//! Picks the solver for a problem and its tables, and hides which puzzle it is for.

use std::sync::Arc;

use super::plan::beam_bytes;
use super::problem::{Coded, relative};
use super::{Method, Problem, Shelf, Table};
use crate::cube::solvers::korf::{KorfProver, KorfTables};
use crate::cube::solvers::optimal::CubeProver;
use crate::cube::solvers::two_phase::TwoPhase;
use crate::puzzle::Puzzle;
use crate::search::{
    Improver, Prover, Search, Settings, SettingsError, Statistics, Step, Textbook, TraceNode,
};
use crate::table::Words;
use crate::tiles::solvers::conflict::ConflictProver;
use crate::tiles::solvers::multi::MultiProver;
use crate::tiles::solvers::optimal::TileProver;
use crate::tiles::solvers::quick::Quick;
use crate::tiles::{Board, Metric, PatternTables};
use crate::{cube, tiles};

pub type AnyProver = Box<dyn Prover<Move = u8>>;
pub type AnyTextbook = Box<dyn Textbook<Move = u8>>;

pub struct AnyImprover {
    pub search: Box<dyn Improver<Move = u8>>,
    /// What can be told without a proof.
    pub lower_bound: u32,
}

pub fn improver(problem: &Problem, tables: &[Table], shelf: &Shelf, lane: u32, lanes: u32) -> AnyImprover {
    match &problem.puzzle {
        &Puzzle::Cube { start, goal } => {
            let big = tables.contains(&Table::PhaseOne).then(|| shelf.take(Table::PhaseOne));
            let search = TwoPhase::new(relative(start, goal), shelf.take(Table::TwoPhase), big, lane, lanes);
            AnyImprover { lower_bound: search.lower_bound(), search: coded(search) }
        }
        Puzzle::Tiles { start, goal } => {
            let bytes = beam_bytes(start.shape()) / lanes as usize;
            let search = coded(Quick::new(start, goal, problem.options.metric, lane, lanes, bytes));
            AnyImprover { search, lower_bound: tile_prover(problem, start, goal, &[], shelf).lower_bound() }
        }
    }
}

pub fn prover(problem: &Problem, tables: &[Table], shelf: &Shelf) -> AnyProver {
    match &problem.puzzle {
        &Puzzle::Cube { start, goal } => match korf_tables(tables, shelf) {
            Some(tables) => coded(KorfProver::new(relative(start, goal), tables)),
            None => {
                let layer = |&table| {
                    if let Table::Layer(layer) = table { Some((layer, shelf.take(table))) } else { None }
                };
                let layers: Vec<_> = tables.iter().filter_map(layer).collect();
                coded(CubeProver::new(relative(start, goal), shelf.take(Table::Near), &layers))
            }
        },
        Puzzle::Tiles { start, goal } => tile_prover(problem, start, goal, tables, shelf),
    }
}

fn tile_prover(problem: &Problem, start: &Board, goal: &Board, tables: &[Table], shelf: &Shelf) -> AnyProver {
    let automaton = tables.contains(&Table::Automaton).then(|| shelf.take(Table::Automaton));
    match tables.iter().copied().rfind(|&table| table != Table::Automaton) {
        Some(table @ Table::Patterns(set)) => {
            coded(TileProver::new(start, goal, set, shelf.take(table), automaton))
        }
        Some(table @ Table::Multi(multi)) => {
            coded(MultiProver::new(start, goal, Some((multi, shelf.take(table)))))
        }
        _ if problem.options.metric == Metric::Multi => coded(MultiProver::new(start, goal, None)),
        _ => coded(ConflictProver::new(start, goal)),
    }
}

pub fn textbook(problem: &Problem, tables: &[Table], shelf: &Shelf) -> Result<AnyTextbook, SettingsError> {
    let algorithm = problem.options.method.textbook().expect("only a textbook method orders this");
    let mut settings = Settings { memory_cap: problem.options.memory_cap(), ..Settings::new(algorithm) };
    settings.heuristic = problem.heuristic().unwrap_or(settings.heuristic);
    settings.trace_nodes = problem.options.trace_nodes.into();
    Ok(match &problem.puzzle {
        &Puzzle::Cube { start, goal } => {
            let korf = korf_tables(tables, shelf).map(KorfTables::new);
            Box::new(InCodes(cube::textbook(&relative(start, goal), &settings, korf.as_ref())?))
        }
        Puzzle::Tiles { start, goal } => {
            let patterns = match *tables {
                [table @ Table::Patterns(set)] => Some(PatternTables::new(set, shelf.take(table))),
                _ => None,
            };
            Box::new(InCodes(tiles::textbook(start, goal, &settings, patterns.as_ref())?))
        }
    })
}

fn korf_tables(tables: &[Table], shelf: &Shelf) -> Option<[Arc<Words>; 3]> {
    let tables: [Table; 3] = tables.try_into().ok()?;
    matches!(tables[0], Table::Korf(..)).then(|| tables.map(|table| shelf.take(table)))
}

/// The prefixes that split an iteration.
pub fn shards(problem: &Problem) -> Vec<Vec<u8>> {
    match &problem.puzzle {
        &Puzzle::Cube { start, goal } => {
            let keeps_symmetric = problem.options.all || problem.options.method == Method::Korf;
            cube::solvers::optimal::shards(relative(start, goal), keeps_symmetric)
                .into_iter()
                .map(encode)
                .collect()
        }
        Puzzle::Tiles { start, .. } => match problem.options.metric {
            Metric::Single => tiles::solvers::optimal::shards(start).into_iter().map(encode).collect(),
            Metric::Multi => tiles::solvers::multi::shards(start).into_iter().map(encode).collect(),
        },
    }
}

/// An iteration can be split from this length on, which is beyond every prefix.
pub fn shortest_split(problem: &Problem) -> u32 {
    match (problem.shape(), problem.options.metric) {
        (None, _) => 8,
        (Some(_), Metric::Multi) => 10,
        (Some(_), Metric::Single) => 14,
    }
}

fn encode<M: Coded>(moves: Vec<M>) -> Vec<u8> {
    moves.into_iter().map(M::code).collect()
}

/// A search that speaks in move codes.
struct InCodes<S: ?Sized>(Box<S>);

fn coded<S>(search: S) -> Box<InCodes<S>> {
    Box::new(InCodes(Box::new(search)))
}

impl<S: Search<Move: Coded> + ?Sized> Search for InCodes<S> {
    type Move = u8;

    fn advance(&mut self, budget: u64) -> Step<u8> {
        match self.0.advance(budget) {
            Step::Paused => Step::Paused,
            Step::Found(moves) => Step::Found(encode(moves)),
            Step::Exhausted => Step::Exhausted,
        }
    }

    fn nodes(&self) -> u64 {
        self.0.nodes()
    }
}

impl<S: Improver<Move: Coded>> Improver for InCodes<S> {
    fn shorter_than(&mut self, length: u32) {
        self.0.shorter_than(length);
    }
}

impl<S: Prover<Move: Coded>> Prover for InCodes<S> {
    fn lower_bound(&self) -> u32 {
        self.0.lower_bound()
    }

    fn begin(&mut self, length: u32, prefix: &[u8]) {
        self.0.begin(length, &S::Move::decode(prefix).expect("a prefix holds this puzzle's moves"));
    }
}

impl<S: Textbook<Move: Coded> + ?Sized> Textbook for InCodes<S> {
    fn lower_bound(&self) -> u32 {
        self.0.lower_bound()
    }

    fn statistics(&self) -> Statistics {
        self.0.statistics()
    }

    fn hit_memory_cap(&self) -> bool {
        self.0.hit_memory_cap()
    }

    fn was_refused_memory(&self) -> bool {
        self.0.was_refused_memory()
    }

    fn trace(&self) -> Vec<TraceNode<u8>> {
        self.0.trace().into_iter().map(|node| node.map(Coded::code)).collect()
    }
}
