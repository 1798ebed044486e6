//! The coordinates and tables, against whole cubes and published counts.

use super::super::coordinates::*;
use super::super::moves::UPRIGHT_SYMMETRIES;
use super::super::small::Arrangement;
use super::*;
use crate::cube::rules::symmetry::SYMMETRIES;

#[test]
fn each_value_of_a_coordinate_has_a_cube() {
    for coordinate in [TWIST, FLIP, SLICE, CORNERS, EDGES, SLICE_ORDER, LAYERS] {
        assert_eq!(coordinate.example(0), Cube::SOLVED);
        for value in 0..coordinate.size {
            assert_eq!(usize::from((coordinate.read)(&coordinate.example(value))), value);
        }
    }
}

#[test]
fn cosets_follow_whole_cubes_through_turns_and_symmetries() {
    let (moves, mut rng) = (Small::new(&SMALL.words).moves, Pcg64::seed_from_u64(5));
    for _ in 0..300 {
        let cube = Cube::random(&mut rng);
        let coset = Coset::of(&cube);
        for turn in Turn::ALL {
            assert_eq!(coset.after(turn, moves), Coset::of(&(cube * turn)));
        }
        for symmetry in 0..UPRIGHT_SYMMETRIES {
            let image = Coset {
                twist: moves.twist_images[usize::from(coset.twist)][symmetry],
                flip: moves.flip_image(coset.flip, coset.slice, symmetry),
                slice: moves.slice_images[usize::from(coset.slice)][symmetry],
            };
            assert_eq!(image, Coset::of(&SYMMETRIES[symmetry].cube(&cube)));
        }
    }
}

#[test]
fn phase_two_bounds_follow_whole_cubes_and_change_by_at_most_one() {
    let (small, mut rng) = (Small::new(&SMALL.words), Pcg64::seed_from_u64(6));
    let turns: Vec<Turn> = TurnSet::SUBGROUP.collect();
    let (mut cube, mut bound) = (Cube::SOLVED, 0);
    let mut arrangement = Arrangement::of(&cube, small.moves);
    for _ in 0..20_000 {
        let turn = *turns.choose(&mut rng).unwrap();
        (cube, arrangement) = (cube * turn, arrangement.after(turn, small.moves));
        let before = std::mem::replace(&mut bound, small.phase_two_bound(arrangement));
        assert_eq!(bound, small.phase_two_bound(Arrangement::of(&cube, small.moves)));
        assert!(bound.abs_diff(before) <= 1);
    }
}

#[test]
fn the_small_table_has_its_depth_counts_and_no_gaps() {
    let totals: Vec<u64> = SMALL.depth_counts.iter().map(|counts| counts.iter().sum()).collect();
    assert_eq!(totals, [2768, 2768 * 24, 2768 * 24, 2768 * 70]);
    let expected: [&[u64]; 4] = [
        &[1, 3, 10, 31, 73, 116, 186, 292, 404, 490, 524, 434, 168, 36],
        &[1, 3, 10, 44, 214, 846, 2413, 5122, 8639, 12128, 12571, 12985, 7754, 3366, 336],
        &[1, 3, 11, 47, 286, 1441, 6112, 19389, 28940, 8596, 1252, 270, 84],
        &[1, 3, 11, 39, 185, 840, 3557, 14134, 47497, 87150, 38377, 1914, 52],
    ];
    assert_eq!(SMALL.depth_counts, expected);
}

#[test]
fn bounds_agree_with_a_plain_search_of_the_cosets() {
    let (moves, tables) = (Small::new(&SMALL.words).moves, Small::new(&SMALL.words).approaches());
    let (mut seen, mut frontier) = (HashSet::from([Coset::SUBGROUP]), vec![Coset::SUBGROUP]);
    let mut rng = Pcg64::seed_from_u64(7);
    for (distance, published) in (1..).zip([4, 50, 592, 7156, 87_236, 1_043_817]) {
        let children = frontier.iter().flat_map(|coset| Turn::ALL.map(|turn| coset.after(turn, moves)));
        frontier = children.filter(|&child| seen.insert(child)).collect();
        assert_eq!(frontier.len(), published);
        assert!(frontier.iter().all(|&coset| (1..=distance).contains(&tables.bound(coset))));
        let exact = frontier.iter().filter(|&&coset| tables.bound(coset) == distance).count();
        assert!(exact >= published * 9 / 10, "{exact} at {distance}");
    }
    // Further out there are too many to list, so walk on from each.
    for mut coset in frontier {
        for most in 7..=9 {
            coset = coset.after(*Turn::ALL.choose(&mut rng).unwrap(), moves);
            assert!(tables.bound(coset) <= most);
        }
    }
}

#[test]
fn the_order_of_a_stages_parts_does_not_matter() {
    let mut recipe = small_recipe().unwrap();
    while let Some(parts) = recipe.next_stage() {
        (0..parts).rev().for_each(|part| recipe.fill(part));
    }
    assert!(recipe.finish().words == *SMALL.words);
}
