//! Why a picture gives no board.

use crate::message::messages;

messages! { "tiles.scan":
    no_board() = "No board of tiles was found in the picture.";
    crossed_corners() = "The four corners do not enclose a board.";
    no_size() = "The rows and columns inside the corners could not be counted. Give the board's size.";
    other_picture() = "The finished picture does not show these tiles.";
}
