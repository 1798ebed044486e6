//! Fits the beam's score to its own games, and writes the files of weights. docs/big-boards.md has the method.
//!
//! ```sh
//! cargo run --release --example fit-scores -- src/puzzles/tiles/solvers/quick/weights single multi
//! ```

mod adam;
mod boards;
mod game;
mod gradient;

/// The solver's own beam, so that what is fitted is what runs.
#[path = "../../src/puzzles/tiles/solvers/quick"]
#[allow(dead_code, reason = "the solver uses the rest")]
mod quick {
    pub mod beam;
    pub mod cut;
    pub mod features;
    pub mod frame;
    pub mod plan;
    pub mod score;
    pub mod shortlist;
    pub mod trail;
    pub mod weights;
    pub mod windows;
}

use std::path::Path;

use fewest::tiles::{self, Metric};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use self::adam::Adam;
use self::game::Game;
use self::gradient::Gradient;
use self::quick::features::*;
use self::quick::plan::Plan;
use self::quick::weights::{BANDS, LANES, Weights};

const SEED: u64 = 1;
/// Narrow beams give more games for the time, and what they learn holds for wide ones.
const WIDTH: usize = 128;
/// For each band of sizes. A band begins with the weights of the one before.
const SINGLE_GAMES: [usize; 4] = [40_000, 60_000, 16_000, 3_000];
const MULTI_GAMES: [usize; 4] = [24_000, 4_000, 1_500, 600];
const REPORTS: usize = 10;

fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (folder, metrics) = arguments.split_first().expect("give a folder, then `single`, `multi` or both");
    metrics.iter().try_for_each(|name| fit(Path::new(folder), name))
}

fn fit(folder: &Path, name: &str) -> std::io::Result<()> {
    let (metric, games) = match name {
        "single" => (Metric::Single, SINGLE_GAMES),
        "multi" => (Metric::Multi, MULTI_GAMES),
        _ => panic!("the metrics are `single` and `multi`"),
    };
    let mut rng = Pcg64::seed_from_u64(SEED);
    let mut adam = Adam::new(first_guess(&mut rng));
    for (band, games) in games.into_iter().enumerate() {
        let (mut solved, mut moves, mut manhattan) = (0, 0, 0);
        for number in 1..=games {
            let [start, goal] = boards::puzzle(band, &mut rng);
            let plan = Plan { shape: goal.shape(), metric, width: WIDTH, limit: 10_000 };
            let game = Game::play([&start, &goal], plan, &adam.rounded());
            if let Some(length) = game.length {
                (solved, moves, manhattan) = (solved + 1, moves + length, manhattan + game.manhattan);
            }
            let mut gradient = Gradient::new(&adam.weights, game.scorer());
            game.blame(&mut gradient, &mut rng);
            adam.descend(&gradient.sums(), number as f32 / games as f32);
            if number % (games / REPORTS) == 0 {
                let ratio = moves as f32 / manhattan as f32;
                println!("{name}-{}, game {number}: {solved} solved, in {ratio:.3} × Manhattan", BANDS[band]);
                (solved, moves, manhattan) = (0, 0, 0);
            }
        }
        let bytes: Vec<u8> = adam.rounded().numbers.iter().flat_map(|it| it.to_le_bytes()).collect();
        std::fs::write(folder.join(format!("{name}-{}.bin", BANDS[band])), bytes)?;
    }
    Ok(())
}

/// Good enough to solve small boards, so that there are answers to learn from.
fn first_guess(rng: &mut Pcg64) -> Weights<f32> {
    let term = |term| match term {
        DISTANCE => 0.9,
        SQUARED_DISTANCE => 1.2,
        // About a third for each cell that is nearer to the goal's blank.
        _ if (BACKLOG..FETCH).contains(&term) => {
            let (ring, along) = ((term - BACKLOG) / SIDE, (term - BACKLOG) % SIDE);
            0.3 * (ring * ring + along) as f32
        }
        _ if (FETCH..DELIVER).contains(&term) => 0.15 * (term - FETCH) as f32,
        DELIVER.. => 0.1 * (term - DELIVER) as f32,
        _ => 0.0,
    };
    let mut numbers: Vec<f32> = (0..TERMS).flat_map(|it| [term(it), 0.0]).collect();
    numbers.extend((0..2 * ROWS * LANES).map(|it| match it / LANES % ROWS {
        OUTPUT => [0.4, -0.4][it % 2],
        STAGED_OUTPUT => 0.0,
        LOOK..WINDOW_ROW => rng.random_range(-0.3..0.3),
        _ => rng.random_range(-0.05..0.05),
    }));
    Weights { numbers }
}
