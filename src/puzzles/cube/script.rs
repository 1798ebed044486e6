//! A cube's written solve.
//!
//! A search never turns the cube in the hand, and has only the turns of its rules. So there are two cubes to follow:
//! the user's, and the search's. A wide or slice turn that the search lacks is face turns on its cube, and like a
//! rotation it changes only how the faces of one are named on the other.

use super::family::CubeDraft;
use super::formats::notation::from_colours;
use super::formats::read::lines_of_moves;
use super::formats::scramble::{LayerTurn, Scramble};
use super::rules::metric::{TurnMetric, canonical};
use super::rules::move_set::Counting;
use super::rules::stickers::Rotation;
use super::rules::twist::{OUTER, SLICE, Twist};
use super::{Face, SliceTurn, Turn, WideTurn};
use crate::family::{Family, Fault, Motion, Notation, Rules, Script, Scripted};
use crate::message::messages;
use crate::puzzles::Move;
use crate::text::Source;
use crate::text::outline::outline;

messages! { "cube.script":
    only_groups() = "Parentheses only group moves here. Moves on the inverse need a whole cube as the goal, and a move \
        set without wide or slice turns.";
    ends_at_goal() = "The review ends where the goal is first met.";
}

/// Where the centres are, on the cube in the hand and on the search's.
#[derive(Clone, Copy)]
struct Centres {
    in_hand: Rotation,
    searched: Rotation,
}

impl Centres {
    const AT_START: Centres = Centres { in_hand: Face::ALL, searched: Face::ALL };

    fn after(self, motion: &Motion) -> Centres {
        let carried = |places: Rotation, moves| {
            let rotation = played(moves).rotation;
            places.map(|place| rotation[place as usize])
        };
        Centres {
            in_hand: carried(self.in_hand, &motion.in_hand),
            searched: carried(self.searched, &motion.made),
        }
    }
}

fn played(moves: &[Move]) -> Scramble {
    Scramble::of(moves).expect("they are a cube's moves")
}

fn face_turns(moves: &[Move]) -> Vec<Move> {
    TurnMetric::Face.moves(&played(moves).turns)
}

/// The same turn, of a cube whose centres are at `to` and not at `from`.
fn renamed(step: Move, from: Rotation, to: Rotation) -> Move {
    let twist = Twist::of(step).expect("it is a cube's move");
    let centre = from.iter().position(|&place| place == twist.followed().face());
    let turn = Turn::new(to[centre.expect("each place has a centre")], twist.quarters());
    match twist.layers() {
        OUTER => turn.into(),
        SLICE => SliceTurn::beside(turn).into(),
        _ => WideTurn::new(turn).written_short(step.wide().is_some_and(WideTurn::is_short)).into(),
    }
}

impl CubeDraft {
    /// The metric, if the rules are just that and the goal is whole. Then it does not matter how the cube is held.
    fn plain_metric(&self, rules: &Rules) -> Option<TurnMetric> {
        Counting::of(rules).ok()?.metric().filter(|_| self.goal.whole().is_some())
    }

    /// A solve goes on past its cross, and breaks that at every other move.
    fn end_at_partial_goal(&self, script: &mut Script) {
        if self.goal.whole().is_some() || self.is_at_goal() {
            return;
        }
        let mut position = *self;
        let last = script.motions.iter().position(|motion| {
            position = position.after(&motion.made).expect("they are a cube's moves");
            position.is_at_goal()
        });
        if let Some(last) = last.filter(|last| last + 1 < script.motions.len()) {
            script.motions.truncate(last + 1);
            script.remarks.push(ends_at_goal());
        }
    }
}

/// Each is two signs, such as `O1`. The text is known to be nothing else.
fn colour_turns(text: &str) -> Vec<LayerTurn> {
    let mut signs = text.match_indices(char::is_alphanumeric).map(|(at, _)| at);
    let next = || {
        let word = &text[signs.next()?..=signs.next()?];
        Some(LayerTurn::written(*from_colours(word)?.first()?, word))
    };
    std::iter::from_fn(next).collect()
}

impl Scripted for CubeDraft {
    fn script(
        &self,
        source: &Source,
        notation: Notation,
        rules: &Rules,
        on_inverse: bool,
    ) -> Result<Script, Fault> {
        let allowed = Counting::of(rules).map_err(Fault::invalid)?.allowed;
        let is_plain = self.plain_metric(rules).is_some();
        let turns = match notation {
            Notation::Colours => self.read_moves(source, notation).map(|_| colour_turns(&source.text)),
            _ => outline(source).and_then(|parts| LayerTurn::parse(&lines_of_moves(&parts)?)),
        };
        let turns = turns.map_err(|error| Fault::in_text(error, &source.text))?;

        let has_parentheses = turns.iter().any(|turn| turn.is_in_parentheses);
        let has_inverse = self.goal.whole().is_some() && (is_plain || !allowed.carries_centres());
        let mut script = Script { has_parentheses: has_parentheses && has_inverse, ..Script::default() };
        script.remarks.extend((has_parentheses && !has_inverse).then(only_groups));
        // The normal cube and its inverse are each picked up as the scramble left it.
        let mut sides = [Centres::AT_START; 2];
        for turn in turns {
            let is_inverse = on_inverse && has_inverse && turn.is_in_parentheses;
            let (centres, in_hand) = (&mut sides[usize::from(is_inverse)], turn.moves());
            let searched = in_hand.iter().map(|&step| renamed(step, centres.in_hand, centres.searched));
            let made = match *searched.collect::<Vec<_>>() {
                [step] if !is_plain && Twist::of(step).is_some_and(|twist| allowed.allows(twist)) => {
                    vec![step]
                }
                [step] => face_turns(&[step]),
                _ => Vec::new(),
            };
            let motion = Motion {
                span: turn.span_in(&source.text),
                made,
                in_hand,
                is_inverse,
                is_timed: turn.is_timed,
            };
            *centres = centres.after(&motion);
            script.motions.push(motion);
        }
        self.end_at_partial_goal(&mut script);
        Ok(script)
    }

    fn admitted(&self, moves: &[Move], rules: &Rules) -> Option<Vec<Move>> {
        let twists: Vec<Twist> = moves.iter().map(|&step| Twist::of(step)).collect::<Option<_>>()?;
        match self.plain_metric(rules) {
            Some(_) => Some(face_turns(moves)),
            None => Counting::of(rules).ok()?.allows(&twists).then(|| moves.to_vec()),
        }
    }

    fn as_held(&self, before: &[&Motion], moves: &[Move], rules: &Rules) -> Vec<Move> {
        let Centres { in_hand, searched } =
            before.iter().fold(Centres::AT_START, |centres, motion| centres.after(motion));
        let moves: Vec<Move> = moves.iter().map(|&step| renamed(step, searched, in_hand)).collect();
        let Some(metric) = self.plain_metric(rules) else { return moves };
        let turns = played(&moves).turns;
        let merged = canonical(turns.iter().copied());
        // Merging also reorders, which is no reason to change someone's moves.
        metric.moves(if merged.len() < turns.len() { &merged } else { &turns })
    }

    fn inverted(&self) -> Option<CubeDraft> {
        let (start, goal) = (self.start.cube()?, self.goal.whole()?.cube()?);
        Some(CubeDraft { start: (goal * start.inverse() * goal).into(), ..*self })
    }
}
