//! `fewest scan cube`.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;

use clap::Args;

use super::load;
use crate::cli::arguments::cube_size;
use crate::cli::{Error, Exit, remark};
use crate::cube::Face;
use crate::cube::scan::find::{SeenFace, faces};
use crate::cube::scan::progress::Progress;
use crate::cube::scan::{CUBE, Model, NAMES, Next, Scan, Session, Wishes};
use crate::pocket::scan::POCKET;
use crate::tiles::Shape;

#[derive(Args)]
pub struct Arguments {
    /// Between them, all six faces, each any way up. One taken from a corner may show three
    #[arg(required = true, value_name = "IMAGE")]
    images: Vec<PathBuf>,
    /// 2x2x2 or 3x3x3 [default: what the pictures show]
    #[arg(long, value_parser = cube_size)]
    size: Option<Shape>,
    /// Where several cubes have these faces: which of the drawings that were printed is on yours. Once for each question
    #[arg(long, value_name = "NUMBER")]
    choose: Vec<NonZero<usize>>,
}

/// The pictures, read as one size of cube.
struct Reading {
    model: &'static Model,
    /// By picture.
    seen: Vec<Vec<SeenFace>>,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Error> {
    let is_wanted = |model: &&Model| arguments.size.is_none_or(|size| size.rows() == model.layers);
    let models = [&POCKET, &CUBE].into_iter().filter(is_wanted);
    let mut readings: Vec<_> = models.map(|model| Reading { model, seen: Vec::new() }).collect();
    for path in &arguments.images {
        let picture = load(path)?;
        readings.iter_mut().for_each(|reading| reading.seen.push(faces(&picture, reading.model.layers)));
    }
    let reading = readings.into_iter().max_by_key(Reading::stickers).expect("a size is 2 or 3");
    let mut session = Session::default();
    for (photo, faces) in reading.seen.iter().enumerate() {
        session.take(faces, Some(photo));
    }
    // White on top and green in front, as `fewest cube` takes face letters to be. Without centres, plain photos too
    // would often fit a mirrored cube.
    let wishes = Wishes { colours: Face::ALL, asks_of_mirror: reading.model.layers == 3 };
    let mut progress = session.progress(reading.model, &wishes);
    for number in &arguments.choose {
        let Next::Choose { options } = &progress.next else { break };
        let too_high =
            || Error::Usage(format!("--choose {number}: there are only {} drawings.", options.len()));
        session.answer(options.get(number.get() - 1).ok_or_else(too_high)?.clone());
        progress = session.progress(reading.model, &wishes);
    }
    let Next::Done { scan } = &progress.next else {
        return Err(Error::Usage(reading.lack(&progress, arguments)));
    };
    writeln!(io::stdout(), "{}", scan.stickers)?;
    remark(&remarks(scan, reading.model.layers));
    Ok(Exit::Answered)
}

impl Reading {
    /// How many the best faces of the pictures have. Four of a 3×3×3's can pass for a 2×2×2, but not the reverse.
    fn stickers(&self) -> usize {
        self.seen.iter().filter_map(|faces| faces.first()).map(|face| face.stickers.len()).sum()
    }

    /// Why there is no cube yet, and what would settle it.
    fn lack(&self, Progress { places, next }: &Progress, arguments: &Arguments) -> String {
        let name = |photo: usize| arguments.images[photo].display().to_string();
        let empty: Vec<String> =
            (0..self.seen.len()).filter(|&photo| self.seen[photo].is_empty()).map(name).collect();
        if empty.len() == self.seen.len() {
            return "No face of a cube was found. Take the pictures closer, with the whole face in view."
                .to_owned();
        }
        let lack = match *next {
            Next::Retake { place } => {
                let face = places[place]
                    .colour
                    .map_or("face".to_owned(), |colour| format!("{colour} centre's face"));
                let photo = places[place].face.as_ref().and_then(|face| face.photo).unwrap_or(0);
                format!(
                    "The {face} in {} is unclear, or does not fit the others. Take it again.",
                    name(photo)
                )
            }
            Next::Choose { ref options } => question(options, self.model.layers, &arguments.choose),
            _ => {
                let unseen = places.iter().filter(|place| place.face.is_none());
                let colours: Vec<&str> = unseen.filter_map(|place| place.colour).collect();
                match colours[..] {
                    [] => "The pictures do not show all six faces of the 2×2×2.".to_owned(),
                    [colour] => {
                        format!("One face is missing: add a picture of the one with the {colour} centre.")
                    }
                    _ => format!("Faces are missing: add those whose centres are {}.", colours.join(", ")),
                }
            }
        };
        if empty.is_empty() { lack } else { format!("No face was found in {}. {lack}", empty.join(", ")) }
    }
}

/// Draws the options side by side, in the initials of their colours.
fn question(options: &[String], layers: usize, chosen: &[NonZero<usize>]) -> String {
    let initial = |letter| Face::from_letter(letter).map_or("?", |colour| &NAMES[colour as usize][..1]);
    let row = |row: usize| {
        options.iter().map(|option| option[layers * row..][..layers].chars().map(initial).collect()).collect()
    };
    let numbers = (1..=options.len()).map(|number| format!("{number:<layers$}")).collect();
    let rows: Vec<Vec<String>> = [numbers].into_iter().chain((0..2 * layers).map(row)).collect();
    let drawn: Vec<String> = rows.iter().map(|row| format!("  {}", row.join("   ").trim_end())).collect();
    let so_far: String = chosen.iter().map(|number| format!("--choose {number} ")).collect();
    format!(
        "Several cubes have these faces. Add a picture that shows two or three faces at once, or give\n\
         {so_far}--choose NUMBER for the drawing that is on your cube. Each is of two faces that meet:\n{}",
        drawn.join("\n")
    )
}

fn remarks(scan: &Scan, layers: usize) -> String {
    let [top, right, front] = scan.hold;
    let mut remarks = vec![match layers {
        2 => format!(
            "Hold the cube so that its top right front corner has {top} on top, {front} in front and {right} on the right."
        ),
        _ => {
            format!("Hold the cube with the {top} centre on top, {front} in front and {right} on the right.")
        }
    }];
    if !scan.doubtful.is_empty() {
        let place = |sticker: &usize| {
            format!("{}{}", Face::ALL[sticker / layers.pow(2)].letter(), sticker % layers.pow(2) + 1)
        };
        let places: Vec<String> = scan.doubtful.iter().map(place).collect();
        remarks.push(format!(
            "Unclear in the pictures, and worked out from the other stickers: {}.",
            places.join(", ")
        ));
    }
    if scan.is_mirrored && layers == 2 {
        remarks.push("Its colours are the mirror image of the usual ones. If yours are not, the photos are mirrored, as a front camera's often are: flip them and scan again.".to_owned());
    }
    if !scan.is_legal {
        remarks.push("A piece is twisted, flipped or swapped, so turns cannot solve it.".to_owned());
    }
    remarks.join("\n")
}
