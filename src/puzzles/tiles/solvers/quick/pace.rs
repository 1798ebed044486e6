//! How many more nodes the time limit has room for, judging by those so far.

/// An answer must be in by this share of the time limit, or it may miss it.
const DEADLINE: f32 = 0.97;
/// Less time than this share says little about speed.
const LEAST_TIMED: f32 = 0.02;

#[derive(Default)]
pub struct Pace {
    /// The share of the time that was gone, and the nodes, when the search first heard of either.
    first: Option<(f32, u64)>,
    /// The count of nodes at which the time will be up.
    last_node: Option<u64>,
}

impl Pace {
    pub fn record(&mut self, time_gone: f32, nodes: u64) {
        let (first_time, first_nodes) = *self.first.get_or_insert((time_gone, nodes));
        let timed = time_gone - first_time;
        if timed >= LEAST_TIMED {
            self.last_node =
                Some(nodes + ((nodes - first_nodes) as f32 * (DEADLINE - time_gone) / timed) as u64);
        }
    }

    /// `None` without a time limit, and at first.
    pub fn nodes_left(&self, nodes: u64) -> Option<u64> {
        Some(self.last_node?.saturating_sub(nodes))
    }
}
