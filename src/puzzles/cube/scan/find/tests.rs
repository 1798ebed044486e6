use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::drawn::{Borders, COLOURS, Scene, room};
use super::*;
use crate::picture::distance;

const BORDERS: [Borders; 3] = [Borders::Black, Borders::White, Borders::None];

/// Any colours, held anyhow, with the front face turned up to `slant` degrees each way.
fn scene(layers: usize, seed: u64, slant: f32) -> Scene {
    let mut rng = Pcg32::seed_from_u64(seed);
    let stickers = (0..6 * layers * layers).map(|_| COLOURS[rng.random_range(0..6)]).collect();
    Scene {
        borders: BORDERS[seed as usize % 3],
        front: rng.random_range(0..6),
        turn: [slant, slant, 180.0].map(|most| rng.random_range(-most..most)),
        middle: [rng.random_range(110.0..210.0), rng.random_range(105.0..135.0)],
        width: rng.random_range(80.0..125.0),
        seed,
        ..Scene::new(layers, stickers)
    }
}

/// Which face this is, if its corners are all within a quarter of a sticker, and at which of its corners it starts.
fn identify(scene: &Scene, seen: &SeenFace) -> Option<(usize, usize)> {
    let is_near = |a, b| distance(a, b) < scene.width / scene.layers as f32 / 4.0;
    scene.outlines().into_iter().find_map(|(face, Quad(corners))| {
        let fits = |first: &usize| (0..4).all(|at| is_near(seen.outline.0[at], corners[(first + at) % 4]));
        Some((face, (0..4).find(fits)?))
    })
}

/// The faces found, which must all be true.
fn found(scene: &Scene) -> Vec<usize> {
    let face = |seen: &SeenFace| identify(scene, seen).unwrap_or_else(|| panic!("{seen:?} in {scene:?}")).0;
    faces(&scene.picture(320, 240), scene.layers).iter().map(face).collect()
}

fn assert_found(scenes: impl Iterator<Item = Scene>, most_missed: usize) {
    let missed: Vec<_> = scenes.filter(|scene| !found(scene).contains(&scene.front)).collect();
    let names: Vec<_> = missed.iter().map(|scene| (scene.layers, scene.seed, scene.borders)).collect();
    assert!(missed.len() <= most_missed, "missed {names:?}");
}

fn scenes(count: u64, slant: f32) -> impl Iterator<Item = Scene> {
    [2, 3].into_iter().flat_map(move |layers| (0..count).map(move |seed| scene(layers, seed, slant)))
}

fn solved(layers: usize) -> Vec<Rgb> {
    COLOURS.into_iter().flat_map(|colour| vec![colour; layers * layers]).collect()
}

#[test]
fn the_front_face_is_found_however_the_cube_is_held() {
    assert_found(scenes(30, 35.0), 1);
}

#[test]
fn a_solved_face_is_found_with_or_without_a_logo() {
    let solve = |scene: Scene| Scene {
        stickers: solved(scene.layers),
        logo: scene.layers == 3 || scene.borders == Borders::Black,
        front: scene.seed as usize / 3,
        ..scene
    };
    assert_found(scenes(18, 20.0).map(solve), 1);
}

#[test]
fn a_face_is_found_in_dim_warm_and_glaring_light() {
    for light in [[0.3; 3], [1.0, 0.8, 0.5], [1.5; 3]] {
        // Overexposed, white borders and white stickers are one.
        let shows = |scene: &Scene| light[0] <= 1.0 || scene.borders != Borders::White;
        assert_found(scenes(9, 20.0).filter(shows).map(|scene| Scene { light, ..scene }), 1);
    }
}

#[test]
fn a_corner_shows_three_faces() {
    for scene in scenes(3, 1.0) {
        let mut found = found(&Scene { front: 2, turn: [43.0, 33.0, 5.0], width: 100.0, ..scene });
        found.sort();
        assert_eq!(found, [0, 1, 2]);
    }
}

#[test]
fn stickers_come_row_by_row_from_the_top_left() {
    for quarter in 0..4 {
        let mut scene = Scene {
            turn: [10.0, -10.0, 90.0 * quarter as f32 + 15.0],
            front: 0,
            logo: true,
            ..scene(3, quarter, 1.0)
        };
        scene.stickers[4] = COLOURS[0];
        let seen = &faces(&scene.picture(320, 240), 3)[0];
        let mut expected = scene.stickers[..9].to_vec();
        for _ in 0..quarter {
            expected = [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|from| expected[from]).to_vec();
        }
        assert_close(&seen.stickers, &expected);
    }
}

fn assert_close(seen: &[Rgb], expected: &[Rgb]) {
    let mut channels = seen.as_flattened().iter().zip(expected.as_flattened());
    assert!(
        seen.len() == expected.len() && channels.all(|(a, b)| a.abs_diff(*b) < 12),
        "{seen:?} for {expected:?}"
    );
}

#[test]
fn a_frame_is_read_through_glints_and_a_slip_of_the_hand() {
    for borders in BORDERS {
        let scene = Scene { borders, ..Scene::new(3, scene(3, 7, 1.0).stickers) };
        let clean = scene.picture(320, 240);
        let is_glint = |x: usize, y: usize| (x as f32 - 120.0).hypot(y as f32 - 80.0) < 9.0;
        let picture =
            Picture::drawn(320, 240, |x, y| if is_glint(x, y) { [255; 3] } else { clean.pixel(x, y) });
        for slip in [0.0, 5.0] {
            let frame = Quad::upright([100.0 + slip, 60.0 - slip], [220.0 + slip, 180.0]);
            assert_close(&stickers(&picture, frame, 3), &scene.stickers[18..27]);
        }
    }
}

#[test]
fn a_large_picture_is_answered_in_its_own_pixels() {
    let scene = Scene { middle: [900.0, 250.0], width: 300.0, ..scene(3, 2, 20.0) };
    let seen = faces(&scene.picture(1201, 500), 3);
    assert_eq!(identify(&scene, &seen[0]).map(|(face, _)| face), Some(scene.front));
}

#[test]
fn of_two_cubes_only_the_larger_is_seen() {
    let small = Scene { middle: [60.0, 120.0], width: 60.0, ..scene(3, 0, 5.0) };
    let large = Scene { middle: [220.0, 120.0], width: 120.0, ..scene(3, 3, 5.0) };
    let [left, right] = [&small, &large].map(|scene| scene.picture(320, 240));
    let seen = faces(&Picture::drawn(320, 240, |x, y| if x < 120 { &left } else { &right }.pixel(x, y)), 3);
    assert!(!faces(&left, 3).is_empty() && seen.len() == 1 && identify(&large, &seen[0]).is_some());
}

#[test]
fn a_cube_of_another_size_has_no_face() {
    for (drawn, sought) in [(3, 2), (4, 2), (2, 3), (4, 3), (5, 3)] {
        for seed in 0..9 {
            let picture = scene(drawn, seed, 35.0).picture(320, 240);
            assert_eq!(faces(&picture, sought), [], "{drawn} layers, seed {seed}");
        }
    }
}

#[test]
fn rooms_tiled_walls_and_numbered_tiles_have_no_face() {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut pictures: Vec<_> = (0..12).map(|_| room(320, 240, &mut rng)).collect();
    let tile = |x: usize, y: usize| {
        if x % 40 < 4 || y % 40 < 4 { [20; 3] } else { COLOURS[(x / 40 * 7 + y / 40 * 5) % 6] }
    };
    pictures.push(Picture::drawn(320, 240, tile));
    for side in [80, 120] {
        pictures.push(Picture::drawn(320, 240, |x, y| match (x % 40, y % 40) {
            _ if !(40..44 + side).contains(&x) || !(40..44 + side).contains(&y) => [140; 3],
            (20..24, 13..31) => [0; 3],
            _ => tile(x, y),
        }));
    }
    for (index, picture) in pictures.iter().enumerate() {
        assert_eq!([2, 3].map(|layers| faces(picture, layers).len()), [0, 0], "picture {index}");
    }
}

#[test]
fn a_picture_of_any_shape_is_safe() {
    let mut rng = Pcg32::seed_from_u64(2);
    for (width, height) in [(1, 1), (2, 2), (1, 900), (1600, 1), (1600, 3), (5, 1600), (64, 64)] {
        let picture = Picture::drawn(width, height, |_, _| rng.random());
        assert_eq!(faces(&picture, 3), []);
        for corner in [0.0, 5000.0] {
            assert_eq!(stickers(&picture, Quad::upright([0.0; 2], [corner; 2]), 2).len(), 4);
        }
    }
}
