//! What is wrong with a 2×2×2, where the cube has no sentence for it.

use crate::message::{List, Message, messages};

messages! { "pocket":
    miscount(counts: List) = "Each colour needs 4 stickers, but {counts}.";
    no_such_corner(piece: Message, colours: List) = "The {piece} shows {colours}, which does not fit with the other corners.";
    other_pieces() = "Its corners are not those of the start: the colours are arranged differently.";
}
