//! Partial goals, and starts that leave pieces out.

use fewest::cube::{Face, PartialGoal, Stickers};
use fewest::puzzle::{Draft, Form, ReadOptions, Reading, read, write};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{all_mean, all_say, draft, fault, random_stickers, reading, start_of};

const CROSS: &str = "----U--------R--R-----F--F--D-DDD-D-----L--L-----B--B-";
const CROSS_ON_TOP: &str = "-U-UUU-U--R--R-----F--F--------D-----L--L-----B--B----";
const FORMS: [Form; 5] = [Form::Canonical, Form::ColourNet, Form::CrossNet, Form::LabelledFaces, Form::Reid];

fn partial(start: Stickers, goal: &str) -> Draft {
    Draft::PartialCube { start, goal: goal.parse::<PartialGoal>().unwrap() }
}

fn with_goal(text: &str, goal: &str) -> Reading {
    let mut options = ReadOptions::default();
    options.goal = Some(goal.to_owned());
    read(text, &options)
}

/// As an option, after an arrow and after labels.
#[track_caller]
fn all_aim_at(start: &str, wanted: &str, goals: &[impl AsRef<str>]) {
    let wanted = partial(start_of(&draft(start)), wanted);
    let mut failures = Vec::new();
    for goal in goals.iter().map(AsRef::as_ref) {
        let space = if goal.contains('\n') { "\n" } else { " " };
        let mut readings = vec![
            with_goal(start, goal),
            reading(&format!("{start}{space}->{space}{goal}")),
            reading(&format!("Start:\n{start}\nGoal:{space}{goal}")),
            reading(&format!("Goal:{space}{goal}\n\nStart:\n{start}")),
        ];
        if !format!("{start}{goal}").contains('\n') {
            readings.push(reading(&format!(r#"{{"start": "{start}", "goal": "{goal}"}}"#)));
        }
        for (way, Reading { draft, fault, .. }) in readings.into_iter().enumerate() {
            if fault.is_some() || draft.as_ref() != Some(&wanted) {
                failures
                    .push(format!("{goal}\n  way {way}: {draft:?} {:?}", fault.map(|fault| fault.message)));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn spelled(letters: &str, symbols: &str) -> String {
    let symbols: Vec<&str> = symbols.split(',').collect();
    let symbol = |c| Face::from_letter(c).map_or(c.to_string(), |face| symbols[face as usize].to_owned());
    letters.chars().map(symbol).collect()
}

fn grouped(letters: &str, size: usize, between: &str) -> String {
    Vec::from_iter(letters.as_bytes().chunks(size).map(|group| str::from_utf8(group).unwrap())).join(between)
}

fn in_order(letters: &str, order: &str) -> String {
    order.chars().map(|face| &letters[9 * Face::from_letter(face).unwrap() as usize..][..9]).collect()
}

fn without_centres(letters: &str) -> String {
    letters.chars().enumerate().map(|(at, letter)| if at % 9 == 4 { '-' } else { letter }).collect()
}

#[test]
fn a_painted_goal_is_read_however_it_is_set_out() {
    let net = "    ---\n    -U-\n    ---\n--- --- --- ---\n-L- -F- -R- -B-\n-L- -F- -R- -B-\n    -D-\n    DDD\n    -D-";
    let goals = [
        CROSS.to_owned(),
        CROSS.to_lowercase(),
        CROSS.replace('-', "–"),
        grouped(CROSS, 9, " "),
        grouped(CROSS, 9, "/"),
        grouped(CROSS, 9, " - "),
        grouped(CROSS, 9, "\n"),
        grouped(CROSS, 3, " "),
        grouped(CROSS, 3, "\n"),
        grouped(CROSS, 1, " "),
        grouped(CROSS, 1, ","),
        in_order(CROSS, "ULFRBD"),
        spelled(CROSS, "W,R,G,Y,O,B"),
        spelled(CROSS, "⬜,🟥,🟩,🟨,🟧,🟦"),
        spelled(&grouped(CROSS, 1, " "), "white,red,green,yellow,orange,blue"),
        spelled(&grouped(CROSS, 1, " "), "blanco,rojo,verde,amarillo,naranja,azul"),
        spelled(CROSS, "0,1,2,3,4,5"),
        net.to_owned(),
        net.lines().map(str::trim).collect::<Vec<_>>().join("\n"),
        net.lines().map(|line| format!("+---+\n|{line}|\n")).collect(),
        format!("--------------------\n{net}\n--------------------"),
        "F: ----F--F-\nB: ----B--B-\nU: ----U----\nD: -D-DDD-D-\nL: ----L--L-\nR: ----R--R-".to_owned(),
        "Up\n---\n-U-\n---\nRight ----R--R-\nF ----F--F-\nDown:\n- D -\nD D D\n- D -\nL: ----L--L-\nB: ----B--B-".to_owned(),
    ];
    all_aim_at("R U F", CROSS, &goals);
}

#[test]
fn a_goal_needs_no_centres_in_face_letters_or_its_starts_symbols() {
    let (start, bare) = (random_stickers(1).to_string(), without_centres(CROSS));
    all_aim_at("R U", &bare, &[&bare, &spelled(&bare, "W,R,G,Y,O,B")]);
    for symbols in ["Y,O,G,W,R,B", "5,4,3,2,1,0", "F,R,D,B,L,U"] {
        for order in ["URFDLB", "ULFRBD"].into_iter().take(if symbols.starts_with('F') { 1 } else { 2 }) {
            let written = |letters: &str| spelled(&in_order(letters, order), symbols);
            all_aim_at(&written(&start), &bare, &[written(&bare)]);
            all_aim_at(&written(&start), CROSS, &[written(CROSS)]);
        }
    }
    all_aim_at(&spelled(&start, "Y,O,G,W,R,B"), &bare, &[&bare]);
    // Two stickers that spell a goal's name, and corners that spell a scramble.
    let (two, corners) =
        (format!("{:-^54}", "D--------------R"), "U-U-U-U-UR-R-R-R-RF-F-F-F-FD-D-D-D-DL-L-L-L-LB-B-B-B-B");
    assert_eq!(with_goal("R", &two).draft.unwrap().to_string().split(" -> ").last(), Some(&*two));
    all_aim_at("R U", corners, &[corners]);
    // As many letters as a 2×2×2 has stickers, and none at all.
    assert!(with_goal("R U", &"-".repeat(54)).read_as.ends_with(&"-".repeat(54)));
    let corners = without_centres(corners);
    assert!(fault(&corners).incomplete);
    all_aim_at("R U", &corners, &[corners.clone(), grouped(&corners, 9, "\n"), grouped(&corners, 1, " ")]);
}

#[test]
fn a_goal_that_is_held_another_way_is_turned() {
    let start = spelled(&random_stickers(2).to_string(), "W,R,G,Y,O,B");
    let white_cross_below = spelled(CROSS, "Y,O,G,W,R,B");
    all_aim_at(&start, CROSS_ON_TOP, &[&white_cross_below]);
    all_aim_at("R U", CROSS_ON_TOP, &[&white_cross_below]);
    all_aim_at("z2 R U", CROSS, &[&white_cross_below]);
    assert!(with_goal(&start, &white_cross_below).remarks[0].contains("turned"));
    let one_centre =
        without_centres(&white_cross_below).replace("W-W-W-", "WWW-W-").replace("-W-W-W", "-W-WWW");
    all_say(&[
        (format!("{start} -> {}", spelled(CROSS, "W,O,G,Y,R,B")), "whichever way it is held"),
        (
            format!("{start} -> {}", spelled(&without_centres(CROSS), "1,2,3,4,5,6")),
            "symbols are not the start's",
        ),
        (format!("{start} -> {}W{}", &one_centre[..31], &one_centre[32..]), "Give two centres"),
        (format!("R U -> {}", CROSS.replace('-', ".")), "write - and not “.”"),
        (format!("R U -> {}", &CROSS[1..]), "this has 53"),
        (format!("R U -> {}", CROSS.replacen('R', "Q", 1)), "In the goal"),
    ]);
}

#[test]
fn stages_are_named_as_people_name_them() {
    for (goal, names) in [
        ("cross", &["cross", "Cross", "cross:D", "yellow cross", "cross:yellow", "cross on the bottom"][..]),
        ("cross:U", &["cross:U", "cross: U", "cross:u", "white cross", "cross on U", "Cross (white)"]),
        ("cross:any", &["cross:any", "colour neutral cross", "color-neutral cross", "cross in any colour"]),
        ("xcross", &["X-Cross", "xcross", "x cross", "XCROSS"]),
        ("first-block", &["first block", "First-Block", "first_block"]),
        ("f2l:F", &["green F2L", "f2l:F", "first two layers on F"]),
        ("dr", &["dr", "DR", "dr:UD", "domino reduction"]),
        ("eo:R", &["eo:R", "EO on the RL axis"]),
        ("oll/FD", &["oll/FD", "OLL:D/FD"]),
    ] {
        all_aim_at("R U F", goal, names);
    }
    all_mean("R U -> cross:U", &["R U\nGoal cross:U", "R U\nGoal: white cross // first"]);
    all_aim_at(&spelled(&random_stickers(3).to_string(), "G,R,Y,B,O,W"), "cross:B", &["white cross"]);
    all_aim_at("z2 R U", "cross", &["white cross"]);
}

#[test]
fn an_unknown_goal_gets_the_names() {
    for goal in ["crosss", "purple cross", "cross:M", "crosss:U", "plll", "2x2x2 block"] {
        let message = with_goal("R U", goal).fault.unwrap().message;
        assert!(
            ["is not a goal", "xcross", "first-block", "superflip"].iter().all(|it| message.contains(it)),
            "{message}"
        );
    }
    all_say(&[("R U -> crosss", "xcross"), ("R U -> crosss:U", "xcross"), ("R U\nGoal: cross:M", "xcross")]);
}

#[test]
fn whatever_is_written_reads_back() {
    let mut rng = Pcg64::seed_from_u64(15);
    let names = ["cross", "xcross:U", "oll:any", "eo", "dr", "dr:F", "htr", "f2l", "first-block"];
    for round in 0..120 {
        let mut blanked = |stickers: Stickers, sign, share| -> String {
            stickers.to_string().chars().map(|it| if rng.random_bool(share) { sign } else { it }).collect()
        };
        let start = blanked(random_stickers(round), '?', [0.0, 0.0, 0.3, 0.8][round as usize % 4]);
        let source = if round % 2 == 0 { Stickers::SOLVED } else { random_stickers(1000 + round) };
        let painted = blanked(source, '-', [0.2, 0.5, 0.8, 0.95, 1.0][round as usize % 5]);
        let goal = if round % 3 == 0 { names[round as usize / 3 % names.len()] } else { &painted };
        let drift = ["", "/FD", "", "/DB", "", "", "/LF"][round as usize % 7];
        let draft = partial(start.parse().unwrap(), &format!("{goal}{drift}"));
        // Reid's notation has no centres to leave out.
        for &form in &FORMS[..if start.contains('?') { 4 } else { 5 }] {
            let text = write(&draft, form).unwrap();
            let Reading { draft: got, fault, .. } = reading(&text);
            assert_eq!(got.as_ref(), Some(&draft), "\n{text}\n{:?}", fault.map(|fault| fault.message));
        }
    }
}

/// The centres, and the edges that have the colour of D.
fn only_cross(stickers: Stickers, sign: char) -> String {
    let edges = [
        [5, 10],
        [7, 19],
        [3, 37],
        [1, 46],
        [32, 16],
        [28, 25],
        [30, 43],
        [34, 52],
        [23, 12],
        [21, 41],
        [50, 39],
        [48, 14],
    ];
    let is_kept = |at: usize| {
        let is_in_cross = |edge: &[usize; 2]| edge.iter().any(|&side| stickers.0[side] == Some(Face::D));
        at % 9 == 4 || edges.iter().any(|edge| edge.contains(&at) && is_in_cross(edge))
    };
    stickers.to_string().chars().enumerate().map(|(at, it)| if is_kept(at) { it } else { sign }).collect()
}

#[test]
fn a_start_with_pieces_left_out_is_read_rightly_or_asked_about() {
    let mut questions = 0;
    for seed in 0..12 {
        let wanted = partial(only_cross(random_stickers(seed), '?').parse().unwrap(), "cross");
        let letters = only_cross(random_stickers(seed), ['-', '?'][seed as usize % 2]);
        let net = write(&wanted, Form::CrossNet).unwrap().replace("\n->\ncross", "");
        let net = if seed % 2 == 0 { net.replace('?', "-") } else { net };
        for symbols in ["U,R,F,D,L,B", "W,R,G,Y,O,B", "B,R,W,G,O,Y", "0,1,2,3,4,5"] {
            let lists = [letters.clone(), in_order(&letters, "ULFRBD"), net.replace([' ', '\n'], "")];
            for (at, text) in lists.iter().chain([&grouped(&letters, 9, "\n"), &net]).enumerate() {
                let text = spelled(text, symbols);
                let Reading { draft, fault, .. } = with_goal(&text, "cross");
                match fault {
                    None => assert_eq!(draft.as_ref(), Some(&wanted), "{text}"),
                    Some(fault) => {
                        assert!(
                            at < 4 && fault.choices.iter().any(|it| it.draft == wanted),
                            "{text}: {fault}"
                        );
                        questions += usize::from(!symbols.starts_with('0'));
                    }
                }
            }
        }
    }
    assert!(questions <= 9, "the centres settle most of the 180 texts in letters, but not {questions}");
    assert!(fault(&only_cross(random_stickers(0), '-')).incomplete);
    assert!(fault(&format!("{} -> f2l", only_cross(random_stickers(0), '-'))).incomplete);
}

#[test]
fn other_dashes_are_no_stickers() {
    let cube = random_stickers(4).to_string();
    let rule = "-".repeat(54);
    all_mean(
        &cube,
        &[
            grouped(&cube, 9, "-"),
            grouped(&cube, 1, "-"),
            grouped(&cube, 9, "\n---------\n"),
            format!("---\n{}\n---", grouped(&cube, 3, "\n")),
            format!("- {cube}"),
            format!("{rule}\n{cube}\n{rule}"),
            format!("{:-^54}\n{cube}", "PUZZLE"),
        ],
    );
    all_mean("R U F", &[format!("R U F\n{}", "-".repeat(51)), format!("{rule}\nR U F")]);
    all_mean(&"R' U' F' ".repeat(9), &[format!("({})", "R- U- F- ".repeat(9)), "R- U- F- ".repeat(9)]);
    all_mean("R -> R U F", &[format!("R\nGoal:\n{rule}\nR U F")]);
    all_say(&[(&grouped(&cube, 9, "-")[1..], "this has 53")]);
}
