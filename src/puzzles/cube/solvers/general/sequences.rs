//! Which move may follow which, so that no sequence is searched twice.
//!
//! Turns about one axis commute, so a run of them comes down to how far each of the three layers has turned. Each
//! such *effect* has one spelling: the cheapest, then the shortest, then the first in order. Whatever begins a
//! spelling is one too, so the spellings form a tree, and a sequence's state is its place in that tree.

use crate::cube::rules::move_set::Counting;
use crate::cube::rules::twist::Twist;

pub type State = u8;

/// Before any move.
pub const FREE: State = 0;
/// The same, where a U turn would be a free one and is made apart.
pub const OPENING: State = 1;

#[derive(Clone, Copy)]
pub struct Next {
    pub twist: Twist,
    pub cost: u8,
    pub state: State,
}

/// For each state, the moves that may come next.
pub struct Sequences(Vec<Vec<Next>>);

pub fn axis(twist: Twist) -> usize {
    twist.followed().face().axis()
}

/// The quarters of each layer, from U, R or F inwards.
fn effect(run: &[Twist]) -> [u8; 3] {
    let turned = |layer: usize, twist: &Twist| match twist.followed().face() as usize {
        0..3 => u8::from(twist.layers()[layer]) * twist.quarters(),
        _ => u8::from(twist.layers()[2 - layer]) * twist.inverse().quarters(),
    };
    [0, 1, 2].map(|layer| run.iter().fold(0, |sum, twist| (sum + turned(layer, twist)) % 4))
}

/// The spelling of each effect that the allowed turns about one axis can have, beginning with the empty one.
fn spellings(counting: Counting, about: usize) -> Vec<Vec<Twist>> {
    let rank =
        |run: &Vec<Twist>| (run.iter().map(|&it| counting.cost(it)).sum::<u32>(), run.len(), run.clone());
    let (mut spelt, mut waiting): (Vec<Vec<Twist>>, _) = (Vec::new(), vec![Vec::new()]);
    while let Some(run) = waiting.iter().min_by_key(|run| rank(run)).cloned() {
        let onward = counting.allowed.twists().filter(|&it| axis(it) == about && run.last() <= Some(&it));
        waiting.extend(onward.map(|twist| [&run[..], &[twist]].concat()));
        spelt.push(run);
        let effects: Vec<[u8; 3]> = spelt.iter().map(|run| effect(run)).collect();
        waiting.retain(|run| !effects.contains(&effect(run)));
    }
    spelt
}

impl Sequences {
    pub fn new(counting: Counting) -> Sequences {
        let runs = (0..3).flat_map(|axis| spellings(counting, axis).split_off(1));
        let runs: Vec<Vec<Twist>> = [Vec::new(), Vec::new()].into_iter().chain(runs).collect();
        let after = |state: usize| {
            let next = |twist: Twist| {
                let goes_on = runs[state].last().is_some_and(|&last| axis(last) == axis(twist));
                let run = [if goes_on { &runs[state][..] } else { &[] }, &[twist]].concat();
                let state = runs.iter().position(|spelling| *spelling == run)? as State;
                Some(Next { twist, cost: counting.cost(twist) as u8, state })
            };
            // U comes first in any run that has it, so this keeps it out of the whole first run.
            let is_free =
                |twist: &Twist| counting.auf && state == usize::from(OPENING) && twist.is_of_top_face();
            counting.allowed.twists().filter(|twist| !is_free(twist)).filter_map(next).collect()
        };
        Sequences((0..runs.len()).map(after).collect())
    }

    #[inline(always)]
    pub fn after(&self, state: State) -> &[Next] {
        &self.0[usize::from(state)]
    }

    pub fn dearest(&self) -> u32 {
        self.after(FREE).iter().map(|next| next.cost.into()).max().unwrap_or(1)
    }

    /// How many sequences cost at most `cost`.
    pub fn count(&self, cost: u32) -> f64 {
        let mut within = vec![vec![1.0; self.0.len()]];
        for left in 1..=cost as usize {
            let onward =
                |next: &Next| Some(within[left.checked_sub(next.cost.into())?][usize::from(next.state)]);
            let counts =
                self.0.iter().map(|moves| 1.0 + moves.iter().filter_map(onward).sum::<f64>()).collect();
            within.push(counts);
        }
        within[cost as usize][usize::from(FREE)]
    }

    /// Every way to begin with this many moves.
    pub fn openings(&self, moves: u32) -> Vec<Vec<Twist>> {
        let extend = |(begun, state): (Vec<Twist>, State)| {
            self.after(state).iter().map(move |next| ([&begun[..], &[next.twist]].concat(), next.state))
        };
        let all =
            (0..moves).fold(vec![(Vec::new(), OPENING)], |all, _| all.into_iter().flat_map(extend).collect());
        all.into_iter().map(|(begun, _)| begun).collect()
    }
}
