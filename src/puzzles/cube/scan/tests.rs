//! Seeded cubes under a simulated camera, which works in linear light and so shares no model with the scanner.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::cube::Cube;
use crate::cube::rules::stickers::{CORNER_STICKERS, centre};

/// The share of red, green and blue light that each plastic reflects.
const PLASTICS: [(&str, [f32; 3]); 6] = [
    ("white", [0.85, 0.85, 0.85]),
    ("red", [0.5, 0.02, 0.025]),
    ("green", [0.02, 0.4, 0.1]),
    ("yellow", [0.8, 0.7, 0.04]),
    ("orange", [0.85, 0.13, 0.02]),
    ("blue", [0.015, 0.08, 0.5]),
];

struct Shoot {
    stickers: Stickers,
    colours: [&'static str; 6],
    seen: [Rgb; 54],
}

/// Any scheme, under a warm or cold lamp. Each face has its own exposure and balance, and each sticker some shadow.
fn shoot(stickers: Stickers, rng: &mut Pcg64) -> Shoot {
    let mut plastics = PLASTICS;
    plastics.shuffle(rng);
    let mut factor = |stops: f32| rng.random_range(-stops..stops).exp2();
    let warmth = factor(0.7);
    let lights = Face::ALL.map(|_| {
        let exposure = factor(1.2);
        [warmth, 1.0, 1.0 / warmth].map(|lamp| lamp * exposure * factor(0.25))
    });
    let seen = array::from_fn(|sticker| {
        let (_, plastic) = plastics[stickers.0[sticker].unwrap() as usize];
        let (shadow, haze) = (factor(0.4), 0.005 * factor(1.5));
        array::from_fn(|channel| {
            let light = (plastic[channel] + haze) * lights[sticker / 9][channel] * shadow * factor(0.1);
            (255.0 * light.powf(1.0 / 2.2)) as u8
        })
    });
    Shoot { stickers, colours: plastics.map(|(name, _)| name), seen }
}

fn shoots(count: u64) -> impl Iterator<Item = Shoot> {
    (0..count).map(|seed| {
        let mut rng = Pcg64::seed_from_u64(seed);
        shoot(Cube::random(&mut rng).into(), &mut rng)
    })
}

fn nearest_centres(seen: &[Rgb; 54]) -> Stickers {
    let distance = |a: Rgb, b: Rgb| (0..3).map(|at| u32::from(a[at].abs_diff(b[at])).pow(2)).sum::<u32>();
    Stickers(seen.map(|rgb| Face::ALL.into_iter().min_by_key(|&face| distance(rgb, seen[centre(face)]))))
}

#[test]
fn reads_cubes_that_the_nearest_centre_gets_wrong() {
    let (mut beyond_nearest, mut doubts) = (0, 0);
    for Shoot { stickers, colours, seen } in shoots(100) {
        let scan = scan(&seen);
        assert_eq!((scan.stickers, scan.colours, scan.turned), (stickers, colours, [0; 6]));
        beyond_nearest += usize::from(nearest_centres(&seen) != stickers);
        doubts += scan.doubtful.len();
    }
    assert!(beyond_nearest > 75, "the lighting is too easy: {beyond_nearest}");
    assert!(doubts < 100, "{doubts} doubts");
}

#[test]
fn reads_a_solved_cube() {
    for seed in 0..20 {
        let Shoot { seen, colours, .. } = shoot(Stickers::SOLVED, &mut Pcg64::seed_from_u64(seed));
        let scan = scan(&seen);
        assert_eq!((scan.stickers, scan.colours), (Stickers::SOLVED, colours));
    }
}

#[test]
fn glare_is_overruled_and_marked() {
    for Shoot { stickers, colours, mut seen } in shoots(20) {
        let is_blue = |sticker: usize| colours[stickers.0[sticker].unwrap() as usize] == "blue";
        let spoilt = (0..54).find(|&sticker| sticker % 9 != 4 && is_blue(sticker)).unwrap();
        seen[spoilt] = [255; 3];
        let scan = scan(&seen);
        assert_eq!(scan.stickers, stickers);
        assert!(scan.doubtful.contains(&spoilt));
    }
}

#[test]
fn a_logo_on_the_white_centre_does_no_harm() {
    for Shoot { stickers, colours, mut seen } in shoots(20) {
        let white = colours.iter().position(|&name| name == "white").unwrap();
        seen[9 * white + 4] = [110, 130, 200];
        let scan = scan(&seen);
        assert_eq!((scan.stickers, scan.colours), (stickers, colours));
    }
}

#[test]
fn faces_seen_sideways_are_turned_back() {
    for Shoot { stickers, mut seen, .. } in shoots(20) {
        // The top turned anticlockwise, and the bottom upside down.
        let top = seen;
        (0..9).for_each(|place| seen[place] = top[3 * (place % 3) + 2 - place / 3]);
        seen[27..36].reverse();
        let scan = scan(&seen);
        assert_eq!((scan.stickers, scan.turned), (stickers, [1, 0, 0, 2, 0, 0]));
    }
}

#[test]
fn a_twisted_corner_is_never_mended_silently() {
    let mut shown = 0;
    for Shoot { mut stickers, mut seen, .. } in shoots(20) {
        let [a, b, c] = CORNER_STICKERS[0];
        for (one, other) in [(a, b), (b, c)] {
            stickers.0.swap(one, other);
            seen.swap(one, other);
        }
        let scan = scan(&seen);
        assert!(scan.stickers == stickers || !scan.doubtful.is_empty());
        shown += usize::from(scan.stickers == stickers);
    }
    assert!(shown >= 15, "{shown} of 20 shown as they are");
}

#[test]
fn pictures_of_no_cube_give_no_confident_answer() {
    let mut rng = Pcg64::seed_from_u64(0);
    let noise = (0..10).map(|_| array::from_fn(|_| array::from_fn(|_| rng.random())));
    for seen in noise.chain([[[0; 3]; 54], [[255; 3]; 54]]) {
        let scan = scan(&seen);
        assert!(scan.stickers.cube().is_none() || scan.doubtful.len() > 12, "{scan:?}");
        assert!(PLASTICS.iter().all(|(name, _)| scan.colours.contains(name)));
    }
}

#[test]
fn a_scan_takes_exactly_54_colours() {
    assert!(super::scan_bytes(&[128; 3 * 54]).is_ok());
    for bytes in [0, 3 * 53, 3 * 54 + 1] {
        assert_eq!(super::scan_bytes(&vec![128; bytes]).unwrap_err().coded, super::miscount());
    }
}
