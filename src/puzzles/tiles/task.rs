//! Which solvers and tables serve a board.

use super::family::TilesDraft;
use super::rules::slide::Slider;
use super::solvers::conflict::ConflictProver;
use super::solvers::multi::{MultiProver, MultiTable};
use super::solvers::optimal::{EitherWay, TileProver, sets_for};
use super::solvers::quick::Quick;
use super::solvers::{shards, tables};
use super::{Board, Cell, Direction, PatternTables, Shape, policy};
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
    let shapes = super::solvers::optimal::ALL.iter().map(|set| set.shape());
    shapes
        .flat_map(|shape| [Metric::Single, Metric::Multi].map(|metric| ladder(shape, metric)))
        .flatten()
        .collect()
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
        let (start, metric) = (spec.start.clone(), spec.rules.metric);
        Ok(TilesTask { spec, approach, prefixes: Prefixes::new(move || shards::shards(&start, metric)) })
    }

    fn shape(&self) -> Shape {
        self.spec.start.shape()
    }

    fn is_multi(&self) -> bool {
        self.spec.rules.metric == Metric::Multi
    }

    pub fn is_big(&self) -> bool {
        self.shape().cells() > MOST_PROVABLE_CELLS
    }

    fn slider(&self, board: &Board) -> Slider {
        Slider::new(self.shape(), &Cell::of_tiles(board.tiles()))
    }

    fn add_patterns(&self, plan: &mut Plan) {
        let sets = || sets_for(self.shape());
        plan.proof.extend(sets().find(|set| set.tier() == Tier::Starter).map(tables::patterns));
        plan.has_head_start = !plan.proof.is_empty();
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
        policy::codes_of(self.slider(&self.spec.start), moves)
    }

    fn length(&self, codes: &[u8]) -> u32 {
        policy::length_of(codes, self.spec.rules.metric)
    }

    fn possible_length(&self, length: u32) -> u32 {
        let Spec { start, goal, rules } = &self.spec;
        policy::possible_length(length, self.shape().distance(start.blank(), goal.blank()), rules.metric)
    }

    fn next_length(&self, bounds: Bounds) -> u32 {
        bounds.lower
    }

    fn plan(&self, tier: Tier) -> Plan {
        let mut plan = policy::plan_without_tables(tier, &self.approach, self.is_big());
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
        let search = Quick::new(
            start,
            goal,
            rules.metric,
            lane,
            lanes,
            policy::beam_bytes(self.is_big()) / lanes as usize,
        );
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
            Some((set, words)) => {
                let forwards = TileProver::new(start, goal, set, words, shelf.get(tables::AUTOMATON));
                self.prefixes.searched_by(EitherWay::new(forwards))
            }
            None => self.prefixes.searched_by(ConflictProver::new(start, goal)),
        }
    }

    fn prover_revision(&self) -> &'static str {
        policy::prover_revision(self.approach.method)
    }

    fn trusted_provers(&self) -> &'static [&'static str] {
        policy::TRUSTED_PROVERS
    }

    fn split(&self, length: u32) -> Option<Split> {
        shards::splits(length, self.spec.rules.metric).then(|| self.prefixes.split())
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

    fn name_moves(&self, trace: &[TraceNode<u8>]) -> Option<Vec<TraceNode<Move>>> {
        policy::name_moves(
            trace,
            [&self.spec.start, &self.spec.goal].map(|it| self.slider(it)),
            self.approach.method,
        )
    }

    fn improving_share(&self, standing: &Standing) -> f64 {
        policy::improving_share(standing, self.is_big())
    }

    fn expected_share_searched(&self, _: u32) -> f64 {
        1.0
    }

    fn usual_time_limit(&self) -> f64 {
        if self.is_big() { policy::SECONDS_FOR_A_BIG_BOARD } else { f64::INFINITY }
    }
}
