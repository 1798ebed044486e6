//! A goal with stickers that do not matter. It need not show its centres, so its start says what its symbols mean.

use super::symbols::{IGNORED, is_blank};
use super::{Entered, say};
use crate::cube::rules::stickers::{Rotation, centre, rotated_place, rotations};
use crate::cube::{Face, PartialGoal};
use crate::message::Message;

/// The symbols of a text that has dashes, in URFDLB order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Painted {
    pub letters: [char; 54],
    /// Where turns have carried the centres since the goal was set.
    pub drift: Rotation,
}

impl Painted {
    /// The goal for `start`, and whether it had to be turned. `own` is what its own text shows of its symbols.
    pub fn goal(&self, own: &Entered, start: &Entered) -> Result<(PartialGoal, bool), Message> {
        let usual = start.colour_letters();
        let (faces, centres) = (Face::ALL.map(Face::letter), self.centres());
        let fixed = own.symbols.filter(|_| own.is_colour_net);
        let spells = |key: &[char; 6]| self.letters.iter().all(|it| is_blank(*it) || key.contains(it));
        // In symbols that the start does not have, each centre gives its colour to its face.
        let keys = match start.symbols.filter(spells).or(fixed) {
            Some(key) => vec![key],
            None => [faces, usual, centres].into_iter().filter(spells).collect(),
        };
        let key = keys.iter().find(|key| !self.turnings(key).is_empty());
        let key =
            key.ok_or_else(if keys.is_empty() { say::goal_colours_unknown } else { say::goal_centres })?;
        let turnings = self.turnings(key);
        let is_turned = !turnings.contains(&Face::ALL);
        let goal = self.turned(key, if is_turned { turnings[0] } else { Face::ALL });
        if is_turned && turnings.iter().any(|&rotation| self.turned(key, rotation) != goal) {
            return Err(say::goal_needs_centres());
        }
        Ok((goal.held(self.drift), is_turned))
    }

    fn centres(&self) -> [char; 6] {
        Face::ALL.map(|face| self.letters[centre(face)])
    }

    /// The ways to hold it that put each of its centres where `key` has that symbol.
    fn turnings(&self, key: &[char; 6]) -> Vec<Rotation> {
        let fits = |rotation: &Rotation| {
            let mut centres = self.centres().into_iter().zip(rotation);
            centres.all(|(letter, &place)| is_blank(letter) || key[place as usize] == letter)
        };
        rotations().filter(fits).collect()
    }

    fn turned(&self, key: &[char; 6], rotation: Rotation) -> PartialGoal {
        let mut letters = ['?'; 54];
        for (sticker, &letter) in self.letters.iter().enumerate() {
            let face = Face::ALL.into_iter().find(|&face| !is_blank(letter) && key[face as usize] == letter);
            letters[rotated_place(sticker, rotation)] =
                face.map_or(if letter == IGNORED { '-' } else { '?' }, Face::letter);
        }
        String::from_iter(letters).parse().expect("face letters and a dash are a partial goal")
    }
}
