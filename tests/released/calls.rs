//! Command lines, and what they print. Each puzzle has one shortest solution, so any solver must give it.

use std::path::Path;

use serde_json::{Value, json};

fn fewest(arguments: &str, input: &str) -> (String, i32) {
    crate::fewest(&Path::new(env!("CARGO_TARGET_TMPDIR")).join("tables"), arguments, input)
}

#[test]
fn plain_output() {
    let calls = [
        ("cube|F U' B' D'", "D B U F'\n", 0),
        ("cube|LLBUULUULFFUURUUBBLLDFFFURLRDFRDRRDRDBBDLDFFFRBBRBBDLD|--notation|faces", "D B U F'\n", 0),
        ("cube|F U' B' D'|--notation|colours", "O1W1R1Y3\n", 0),
        ("cube|R R'", "\n", 0),
        ("cube|R|--goal|R U", "U\n", 0),
        ("cube|R|--tables|starter|--threads|1|--time-limit|inf|--method|auto", "R'\n", 0),
        ("cube|R|--method|quick|--time-limit|60", "R'\n", 0),
        ("cube|R U|--method|korf|--max-depth|3", "U' R'\n", 0),
        ("cube|R U|--method|ida|--heuristic|korf|--max-depth|3", "U' R'\n", 0),
        ("slide|2 8 3/1 0 4/7 6 5 -> 1 2 3/8 0 4/7 6 5", "4\n8 2 1 8\n", 0),
        ("slide|2 8 3/1 0 4/7 6 5|--goal|snail|--notation|tiles", "4\n8 2 1 8\n", 0),
        ("slide|2 8 3/1 0 4/7 6 5|--goal|snail|--notation|blank-moves", "4\nU L D R\n", 0),
        ("slide|2 8 3/1 0 4/7 6 5|--goal|snail|--notation|tile-moves", "4\nD R U L\n", 0),
        ("slide|1 0/2 3|--goal|blank-first", "1\n1\n", 0),
        ("slide|1 2/0 3|--goal|blank-last|--metric|single|--all", "1\n3\n", 0),
        ("slide|1 2 3 0 4 5|--size|2x3|--metric|multi", "1\n4 5\n", 0),
        ("slide|[[2,3,8],[7,0,5],[1,6,4]]|--goal|snail", "-1\n", 1),
        ("slide|1 2/0 3|--no-such-option", "", 2),
        ("scramble|3x3|--seed|1|--count|2", "4 5 2/1 6 8/0 3 7\n4 2 8/6 7 1/5 3 0\n", 0),
        ("scramble|cube|--seed|1", "BULUUBDDBDDFFRRULRLFRUFLRRRFFBRDDUFFLRFLLLBBUUBDDBBDUL\n", 0),
    ];
    for (arguments, out, code) in calls {
        assert_eq!(fewest(arguments, ""), (out.to_owned(), code), "{arguments}");
    }
}

#[test]
fn standard_input_and_batches() {
    let net = "   GGW\n   RRG\n   RRG\nOWWGGOYYR\nOGOYYYRBR\nYYYRBGRWW\n   BOY\n   BOB\n   BOB\n   OGO\n   WWB\n   WWB\n";
    assert_eq!(fewest("cube|-", net), ("O1W1R1Y3\n".to_owned(), 0));
    assert_eq!(fewest("slide|-|--batch", "2 1/3 0\n1 2/0 3\n"), ("-1\n1\t3\n".to_owned(), 1));
}

#[test]
fn refusals_keep_their_opening_words() {
    for (arguments, words, code) in [
        ("cube|UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "invalid cube: ", 1),
        ("cube|R Q", "invalid cube: ", 2),
        ("slide|1 1/3 0", "invalid board: ", 2),
        ("cube|R U F D L B R' U2|--method|bfs|--memory-cap|1", "stopped: ", 3),
    ] {
        let run = fewest(arguments, "");
        assert!(run.0.starts_with(words) && run.1 == code, "{arguments}: {run:?}");
    }
}

#[test]
fn methods_and_heuristics_keep_their_names() {
    let methods = ["bfs", "bidirectional", "iddfs", "astar", "ida"].map(str::to_owned);
    let heuristics = ["misplaced", "manhattan", "linear-conflict", "walking-distance", "patterns"];
    for method in methods.into_iter().chain(heuristics.map(|name| format!("astar|--heuristic|{name}"))) {
        assert_eq!(
            fewest(&format!("slide|1 2 3/4 5 6/0 7 8|--method|{method}"), "").0,
            "2\n7 8\n",
            "{method}"
        );
    }
    assert_eq!(fewest("slide|1 2/0 3|--method|dfs", "").1, 0);
}

/// Whether `actual` has all that was released. Fields may be added, and `"<number>"` and `"<text>"` stand for any.
fn keeps(actual: &Value, released: &Value) -> bool {
    match (actual, released) {
        (_, Value::Object(fields)) => fields.iter().all(|(name, field)| keeps(&actual[name], field)),
        (Value::Array(items), Value::Array(released)) => {
            items.len() == released.len() && items.iter().zip(released).all(|(item, was)| keeps(item, was))
        }
        _ if released == "<number>" => actual.is_number(),
        _ if released == "<text>" => actual.is_string(),
        _ => actual == released,
    }
}

#[test]
fn json_fields() {
    let calls = [
        (
            "cube|F U' B' D'",
            json!({"status": "optimal", "length": 4, "lower_bound": 4, "moves": ["D", "B", "U", "F'"],
                "nodes": "<number>", "seconds": "<number>", "read_as": "scramble"}),
        ),
        (
            "slide|1 2 3/4 5 6/0 7 8|--all",
            json!({"status": "optimal", "length": 2, "lower_bound": 2, "moves": [7, 8],
                "solutions": [[7, 8]], "has_every_solution": true}),
        ),
        ("slide|2 1/3 0", json!({"status": "unsolvable", "length": -1, "moves": [], "message": "<text>"})),
        ("slide|2 1/3 0|--nearest", json!({"status": "optimal", "length": 0, "swapped": [1, 2]})),
        (
            "slide|8 0 1/4 3 2/7 3 6",
            json!({"status": "invalid", "length": null, "message": "<text>",
                "repairs": [{"state": "8 0 1/4 3 2/7 5 6", "message": "<text>"}]}),
        ),
        (
            "slide|1 2 3/4 5 6/0 7 8|--method|ida",
            json!({"statistics": {"generated": "<number>", "expanded": "<number>", "peak_bytes": "<number>",
                "visited_bytes": "<number>",
                "iterations": [{"bound": 2, "generated": "<number>", "expanded": "<number>"}]}}),
        ),
        ("slide|8 6 7/2 5 4/3 0 1|--method|dfs", json!({"status": "unproven", "length": "<number>"})),
        (
            "cube|R U F D L B R' U2|--method|bfs|--memory-cap|1",
            json!({"status": "stopped", "length": null, "lower_bound": "<number>", "message": "<text>"}),
        ),
        ("cube|R1 B2", json!({"remarks": ["<text>"]})),
    ];
    for (arguments, released) in calls {
        let (out, _) = fewest(&format!("{arguments}|--json"), "");
        assert!(keeps(&serde_json::from_str(&out).unwrap(), &released), "{arguments}: {out:.999}");
    }
}
