//! Links as people pass them on. The released forms are in `tests/released`.

use fewest::puzzle::{Notation, from_link, read_moves, to_link, twizzle_link, with_rules};
use fewest::{Metric, Options};

use crate::{all_mean, draft, reading};

#[test]
fn links_open_however_they_are_passed_on() {
    let cubes = [
        "#cube?utm_source=chat&scramble=F%20U%27+B%E2%80%99+D'&theme=dark",
        "#cube?scramble=F U' B' D'",
        "Try <https://example.org/fewest/#cube?pieces=RGTLFCNXTEGVXIRMDLPB>, it is easy",
        "[this one](https://example.org/#cube?pieces=RGTLFCNXTEGVXIRMDLPB).",
    ];
    all_mean("F U' B' D'", &cubes);
    all_mean("R -> U F", &["#cube?scramble=R&goal=U+F"]);
    all_mean("2 8 3/1 0 4/7 6 5 -> snail", &["#slide?start=2%2C8%2C3%2F1,0,4/7,6,5&amp;goal=snail"]);
}

#[test]
fn a_link_in_html_is_read_and_its_tags_are_not() {
    let frames = [
        r#"<iframe src="@@" title="Tiles in Fewest" width="480" height="480" loading="lazy" style="max-width: 100%; border-style: none;"></iframe>"#,
        "<iframe src=\"@@\" title=\"3×3 魔方\"\n  width=\"480\" height=\"480\"></iframe>\n",
        "<div style=\"margin: 0 8px\">\r\n<IFRAME WIDTH=480 HEIGHT=480 SRC='@@'></IFRAME>\r\n</div>",
        r#"<p><a href="@@" tabindex="0"></a></p>"#,
        r#"<iframe width="480" src="@@" height="48"#,
    ];
    for (puzzle, link) in [
        ("2 8 3/1 0 4/7 6 5 -> snail", "#slide?start=2,8,3/1,0,4/7,6,5&amp;goal=snail&amp;embed=1"),
        ("1 2 3/0 4 5 -> 1 2 3/? ? ?", "#slide?embed&amp;start=1,2,3/0,4,5&amp;goal=1,2,3/?,?,?"),
        ("F U' B' D'", "#cube?embed=1&amp;scramble=F+U'+B'+D'"),
        ("2x2: R U", "#pocket?scramble=R+U&amp;embed=1"),
    ] {
        let texts = frames.map(|frame| frame.replace("@@", &format!("https://example.org/fewest/{link}")));
        all_mean(puzzle, &texts);
        for text in texts {
            assert!(reading(&text).remarks.is_empty(), "{text}");
        }
    }
}

#[test]
fn broken_links_get_a_sentence() {
    for (link, words) in [
        ("#sudoku?start=1", "should start with"),
        ("#cube", "holds no cube"),
        ("#cube?pieces=ADGJMPSVACEG", "20 letters"),
        ("#cube?state=UUUUUUUUURRR", "54"),
        ("#cube?scramble=R&goal=UUUUUUUUURRR", "In the goal"),
        ("#cube?scramble=R+%ZZ", "not a move"),
        ("#cube?scramble=R&only=R,Q", "not a turn to allow"),
        ("#cube?scramble=R&only", "at least one turn"),
        ("#cube?scramble=R&auf=2", "1 or 0"),
        ("#slide?start=1,2/0,3&only=R", "cube"),
        ("#slide?start=1,2,3/4,0", "same length"),
        ("#slide?start=1,2,3,0", "2 to 16 rows"),
        ("#slide?start=1,2/3,0&goal=1,2,3/4,5,0", "its goal is 2×3"),
        (&format!("#cube?scramble=R{}", "+".repeat(1_000_000)), "1 MB"),
    ] {
        let message = from_link(link).fault.unwrap().message;
        assert!(message.starts_with("The link is broken.") && message.contains(words), "{message}");
    }
}

#[test]
fn a_link_carries_its_rules_and_keeps_its_turns_as_made() {
    let mut options = Options::default();
    (options.metric, options.moves, options.auf) = (Metric::Quarter, Some("⟨r, U', M2⟩".into()), true);
    let cube = draft("U' r M2");
    let moves = from_link("#cube?scramble=R&moves=M2r3U1&auf=1").moves;
    let link = with_rules(&to_link(&cube, &moves), &options).unwrap();
    assert!(link.ends_with("&moves=M2r3U1&metric=quarter&only=U,M2,r&auf=1"), "{link}");
    for found in [from_link(&link), reading(&format!("Try ({link})."))] {
        let rules = (found.metric, found.only.as_deref(), found.auf);
        assert_eq!((rules, &found.moves), ((Some(Metric::Quarter), Some("U M2 r"), true), &moves));
    }
    let choices = reading("#cube?scramble=R&only=R,U\n#cube?scramble=U&auf").fault.unwrap().choices;
    let rules: Vec<_> = choices.iter().map(|choice| (choice.only.as_deref(), choice.auf)).collect();
    assert_eq!(rules[..2], [(Some("U R"), false), (None, true)]);
}

#[test]
fn damaged_moves_cost_only_a_remark() {
    let reading = from_link("#slide?start=1,2/0,3&moves=2");
    assert_eq!((reading.draft, reading.fault), (Some(draft("1 2/0 3")), None));
    assert!(reading.moves.is_empty() && reading.remarks[0].contains("Move 1"));
}

#[test]
fn a_twizzle_link_reads_back_with_its_moves() {
    let cube = draft("F U' B' D'");
    let moves = read_moves(&cube, "D B U F'", Notation::Faces).unwrap();
    let link = twizzle_link(&cube, &moves).unwrap();
    assert_eq!(link, "https://alpha.twizzle.net/edit/?setup-alg=F+U%27+B%27+D%27&alg=D+B+U+F%27");
    assert!(twizzle_link(&cube, &moves[1..]).is_err());
    assert_eq!((reading(&link).draft, reading(&link).moves), (Some(cube), moves));
}
