//! The turns that a solution may use, and what they count for.

use std::fmt;

use super::metric::TurnMetric;
use super::twist::{OUTER, SLICE, Twist};
use crate::cube::Turn;
use crate::family::Rules;
use crate::message::{Message, messages};
use crate::puzzles::Move;
use crate::text::quoted;

messages! { "cube.allowed":
    not_a_turn(word: Message) =
        "{word} is not a turn to allow. Name faces, wide turns or slices, as in “R U F2 Rw M”.";
    none() = "Name at least one turn to allow, as in “R U”.";
}

/// It holds the inverse of each of its turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveSet {
    /// A bit for each twist.
    twists: u64,
    /// Whether its wide turns were written as `r`, and not `Rw`.
    is_short: bool,
}

impl MoveSet {
    /// Every turn that the metric counts.
    pub fn of_metric(metric: TurnMetric) -> MoveSet {
        let counts =
            |twist: &Twist| twist.layers() == OUTER || twist.layers() == SLICE && metric == TurnMetric::Slice;
        MoveSet { twists: Twist::all().filter(counts).map(bit).sum(), is_short: false }
    }

    /// Reads `R U F2`, `RUF2` or `<R, U, F2>`. `R` and `R'` allow all three turns of the face, and `F2` only itself.
    pub fn read(text: &str) -> Result<MoveSet, Message> {
        let mut set = MoveSet { twists: 0, is_short: false };
        let is_separator = |c: char| c.is_whitespace() || ",;<>⟨⟩〈〉()[]{}\"".contains(c);
        for word in text.split(is_separator) {
            let mut rest = word;
            while !rest.is_empty() {
                let (twist, is_short, after) = first_layers(rest).ok_or_else(|| not_a_turn(quoted(word)))?;
                let half = after.strip_prefix('2');
                let quarters = if half.is_some() { 2..=2 } else { 1..=3 };
                set.twists |= quarters.map(|quarters| bit(twist.by(quarters))).sum::<u64>();
                set.is_short |= is_short;
                rest = half.unwrap_or(after).trim_start_matches(['\'', '’', '′']);
            }
        }
        if set.twists == 0 { Err(none()) } else { Ok(set) }
    }

    pub fn allows(self, twist: Twist) -> bool {
        self.twists & bit(twist) != 0
    }

    pub fn allows_each(self, turns: &[Turn]) -> bool {
        turns.iter().all(|&turn| self.allows(turn.into()))
    }

    /// Without its slice and wide turns.
    pub fn face_turns(self) -> MoveSet {
        MoveSet { twists: self.twists & MoveSet::of_metric(TurnMetric::Face).twists, is_short: false }
    }

    /// Whether it has every turn of five faces or more, and so can solve any cube.
    pub fn has_five_faces(self) -> bool {
        Turn::ALL.into_iter().filter(|&turn| turn.quarters() == 1 && self.allows(turn.into())).count() >= 5
    }

    /// Whether it is face turns alone, and so many that the whole cube's tables bound it well.
    pub fn is_most_faces(self) -> bool {
        self == self.face_turns() && self.has_five_faces()
    }

    /// Whether it has a slice or wide turn, which leaves the cube held another way.
    pub fn carries_centres(self) -> bool {
        self.twists().any(|twist| twist.layers() != OUTER)
    }

    pub fn twists(self) -> impl Iterator<Item = Twist> {
        Twist::all().filter(move |&twist| self.allows(twist))
    }

    pub fn named(self, twist: Twist) -> Move {
        twist.named(self.is_short)
    }

    /// The same turns, with each wide one written as `Rw`.
    pub fn in_full(self) -> MoveSet {
        MoveSet { is_short: false, ..self }
    }
}

fn bit(twist: Twist) -> u64 {
    1 << twist.index()
}

/// The quarter turn whose name starts `text`, whether that is a short name, and what follows.
fn first_layers(text: &str) -> Option<(Twist, bool, &str)> {
    let quarter_turns = Twist::all().filter(|twist| twist.quarters() == 1);
    let named = quarter_turns.flat_map(|twist| [false, true].map(|is_short| (twist, is_short)));
    let fitting = named.filter_map(|(twist, is_short)| {
        Some((twist, is_short, text.strip_prefix(&twist.named(is_short).to_string())?))
    });
    fitting.min_by_key(|(.., rest)| rest.len())
}

/// As [`MoveSet::read`] reads it, in one order.
impl fmt::Display for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names_its_layers = |twist: &Twist| twist.quarters() == 1 || !self.allows(twist.by(1));
        let names = self.twists().filter(names_its_layers).map(|twist| self.named(twist).to_string());
        f.write_str(&names.collect::<Vec<_>>().join(" "))
    }
}

/// A cube's rules, as read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counting {
    pub allowed: MoveSet,
    pub halves_count_two: bool,
    /// A U turn before the others and one after them count nothing.
    pub auf: bool,
}

impl Counting {
    /// Another puzzle's metric is taken for face turns.
    pub fn of(rules: &Rules) -> Result<Counting, Message> {
        let metric = TurnMetric::of(rules.metric).unwrap_or(TurnMetric::Face);
        let allowed = rules.moves.as_deref().map_or(Ok(MoveSet::of_metric(metric)), MoveSet::read)?;
        Ok(Counting { allowed, halves_count_two: metric == TurnMetric::Quarter, auf: rules.auf })
    }

    /// The metric that allows and counts just these turns, if there is one.
    pub fn metric(self) -> Option<TurnMetric> {
        TurnMetric::ALL.into_iter().find(|&metric| {
            (MoveSet::of_metric(metric), metric == TurnMetric::Quarter)
                == (self.allowed.in_full(), self.halves_count_two)
        })
    }

    /// The metric that counts face turns as these rules do.
    pub fn face_metric(self) -> TurnMetric {
        if self.halves_count_two { TurnMetric::Quarter } else { TurnMetric::Face }
    }

    pub fn cost(self, twist: Twist) -> u32 {
        if self.halves_count_two && twist.quarters() == 2 { 2 } else { 1 }
    }

    /// Without the free turns at either end.
    pub fn counted(self, mut twists: &[Twist]) -> &[Twist] {
        if self.auf && twists.first().is_some_and(|twist| twist.is_of_top_face()) {
            twists = &twists[1..];
        }
        if self.auf && twists.last().is_some_and(|twist| twist.is_of_top_face()) {
            twists = &twists[..twists.len() - 1];
        }
        twists
    }

    pub fn length(self, twists: &[Twist]) -> u32 {
        self.counted(twists).iter().map(|&twist| self.cost(twist)).sum()
    }

    pub fn allows(self, twists: &[Twist]) -> bool {
        self.counted(twists).iter().all(|&twist| self.allowed.allows(twist))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_is_read_as_people_write_it() {
        let read = |text| MoveSet::read(text).map(|set| set.to_string()).map_err(|fault| fault.to_string());
        for text in ["R U F2", "RUF2", "<R, U, F2>", "⟨U,R,F2⟩", " F2' R’ R2 U' "] {
            assert_eq!(read(text).as_deref(), Ok("U R F2"), "{text}");
        }
        assert_eq!(read("Rw M2 R").as_deref(), Ok("R M2 Rw"));
        assert_eq!(read("rU").as_deref(), Ok("U r"));
        for text in ["R x", "R3", "2R", "R U m", "Ré"] {
            assert!(read(text).unwrap_err().contains("is not a turn to allow"), "{text}");
        }
        assert!(read(" <> ").unwrap_err().starts_with("Name at least one"));
    }
}
