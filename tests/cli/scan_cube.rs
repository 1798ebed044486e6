//! `fewest scan cube`, on photos that are drawn here.

use image::{Rgb, RgbImage};

use super::{Run, fewest};

const SCRAMBLED: &str = "LLBUULUULFFUURUUBBLLDFFFURLRDFRDRRDRDBBDLDFFFRBBRBBDLD";
const AFTER_U: &str = "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB";
const PLASTICS: [[u8; 3]; 6] =
    [[230, 230, 225], [190, 25, 30], [20, 150, 70], [235, 215, 35], [245, 115, 20], [20, 70, 190]];

fn photo(face: &str) -> RgbImage {
    let layers = face.len().isqrt() as u32;
    let cell = 120 / layers;
    RgbImage::from_fn(240, 180, |x, y| {
        if !(70..190).contains(&x) || !(30..150).contains(&y) {
            return Rgb([120, 110, 100]);
        }
        let (x, y) = (x - 70, y - 30);
        let letter = &face[(y / cell * layers + x / cell) as usize..][..1];
        let is_sticker = [x, y].iter().all(|along| (3..cell - 3).contains(&(along % cell)));
        Rgb(if is_sticker { PLASTICS["URFDLB".find(letter).unwrap()] } else { [15; 3] })
    })
}

/// Photos of these faces, each turned further than the last, under the names of other faces.
fn scan(cube: &str, faces: &[usize], options: &[&str]) -> Run {
    let (folder, size) = (tempfile::tempdir().unwrap(), cube.len() / 6);
    let save = |(at, &face): (usize, &usize)| {
        let path = folder.path().join(format!("{}.png", &"URFDLB"[at..=at]));
        let upright = photo(&cube[face * size..][..size]);
        (0..at).fold(upright, |photo, _| image::imageops::rotate90(&photo)).save(&path).unwrap();
        path.display().to_string()
    };
    let paths: Vec<String> = faces.iter().enumerate().map(save).collect();
    fewest(&[&["scan", "cube"], options, &paths.iter().map(String::as_str).collect::<Vec<_>>()].concat())
}

#[test]
fn either_size_is_read_from_faces_in_any_order() {
    for cube in [SCRAMBLED, "FDUURLBLFFURBDDUDLRRBLBF"] {
        let run = scan(cube, &[4, 0, 5, 3, 1, 2], &[]);
        assert_eq!((run.code, run.out.trim()), (0, cube), "{}", run.err);
        assert!(run.err.contains("on top, green in front and red on the right"), "{}", run.err);
    }
}

#[test]
fn what_is_lacking_is_named_and_nothing_is_printed() {
    let five = scan(SCRAMBLED, &[0, 1, 2, 3, 5, 5], &[]);
    assert!(five.code == 2 && five.out.is_empty() && five.err.contains("orange centre"), "{}", five.err);
    let none = scan(SCRAMBLED, &[0], &["--size", "2x2x2"]);
    assert!(none.code == 2 && none.out.is_empty(), "{}", none.err);
}

#[test]
fn cubes_with_the_same_faces_are_left_to_the_user() {
    let faces = [0, 1, 2, 3, 4, 5];
    let open = scan(AFTER_U, &faces, &[]);
    assert!(open.code == 2 && open.out.is_empty() && open.err.contains("--choose"), "{}", open.err);
    let [first, second] = ["1", "2"].map(|number| scan(AFTER_U, &faces, &["--choose", number]).out);
    assert!(first != second && [first.trim(), second.trim()].contains(&AFTER_U), "{first}{second}");
    assert_eq!(scan(AFTER_U, &faces, &["--choose", "3"]).code, 2);
}
