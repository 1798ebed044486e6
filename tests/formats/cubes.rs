//! Kinds of cube text beyond the documented examples.

use fewest::puzzle::{Form, Kind, Notation, Position, ReadOptions, patterns, read, write};

use crate::{all_mean, all_say, cube, draft, fault, reading, start_of};

const SCRAMBLE: &str = "R U' F2 D L' B";
const COLOURS: &str = "YROYWWOYYOGWORBOORYGGYGGBOGRYWBYWRBWGRBGOBYOWBWRRBRGWB";

fn written(form: Form) -> String {
    write(&draft(SCRAMBLE), form).unwrap()
}

fn each_sticker(text: &str, spell: impl Fn(char) -> String) -> String {
    text.chars().map(|c| if c.is_alphabetic() { spell(c) } else { c.to_string() }).collect()
}

fn in_symbols(symbols: [&str; 6]) -> String {
    each_sticker(COLOURS, |c| symbols["WRGYOB".find(c).unwrap()].to_owned())
}

/// Each face in `order`, through `spell(name, stickers)`.
fn faces(order: [&str; 6], spell: impl Fn(&str, &str) -> String) -> String {
    let face = |name: &str| 9 * "URFDLB".find(name[..1].to_uppercase().as_str()).unwrap();
    order.map(|name| spell(name, &COLOURS[face(name)..][..9])).concat()
}

#[test]
fn nets_survive_editors_and_spreadsheets() {
    for net in [written(Form::ColourNet), written(Form::CrossNet)] {
        let texts = [
            net.replace('\n', "\r"),
            net.replace('\n', "\n\n"),
            net.replace("   ", "\t"),
            net.replace("   ", "..."),
            each_sticker(&net, |c| format!("{c},")).replace("   ", ",,,"),
            each_sticker(&net, |c| format!("\"{c}\";")),
            each_sticker(&net, |c| format!("[{c}]")),
            each_sticker(&net, |c| char::from_u32(c as u32 + 0xFEE0).unwrap().to_string()),
            net.lines().map(|line| format!("+---+\n│{line}│\n")).collect(),
            net.lines().zip(1..).map(|(line, number)| format!("{number}. {line}\n")).collect(),
            format!("```\n{net}\n```"),
            format!("TEST 3\n2024-05-06\n=====\n{net}\nSaved by Bob on Friday"),
            format!("# state 7\nCube:\n{net} // the end"),
            format!("Goal state\n{net}"),
            format!("魔方\n{net}"),
        ];
        all_mean(SCRAMBLE, &texts);
    }
}

/// Each face is drawn as the cube shows it after so many `y`.
#[test]
fn the_top_and_the_bottom_of_a_net_may_be_by_any_face() {
    let face = |turns: usize, face: usize, row: usize| {
        let colours = ["WRGYOB", "WBRYGO", "WOBYRG", "WGOYBR"][turns];
        let held = draft(&format!("{SCRAMBLE} {}", "y ".repeat(turns))).to_string();
        each_sticker(&held[9 * face + 3 * row..][..3], |c| {
            colours["URFDLB".find(c).unwrap()..][..1].to_owned()
        })
    };
    for (top, bottom) in (0..4).flat_map(|top| (0..4).map(move |bottom| (top, bottom))) {
        // The front face is under the top one.
        let turns = |column: usize| (4 + column - top) % 4;
        let cap = |which, column: usize| {
            (0..3)
                .map(|row| "   ".repeat(column) + &face(turns(column), which, row) + "\n")
                .collect::<String>()
        };
        let band: String = (0..3)
            .map(|row| (0..4).map(|column| face(turns(column), 2, row)).collect::<String>() + "\n")
            .collect();
        let net = cap(0, top) + &band + &cap(3, bottom);
        all_mean(SCRAMBLE, &[each_sticker(&net, |c| format!("{c},")).replace("   ", ",,,"), net]);
    }
    let unknown = written(Form::ColourNet).lines().cycle().skip(9).take(12).collect::<Vec<_>>().join("\n");
    let reversed = |line: &str| format!("{line:12}").chars().rev().chain(['\n']).collect::<String>();
    let mirrored = written(Form::CrossNet).lines().map(reversed).collect();
    all_say(&[(unknown, "shape that is not known"), (mirrored, "mirror image")]);
}

#[test]
fn stickers_may_be_any_six_symbols() {
    let texts = [
        in_symbols(["a", "b", "c", "d", "e", "f"]),
        in_symbols(["#", "*", "+", "-", "/", "@"]),
        in_symbols(["a", "A", "b", "B", "1", "2"]),
        in_symbols(["w", "r", "g", "1", "2", "3"]),
        in_symbols(["⬜\u{fe0f}", "🟥", "🟩", "🟨", "🟧", "🟦"]),
        in_symbols(["白", "红", "绿", "黄", "橙", "蓝"]),
        in_symbols(["white ", "red ", "green ", "yellow ", "orange ", "blue "]),
        format!("[{}]", in_symbols(["1, ", "2, ", "3, ", "4, ", "5, ", "6, "])),
        format!("state = [{}]", each_sticker(COLOURS, |c| format!("'{c}', "))),
        format!("cube = '{COLOURS}'"),
        format!("My cube\n{}", in_symbols(["a", "b", "c", "d", "e", "f"])),
        each_sticker(&written(Form::Canonical), |c| format!("{c} ")),
        written(Form::Canonical).to_lowercase(),
    ];
    all_mean(SCRAMBLE, &texts);
    assert_eq!(reading(COLOURS).colours.unwrap(), ["white", "red", "green", "yellow", "orange", "blue"]);
}

#[test]
fn faces_may_be_labelled_in_many_ways() {
    let (words, letters) = (["front", "back", "up", "down", "left", "right"], ["F", "B", "U", "D", "L", "R"]);
    let rows = |face: &str| format!("{}\n{}\n{}\n", &face[..3], &face[3..6], &face[6..]);
    let texts = [
        faces(letters, |name, face| format!("{name}: {face} ")),
        faces(letters, |name, face| format!("{name} {face}\n")),
        faces(letters, |name, face| format!("{name}\n{}", rows(face))),
        faces(words, |name, face| format!("{name} face (colour):\n{}\n", rows(face))),
        format!("{{{}}}", faces(words, |name, face| format!("\"{name}\": \"{face}\", "))),
        format!("{{{}}}", faces(letters, |name, face| format!("'{name}': '{face}', "))),
        format!(
            "Held with white on top\n{}Thanks for looking",
            faces(words, |name, face| format!("{name},{face}\n"))
        ),
    ];
    all_mean(SCRAMBLE, &texts);
}

#[test]
fn scrambles_may_have_words_around_them() {
    let texts = [
        "Scramble: R U' F2 D L' B",
        "Scramble R U' F2 D L' B",
        "Scramble #1: R U' F2 D L' B",
        "3x3\nR U' F2 D L' B",
        "Six\nR U' F2 D L' B",
        "Medium\nR U' F2 D L' B",
        "Generated by a timer on 2024-05-06\n1) R U' F2 D L' B (6 HTM)",
        "\"R U' F2 D L' B\"",
        "'R U' F2 D L' B'",
        "R U` /* fast */ F2 D L´ B.",
        "Ｒ　Ｕ＇　Ｆ２　Ｄ　Ｌ＇　Ｂ",
        "R,U',F2,D,L',B",
        "[\"R\", \"U'\", \"F2\", \"D\", \"L'\", \"B\"]",
        "see https://alg.cubing.net/?alg=R_U-_F2_%2F%2F_go%0AD_L-_B for it",
        "https://alpha.twizzle.net/edit/?alg=B%27+L+D%27+F2+U+R%27&setup-anchor=end",
    ];
    all_mean(SCRAMBLE, &texts);
    for net in [written(Form::ColourNet), written(Form::CrossNet)] {
        all_mean(SCRAMBLE, &["1", "Bob", "Grey", "3x3x3"].map(|title| format!("{title}\n{net}")));
    }
    all_mean("F L U R F' D' L U F' L' U' L' B U'", &["FLURFiDiLUFiLiUiLiBUi"]);
    all_mean("(R U)25", &["R U ".repeat(25)]);
    all_mean("(R2 U2 F2)9", &["R2U2F2".repeat(9)]);
}

#[test]
fn mistakes_are_refused_with_their_cause() {
    let (net, letters) = (written(Form::ColourNet), written(Form::Canonical));
    all_say(&[
        ("R U\nF Q D".to_owned(), "Line 2, column 3"),
        ("R U Q2 F\nR U".to_owned(), "Line 1, column 5"),
        ("R U R' U' and so on\nF".to_owned(), "“and” is not a move"),
        ("R U\nF2 oops".to_owned(), "“oops” is not a move"),
        ("R U\nr u' m2 foo".to_owned(), "Line 2"),
        ("R U Dinner".to_owned(), "column 5: “Dinner”"),
        ("R U)".to_owned(), "no opening bracket"),
        ("(R U]".to_owned(), "Expected “)”"),
        ("R U -> F Q".to_owned(), "In the goal: Line 1, column 10"),
        ("1. R U\n2. F D".to_owned(), "There are 2 move sequences"),
        (letters[..27].to_owned(), "this has 27"),
        (format!("{letters}U"), "this has 55"),
        (format!("{letters}\n{}", draft("R")), "There are 2 cubes"),
        (net.replacen("OBG", "OB", 1), "Line 1, column 4: This line of the twelve-line net has 2 stickers"),
        (net.replacen("   OBG\n", "", 1), "has 12 lines, but this has 11"),
        (net.replacen("OBG", "OXG", 1), "Line 1, column 5: “X” is not one of this cube's six colours"),
        (net.replacen("OBG", "OGG", 1), "blue has 8 and green has 10"),
        (written(Form::LabelledFaces).replace("back", "top"), "given twice"),
        (written(Form::LabelledFaces) + "U", "back face has 10"),
        (written(Form::Reid)[3..].to_owned(), "Reid's notation"),
        ("https://alg.cubing.net/?puzzle=4x4x4&setup=R".to_owned(), "not the 3×3×3"),
    ]);
    assert_eq!(fault("\u{feff}R\r\n\u{3000}U Q").position, Some(Position { line: 2, column: 4 }));
}

#[test]
fn limits_are_named() {
    let nested = |depth| format!("{}R{}", "(".repeat(depth), ")".repeat(depth));
    all_mean("R", &[nested(100), "(R)99997".to_owned(), "R".to_owned() + &" ".repeat(999_999)]);
    all_say(&[
        (nested(101), "limit of 100."),
        ("(R)100001".to_owned(), "limit of 100,000"),
        ("((R U)999)99999999999999999999".to_owned(), "limit of 100,000"),
        ("[".repeat(40) + "R" + &", U]".repeat(40), "limit of 100,000"),
        ("((R)90000)0 ".repeat(1000), "limit of 100,000"),
        ("O1".repeat(100_001), "limit of 100,000"),
        ("R".to_owned() + &" ".repeat(1_000_000), "limit of 1 MB"),
        ("PK\u{3}\u{4}\0\0R".to_owned(), "not a text file"),
    ]);
}

#[test]
fn two_nets_side_by_side_are_a_question_unless_an_arrow_parts_them() {
    let (solved, net) = (write(&draft("R R'"), Form::ColourNet).unwrap(), written(Form::ColourNet));
    let text: String =
        solved.lines().zip(net.lines()).map(|(left, right)| format!("{left:15}{right}\n")).collect();
    let fault = fault(&text);
    assert!(fault.message.contains("the right to the left"), "{fault}");
    assert_eq!(fault.choices[0].draft, draft(&format!("R R' -> {SCRAMBLE}")));
    assert_eq!(fault.choices[1].draft, draft(SCRAMBLE));

    let with_arrow = text.replacen("GGGYYYBBB    ", "GGGYYYBBB  ->", 1);
    assert_eq!(draft(&with_arrow), fault.choices[0].draft);
}

#[test]
fn only_the_colour_net_is_answered_in_colours() {
    assert_eq!(reading(&written(Form::ColourNet)).notation, Notation::Colours);
    assert_eq!(reading(&written(Form::CrossNet)).notation, Notation::Faces);
    assert_eq!(reading(COLOURS).notation, Notation::Faces);
}

#[test]
fn a_goal_held_another_way_is_turned_to_match() {
    let in_colours = |scramble, colours: &str| {
        each_sticker(&draft(scramble).to_string(), |c| colours[("URFDLB").find(c).unwrap()..][..1].to_owned())
    };
    // After y, the red face is in front.
    let text = format!("{} -> {}", in_colours("U", "WRGYOB"), in_colours("R y", "WBRYGO"));
    assert_eq!(draft(&text), draft("U -> R"));
    assert_eq!(draft("U -> R x y"), draft("U -> R"));
    assert_eq!(draft("R U y -> F z"), draft("F U -> L"));
}

#[test]
fn the_wrong_kind_of_puzzle_is_named() {
    let mut options = ReadOptions::default();
    options.kind = Some(Kind::Tiles);
    assert!(read(SCRAMBLE, &options).fault.unwrap().message.contains("is a cube"));
    options.kind = Some(Kind::Cube);
    assert!(read("1 2/3 0", &options).fault.unwrap().message.contains("is a board"));
}

#[test]
fn patterns_look_like_their_names() {
    let named = |name| patterns().into_iter().find(|pattern| pattern.name == name).unwrap().stickers;
    let superflip = "FU RU BU LU FD RD BD LD RF LF RB LB UFR URB UBL ULF DRF DFL DLB DBR";
    assert_eq!(named("Superflip"), start_of(&draft(superflip)));
    assert_eq!(cube(named("Checkerboard")), draft("M2 E2 S2"));
    let colour_counts = |name| {
        let counts = |face: &[_]| face.iter().filter(|&&colour| colour == face[4]).count();
        named(name).0.chunks(9).map(counts).collect::<Vec<_>>()
    };
    assert_eq!(colour_counts("Six spots"), [1; 6]);
    assert_eq!(colour_counts("Four spots"), [9, 1, 1, 9, 1, 1]);
    assert_eq!(colour_counts("Cube in a cube"), [4; 6]);
    assert_eq!(colour_counts("Cube in a cube in a cube"), [3; 6]);
    assert_eq!(colour_counts("Anaconda"), [3; 6]);
    assert_eq!(colour_counts("Python"), [3; 6]);
}

#[test]
fn a_goal_given_apart_replaces_the_texts_own() {
    let mut options = ReadOptions::default();
    for goal in [written(Form::CrossNet), "#cube?scramble=R+U'+F2+D+L'+B".to_owned()] {
        options.goal = Some(goal);
        let reading = read("U -> F", &options);
        assert_eq!(reading.draft, Some(draft(&format!("U -> {SCRAMBLE}"))));
        assert_eq!(reading.remarks, ["The text's own goal was replaced by the one given with it."]);
    }
    options.goal = Some("snail".to_owned());
    assert!(read("U", &options).fault.unwrap().message.contains("for boards"));
}

#[test]
fn a_nearly_solved_net_may_be_run_together() {
    for scramble in ["R R'", "U", "U D", "F2 B2"] {
        all_mean(scramble, &[write(&draft(scramble), Form::CrossNet).unwrap().replace([' ', '\n'], "")]);
    }
}

#[test]
fn a_second_legal_order_is_named() {
    let six_spots = draft("U D' R L' F B' U D'");
    let in_digits = each_sticker(&six_spots.to_string(), |c| "URFDLB".find(c).unwrap().to_string());
    let reading = reading(&in_digits);
    assert_eq!(reading.draft, Some(six_spots));
    assert_eq!(
        reading.remarks,
        ["It is also a legal cube, but another, if read as stickers in ULFRBD order."]
    );
}
