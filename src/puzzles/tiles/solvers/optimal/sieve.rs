//! Asks the tables about a batch of children at once.
//!
//! A lookup misses the cache twice: for its link, then for its bit. A processor waits for many misses
//! together only if they lie close in the instruction stream, so each kind of load has a loop to itself.
//! Each quantity has an array, so that arithmetic runs on vectors. A `%` on an index only spares its bounds check.

use std::sync::Arc;

use super::layout::Landing;
use super::node::{Change, MAX_MOVES, MAX_VIEWS, Move, Node, WAYS};
use super::pattern::{Group, Index, settled};
use super::sets::{MAX_GROUPS, PatternSet};
use super::view::View;
use crate::table::Words;

pub const MAX_CHILDREN: usize = 256;

pub struct Sieve {
    indexes: [Index<'static>; MAX_GROUPS],
    pub table: Arc<Words>,
    rounds: [Round; MAX_VIEWS],
    links: [&'static Landing; MAX_CHILDREN],
    orders: [u32; MAX_CHILDREN],
    words: [u32; MAX_CHILDREN],
    bits: [u32; MAX_CHILDREN],
}

/// What one view finds of the children that come to it, in their order.
#[repr(C, align(16))]
struct Round {
    moves: [Move; MAX_CHILDREN + WAYS],
    patterns: [u32; MAX_CHILDREN],
    landings: [Landing; MAX_CHILDREN],
    /// Each group's order, with its distance in the upper half: one load then copies both.
    entries: [u32; MAX_CHILDREN],
    spares: [i32; MAX_CHILDREN],
    /// The places of those that pass.
    passed: [u8; MAX_CHILDREN],
}

impl Round {
    /// Until it is used, it lets every child pass. That serves a board with only one view.
    fn new() -> Round {
        Round {
            moves: [Move::default(); _],
            patterns: [0; _],
            landings: [Landing::NONE; _],
            entries: [0; _],
            spares: [MAX_MOVES as i32; _],
            passed: std::array::from_fn(|place| place as u8),
        }
    }

    #[inline(always)]
    fn change(&self, place: usize) -> Change {
        let (order, distance) = (self.entries[place] as u16, (self.entries[place] >> 16) as u16);
        Change {
            pattern: self.patterns[place] as usize,
            group: Group { block: self.landings[place].block(), order, distance },
            spare: self.spares[place] as i16,
        }
    }
}

impl Sieve {
    pub fn new(set: &'static PatternSet, table: Arc<Words>) -> Sieve {
        assert_eq!(table.len(), set.words(), "this is not the table of {}", set.name());
        Sieve {
            indexes: std::array::from_fn(|pattern| set.patterns()[pattern % set.patterns().len()].index()),
            table,
            rounds: std::array::from_fn(|_| Round::new()),
            links: [&Landing::NONE; _],
            orders: [0; _],
            words: [0; _],
            bits: [0; _],
        }
    }

    /// Where to put the moves that are to be tried. There is room to write all of a node's ways at any place.
    pub fn moves(&mut self) -> &mut [Move; MAX_CHILDREN + WAYS] {
        &mut self.rounds[0].moves
    }

    /// Tries the first `count` moves, and counts the children that have time to spare in every view.
    pub fn sift(&mut self, count: usize, views: &[View], nodes: &[Node]) -> usize {
        let count = self.look_up::<0>(count, &views[0], nodes);
        let Some(view) = views.get(1) else { return count };
        let [first, second] = &mut self.rounds;
        for (by, &place) in second.moves.iter_mut().zip(&first.passed[..count]) {
            *by = first.moves[place as usize];
        }
        self.look_up::<1>(count, view, nodes)
    }

    /// The first `count` children that passed.
    #[inline(always)]
    pub fn survivors(&self, count: usize) -> impl Iterator<Item = (Move, [Change; MAX_VIEWS])> {
        let [first, second] = &self.rounds;
        second.passed[..count].iter().map(|&in_second| {
            let in_first = first.passed[in_second as usize] as usize;
            (first.moves[in_first], [first.change(in_first), second.change(in_second as usize)])
        })
    }

    #[inline(never)]
    fn look_up<const VIEW: usize>(&mut self, count: usize, view: &View, nodes: &[Node]) -> usize {
        let Sieve { indexes, links, orders, words, bits, .. } = self;
        let (round, table, places) = (&mut self.rounds[VIEW], &self.table[..], 0..count.min(MAX_CHILDREN));

        for place in places.clone() {
            let by = round.moves[place];
            let parent = &nodes[by.parent()];
            let pattern = parent.owners[VIEW].of(by.cell());
            let Group { block, order, distance } = parent.groups[VIEW][pattern];
            links[place] = indexes[pattern].link(block, view.border_behind[by.cell()][by.way()] as usize);
            (round.patterns[place], round.spares[place]) = (pattern as u32, parent.spare[VIEW].into());
            round.entries[place] = u32::from(order) | u32::from(distance) << 16;
        }
        for place in places.clone() {
            round.landings[place] = *links[place];
        }

        for place in places.clone() {
            let (index, landing) =
                (&indexes[round.patterns[place] as usize % MAX_GROUPS], round.landings[place]);
            let order = index.order_after(landing, round.entries[place] as u16);
            (orders[place], words[place]) = (order.into(), index.word(landing.block(), order) as u32);
        }
        for place in places.clone() {
            bits[place] = (table[words[place] as usize] >> (orders[place] % 64)) as u32;
        }

        // The move is spent, and so is whatever the distance grows by.
        for place in places.clone() {
            let before = round.entries[place] >> 16;
            let distance = settled(before, bits[place]);
            round.spares[place] -= 1 + distance.wrapping_sub(before) as i32;
            round.entries[place] = orders[place] | distance << 16;
        }
        let mut passed = 0;
        for place in places {
            round.passed[passed % MAX_CHILDREN] = place as u8;
            passed += usize::from(round.spares[place] >= 0);
        }
        passed
    }
}
