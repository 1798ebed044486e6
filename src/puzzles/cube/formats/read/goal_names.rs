//! Keeps a goal's name in one piece. As they stand, `cross:U` is a label and a move, and `dr` is two wide turns.

use super::details::without_count;
use crate::cube::formats::stages::{LAST_STAGE, StageName};
use crate::text::heading::{Role, role};
use crate::text::outline::{Part, PartKind};
use crate::text::words::{is_one_of, offset, words};

/// A quote, a label and a face.
const MOST_PARTS: usize = 3;

/// The outline, with a title for each name that follows an arrow or a goal's label.
pub(super) fn joined<'a>(text: &'a str, outline: &[Part<'a>]) -> Vec<Part<'a>> {
    let (mut parts, mut rest, mut is_announced) = (Vec::new(), outline, false);
    while let [first, ..] = rest {
        let name = (1..=MOST_PARTS.min(rest.len())).rev().find_map(|count| {
            let run = Some(&rest[..count]).filter(|_| is_announced || is_goal_label(first))?;
            let line = slice(text, run)?;
            let (whole, detail) = line.split_at(without_detail(line).len());
            // In `Goal cross:U` the label holds half of the name.
            let name =
                if is_announced { whole } else { whole.get(offset(whole, words(first.text).nth(1)?)..)? };
            is_name(name).then_some((count, first.with(PartKind::Title, whole), detail))
        });
        let (count, part, detail) = name.unwrap_or((1, *first, ""));
        parts.push(part);
        parts.extend((!detail.trim().is_empty()).then(|| first.with(PartKind::Field, detail)));
        rest = &rest[count..];
        if !matches!(part.kind, PartKind::Gap | PartKind::Comment) {
            is_announced = part.kind == PartKind::Arrow || is_goal_label(&part);
        }
    }
    parts
}

fn is_goal_label(part: &Part) -> bool {
    part.kind == PartKind::Label && role(part.text).is_some_and(|(role, _)| role == Role::Goal)
}

/// The text of parts that are labels or data on one line, and end with data.
fn slice<'a>(text: &'a str, run: &[Part<'a>]) -> Option<&'a str> {
    let (first, last) = (run.first()?, run.last()?);
    let is_plain = |part: &Part| part.line == first.line && (part.is_data() || part.kind == PartKind::Label);
    (last.is_data() && run.iter().all(is_plain))
        .then(|| &text[offset(text, first.text)..offset(text, last.text) + last.text.len()])
}

/// Before a count, or a sheet's next column.
fn without_detail(line: &str) -> &str {
    let indent = line.len() - line.trim_start().len();
    without_count(line[indent..].find('\t').map_or(line, |tab| &line[..indent + tab]))
}

/// `-DR` and `top: DR-------` are stickers.
fn is_name(text: &str) -> bool {
    let name = text.trim_matches(|c: char| !c.is_alphanumeric() && !"-?'".contains(c));
    let is_plain = !name.contains(['?', '\'']) && !name.contains("--") && name.trim_matches('-') == name;
    is_plain && (is_one_of(name, LAST_STAGE) || StageName::read(name).is_some() || is_name_with_face(name))
}

/// Whether a text is shaped like `cross:U`. With a slip in it, it must not become a goal of one move.
pub(crate) fn is_name_with_face(text: &str) -> bool {
    text.trim().split_once(':').is_some_and(|(name, face)| {
        let is_heading = role(name).is_some_and(|(role, _)| role != Role::Solution)
            || is_one_of(name, "alg algorithm moves");
        face.len() == 1 && name.len() > 1 && !name.contains(' ') && !is_heading
    })
}
