//! Faces held up to a camera.

use super::*;
use crate::picture::Quad;

/// Whether each of so many frames of it changed the scan.
fn film(session: &mut Session, face: &SeenFace, frames: usize) -> Vec<bool> {
    (0..frames).map(|_| session.watch(std::slice::from_ref(face), None).1).collect()
}

#[test]
fn a_face_is_taken_once_it_is_steady_and_only_once() {
    let (camera, cube, faces) = shoots(1).next().unwrap();
    let mut session = Session::default();
    for face in &faces {
        assert!(matches!(camera.progress(&session).next, Next::Show { .. }));
        assert_eq!(film(&mut session, face, 4), [false, false, true, false]);
    }
    let mut again = faces[0].clone();
    again.stickers.reverse();
    assert!(!film(&mut session, &again, 20).contains(&true));
    assert!(
        matches!(camera.progress(&session).next, Next::Done { scan } if scan.stickers == cube.to_string())
    );
}

#[test]
fn a_face_that_flies_past_or_flickers_is_not_taken() {
    let (_, _, faces) = shoots(1).next().unwrap();
    let mut session = Session::default();
    for frame in 0..12 {
        let left = 60.0 * frame as f32;
        let flying =
            SeenFace { outline: Quad::upright([left, 0.0], [left + 100.0, 100.0]), ..faces[0].clone() };
        assert!(!session.watch(&[flying, faces[1 + frame % 5].clone()], None).1);
    }
}

#[test]
fn a_better_picture_replaces_a_face_and_a_forgotten_one_is_taken_again() {
    let (_, _, faces) = shoots(1).next().unwrap();
    let mut session = Session::default();
    film(&mut session, &faces[0], 3);
    assert!(film(&mut session, &SeenFace { confidence: 0.9, ..faces[0].clone() }, 12).contains(&true));
    assert_eq!(session.faces.iter().map(|face| face.confidence).collect::<Vec<_>>(), [0.9]);
    session.forget(session.faces[0].id);
    assert_eq!(film(&mut session, &faces[0], 3), [false, false, true]);
}

#[test]
fn a_scan_outlasts_many_false_finds() {
    let (mut camera, cube, faces) = shoots(1).next().unwrap();
    let mut session = Session::default();
    for face in &faces {
        let stickers = (0..9).map(|_| std::array::from_fn(|_| camera.rng.random())).collect();
        film(&mut session, &SeenFace { stickers, ..face.clone() }, 3);
        film(&mut session, face, 3);
    }
    assert!(
        matches!(camera.progress(&session).next, Next::Done { scan } if scan.stickers == cube.to_string())
    );
}
