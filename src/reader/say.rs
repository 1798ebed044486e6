//! What the reader says, whichever puzzle a text is of.

use crate::family::Size;
use crate::message::{List, Message, messages};

messages! { "read":
    no_puzzle() = "There is no puzzle.";
    empty() = "There is no puzzle here.";
    other_kind(found: Message, wanted: Message) = "This is {found}, not {wanted}.";
    wrong_size(given: Size, puzzle: Message, size: Size) = "The size given is {given}, but {puzzle} is {size}.";
    no_such_size(size: Size) = "A cube is 2×2×2 or 3×3×3, but the size given is {size}.";
    unexamined() = "The rest cannot be read.";
    no_start_follows() = "No start follows this.";
    skipped_line(line: Message) = "Skipped the line {line}.";
    skipped_lines(first: Message, more: usize) =
        "Skipped {first} and {more} other {more, plural, one {line} other {lines}}.";
    solution_kept() = "The moves beside the puzzle were taken as a solution, not as part of it.";
    solution_left_out() = "The moves beside the puzzle cannot be played on it, and were left out.";
}

messages! { "read.goal":
    with_named_goal(form: Message, goal: Message) = "{form}; goal: {goal}";
    with_written_goal(form: Message, goal: &str) = "{form}; goal: {goal}";
    not_a_goal(words: Message, goals: Message) = "{words} is not a goal. Give {goals}.";
    no_goal_follows(words: Message, goals: Message) = "No goal follows {words}. Give {goals}.";
    foreign_goal(puzzles: Message) = "That goal is for {puzzles}.";
    sizes_differ(start: Size, goal: Size) = "The start is {start}, but the goal is {goal}.";
    goal_has_goal() = "The goal should be one position, with no goal of its own.";
    goal_replaced() = "The text's own goal was replaced by the one given with it.";
}

messages! { "read.question":
    could_mean(labels: List) = "It could mean {labels}.";
    another() = "another";
    label_as(label: Message, reading: Message) = "{label} as {reading}";
    label_and_form(label: Message, form: Message) = "{label} ({form})";
    several_readings() = "This can be read in more than one way.";
    give_puzzle_alone() = "Give the puzzle alone.";
    two_kinds(first: Message, second: Message) = "There is {first} here, and also {second}.";
    give_one_kind() = "Give one of them.";
    stickers_or_moves() = "These letters are the stickers of a 2×2×2, and also a scramble for a 3×3×3.";
    as_stickers() = "the stickers of a 2×2×2";
    as_moves() = "a scramble for a 3×3×3";
    give_size() = "Run the stickers together, or put the turns in parentheses.";
    two_goals() = "There are two goals here.";
    first_goal() = "the first goal";
    second_goal() = "the second goal";
    give_one_goal() = "Give one.";
    no_start() = "The labels name a goal or a solution, but no start.";
    as_start(name: Message) = "{name} as the start";
    give_start() = "Give the start too, or take the label away.";
    several_goals(count: usize) = "There are {count} goals here.";
    several_sequences(count: usize) = "There are {count} move sequences here.";
    several_puzzles(count: usize, puzzles: Message) = "There are {count} {puzzles} here.";
    unpaired(starts: usize, goals: usize) = "There are {starts} starts and {goals} goals.";
    one_at_a_time() = "Give one at a time. The command line solves a list with --batch, one puzzle a line.";
    journey(start: Message, goal: Message) = "{start} to {goal}";
    all_in_turn() = "all of them in turn";
    first_to_second() = "the first to the second";
    second_to_first() = "the second to the first";
}

messages! { "read.link":
    link() = "link";
    broken(cause: Message) = "The link is broken. {cause}";
    cut_short() = "It seems to be cut short.";
    unknown_page(pages: List, found: Message) = "It should start with {pages}, not {found}.";
    metric_left_out(name: Message) = "The link's metric, {name}, is not one of this puzzle's, and was left out.";
    not_on_or_off(name: &str, value: Message) = "Its {name} should be 1 or 0, not {value}.";
    moves_left_out(cause: Message) = "The link's moves were left out. {cause}";
    link_to_other_kind() = "The link is to the other kind of puzzle.";
    link_wrapped() = "The link above may go on here. Put it on one line.";
    unknown_link() = "This link holds no puzzle that Fewest knows.";
}
