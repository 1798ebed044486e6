//! Which solvers and tables serve a cube with a partial goal, a move set or free U turns.

use std::sync::Arc;

use super::rules::goal::Goal;
use super::rules::move_set::{Counting, MoveSet};
use super::rules::shuffle::Shuffle;
use super::rules::stickers::rotations;
use super::rules::target::{Target, colour_marks};
use super::rules::twist::Twist;
use super::solvers::general::{self, Ball, Course, FirstAnswers, GeneralProver};
use super::solvers::optimal::{FreeTurnProver, FreeTurns};
use super::solvers::tables;
use super::solvers::two_phase::TwoPhase;
use super::task::{MOVE_SET_SECONDS, add_tuned_prover};
use super::{Cube, Stickers, Turn};
use crate::family::{
    Approach, Coded, Fault, Improving, InCodes, Key, Method, Plan, Prefixes, Rules, ShardProver, Spec, Split,
    Standing, Table, Task, Tier,
};
use crate::puzzle::Move;
use crate::search::{Bounds, SettingsError, Textbook, TraceNode};
use crate::table::Shelf;

/// The words of each ball, and the nodes after which a search has spent about as long as building it takes.
const BALLS: [(usize, u64); 4] =
    [(32_000, 0), (250_000, 1_000_000), (1_250_000, 15_000_000), (8_000_000, 200_000_000)];
/// With fewer positions than this to each goal, every proof is over before a first answer would be of use.
const SPARSE: f64 = 1e12;
/// With more, a proof is seldom over before the first answer has had time to shrink.
const SLOW: f64 = 1e15;
/// With more, few cubes can be proved in a wait that anyone would accept.
const HOPELESS: f64 = 1e18;
/// A search that has not ended by now gets a first answer: soon if its proof is slow and two-phase can serve. Otherwise
/// the proof is likely to come before that table is built, or the answer would be too long to be of use.
const NODES_BEFORE_ANSWER: [u64; 2] = [2_000_000, 30_000_000];

/// A move's code is a [`Twist`].
pub struct TaskUnderRules {
    key: Key,
    approach: Approach,
    counting: Counting,
    course: Arc<Course>,
    /// A cube whose solutions all meet the goal, if there is one that the allowed face turns can solve.
    stand_in: Option<Cube>,
    /// If free U turns are all that keeps the cube from the tuned prover, that takes the general search's place.
    tuned: Option<FreeTurns>,
    prefixes: Prefixes<Twist>,
}

impl TaskUnderRules {
    /// Fails if the goal is out of reach.
    pub fn new(
        start: Cube,
        goal: Goal<Cube>,
        counting: Counting,
        approach: Approach,
    ) -> Result<TaskUnderRules, Fault> {
        let (cube, targets, example) = match goal {
            Goal::Whole(goal) => {
                (goal.inverse() * start, vec![solved_held_any_way(counting)], Some(Cube::SOLVED))
            }
            Goal::Partial(goal) => {
                (start, goal.targets(), goal.example().filter(|cube| goal.is_met_by(cube)))
            }
        };
        let course = Arc::new(Course::new(Shuffle::of_cube(&cube), targets, counting)?);
        let stand_in = example.map(|example| example.inverse() * cube);
        let stand_in =
            stand_in.filter(|cube| course.sparseness() >= SPARSE && face_turns_solve(cube, counting));
        let is_tuned = matches!(goal, Goal::Whole(_)) && counting.auf && counting.allowed.is_most_faces();
        Ok(TaskUnderRules {
            key: key(start, goal, counting),
            approach,
            counting,
            course: course.clone(),
            stand_in,
            tuned: is_tuned.then(|| FreeTurns::new(cube, counting)),
            prefixes: Prefixes::new(move || course.prefixes().0.clone()),
        })
    }

    /// The same task, for the general search to check the tuned prover.
    #[cfg(test)]
    pub fn untuned(self) -> TaskUnderRules {
        TaskUnderRules { tuned: None, ..self }
    }

    /// From the smallest up, while the one before leaves much of the space out.
    fn balls(&self) -> Vec<(u64, Table)> {
        let is_quick = self.approach.method == Method::Quick;
        let too_small =
            BALLS.iter().take_while(|&&(words, _)| self.course.positions > 4.0 * general::capacity(words));
        let count = (too_small.count() + 1).min(BALLS.len() - usize::from(is_quick));
        // Where no proof is likely, the first seconds go to the answer.
        let delay = if self.is_hopeless() { 5 } else { 1 };
        BALLS[..count]
            .iter()
            .map(|&(words, nodes)| (nodes * delay, tables::rules_ball(&self.course, words)))
            .collect()
    }

    fn is_hopeless(&self) -> bool {
        self.course.sparseness() >= HOPELESS
    }

    fn twists(codes: &[u8]) -> Vec<Twist> {
        Twist::decode(codes).expect("moves are replayed before they are counted")
    }
}

/// Whether the allowed face turns alone can, with no free turn.
fn face_turns_solve(cube: &Cube, counting: Counting) -> bool {
    let counting = Counting { allowed: counting.allowed.face_turns(), auf: false, ..counting };
    let course = || Course::new(Shuffle::of_cube(cube), vec![solved_held_any_way(counting)], counting);
    counting.allowed.has_five_faces() || counting.allowed.twists().next().is_some() && course().is_ok()
}

fn solved_held_any_way(counting: Counting) -> Target {
    let carries_centres = counting.allowed.carries_centres();
    let holds: Vec<Shuffle> = rotations().filter(|_| carries_centres).map(Shuffle::of_rotation).collect();
    Target::restoring(colour_marks()).or_after(&holds)
}

/// The same rules have one key, however they were written.
fn key(start: Cube, goal: Goal<Cube>, counting: Counting) -> Key {
    let (metric, allowed) = (counting.metric().unwrap_or(counting.face_metric()), counting.allowed.in_full());
    let moves = (allowed != MoveSet::of_metric(metric)).then(|| allowed.to_string());
    let rules = Rules { metric: metric.name(), moves, auf: counting.auf };
    Spec { start: Stickers::from(start).to_string(), goal: goal.to_string(), rules }
        .key("cube", String::clone)
}

impl Task for TaskUnderRules {
    fn key(&self) -> Key {
        self.key.clone()
    }

    fn replay(&self, codes: &[u8]) -> Option<Vec<Move>> {
        let twists = Twist::decode(codes)?;
        let is_solution = self.counting.allows(&twists) && self.course.is_solved_by(&twists);
        is_solution.then(|| twists.into_iter().map(|twist| self.counting.allowed.named(twist)).collect())
    }

    fn free_solution(&self) -> Option<Vec<u8>> {
        self.course.dressed(&[]).map(Twist::encode)
    }

    fn is_padded(&self, codes: &[u8]) -> bool {
        self.course.is_padded(&TaskUnderRules::twists(codes))
    }

    /// A path meets each position once at most.
    fn longest_unpadded(&self) -> u32 {
        (self.course.positions as u32).saturating_mul(1 + u32::from(self.counting.halves_count_two))
    }

    fn codes(&self, moves: &[Move]) -> Option<Vec<u8>> {
        moves.iter().map(|&step| Twist::of(step).map(Twist::code)).collect()
    }

    fn length(&self, codes: &[u8]) -> u32 {
        self.counting.length(&TaskUnderRules::twists(codes))
    }

    fn possible_length(&self, length: u32) -> u32 {
        length
    }

    fn next_length(&self, bounds: Bounds) -> u32 {
        bounds.lower
    }

    /// Every tier has the same.
    fn plan(&self, tier: Tier) -> Plan {
        let mut plan = Plan::without_tables(tier);
        if let Some(tuned) = &self.tuned {
            add_tuned_prover(&mut plan, tuned.metric());
        } else {
            plan.later = self.balls();
            plan.proof.push(plan.later.remove(0).1);
        }
        let is_soon = self.stand_in.is_some() && self.course.sparseness() >= SLOW;
        plan.nodes_before_improving = NODES_BEFORE_ANSWER[usize::from(!is_soon)];
        plan.later.extend(self.stand_in.map(|_| (plan.nodes_before_improving, tables::two_phase())));
        plan.later.sort_by_key(|&(nodes, _)| nodes);
        let working_bytes = self.approach.kept_bytes().unwrap_or(0);
        let has_improver = self.course.sparseness() >= SPARSE;
        Plan { has_improver, answers_first: false, working_bytes, ..plan }
    }

    fn improver(&self, shelf: &Shelf, lane: u32, lanes: u32) -> Improving {
        let two_phase = self.stand_in.map(|cube| {
            let (metric, table) = (self.counting.face_metric(), shelf.expect(tables::TWO_PHASE));
            TwoPhase::new(cube, metric, table, lane, lanes).using(self.counting.allowed)
        });
        let answers = FirstAnswers::new(self.course.clone(), two_phase, lane);
        // Two-phase's own bound is for the stand-in, which may be further off than the goal.
        Improving { search: Box::new(InCodes(Box::new(answers))), lower_bound: 0 }
    }

    fn prover(&self, shelf: &Shelf) -> Box<dyn ShardProver> {
        if let Some(tuned) = &self.tuned {
            let course = self.course.clone();
            let dress = move |turns: &[Turn]| {
                let counted = Vec::from_iter(turns.iter().copied().map(Twist::from));
                Twist::encode(course.dressed(&counted).unwrap_or(counted))
            };
            return Box::new(FreeTurnProver::new(
                tuned.clone(),
                tables::balls(tuned.metric(), shelf),
                Box::new(dress),
            ));
        }
        let largest = self.balls().into_iter().rev().find_map(|(_, table)| shelf.get(&table.name));
        let ball = Ball::new(largest.expect("a prover is given the smallest ball at least"));
        self.prefixes.searched_by(GeneralProver::new(self.course.clone(), ball, self.approach.within > 0))
    }

    fn prover_revision(&self) -> &'static str {
        if self.tuned.is_some() { "join-1" } else { "rules-1" }
    }

    fn trusted_provers(&self) -> &'static [&'static str] {
        &["rules-1", "join-1"]
    }

    fn split(&self, length: u32) -> Option<Split> {
        match &self.tuned {
            Some(tuned) => Some(tuned.split(length)),
            None => (length >= self.course.prefixes().1).then(|| self.prefixes.split()),
        }
    }

    fn splits_evenly(&self, length: u32) -> bool {
        self.tuned.as_ref().is_some_and(|tuned| tuned.is_joined(length))
    }

    fn textbook(&self, _: &Shelf) -> Result<Box<dyn Textbook<Move = u8>>, SettingsError> {
        unreachable!("a textbook method is refused under these rules")
    }

    fn name_moves(&self, _: &[TraceNode<u8>]) -> Option<Vec<TraceNode<Move>>> {
        None
    }

    fn improving_share(&self, standing: &Standing) -> f64 {
        let is_opening = standing.nodes < Standing::OPENING_NODES && standing.gap() > 2;
        // With no hope of a proof, a shorter answer is all that more time can bring.
        let is_answer_all = self.is_hopeless() && self.stand_in.is_some() && self.tuned.is_none();
        match standing.bounds.upper {
            _ if is_answer_all && standing.gap() > 2 => 0.8,
            None => 0.3,
            Some(_) if is_opening && self.course.sparseness() >= SLOW => 0.3,
            Some(_) => 0.01,
        }
    }

    /// Nothing tells how far above the proof the shortest solution lies.
    fn expected_share_searched(&self, _: u32) -> f64 {
        0.0
    }

    fn usual_time_limit(&self) -> f64 {
        let is_restricted = self.counting.metric().is_none();
        if self.is_hopeless() && is_restricted && !self.approach.all {
            MOVE_SET_SECONDS
        } else {
            f64::INFINITY
        }
    }
}
