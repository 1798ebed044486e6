//! A scan under way: the faces taken so far. It is plain data, which the page keeps and hands back with each call.

use serde::{Deserialize, Serialize};

use super::find::SeenFace;
use super::grid::{spread, turned, turns_to_join, turns_to_match};
use super::progress::sixes;
use super::steady::Tracks;
use crate::picture::{Point, Quad, Rgb};

/// More than six, since a retake or a chance find stays until the others tell which is right.
const MOST_FACES: usize = 9;
const MOST_TWINS: usize = 6;
const MOST_SET_ASIDE: usize = 6;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Session {
    /// Oldest first.
    pub(super) faces: Vec<Taken>,
    /// The latest faces of photos that there was no room for. They may be another cube's.
    pub(super) set_aside: Vec<Taken>,
    /// Faces that were seen to meet, as in [`Join`](super::search::Join), but by their ids.
    pub(super) joins: Vec<[(usize, usize); 2]>,
    /// The options that the user has picked.
    pub(super) answers: Vec<String>,
    tracks: Tracks,
    next_id: usize,
}

/// A face as it was seen.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TakenFace"))]
pub struct Taken {
    pub id: usize,
    /// The host's number for its photo. None if it is from the camera.
    pub photo: Option<usize>,
    pub outline: Quad,
    pub stickers: Vec<Rgb>,
    pub confidence: f32,
    /// The earlier face that it looks like. A 2×2×2 can have two such.
    pub twin_of: Option<usize>,
}

/// A face in the camera's latest frame.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FaceInView {
    pub outline: Quad,
    pub stickers: Vec<Rgb>,
    /// Where each sticker's middle is, and the length of a side if the face were square.
    pub middles: Vec<Point>,
    pub side: f32,
    pub is_taken: bool,
}

impl Session {
    /// Takes the faces of a photo, or one that the user chose. Returns whether any is new.
    pub fn take(&mut self, faces: &[SeenFace], photo: Option<usize>) -> bool {
        let mut is_new = false;
        for face in faces {
            let twin_of = self.like(face).map(|(at, _)| self.faces[at].id);
            is_new |= twin_of.is_none();
            self.add(face, photo, twin_of);
        }
        self.join(faces);
        is_new
    }

    /// Follows the faces of the camera's next frame, and takes those that are steady. `doubted` is a face that any
    /// retake may replace. Also returns whether the scan has changed.
    pub fn watch(&mut self, faces: &[SeenFace], doubted: Option<usize>) -> (Vec<FaceInView>, bool) {
        let (mut steady, mut has_changed) = (Vec::new(), false);
        for (face, steadiness) in faces.iter().zip(self.tracks.follow(faces)) {
            has_changed |= steadiness.is_due && self.offer(face, doubted);
            steady.extend(steadiness.is_steady.then(|| face.clone()));
        }
        has_changed |= self.join(&steady);
        let in_view = |face: &SeenFace| FaceInView {
            outline: face.outline,
            stickers: face.stickers.clone(),
            middles: middles(face),
            side: face.outline.area().sqrt(),
            is_taken: self.like(face).is_some(),
        };
        (faces.iter().map(in_view).collect(), has_changed)
    }

    /// Forgets a face, so that it can be taken again.
    pub fn forget(&mut self, id: usize) {
        // A 3×3×3's twin is only another picture of the same face.
        self.faces.retain(|face| face.id != id && (face.twin_of != Some(id) || face.stickers.len() == 4));
        self.joins.retain(|join| join.iter().all(|&(face, _)| face != id));
        let mut heir = None;
        for twin in self.faces.iter_mut().filter(|face| face.twin_of == Some(id)) {
            twin.twin_of = heir;
            heir = heir.or(Some(twin.id));
        }
        // They may have been of a misread cube.
        self.answers.clear();
        self.tracks = Tracks::default();
    }

    /// The user's cube shows this one of the options.
    pub fn answer(&mut self, option: String) {
        self.answers.push(option);
    }

    /// The faces that look like no earlier one.
    pub(super) fn distinct(&self) -> Vec<&Taken> {
        self.faces.iter().filter(|face| face.twin_of.is_none()).collect()
    }

    /// Which face it is, and the quarter turns that bring it the same way up.
    fn like(&self, face: &SeenFace) -> Option<(usize, usize)> {
        let mut distinct = self.faces.iter().enumerate().filter(|(_, known)| known.twin_of.is_none());
        distinct.find_map(|(at, known)| Some((at, turns_to_match(&face.stickers, &known.stickers)?)))
    }

    /// Keeps a face from the camera if it is new, or a better picture.
    fn offer(&mut self, face: &SeenFace, doubted: Option<usize>) -> bool {
        let Some((at, quarters)) = self.like(face) else {
            self.add(face, None, None);
            return true;
        };
        let known = &mut self.faces[at];
        let is_better = face.confidence > known.confidence || doubted == Some(known.id);
        if is_better {
            known.stickers = turned(spread(&face.stickers), quarters).into_iter().flatten().collect();
            (known.confidence, known.photo) = (face.confidence, None);
        }
        is_better
    }

    fn add(&mut self, face: &SeenFace, photo: Option<usize>, twin_of: Option<usize>) {
        let SeenFace { outline, stickers, confidence } = face.clone();
        self.faces.push(Taken { id: self.next_id, photo, outline, stickers, confidence, twin_of });
        self.next_id += 1;
        if let Some(spare) = self.spare() {
            let is_set_aside =
                |face: &&Taken| face.id == spare && face.photo.is_some() && face.twin_of.is_none();
            self.set_aside.extend(self.faces.iter().find(is_set_aside).cloned());
            self.set_aside.drain(..self.set_aside.len().saturating_sub(MOST_SET_ASIDE));
            self.forget(spare);
        }
    }

    /// Where there are too many: the oldest twin, or the oldest face that is not among the likeliest six.
    fn spare(&self) -> Option<usize> {
        let distinct = self.distinct();
        if self.faces.len() - distinct.len() > MOST_TWINS {
            return self.faces.iter().find(|face| face.twin_of.is_some()).map(|face| face.id);
        }
        let best = (distinct.len() > MOST_FACES).then(|| sixes(&[], &distinct).swap_remove(0))?;
        distinct.iter().map(|face| face.id).find(|&id| best.iter().all(|face| face.id != id))
    }

    /// Notes which of one picture's faces meet. Returns whether any of that is new.
    fn join(&mut self, faces: &[SeenFace]) -> bool {
        let before = self.joins.len();
        for (upper, lower) in (0..faces.len()).flat_map(|lower| (0..lower).map(move |upper| (upper, lower))) {
            let Some(turns) = turns_to_join(faces[upper].outline, faces[lower].outline) else { continue };
            let known = |face: usize, turns: usize| {
                self.like(&faces[face]).map(|(at, aligning)| (self.faces[at].id, (4 + turns - aligning) % 4))
            };
            let Some(join) = known(upper, turns[0]).zip(known(lower, turns[1])).map(<[_; 2]>::from) else {
                continue;
            };
            // Two faces meet in one way only, unless one has a twin.
            let ids = |join: &[(usize, usize); 2]| (join[0].0.min(join[1].0), join[0].0.max(join[1].0));
            if self.joins.iter().all(|other| ids(other) != ids(&join)) {
                self.joins.push(join);
            }
        }
        self.joins.len() > before
    }
}

fn middles(face: &SeenFace) -> Vec<Point> {
    let (layers, perspective) = (face.stickers.len().isqrt(), face.outline.perspective());
    let middle = |at: usize| [at % layers, at / layers].map(|cell| (cell as f32 + 0.5) / layers as f32);
    (0..face.stickers.len()).map(|at| perspective.at(middle(at))).collect()
}
