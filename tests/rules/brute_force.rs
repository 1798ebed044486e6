//! Random goals, move sets, metrics and lists, against trying every sequence.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use fewest::{Metric, Options, Status};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::model::{Stickers, TURNS, Turn, after, meets, solved, sticker, text, turns};
use crate::{draft, names, solver};

/// What a sequence does to each axis in turn. Sequences that are alike in this count once.
type Runs = Vec<(usize, [u8; 3])>;

struct Case {
    start: Stickers,
    goal: Stickers,
    allowed: Vec<&'static Turn>,
    options: Options,
}

fn allowed_by(moves: &[&str]) -> Vec<&'static Turn> {
    let allows =
        |word: &&str, turn: &Turn| turn.name == *word || turn.name.trim_end_matches(['2', '\'']) == *word;
    TURNS.iter().filter(|turn| moves.iter().any(|word| allows(word, turn))).collect()
}

/// Whole pieces or single stickers of a cube that is a few moves from solved, or else a solved one.
fn random_goal(rng: &mut Pcg64, shown: Stickers) -> Stickers {
    let (style, share) = (rng.random_range(0..4), rng.random_range(0.1..0.7));
    let pieces: Vec<_> =
        (0..54).filter(|_| rng.random_bool(share / 2.0)).map(|index| sticker(index).0).collect();
    let mut goal: Stickers = std::array::from_fn(|index| {
        let matters =
            if style == 1 { rng.random_bool(share / 2.0) } else { pieces.contains(&sticker(index).0) };
        if matters { shown[index] } else { b'-' }
    });
    goal[rng.random_range(0..54)] = b'-';
    if style == 0 { solved() } else { goal }
}

impl Case {
    fn random(rng: &mut Pcg64) -> Case {
        let layers = ["U", "U", "R", "R", "F", "D", "L", "B", "M", "E", "S", "Rw", "Uw", "Fw", "Lw"];
        let count = rng.random_range(2..=5);
        let word = |rng: &mut Pcg64| {
            format!("{}{}", layers.choose(rng).unwrap(), ["", "", "2"].choose(rng).unwrap())
        };
        let words: Vec<String> = (0..count).map(|_| word(rng)).collect();
        let allowed = allowed_by(&words.iter().map(String::as_str).collect::<Vec<_>>());
        let mut options = Options::default();
        options.moves = Some(words.join(" "));
        options.metric = *[Metric::Face, Metric::Quarter, Metric::Slice].choose(rng).unwrap();
        options.auf = rng.random_bool(0.3);
        let faces: Vec<&Turn> = TURNS[..18].iter().collect();
        let walk = |rng: &mut Pcg64, from: &[&'static Turn], length| -> Vec<&Turn> {
            (0..length).map(|_| *from.choose(rng).unwrap()).collect()
        };
        let disturbance = rng.random_range(0..3);
        let shown = after(solved(), &walk(rng, &faces, disturbance));
        let goal = random_goal(rng, shown);
        // A draft has its centres at home, so a scramble that carries them is drawn again.
        let start = loop {
            let length = rng.random_range(3..8);
            let mut scramble = walk(rng, &allowed, length);
            scramble.extend(walk(rng, &turns("U U2 U'"), usize::from(options.auf)));
            let start = after(if goal.contains(&b'-') { shown } else { goal }, &scramble);
            if (4..54).step_by(9).all(|centre| start[centre] == solved()[centre]) {
                break start;
            }
        };
        Case { start, goal, allowed, options }
    }

    fn cost(&self, moves: &[&Turn]) -> u32 {
        let is_dear = |turn: &Turn| self.options.metric == Metric::Quarter && turn.name.ends_with('2');
        moves.iter().map(|turn| 1 + u32::from(is_dear(turn))).sum()
    }

    fn is_solved_by(&self, moves: &[&Turn]) -> bool {
        let free = |stickers: Stickers| {
            let turned = std::iter::successors(Some(stickers), |stickers| Some(TURNS[0].apply(stickers)));
            turned.take(if self.options.auf { 4 } else { 1 })
        };
        free(self.start).any(|start| free(after(start, moves)).any(|end| meets(&end, &self.goal)))
    }

    fn is_padded(&self, moves: &[&Turn]) -> bool {
        let cuts = (0..moves.len()).flat_map(|from| (from + 1..=moves.len()).map(move |to| (from, to)));
        cuts.into_iter().any(|(from, to)| self.is_solved_by(&[&moves[..from], &moves[to..]].concat()))
    }

    /// Every solution that costs no more than `budget`. No layers turn twice running, which nothing cheapest does.
    fn solutions(&self, begun: &mut Vec<&'static Turn>, budget: u32, found: &mut Vec<Vec<&'static Turn>>) {
        if self.is_solved_by(begun) {
            found.push(begun.clone());
        }
        let layers = |turn: &Turn| (turn.axis, turn.layers.map(|quarters| quarters > 0));
        for &turn in &self.allowed {
            if self.cost(&[turn]) <= budget && begun.last().is_none_or(|last| layers(last) != layers(turn)) {
                begun.push(turn);
                self.solutions(begun, budget - self.cost(&[turn]), found);
                begun.pop();
            }
        }
    }

    fn counted<'a>(&self, mut moves: &'a [&'static Turn]) -> &'a [&'static Turn] {
        let is_free = |turn: Option<&&Turn>| {
            self.options.auf && turn.is_some_and(|turn| ["U", "U2", "U'"].contains(&&*turn.name))
        };
        moves = &moves[usize::from(is_free(moves.first()))..];
        &moves[..moves.len() - usize::from(is_free(moves.last()))]
    }
}

fn runs(moves: &[&Turn]) -> Runs {
    let total =
        |run: &[&Turn]| [0, 1, 2].map(|layer| run.iter().map(|turn| turn.layers[layer]).sum::<u8>() % 4);
    moves.chunk_by(|one, other| one.axis == other.axis).map(|run| (run[0].axis, total(run))).collect()
}

#[test]
fn lengths_and_lists_agree_with_brute_force() {
    let (solver, mut rng) = (solver(), Pcg64::seed_from_u64(15));
    let (mut longer, mut padded) = (0, 0);
    for number in 0..300 {
        let mut case = Case::random(&mut rng);
        let puzzle = draft(&case.start, &text(&case.goal));
        let shortest = solver.solve(&puzzle, &case.options).length.unwrap() as u32;
        // As far as brute force can go in a moment.
        let furthest = (30_000.0f64.ln() / (case.allowed.len().max(4) as f64 - 2.0).ln()) as u32;
        let Some(spare) = furthest.min(9).checked_sub(shortest) else { continue };
        case.options.within = Some(spare.min(4));
        let about =
            format!("case {number}: {} -> {} {:?}", text(&case.start), text(&case.goal), case.options);
        let answer = solver.solve(&puzzle, &case.options);
        assert_eq!((answer.status, answer.has_every_solution), (Status::Optimal, Some(true)), "{about}");
        assert_eq!(answer.length, Some(shortest.into()), "{about}");

        let mut found = Vec::new();
        case.solutions(&mut Vec::new(), shortest + case.options.within.unwrap(), &mut found);
        assert_eq!(found.iter().map(|moves| case.cost(moves)).min(), Some(shortest), "{about}");
        let mut spellings: BTreeMap<Runs, Vec<(u32, bool)>> = BTreeMap::new();
        for moves in &found {
            spellings.entry(runs(moves)).or_default().push((case.cost(moves), case.is_padded(moves)));
        }

        let (mut listed, mut last_cost) = (BTreeSet::new(), shortest);
        for moves in answer.solutions.unwrap().iter().map(|moves| turns(&names(moves))) {
            let counted = case.counted(&moves);
            assert!(meets(&after(case.start, &moves), &case.goal) && !case.is_padded(counted), "{about}");
            assert!(counted.iter().all(|turn| case.allowed.iter().any(|it| it.name == turn.name)), "{about}");
            let cheapest = spellings[&runs(counted)].iter().map(|&(cost, _)| cost).min();
            assert!(Some(case.cost(counted)) == cheapest && cheapest >= Some(last_cost), "{about}");
            assert!(listed.insert(runs(counted)), "{about}");
            last_cost = case.cost(counted);
        }
        longer += usize::from(last_cost > shortest);
        for (runs, spellings) in spellings.into_iter().filter(|(runs, _)| !listed.contains(runs)) {
            // The order within a run can decide whether some stretch can be left out, so one padded order is enough.
            let cheapest = spellings.iter().map(|&(cost, _)| cost).min().unwrap();
            let is_padded = spellings.contains(&(cheapest, true));
            assert!(is_padded, "{about}: {runs:?} is missing");
            padded += 1;
        }
    }
    assert!(longer > 30 && padded > 300, "{longer} lists went on, and {padded} solutions were padded");
}

#[test]
fn a_goal_is_out_of_reach_exactly_when_no_position_of_the_group_meets_it() {
    let (solver, mut rng) = (solver(), Pcg64::seed_from_u64(16));
    let sets = ["R2 U2 F2", "M U2", "M E S", "U D", "R2 U", "R2 L2 U2 M2", "Rw2 U2", "R Rw", "R2 U2 D2 E"];
    let mut verdicts = [0, 0];
    for number in 0..250 {
        let moves = *sets.choose(&mut rng).unwrap();
        let allowed = allowed_by(&moves.split(' ').collect::<Vec<_>>());
        let scramble: Vec<&Turn> =
            (0..rng.random_range(1..4)).map(|_| TURNS[..18].choose(&mut rng).unwrap()).collect();
        let (start, mut goal) = (after(solved(), &scramble), random_goal(&mut rng, solved()));
        let keeps = rng.random_range(0.1..1.0);
        if goal.contains(&b'-') {
            goal = goal.map(|colour| if rng.random_bool(keeps) { colour } else { b'-' });
        }
        let (mut seen, mut layer, mut distance) = (HashSet::from([start]), vec![start], 0);
        while !layer.is_empty() && !layer.iter().any(|stickers| meets(stickers, &goal)) {
            let children = layer.iter().flat_map(|stickers| allowed.iter().map(|turn| turn.apply(stickers)));
            (layer, distance) = (children.filter(|&child| seen.insert(child)).collect(), distance + 1);
        }
        let mut options = Options::default();
        options.moves = Some(moves.to_owned());
        let answer = solver.solve(&draft(&start, &text(&goal)), &options);
        let expected = if layer.is_empty() { (Status::Unsolvable, -1) } else { (Status::Optimal, distance) };
        assert_eq!(
            (answer.status, answer.length.unwrap()),
            expected,
            "case {number}: {} in {moves}",
            text(&goal)
        );
        verdicts[usize::from(layer.is_empty())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 40), "{verdicts:?}");
}
