//! All that a search needs, for one cube under one set of rules.

use std::sync::{Arc, Mutex, OnceLock};

use xxhash_rust::xxh3::Xxh3Default;

use super::posing::{Posing, Starts};
use super::position::{Key, Position};
use super::reach::{Group, Obstacle};
use super::sequences::Sequences;
use crate::cube::rules::move_set::Counting;
use crate::cube::rules::shuffle::Shuffle;
use crate::cube::rules::target::Target;
use crate::cube::rules::twist::Twist;
use crate::cube::{Face, Turn};
use crate::family::Fault;

/// IDA* is split into about this many shards, or fewer if each has many starts to go through.
const SHARDS: usize = 2000;
/// With a few half turns, no number of moves makes that many, and no search is long.
const LONGEST_PREFIX: u32 = 12;

/// What follows from the allowed moves alone.
pub struct Turning {
    pub counting: Counting,
    pub sequences: Sequences,
    group: Group,
}

impl Turning {
    /// It takes longer to make than a cross does to solve, so the latest are kept for the next cube.
    fn of(counting: Counting) -> Arc<Turning> {
        const KEPT: usize = 4;
        static LATEST: Mutex<Vec<Arc<Turning>>> = Mutex::new(Vec::new());
        let mut latest = LATEST.lock().expect("a move set's group was not made");
        let kept = latest.extract_if(.., |kept| kept.counting == counting).next();
        let make =
            || Turning { counting, sequences: Sequences::new(counting), group: Group::new(counting.allowed) };
        latest.insert(0, kept.unwrap_or_else(|| Arc::new(make())));
        latest.truncate(KEPT);
        latest[0].clone()
    }
}

pub struct Course {
    pub(super) turning: Arc<Turning>,
    pub(super) starts: Vec<Starts>,
    /// In order. Each can be reached from some start.
    pub(super) goals: Vec<Key>,
    /// What the counted moves of some solution do.
    pub(super) way: Shuffle,
    /// No more positions than this can be met.
    pub positions: f64,
    cube: Shuffle,
    targets: Vec<Target>,
    /// What each of the [`free_turns`] does.
    free: Vec<Shuffle>,
    prefixes: OnceLock<(Vec<Vec<Twist>>, u32)>,
}

impl Course {
    /// Fails, with the reason, if no allowed moves take the cube to any of the targets.
    pub fn new(cube: Shuffle, targets: Vec<Target>, counting: Counting) -> Result<Course, Fault> {
        let turning = Turning::of(counting);
        let free = Vec::from_iter(free_turns(counting).map(|turn| Shuffle::none().after(turn.as_slice())));
        let holds = if counting.allowed.carries_centres() { 24.0 } else { 1.0 };
        let (mut starts, mut goals, mut positions) = (Vec::new(), Vec::new(), 0.0);
        let mut outcome: Result<Shuffle, Option<Obstacle>> = Err(None);
        for (number, target) in (0..).zip(&targets) {
            let target = target.clone().or_after(&free);
            let (posing, goals_before) = (Posing::new(&target, number), goals.len());
            for opened in free.iter().map(|turn| posing.starts(&cube.then(turn))) {
                let mut is_of_use = false;
                for goal in posing.goals() {
                    let way = turning.group.way(&opened, &goal);
                    goals.extend(way.map(|_| Position::new(goal).key()));
                    is_of_use |= way.is_ok();
                    // The obstacle to tell of is that of the attempt that got furthest.
                    outcome =
                        outcome.or_else(|furthest| way.map_err(|obstacle| furthest.max(Some(obstacle))));
                }
                if is_of_use && !starts.contains(&opened) {
                    starts.push(opened);
                }
            }
            if goals.len() > goals_before {
                positions += turning.group.order().min(holds * posing.arrangements());
            }
        }
        goals.sort_unstable();
        goals.dedup();
        let way =
            outcome.map_err(|obstacle| obstacle.expect("a goal has a target").fault(counting.allowed))?;
        Ok(Course { turning, starts, goals, way, positions, cube, targets, free, prefixes: OnceLock::new() })
    }

    /// Courses with the same name have the same ball, whatever their cubes.
    pub fn ball_name(&self) -> String {
        let Counting { allowed, halves_count_two, .. } = self.turning.counting;
        let mut hash = Xxh3Default::new();
        hash.update(format!("{} {halves_count_two}", allowed.in_full()).as_bytes());
        hash.update(bytemuck::cast_slice(&self.goals));
        format!("{:032x}", hash.digest128())
    }

    /// How many positions there are to each way of meeting the goal. The longest search grows with it.
    pub fn sparseness(&self) -> f64 {
        self.positions / self.goals.len() as f64 / self.start_count() as f64
    }

    fn start_count(&self) -> usize {
        self.starts.iter().map(Starts::count).sum()
    }

    /// The first moves by which a search is split, and the least length at which every solution has that many.
    pub fn prefixes(&self) -> &(Vec<Vec<Twist>>, u32) {
        let sequences = &self.turning.sequences;
        let lists =
            (1..=LONGEST_PREFIX).map(|moves| (sequences.openings(moves), moves * sequences.dearest()));
        let is_enough = |(list, _): &(Vec<_>, _)| list.len() * self.start_count() >= SHARDS;
        self.prefixes.get_or_init(|| lists.into_iter().find(is_enough).unwrap_or((Vec::new(), u32::MAX)))
    }

    fn is_met(&self, position: &Shuffle) -> bool {
        self.targets.iter().any(|target| target.is_met(position))
    }

    /// Whether the moves, just as they stand, meet the goal. This uses nothing of the search.
    pub fn is_solved_by(&self, twists: &[Twist]) -> bool {
        self.is_met(&self.cube.after(twists))
    }

    /// The counted moves of a solution, with whatever free turns they need. Of several ways it is always the same one.
    pub fn dressed(&self, counted: &[Twist]) -> Option<Vec<Twist>> {
        let free = || free_turns(self.turning.counting);
        let ways = free().flat_map(|before| {
            free().map(move |after| [before.as_slice(), counted, after.as_slice()].concat())
        });
        ways.filter(|twists| self.is_solved_by(twists)).min_by_key(Vec::len)
    }

    pub fn is_padded(&self, twists: &[Twist]) -> bool {
        let (counted, free) = (self.turning.counting.counted(twists), &self.free);
        let tails: Vec<Shuffle> =
            (0..=counted.len()).map(|cut| Shuffle::none().after(&counted[cut..])).collect();
        let heads = free.iter().flat_map(|turn| {
            (0..counted.len()).map(|cut| (cut, self.cube.then(turn).after(&counted[..cut])))
        });
        let mut shortened =
            heads.flat_map(|(cut, head)| tails[cut + 1..].iter().map(move |tail| head.then(tail)));
        shortened.any(|end| free.iter().any(|turn| self.is_met(&end.then(turn))))
    }
}

/// What may be done for nothing, before or after: first nothing at all.
fn free_turns(counting: Counting) -> impl Iterator<Item = Option<Twist>> {
    let turns =
        (1..=3).filter(move |_| counting.auf).map(|quarters| Twist::from(Turn::new(Face::U, quarters)));
    [None].into_iter().chain(turns.map(Some))
}
