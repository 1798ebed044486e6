//! Kinds of board text beyond the documented examples.

use fewest::puzzle::{Draft, FaultStatus, Move, NamedGoal, Notation, ReadOptions, read, read_moves};
use fewest::tiles::Shape;

use crate::{all_mean, all_say, draft, fault, reading};

#[test]
fn rows_may_be_set_out_in_many_ways() {
    let texts = [
        "8\t0\t1\r4\t3\t2\r7\t5\t6",
        "8;;1\n4;3;2\n7;5;6",
        "\"8\",\"\",\"1\"\n\"4\",\"3\",\"2\"\n\"7\",\"5\",\"6\"",
        ",,,,\n,8,,1,\n,4,3,2,\n,7,5,6,\n,,,,",
        "8,0,1,\n4,3,2,\n7,5,6",
        "sep=;\n8;0;1\n4;3;2\n7;5;6",
        "A,B,C\n8,0,1\n4,3,2\n7,5,6",
        "8.0,0.0,1.0\n4.0,3.0,2.0\n7.0,5.0,6.0",
        "8e+00 0.0e+00 1E+00\n4.000e+00 3 2\n0.7e+01 5 6",
        "8,,0,1\n4,,3,2\n7,,5,6",
        "8 0 1\n\n4 3 2\n\n7 5 6",
        "8 0 1\n4 3 2\n\n7 5 6",
        "8   1\n4 3 2\n7 5 6",
        "8\n0\n1\n4\n3\n2\n7\n5\n6",
        "801\n432\n756",
        "8_1/432/756",
        "08 00 01\n04 03 02\n07 05 06",
        "8 0 1|4 3 2|7 5 6",
        "8 |   | 1\n--+---+--\n4 | 3 | 2\n--+---+--\n7 | 5 | 6",
        "+-------+\n| 8 _ 1 |\n| 4 3 2 |\n| 7 5 6 |\n+-------+",
        "| a | b | c |\n|---|---|---|\n| 8 | | 1 |\n| 4 | 3 | 2 |\n| 7 | 5 | 6 |",
        "[8][ ][1]\n[4][3][2]\n[7][5][6]",
        "[8, 0, 1]\n[4, 3, 2]\n[7, 5, 6]",
        "[8 0 1; 4 3 2; 7 5 6]",
        "(8, 0, 1, 4, 3, 2, 7, 5, 6)",
        "board = np.array([[8. 0. 1.]\n [4. 3. 2.]\n [7. 5. 6.]])",
        "int b[3][3] = {{8, 0, 1}, {4, 3, 2}, {7, 5, 6}};",
        "[\n [\n  8,\n  null,\n  1\n ],\n [\n  4,\n  3,\n  2\n ],\n [\n  7,\n  5,\n  6\n ]\n]",
        "[['8', ' ', '1'], ['4', '3', '2'], ['7', '5', '6']]",
        "８，０，１\n４，３，２\n７，５，６",
        "1. 8 0 1\n2. 4 3 2\n3. 7 5 6",
        "Row 1: 8 0 1\nRow 2: 4 3 2\nRow 3: 7 5 6",
        "Puzzle 3 of 10\n2024-05-06\n8 0 1\n4 3 2\n7 5 6\nBest: 17 moves",
        "My puzzle\nh.a\ndcb\ngef",
        "Puzzle 1\nh_a\ndcb\ngef",
        "Puzzle #1: 8 0 1 4 3 2 7 5 6",
        "8 0 1\n4 3 2\n7 5 6\nMoves: 17",
        "8 0 1\n4 3 2\n7 5 6\nTime: 0.0012",
        "8 0 1\n4 3 2\n7 5 6\nNodes: 1234",
        "8 0 1\n4 3 2\n7 5 6\n#goal=blank-first",
        "8 0 1\n4 3 2\n7 5 6\n# -> 1 2 3 4 5 6 7 0 8",
        "# 1 2 3 4 5 6 7 8\n8 0 1 4 3 2 7 5 6",
        "8 # 1\n4 3 2\n7 5 6",
        "# 3 3\n8 0 1\n4 3 2 # 2\n7 5 6",
        "Size: 3\n\n8 0 1\n4 3 2\n7 5 6",
        "3x3\n8 0 1 4 3 2 7 5 6",
        "3,,\n8,,1\n4,3,2\n7,5,6",
        "3 3\n8 0 1\n4 3 2\n7 5 6",
        "8\n-1\n8 0 1\n4 3 2\n7 5 6",
    ];
    all_mean("8 0 1/4 3 2/7 5 6", &texts);
    all_mean("0 4 1/5 3 2", &["2 3\n0 4 1\n5 3 2", "2 x 3\n0 4 1 5 3 2", "  4 1\n5 3 2", ",4,1\n5,3,2"]);
    all_mean("1 2 3/4 5 6/0 7 8", &["1 2 3\n4 5 6\n# 7 8", "1,2,3\n4,5,6\n#,7,8", "1 2 3/4 5 6/# 7 8"]);
    all_mean("1 2 3/4 5 6/0 7 8", &["1 2 3/4 5 6/# 7 8 -> blank-last", "abc\ndef\n#gh", "a b c/d e f/# g h"]);
    all_mean("1 2 3/4 5 6/0 7 8", &["1 2 3\n4 5 6\n# 7 8 # the last row", "1 2 3 # 3 moves\n4 5 6\n# 7 8"]);
    all_mean("1 2 3/4 5 6/0 7 8", &["#1\n1 2 3\n4 5 6\n# 7 8", "#a\n#b\n#c\n#d\n1 2 3\n4 5 6\n# 7 8\n# 1"]);
    all_mean("123456789abc0def", &["1234\n5678\n9abc\n#def", "1234 5678 9abc #def"]);
    all_mean("123456789abcde0f", &["My puzzle\n1234\n5678\n9abc\nde0f", "Easy\n1234\n5678\n9abc\nde0f"]);
    all_mean("[[2,3],[1,0],[5,4]]", &["2 3\n1 0\n5 4"]);
    all_mean("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0", &["0x123456789abcdef0", "abcd\nefgh\nijkl\nmnox"]);
    all_mean(
        &Draft::solved_tiles(Shape::new(5, 5).unwrap(), NamedGoal::BlankLast).to_string(),
        &["abcdefghijklmnopqrstuvwx_"],
    );
}

#[test]
fn a_blank_that_is_not_written_is_where_the_gap_shows_or_else_last() {
    let top = "1 2 3 4\n5 6 7 8\n9 10 11 12\n";
    let aligned = " 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n";
    let last =
        [format!("{top}13 14 15"), format!("{aligned}13 14 15"), format!("{top}13 14 15").replace(' ', ",")];
    all_mean("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0", &last);
    all_mean("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0", &last.map(|text| text.replace('\n', "/")));
    all_mean(
        "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15",
        &[format!("{top}13    14 15"), format!("{aligned}13    14 15")],
    );
    all_mean(
        "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15",
        &[format!("{top}   13 14 15"), format!("{aligned}   13 14 15")],
    );
    all_mean("1 2 3/4 6 8/7 5 9/10 11 0", &["1 2 3\n4 6 8\n7 5 9\n10 11"]);
    all_mean("1 2 3/4 5 0/7 8 6", &["1 2 3\n4 5  \n7 8 6", "1  2  3\n4  5\n7  8  6", "1,2,3\n4,5,\n7,8,6"]);
    all_mean(
        "1 2 3/4 5 6/0 7 8",
        &["123\n456\n 78", "|123|\n|456|\n| 78|", "123/456/ 78", "1 2 3/4 5 6/  7 8"],
    );
    all_mean(
        "1 2 3/4 5 6/7 0 8",
        &["123\n456\n7 8", "1234567 8", "1, 2, 3\n4, 5, 6\n7,    8", "1 2 3\n4 5 6\n7 [ ] 8"],
    );
    for text in [
        "1 2 3\n4 6\n7 5 8",
        "1 2 3\n4 5 6\n7  8",
        "1 2 3/4 5/7 8 6",
        "1,2,3,\n4,5,\n7,8,6,",
        "1 2 3 4\n5 6 7 8\n9 10 11\n13 14 15 12",
    ] {
        assert!(fault(text).message.contains("does not show where"), "{text}");
    }
}

#[test]
fn a_goal_may_follow_in_many_ways() {
    let texts = [
        "283104765 => 123804765",
        "283104765\n123804765",
        "2 8 3\n1 0 4\n7 6 5\n1 2 3\n8 0 4\n7 6 5",
        "3\n2 8 3\n1 0 4\n7 6 5\n\n3\n1 2 3\n8 0 4\n7 6 5",
        "3\n2 8 3\n1 0 4\n7 6 5\n3\n1 2 3\n8 0 4\n7 6 5",
        "Initial state\n2 8 3\n1 0 4\n7 6 5\nGoal state\n1 2 3\n8 0 4\n7 6 5",
        "goal = [[1,2,3],[8,0,4],[7,6,5]]\nstart = [[2,8,3],[1,0,4],[7,6,5]]",
        "[[[2,8,3],[1,0,4],[7,6,5]], [[1,2,3],[8,0,4],[7,6,5]]]",
        "2 8 3/1 0 4/7 6 5\n1 2 3/8 0 4/7 6 5",
        "2 8 3/1 0 4/7 6 5\nGoal: Snail",
        "2 8 3      1 2 3\n1 0 4  ->  8 0 4\n7 6 5      7 6 5",
        "2 8 3 → 1 2 3\n1 _ 4 → 8 _ 4\n7 6 5 → 7 6 5",
        "2,8,3,,1,2,3\n1,0,4,=>,8,0,4\n7,6,5,,7,6,5",
        "Start      Goal\n2 8 3      1 2 3\n1 0 4 -->  8 0 4\n7 6 5      7 6 5",
    ];
    all_mean("2 8 3/1 0 4/7 6 5 -> 1 2 3/8 0 4/7 6 5", &texts);
    let texts = ["1 0 2/3 4 5\nGoal: # 1 2/3 4 5", "1 # 2/3 4 5 -> # 1 2/3 4 5", "102/345\nDesired: 012/345"];
    all_mean("1 0 2/3 4 5 -> 0 1 2/3 4 5", &texts);
    all_mean("0 4 1/5 3 2", &["0 4 1 5 3 2 -> 1 2 3/4 5 0", "0 4 1/5 3 2 -> 1 2 3 4 5 0"]);
}

#[test]
fn an_arrow_between_boards_hides_no_other_line() {
    let boards = "1 2     1 2\n3 0  -> 0 3";
    assert_eq!(reading(&format!("My puzzle\n{boards}")).remarks, ["Skipped the line “My puzzle”."]);
    for text in [format!("{boards}\nGoal: blank-first"), format!("Goal    Start\n{boards}")] {
        assert_eq!(fault(&text).status, FaultStatus::Invalid);
    }
}

#[test]
fn mistakes_are_refused_with_their_cause() {
    let numbers = |count: usize| (0..count).map(|tile| format!("{tile} ")).collect::<String>();
    all_say(&[
        ("1 2 3\n4 5 6 7\n8 0 9", "Line 2, column 1: This row has 4 cells"),
        ("1 2 3\n4 five 6\n7 8 0", "Line 2, column 3: “five” is not a tile"),
        ("1 2 3\n4 5.5 6\n7 8 0", "“5.5” is not a tile"),
        ("1 2 3\n4 12 6\n7 8 0", "Tile 5 is missing"),
        ("1 2 3\n4 5 6\n7 8 8", "no blank"),
        ("1 2 3 4\n5 6 7 8\n9 10 11 11\n13 14 15 0", "no tile 12"),
        ("1,2,3\n4,5,0\n#REF!,7,8", "“#REF!” is not a tile"),
        ("1234\n5678\n9abc\nde0e", "more than one tile 14"),
        ("1234\n5678\n9abc\ndeof", "“o” is not a tile"),
        ("1 2 3\n4 5 6\n# 7 7", "no tile 8"),
        ("1 2 3\n4 0 6\n7 5 8\nOther: 123405678", "2 boards"),
        ("1 4 2\n7 08\n6 3 5", "This row has 2 cells"),
        ("3 # 5\n2 1", "no board"),
        ("3 2\n1 2\n0 3", "not the size of this board"),
        ("1234 6758", "the blank or the end of a row"),
        ("1 2 3 4\n5 6 7 8\n9 10 0 11\n13 14 15", "Line 4, column 1: This row has 3 cells"),
        ("1 2 3\n4 5 6\n7 8 9 0", "This row has 4 cells"),
        ("1 2 3 4 5 6 7 8", "does not show its blank"),
        ("4 1 2 3 0 6 7 5 8 4", "a number, then the board or the board, then a number"),
        ("1,2,3\n4,5\n7,8,6", "Row 2 is one cell short"),
        ("Sunday's board\n1 2 3\n4 5\n6 7 0", "This row has 2 cells"),
        ("4\n1 2 3\n4 5 6\n7 8 0", "“4” is not the size of this board, which is 3×3"),
        ("1 2 3 4 5 6 0", "7 tiles does not make a square board"),
        ("1 2/3 0 -> 1 2 3/4 5 0", "The start is 2×2, but the goal is 2×3"),
        ("1 2 3/4 5 6/7 0 8 -> spiral", "blank-first or snail"),
        ("1 2/3 0 -> 1 1/3 0", "In the goal: There is more than one tile 1"),
        ("1 2 3 0\n1 2 0 3\n0 2 1 3", "There are 3 boards"),
        ("1 2   1 2\n3 0   0 3", "side by side"),
        ("1 2   1 2\n3 0   0 3\n-> blank-last", "side by side"),
        (&numbers(17 * 17), "16×16"),
        (&format!("{}\n{}", numbers(17), numbers(34).split_off(numbers(17).len())), "2 to 16 columns"),
    ]);
}

#[test]
fn a_shapeless_list_is_a_question_unless_the_size_is_given() {
    let text = "1 5 2 4 3 0 10 7 6 9 8 11";
    let labels: Vec<String> = fault(text).choices.into_iter().map(|choice| choice.label).collect();
    assert_eq!(labels, ["2 rows of 6", "3 rows of 4", "4 rows of 3", "6 rows of 2"]);
    let mut options = ReadOptions::default();
    options.size = Some((4, 3));
    assert_eq!(read(text, &options).draft, Some(fault(text).choices[2].draft.clone()));
    assert!(read("1 2/3 0", &options).fault.unwrap().message.contains("The size given is 4×3"));
}

#[test]
fn directions_may_be_words_arrows_or_counted() {
    let board = draft("1 2 3/4 5 6/7 8 0");
    for text in ["LLU", "l2 u", "left, left, up", "←←↑"] {
        assert_eq!(read_moves(&board, text, Notation::BlankMoves).unwrap(), [8, 7, 4].map(Move::Tile));
    }
    assert!(read_moves(&board, "L", Notation::TileMoves).unwrap_err().message.contains("over the edge"));
    assert!(read_moves(&board, "8 1", Notation::Tiles).unwrap_err().message.contains("Move 2"));
}
