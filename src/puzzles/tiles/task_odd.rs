//! Which solvers and tables serve an odd board.

use std::sync::Arc;

use super::family::TilesDraft;
use super::rules::odd::{laid_out, meets};
use super::rules::slide::Slider;
use super::solvers::odd::answer::OddImprover;
use super::solvers::odd::proof::{OddProver, ParkedProver, Patterns};
use super::solvers::odd::{Classes, Tray, space};
use super::solvers::shards;
use super::task::TilesTask;
use super::{Direction, OddBoard, policy};
use crate::family::{
    Approach, Coded, Family, Improving, InCodes, Key, Method, Metric, Plan, Prefixes, ShardProver, Spec,
    Split, Standing, Table, Task, Tier, meets_itself,
};
use crate::puzzle::Move;
use crate::search::{Bounds, SettingsError, Textbook, TraceNode};
use crate::table::Shelf;

/// The entries of one pattern, and the nodes after which a search is worth building such patterns for. On 17 cells
/// they follow four, five and six tiles.
const PATTERN_SIZES: [(u64, u64); 3] = [(100_000, 0), (2_000_000, 2_000_000), (25_000_000, 60_000_000)];
/// A little more than the orders of 17 tiles. Random boards with more are out of a proof's reach.
const MOST_PROVABLE_POSITIONS: f64 = 1e15;
/// Corridors can make even a small board's proof endless.
const SECONDS_FOR_A_PROOF: f64 = 60.0;

/// A move's code is as in [`TilesTask`].
pub struct OddTask {
    spec: Spec<OddBoard>,
    approach: Approach,
    board: Arc<Classes>,
    proof: Proof,
}

enum Proof {
    /// The task of the ordinary board that is all there is to solve.
    Parked(Tray, Box<TilesTask>),
    /// With the nodes after which each table is wanted.
    General(Prefixes<Direction>, Vec<(u64, Table, Arc<Patterns>)>),
}

impl OddTask {
    /// Fails if a textbook search cannot serve the board.
    pub fn new(spec: Spec<OddBoard>, approach: Approach) -> Result<OddTask, SettingsError> {
        let (board, metric) = (Arc::new(Classes::new(&spec.start, &spec.goal)), spec.rules.metric);
        if approach.method.textbook().is_some() {
            space::suits(&board, &approach.textbook_settings(TilesDraft::USUAL_HEURISTIC))?;
        }
        let tray =
            Tray::new(&spec.start, &spec.goal).filter(|tray| tray.is_exact && approach.method.has_improver());
        let proof = if let Some(tray) = tray {
            let inner =
                Spec { start: tray.start.clone(), goal: tray.goal.clone(), rules: spec.rules.clone() };
            Proof::Parked(tray, Box::new(TilesTask::new(inner, approach)?))
        } else {
            let (floor, blank) = (spec.start.floor(), spec.start.blank().expect("a start has a blank"));
            let tables = if approach.method == Method::Auto { tables(&board, metric) } else { Vec::new() };
            Proof::General(Prefixes::new(move || shards::prefixes(&floor, blank, metric)), tables)
        };
        Ok(OddTask { spec, approach, board, proof })
    }

    fn is_big(&self) -> bool {
        match &self.proof {
            Proof::Parked(_, inner) => inner.is_big(),
            Proof::General(..) => self.board.positions() > MOST_PROVABLE_POSITIONS,
        }
    }

    fn slider(&self) -> Slider {
        Slider::new(self.spec.start.shape(), self.spec.start.cells())
    }
}

/// Ever larger patterns, as long as they differ.
fn tables(board: &Arc<Classes>, metric: Metric) -> Vec<(u64, Table, Arc<Patterns>)> {
    let sizes =
        &PATTERN_SIZES[..PATTERN_SIZES.len() - usize::from(board.positions() > MOST_PROVABLE_POSITIONS)];
    let table = |&(entries, nodes): &(u64, u64)| {
        let patterns = Arc::new(Patterns::new(board.clone(), metric, entries));
        (patterns.words > 0).then(|| (nodes, patterns.table(), patterns))
    };
    let mut tables = Vec::from_iter(sizes.iter().filter_map(table));
    tables.dedup_by(|larger, table| larger.1 == table.1);
    tables
}

impl Task for OddTask {
    fn key(&self) -> Key {
        self.spec.key("tiles", OddBoard::to_string)
    }

    fn replay(&self, codes: &[u8]) -> Option<Vec<Move>> {
        let mut slider = self.slider();
        let moves = codes.iter().map(|&code| slider.step(Direction::from_code(code)?)).collect::<Option<_>>();
        moves.filter(|_| meets(&slider.cells, self.spec.goal.cells()))
    }

    fn free_solution(&self) -> Option<Vec<u8>> {
        self.replay(&[]).map(|_| Vec::new())
    }

    /// It meets the goal before its end, or comes twice to boards that the goal cannot tell apart.
    fn is_padded(&self, codes: &[u8]) -> bool {
        let mut path = vec![self.board.start.clone()];
        for way in codes.iter().filter_map(|&code| Direction::from_code(code)) {
            path.extend(self.board.after(&path[path.len() - 1], way));
        }
        path[..path.len() - 1].iter().any(|held| self.board.is_goal(held)) || meets_itself(path.into_iter())
    }

    fn longest_unpadded(&self) -> u32 {
        self.board.positions().round() as u32
    }

    fn codes(&self, moves: &[Move]) -> Option<Vec<u8>> {
        policy::codes_of(self.slider(), moves)
    }

    fn length(&self, codes: &[u8]) -> u32 {
        policy::length_of(codes, self.spec.rules.metric)
    }

    fn possible_length(&self, length: u32) -> u32 {
        let Spec { start, goal, rules } = &self.spec;
        match start.blank().zip(goal.blank()) {
            Some((from, to)) => {
                policy::possible_length(length, start.shape().distance(from, to), rules.metric)
            }
            None => length,
        }
    }

    fn next_length(&self, bounds: Bounds) -> u32 {
        bounds.lower
    }

    fn plan(&self, tier: Tier) -> Plan {
        match &self.proof {
            Proof::Parked(_, inner) => inner.plan(tier),
            Proof::General(_, tables) => {
                let mut plan = policy::plan_without_tables(tier, &self.approach, self.is_big());
                for (nodes, table, _) in tables.iter().cloned() {
                    if nodes == 0 { plan.proof.push(table) } else { plan.later.push((nodes, table)) }
                }
                plan
            }
        }
    }

    fn improver(&self, _: &Shelf, lane: u32, lanes: u32) -> Improving {
        let (Spec { start, goal, rules }, bytes) =
            (&self.spec, policy::beam_bytes(self.is_big()) / lanes as usize);
        let search = OddImprover::new(start, goal, rules.metric, lane, lanes, bytes);
        Improving {
            search: Box::new(InCodes(Box::new(search))),
            lower_bound: self.prover(&Shelf::new()).lower_bound(),
        }
    }

    fn prover(&self, shelf: &Shelf) -> Box<dyn ShardProver> {
        let metric = self.spec.rules.metric;
        match &self.proof {
            Proof::Parked(tray, inner) => {
                Box::new(ParkedProver::new(inner.prover(shelf), tray.clone(), metric))
            }
            Proof::General(prefixes, tables) => {
                let held = tables
                    .iter()
                    .rev()
                    .find_map(|(_, table, patterns)| Some((&**patterns, shelf.get(&table.name)?)));
                prefixes.searched_by(OddProver::new(self.board.clone(), metric, held))
            }
        }
    }

    fn prover_revision(&self) -> &'static str {
        policy::prover_revision(self.approach.method)
    }

    fn trusted_provers(&self) -> &'static [&'static str] {
        policy::TRUSTED_PROVERS
    }

    fn split(&self, length: u32) -> Option<Split> {
        let metric = self.spec.rules.metric;
        match &self.proof {
            Proof::Parked(tray, inner) => {
                let split = inner.split(length.checked_sub(tray.added_moves(metric).1)?)?;
                Some(Split { name: format!("tray-{}", split.name), ..split })
            }
            // In a corridor every prefix may have met a dead end.
            Proof::General(prefixes, _) => {
                shards::splits(length, metric).then(|| prefixes.split()).filter(|it| it.shards > 0)
            }
        }
    }

    fn textbook(&self, _: &Shelf) -> Result<Box<dyn Textbook<Move = u8>>, SettingsError> {
        let settings = self.approach.textbook_settings(TilesDraft::USUAL_HEURISTIC);
        Ok(Box::new(InCodes(space::textbook(self.board.clone(), &settings))))
    }

    fn name_moves(&self, trace: &[TraceNode<u8>]) -> Option<Vec<TraceNode<Move>>> {
        let Spec { start, goal, .. } = &self.spec;
        let at_goal = Slider::new(start.shape(), &laid_out(start.cells(), goal.cells()));
        policy::name_moves(trace, [self.slider(), at_goal], self.approach.method)
    }

    fn improving_share(&self, standing: &Standing) -> f64 {
        // A big board's own patterns are too small to make its proof likely.
        let has_tables = standing.has_tables && (matches!(self.proof, Proof::Parked(..)) || !self.is_big());
        policy::improving_share(&Standing { has_tables, ..*standing }, self.is_big())
    }

    fn expected_share_searched(&self, _: u32) -> f64 {
        1.0
    }

    fn usual_time_limit(&self) -> f64 {
        match &self.proof {
            Proof::Parked(_, inner) => inner.usual_time_limit(),
            Proof::General(..) if self.is_big() => policy::SECONDS_FOR_A_BIG_BOARD,
            Proof::General(..) => SECONDS_FOR_A_PROOF,
        }
    }
}
