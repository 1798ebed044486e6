//! A simulated camera. It works in linear light, and so shares no model with the scanner.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::cube::rules::stickers::rotations;
use crate::cube::scan::find::SeenFace;
use crate::cube::scan::{Model, NAMES, Next, Scan, Session, Wishes, progress::Progress};
use crate::cube::{Face, Stickers};
use crate::picture::Quad;

/// By colour: the share of red, green and blue light that its plastic reflects.
const PLASTICS: [[f32; 3]; 6] = [
    [0.85, 0.85, 0.85],
    [0.5, 0.02, 0.025],
    [0.02, 0.4, 0.1],
    [0.8, 0.7, 0.04],
    [0.85, 0.13, 0.02],
    [0.015, 0.08, 0.5],
];

pub struct Camera {
    pub model: &'static Model,
    pub rng: Pcg64,
    warmth: f32,
}

impl Camera {
    /// Under a warm or a cold lamp.
    pub fn new(model: &'static Model, seed: u64) -> Camera {
        let mut rng = Pcg64::seed_from_u64(seed);
        Camera { model, warmth: rng.random_range(-0.7..0.7_f32).exp2(), rng }
    }

    /// Which of a face's nine stickers this size has.
    pub fn places(&self) -> Vec<usize> {
        (0..9).filter(|place| self.model.layers == 3 || (place % 3 != 1 && place / 3 != 1)).collect()
    }

    /// A face, as the net draws it. Each picture has its own exposure and balance, and each sticker some shadow.
    pub fn face(&mut self, cube: Stickers, face: Face) -> SeenFace {
        let places = self.places();
        let mut factor = |stops: f32| self.rng.random_range(-stops..stops).exp2();
        let exposure = factor(1.2);
        let light = [self.warmth, 1.0, 1.0 / self.warmth].map(|lamp| lamp * exposure * factor(0.25));
        let sticker = |place: usize| {
            let plastic = PLASTICS[cube.0[9 * face as usize + place].unwrap() as usize];
            let (shadow, haze) = (factor(0.4), 0.005 * factor(1.5));
            [0, 1, 2].map(|channel| {
                let light = (plastic[channel] + haze) * light[channel] * shadow * factor(0.1);
                (255.0 * light.powf(1.0 / 2.2)) as u8
            })
        };
        let outline = Quad::upright([100.0, 100.0], [200.0, 200.0]);
        SeenFace { outline, stickers: places.into_iter().map(sticker).collect(), confidence: 0.5 }
    }

    /// All six, shuffled, each any way up.
    pub fn faces(&mut self, cube: Stickers) -> Vec<SeenFace> {
        let mut faces = Face::ALL.map(|face| {
            let ways: Vec<_> = rotations().filter(|way| way[face as usize] == Face::F).collect();
            let way = ways[self.rng.random_range(0..4)];
            self.face(cube.rotated(way), Face::F)
        });
        faces.shuffle(&mut self.rng);
        faces.into()
    }

    pub fn progress(&self, session: &Session) -> Progress {
        session.progress(self.model, &Wishes { colours: Face::ALL, asks_of_mirror: true })
    }

    /// Whether it is `cube`, in its colours, held in some way.
    pub fn is_right(&self, scan: &Scan, cube: Stickers) -> bool {
        let name = |letter| scan.colours[Face::from_letter(letter).unwrap() as usize];
        let colour =
            |letter| Face::ALL[NAMES.iter().position(|&known| known == name(letter)).unwrap()].letter();
        let read: String = scan.stickers.chars().map(colour).collect();
        rotations().any(|way| self.letters(cube.rotated(way), &Face::ALL) == read)
    }

    fn letters(&self, cube: Stickers, faces: &[Face]) -> String {
        let places = self.places();
        let stickers =
            faces.iter().flat_map(|&face| places.iter().map(move |place| 9 * face as usize + place));
        stickers.map(|sticker| cube.0[sticker].unwrap().letter()).collect()
    }

    /// Answers each question as the owner of `cube` would. Returns what follows, and how many there were.
    pub fn answered(&self, session: &mut Session, cube: Stickers) -> (Next, usize) {
        let mut questions = 0;
        loop {
            let next = self.progress(session).next;
            let Next::Choose { options } = &next else { return (next, questions) };
            let is_shown = |option: &&String| {
                rotations().any(|way| self.letters(cube.rotated(way), &[Face::U, Face::F]) == **option)
            };
            let Some(option) = options.iter().find(is_shown) else { return (next, questions) };
            session.answer(option.clone());
            questions += 1;
        }
    }
}

/// Each face is a photo of its own.
pub fn session_of(faces: &[SeenFace]) -> Session {
    let mut session = Session::default();
    for (photo, face) in faces.iter().enumerate() {
        session.take(std::slice::from_ref(face), Some(photo));
    }
    session
}
