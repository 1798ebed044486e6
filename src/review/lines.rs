//! A solve's text as it was written, cut at its moves so that each can be marked in place.

use std::ops::Range;

use serde::Serialize;

use super::attempt::Terms;
use crate::text::words::offset;
use crate::text::{Source, unblanked};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "WrittenLine"))]
pub struct Line {
    pub moves: Vec<WrittenMove>,
    /// What follows them, such as a comment.
    pub rest: String,
    /// Its label or comment, or else that of a line just above with no moves.
    #[serde(skip)]
    pub(super) name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WrittenMove {
    /// This and `after` are the labels, brackets and times round it.
    pub before: String,
    pub text: String,
    pub after: String,
    /// The steps that it is part of, from 0. In a repeat or a commutator there are several.
    pub steps: Vec<usize>,
}

pub(super) fn lines(text: &str, source: &Source, terms: &[Terms]) -> Vec<Line> {
    let mut spans: Vec<(Range<usize>, Vec<usize>)> = Vec::new();
    for (step, span) in
        terms.iter().enumerate().flat_map(|(step, it)| it.spans.iter().map(move |span| (step, span)))
    {
        match spans.binary_search_by_key(&span.start, |(known, _)| known.start) {
            Ok(place) => spans[place].1.push(step),
            Err(place) => spans.insert(place, (span.clone(), vec![step])),
        }
    }
    let (mut spans, mut heading) = (spans.into_iter().peekable(), None);
    let line = |(number, (written, blanked)): (usize, (&str, &str))| {
        let start = offset(&source.text, blanked);
        let (mut moves, mut from) = (Vec::<WrittenMove>::new(), 0);
        let mut cut = |moves: &mut Vec<WrittenMove>, up_to: Range<usize>| {
            let between = &written[std::mem::replace(&mut from, up_to.end)..up_to.start];
            let Some(last) = moves.last_mut() else { return between.trim().to_owned() };
            let (after, before) =
                between.split_at(between.find([' ', '\t', '/', '#']).unwrap_or(between.len()));
            last.after = after.to_owned();
            before.trim().to_owned()
        };
        while let Some((span, steps)) = spans.next_if(|(span, _)| span.start < start + blanked.len()) {
            let [first, end] = [span.start, span.end].map(|at| unblanked(written, blanked, at - start));
            let before = cut(&mut moves, first..end);
            moves.push(WrittenMove {
                before,
                text: written[first..end].to_owned(),
                after: String::new(),
                steps,
            });
        }
        let rest = cut(&mut moves, written.len()..written.len());

        let comment = source.comments.iter().find(|(line, _)| *line == number).map(|(_, comment)| &**comment);
        let label = moves.first().and_then(|first| Some(first.before.rsplit_once(':')?.0));
        let name = label.or(comment).or(moves.is_empty().then_some(&rest));
        let name = name.map(|name| name.trim_matches(['/', '*', '#', ':', ' ', '\t']).to_owned());
        let name = name.filter(|name| !name.is_empty());
        let above = std::mem::replace(&mut heading, name.clone().filter(|_| moves.is_empty()));
        Line { moves, rest, name: name.or(above) }
    };
    text.split('\n').zip(source.text.split('\n')).enumerate().map(line).collect()
}
