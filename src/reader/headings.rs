//! What the headings of a whole text show: captions under the positions, or a goal that never comes.

use super::entry::{Before, Entry, role_of, weightiest};
use super::say;
use crate::puzzles::Kind;
use crate::text::heading::{Role, Weight, mentions};
use crate::text::outline::{Part, PartKind};
use crate::text::{TextError, quoted};

/// `after` is what follows the last entry.
pub(super) fn check<'a>(
    entries: &mut [Entry<'a>],
    mut after: Before<'a>,
    kind: Kind,
) -> Result<(), TextError> {
    move_captions(entries, &mut after);
    let is_start = |before: &Before| weightiest(before.headings.iter()) == Some((Role::Start, Weight::Sure));
    // In `Goal: cross` the label has had its answer.
    let is_answered = |pair: &[Part]| {
        pair[0].kind == PartKind::Label
            && pair[1].kind == PartKind::Title
            && pair[0].line == pair[1].line
            && !pair[1].text.contains('(')
    };
    for before in entries
        .iter()
        .map(|entry| &entry.before)
        .filter(|before| is_start(before) || before.headings.windows(2).any(is_answered))
    {
        promise(before)
            .filter(|promise| promise.kind == PartKind::Label)
            .map_or(Ok(()), |promise| Err(no_goal(before, promise, kind)))?;
    }
    if let Some(promise) = promise(&after).filter(|_| !entries.is_empty()) {
        return Err(no_goal(&after, promise, kind));
    }
    if let ([only], true) = (&*entries, is_start(&after))
        && only.role() == Some((Role::Goal, Weight::Sure))
    {
        return Err(TextError::at(after.headings[0].text, say::no_start_follows()));
    }
    Ok(())
}

/// Where the first position has no role above it and every one has a role under it, those are its captions.
fn move_captions<'a>(entries: &mut [Entry<'a>], after: &mut Before<'a>) {
    let is_caption = |heading: &Part| {
        heading.kind == PartKind::Title && role_of(heading).is_some_and(|(_, weight)| weight > Weight::Noun)
    };
    let has_caption = |before: &Before| before.headings.first().is_some_and(is_caption);
    let [first, others @ ..] = &*entries else { return };
    let is_headed =
        weightiest(first.before.headings.iter()).is_some_and(|(_, weight)| weight == Weight::Sure);
    if is_headed
        || others.is_empty()
        || !has_caption(after)
        || !others.iter().all(|entry| has_caption(&entry.before))
    {
        return;
    }
    let mut caption = after.headings.remove(0);
    for (at, entry) in entries.iter_mut().enumerate().rev() {
        entry.notes.push(caption);
        if at > 0 {
            caption = entry.before.headings.remove(0);
        }
    }
}

/// The arrow or heading that promises a goal.
fn promise<'a>(before: &Before<'a>) -> Option<Part<'a>> {
    let promises = |heading: &&Part| {
        role_of(heading) == Some((Role::Goal, Weight::Sure))
            && mentions(heading.text, "goal target desired destination")
    };
    before.arrow.or(before.headings.iter().find(promises).copied())
}

fn no_goal(before: &Before, promise: Part, kind: Kind) -> TextError {
    let goals = (kind.profile().terms.goals)();
    let is_after =
        |title: &&Part| title.kind == PartKind::Title && title.text.as_ptr() > promise.text.as_ptr();
    match before.headings.iter().find(is_after) {
        Some(Part { text, .. }) => TextError::at(text.trim_start(), say::not_a_goal(quoted(text), goals)),
        None => TextError::at(promise.text, say::no_goal_follows(quoted(promise.text), goals)),
    }
}
