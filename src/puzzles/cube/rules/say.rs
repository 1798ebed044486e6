//! What is wrong with a cube, and how to mend it.

use crate::message::{List, Message, messages};

messages! { "cube":
    face(letter: char) = "{letter, select, U {top} R {right} F {front} D {bottom} L {left} other {back}}";
    /// Any other name is a letter or a sign from the user's text.
    colour(name: &str) = "{name, select, white {white} yellow {yellow} red {red} orange {orange} green {green} \
        blue {blue} other {{name}}}";
    centre(face: Message) = "{face} centre";
    edge(first: Message, second: Message) = "{first}-{second} edge";
    corner(first: Message, second: Message, third: Message) = "{first}-{second}-{third} corner";

    misplaced_centre(centre: Message, wanted: Message, found: Message) =
        "The centres are out of place: the {centre} should be {wanted}, but it is {found}.";
    miscount(counts: List) = "Each colour needs 9 stickers, but {counts}.";
    colour_count(colour: Message, count: usize) = "{colour} has {count}";
    colour_twice(piece: Message, colours: List) = "The {piece} shows {colours}, but no piece has one colour twice.";
    opposite_colours(piece: Message, colours: List) =
        "The {piece} shows {colours}, but no piece has the colours of opposite faces.";
    mirrored_piece(piece: Message, colours: List) =
        "The {piece} shows {colours}, but in mirror order: two of its stickers are exchanged.";
    repeated_piece(first: Message, second: Message, colours: List) =
        "The {first} and the {second} are both the {colours} piece.";
    cannot_be_finished() = "No way to paint the rest gives a cube that can be solved. Check the stickers so far.";
    unfinished(left: usize) =
        "The cube is not finished: {left} {left, plural, one {sticker} other {stickers}} left to paint.";
    goal_needs_more() = "The goal needs the marked pieces: paint those that it is about. The others may stay blank.";
    leave_the_rest() = "To go on with a cube that was put together wrongly, clear the pieces that the goal ignores.";

    twisted() = "one corner is twisted";
    flipped() = "one edge is flipped";
    swapped() = "two pieces are swapped";
    defective_start(defects: List) = "{defects}, which no turns can undo.";
    defective_goal(defects: List) = "{defects}, which no turns can do.";
    cause_of_defect() = "Either some stickers were entered wrongly, or the cube was put together wrongly.";

    several_repairs(count: usize) = "{count} small changes would each make it legal, so compare it with the real cube.";
    turn_whole_cube() = "Turn the whole cube so that its centres fit.";
    rename_colours() = "Keep the cube as it is held, and rename its colours to fit.";
    repainted(face: Message, piece: Message, from: Message, to: Message) =
        "the {face} sticker of the {piece} from {from} to {to}";
    change_one(sticker: Message) = "Change {sticker}.";
    change_two(first: Message, second: Message) = "Change {first}, and {second}.";
    turned_clockwise(face: Message) = "the {face} face's stickers a quarter turn clockwise";
    turned_half(face: Message) = "the {face} face's stickers half a turn";
    turned_anticlockwise(face: Message) = "the {face} face's stickers a quarter turn anticlockwise";
    turn_faces(turns: List) = "Turn {turns}.";
    two_faces(first: Message, second: Message) = "the {first} and {second} faces";
    two_rims(first: Message, second: Message) = "the {first} and {second} faces, all but their centres";
    exchange(faces: Message) = "Exchange {faces}.";
    exchange_and_turn(faces: Message, turns: List) = "Exchange {faces}, then turn {turns}.";

    flip(piece: Message) = "flip the {piece}";
    twist_clockwise(piece: Message) = "twist the {piece} clockwise";
    twist_anticlockwise(piece: Message) = "twist the {piece} anticlockwise";
    swap(first: Message, second: Message) = "swap the {first} with the {second}";
    by_hand(steps: List) = "{steps} by hand.";

    not_a_turn(tile: &str) = "{tile} is not a turn of a cube.";

}
