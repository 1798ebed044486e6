//! Which solvers and tables serve a cube, and how its time is divided between them.

use std::cmp::Ordering;
use std::sync::Arc;

use super::family::CubeDraft;
use super::formats::scramble::Scramble;
use super::rules::cubies::is_odd;
use super::rules::goal::Goal;
use super::rules::metric::{TurnMetric, canonical, in_slices};
use super::rules::move_set::{Counting, MoveSet};
use super::solvers::korf::{self, KorfProver, KorfTables};
use super::solvers::optimal::{CubeProver, Proof};
use super::solvers::tables;
use super::solvers::two_phase::TwoPhase;
use super::task_under_rules::TaskUnderRules;
use super::{Cube, Stickers, Turn};
use crate::family::{
    Approach, Coded, Family, Fault, Improving, InCodes, Key, Method, Options, Plan, Prefixes, Rules,
    ShardProver, Spec, Split, Standing, Task, Tier, meets_itself,
};
use crate::message::{Message, messages};
use crate::puzzle::Move;
use crate::search::{Bounds, Heuristic, SettingsError, Textbook, TraceNode};
use crate::table::{Shelf, Words};

/// Korf's IDA* is split from this length on. A shorter search is over too soon to share out.
const SHORTEST_SPLIT: u32 = 8;
/// By then the deep ball would have repaid its building.
const LONG_NODES: u64 = 4_000_000;
/// A join's filter and keys.
const WORKER_BYTES: u64 = 10_000_000;
/// With five faces, or a move set as rich, a proof can take minutes, and whoever asks for one is seldom waiting for that.
pub(super) const MOVE_SET_SECONDS: f64 = 10.0;

messages! { "cube":
    unsuited_heuristic() = "The cube's heuristics are manhattan and korf.";
    unsuited_metric() = "The multi-tile metric is for tiles, not for the cube.";
    plain_rules_only() = "Korf's method and the textbook searches solve the whole cube with every face. For a partial goal, \
        a move set or free U turns, use the method auto or quick.";
    face_turns_only() = "Korf's method and the textbook searches count face turns. For another metric, use the method auto or quick.";
}

/// Why these options do not suit a cube.
pub fn misfit(options: &Options) -> Option<Message> {
    if options.heuristic.is_some_and(|heuristic| !Heuristic::FOR_CUBE.contains(&heuristic)) {
        return Some(unsuited_heuristic());
    }
    let counting = Counting::of(&options.divided().0);
    match (TurnMetric::of(options.metric), counting) {
        (None, _) => Some(unsuited_metric()),
        (_, Err(unreadable)) => Some(unreadable),
        _ if options.method.has_improver() => None,
        (Some(TurnMetric::Face), Ok(counting)) => {
            (counting.auf || counting.metric() != Some(TurnMetric::Face)).then(plain_rules_only)
        }
        _ => Some(face_turns_only()),
    }
}

/// The tuned solvers serve a whole goal in a plain metric or with five faces, and the general search any other rules.
pub fn choose(spec: Spec<Cube, Goal<Cube>>, approach: Approach) -> Result<Arc<dyn Task>, Fault> {
    let counting = Counting::of(&spec.rules).map_err(Fault::invalid)?;
    let Counting { allowed, auf, .. } = counting;
    match (spec.goal, counting.metric()) {
        (Goal::Whole(goal), Some(metric)) if !auf => {
            let rules = metric.name().into();
            Ok(Arc::new(CubeTask::new(Spec { start: spec.start, goal, rules }, approach)))
        }
        _ if !approach.method.has_improver() => Err(Fault::invalid(plain_rules_only())),
        (Goal::Whole(goal), None) if !auf && allowed.is_most_faces() => {
            let rules = Rules { moves: Some(allowed.to_string()), ..counting.face_metric().name().into() };
            Ok(Arc::new(CubeTask::new(Spec { start: spec.start, goal, rules }, approach)))
        }
        _ => Ok(Arc::new(TaskUnderRules::new(spec.start, spec.goal, counting, approach)?)),
    }
}

pub(super) fn add_tuned_prover(plan: &mut Plan, metric: TurnMetric) {
    plan.proof.push(tables::small_ball(metric));
    plan.deep.push(tables::deep_ball(metric));
    (plan.long_nodes, plan.worker_bytes) = (LONG_NODES, WORKER_BYTES);
}

#[cfg(feature = "cli")]
pub fn every_plan() -> Vec<Plan> {
    use crate::family::Metric;

    let ladder = |metric| {
        let (rules, approach) = Options { metric, ..Options::default() }.divided();
        Plan::ladder(&CubeTask::new(Spec { start: Cube::SOLVED, goal: Cube::SOLVED, rules }, approach))
    };
    [Metric::Face, Metric::Quarter, Metric::Slice].map(ladder).concat()
}

impl Coded for Turn {
    fn code(self) -> u8 {
        self.index() as u8
    }

    fn from_code(code: u8) -> Option<Turn> {
        Turn::ALL.get(code as usize).copied()
    }
}

/// A move's code is a face turn, in every metric.
pub struct CubeTask {
    spec: Spec<Cube>,
    approach: Approach,
    /// The cube whose solutions take the start to the goal.
    cube: Cube,
    metric: TurnMetric,
    /// The face turns that may be used, if not all may.
    allowed: Option<MoveSet>,
    korf_prefixes: Prefixes<Turn>,
}

impl CubeTask {
    pub fn new(spec: Spec<Cube>, approach: Approach) -> CubeTask {
        let metric = TurnMetric::of(spec.rules.metric).expect("the options suit a cube");
        let cube = spec.goal.inverse() * spec.start;
        let allowed =
            spec.rules.moves.as_deref().map(|moves| MoveSet::read(moves).expect("the set was read"));
        CubeTask { spec, approach, cube, metric, allowed, korf_prefixes: Prefixes::new(korf::shards) }
    }

    fn uses_korf(&self) -> bool {
        self.approach.uses_korf(CubeDraft::USUAL_HEURISTIC)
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
        let turns = Turn::decode(codes)
            .filter(|turns| self.allowed.is_none_or(|allowed| allowed.allows_each(turns)))?;
        let moves = self.metric.moves(&turns);
        // It is the moves as named that are replayed, since they are what a person makes.
        (self.spec.start.after(&Scramble::of(&moves).ok()?.turns) == self.spec.goal).then_some(moves)
    }

    fn free_solution(&self) -> Option<Vec<u8>> {
        self.replay(&[]).map(|_| Vec::new())
    }

    fn is_padded(&self, codes: &[u8]) -> bool {
        let turns = Turn::decode(codes).expect("a prover's moves are turns");
        let moves = match self.metric {
            TurnMetric::Slice => Vec::from_iter(in_slices(&turns)),
            _ => turns.chunks(1).collect(),
        };
        let path = moves.into_iter().scan(self.cube, |cube, turns| {
            *cube = cube.after(turns);
            Some(*cube)
        });
        meets_itself([self.cube].into_iter().chain(path))
    }

    fn codes(&self, moves: &[Move]) -> Option<Vec<u8>> {
        let turns = Scramble::of(moves).ok()?.turns;
        let merged = canonical(turns.iter().copied());
        // Merging also reorders, which is no reason to change someone's solution.
        let is_shorter =
            merged.len() < turns.len() || self.metric.length(&merged) < self.metric.length(&turns);
        Some(Turn::encode(if is_shorter { merged } else { turns }))
    }

    fn length(&self, codes: &[u8]) -> u32 {
        self.metric.length(&Turn::decode(codes).expect("moves are replayed before they are counted"))
    }

    /// Each quarter turn changes the parity of the corners.
    fn possible_length(&self, length: u32) -> u32 {
        let is_wrong = self.metric == TurnMetric::Quarter && (length % 2 == 1) != is_odd(&self.cube.corners);
        length + u32::from(is_wrong)
    }

    fn next_length(&self, bounds: Bounds) -> u32 {
        // A list needs each length by itself, and a move set is served from the lists.
        if self.uses_korf() || self.approach.all || self.allowed.is_some() {
            return bounds.lower;
        }
        Proof::new(self.cube, self.metric).next_length(bounds)
    }

    /// No larger table would be worth its memory, so every tier has the same.
    fn plan(&self, tier: Tier) -> Plan {
        let mut plan =
            Plan { working_bytes: self.approach.kept_bytes().unwrap_or(0), ..Plan::without_tables(tier) };
        plan.first.extend(self.approach.method.has_improver().then(tables::two_phase));
        if self.approach.method == Method::Auto {
            add_tuned_prover(&mut plan, self.metric);
        } else if self.uses_korf() {
            plan.proof.extend(tables::korf(self.approach.max_depth));
        }
        plan
    }

    fn improver(&self, shelf: &Shelf, lane: u32, lanes: u32) -> Improving {
        let mut search = TwoPhase::new(self.cube, self.metric, shelf.expect(tables::TWO_PHASE), lane, lanes);
        if let Some(allowed) = self.allowed {
            search = search.using(allowed);
        }
        Improving { lower_bound: search.lower_bound(), search: Box::new(InCodes(Box::new(search))) }
    }

    fn prover(&self, shelf: &Shelf) -> Box<dyn ShardProver> {
        if let Some(korf) = self.korf_tables(shelf) {
            return self.korf_prefixes.searched_by(KorfProver::new(self.cube, korf));
        }
        let (proof, balls) = (Proof::new(self.cube, self.metric), tables::balls(self.metric, shelf));
        let prover = CubeProver::new(proof, balls, self.approach.all);
        Box::new(match self.allowed {
            Some(allowed) => prover.using(allowed),
            None => prover,
        })
    }

    fn prover_revision(&self) -> &'static str {
        match self.approach.method {
            Method::Auto => "join-1",
            Method::Quick => "two-phase-1",
            Method::Korf => "korf-1",
            _ => "textbook-1",
        }
    }

    fn trusted_provers(&self) -> &'static [&'static str] {
        &["join-1", "two-phase-1", "korf-1", "textbook-1", "ida-1"]
    }

    fn split(&self, length: u32) -> Option<Split> {
        match self.uses_korf() {
            true => (length >= SHORTEST_SPLIT).then(|| self.korf_prefixes.split()),
            false => Proof::new(self.cube, self.metric).split(length),
        }
    }

    fn splits_evenly(&self, length: u32) -> bool {
        !self.uses_korf() && Proof::new(self.cube, self.metric).is_joined(length)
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
        match standing.gap() {
            // With five faces the first answers are poor, but many cubes do need more than 20.
            3.. if self.allowed.is_some() && standing.length() > 20 => {
                if standing.nodes < Standing::OPENING_NODES { 0.9 } else { 0.1 }
            }
            // Two-phase counts face turns, and seldom finds the shortest in another metric.
            _ if self.metric != TurnMetric::Face => 0.01,
            // Only the length being checked would be shorter, and the proof finds that itself.
            ..=1 => 0.01,
            _ if standing.length() > 20 && self.allowed.is_none() => 0.9,
            _ if standing.length() <= 18 => 0.05,
            _ => 0.2,
        }
    }

    fn expected_share_searched(&self, length: u32) -> f64 {
        let usual = match self.metric {
            TurnMetric::Face => 18,
            TurnMetric::Quarter => 21,
            TurnMetric::Slice => 16,
        };
        let usual = usual + if self.allowed.is_some() { 2 } else { 0 };
        // Few cubes need more, and a solution comes early in its length.
        match length.cmp(&usual) {
            Ordering::Less => 1.0,
            Ordering::Equal => 0.15,
            Ordering::Greater => 0.0,
        }
    }

    fn usual_time_limit(&self) -> f64 {
        if self.allowed.is_some() && !self.approach.all { MOVE_SET_SECONDS } else { f64::INFINITY }
    }
}
