//! The search with only some turns.

use super::*;

fn turns_of(allowed: MoveSet) -> Vec<Turn> {
    Turn::ALL.into_iter().filter(|&turn| allowed.allows(turn.into())).collect()
}

/// The length of the best answer within so many nodes. Each is checked by the rules.
fn best_within(nodes: u64, cube: Cube, allowed: MoveSet) -> Option<usize> {
    let (mut search, mut best) = (search(cube, 0, 1).using(allowed), None);
    while search.nodes() < nodes {
        match search.advance(nodes - search.nodes()) {
            Step::Found(turns) => {
                assert!(allowed.allows_each(&turns) && cube.after(&turns) == Cube::SOLVED, "{turns:?}");
                assert!(best.replace(turns.len()).is_none_or(|before| turns.len() < before));
            }
            Step::Paused => {}
            Step::Exhausted => break,
        }
    }
    best
}

#[test]
fn any_five_faces_solve_a_random_cube_in_few_moves() {
    let mut rng = Pcg64::seed_from_u64(9);
    let sets =
        ["RFDLB", "UFDLB", "URDLB", "URFLB", "URFDB", "URFDL"].map(|text| MoveSet::read(text).unwrap());
    let lengths = sets.repeat(3).into_iter().map(|set| best_within(1_000_000, Cube::random(&mut rng), set));
    let lengths: Vec<usize> = lengths.map(Option::unwrap).collect();
    assert!(lengths.iter().sum::<usize>() <= 23 * lengths.len(), "{lengths:?}");
}

#[test]
fn smaller_sets_get_an_answer() {
    let mut rng = Pcg64::seed_from_u64(10);
    for text in ["R U F", "R U L", "R U L D", "R U F D", "R U F D2 L2 B2", "U D R L F2 B2", "R U F L2"] {
        let allowed = MoveSet::read(text).unwrap();
        let cube = scramble(&turns_of(allowed), 200, &mut rng);
        assert!(best_within(3_000_000, cube, allowed).is_some(), "{text}");
    }
}

/// A cube's symmetry is no symmetry of its search unless it keeps the set too.
#[test]
fn a_set_tells_apart_the_variants_of_a_symmetric_cube() {
    let allowed = MoveSet::read("R U F D L").unwrap();
    assert_eq!(search(Cube::SOLVED, 0, 1).using(allowed).variants.len(), 2);
    assert_eq!(best_within(3_000_000, Turn::new(B, 1).into(), allowed), Some(13));
}

#[test]
fn with_a_set_too_the_budget_changes_neither_answers_nor_nodes() {
    let cube = Cube::random(&mut Pcg64::seed_from_u64(3));
    let [whole, stepped] = [u64::MAX, 0].map(|budget| {
        let mut search = search(cube, 1, 2).using(MoveSet::read("R U F D L").unwrap());
        (answers(&mut search, cube, 23, budget), search.nodes())
    });
    assert_eq!(stepped, whole);
}
