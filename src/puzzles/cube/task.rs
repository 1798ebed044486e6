//! Which solvers and tables serve a cube, and how its time is divided between them.

use std::sync::Arc;

use super::family::CubeDraft;
use super::rules::symmetry::own_symmetries;
use super::solvers::korf::{KorfProver, KorfTables};
use super::solvers::optimal::{self, CubeProver, Layer};
use super::solvers::tables;
use super::solvers::two_phase::TwoPhase;
use super::{Cube, Stickers, Turn};
use crate::family::{
    Approach, Coded, Family, Improving, InCodes, Key, Method, Metric, Options, Plan, Prefixes, ShardProver,
    Spec, Split, Standing, Task, Tier,
};
use crate::message::{Message, messages};
use crate::puzzle::Move;
use crate::search::{Heuristic, SettingsError, Textbook, TraceNode};
use crate::table::{Shelf, Words};

/// Two thirds of random cubes need this many moves, and only one in thirty needs more.
const USUAL_LENGTH: u32 = 18;
const MOST_MOVES: u32 = 20;
/// A shorter search is over too soon to share out.
const SHORTEST_SPLIT: u32 = 8;

messages! { "cube":
    unsuited_heuristic() = "The cube's heuristics are manhattan and korf.";
    unsuited_metric() = "The multi-tile metric is for tiles, not for the cube.";
}

/// Why these options do not suit a cube.
pub fn misfit(options: &Options) -> Option<Message> {
    if options.heuristic.is_some_and(|heuristic| !Heuristic::FOR_CUBE.contains(&heuristic)) {
        return Some(unsuited_heuristic());
    }
    (options.metric == Metric::Multi).then(unsuited_metric)
}

#[cfg(feature = "cli")]
pub fn every_plan() -> Vec<Plan> {
    let (rules, approach) = Options::default().divided();
    Plan::ladder(&CubeTask::new(Spec { start: Cube::SOLVED, goal: Cube::SOLVED, rules }, approach))
}

impl Coded for Turn {
    fn code(self) -> u8 {
        self.index() as u8
    }

    fn from_code(code: u8) -> Option<Turn> {
        Turn::ALL.get(code as usize).copied()
    }
}

pub struct CubeTask {
    spec: Spec<Cube>,
    approach: Approach,
    /// The cube whose solutions take the start to the goal.
    cube: Cube,
    prefixes: Prefixes<Turn>,
}

impl CubeTask {
    pub fn new(spec: Spec<Cube>, approach: Approach) -> CubeTask {
        let cube = spec.goal.inverse() * spec.start;
        let keeps_symmetric = approach.all || approach.method == Method::Korf;
        CubeTask {
            spec,
            approach,
            cube,
            prefixes: Prefixes::new(move || optimal::shards(cube, keeps_symmetric)),
        }
    }

    fn uses_korf(&self) -> bool {
        self.approach.method == Method::Korf
            || self.approach.heuristic_or(CubeDraft::USUAL_HEURISTIC) == Some(Heuristic::Korf)
    }

    fn korf_tables(&self, shelf: &Shelf) -> Option<[Arc<Words>; 3]> {
        self.uses_korf().then(|| tables::korf(self.approach.max_depth).map(|table| shelf.expect(&table.name)))
    }
}

impl Task for CubeTask {
    fn key(&self) -> Key {
        self.spec.key("cube", |&cube| Stickers::from(cube))
    }

    fn replay(&self, codes: &[u8]) -> Option<Vec<Move>> {
        let turns = Turn::decode(codes)?;
        (self.spec.start.after(&turns) == self.spec.goal).then(|| turns.into_iter().map(Move::from).collect())
    }

    fn length(&self, codes: &[u8]) -> u32 {
        codes.len() as u32
    }

    fn possible_length(&self, length: u32) -> u32 {
        length
    }

    fn plan(&self, tier: Tier) -> Plan {
        let mut plan =
            Plan { working_bytes: self.approach.kept_bytes().unwrap_or(0), ..Plan::without_tables(tier) };
        if self.approach.method.has_improver() {
            plan.first.push(tables::two_phase());
            plan.deep.extend((tier > Tier::Starter).then(tables::phase_one));
        }
        if self.approach.method == Method::Auto {
            let layers: &[Layer];
            (layers, plan.speed) = match tier {
                Tier::Starter => (optimal::DEEPENED_LAYERS, 1.0),
                Tier::Standard => (optimal::STANDARD_LAYERS, 1.5),
                Tier::Large => (optimal::LARGE_LAYERS, 2.5),
                Tier::Huge => (optimal::HUGE_LAYERS, 6.0),
            };
            plan.proof.push(tables::near());
            for &layer in layers {
                let stage =
                    if optimal::STARTER_LAYERS.contains(&layer) { &mut plan.proof } else { &mut plan.deep };
                stage.push(tables::layer(layer));
            }
        } else if self.uses_korf() {
            plan.proof.extend(tables::korf(self.approach.max_depth));
        }
        plan
    }

    fn improver(&self, shelf: &Shelf, lane: u32, lanes: u32) -> Improving {
        let (small, big) = (shelf.expect(tables::TWO_PHASE), shelf.get(tables::PHASE_ONE));
        let search = TwoPhase::new(self.cube, small, big, lane, lanes);
        Improving { lower_bound: search.lower_bound(), search: Box::new(InCodes(Box::new(search))) }
    }

    fn prover(&self, shelf: &Shelf) -> Box<dyn ShardProver> {
        if let Some(korf) = self.korf_tables(shelf) {
            return self.prefixes.searched_by(KorfProver::new(self.cube, korf));
        }
        let held = |layer| Some((layer, shelf.get(&tables::layer(layer).name)?));
        let layers: Vec<_> = optimal::LAYERS.into_iter().filter_map(held).collect();
        self.prefixes.searched_by(CubeProver::new(self.cube, shelf.expect(tables::NEAR), &layers))
    }

    fn trusted_provers(&self) -> &'static [&'static str] {
        &["ida-1"]
    }

    fn split(&self, length: u32) -> Option<Split> {
        (length >= SHORTEST_SPLIT).then(|| self.prefixes.split())
    }

    fn textbook(&self, shelf: &Shelf) -> Result<Box<dyn Textbook<Move = u8>>, SettingsError> {
        let settings = self.approach.textbook_settings(CubeDraft::USUAL_HEURISTIC);
        let korf = self.korf_tables(shelf).map(KorfTables::new);
        Ok(Box::new(InCodes(super::textbook(&self.cube, &settings, korf.as_ref())?)))
    }

    fn name_moves(&self, trace: &[TraceNode<u8>]) -> Option<Vec<TraceNode<Move>>> {
        Some(trace.iter().map(|node| node.map(|code| Move::from(Turn::ALL[code as usize]))).collect())
    }

    /// An improver's node takes about twice as long as a prover's.
    fn improving_share(&self, standing: &Standing) -> f64 {
        match standing.length() {
            length if length > MOST_MOVES => 0.9,
            // Only the length being checked would be shorter, and the proof finds that itself.
            _ if standing.gap() <= 1 => 0.02,
            _ if standing.nodes < Standing::QUICK_PROOF_NODES * 4 => 0.5,
            ..=USUAL_LENGTH => 0.05,
            // A shorter answer very likely exists, and would save an iteration thirteen times all the others.
            _ if standing.nodes < Standing::OPENING_NODES => 0.4,
            _ => 0.15,
        }
    }

    fn expected_share_searched(&self, length: u32) -> f64 {
        match length {
            MOST_MOVES.. => 0.0,
            // Patterns such as the superflip are the cubes that do need 19 or 20 moves.
            _ if own_symmetries(self.cube).next().is_some() => 1.0,
            ..USUAL_LENGTH => 1.0,
            USUAL_LENGTH => 0.15,
            _ => 0.0,
        }
    }

    fn usual_time_limit(&self) -> f64 {
        f64::INFINITY
    }
}
