//! `#` opens a comment, but some people write it for the blank.

/// A `#` may be a board's blank, unless a space and a word follow it. These are the text with `_` for such a
/// `#`: on one line, and then on two, for a start and its goal.
pub(crate) fn hashes_as_blanks(tidied: &str) -> Vec<String> {
    // Each pair of lines is tried, which in a very long text would take seconds.
    let most_lines = if tidied.len() < 50_000 { 4 } else { 1 };
    let lines: Vec<&str> = tidied.split_inclusive('\n').collect();
    let blanks = |line: &str| {
        let opens_comment = |rest: &str| {
            let word = rest.trim_start().chars().take_while(|c| c.is_alphabetic());
            rest.starts_with("slide?") || (rest.starts_with([' ', '\t']) && word.count() > 1)
        };
        line.match_indices('#').take(2).take_while(|(at, _)| !opens_comment(&line[at + 1..])).count()
    };
    let mut doubtful: Vec<usize> = (0..lines.len()).filter(|&index| blanks(lines[index]) > 0).collect();
    // Where there are many, a row of tiles is likelier to be one with no letters.
    doubtful.sort_by_cached_key(|&index| lines[index].contains(char::is_alphabetic));
    doubtful.truncate(most_lines);
    let respelled = |chosen: [usize; 2], most: usize| {
        let line = |(index, line): (usize, &&str)| {
            line.replacen('#', "_", if chosen.contains(&index) { blanks(line).min(most) } else { 0 })
        };
        lines.iter().enumerate().map(line).collect::<String>()
    };
    let singles = doubtful.iter().map(|&one| respelled([one; 2], 1));
    let pairs = doubtful.iter().flat_map(|&one| doubtful.iter().map(move |&other| [one, other]));
    let is_pair = |&[one, other]: &[usize; 2]| one < other || one == other && blanks(lines[one]) == 2;
    let pairs =
        pairs.filter(is_pair).map(|[one, other]| respelled([one, other], 1 + usize::from(one == other)));
    singles.chain(pairs).collect()
}
