//! The two sides of a join, and the order in which it takes the rows.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use crate::cube::Cube;
use crate::cube::rules::metric::TurnMetric;
use crate::cube::rules::symmetry::{SYMMETRIES, Symmetry};
use crate::cube::solvers::optimal::ball::{Ball, Balls, Extent, keys_within};
use crate::cube::solvers::optimal::coset::ENCODER;
use crate::cube::solvers::optimal::effects::{Effects, MoveNumber};
use crate::cube::solvers::optimal::packed::Corners;
use crate::cube::solvers::optimal::rows::ROWS;
use crate::cube::solvers::optimal::way::Way;

/// A row has this many keys: 12! ÷ (4!)³ ways to place the slices, and 2¹¹ to flip them.
const KEYS_A_ROW: u64 = 34_650 * 2048;
/// Walking a pair takes as long as about this many visits.
const VISITS_A_PAIR: u64 = 800;
/// And finding a list, as this many.
const VISITS_A_LIST: u64 = 20;

const SHORT_JOIN_VISITS: u64 = 100_000_000;

/// A saved proof lists its finished runs by number, so this must go up whenever a run's rows change.
pub const SCHEDULE_REVISION: u32 = 1;

/// Each distinct conjugate of a cube, with a symmetry that takes it back. A symmetric cube has fewer than 48.
pub fn conjugates(cube: Cube) -> Vec<(Cube, &'static Symmetry)> {
    let mut all: Vec<_> =
        SYMMETRIES.iter().map(|symmetry| (symmetry.cube(&cube), symmetry.inverse())).collect();
    all.sort_by_key(|&(conjugate, _)| conjugate);
    all.dedup_by_key(|&mut (conjugate, _)| conjugate);
    all
}

/// Where a solution is cut: its first `far` moves, and its last `near`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    pub near: u32,
    pub far: u32,
}

impl Cut {
    /// The one with the fewest visits. The far side is visited once for each conjugate, so it is the shorter.
    pub fn cheapest(metric: TurnMetric, length: u32, conjugates: usize) -> Cut {
        let cuts = (0..=length / 2).map(|far| Cut { near: length - far, far });
        cuts.min_by_key(|cut| cut.visits(metric, conjugates)).expect("there is a cut")
    }

    /// About how many a whole length takes.
    pub fn visits(self, metric: TurnMetric, conjugates: usize) -> u64 {
        keys(metric, self.near).saturating_add(keys(metric, self.far).saturating_mul(conjugates as u64))
    }
}

/// About how many keys a side of `moves` visits, for each conjugate. Beyond the ball, some come several times.
fn keys(metric: TurnMetric, moves: u32) -> u64 {
    let (within, (first, later)) = (keys_within(metric), branching(metric));
    let beyond = moves.saturating_sub(within.len() as u32 - 1);
    let keys = u64::from(within[(moves - beyond) as usize]);
    (0..beyond).fold(keys, |keys, made| keys.saturating_mul(if made == 0 { first } else { later }) / 10)
}

/// In tenths: the choices for a canonical sequence's first move, and on average for a later one.
fn branching(metric: TurnMetric) -> (u64, u64) {
    match metric {
        TurnMetric::Face => (180, 134),
        TurnMetric::Quarter => (120, 94),
        TurnMetric::Slice => (270, 187),
    }
}

/// The cosets that some sequence of a few moves takes into a ball.
pub struct Side {
    pub ball: Ball,
    /// How much of the ball counts.
    pub depth: u32,
    pub sequences: Vec<Vec<MoveNumber>>,
    /// For each cube that comes first, the way of each sequence.
    pub ways: Vec<Way>,
}

impl Side {
    /// The cosets that are within `moves` of G once they are multiplied by one of `first`.
    pub fn new(balls: &Balls, moves: u32, first: &[Cube]) -> Side {
        let (depth, effects) = (moves.min(balls.depth()), Effects::of(balls.metric()));
        let sequences = effects.sequences(moves - depth);
        let cubes: Vec<Cube> = sequences.iter().map(|moves| effects.cube(moves)).collect();
        let ways =
            first.iter().flat_map(|&first| cubes.iter().map(move |&cube| Way::new(first * cube))).collect();
        Side { ball: balls.reaching(depth).clone(), depth, sequences, ways }
    }

    /// The moves of a way, and the number of the cube that comes before them.
    pub fn parts_of(&self, way: usize) -> (usize, &[MoveNumber]) {
        (way / self.sequences.len(), &self.sequences[way % self.sequences.len()])
    }
}

/// The rows of one length, in runs of equal cost. Those likeliest to hold a solution for their cost come first.
///
/// Only the small ball is read, so the runs are the same whether or not the deep one has come.
pub struct Schedule {
    rows: Vec<u16>,
    /// The cost of the rows before each.
    costs: Vec<u64>,
}

impl Schedule {
    pub fn new(small: &Ball, cut: Cut, conjugates: &[Cube]) -> Schedule {
        let (encoder, metric) = (&*ENCODER, small.extent.metric);
        let (near, far) = (row_sizes(small, cut.near), row_sizes(small, cut.far));
        let conjugates: Vec<Corners> = conjugates.iter().map(|cube| Corners::new(cube.corners)).collect();
        // In quarter turns, a row's parity is that of every way from it to G.
        let has_parity =
            |row: usize| metric != TurnMetric::Quarter || encoder.rows.is_odd[row] == (cut.near % 2 == 1);
        let can_hold = |&row: &usize| near[row] > 0 && has_parity(row);
        // Looking up every row's far side would take a good part of a short join.
        let is_short = cut.visits(metric, conjugates.len()) < SHORT_JOIN_VISITS;
        let usual_far = is_short.then(|| keys(metric, cut.far) * conjugates.len() as u64 / ROWS as u64 + 1);
        let (mut places, mut classes) = (Vec::new(), Vec::new());
        let mut far_of = |representative: Corners| {
            classes.clear();
            encoder.rows.classify(
                conjugates.iter().map(|&cube| representative * cube),
                &mut places,
                &mut classes,
            );
            classes.iter().map(|class| far[usize::from(class.row)]).sum()
        };
        let appraise = |row: usize| {
            let (near, far) =
                (near[row], usual_far.unwrap_or_else(|| far_of(encoder.rows.representatives[row])));
            let chances = near.saturating_mul(far) / u64::from(encoder.rows.stabilisers[row].count_ones());
            // A row with an empty side is dropped once its lists have been looked up.
            let visits = if far == 0 { 0 } else { near + far };
            let cost =
                visits + chances / (KEYS_A_ROW / VISITS_A_PAIR) + VISITS_A_LIST * conjugates.len() as u64;
            (Reverse(chances / cost), row as u16, cost)
        };
        let mut rows: Vec<_> = (0..ROWS).filter(can_hold).map(appraise).collect();
        rows.sort_unstable();
        let mut costs = vec![0];
        rows.iter().for_each(|&(.., cost)| costs.push(costs[costs.len() - 1] + cost));
        Schedule { rows: rows.into_iter().map(|(_, row, _)| row).collect(), costs }
    }

    /// Run `number` of `runs`. Between them they hold, once, every row that can hold a pair.
    pub fn run(&self, number: u32, runs: u32) -> &[u16] {
        assert!(number < runs, "there is no such run");
        let total = u128::from(self.costs[self.rows.len()]);
        let start = |number: u32| {
            self.costs
                .partition_point(|&cost| u128::from(cost) * u128::from(runs) < total * u128::from(number))
        };
        &self.rows[start(number)..start(number + 1)]
    }
}

/// By row, about how many keys a side of `moves` has; 0 only if it has none. No cube changes it, so it is kept.
fn row_sizes(small: &Ball, moves: u32) -> Arc<[u64]> {
    static KNOWN: Mutex<BTreeMap<[u32; 3], Arc<[u64]>>> = Mutex::new(BTreeMap::new());
    let (Extent { metric, depth, .. }, known) = (small.extent, || KNOWN.lock().expect("no holder panics"));
    let name = [metric as u32, depth, moves];
    if let Some(sizes) = known().get(&name) {
        return sizes.clone();
    }
    let sizes: Arc<[u64]> = if moves <= depth {
        small.counts(moves).iter().map(|&count| count.into()).collect()
    } else {
        let (encoder, effects, nearer) = (&*ENCODER, Effects::of(metric), row_sizes(small, moves - 1));
        // Not every move leads somewhere new.
        let percent = (100 * keys(metric, moves) / keys(metric, moves - 1)).div_ceil(effects.all().size());
        let size = |&corners: &Corners| {
            let neighbour = |number| encoder.class(corners * effects[number].forward.corners).row;
            let sum: u64 = effects.all().map(|number| nearer[usize::from(neighbour(number))]).sum();
            (sum * percent).div_ceil(100)
        };
        encoder.rows.representatives.iter().map(size).collect()
    };
    known().insert(name, sizes.clone());
    sizes
}
