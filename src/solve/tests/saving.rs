//! What is saved, merged and evicted.

use serde_json::{Value, json};

use super::toy::{HARD, Pancakes, distance, toy};
use super::*;
use crate::family::Metric;
use crate::solve::saved::{self, Findings, FinishedShards, SavedProof, Store, version_1};

/// A search of `problem` that is stopped midway through a length, with shards in its workers' hands.
fn stopped(problem: Problem) -> MemoryStore {
    let (store, mut host) = (MemoryStore::default(), Host::new(problem, 3, 2));
    host.run_until(is_midway);
    assert_eq!(host.session.conclude(&store, 5.0, None).status, Status::Unproven);
    store
}

fn stored(store: &MemoryStore, problem: &Problem) -> Option<Findings> {
    saved::open(store, &*problem.task)
}

#[test]
fn a_saved_search_searches_no_finished_shard_again() {
    let cube = problem(CUBE_15, &Options::default());
    let store = stopped(cube.clone());
    let findings = stored(&store, &cube).unwrap();
    let (length, finished) =
        (cube.task.next_length(findings.bounds(&*cube.task)), findings.finished.unwrap().numbers);
    let mut host = Host::resuming(cube.clone(), &store, 2, 9);
    assert!(english(&host.session).starts_with("Going on from a saved search"));
    assert_eq!(host.run().length, Some(15));
    let dealt = host.dealt();
    assert!(finished.len() > 8 && dealt[0].length == length);
    assert!(dealt.iter().all(|shard| shard.length != length || !finished.contains(&shard.number.unwrap())));

    host.session.conclude(&store, 0.5, None);
    let again = Host::resuming(cube, &store, 1, 1).session;
    assert!(again.is_finished() && again.progress(0.0).status == Status::Optimal);
}

/// The lengths are by a separate, untuned join.
#[test]
fn a_join_in_another_metric_is_stopped_and_goes_on_to_the_known_length() {
    let quarter_18 = "R U F' L D' B R' D F U' L' B D R F' U L B'";
    let slice_15 = "R B2 F2 L' D2 F2 U F' U2 L2 F2 B U R2 B2 U2 B2 F2 U2 L2 U F2 U' L' R B L' D' U L F2 D2 F";
    for (text, metric, length) in [(quarter_18, Metric::Quarter, 18), (slice_15, Metric::Slice, 15)] {
        let cube = problem(text, &Options { metric, ..Options::default() });
        let (store, mut first) = (MemoryStore::default(), Host::new(cube.clone(), 3, 2));
        first.run_until(|answer| answer.visits.is_some() && is_midway(answer));
        assert_eq!(first.session.conclude(&store, 5.0, None).status, Status::Unproven);
        let mut second = Host::resuming(cube, &store, 2, u32::MAX);
        let answer = second.run();
        assert_eq!((answer.status, answer.length), (Status::Optimal, Some(length)));
        assert!(second.dealt().iter().all(|shard| !first.finished.contains(shard)), "{metric:?}");
        // Only the join just under the answer can have ruled out the rest.
        let last = length as u32 - if metric == Metric::Quarter { 2 } else { 1 };
        let joined =
            first.finished.iter().chain(&second.finished).filter(|shard| shard.length == last).count();
        assert_eq!(joined as u32, second.session.problem().task.split(last).unwrap().shards);
    }
}

/// A change to a key's text or to the seal would silently lose every proof that people have.
#[test]
fn a_frozen_proof_of_version_2_opens_whole() {
    let name = "d7a549343c245a64c34eb353b4d149db";
    let text = r#"{"version":2,"provers":["join-1"],"lower_bound":15,
        "moves":[9,3,15,11,12,10,6,11,15,3,7,14,7,1,3,7,10,3,7,16,3,7],
        "split":"rows-8-7-in-32-v1","finished":"ff6","milliseconds":5000,"is_proven":false,"seal":"6db2e1f57da00de9"}"#;
    let cube = problem(CUBE_15, &Options { metric: Metric::Quarter, ..Options::default() });
    let store = MemoryStore::default();
    store.set(name, text);
    let findings = stored(&store, &cube).unwrap();
    assert_eq!(SavedProof::new(&findings, &*cube.task), serde_json::from_str(text).unwrap());
}

#[test]
fn a_saved_search_is_refused_if_any_field_is_changed_or_it_is_for_another_spec() {
    let store = stopped(toy(HARD));
    let sound: Value = serde_json::from_str(store.0.borrow().values().next().unwrap()).unwrap();
    let opens = |json: &Value, problem: Problem| {
        serde_json::from_value::<SavedProof>(json.clone()).unwrap().open(&*problem.task).is_some()
    };
    assert!(opens(&sound, toy(HARD)));
    for (field, value) in sound.as_object().unwrap() {
        let mut changed = sound.clone();
        changed[field] = match value {
            Value::Number(number) => json!(number.as_u64().unwrap() + 1),
            Value::String(text) => json!(format!("{text}f")),
            Value::Bool(flag) => json!(!flag),
            _ => json!([]),
        };
        assert!(!opens(&changed, toy(HARD)), "{field}");
    }

    // The moves solve this board in both metrics, but the bound is only true of one.
    let board = |metric| problem("1 2 3/4 5 6/0 7 8", &Options { metric, ..Options::default() });
    let mut host = Host::new(board(Metric::Single), 1, 1);
    host.run();
    let proof = json!(host.session.snapshot(0.0));
    assert!(opens(&proof, board(Metric::Single)) && !opens(&proof, board(Metric::Multi)));
}

#[test]
fn a_revoked_prover_loses_its_bounds_and_those_built_on_them_but_not_the_answer() {
    let release = |provers| Pancakes::problem(HARD, provers, &Options::default());
    let store = stopped(release(&["old"]));
    let old = stored(&store, &release(&["old"])).unwrap();

    let mut trusting = Host::resuming(release(&["new", "old"]), &store, 1, 1);
    assert_eq!(trusting.session.progress(0.0).lower_bound, old.lower_bound);
    let answer = trusting.run();
    trusting.session.conclude(&store, 1.0, None);

    let mut wary = Host::resuming(release(&["new"]), &store, 1, u32::MAX);
    let kept = wary.session.progress(0.0);
    assert_eq!((kept.status, kept.lower_bound, kept.moves), (Status::Unproven, 1, answer.moves));
    assert!(english(&wary.session).contains("made again"));
    assert_eq!(wary.run().length, Some(distance(HARD)));
    wary.session.conclude(&store, 1.0, None);
    assert!(Host::resuming(release(&["new"]), &store, 1, 1).session.is_finished());
}

/// Of `HARD`, with an answer that is padded by `2 × padding` moves.
fn findings(padding: usize, lower_bound: u32, split: &str, numbers: &[u32]) -> Findings {
    let mut host = Host::new(toy(HARD), 1, 1);
    let report = host.work(0).unwrap();
    Findings {
        moves: [&report.solutions[0][..], &vec![2; 2 * padding]].concat(),
        lower_bound,
        finished: Some(FinishedShards {
            split: split.to_owned(),
            numbers: numbers.iter().copied().collect(),
        }),
        provers: ["depth-first-1".to_owned()].into(),
        seconds: f64::from(lower_bound),
    }
}

#[test]
fn two_searches_merge_to_the_higher_bound_the_shorter_answer_and_all_their_shards() {
    let merged = |a: &Findings, b: &Findings| {
        let store = MemoryStore::default();
        for findings in [a, b] {
            assert!(saved::keep(&store, &*toy(HARD).task, findings.clone(), |stored| stored));
        }
        stored(&store, &toy(HARD)).unwrap()
    };
    for (a, b, both) in [
        (findings(1, 8, "a", &[1]), findings(0, 7, "a", &[2, 3]), findings(0, 8, "a", &[1])),
        (findings(0, 8, "a", &[1, 40]), findings(2, 8, "a", &[2, 3]), findings(0, 8, "a", &[1, 2, 3, 40])),
    ] {
        assert_eq!([merged(&a, &b), merged(&b, &a)], [both.clone(), both]);
    }
    let other_split = findings(0, 8, "b", &[5]);
    assert_eq!(merged(&findings(0, 8, "a", &[1]), &other_split), other_split);
    assert_eq!(merged(&findings(20, 30, "a", &[]), &other_split).lower_bound, 0);
}

#[test]
fn shards_count_only_in_their_own_split_and_never_for_a_list() {
    let name = toy(HARD).task.split(8).unwrap().name;
    let resumed_bound = |split: &str, all| {
        let store = MemoryStore::default();
        saved::keep(&store, &*toy(HARD).task, findings(0, 8, split, &Vec::from_iter(0..56)), |stored| stored);
        let problem = Pancakes::problem(HARD, &["depth-first-1"], &Options { all, ..Options::default() });
        Host::resuming(problem, &store, 1, 1).session.progress(0.0).lower_bound
    };
    assert_eq!(
        [resumed_bound(&name, false), resumed_bound("other", false), resumed_bound(&name, true)],
        [9, 8, 8]
    );
}

#[test]
fn cheap_searches_evict_neither_a_costly_one_nor_any_finished_answer() {
    let store = MemoryStore::default();
    let save = |problem: Problem, seconds, is_enough: fn(&Answer) -> bool| {
        let mut host = Host::resuming(problem, &store, 1, 1);
        host.run_until(is_enough);
        host.session.conclude(&store, seconds, None).status
    };
    let has_answer = |answer: &Answer| answer.length.is_some();
    let casual = |number: usize| {
        let mut stack = HARD;
        stack.rotate_left(number % 9);
        stack[..number / 9 + 2].reverse();
        toy(stack)
    };
    let easy = toy([1, 0, 2, 3, 4, 5, 6, 7, 8]);
    save(toy(HARD), 7200.0, has_answer);
    assert_eq!(save(easy.clone(), 2.0, |_| false), Status::Optimal);
    for number in 0..60 {
        assert_eq!(save(casual(number), 60.0 - number as f64 / 2.0, has_answer), Status::Unproven);
    }
    let is_kept = |problem| stored(&store, &problem).is_some();
    assert!(is_kept(toy(HARD)) && is_kept(easy));
    assert_eq!([0, 30, 31, 58, 59].map(|number| is_kept(casual(number))), [true, true, false, false, true]);
}

#[test]
fn a_short_search_is_not_saved_but_can_be_handed_on() {
    let (store, mut host) = (MemoryStore::default(), Host::new(toy(HARD), 1, 1));
    host.run_until(is_midway);
    host.session.save_if_due(&store, 1.9);
    let answer = host.session.conclude(&store, 1.9, None);
    assert!(store.names().is_empty());
    let mut next = Session::new(toy(HARD));
    next.resume(&store, host.session.snapshot(1.9).as_ref(), &[]);
    assert!(is_midway(&next.progress(0.0)) && next.remarks().is_empty());
    assert_eq!(next.progress(0.0).lower_bound, answer.lower_bound);
}

#[test]
fn proofs_of_version_1_move_over_with_the_shards_that_still_count() {
    let list = include_str!("../../../www/tests/unit/released-proofs.txt");
    let moved = |list: &str| {
        let store = MemoryStore::default();
        assert!(version_1::move_over(list, &store, |draft, options| {
            let (draft, options) =
                (serde_json::from_value(draft).ok()?, serde_json::from_value(options).ok()?);
            crate::request::problem(&draft, &options).ok()
        }));
        store
    };
    let texts = [
        "23 8 15 10 17/4 14 18 22 1/19 21 16 24 5/7 20 3 6 11/0 2 13 12 9",
        "RRUFUFLRFLDRURLURRDFURFFFDBDLLLDBFDDFLBULUDULBDUBBBBBR",
    ];
    for (text, entry) in texts.into_iter().zip(serde_json::from_str::<Vec<Value>>(list).unwrap()) {
        let (problem, released) = (problem(text, &Options::default()), &entry[1]);
        // What the session would save is what it has taken up.
        let session = Host::resuming(problem.clone(), &moved(list), 1, 1).session;
        let findings = session.snapshot(0.0).unwrap().open(&*problem.task).unwrap();
        assert!(!released["finished"].as_array().unwrap().is_empty());
        assert_eq!(
            json!([findings.moves, findings.lower_bound]),
            json!([released["moves"], released["lower_bound"]])
        );
        // A cube's lengths are no longer split by their first moves.
        let shards = if text.contains('/') { released["finished"].clone() } else { json!([]) };
        assert_eq!(json!(findings.finished.unwrap().numbers), shards);
    }
    assert_eq!(moved(&list.replace("\"lower_bound\":98", "\"lower_bound\":100")).names().len(), 1);
}
