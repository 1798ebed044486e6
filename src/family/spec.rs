//! Everything that decides an answer, and the key that is made from it.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_128;

use super::Metric;

/// Two searches with equal specs have the same shortest length, whichever methods and tables they use.
#[derive(Clone, Debug)]
pub struct Spec<Position, Goal = Position> {
    pub start: Position,
    pub goal: Goal,
    pub rules: Rules,
}

/// Which moves count, and for how much. A field that is added here is in every key at once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MoveRules", optional_fields = nullable))]
#[serde(default)]
pub struct Rules {
    pub metric: Metric,
    /// This and the rest are as in [`Options`](super::Options).
    pub moves: Option<String>,
    pub auf: bool,
}

impl From<Metric> for Rules {
    fn from(metric: Metric) -> Rules {
        Rules { metric, ..Rules::default() }
    }
}

/// Text that differs between any two specs. Saved proofs are sealed with it, so its form must never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key(String);

impl<Position> Spec<Position> {
    /// A rule at its default is left out, so that a new rule changes no stored key.
    pub fn key<Text: Display>(&self, family: &str, write: impl Fn(&Position) -> Text) -> Key {
        let Spec { start, goal, rules } = self;
        let [rules, usual] = [rules, &Rules::default()].map(|rules| serde_json::json!(rules));
        let Value::Object(mut rules) = rules else { unreachable!("rules are a struct") };
        rules.retain(|name, value| usual[name] != *value);
        Key(format!("{family} {} -> {} {}", write(start), write(goal), Value::Object(rules)))
    }
}

impl Key {
    /// A short name for whatever is kept about this spec.
    pub fn digest(&self) -> String {
        format!("{:032x}", xxh3_128(self.0.as_bytes()))
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_keeps_its_form() {
        let key = |metric: Metric| Spec { start: 1, goal: 2, rules: metric.into() }.key("toy", |&at| at);
        assert_eq!(key(Metric::Single).to_string(), "toy 1 -> 2 {}");
        assert_eq!(key(Metric::Multi).to_string(), r#"toy 1 -> 2 {"metric":"multi"}"#);
    }
}
