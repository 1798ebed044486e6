//! A random cube within the reach of a move set.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::move_set::MoveSet;
use super::shuffle::Shuffle;
use super::stickers::centre;
use super::twist::Twist;
use crate::cube::family::CubeDraft;
use crate::cube::{Face, Stickers};
use crate::family::{Family, Fault};
use crate::puzzles::{Draft, Registered};

/// Tens of times as many as any position needs.
const STEPS: usize = 1000;

/// Keeps the goal, and walks away from it at random by the allowed turns. Fails if the goal is not real.
pub fn scramble_within(draft: &Draft, moves: &str, seed: u64) -> Result<Draft, Fault> {
    let Some(cube) = CubeDraft::of(draft) else { return crate::puzzles::scramble(draft, seed) };
    let twists: Vec<Twist> = MoveSet::read(moves).map_err(Fault::invalid)?.twists().collect();
    let at_goal = cube.at_goal();
    at_goal.check(None)?;
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut walk = Shuffle::none();
    loop {
        // Some steps are rests, or half turns alone would give only the positions an even number away.
        for twist in (0..STEPS).filter_map(|_| twists.get(rng.random_range(0..=twists.len()))) {
            walk = walk.then(Shuffle::of_twist(*twist));
        }
        // A draft names each colour by where its centre is.
        if Face::ALL.map(centre).iter().all(|&place| usize::from(walk.0[place]) == place) {
            return Ok(CubeDraft { start: Stickers(walk.apply(&at_goal.start.0)), ..at_goal }.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::family::Options;
    use crate::puzzles::solving::task;

    #[test]
    fn the_solver_finds_each_within_reach() {
        for moves in ["R U", "M U", "Rw U", "R2 U2 F2", "E S"] {
            for (seed, goal) in (0..).zip(["checkerboard", "cross", "first-block"]) {
                let aim = Draft::solved_cube().with_named_goal(goal).unwrap();
                let cube = scramble_within(&aim, moves, seed).unwrap();
                let options = Options { moves: Some(moves.into()), ..Options::default() };
                assert!(task(&cube, &options).is_ok(), "{moves}: {cube}");
            }
        }
    }

    #[test]
    fn every_position_of_a_small_group_comes_up() {
        let cube = |seed| scramble_within(&Draft::solved_cube(), "R2 U2", seed).unwrap().to_string();
        assert_eq!((0..80).map(cube).collect::<HashSet<_>>().len(), 12);
    }
}
