//! What is said of a 2×2×2's text.

use crate::message::{Message, messages};

messages! { "pocket.text":
    form(form: Message) = "2×2×2, {form}";
    miscount(count: usize) = "A 2×2×2 has 24 stickers and a 3×3×3 has 54, but this has {count}.";
    face_miscount(face: Message, count: usize) =
        "The {face} face has {count} {count, plural, one {sticker} other {stickers}}, but needs 4.";
    upright_net() = "net with the back under the bottom";
    is_larger() = "This is a 3×3×3, not a 2×2×2.";
    other_puzzle(name: Message) = "This scramble is for {name}, not the 2×2×2.";
    as_corners() = "Wide and slice turns move the 2×2×2 as they move the corners of a 3×3×3.";
    bad_link() = "Its stickers should be 24 of the letters U, R, F, D, L and B.";
}
