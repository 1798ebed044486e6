//! Asks the tables about a batch of children at once.
//!
//! A lookup misses the cache twice: for its link, then for its bit. A processor waits for many misses
//! together only if they lie close in the instruction stream, so each kind of load has a loop to itself.
//! A `%` on an index only spares its bounds check.

use std::sync::Arc;

use super::layout::{Landing, MAX_CELLS};
use super::node::{Child, Move, Node};
use super::pattern::Pattern;
use super::sets::{MAX_GROUPS, PatternSet};
use super::view::View;
use crate::table::Words;

pub const MAX_CHILDREN: usize = 256;

pub struct Sieve {
    patterns: [&'static Pattern; MAX_GROUPS],
    table: Arc<Words>,
    pub children: [Child; MAX_CHILDREN],
    /// The numbers of the children that are not yet pruned come first.
    pub living: [u8; MAX_CHILDREN],
    links: [&'static Landing; MAX_CHILDREN],
    landings: [Landing; MAX_CHILDREN],
    words: [u64; MAX_CHILDREN],
}

impl Sieve {
    pub fn new(set: &'static PatternSet, table: Arc<Words>) -> Sieve {
        assert_eq!(table.len(), set.words(), "this is not the table of {}", set.name());
        Sieve {
            patterns: std::array::from_fn(|index| &set.patterns()[index % set.patterns().len()]),
            table,
            children: [Child::default(); MAX_CHILDREN],
            living: [0; MAX_CHILDREN],
            links: [&Landing::NONE; MAX_CHILDREN],
            landings: [Landing::NONE; MAX_CHILDREN],
            words: [0; MAX_CHILDREN],
        }
    }

    /// Looks up the `count` living children in one view, keeps those with time to spare, and counts them.
    #[inline(never)]
    pub fn prune<const VIEW: usize>(&mut self, count: usize, view: &View, nodes: &[Node]) -> usize {
        let Sieve { patterns, children, links, landings, .. } = self;
        let (living, words, table) = (&mut self.living[..count], &mut self.words[..count], &self.table[..]);

        for (&number, link) in living.iter().zip(links.iter_mut()) {
            let child = &mut children[number as usize];
            let Move { parent, way, blank, .. } = child.by;
            let (parent, cell) = (&nodes[parent as usize], blank as usize % MAX_CELLS);
            let pattern = view.pattern_of[parent.tiles[cell] as usize % MAX_CELLS] as usize % MAX_GROUPS;
            let (group, border) = (parent.groups[VIEW][pattern], view.border_behind[cell][way as usize % 4]);
            *link = patterns[pattern].layout.link(group.block, border as usize);
            (child.patterns[VIEW], child.groups[VIEW]) = (pattern as u8, group);
            child.spare[VIEW] = parent.spare[VIEW];
        }
        for (landing, &&link) in landings.iter_mut().zip(&links[..count]) {
            *landing = link;
        }

        for ((&number, &landing), word) in living.iter().zip(landings.iter()).zip(words.iter_mut()) {
            let child = &mut children[number as usize];
            let pattern = patterns[child.patterns[VIEW] as usize % MAX_GROUPS];
            *word = pattern.slide(&mut child.groups[VIEW], landing) as u64;
        }
        for word in words.iter_mut() {
            *word = table[*word as usize];
        }

        // A step nearer spends a move and gains one; a step farther spends one and loses one.
        let mut kept = 0;
        for (place, &word) in words.iter().enumerate() {
            let child = &mut children[living[place] as usize];
            child.spare[VIEW] += child.groups[VIEW].settle(word) - 2;
            living[kept] = living[place];
            kept += usize::from(child.spare[VIEW] >= 0);
        }
        kept
    }
}
