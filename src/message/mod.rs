//! What is said to a user: a code with typed arguments, of which English is one rendering. Knows no puzzle.
//!
//! Each area declares its own with [`messages!`], in the file that says them or in a `say.rs` beside it:
//!
//! ```text
//! messages! { "cube":
//!     unfinished(left: usize) = "{left} {left, plural, one {sticker} other {stickers}} left to paint.";
//! }
//! ```
//!
//! `say::unfinished(3)` then has the code `cube.unfinished`. The page's types list every code with its arguments.
//!
//! A `&str` argument is the same in every language: the user's own text, or notation. Words are passed as a nested
//! [`Message`], or chosen by a `select`.

mod argument;
#[cfg(test)]
pub mod catalogue;
mod english;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use argument::{Argument, List, Parameter};

/// Declares a function for each message. Its English is in ICU's MessageFormat, as far as `english.rs` reads that.
macro_rules! messages {
    ($area:literal: $($(#[$attribute:meta])* $code:ident($($name:ident: $type:ty),* $(,)?) = $english:literal;)*) => {$(
        $(#[$attribute])*
        pub fn $code($($name: $type),*) -> $crate::message::Message {
            $crate::message::Message::new(
                concat!($area, ".", stringify!($code), $(" ", stringify!($name)),*),
                $english,
                [$($crate::message::Parameter::argument($name)),*],
            )
        }

        #[cfg(test)]
        inventory::submit!($crate::message::catalogue::Declaration {
            code: concat!($area, ".", stringify!($code)),
            parameters: &[$((stringify!($name), <$type as $crate::message::Parameter>::TYPESCRIPT)),*],
            english: $english,
        });
    )*};
}
pub(crate) use messages;

/// A sentence or a phrase, as a code and its arguments.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(
        type = "{ [Code in keyof MessageArguments]: { code: Code, args: MessageArguments[Code], english: string, \
               capitalised?: true } }\
               [keyof MessageArguments]"
    )
)]
pub struct Message(Arc<Content>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Content {
    code: Cow<'static, str>,
    #[serde(serialize_with = "as_object", deserialize_with = "from_object")]
    args: Arguments,
    english: String,
    /// Whether its first letter is to be made a capital, in whichever language.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    capitalised: bool,
}

type Arguments = Vec<(Cow<'static, str>, Argument)>;

impl Message {
    /// For [`messages!`]. `signature` is the code and then the arguments' names, with spaces between.
    // Inlined at each of some 300 declarations, this would weigh on the first screen.
    #[inline(never)]
    pub fn new<const N: usize>(signature: &'static str, english: &str, values: [Argument; N]) -> Message {
        Message::of(signature, english, values.into())
    }

    fn of(signature: &'static str, english: &str, values: Vec<Argument>) -> Message {
        let mut names = signature.split(' ').map(Cow::Borrowed);
        let code = names.next().unwrap_or_default();
        let args: Arguments = names.zip(values).collect();
        Message(Arc::new(Content {
            code,
            english: english::render(english, &args),
            args,
            capitalised: false,
        }))
    }

    /// This sentence, and then another.
    pub fn then(self, next: Message) -> Message {
        sentences(self, next)
    }

    /// A phrase, as the opening of a sentence.
    pub fn capitalised(mut self) -> Message {
        let content = Arc::make_mut(&mut self.0);
        content.english.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        content.capitalised = true;
        self
    }

    /// For `skip_serializing_if`: codes travel to the page, while JSON elsewhere has only the English.
    pub fn is_for_page_only<T>(_: &T) -> bool {
        !cfg!(target_arch = "wasm32")
    }
}

messages! { "message":
    sentences(first: Message, second: Message) = "{first} {second}";
}

/// The English.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0.english)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Message) -> bool {
        // JSON may bring the arguments back in another order.
        (&self.0.code, self.0.capitalised) == (&other.0.code, other.0.capitalised)
            && self.0.args.iter().all(|argument| other.0.args.contains(argument))
    }
}

impl Eq for Message {}

fn as_object<S: Serializer>(args: &Arguments, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(args.iter().map(|(name, value)| (name, value)))
}

fn from_object<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arguments, D::Error> {
    Ok(BTreeMap::deserialize(deserializer)?.into_iter().collect())
}

#[cfg(test)]
mod tests;
