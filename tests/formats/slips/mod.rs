//! Random puzzles, written in every form and then slipped as people slip, are never read as another puzzle.
//!
//! The writers and the judge share no code with the reader or with `write`, so that a mistake there cannot
//! excuse itself. `FEWEST_SLIP_ROUNDS=1000` asks for a long run.

mod boards;
mod cubes;
mod edits;
mod forms;
mod judge;
mod marks;
mod odd_boards;

use std::collections::{BTreeMap, BTreeSet};

use fewest::puzzle::{ReadOptions, read};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use xxhash_rust::xxh3::xxh3_64;

use edits::{SLIPS, Slip};
use forms::Form;
use judge::{Verdict, judge};

/// For each form and slip.
const ROUNDS: usize = 12;
const EXAMPLES_SHOWN: usize = 2;

/// What became of the texts of one form under one slip.
#[derive(Default)]
struct Tally {
    texts: usize,
    understood: usize,
    /// Ordered so that other puzzles come before lesser faults, and short texts before long ones.
    failures: BTreeSet<(bool, usize, String)>,
}

fn try_out(form: &Form, slip: &Slip, rounds: usize) -> Tally {
    // Seeded by name, so that adding a form or a slip changes no other texts.
    let mut rng = Pcg64::seed_from_u64(xxh3_64(format!("{} {}", form.name, slip.name).as_bytes()));
    let mut tally = Tally::default();
    for _ in 0..rounds {
        let [first, second] = form.samples(&mut rng);
        let Some(marked) = (slip.apply)(&first, &second, &mut rng) else { continue };
        let text = marks::plain(&marked);
        let verdicts = [None, Some(first.means.kind())].map(|kind| {
            let mut options = ReadOptions::default();
            options.kind = kind;
            (kind, judge(&read(&text, &options), slip.effect, &marked, &first, &second))
        });
        tally.texts += 1;
        tally.understood += usize::from(verdicts.iter().all(|(_, verdict)| *verdict == Verdict::Understood));
        if let Some((kind, Verdict::Wrong(why))) =
            verdicts.iter().find(|(_, verdict)| matches!(verdict, Verdict::Wrong(_)))
        {
            let example = format!("  {text:?}\n    meant {}\n    kind {kind:?}: {why}", first.means);
            tally.failures.insert((!why.starts_with("read"), text.len(), example));
        }
    }
    tally
}

#[test]
fn no_slip_gives_another_puzzle() {
    let rounds = std::env::var("FEWEST_SLIP_ROUNDS").map_or(ROUNDS, |rounds| rounds.parse().unwrap());
    let mut summary = String::new();
    let mut passed = true;
    for slip in SLIPS {
        let tallies: BTreeMap<&str, Tally> =
            forms::all().map(|form| (form.name, try_out(form, slip, rounds))).collect();
        for (form, Tally { texts, failures, .. }) in &tallies {
            if !failures.is_empty() {
                println!("== {} / {form}: {} of {texts} wrong", slip.name, failures.len());
                failures.iter().take(EXAMPLES_SHOWN).for_each(|(.., example)| println!("{example}"));
            }
        }
        let total = |count: fn(&Tally) -> usize| tallies.values().map(count).sum::<usize>();
        let (texts, wrong) = (total(|tally| tally.texts), total(|tally| tally.failures.len()));
        let (share, floor) = (100 * total(|tally| tally.understood) / texts, slip.effect.floor());
        summary += &format!("{:20}{wrong:5} of {texts:5} wrong", slip.name);
        if floor > 0 {
            summary += &format!(", {share:3}% understood (at least {floor}%)");
        }
        summary += "\n";
        if share < floor {
            let missed = tallies.iter().filter(|(_, tally)| 100 * tally.understood < floor * tally.texts);
            let missed: Vec<&str> = missed.map(|(form, _)| *form).collect();
            println!("== {}: too seldom understood in {}", slip.name, missed.join("; "));
        }
        passed &= wrong == 0 && share >= floor;
    }
    println!("\n{summary}");
    assert!(passed, "Some texts were misread, or too many were refused.");
}
