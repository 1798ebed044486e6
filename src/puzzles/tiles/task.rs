//! Which solvers and tables serve a board, and how its time is divided between them.

use super::family::TilesDraft;
use super::rules::slide::{Slider, push_step};
use super::solvers::conflict::ConflictProver;
use super::solvers::multi::{self, MultiProver, MultiTable};
use super::solvers::optimal::{self, TileProver, sets_for};
use super::solvers::quick::Quick;
use super::solvers::tables;
use super::{Board, Cell, Direction, PatternTables, Shape};
use crate::family::{
    Approach, Coded, Family, Improving, InCodes, Key, Method, Metric, Options, Plan, Prefixes, ShardProver,
    Spec, Split, Standing, Task, Tier, meets_itself,
};
use crate::message::{Message, messages};
use crate::puzzle::Move;
use crate::search::{Bounds, Heuristic, SettingsError, Textbook, TraceNode};
use crate::table::Shelf;

/// Random boards above this size cannot be proved in a wait that anyone would accept.
const MOST_PROVABLE_CELLS: usize = 16;
/// Up to this size, a proof is over sooner than the automaton could be fetched.
const MOST_CELLS_WITHOUT_AUTOMATON: usize = 12;
/// The beam search's memory, for all workers together.
const BEAM_BYTES: usize = 240_000_000;
/// With tables for the proof, a narrow beam is enough.
const NARROW_BEAM_BYTES: usize = 16_000_000;
/// The most that a textbook heuristic derives for a goal.
const HEURISTIC_BYTES: u64 = 32_000_000;

messages! { "tiles":
    unsuited_method() = "Korf's method is for the cube, not for tiles.";
    unsuited_heuristic() = "Korf's heuristic is for the cube, not for tiles.";
    unsuited_metric() = "A board's metrics are single and multi.";
    unsuited_rules() = "Move sets and free U turns are for the cube, not for tiles.";
    textbook_metric() = "The textbook searches count single tiles. For multi-tile moves, use the method auto or quick.";
}

/// Why these options do not suit a board of any size.
pub fn misfit(options: &Options) -> Option<Message> {
    match options.method {
        Method::Korf => Some(unsuited_method()),
        _ if options.heuristic == Some(Heuristic::Korf) => Some(unsuited_heuristic()),
        _ if options.moves.is_some() || options.auf => Some(unsuited_rules()),
        _ if !matches!(options.metric, Metric::Single | Metric::Multi) => Some(unsuited_metric()),
        method => (options.metric == Metric::Multi && method.textbook().is_some()).then(textbook_metric),
    }
}

#[cfg(feature = "cli")]
pub fn every_plan() -> Vec<Plan> {
    let ladder = |shape, metric| {
        let (rules, approach) = Options { metric, ..Options::default() }.divided();
        let spec = Spec { start: Board::blank_last(shape), goal: Board::blank_last(shape), rules };
        Plan::ladder(&TilesTask::new(spec, approach).expect("`auto` suits every board"))
    };
    let shapes = optimal::ALL.iter().map(|set| set.shape());
    shapes
        .flat_map(|shape| [Metric::Single, Metric::Multi].map(|metric| ladder(shape, metric)))
        .flatten()
        .collect()
}

impl Coded for Direction {
    fn code(self) -> u8 {
        self as u8
    }

    fn from_code(code: u8) -> Option<Direction> {
        Direction::ALL.get(code as usize).copied()
    }
}

/// As [`Task::codes`].
pub fn codes_of(mut start: Slider, moves: &[Move]) -> Option<Vec<u8>> {
    let mut ways = Vec::new();
    start.play_all(moves).ok()?.into_iter().for_each(|way| push_step(&mut ways, way));
    Some(Direction::encode(ways))
}

/// A move's code is the way that the blank goes, one cell at a time in either metric.
pub struct TilesTask {
    spec: Spec<Board>,
    approach: Approach,
    prefixes: Prefixes<Direction>,
}

impl TilesTask {
    /// Fails if the board is too large for the heuristic.
    pub fn new(spec: Spec<Board>, approach: Approach) -> Result<TilesTask, SettingsError> {
        approach.heuristic.map_or(Ok(()), |heuristic| super::suits(heuristic, spec.start.shape()))?;
        let start = spec.start.clone();
        let shards = if spec.rules.metric == Metric::Multi { multi::shards } else { optimal::shards };
        Ok(TilesTask { spec, approach, prefixes: Prefixes::new(move || shards(&start)) })
    }

    fn shape(&self) -> Shape {
        self.spec.start.shape()
    }

    fn is_multi(&self) -> bool {
        self.spec.rules.metric == Metric::Multi
    }

    fn is_big(&self) -> bool {
        self.shape().cells() > MOST_PROVABLE_CELLS
    }

    fn beam_bytes(&self) -> usize {
        if self.is_big() { BEAM_BYTES } else { NARROW_BEAM_BYTES }
    }

    fn add_patterns(&self, plan: &mut Plan) {
        let sets = || sets_for(self.shape());
        plan.proof.extend(sets().find(|set| set.tier() == Tier::Starter).map(tables::patterns));
        if let Some(set) = sets().filter(|set| (Tier::Standard..=plan.tier).contains(&set.tier())).last() {
            plan.deep.push(tables::patterns(set));
            plan.speed =
                if plan.proof.is_empty() { 1000.0 } else { [1.0, 2.5, 5.0, 7.0][set.tier() as usize] };
        }
        // The automaton prunes all but one of equal paths, so it cannot serve a list of every solution.
        let has_patterns = plan.tables().next().is_some();
        if has_patterns && self.shape().cells() > MOST_CELLS_WITHOUT_AUTOMATON && !self.approach.all {
            let stage = if plan.proof.is_empty() { &mut plan.deep } else { &mut plan.proof };
            stage.push(tables::automaton());
        }
    }

    fn add_multi(&self, plan: &mut Plan) {
        for table in MultiTable::all_for(self.shape()) {
            if !table.is_large() {
                plan.proof.push(tables::multi(table));
            } else if plan.tier >= Tier::Large {
                (plan.deep, plan.speed) = (vec![tables::multi(table)], 20.0);
            }
        }
    }
}

impl Task for TilesTask {
    fn key(&self) -> Key {
        self.spec.key("tiles", Board::to_string)
    }

    fn replay(&self, codes: &[u8]) -> Option<Vec<Move>> {
        let mut board = self.spec.start.clone();
        let slide = |&code| board.step(Direction::from_code(code)?).map(Move::from);
        codes.iter().map(slide).collect::<Option<_>>().filter(|_| board == self.spec.goal)
    }

    fn free_solution(&self) -> Option<Vec<u8>> {
        self.replay(&[]).map(|_| Vec::new())
    }

    fn is_padded(&self, codes: &[u8]) -> bool {
        let mut board = self.spec.start.clone();
        let slide =
            |&code: &u8| Direction::from_code(code).and_then(|way| board.step(way)).map(|_| board.clone());
        meets_itself([self.spec.start.clone()].into_iter().chain(codes.iter().filter_map(slide)))
    }

    /// Half the orders of the cells can be reached, and a path meets each once at most.
    fn longest_unpadded(&self) -> u32 {
        (3..=self.shape().cells() as u32).fold(1, u32::saturating_mul) - 1
    }

    fn codes(&self, moves: &[Move]) -> Option<Vec<u8>> {
        codes_of(Slider::new(self.shape(), &Cell::of_tiles(self.spec.start.tiles())), moves)
    }

    fn length(&self, codes: &[u8]) -> u32 {
        self.spec
            .rules
            .metric
            .length(&Direction::decode(codes).expect("moves are replayed before they are counted"))
    }

    /// Each single slide changes the colour of the blank's square, as on a chessboard.
    fn possible_length(&self, length: u32) -> u32 {
        let blank_distance = self.shape().distance(self.spec.start.blank(), self.spec.goal.blank()) as u32;
        if self.is_multi() { length } else { length + (length + blank_distance) % 2 }
    }

    fn next_length(&self, bounds: Bounds) -> u32 {
        bounds.lower
    }

    fn plan(&self, tier: Tier) -> Plan {
        let kept_bytes = self.approach.kept_bytes();
        let working_bytes = match self.approach.method.has_improver() {
            true => self.beam_bytes() as u64 + kept_bytes.unwrap_or(0),
            false => kept_bytes.unwrap_or(HEURISTIC_BYTES),
        };
        let mut plan = Plan { working_bytes, proves_without_tables: true, ..Plan::without_tables(tier) };
        match self.approach.method {
            Method::Auto if self.is_multi() => self.add_multi(&mut plan),
            Method::Auto => self.add_patterns(&mut plan),
            _ if self.approach.heuristic == Some(Heuristic::Patterns) => {
                plan.proof.extend(sets_for(self.shape()).take(1).map(tables::patterns));
            }
            _ => {}
        }
        plan
    }

    fn improver(&self, _: &Shelf, lane: u32, lanes: u32) -> Improving {
        let Spec { start, goal, rules } = &self.spec;
        let search = Quick::new(start, goal, rules.metric, lane, lanes, self.beam_bytes() / lanes as usize);
        let lower_bound = self.prover(&Shelf::new()).lower_bound();
        Improving { search: Box::new(InCodes(Box::new(search))), lower_bound }
    }

    fn prover(&self, shelf: &Shelf) -> Box<dyn ShardProver> {
        let Spec { start, goal, .. } = &self.spec;
        if self.is_multi() {
            let held =
                MultiTable::all_for(self.shape()).filter_map(|table| Some((table, shelf.get(table.name())?)));
            return self.prefixes.searched_by(MultiProver::new(start, goal, held.last()));
        }
        match sets_for(self.shape()).filter_map(|set| Some((set, shelf.get(set.name())?))).last() {
            Some((set, words)) => self.prefixes.searched_by(TileProver::new(
                start,
                goal,
                set,
                words,
                shelf.get(tables::AUTOMATON),
            )),
            None => self.prefixes.searched_by(ConflictProver::new(start, goal)),
        }
    }

    /// `quick` has its bound from the prover of `auto`.
    fn prover_revision(&self) -> &'static str {
        if self.approach.method.has_improver() { "ida-1" } else { "textbook-1" }
    }

    fn trusted_provers(&self) -> &'static [&'static str] {
        &["ida-1", "textbook-1"]
    }

    fn split(&self, length: u32) -> Option<Split> {
        let beyond_every_prefix = if self.is_multi() { 10 } else { 14 };
        (length >= beyond_every_prefix).then(|| self.prefixes.split())
    }

    fn textbook(&self, shelf: &Shelf) -> Result<Box<dyn Textbook<Move = u8>>, SettingsError> {
        let settings = self.approach.textbook_settings(TilesDraft::USUAL_HEURISTIC);
        let patterns =
            sets_for(self.shape()).find_map(|set| Some(PatternTables::new(set, shelf.get(set.name())?)));
        Ok(Box::new(InCodes(super::textbook(
            &self.spec.start,
            &self.spec.goal,
            &settings,
            patterns.as_ref(),
        )?)))
    }

    /// A slide is named after its tile, so each node's board is worked out.
    fn name_moves(&self, trace: &[TraceNode<u8>]) -> Option<Vec<TraceNode<Move>>> {
        let mut boards: Vec<Board> = Vec::new();
        let name = |node: &TraceNode<u8>| {
            let is_goal = self.approach.method == Method::Bidirectional && node.id == 1;
            let root = if is_goal { &self.spec.goal } else { &self.spec.start };
            let mut board = node.parent.map_or(Some(root), |parent| boards.get(parent as usize))?.clone();
            let tile = match node.last {
                Some(code) => Some(board.step(Direction::from_code(code)?)?),
                None => None,
            };
            boards.push(board);
            Some(node.map(|_| Move::from(tile.expect("a node with a move slid a tile"))))
        };
        trace.iter().map(name).collect()
    }

    fn improving_share(&self, standing: &Standing) -> f64 {
        let is_early = standing.nodes < Standing::QUICK_PROOF_NODES;
        match standing.has_tables {
            // The proof is likely to be over at once, and then improving is a waste.
            true if is_early => 1e-6,
            _ if standing.gap() <= 8 => 0.1,
            true if !self.is_big() => 0.1,
            true if standing.nodes > Standing::OPENING_NODES => 0.25,
            _ if is_early => 0.5,
            _ => 0.8,
        }
    }

    fn expected_share_searched(&self, _: u32) -> f64 {
        1.0
    }

    fn usual_time_limit(&self) -> f64 {
        if self.is_big() { 10.0 } else { f64::INFINITY }
    }
}
