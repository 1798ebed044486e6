//! When a face in a film has held still for long enough to be taken.

use serde::{Deserialize, Serialize};

use super::find::SeenFace;
use super::grid::turns_to_match;
use crate::picture::{Point, Quad, Rgb, distance};

/// A face is steady once it is alike in so many frames, which a blur or a chance find is not.
const STEADY: u32 = 3;
/// A face that stays is offered again after so many more, in case the picture is better.
const AGAIN: u32 = 12;
/// A face may be missed in so many frames running.
const MOST_MISSED: u32 = 2;
/// How far it may move between frames, as a share of its side.
const DRIFT: f32 = 0.3;

#[derive(Clone, Serialize, Deserialize)]
struct Track {
    middle: Point,
    stickers: Vec<Rgb>,
    frames: u32,
    missed: u32,
}

/// The faces in the latest frames.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Tracks(Vec<Track>);

pub(super) struct Steadiness {
    pub is_steady: bool,
    /// It should be taken from this frame.
    pub is_due: bool,
}

impl Tracks {
    /// Takes in the faces of the next frame.
    pub fn follow(&mut self, faces: &[SeenFace]) -> Vec<Steadiness> {
        let mut before = std::mem::take(&mut self.0);
        let follow = |face: &SeenFace| {
            let (middle, reach) = (middle(face.outline), DRIFT * face.outline.area().sqrt());
            let same = before.iter().position(|track| {
                distance(track.middle, middle) < reach
                    && turns_to_match(&track.stickers, &face.stickers).is_some()
            });
            let frames = same.map_or(0, |at| before.swap_remove(at).frames) + 1;
            self.0.push(Track { middle, stickers: face.stickers.clone(), frames, missed: 0 });
            Steadiness { is_steady: frames >= STEADY, is_due: frames % AGAIN == STEADY }
        };
        let steadiness = faces.iter().map(follow).collect();
        let missed = before.into_iter().map(|track| Track { missed: track.missed + 1, ..track });
        self.0.extend(missed.filter(|track| track.missed <= MOST_MISSED));
        steadiness
    }
}

fn middle(outline: Quad) -> Point {
    [0, 1].map(|axis| outline.0.iter().map(|corner| corner[axis]).sum::<f32>() / 4.0)
}
