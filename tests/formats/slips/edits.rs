//! What people do to a clean text.

use rand::RngExt;
use rand_pcg::Pcg64;

use super::forms::{Sample, Tokens, framed, labelled, pick};
use super::judge::Effect::{self, Damaging, Harmless, Nothing, Several};
use super::marks::{GOAL_SIGN, rows, tokens};

pub struct Slip {
    pub name: &'static str,
    pub effect: Effect,
    /// Takes the puzzle and another like it. Gives nothing if the slip does not suit them.
    pub apply: fn(&Sample, &Sample, &mut Pcg64) -> Option<String>,
}

const fn slip(
    name: &'static str,
    effect: Effect,
    apply: fn(&Sample, &Sample, &mut Pcg64) -> Option<String>,
) -> Slip {
    Slip { name, effect, apply }
}

pub const SLIPS: &[Slip] = &[
    slip("clean", Nothing, |it, _, rng| Some(framed(rng, &["@@", "@@\n"], &it.marked))),
    slip("CRLF", Nothing, |it, _, rng| {
        Some(framed(rng, &["@@\n", "\u{feff}@@\n", "\n@@\n\n"], &it.marked).replace('\n', "\r\n"))
    }),
    slip("title", Harmless(80), |it, _, rng| {
        let titles =
            ["My puzzle", "Week 12", "Puzzle 3 of 10", "2026-03-04", "Hard", "3BLD", "FMC", "Bob", "RED"];
        Some(format!("{}{}{}", pick(rng, &titles), pick(rng, &["\n", "\n\n"]), it.marked))
    }),
    slip("label", Harmless(80), |it, _, rng| {
        Some(labelled(
            pick(rng, &["Puzzle:", "Input:", "Case 2:", "1.", "4)", "E1.", "R2:", "b ="]),
            &it.marked,
        ))
    }),
    slip("comment", Harmless(90), |it, _, rng| {
        let frames = [
            "# from Tuesday\n@@",
            "// try R U2\n@@",
            "@@ // 2 left",
            "@@\n# took 12 moves",
            "/* 1 2 3 */\n@@",
        ];
        Some(framed(rng, &frames, &it.marked))
    }),
    slip("quotes or code", Harmless(70), |it, _, rng| {
        let line = ["\"@@\"", "'@@'", "“@@”", "u\"@@\"", "r\"@@\"", "f\"@@\"", "print(solve(\"@@\"))"];
        let block = ["\"\"\"\n@@\n\"\"\"", "text = r\"\"\"\n@@\n\"\"\"", "const text = `\n@@\n`;"];
        let is_plain_line = !it.marked.contains(['\n', '"']);
        Some(framed(rng, if is_plain_line { &line } else { &block }, &it.marked))
    }),
    slip("Markdown", Harmless(80), |it, _, rng| {
        let frames = ["```\n@@\n```", "```text\n@@\n```", "> @@", "`@@`", "**@@**"];
        let frame = pick(rng, &frames[..if it.marked.contains('\n') { 3 } else { 5 }]);
        let line_end = if frame.starts_with('>') { "\n> " } else { "\n" };
        Some(frame.replace("@@", &it.marked.replace('\n', line_end)))
    }),
    slip("link in chat", Harmless(90), |it, _, rng| {
        let frames = [
            "See @@.",
            "(@@)",
            "(see @@).",
            "<@@>",
            "[this](@@)",
            "`@@`",
            "**@@**",
            "Try @@, it's hard",
            "@@!",
        ];
        is_link(it).then(|| framed(rng, &frames, &it.marked))
    }),
    slip("count after", Harmless(60), |it, _, rng| {
        let frames = ["@@ (COUNTf)", "@@ (COUNT moves)", "@@\nMoves: COUNT", "@@\nCOUNT moves", "@@\tCOUNT"];
        // A bare number after tiles could be one of them.
        let frames = &frames[..if it.tokens == Tokens::Tiles { 4 } else { 5 }];
        Some(framed(rng, frames, &it.marked).replace("COUNT", &it.solution.len().to_string()))
    }),
    slip("labelled solution", Harmless(70), |it, _, rng| {
        let label = pick(rng, &["\nSolution: ", "\n\nSolution:\n", "\nsolution = "]);
        Some(format!("{}{label}{}", it.marked, it.solution.join(" ")))
    }),
    slip("bare solution", Harmless(20), |it, _, rng| {
        // On a scramble's own line, it would be more of the scramble.
        let gaps = &["\n", "\n\n", " ", "\t"][..if it.tokens == Tokens::Stickers { 4 } else { 2 }];
        Some(format!("{}{}{}", it.marked, pick(rng, gaps), it.solution.join(" ")))
    }),
    slip("pasted twice", Harmless(60), |it, _, _| (!has_goal(it)).then(|| format!("{0}\n\n{0}", it.marked))),
    slip("dropped token", Damaging, |it, _, rng| {
        let (before, _, after) = around_a_token(it, rng);
        // Mostly a separator goes with it. Otherwise it leaves a hole.
        let separator = if rng.random_ratio(2, 3) { separator(it) } else { "" };
        Some(match after.strip_prefix(separator) {
            Some(after) => format!("{before}{after}"),
            None => format!("{}{after}", before.strip_suffix(separator).unwrap_or(before)),
        })
    }),
    slip("doubled token", Damaging, |it, _, rng| {
        let (before, token, after) = around_a_token(it, rng);
        Some(format!("{before}{token}{}{token}{after}", separator(it)))
    }),
    slip("lost line", Damaging, |it, _, rng| {
        let mut lines: Vec<&str> = it.marked.lines().collect();
        lines.remove(rng.random_range(..lines.len()));
        (!lines.is_empty()).then(|| lines.join("\n"))
    }),
    slip("second, bare", Several(60), |it, other, rng| {
        // Two bare boards are a start and a goal.
        let applies = are_two(it, other) && (it.tokens != Tokens::Tiles || is_link(it));
        applies.then(|| format!("{}{}{}", it.marked, pick(rng, &["\n", "\n\n"]), other.marked))
    }),
    slip("second, titled", Several(60), |it, other, rng| {
        let (first, second) = pick(rng, &[("1.", "2."), ("Easy:", "Hard:"), ("Puzzle 1\n", "\nPuzzle 2\n")]);
        let entry = |title: &str, text: &str| match title.ends_with('\n') {
            true => format!("{title}{text}"),
            false => labelled(title, text),
        };
        are_two(it, other).then(|| format!("{}\n{}", entry(first, &it.marked), entry(second, &other.marked)))
    }),
    slip("second, counted", Several(50), |it, other, _| {
        are_two(it, other).then(|| format!("2\n{}\n\n{}", it.marked, other.marked))
    }),
];

fn is_link(sample: &Sample) -> bool {
    sample.marked.starts_with("https:")
}

fn has_goal(sample: &Sample) -> bool {
    sample.marked.contains(GOAL_SIGN) || !rows(&sample.marked, "goal").is_empty()
}

/// With goals there would be four positions, which may fairly be offered in other pairs.
fn are_two(sample: &Sample, other: &Sample) -> bool {
    sample.means != other.means && !has_goal(sample)
}

fn around_a_token<'a>(sample: &'a Sample, rng: &mut Pcg64) -> (&'a str, &'a str, &'a str) {
    let (text, tokens) = (&sample.marked, tokens(&sample.marked));
    let token = &tokens[rng.random_range(..tokens.len())];
    (&text[..token.start], &text[token.clone()], &text[token.end..])
}

/// What the form puts between two tokens of a row.
fn separator(sample: &Sample) -> &str {
    let tokens = tokens(&sample.marked);
    &sample.marked[tokens[0].end..tokens[1].start]
}
