//! Seeded 3×3×3s under a simulated camera. The 2×2×2 has its own, in `pocket`.

pub mod camera;
mod live;

use rand::RngExt;

use super::find::drawn::{COLOURS, Scene};
use super::find::{SeenFace, faces};
use super::*;
use crate::cube::Face::{B, D, F, L, R, U};
use crate::cube::{Cube, Turn};
use camera::{Camera, session_of};

fn shoots(count: u64) -> impl Iterator<Item = (Camera, Stickers, Vec<SeenFace>)> {
    (0..count).map(|seed| {
        let mut camera = Camera::new(&CUBE, seed);
        let cube = Cube::random(&mut camera.rng).into();
        let faces = camera.faces(cube);
        (camera, cube, faces)
    })
}

fn scan_of(camera: &Camera, faces: &[SeenFace]) -> Scan {
    match camera.progress(&session_of(faces)).next {
        Next::Done { scan } => scan,
        next => panic!("{next:?}"),
    }
}

#[test]
fn faces_come_in_any_order_and_any_way_up() {
    for (camera, cube, faces) in shoots(30) {
        let scan = scan_of(&camera, &faces);
        assert_eq!((scan.stickers, scan.colours), (cube.to_string(), NAMES));
        assert_eq!(scan.hold, ["white", "red", "green"]);
    }
}

#[test]
fn photos_of_two_cubes_are_asked_about() {
    let (camera, first, faces) = shoots(1).next().unwrap();
    let (_, second, others) = shoots(2).nth(1).unwrap();
    let both = [&faces[..], &others[..]].concat();
    for cube in [first, second] {
        let (Next::Done { scan }, 1..) = camera.answered(&mut session_of(&both), cube) else { panic!() };
        assert!(camera.is_right(&scan, cube));
    }
}

#[test]
fn the_cube_is_held_as_wished() {
    let (camera, cube, faces) = shoots(1).next().unwrap();
    let wishes = Wishes { colours: [D, B, L, U, F, R], asks_of_mirror: false };
    let Next::Done { scan } = session_of(&faces).progress(&CUBE, &wishes).next else { panic!() };
    assert_eq!(scan.colours, ["yellow", "blue", "orange", "white", "green", "red"]);
    assert!(camera.is_right(&scan, cube));
}

#[test]
fn repeats_and_a_face_of_another_cube_do_no_harm() {
    for (mut camera, cube, mut faces) in shoots(8) {
        let other = Cube::random(&mut camera.rng).into();
        faces.insert(2, camera.face(other, F));
        faces.extend(camera.faces(cube).into_iter().take(3));
        assert_eq!(scan_of(&camera, &faces).stickers, cube.to_string());
    }
}

#[test]
fn the_missing_face_is_named() {
    for (mut camera, cube, _) in shoots(6) {
        let missing = Face::ALL[camera.rng.random_range(0..6)];
        let faces: Vec<_> = Face::ALL
            .into_iter()
            .filter(|&face| face != missing)
            .map(|face| camera.face(cube, face))
            .collect();
        let progress = camera.progress(&session_of(&faces));
        let Next::Show { place } = progress.next else { panic!("{progress:?}") };
        assert_eq!(progress.places[place].colour, Some(NAMES[missing as usize]));
    }
}

#[test]
fn a_misplaced_frame_gives_no_cube_and_only_its_face_is_asked_for() {
    for (camera, _, mut faces) in shoots(4) {
        // It has slipped off the face on two sides, and kept the centre.
        [0, 1, 2, 5, 8].into_iter().for_each(|place| faces[3].stickers[place] = [120, 100, 90]);
        let progress = camera.progress(&session_of(&faces));
        let Next::Retake { place } = progress.next else { panic!("{progress:?}") };
        assert_eq!(progress.places[place].face.as_ref().unwrap().photo, Some(3));
        assert!(progress.places.iter().all(|place| place.face.is_some()));
    }
}

#[test]
fn pictures_of_no_cube_give_none() {
    for (mut camera, _, mut faces) in shoots(3) {
        let flat = [[0, 0, 0], [255; 3], [128; 3]]
            .map(|grey| vec![SeenFace { stickers: vec![grey; 9], ..faces[0].clone() }; 6]);
        faces
            .iter_mut()
            .for_each(|face| face.stickers.fill_with(|| std::array::from_fn(|_| camera.rng.random())));
        for faces in [&faces, &flat[camera.rng.random_range(0..3)]] {
            assert!(matches!(
                camera.progress(&session_of(faces)).next,
                Next::Show { .. } | Next::Retake { .. }
            ));
        }
    }
}

#[test]
fn glare_is_overruled_and_marked_and_a_logo_does_no_harm() {
    for (mut camera, cube, _) in shoots(8) {
        let mut faces = Face::ALL.map(|face| camera.face(cube, face));
        let spoilt = (0..54).find(|&sticker| sticker % 9 != 4 && cube.0[sticker] == Some(B)).unwrap();
        faces[spoilt / 9].stickers[spoilt % 9] = [255; 3];
        faces[0].stickers[4] = [110, 130, 200];
        let scan = scan_of(&camera, &faces);
        assert_eq!(scan.stickers, cube.to_string());
        assert!(scan.doubtful.contains(&spoilt));
    }
}

#[test]
fn yellow_is_told_from_white_by_what_overexposure_leaves() {
    let (camera, cube, faces) = shoots(1).next().unwrap();
    let blown =
        [[250, 252, 252], [200, 15, 35], [45, 250, 220], [250, 252, 248], [252, 170, 160], [20, 145, 252]];
    let face = |stickers: &[Option<Face>]| SeenFace {
        stickers: stickers.iter().flatten().map(|&colour| blown[colour as usize]).collect(),
        ..faces[0].clone()
    };
    assert_eq!(scan_of(&camera, &cube.0.chunks(9).map(face).collect::<Vec<_>>()).stickers, cube.to_string());
}

#[test]
fn a_twisted_corner_is_not_mended() {
    for (mut camera, mut cube, _) in shoots(6) {
        cube.0.swap(8, 9);
        cube.0.swap(9, 20);
        let faces = camera.faces(cube);
        let scan = scan_of(&camera, &faces);
        assert_eq!((scan.stickers, scan.is_legal), (cube.to_string(), false));
    }
}

#[test]
fn cubes_that_share_their_faces_are_told_apart_by_a_question() {
    let mut questions = 0;
    for seed in 0..30 {
        let mut camera = Camera::new(&CUBE, seed);
        let turns: Vec<Turn> = (0..seed % 5).map(|_| Turn::ALL[camera.rng.random_range(0..18)]).collect();
        let cube = Stickers::SOLVED.after(&turns);
        let mut session = session_of(&camera.faces(cube));
        let (Next::Done { scan }, asked) = camera.answered(&mut session, cube) else { panic!("{turns:?}") };
        assert_eq!(scan.stickers, cube.to_string());
        questions += asked;
    }
    assert!(questions >= 10, "{questions}");
}

#[test]
fn other_colour_schemes_are_read_and_mirrored_photos_are_asked_about() {
    for (mut camera, cube, mut faces) in shoots(3) {
        for (scheme, questions) in [([U, R, F, B, L, D], 0), ([U, L, F, D, R, B], 1)] {
            let cube = cube.recoloured(scheme);
            let mut session = session_of(&camera.faces(cube));
            let (Next::Done { scan }, asked) = camera.answered(&mut session, cube) else { panic!() };
            assert!(camera.is_right(&scan, cube));
            assert_eq!((asked, scan.is_mirrored), (questions, questions == 1));
        }
        faces.iter_mut().for_each(|face| face.stickers.chunks_mut(3).for_each(<[_]>::reverse));
        let (Next::Done { scan }, 1) = camera.answered(&mut session_of(&faces), cube) else { panic!() };
        assert_eq!((scan.stickers, scan.is_mirrored), (cube.to_string(), false));
    }
}

#[test]
fn two_photos_from_opposite_corners_settle_what_six_faces_leave_open() {
    // U has the same six faces as D', turned upside down.
    for turn in [Turn::new(U, 1), Turn::new(D, 3)] {
        let cube = Stickers::SOLVED.after(&[turn]);
        let colours = cube.0.iter().flatten().map(|&colour| COLOURS[colour as usize]).collect();
        let (scene, mut session) = (Scene::new(3, colours), Session::default());
        for (photo, (front, turn)) in
            [(2, [45.0, 35.0, 10.0]), (5, [45.0, -35.0, 100.0])].into_iter().enumerate()
        {
            session.take(&faces(&Scene { front, turn, ..scene.clone() }.picture(320, 240), 3), Some(photo));
        }
        let next = Camera::new(&CUBE, 0).progress(&session).next;
        assert!(matches!(&next, Next::Done { scan } if scan.stickers == cube.to_string()), "{next:?}");
    }
}
