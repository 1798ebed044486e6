//! The search for a 2×2×2. It is over so soon that it has no first answer, no shards and no stored tables.

use super::Stickers;
use super::by_hand::turns;
use super::rules::corners::Corners;
use super::solvers::ball::{POSITIONS, Position, TURNING};
use super::solvers::prover::PocketProver;
use super::solvers::space;
use crate::cube::Turn;
use crate::cube::rules::cubies::is_odd;
use crate::cube::rules::metric::{TurnMetric, canonical};
use crate::family::{
    Approach, Coded, Improving, InCodes, Key, Method, Metric, Options, Plan, ShardProver, Spec, Split,
    Standing, Task, Tier, meets_itself,
};
use crate::message::{Message, messages};
use crate::puzzle::Move;
use crate::search::{Bounds, Heuristic, SettingsError, Textbook, TraceNode};
use crate::table::Shelf;

/// A ball for each metric, and what building one takes.
const WORKING_BYTES: u64 = 2 * POSITIONS as u64 + 2_000_000;
const REVISION: &str = "pocket-1";

messages! { "pocket":
    plain_rules_only() = "Move sets and free U turns are for the 3×3×3. A 2×2×2 is solved with U, R and F, which is as short as with every face.";
    unsuited_metric() = "A 2×2×2 is counted in face turns or quarter turns.";
    unsuited_method() = "Korf's method is for the 3×3×3.";
    unsuited_heuristic() = "The heuristic for a 2×2×2 is manhattan.";
    face_turns_only() = "The textbook searches count face turns. For quarter turns, use the method auto.";
}

/// Why these options do not suit a 2×2×2.
pub fn misfit(options: &Options) -> Option<Message> {
    let misfits: [(bool, fn() -> Message); 5] = [
        (options.moves.is_some() || options.auf, plain_rules_only),
        (!options.metric.is_usual() && options.metric != Metric::Quarter, unsuited_metric),
        (options.method == Method::Korf, unsuited_method),
        (options.heuristic.is_some_and(|heuristic| heuristic != Heuristic::Manhattan), unsuited_heuristic),
        (options.method.textbook().is_some() && options.metric == Metric::Quarter, face_turns_only),
    ];
    misfits.into_iter().find(|&(is_so, _)| is_so).map(|(_, sentence)| sentence())
}

/// A move's code is a face turn.
pub struct PocketTask {
    spec: Spec<Stickers>,
    approach: Approach,
    /// The corners whose solutions take the start to the goal.
    corners: Corners,
    metric: TurnMetric,
}

impl PocketTask {
    pub fn new(spec: Spec<Stickers>, approach: Approach) -> PocketTask {
        let metric = TurnMetric::of(spec.rules.metric).expect("the options suit a 2×2×2");
        let corners = spec.start.relative_to(spec.goal).expect("the draft has been checked");
        PocketTask { spec: Spec { rules: metric.name().into(), ..spec }, approach, corners, metric }
    }
}

impl Task for PocketTask {
    fn key(&self) -> Key {
        self.spec.key("pocket", Stickers::to_string)
    }

    fn replay(&self, codes: &[u8]) -> Option<Vec<Move>> {
        let turns = Turn::decode(codes)?;
        self.spec.start.after(&turns).shows(self.spec.goal).then(|| self.metric.moves(&turns))
    }

    fn free_solution(&self) -> Option<Vec<u8>> {
        self.spec.start.shows(self.spec.goal).then(Vec::new)
    }

    fn is_padded(&self, codes: &[u8]) -> bool {
        let (turns, start) =
            (Turn::decode(codes).expect("a prover's moves are turns"), Position::of(self.corners));
        let path = turns.into_iter().scan(start, |position, turn| {
            *position = TURNING.after(*position, turn);
            Some(*position)
        });
        meets_itself([start].into_iter().chain(path))
    }

    fn codes(&self, moves: &[Move]) -> Option<Vec<u8>> {
        Some(Turn::encode(canonical(turns(moves).ok()?)))
    }

    fn length(&self, codes: &[u8]) -> u32 {
        self.metric.length(&Turn::decode(codes).expect("moves are replayed before they are counted"))
    }

    /// Each quarter turn changes the parity of the corners.
    fn possible_length(&self, length: u32) -> u32 {
        let has_other_parity = (length % 2 == 1) != is_odd(&self.corners.0.corners);
        length + u32::from(self.metric == TurnMetric::Quarter && has_other_parity)
    }

    fn next_length(&self, bounds: Bounds) -> u32 {
        bounds.lower
    }

    fn plan(&self, tier: Tier) -> Plan {
        let working_bytes = WORKING_BYTES.saturating_add(self.approach.kept_bytes().unwrap_or(0));
        Plan { has_improver: false, answers_first: false, working_bytes, ..Plan::without_tables(tier) }
    }

    fn improver(&self, _: &Shelf, _: u32, _: u32) -> Improving {
        unreachable!("no improver is planned")
    }

    fn prover(&self, _: &Shelf) -> Box<dyn ShardProver> {
        Box::new(PocketProver::new(Position::of(self.corners), self.metric))
    }

    fn prover_revision(&self) -> &'static str {
        REVISION
    }

    fn trusted_provers(&self) -> &'static [&'static str] {
        &[REVISION]
    }

    fn split(&self, _: u32) -> Option<Split> {
        None
    }

    fn textbook(&self, _: &Shelf) -> Result<Box<dyn Textbook<Move = u8>>, SettingsError> {
        let settings = self.approach.textbook_settings(Heuristic::Manhattan);
        Ok(Box::new(InCodes(space::textbook(self.corners, &settings))))
    }

    fn name_moves(&self, trace: &[TraceNode<u8>]) -> Option<Vec<TraceNode<Move>>> {
        let named = |code| Move::from(Turn::from_code(code).expect("a search's moves are turns"));
        Some(trace.iter().map(|node| node.map(named)).collect())
    }

    fn improving_share(&self, _: &Standing) -> f64 {
        0.01
    }

    fn expected_share_searched(&self, _: u32) -> f64 {
        0.0
    }

    fn usual_time_limit(&self) -> f64 {
        f64::INFINITY
    }
}
