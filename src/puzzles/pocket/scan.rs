//! A 2×2×2 is scanned as the corners of [a cube](crate::cube::scan).

use super::Stickers;
use crate::cube::rules::stickers::faces_of;
use crate::cube::scan::Model;

pub(crate) const POCKET: Model = Model {
    layers: 2,
    // With so few stickers, a wrong face would too often be one sticker from fitting.
    most_overruled: 0,
    // Its letters only name colours, so they can be those wished for.
    write: |cube, wished| (Stickers::corners_of(cube).recoloured(faces_of(wished)).to_string(), wished),
};

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::cube::scan::tests::camera::{Camera, session_of};
    use crate::cube::scan::{Next, Session};
    use crate::cube::{self, Cube, Face, Turn};

    #[test]
    fn any_cube_is_read_or_asked_about() {
        let mut unasked = 0;
        for seed in 0..40 {
            let mut camera = Camera::new(&POCKET, seed);
            let length = if seed < 10 { seed % 5 } else { 30 };
            let turns: Vec<Turn> = (0..length).map(|_| Turn::ALL[camera.rng.random_range(0..18)]).collect();
            let cube = cube::Stickers::SOLVED.after(&turns);
            let mut session = session_of(&camera.faces(cube));
            let (Next::Done { scan }, asked) = camera.answered(&mut session, cube) else { panic!("{seed}") };
            assert!(camera.is_right(&scan, cube) && scan.stickers.parse::<Stickers>().unwrap().is_legal());
            // The corner to hold it by is the one at the top, right and front.
            assert_eq!([3, 4, 9].map(|sticker| &scan.stickers[sticker..=sticker]), ["U", "R", "F"]);
            unasked += usize::from(asked == 0);
        }
        assert!(unasked >= 24, "{unasked}");
    }

    #[test]
    fn a_face_of_another_cube_is_asked_for_again() {
        for seed in 0..3 {
            let mut camera = Camera::new(&POCKET, seed);
            let [cube, other] = [(); 2].map(|()| Cube::random(&mut camera.rng).into());
            let mut faces = camera.faces(cube);
            faces[4] = camera.face(other, Face::F);
            assert!(matches!(camera.progress(&session_of(&faces)).next, Next::Retake { place: 4 }), "{seed}");
        }
    }

    #[test]
    fn the_camera_gets_past_two_faces_that_look_alike_and_never_guesses_a_sixth() {
        let mut twins = 0;
        for seed in 0..150 {
            let mut camera = Camera::new(&POCKET, seed);
            let cube = Cube::random(&mut camera.rng).into();
            let (mut session, mut taken) = (Session::default(), 0);
            for face in camera.faces(cube) {
                taken += (0..3).filter(|_| session.watch(std::slice::from_ref(&face), None).1).count();
                if seed < 5 && taken < 6 {
                    assert!(matches!(camera.progress(&session).next, Next::Show { .. }));
                }
            }
            if taken == 5
                && let Next::Done { scan } = camera.progress(&session).next
            {
                assert!(camera.is_right(&scan, cube));
                twins += 1;
            }
        }
        assert!(twins > 0);
    }
}
