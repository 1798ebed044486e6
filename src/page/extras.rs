//! What a link may hold after its puzzle. Every form here opens for ever.
//!
//! ```text
//! &c=ybowg            the initials of the colours of U, R, F, D and L; or &colours= and all six
//! &par=18             the sender's claim, and never a proof
//! &list=1             list the solutions that are up to so many moves longer than the shortest
//! &review=TEXT&parentheses=inverse     a written solve, which the reader takes; and what its parentheses mean
//! &embed=1            the compact view, for a frame; or a bare &embed
//! &race=bfs,astar.manhattan,auto&race-seconds=5&race-megabytes=512
//! &race-set=generated&race-from=2&race-to=20&race-step=2&race-each=5&race-seed=1     or &race-set=own
//! ```
//!
//! Reading never fails: what is not understood is left out.

use serde::{Deserialize, Serialize};

use crate::family::from_name;
use crate::review::Parentheses;
use crate::text::query::parameter;

/// Of U, R, F, D, L and B, as speedcubers hold a cube.
const USUAL_COLOURS: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];
/// More than there are entrants, and longer than any of their names.
const MOST_IDS: usize = 40;
const LONGEST_ID: usize = 40;
const MOST_PAR_DIGITS: usize = 5;

/// What a link holds beside its puzzle and its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LinkExtras {
    /// Of U, R, F, D, L and B.
    pub colours: Option<[String; 6]>,
    /// The moves that a challenge says are enough.
    pub par: Option<u32>,
    /// How many moves longer than the shortest to list solutions.
    pub list: Option<u8>,
    pub race: Option<LinkedRace>,
    /// A written solve, to open the review of.
    pub review: Option<String>,
    pub parentheses: Option<Parentheses>,
    /// Whether it opens the compact view. Writing either answer replaces what the link said.
    pub embed: Option<bool>,
}

/// A race's set-up. The limits are for each entrant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LinkedRace {
    pub ids: Vec<String>,
    pub seconds: Option<u32>,
    pub megabytes: Option<u32>,
    /// Without it, the race is on the link's puzzle alone.
    pub set: Option<LinkedSet>,
}

/// The puzzles of a race: `each` at every `step`th depth, or the user's own, which no link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LinkedSet {
    pub is_own: bool,
    pub from: Option<u32>,
    pub to: Option<u32>,
    pub step: Option<u32>,
    pub each: Option<u32>,
    pub seed: Option<u32>,
}

impl LinkExtras {
    /// Pasted text may go on after the link.
    pub fn read(text: &str) -> LinkExtras {
        let parentheses = parameter(text, "parentheses")
            .and_then(|name| from_name(run(&name, u8::is_ascii_lowercase).0).ok());
        LinkExtras {
            colours: colours(text),
            par: par(text),
            list: list(text),
            race: race(text),
            review: parameter(text, "review"),
            parentheses,
            embed: text.split(['?', '&']).skip(1).find_map(embed),
        }
    }

    /// The usual colours go without saying. So does the last, which keeps a cube's link to 40 characters.
    pub fn added_to(&self, link: &str) -> String {
        let race = self.race.as_ref();
        let set = race.and_then(|race| race.set);
        let number = |number: Option<u32>| number.map(|number| number.to_string());
        let colours = self.colours.as_ref().filter(|&colours| *colours != USUAL_COLOURS);
        let parameters = [
            ("c", colours.map(|names| names[..5].iter().filter_map(|name| name.chars().next()).collect())),
            ("par", number(self.par)),
            ("list", self.list.map(|within| within.to_string())),
            ("review", self.review.as_deref().map(escaped)),
            ("parentheses", self.parentheses.map(|meaning| <&str>::from(meaning).to_owned())),
            ("embed", (self.embed == Some(true)).then(|| "1".to_owned())),
            ("race", race.map(|race| race.ids.join(","))),
            ("race-seconds", number(race.and_then(|race| race.seconds))),
            ("race-megabytes", number(race.and_then(|race| race.megabytes))),
            ("race-set", set.map(|set| if set.is_own { "own" } else { "generated" }.to_owned())),
            ("race-from", number(set.and_then(|set| set.from))),
            ("race-to", number(set.and_then(|set| set.to))),
            ("race-step", number(set.and_then(|set| set.step))),
            ("race-each", number(set.and_then(|set| set.each))),
            ("race-seed", number(set.and_then(|set| set.seed))),
        ];
        let written = parameters.into_iter().filter_map(|(name, value)| Some(format!("&{name}={}", value?)));
        let link = if self.embed.is_some() { without_embed(link) } else { link.to_owned() };
        link + &written.collect::<String>()
    }
}

/// Chat programs take `*` and `_` for emphasis, and a last `.` or `-` for no part of the link.
fn escaped(text: &str) -> String {
    let escaped: String = form_urlencoded::byte_serialize(text.trim().as_bytes()).collect();
    [("*", "%2A"), ("_", "%5F"), (".", "%2E"), ("-", "%2D")]
        .iter()
        .fold(escaped, |text, (sign, code)| text.replace(sign, code))
}

/// The run of wanted characters that starts `text`, and the rest.
fn run(text: &str, is_wanted: fn(&u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().take_while(is_wanted).count())
}

fn colours(text: &str) -> Option<[String; 6]> {
    let initials = text.split('&').skip(1).find_map(|pair| {
        let (name, value) = pair.split_once('=')?;
        let (initials, rest) = run(value, u8::is_ascii_lowercase);
        let is_whole = !rest.starts_with(|next: char| next.is_ascii_digit() || next == '%');
        (is_whole && matches!((name, initials.len()), ("c", 5) | ("colours", 6))).then_some(initials)
    })?;
    let mut unnamed = USUAL_COLOURS.to_vec();
    let mut name = |initial| Some(unnamed.remove(unnamed.iter().position(|name| name.starts_with(initial))?));
    let named: Vec<&str> = initials.chars().map(&mut name).collect::<Option<_>>()?;
    named.into_iter().chain(unnamed).map(str::to_owned).collect::<Vec<_>>().try_into().ok()
}

/// A whole number from 1 to 99,999.
fn par(text: &str) -> Option<u32> {
    text.split(['?', '&']).skip(1).find_map(|pair| {
        let (digits, rest) = run(pair.strip_prefix("par=")?, u8::is_ascii_digit);
        let goes_on = match rest.as_bytes() {
            [b'.', next, ..] => next.is_ascii_digit(),
            [next, ..] => next.is_ascii_alphabetic() || b"_%".contains(next),
            [] => false,
        };
        digits
            .parse()
            .ok()
            .filter(|_| !goes_on && digits.len() <= MOST_PAR_DIGITS && !digits.starts_with('0'))
    })
}

/// One digit.
fn list(text: &str) -> Option<u8> {
    let value = parameter(text, "list")?;
    let (word, _) = run(&value, |&byte| byte.is_ascii_alphanumeric() || byte == b'_');
    word.parse().ok().filter(|_| word.len() == 1)
}

/// What one `name=value` says of the compact view, if it is about that.
fn embed(pair: &str) -> Option<bool> {
    let (name, rest) = run(pair.trim_start_matches("amp;"), u8::is_ascii_alphanumeric);
    let value = rest.strip_prefix('=').map(|value| run(value, u8::is_ascii_alphanumeric).0);
    (name == "embed").then_some(!matches!(value, Some("0" | "false")))
}

fn without_embed(link: &str) -> String {
    let kept =
        |query: &str| query.split('&').filter(|pair| embed(pair).is_none()).collect::<Vec<_>>().join("&");
    match link.split_once('?') {
        Some((page, query)) => format!("{page}?{}", kept(query)),
        None => kept(link),
    }
}

fn race(text: &str) -> Option<LinkedRace> {
    let query = text.split_once('?').map_or(text, |(_, query)| query);
    let is_named = || query.split('&').any(|pair| pair == "race");
    let ids = parameter(query, "race").or_else(|| is_named().then(String::new))?;
    let is_id = |id: &&str| {
        (1..=LONGEST_ID).contains(&id.len())
            && id.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-'))
    };
    let number = |name| parameter(query, name)?.parse().ok();
    Some(LinkedRace {
        ids: ids.split(',').take(MOST_IDS).filter(is_id).map(str::to_owned).collect(),
        seconds: number("race-seconds"),
        megabytes: number("race-megabytes"),
        set: parameter(query, "race-set").map(|source| LinkedSet {
            is_own: source == "own",
            from: number("race-from"),
            to: number("race-to"),
            step: number("race-step"),
            each: number("race-each"),
            seed: number("race-seed"),
        }),
    })
}
