//! Which tables serve a problem at each tier, and what they cost.

use serde::Serialize;

use super::{Method, Problem, Table, Tier};
use crate::cube::solvers::optimal::{self, Layer};
use crate::search::Heuristic;
use crate::tiles::solvers::multi::MultiTable;
use crate::tiles::solvers::optimal::sets_for;
use crate::tiles::{Metric, Shape};

/// The beam search's memory, for all workers together.
pub const BEAM_BYTES: usize = 240_000_000;
/// With tables for the proof, a narrow beam is enough.
pub const NARROW_BEAM_BYTES: usize = 16_000_000;
/// Up to this size, a proof is over sooner than the automaton could be fetched.
const MOST_CELLS_WITHOUT_AUTOMATON: usize = 12;

/// The tables of one search, in the order that it comes to want them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Plan {
    pub tier: Tier,
    /// For the first answer.
    #[cfg_attr(test, ts(type = "string[]"))]
    pub first: Vec<Table>,
    /// For the proof to begin.
    #[cfg_attr(test, ts(type = "string[]"))]
    pub proof: Vec<Table>,
    /// For a search that turns out long.
    #[cfg_attr(test, ts(type = "string[]"))]
    pub deep: Vec<Table>,
    /// Roughly how many times faster a long proof runs than at `starter`.
    pub speed: f64,
    /// What the search needs beside its tables.
    pub working_bytes: u64,
}

impl Plan {
    /// The plans that differ for this problem, from `starter` up.
    pub fn ladder(problem: &Problem) -> Vec<Plan> {
        let mut plans = Vec::from(Tier::ALL.map(|tier| Plan::at(problem, tier)));
        plans.dedup_by(|larger, plan| larger.deep == plan.deep);
        plans
    }

    /// The plans of `auto` for every puzzle that has tables.
    #[cfg(feature = "cli")]
    pub fn every() -> Vec<Plan> {
        use crate::puzzle::{Draft, NamedGoal};
        let boards = crate::tiles::solvers::optimal::ALL
            .iter()
            .map(|set| Draft::solved_tiles(set.shape(), NamedGoal::BlankLast));
        let options =
            [Metric::Single, Metric::Multi].map(|metric| super::Options { metric, ..Default::default() });
        let problems =
            |draft: Draft| options.iter().filter_map(move |options| Problem::new(&draft, options).ok());
        boards
            .chain([Draft::solved_cube()])
            .flat_map(problems)
            .flat_map(|problem| Plan::ladder(&problem))
            .collect()
    }

    /// The largest plan at or below `tier`.
    pub fn new(problem: &Problem, tier: Tier) -> Plan {
        Plan::ladder(problem)
            .into_iter()
            .rfind(|plan| plan.tier <= tier)
            .expect("every problem has a starter plan")
    }

    fn at(problem: &Problem, tier: Tier) -> Plan {
        let empty = Plan { tier, first: vec![], proof: vec![], deep: vec![], speed: 1.0, working_bytes: 0 };
        let options = &problem.options;
        let plan = match (options.method, problem.shape()) {
            (Method::Auto, None) => empty.with_two_phase().with_layers(),
            (Method::Quick, None) => empty.with_two_phase(),
            (Method::Auto, Some(shape)) if options.metric == Metric::Multi => empty.with_multi(shape),
            (Method::Auto, Some(shape)) => empty.with_patterns(shape).with_automaton(shape, options.all),
            (_, None) if options.method == Method::Korf || problem.heuristic() == Some(Heuristic::Korf) => {
                Plan { proof: Table::korf(options.max_depth).to_vec(), ..empty }
            }
            (_, Some(shape)) if problem.heuristic() == Some(Heuristic::Patterns) => {
                Plan { proof: sets_for(shape).take(1).map(Table::Patterns).collect(), ..empty }
            }
            _ => empty,
        };
        Plan { working_bytes: working_bytes(problem), ..plan }
    }

    fn with_two_phase(mut self) -> Plan {
        self.first.push(Table::TwoPhase);
        self.deep.extend((self.tier > Tier::Starter).then_some(Table::PhaseOne));
        self
    }

    fn with_layers(mut self) -> Plan {
        let (layers, speed): (&[Layer], _) = match self.tier {
            Tier::Starter => (optimal::DEEPENED_LAYERS, 1.0),
            Tier::Standard => (optimal::STANDARD_LAYERS, 1.5),
            Tier::Large => (optimal::LARGE_LAYERS, 2.5),
            Tier::Huge => (optimal::HUGE_LAYERS, 6.0),
        };
        self.proof.push(Table::Near);
        for &layer in layers {
            let stage =
                if optimal::STARTER_LAYERS.contains(&layer) { &mut self.proof } else { &mut self.deep };
            stage.push(Table::Layer(layer));
        }
        Plan { speed, ..self }
    }

    fn with_patterns(mut self, shape: Shape) -> Plan {
        self.proof.extend(sets_for(shape).find(|set| set.tier() == Tier::Starter as u8).map(Table::Patterns));
        if let Some(set) = sets_for(shape).filter(|set| (1..=self.tier as u8).contains(&set.tier())).last() {
            self.deep.push(Table::Patterns(set));
            self.speed =
                if self.proof.is_empty() { 1000.0 } else { [1.0, 2.5, 5.0, 7.0][set.tier() as usize] };
        }
        self
    }

    /// The automaton prunes all but one of equal paths, so it cannot serve a list of every solution.
    fn with_automaton(mut self, shape: Shape, lists_all: bool) -> Plan {
        if shape.cells() > MOST_CELLS_WITHOUT_AUTOMATON && !lists_all && self.tables().next().is_some() {
            let stage = if self.proof.is_empty() { &mut self.deep } else { &mut self.proof };
            stage.push(Table::Automaton);
        }
        self
    }

    fn with_multi(mut self, shape: Shape) -> Plan {
        for table in MultiTable::all_for(shape) {
            if !table.is_large() {
                self.proof.push(Table::Multi(table));
            } else if self.tier >= Tier::Large {
                (self.deep, self.speed) = (vec![Table::Multi(table)], 20.0);
            }
        }
        self
    }

    pub fn tables(&self) -> impl Iterator<Item = Table> {
        [&self.first, &self.proof, &self.deep].into_iter().flatten().copied()
    }

    /// The memory to reserve for the tables, their building and the search.
    pub fn memory_bytes(&self, workers: usize) -> u64 {
        const FIXED_BYTES: u64 = 6_000_000;
        const WORKER_BYTES: u64 = 2_000_000;
        let tables: u64 = self.tables().map(Table::bytes).sum();
        let scratch = self.tables().map(scratch_bytes).max().unwrap_or(0);
        tables + scratch + self.working_bytes + FIXED_BYTES + WORKER_BYTES * workers as u64
    }

    /// Roughly how long one core takes to build what this plan adds to `current`.
    pub fn setup_seconds_after(&self, current: &Plan) -> f64 {
        self.tables().filter(|&table| current.tables().all(|held| held != table)).map(build_seconds).sum()
    }
}

pub fn beam_bytes(shape: Shape) -> usize {
    if shape.cells() > 16 { BEAM_BYTES } else { NARROW_BEAM_BYTES }
}

fn working_bytes(problem: &Problem) -> u64 {
    let solutions = if problem.options.all { 8_000_000 } else { 0 };
    match (problem.options.method, problem.shape()) {
        // A quarter more covers the holes that growing leaves in the heap.
        (Method::Bfs | Method::Bidirectional | Method::Dfs | Method::Astar, _) => {
            problem.options.memory_cap().saturating_add(problem.options.memory_cap() / 4)
        }
        (Method::Auto | Method::Quick, Some(shape)) => beam_bytes(shape) as u64 + solutions,
        (_, Some(_)) => 32_000_000,
        (_, None) => solutions,
    }
}

/// What a recipe holds beside its table, and what a search derives from it.
fn scratch_bytes(table: Table) -> u64 {
    match table {
        Table::Patterns(set) if set.shape().cells() > 16 => table.bytes() + 32_000_000,
        Table::Patterns(_) | Table::Multi(_) => 2 * table.bytes() + 16_000_000,
        Table::Automaton => 64_000_000,
        Table::Korf(..) => 32_000_000,
        Table::TwoPhase | Table::PhaseOne | Table::Near | Table::Layer(_) => 4_000_000,
    }
}

/// For estimates only: seconds on one core of a desktop.
fn build_seconds(table: Table) -> f64 {
    match table {
        Table::Layer(Layer { depth: 10.., .. }) => 50.0,
        Table::Layer(_) | Table::PhaseOne => 3.0,
        Table::Multi(_) => table.bytes() as f64 / 2e6,
        _ => table.bytes() as f64 / 12e6,
    }
}
