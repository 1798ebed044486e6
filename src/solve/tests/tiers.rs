//! Choosing tables, and changing them in the middle of a proof.

use super::*;
use crate::family::manifest::Manifest;
use crate::family::{Method, Metric, Plan, Tier};
use crate::puzzles::solving::tables;

/// The tiles in reverse order.
const BOARD_78: &str = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1";

fn asking(tables: Option<Tier>) -> Options {
    Options { tables, ..Options::default() }
}

#[test]
fn the_tier_is_the_one_asked_for_or_else_the_best_at_hand() {
    let chosen = |tier, at_hand: &[&str]| {
        let mut session = Session::new(problem(BOARD_58, &asking(tier)));
        session.choose(|table| at_hand.contains(&table.name.as_str()));
        session.plan().tier
    };
    assert_eq!(chosen(None, &[]), Tier::Starter);
    assert_eq!(chosen(None, &["tiles-4x4-771"]), Tier::Standard);
    assert_eq!(chosen(None, &["tiles-4x4-771", "tiles-4x4-78"]), Tier::Huge);
    assert_eq!(chosen(Some(Tier::Large), &["tiles-4x4-78"]), Tier::Standard);
}

#[test]
fn a_proof_changes_tier_midway_and_keeps_its_shards() {
    let mut host = Host::new(problem(BOARD_78, &asking(None)), 3, 2);
    let length = host.run_until(is_midway).lower_bound;
    assert!(!host.session.is_finished());
    let finished = host.finished.clone();
    host.orders.clear();
    host.session.choose(|table| table.bytes() < 100_000_000);
    host.start(2);
    assert_eq!((host.session.plan().tier, host.session.progress(0.0).lower_bound), (Tier::Standard, length));
    let larger = host.session.plan().deep.last().unwrap().clone();
    host::shelve(&larger);
    host.session.table_ready(&larger.name);
    let answer = host.run();
    assert_eq!((answer.status, answer.length), (Status::Optimal, Some(78)));
    assert!(host.orders.last().unwrap().tables.contains(&larger.name));
    assert!(host.dealt().iter().all(|shard| !finished.contains(shard)));
}

#[test]
fn refused_memory_falls_back_a_tier_at_a_time_and_the_proof_goes_on() {
    let mut host = Host::new(problem(BOARD_58, &asking(Some(Tier::Huge))), 2, 2);
    for tier in [Tier::Standard, Tier::Starter] {
        assert!(host.session.fall_back(99_500_000));
        host.session.choose(|_| true);
        assert_eq!(host.session.plan().tier, tier);
    }
    assert!(!host.session.fall_back(1));
    let remarks = english(&host.session);
    assert!(
        remarks.starts_with("Falling back from huge to standard, because this device would not give 100 MB")
    );
    host.start(2);
    assert_eq!(host.run().length, Some(58));
}

#[test]
fn a_host_moves_up_unasked_only_if_that_ends_the_proof_sooner_and_in_time() {
    let moves_to = |options: Options, seconds, seconds_left| {
        let mut session = Session::new(problem(BOARD_58, &options));
        let outlook = Some(Outlook::new(seconds_left, &session.ladder()[0], &session.ladder()[1..], 1));
        let activity = Some(Activity::Checking { length: 50, fraction: 0.5, outlook });
        session.move_up(&Answer { activity, ..session.progress(seconds) }).then(|| session.plan().tier)
    };
    assert_eq!(moves_to(asking(None), 5.0, 1000.0), Some(Tier::Standard));
    assert_eq!(moves_to(asking(None), 1.0, 1000.0), None);
    assert_eq!(moves_to(asking(None), 5.0, 4.0), None);
    assert_eq!(moves_to(asking(Some(Tier::Starter)), 5.0, 1000.0), None);
    assert_eq!(moves_to(Options { time_limit: Some(60.0), ..asking(None) }, 5.0, 1000.0), None);
}

#[test]
fn the_manifest_pins_every_table_within_its_limits() {
    let manifest = Manifest::released();
    assert_eq!(
        Vec::from_iter(tables().iter().map(|table| (&table.name, table.bytes(), table.is_download))),
        Vec::from_iter(manifest.tables.iter().map(|entry| (
            &entry.name,
            entry.bytes,
            entry.download_bytes.is_some()
        )))
    );

    let ladder = |text, options| Plan::ladder(&*problem(text, &options).task);
    let download =
        |plan: &Plan| plan.tables().filter_map(|table| manifest.entry(table).download_bytes).sum::<u64>();
    for metric in [Metric::Face, Metric::Quarter, Metric::Slice] {
        let [plan] = &ladder(CUBE_14, Options { metric, ..asking(None) })[..] else {
            panic!("a cube has one tier")
        };
        assert!(
            plan.memory_bytes(1) <= 110_000_000 && plan.memory_bytes(3) - plan.memory_bytes(2) <= 10_000_000
        );
        assert!((1..=6_000_000).contains(&download(plan)));
    }
    assert!((1..=2_500_000).contains(&download(&ladder(BOARD_58, asking(None))[0])));
    assert!(download(&ladder(BOARD_58, asking(None))[1]) <= 50_000_000);
    let korf =
        |max_depth| ladder(CUBE_14, Options { method: Method::Korf, max_depth, ..asking(None) }).remove(0);
    assert!((1..=15_000_000).contains(&download(&korf(Some(6)))));

    // A shallow table of Korf's has the full one's counts, up to its depth.
    for depth in 0..=u8::MAX {
        for (shallow, full) in korf(Some(depth)).proof.iter().zip(&korf(None).proof) {
            let [shallow, full] = [shallow, full].map(|table| &manifest.entry(table).depth_counts[0]);
            let exact = full.len().min(usize::from(depth) + 1);
            assert_eq!(shallow[..exact], full[..exact]);
        }
    }
}
