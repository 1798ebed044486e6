//! `fewest scan slide`, and the loading of pictures.

use std::fs;
use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, imageops};

use super::{Run, command, fewest};

const START: [u32; 9] = [4, 1, 3, 7, 2, 6, 5, 8, 0];
const GOAL: [u32; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const TEXT: &str = "4 1 3/7 2 6/5 8 0 -> 1 2 3/4 5 6/7 8 0\n";

fn waves(x: f32, y: f32) -> [u8; 3] {
    let wave = |a: f32, b: f32| 50.0 * (a * x + b * y).sin();
    [wave(3.1, 1.3) + wave(-1.0, 4.7), wave(0.7, 2.3) + wave(5.3, -2.0), wave(-2.9, 3.7)]
        .map(|it| (150.0 + it) as u8)
}

fn islands(x: f32, y: f32) -> [u8; 3] {
    if (x.fract() - 0.5).hypot(y.fract() - 0.5) < 0.3 { waves(x, y) } else { [60, 90, 220] }
}

fn board(tiles: [u32; 9], paint: fn(f32, f32) -> [u8; 3]) -> RgbImage {
    RgbImage::from_fn(196, 196, |x, y| {
        let is_gap = x % 64 < 4 || y % 64 < 4;
        let place = if is_gap { None } else { tiles[(y / 64 * 3 + x / 64) as usize].checked_sub(1) };
        let at = |line: u32, pixel: u32| line as f32 + (pixel % 64 - 4) as f32 / 60.0;
        Rgb(place.map_or([20; 3], |place| paint(at(place % 3, x), at(place / 3, y))))
    })
}

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn scan(bytes: Vec<u8>, options: &[&str]) -> Run {
    Run::of(command(&[&["scan", "slide", "-"], options].concat()), bytes)
}

#[test]
fn a_scan_is_piped_into_slide() {
    let run = scan(encoded(&board(START, waves), ImageFormat::Png), &[]);
    assert_eq!((run.code, &run.out[..]), (0, TEXT), "{}", run.err);
    assert_eq!(Run::of(command(&["slide", "-"]), run.out).out, "8\n8 5 7 4 1 2 5 8\n");
}

#[test]
fn a_photo_is_turned_as_its_exif_says() {
    let sideways = imageops::rotate270(&board(START, waves));
    let turn_clockwise = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 90);
    encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
    encoder.encode_image(&sideways).unwrap();
    assert_eq!(scan(bytes, &["--size", "3x3"]).out, TEXT);
}

#[test]
fn doubts_are_not_printed_as_a_board_and_the_finished_picture_settles_them() {
    let folder = tempfile::tempdir().unwrap();
    let goal = folder.path().join("really a BMP.png");
    fs::write(&goal, encoded(&board(GOAL, islands), ImageFormat::Bmp)).unwrap();
    let (start, goal) = (encoded(&board(START, islands), ImageFormat::Png), goal.to_str().unwrap());
    let run = scan(start.clone(), &[]);
    assert!(run.code == 2 && run.out.is_empty(), "{}", run.out);
    assert!(["best guess", "?", "--goal"].iter().all(|words| run.err.contains(words)), "{}", run.err);
    assert_eq!(scan(start, &["--goal", goal]).out, TEXT);

    for arguments in [&["slide", goal][..], &["cube", goal, "--batch"], &["slide", "1 2/3 0", "--goal", goal]]
    {
        let run = fewest(arguments);
        assert!(run.code == 2 && (run.out + &run.err).matches("fewest scan").count() == 1, "{arguments:?}");
    }
}

#[test]
fn bad_files_are_refused_with_their_cause() {
    let cut_short = |format| {
        let bytes = encoded(&board(START, waves), format);
        bytes[..bytes.len() * 2 / 3].to_vec()
    };
    // A BMP's header has no checksum, so it can claim 10,000 pixels a side.
    let mut huge = encoded(&RgbImage::new(20, 20), ImageFormat::Bmp);
    huge[18..26].copy_from_slice([10_000_u32.to_le_bytes(); 2].as_flattened());
    for (bytes, cause) in [
        (b"1 2/3 0".to_vec(), "not a PNG"),
        (Vec::new(), "not a PNG"),
        (cut_short(ImageFormat::Png), "cut short"),
        (cut_short(ImageFormat::Jpeg), "cut short"),
        (huge, "too large"),
        (encoded(&RgbImage::new(1, 1), ImageFormat::Png), "too small"),
        (encoded(&RgbImage::new(99, 99), ImageFormat::Png), "No board"),
    ] {
        let run = scan(bytes, &[]);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{cause}: {}", run.err);
    }
    assert_eq!(fewest(&["scan", "slide", "no such file.png"]).code, 2);
}
