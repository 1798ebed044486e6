//! Which tables serve a task at one tier, and what they cost.

use super::{Table, Task, Tier};

/// The tables of one search, in the order that it comes to want them.
#[derive(Clone, Debug)]
pub struct Plan {
    pub tier: Tier,
    /// For the first answer.
    pub first: Vec<Table>,
    /// For the proof.
    pub proof: Vec<Table>,
    /// For a search that turns out long.
    pub deep: Vec<Table>,
    /// The nodes after which it has.
    pub long_nodes: u64,
    /// For one that goes on: each with the nodes after which it is wanted, soonest first. They belong to no tier.
    pub later: Vec<(u64, Table)>,
    /// Whether there is an improver. It begins once its tables have come, and the search has made this many nodes.
    pub has_improver: bool,
    pub nodes_before_improving: u64,
    /// Whether the proof waits for the improver's first answer. If not, `quick` searches as `auto` does.
    pub answers_first: bool,
    /// Whether the proof is likely to be over in one order. If its tables are in memory, that order comes first.
    pub has_head_start: bool,
    /// Whether the prover can begin before its tables have come.
    pub proves_without_tables: bool,
    /// Roughly how many times faster a long proof runs than at `starter`.
    pub speed: f64,
    /// What the solvers need beside their tables.
    pub working_bytes: u64,
    /// And each worker, on top of that.
    pub worker_bytes: u64,
}

impl Plan {
    /// A search counts as long after about a second.
    pub fn without_tables(tier: Tier) -> Plan {
        let (first, proof, deep, later) = Default::default();
        Plan {
            tier,
            first,
            proof,
            deep,
            long_nodes: 50_000_000,
            later,
            has_improver: true,
            nodes_before_improving: 0,
            answers_first: true,
            has_head_start: false,
            proves_without_tables: false,
            speed: 1.0,
            working_bytes: 0,
            worker_bytes: 2_000_000,
        }
    }

    /// The plans that differ for this task, from `starter` up.
    pub fn ladder(task: &dyn Task) -> Vec<Plan> {
        let mut plans = Vec::from(Tier::ALL.map(|tier| task.plan(tier)));
        plans.dedup_by(|larger, plan| larger.deep == plan.deep);
        plans
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        let later = self.later.iter().map(|(_, table)| table);
        [&self.first, &self.proof, &self.deep].into_iter().flatten().chain(later)
    }

    /// The memory to reserve for the tables, their building and the search.
    pub fn memory_bytes(&self, workers: usize) -> u64 {
        const FIXED_BYTES: u64 = 6_000_000;
        let tables: u64 = self.tables().map(|table| table.bytes()).sum();
        let scratch = self.tables().map(|table| table.scratch_bytes).max().unwrap_or(0);
        (tables + scratch + FIXED_BYTES + self.worker_bytes * workers as u64)
            .saturating_add(self.working_bytes)
    }

    /// Roughly how long one core takes to build what this plan adds to `current`.
    pub fn setup_seconds_after(&self, current: &Plan) -> f64 {
        let added = self.tables().filter(|&table| current.tables().all(|held| held != table));
        added.map(|table| table.build_seconds).sum()
    }
}
