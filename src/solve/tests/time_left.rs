//! The time left, against runs whose every order is recorded.

use std::collections::BTreeSet;

use super::toy::{HARD, Pancakes, distance};
use super::*;
use crate::family::Method;

/// Replays a search on a clock that `seconds_of` gives each report. Returns each figure that was shown, over the time
/// that was really left.
fn shown_over_true(problem: Problem, seconds_of: impl Fn(usize, &Report) -> f64) -> Vec<f64> {
    let (mut host, mut now, mut shown) = (Host::new(problem, 1, u32::MAX), 0.0, Vec::new());
    while !host.session.is_finished() {
        host.supply();
        let report = host.work(0).unwrap();
        let seconds = seconds_of(host.orders.len(), &report);
        now += if seconds < 60.0 { seconds } else { 0.0 };
        host.session.report(0, Report { seconds, ..report });
        if let Some(Activity::Checking {
            outlook: Some(Outlook { at_most_seconds: Some(seconds), .. }),
            ..
        }) = host.session.progress(now).activity
        {
            shown.push((now, seconds));
        }
    }
    // Nobody reads a figure of under a second.
    shown.into_iter().filter(|&(at, _)| now - at >= 1.0).map(|(at, seconds)| seconds / (now - at)).collect()
}

#[test]
fn a_figure_is_within_a_factor_of_two_through_noise_and_sleep() {
    // A slow device, whose speed drifts by a third, and which sleeps for an hour now and then.
    let seconds_of = |order: usize, report: &Report| match order % 23 {
        22 => 3600.0,
        _ => report.nodes as f64 * 4e-7 * (1.0 + (order as f64 / 5.0).sin() / 3.0),
    };
    let cube_18 = "U' B' R2 U L B' F R' F B R2 B2 L2 B2 R2 D2 R2 D2 F L2 B' L2 U2 B U' L R2 U' F R' F D2";
    // Its corners are solved, so its shards are far from even.
    let superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
    for (text, all) in [(cube_18, false), (superflip, false), ("0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1", true)]
    {
        let ratios = shown_over_true(problem(text, &Options { all, ..Options::default() }), seconds_of);
        assert!(
            ratios.len() >= 3 && ratios.iter().all(|ratio| (0.5..=2.0).contains(ratio)),
            "{text}: {ratios:.2?}"
        );
    }
}

/// Korf's method has no answer until its last length, so it cannot tell which that is.
#[test]
fn a_figure_is_given_only_in_the_last_length() {
    let lengths_with_figures = |method, all| {
        let problem =
            Pancakes::problem(HARD, &["depth-first-1"], &Options { method, all, ..Options::default() });
        let (mut host, mut lengths) = (Host::new(problem, 1, u32::MAX), BTreeSet::new());
        while !host.session.is_finished() {
            host.supply();
            let report = host.work(0).unwrap();
            host.session.report(0, Report { seconds: 1.0, ..report });
            if let Some(Activity::Checking { length, outlook: Some(outlook), .. }) =
                host.session.progress(0.0).activity
            {
                lengths.extend(outlook.at_most_seconds.map(|_| i64::from(length)));
            }
        }
        Vec::from_iter(lengths)
    };
    assert_eq!(lengths_with_figures(Method::Korf, false), [0; 0]);
    for method in [Method::Korf, Method::Auto] {
        assert_eq!(lengths_with_figures(method, true), [distance(HARD)], "{method:?}");
    }
}
