//! Why options do not suit each other.

use crate::message::messages;

messages! { "options":
    heuristic_unused() = "Only the methods astar, ida and korf take a heuristic.";
    cannot_list() = "Only auto, and korf with its tables, list every solution.";
    negative_time() = "A time limit is 0 seconds or more.";
}
