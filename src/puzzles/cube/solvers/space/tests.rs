use pathfinding::prelude::{bfs_bidirectional, bfs_reach};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::*;
use crate::search::{Algorithm, Step};

fn turns(cube: &Cube) -> [Cube; 18] {
    Turn::ALL.map(|turn| *cube * turn)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn optimal_methods_agree_with_an_outside_library(
        scramble in prop::collection::vec(prop::sample::select(&Turn::ALL[..]), 0..6),
    ) {
        let cube = Cube::SOLVED.after(&scramble);
        let shortest = bfs_bidirectional(&cube, &Cube::SOLVED, turns, turns).unwrap();
        let distance = shortest.len() as u32 - 1;
        for algorithm in Algorithm::ALL.into_iter().filter(|algorithm| algorithm.finds_shortest()) {
            let mut search = textbook(&cube, &Settings::new(algorithm), None).unwrap();
            let Step::Found(solution) = search.advance(u64::MAX) else { panic!("{algorithm} found nothing") };
            prop_assert_eq!(cube.after(&solution), Cube::SOLVED);
            prop_assert_eq!((solution.len() as u32, search.lower_bound()), (distance, distance), "{}", algorithm);
        }
    }
}

#[test]
fn blind_searches_meet_the_published_counts() {
    let cube = Cube::random(&mut Pcg64::seed_from_u64(1));
    let until_bound = |algorithm, bound| {
        let mut search = textbook(&cube, &Settings::new(algorithm), None).unwrap();
        while search.lower_bound() < bound {
            search.advance(1);
        }
        search.statistics()
    };
    let sequences = until_bound(Algorithm::Iddfs, 5).iterations;
    let sequences: Vec<u64> = sequences.iter().map(|iteration| iteration.generated).collect();
    assert_eq!(sequences, [18, 18 + 243, 18 + 243 + 3240, 18 + 243 + 3240 + 43_254, 0]);
    // The bound becomes 6 as the first position five turns away is expanded.
    assert_eq!(until_bound(Algorithm::Bfs, 6).expanded, 1 + 18 + 243 + 3240 + 43_239 + 1);
}

#[test]
fn manhattan_distance_is_consistent_and_averages_what_korf_reports() {
    let manhattan = |cube: &Cube| estimate(cube, Heuristic::Manhattan, None).unwrap();
    let mut rng = Pcg64::seed_from_u64(2);
    let random: Vec<Cube> = (0..2000).map(|_| Cube::random(&mut rng)).collect();
    for cube in bfs_reach(Cube::SOLVED, turns).take(2000).chain(random.iter().copied()) {
        assert_eq!(manhattan(&cube) == 0, cube == Cube::SOLVED);
        assert!(turns(&cube).iter().all(|next| manhattan(next).abs_diff(manhattan(&cube)) <= 1));
    }
    // The edges' sum over 4 averages 5.5, and rounding up adds three eighths.
    let mean = f64::from(random.iter().map(manhattan).sum::<u32>()) / 2000.0;
    assert!((mean - 5.875).abs() < 0.06, "{mean}");
}
