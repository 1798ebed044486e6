use std::collections::BTreeSet;

use serde_json::json;

use super::catalogue::declarations;
use super::english::split_at_braces;
use super::{List, Message, Parameter};

fn tiles(count: usize, side: &str) -> Message {
    let english =
        "{count} {count, plural, one {tile} other {tiles}}{side, select, start {} other { of the {side}}}";
    Message::new("test.tiles count side", english, [count.argument(), side.argument()])
}

fn list(items: List) -> Message {
    Message::new("test.list items", "{items}.", [items.argument()])
}

#[test]
fn english_has_plurals_selections_and_lists() {
    assert_eq!(tiles(1, "start").to_string(), "1 tile");
    assert_eq!(tiles(0, "{goal}").to_string(), "0 tiles of the {goal}");
    assert_eq!(list(List::and([0.5])).to_string(), "0.5.");
    assert_eq!(
        list(List::and(['a', 'b'])).then(list(List::or([1_u8, 2, 3]))).to_string(),
        "a and b. 1, 2 or 3."
    );
}

#[test]
fn a_capital_is_asked_of_every_language() {
    let sent = serde_json::to_value(list(List::and(["tile"])).capitalised()).unwrap();
    assert_eq!((&sent["english"], &sent["capitalised"]), (&json!("Tile."), &json!(true)));
}

#[test]
fn a_message_travels_as_its_code_and_arguments() {
    let message = list(List::or([tiles(2, "start")]));
    let inner = json!({"code": "test.tiles", "args": {"count": 2, "side": "start"}, "english": "2 tiles"});
    let args = json!({"items": {"join": "disjunction", "items": [inner]}});
    let sent = serde_json::to_value(&message).unwrap();
    assert_eq!(sent, json!({"code": "test.list", "args": args, "english": "2 tiles."}));
    assert_eq!(serde_json::from_value::<Message>(sent).unwrap(), message);
    assert_ne!(list(List::or([tiles(3, "start")])), message);
}

/// The names that a template uses, on every branch.
fn blanks<'a>(mut template: &'a str, names: &mut BTreeSet<&'a str>) {
    while let Some((before, blank, after)) = split_at_braces(template) {
        assert!(!before.ends_with('\''), "ICU would take the apostrophe for a quote: {template}");
        let fields: Vec<&str> = blank.splitn(3, ", ").collect();
        names.insert(fields[0]);
        if let [_, kind, mut cases] = fields[..] {
            let mut last = "";
            while let Some((key, case, rest)) = split_at_braces(cases) {
                blanks(case, names);
                (last, cases) = (key.trim(), rest);
            }
            assert!(["plural", "select"].contains(&kind) && last == "other", "{blank}");
        }
        assert_ne!(fields.len(), 2, "{blank}");
        template = after;
    }
    assert!(!template.contains(['{', '}']), "{template}");
}

#[test]
fn each_code_is_declared_once_and_its_english_uses_just_its_arguments() {
    let declarations = declarations();
    assert!(declarations.iter().any(|declaration| declaration.code == "message.sentences"));
    for pair in declarations.windows(2) {
        assert_ne!(pair[0].code, pair[1].code);
    }
    for declaration in declarations {
        let mut used = BTreeSet::new();
        blanks(declaration.english, &mut used);
        assert_eq!(
            used,
            declaration.parameters.iter().map(|&(name, _)| name).collect(),
            "{}",
            declaration.code
        );
    }
}
