//! Why a picture gives no board.

use crate::message::messages;

messages! { "tiles.scan":
    no_board() = "No board of tiles was found in the picture.";
}
