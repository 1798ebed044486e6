use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::*;
use crate::table::build_alone;
use crate::tiles::solvers::iteration::brute_force::{
    Census, random_goal, replay, shortest, solutions, wander,
};
use crate::tiles::solvers::shards::shards;
use crate::tiles::{Metric, Shape};

fn starter(shape: Shape) -> Option<(MultiTable, Arc<Words>)> {
    let table = MultiTable::all_for(shape).next()?;
    Some((table, Arc::new(build_alone(table.recipe().unwrap()).words)))
}

fn goal_with_blank_in(cell: usize, shape: Shape) -> Board {
    let mut tiles = Board::blank_first(shape).tiles().to_vec();
    tiles.swap(0, cell);
    Board::new(shape, tiles).unwrap()
}

#[test]
fn finds_every_shortest_solution_that_brute_force_does() {
    let mut rng = Pcg64::seed_from_u64(1);
    let blanks: [(_, _, &[usize]); 6] = [
        (2, 2, &[0, 3]),
        (2, 3, &[0, 1, 5]),
        (3, 2, &[1, 2, 4]),
        (2, 4, &[2, 7]),
        (4, 2, &[3]),
        (3, 3, &[4, 7]),
    ];
    for (rows, cols, blanks) in blanks {
        let shape = Shape::new(rows, cols).unwrap();
        let table = starter(shape);
        for &blank in blanks {
            let census = Census::new(&goal_with_blank_in(blank, shape), Metric::Multi);
            for entry in census.sample(20, &mut rng) {
                census.check(entry, &mut MultiProver::new(&entry.board, &census.goal, table.clone()));
                census.check(entry, &mut MultiProver::new(&entry.board, &census.goal, None));
            }
        }
    }
}

#[test]
fn brute_force_has_the_known_totals_and_diameters() {
    for (rows, cols, total, single, multi) in [(2, 2, 12, 6, 6), (2, 3, 360, 21, 20), (2, 4, 20_160, 36, 25)]
    {
        for (metric, diameter) in [(Metric::Single, single), (Metric::Multi, multi)] {
            let Census { boards, .. } =
                Census::new(&Board::blank_last(Shape::new(rows, cols).unwrap()), metric);
            assert_eq!((boards.len(), boards.last().unwrap().distance), (total, diameter));
        }
    }
}

/// `DEPTH_COUNTS` names a file with a header and then, between tabs: a size such as `2x4`, where the goal's blank
/// is (`corner`, `edge` or `middle`), the metric (`stm` or `mtm`), and the number of boards at each depth.
#[test]
#[ignore = "needs published counts, which are not part of this project"]
fn brute_force_has_the_published_depth_counts() {
    let published = std::fs::read_to_string(std::env::var("DEPTH_COUNTS").unwrap()).unwrap();
    let mut checked = 0;
    for line in published.lines().skip(1) {
        let [size, blank, metric, counts] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (rows, cols) = size.split_once('x').unwrap();
        let shape = Shape::new(rows.parse().unwrap(), cols.parse().unwrap()).unwrap();
        if shape.cells() > 10 {
            continue;
        }
        let cell = match blank {
            "corner" => 0,
            "edge" => 1,
            _ => shape.cols() + 1,
        };
        let metric = if metric == "mtm" { Metric::Multi } else { Metric::Single };
        let Census { boards, .. } = Census::new(&goal_with_blank_in(cell, shape), metric);
        let depths = boards.chunk_by(|a, b| a.distance == b.distance).map(|depth| depth.len().to_string());
        assert_eq!(depths.collect::<Vec<_>>().join(" "), counts, "{line}");
        checked += 1;
    }
    assert!(checked > 0);
}

#[test]
fn tables_change_no_solution_on_boards_too_big_for_brute_force() {
    let mut rng = Pcg64::seed_from_u64(2);
    for (rows, cols) in [(5, 2), (2, 6), (7, 2), (2, 8), (4, 3), (3, 5), (4, 4)] {
        let shape = Shape::new(rows, cols).unwrap();
        let table = starter(shape);
        for blank in 0..shape.cells() {
            let goal = goal_with_blank_in(blank, shape);
            let start = wander(&goal, 18, &mut rng);
            let solve = |table| shortest(&mut MultiProver::new(&start, &goal, table), u64::MAX);
            assert_eq!(solve(table.clone()), solve(None), "{start} -> {goal}");
        }
    }
}

#[test]
fn every_shape_up_to_sixteen_cells_has_well_formed_tables() {
    for (rows, cols) in (2..=16).flat_map(|rows| (2..=16).map(move |cols| (rows, cols))) {
        assert_eq!(MultiTable::all_for(Shape::new(rows, cols).unwrap()).next().is_some(), rows * cols <= 16);
    }
    for table in MultiTable::ALL {
        assert!(table.name().starts_with(&format!("multi-{}x{}", table.rows(), table.cols())));
        assert_eq!(table.patterns(), table.rows().div_ceil(2));
        assert!(table.counts().iter().any(|&count| count > 1));
        assert!(table.words() * 8 <= if table.is_large() { 300_000_000 } else { 2_000_000 });
        for pattern in 0..table.patterns() {
            let mut counts = vec![0; table.counts().len()];
            table.classes(pattern).for_each(|class| counts[class as usize] += 1);
            assert_eq!(counts, table.counts(), "{}", table.name());
        }
    }
}

#[test]
fn the_order_of_a_stages_parts_changes_nothing() {
    let table = MultiTable::all_for(Shape::new(2, 5).unwrap()).next().unwrap();
    let mut recipe = table.recipe().unwrap();
    while let Some(parts) = recipe.next_stage() {
        assert!(parts > 1);
        (0..parts).rev().for_each(|part| recipe.fill(part));
    }
    let (backwards, forwards) = (recipe.finish(), build_alone(table.recipe().unwrap()));
    assert!(backwards.words == forwards.words);
    assert_eq!(backwards.depth_counts, forwards.depth_counts);
    assert_eq!(forwards.depth_counts[0].iter().sum::<u64>(), 2 * 181_440);
}

#[test]
fn proves_very_easy_boards_of_any_size_without_a_table() {
    let mut rng = Pcg64::seed_from_u64(3);
    for (rows, cols) in [(10, 10), (16, 16), (2, 16), (16, 3)] {
        let goal = random_goal(rows, cols, &mut rng);
        let start = wander(&goal, 7, &mut rng);
        let (length, found) = shortest(&mut MultiProver::new(&start, &goal, None), u64::MAX);
        assert!(length <= 7);
        assert!(found.iter().all(|steps| replay(&start, steps) == goal));
    }
}

#[test]
fn neither_budget_nor_shards_change_the_solutions() {
    let mut rng = Pcg64::seed_from_u64(4);
    for (rows, cols) in [(3, 3), (2, 4), (3, 2)] {
        let goal = random_goal(rows, cols, &mut rng);
        let start = wander(&goal, 101, &mut rng);
        let table = starter(goal.shape());
        let [mut whole, mut sliced] = [(); 2].map(|()| MultiProver::new(&start, &goal, table.clone()));
        let (length, mut found) = shortest(&mut whole, u64::MAX);
        assert!(length >= 10);
        assert_eq!(shortest(&mut sliced, 0), (length, found.clone()));
        assert_eq!(sliced.nodes(), whole.nodes());

        let mut by_shard: Vec<_> = shards(&start, Metric::Multi)
            .iter()
            .flat_map(|prefix| solutions(&mut sliced, length, prefix, 7))
            .collect();
        by_shard.sort();
        found.sort();
        assert_eq!(by_shard, found);
    }
}
