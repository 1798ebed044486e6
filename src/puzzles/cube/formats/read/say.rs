//! What is said of a cube's text: the name of its form, its faults and its doubts.

use crate::message::{List, Message, messages};

messages! { "cube.form":
    labelled_faces() = "labelled faces";
    reid() = "Reid's notation";
    scramble() = "scramble";
    colour_moves() = "colour moves";
    colour_net() = "colour net";
    twelve_line_net() = "twelve-line net";
    cross_net() = "cross net";
    net_with_top_over(face: usize) = "net with the top over face {face} of the band";
    list_of_faces() = "list of faces";
    stickers(order: &str) = "stickers in {order} order";
    run_together(net: Message) = "{net} run together";
    side_by_side(form: Message) = "{form}, side by side";
}

messages! { "cube.stickers":
    miscount(count: usize) = "A cube has 54 stickers, but this has {count}.";
    more_than_two_cubes() = "A cube has 54 stickers, but this has more than two cubes.";
    bracket_turns() = "If these are turns, put them in parentheses.";
    not_a_colour(symbol: Message, colours: List) = "{symbol} is not one of this cube's six colours, {colours}.";
    odd_colour(symbol: Message, colour: Message) = "{symbol} is none of the usual colours, so it takes the place of {colour}.";
    only_colour() = "Use the only colour that fits there.";
    face_twice(face: Message) = "The {face} face is given twice.";
    face_missing(face: Message) = "The {face} face is missing.";
    face_miscount(face: Message, count: usize) =
        "The {face} face has {count} {count, plural, one {sticker} other {stickers}}, but needs 9.";
    not_a_piece(piece: Message, slot: &str) = "{piece} cannot be the piece at {slot} in Reid's notation.";
    piece_miscount(count: usize) = "Reid's notation has 20 pieces, but this has {count}.";
    line_missing(form: Message, wanted: usize, count: usize) = "The {form} has {wanted} lines, but this has {count}.";
    line_miscount(form: Message, count: usize, wanted: usize) =
        "This line of the {form} has {count} {count, plural, one {sticker} other {stickers}}, but needs {wanted}.";
    unknown_net() = "This net has a shape that is not known. Unfold the cube into a cross, or label its faces.";
    mirrored_net() = "This net shows the mirror image of a cube. Are its columns in reverse order?";

    unindented_net() = "This net does not show which face is under the top one.";
    indent_or_label() = "Indent the top and the bottom to stand by the second face, or label the faces.";
    faces_or_list() = "These lines may be six faces side by side, or a list.";
    several_orders() = "These stickers are a legal cube in more than one order of the faces.";
    label_faces() = "Label the faces.";
    two_nets() = "There are two nets side by side.";
    goal_turned() = "The goal was turned so that its centres match the start's.";
    goal_centres() = "Its centres are not the start's, whichever way it is held.";
    goal_needs_centres() = "It is held another way than the start. Give two centres that are next to each other, to show how.";
    goal_colours_unknown() = "Its symbols are not the start's. Use those or the letters U, R, F, D, L and B, or give its centres.";
    rule_or_row() = "The first or the last line of dashes may be a rule, or stickers that do not matter.";
    use_dashes(sign: Message) = "For a sticker that does not matter, write - and not {sign}.";
    drop_rule() = "Take the rule away.";
    also_legal(forms: List) = "It is also a legal cube, but another, if read as {forms}.";
    unsolvable_in_usual_order() = "In URFDLB order it would be a cube that cannot be solved.";
}

messages! { "cube.scramble":
    other_puzzle(name: Message) = "This scramble is for {name}, not the 3×3×3 cube.";
    inverted() = "These moves are to be inverted. Write them as (R U)'.";
    several_lists() = "There are several lists of moves here. Give one, or one a line with --batch.";
    cut_short() = "The moves seem to be cut short.";
    read_as_faces(otherwise: Message) = "Read as faces. As colour moves it would be {otherwise}.";
    y_is_yellow() = "Y was read as the yellow face. For a rotation, write y.";
    small_is_wide() = "Small letters were read as wide turns. For face turns, use capitals.";
    x_is_rotation() = "The last x was read as a rotation. To repeat moves, write (R U)3.";

    two_meanings(mark: Message) = "{mark} has two meanings.";
    give_moves_alone() = "Give the moves alone, in parentheses, with a space after each.";
    a_label() = "a label";
    a_conjugate() = "a conjugate";
    a_move() = "a move";
    a_string() = "the start of a string";
    a_prime() = "a prime";
    a_space() = "a space";
}
