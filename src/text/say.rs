//! What can be said of a text without knowing its puzzle.

use crate::message::{Message, messages};

messages! { "text":
    quoted(words: &str) = "“{words}”";
    over_limit() = "The text is longer than the limit of 1 MB for one puzzle.";
    not_text() = "This is not a text file. Save the puzzle as plain text or CSV, in UTF-8.";
    undecoded() = "This character cannot be read. Save the file as UTF-8.";
    too_many_parts() = "This is far more than one puzzle. Give one, or solve a list with --batch, one puzzle a line.";
    unclaimed(words: Message) = "{words} is no part of a puzzle.";
    never_opened(bracket: Message) = "{bracket} belongs to no opening bracket.";
    never_closed(bracket: Message) = "This {bracket} is never closed.";

    beside_goal(form: Message) = "{form}, beside its goal";
    left_to_right() = "the left to the right";
    right_to_left() = "the right to the left";
    left_alone() = "the left alone";
    right_alone() = "the right alone";
    give_one_or_arrow() = "Give one, or the start, then ->, then the goal.";
}
