//! The deepest nodes of one iteration, with which the next begins.
//!
//! A solution nearly always passes through one of the nodes that came nearest to the goal with two moves fewer, so
//! trying those first ends the last iteration early. Only the order changes: the leads are *all* the nodes that
//! were expanded at their depths, and the search from the start leaves out just those.

use std::ops::Range;

use super::node::{MAX_MOVES, Node, Slot};

/// Only every few depths have leads. Each stands for the nodes below it, down to the next.
const SPACING: u8 = 4;
/// Leads crowd the tables out of the cache, so only a long search has many: one for this many nodes so far.
const NODES_A_LEAD: u64 = 2;
const ROOM: Range<u64> = 256..4096;

/// The depths at which every node that is expanded becomes a lead.
#[derive(Clone, Default)]
pub struct Depths(pub Range<u8>);

impl Depths {
    #[inline(always)]
    pub fn contains(&self, depth: u8) -> bool {
        depth.is_multiple_of(SPACING) & (self.0.start <= depth) & (depth < self.0.end)
    }
}

pub struct Leads {
    by_depth: Vec<Vec<Slot>>,
    depths: Depths,
    room: i32,
}

impl Leads {
    pub fn new() -> Leads {
        Leads { by_depth: vec![Vec::new(); MAX_MOVES], depths: Depths::default(), room: 0 }
    }

    /// Moves the leads to `slots`, the deepest last, and returns their depths.
    pub fn take(&mut self, slots: &mut Vec<Slot>) -> Depths {
        self.depths.0.clone().for_each(|depth| slots.append(&mut self.by_depth[depth as usize]));
        std::mem::take(&mut self.depths)
    }

    /// Begins to keep nodes of an iteration of `length` moves, in a search that has made `nodes` so far.
    pub fn collect(&mut self, length: u8, nodes: u64) {
        self.depths = Depths(1..length);
        self.room = (nodes / NODES_A_LEAD).clamp(ROOM.start, ROOM.end) as i32;
    }

    /// Keeps the leads among some nodes that have been `expanded`. Slots that are let go become `vacant`.
    pub fn keep(&mut self, expanded: &mut Vec<Slot>, nodes: &[Node], vacant: &mut Vec<Slot>) {
        expanded.retain(|&slot| {
            let depth = nodes[slot as usize].depth;
            let is_lead = self.depths.contains(depth);
            if is_lead {
                self.by_depth[depth as usize].push(slot);
                self.room -= 1;
            }
            !is_lead
        });
        vacant.append(expanded);
        while self.room < 0
            && let Some(shallowest) = self.depths.0.next()
        {
            self.room += self.by_depth[shallowest as usize].len() as i32;
            vacant.append(&mut self.by_depth[shallowest as usize]);
        }
    }
}
