//! How hard a sequence is to turn: a simple score for sorting algorithms, and no model of anyone's hands.

use super::twist::{OUTER, SLICE, Twist};
use crate::cube::Face::{B, D, F, L, R, U};
use crate::puzzles::Move;

const HALF_TURN: u32 = 1;
const REGRIP: u32 = 4;
/// A bit for each way that a wrist can be: a quarter back, at rest, and a quarter forward.
const ANY_GRIP: u8 = 0b111;

/// The cost of every turn and regrip. `None` for another puzzle's moves.
pub fn effort(moves: &[Move]) -> Option<u32> {
    let twists: Vec<Twist> = moves.iter().copied().map(Twist::of).collect::<Option<_>>()?;
    let turning: u32 = twists.iter().map(|&twist| cost(twist)).sum();
    Some(turning + REGRIP * regrips(&twists))
}

fn cost(twist: Twist) -> u32 {
    let quarter = match (twist.layers(), twist.followed().face()) {
        (OUTER, R | L | U) => 2,
        (OUTER, F | D) | (_, R | L) => 3,
        (OUTER, B) | (SLICE, _) | (_, U | F | D | B) => 5,
    };
    quarter + HALF_TURN * u32::from(twist.quarters() == 2)
}

/// The right wrist goes with R and Rw, and the left with L and Lw. A hand takes whichever grip lasts longest, and
/// takes another when a turn would bend its wrist too far.
fn regrips(twists: &[Twist]) -> u32 {
    let of_hand = |side| {
        let (mut grips, mut regrips) = (ANY_GRIP, 0);
        for twist in twists.iter().filter(|twist| twist.layers() != SLICE && twist.followed().face() == side)
        {
            let turned = |grips: u8| match twist.quarters() {
                1 => grips << 1 & ANY_GRIP,
                2 => (grips << 2 | grips >> 2) & ANY_GRIP,
                _ => grips >> 1,
            };
            if turned(grips) == 0 {
                (grips, regrips) = (ANY_GRIP, regrips + 1);
            }
            grips = turned(grips);
        }
        regrips
    };
    of_hand(R) + of_hand(L)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::turns_as_made;

    fn of(text: &str) -> u32 {
        effort(&turns_as_made(text).unwrap()).unwrap()
    }

    #[test]
    fn each_turn_costs_what_the_manual_says() {
        for (turns, cost) in [("R L U", 2), ("F D M Rw l", 3), ("B E S Uw Dw f b", 5)] {
            for turn in turns.split(' ') {
                let costs = ["", "'", "2"].map(|amount| of(&format!("{turn}{amount}")));
                assert_eq!(costs, [cost, cost, cost + 1], "{turn}");
            }
        }
        assert_eq!((of(""), effort(&[3.into()])), (0, None));
    }

    #[test]
    fn a_wrist_that_runs_out_of_room_regrips() {
        for (text, count) in [
            ("R U R' U R U2 R'", 0),
            ("R U R' U' R' F R2 U' R' U' R U R' F'", 0),
            ("R U2 R2 U' R2 U' R2 U2 R", 0),
            ("R U R U R", 1),
            ("R U r U R U R U R", 2),
            ("R L U R L U R L", 2),
            ("M U M U M", 0),
        ] {
            let twists: Vec<Twist> = turns_as_made(text).unwrap().into_iter().filter_map(Twist::of).collect();
            assert_eq!(regrips(&twists), count, "{text}");
        }
        assert_eq!(of("R U R U R") - of("R U R' U R"), REGRIP);
    }
}
