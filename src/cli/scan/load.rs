//! From a file to a picture that is upright, and small enough to scan.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::Path;

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::cli::Error;
use crate::picture::Picture;

/// Recognition gains nothing from more pixels a side.
const LONGEST_SIDE: u32 = 1600;
/// With fewer, no sticker or tile can be made out.
const SHORTEST_SIDE: u32 = 16;
/// Room for the 48 to 64 of a phone's camera. It is checked before any pixel is decoded.
const MOST_MEGAPIXELS: u64 = 80;
const MOST_MEGABYTES: u64 = 200;

/// The picture in a file, or on standard input for `-`. Its content tells its format, whatever its name.
pub fn load(path: &Path) -> Result<Picture, Error> {
    let name = if path == "-" { "standard input".into() } else { path.to_string_lossy() };
    let picture = read(path).and_then(|bytes| decode(&bytes));
    picture.map_err(|cause| Error::Usage(format!("Cannot read {name}: {cause}.")))
}

/// Whether a file begins as a picture does. A pipe is left unread.
pub fn is_picture(path: &Path) -> bool {
    let measure = || ImageReader::new(BufReader::new(File::open(path).ok()?)).with_guessed_format().ok();
    path.is_file() && measure().is_some_and(|reader| reader.into_dimensions().is_ok())
}

#[derive(Debug, thiserror::Error)]
enum Unreadable {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not a PNG, JPEG, WebP, GIF or BMP picture")]
    Foreign,
    #[error("the picture is damaged or cut short")]
    Damaged,
    #[error("the picture is too large. The most is {MOST_MEGAPIXELS} megapixels and {MOST_MEGABYTES} MB")]
    TooLarge,
    #[error("at {0}×{1} pixels, the picture is too small to show a puzzle")]
    TooSmall(u32, u32),
}

impl From<ImageError> for Unreadable {
    fn from(error: ImageError) -> Unreadable {
        match error {
            ImageError::Unsupported(_) => Unreadable::Foreign,
            ImageError::Limits(_) => Unreadable::TooLarge,
            _ => Unreadable::Damaged,
        }
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Unreadable> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let (mut bytes, most) = (Vec::new(), MOST_MEGABYTES * 1_000_000);
    if source.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(Unreadable::TooLarge);
    }
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Result<Picture, Unreadable> {
    let format = image::guess_format(bytes)?;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(Unreadable::TooLarge);
    }
    if width.min(height) < SHORTEST_SIDE {
        return Err(Unreadable::TooSmall(width, height));
    }
    if format == ImageFormat::Jpeg && !is_whole_jpeg(bytes) {
        return Err(Unreadable::Damaged);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder)?;
    if width.max(height) > LONGEST_SIDE {
        image = image.resize(LONGEST_SIDE, LONGEST_SIDE, FilterType::Triangle);
    }
    image.apply_orientation(orientation);
    let image = image.into_rgba8();
    Picture::from_rgba(image.width() as usize, image.height() as usize, &image).ok_or(Unreadable::Damaged)
}

/// The decoder paints what is missing from a JPEG grey, which would pass for tiles or stickers.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const PADDING: u8 = 0xff;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // The segments before the pixels are skipped, since a thumbnail among them has an end of its own.
    let mut rest = &bytes[2..];
    while let &[0xff, marker, high, low, ..] = rest
        && ![START_OF_SCAN, PADDING].contains(&marker)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}
