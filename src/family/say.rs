//! Why options do not suit each other.

use crate::message::messages;

messages! { "options":
    heuristic_unused() = "Only the methods astar, ida, greedy and korf take a heuristic.";
    weight_unused() = "Only the methods astar and ida take a weight.";
    weight_out_of_range(most: u32) = "A weight is a number from 1 to {most}.";
    list_is_never_enough() = "A list has to prove the shortest length, so it cannot stop at an answer that is short enough.";
    cannot_list() = "Only auto, and korf with its tables, list every solution.";
    negative_time() = "A time limit is 0 seconds or more.";
}
