//! What the faces taken so far come to: a cube, or the one thing to ask for next.

use std::array;

use serde::Serialize;

use super::centres::by_colour;
use super::colour::{NAMES, shade, with_yellow_restored};
use super::conclusion::{Reading, asks_of_mirror};
use super::grid::{CENTRE, shades, spread, turned};
use super::lighting::{Lighting, Shades};
use super::search::{Clues, Fit};
use super::session::{Session, Taken};
use super::settle::{Verdict, odd_one_out, settle};
use super::{Model, Scan, Wishes};
use crate::cube::Face::{self, B, D, F, L, R, U};

/// The order in which centres are asked for: each is a quarter turn from the one before.
const TOUR: [Face; 6] = [U, F, R, B, L, D];
/// Of more than six faces, so many of the likeliest sixes are tried.
const MOST_TRIED: usize = 4;
/// How many levels of blue may be all that parts an overexposed yellow from white.
const TRACES: [u8; 3] = [4, 2, 1];

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ScanProgress"))]
pub struct Progress {
    pub places: [Place; 6],
    pub next: Next,
}

/// Room for one face.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "FacePlace"))]
pub struct Place {
    /// Its centre's, if it has one.
    pub colour: Option<&'static str>,
    pub face: Option<Taken>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "NextInScan"))]
#[serde(tag = "step", rename_all = "snake_case")]
pub enum Next {
    /// A face not yet seen.
    Show {
        place: usize,
    },
    /// This one is unclear, or does not fit the others.
    Retake {
        place: usize,
    },
    /// Several cubes have these faces. Each option is two faces that meet, the upper one first, as colour letters.
    Choose {
        options: Vec<String>,
    },
    Done {
        scan: Scan,
    },
}

pub(super) type Six<'a> = [&'a Taken; 6];

/// Every way to make six of all the `kept` and some `others`, those whose colours balance best first.
pub(super) fn sixes<'a>(kept: &[&'a Taken], others: &[&'a Taken]) -> Vec<Six<'a>> {
    let six = |chosen: usize| {
        let others = others.iter().enumerate().filter(|(at, _)| chosen >> at & 1 == 1).map(|(_, face)| face);
        Six::try_from(kept.iter().chain(others).copied().collect::<Vec<_>>()).ok()
    };
    let costed = |six: Six<'a>| (Lighting::of(&shades_of(&six)).misfit(), six);
    let mut sixes: Vec<_> = (0..1 << others.len()).filter_map(six).map(costed).collect();
    sixes.sort_by(|one, other| one.0.total_cmp(&other.0));
    sixes.into_iter().map(|(_, six)| six).collect()
}

fn shades_of(faces: &[&Taken]) -> Shades {
    array::from_fn(|at| faces.get(at).map_or([None; 9], |face| shades(&face.stickers)))
}

impl Session {
    pub fn progress(&self, model: &Model, wishes: &Wishes) -> Progress {
        let distinct = self.distinct();
        let twins: Vec<&Taken> = self.faces.iter().filter(|face| face.twin_of.is_some()).collect();
        let sixes = if distinct.len() < 6 { sixes(&distinct, &twins) } else { sixes(&[], &distinct) };
        let mut unsure = None;
        for six in sixes.iter().take(MOST_TRIED) {
            match self.verdict(model, wishes, six) {
                Verdict::Read { fits, doubtful } => {
                    let mut readings = vec![(fits, doubtful)];
                    readings.extend(self.other_cube(model, wishes, six, &readings[0].0));
                    if let Some(next) = self.conclude(model, wishes, six, &readings) {
                        return Progress { places: places(model, six, by_lighting), next };
                    }
                }
                Verdict::Unsure(face) => unsure = unsure.or(Some((six, face))),
                Verdict::NoCube => {}
            }
        }
        if let Some(progress) = self.with_unseen_twin(model, wishes) {
            return progress;
        }
        // Twins are shown where they may be faces of their own, but never fill the last place.
        let room = if model.has_centres() { 0 } else { 5_usize.saturating_sub(distinct.len()) };
        let so_far = places(model, &[&distinct, &twins[..room.min(twins.len())]].concat(), by_colour);
        let unseen = so_far.iter().position(|place| place.face.is_none());
        let (six, face) = match (unsure.filter(|_| distinct.len() >= 6), unseen) {
            (Some(unsure), _) => unsure,
            (None, Some(place)) => return Progress { places: so_far, next: Next::Show { place } },
            (None, None) => (&sixes[0], odd_one_out(model, &shades_of(&sixes[0]))),
        };
        let places = places(model, six, by_lighting);
        let place =
            places.iter().position(|place| place.face.as_ref().is_some_and(|it| it.id == six[face].id));
        Progress { places, next: Next::Retake { place: place.unwrap_or(0) } }
    }

    /// What the faces that are left over make, if that is a different cube.
    fn other_cube(&self, model: &Model, wishes: &Wishes, six: &Six, known: &[Fit]) -> Option<Reading> {
        let all = self.distinct().into_iter().chain(&self.set_aside);
        let left = Vec::from_iter(all.filter(|face| six.iter().all(|used| used.id != face.id)));
        sixes(&[], &left).iter().take(MOST_TRIED).find_map(|six| match self.verdict(model, wishes, six) {
            Verdict::Read { fits, doubtful } if known.iter().all(|fit| fit.cube != fits[0].cube) => {
                Some((fits, doubtful))
            }
            _ => None,
        })
    }

    fn verdict(&self, model: &Model, wishes: &Wishes, six: &Six) -> Verdict {
        let (seen, clues) = (shades_of(six), self.clues(model, wishes, six));
        let verdict = settle(model, &seen, &clues);
        // Only a 3×3×3 has pieces enough to check a trace of yellow, and they must bear out every one.
        if matches!(verdict, Verdict::Read { .. }) || !model.has_centres() {
            return verdict;
        }
        let restored = |trace| {
            six.map(|face| spread(&face.stickers).map(|rgb| Some(shade(with_yellow_restored(rgb?, trace)))))
        };
        let mut tries = vec![seen];
        tries.extend(TRACES.map(restored));
        tries.dedup();
        let mut verdicts = tries[1..].iter().map(|shades| settle(model, shades, &clues));
        verdicts.find(|verdict| verdict.is_sure_of(&[U, D])).unwrap_or(verdict)
    }

    /// The camera cannot tell a 2×2×2's face from its twin. Five faces will do if the only sixth that fits is one.
    fn with_unseen_twin(&self, model: &Model, wishes: &Wishes) -> Option<Progress> {
        let five = Some(self.distinct()).filter(|faces| faces.len() == 5 && !model.has_centres())?;
        let Verdict::Read { fits, doubtful } =
            settle(model, &shades_of(&five), &self.clues(model, wishes, &five))
        else {
            return None;
        };
        let [fit] = &fits[..] else { return None };
        let is_twin =
            |face: &usize| (0..4).any(|quarters| turned(fit.colours[*face], quarters) == fit.colours[5]);
        let twin = (0..5).find(is_twin).filter(|_| fit.is_legal && fit.scheme == Face::ALL)?;
        let six = array::from_fn(|at| five[if at < 5 { at } else { twin }]);
        Some(Progress {
            places: places(model, &six, by_lighting),
            next: self.conclude(model, wishes, &six, &[(fits, doubtful)])?,
        })
    }

    fn clues(&self, model: &Model, wishes: &Wishes, faces: &[&Taken]) -> Clues {
        let among = |(id, quarters)| Some((faces.iter().position(|face| face.id == id)?, quarters));
        Clues {
            joins: self.joins.iter().filter_map(|join| Some([among(join[0])?, among(join[1])?])).collect(),
            // Mirrored photos of a 2×2×2 fit some other cube in the usual colours too often to go by those.
            may_be_mirrored: !model.has_centres() && asks_of_mirror(wishes, faces),
        }
    }
}

/// For each colour, which of six faces has it in the centre.
fn by_lighting<'a>(six: &[&'a Taken]) -> [Option<&'a Taken>; 6] {
    let colours = Lighting::of(&shades_of(six)).colours;
    Face::ALL.map(|colour| Some(six[colours.iter().position(|face| face[CENTRE] == Some(colour))?]))
}

fn places<'a>(
    model: &Model,
    faces: &[&'a Taken],
    by_colour: fn(&[&'a Taken]) -> [Option<&'a Taken>; 6],
) -> [Place; 6] {
    if !model.has_centres() {
        return array::from_fn(|at| Place { colour: None, face: faces.get(at).copied().cloned() });
    }
    let coloured = by_colour(faces);
    TOUR.map(|colour| Place {
        colour: Some(NAMES[colour as usize]),
        face: coloured[colour as usize].cloned(),
    })
}
