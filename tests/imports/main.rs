//! Imports run one way, in the crate and in the page, and only the registry tells the puzzles apart.

mod names;
mod page;
mod rust;

use std::fs;
use std::path::Path;

/// Each file's text, by its path from the root of the sources.
type Sources = std::collections::BTreeMap<String, String>;

fn sources(root: &str, endings: &[&str]) -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
    let (mut sources, mut waiting) = (Sources::new(), vec![root.clone()]);
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| endings.iter().any(|wanted| ending == *wanted)) {
            let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            sources.insert(name, fs::read_to_string(path).unwrap());
        }
    }
    sources
}

/// A folder may use those of later layers. Within a layer, only the folders of one group may use each other.
type Layers = [&'static [&'static str]];

/// Panics for a folder that has no place, so that a new one must be given one.
fn may_use(layers: &Layers, user: &str, used: &str) -> bool {
    let place = |folder: &str| {
        let group_in =
            |groups: &[&str]| groups.iter().position(|group| group.split(' ').any(|name| name == folder));
        let mut places =
            layers.iter().enumerate().filter_map(|(layer, groups)| Some((layer, group_in(groups)?)));
        places.next().unwrap_or_else(|| panic!("{folder} is in no layer"))
    };
    let (user, used) = (place(user), place(used));
    user == used || user.0 < used.0
}
