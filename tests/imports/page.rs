//! The page's layers.

use crate::{Layers, Sources, may_use, sources};

const LAYERS: &Layers =
    &[&["main.tsx"], &["ui", "site"], &["puzzles"], &["controls"], &["model"], &["messages"], &["engine"]];

/// Where each quoted relative path leads, whatever syntax holds it. Those that leave the sources are dropped.
fn targets<'a>(file: &'a str, text: &'a str) -> impl Iterator<Item = Vec<&'a str>> {
    let is_code = |line: &&str| !["//", "/*", "* "].iter().any(|mark| line.trim_start().starts_with(mark));
    let quoted = text.lines().filter(is_code).flat_map(|line| line.split(['"', '\'', '`']).skip(1));
    quoted.filter(|path| path.starts_with("./") || path.starts_with("../")).filter_map(move |path| {
        let mut at: Vec<&str> = file.split('/').collect();
        for step in [".."].into_iter().chain(path.split('/')) {
            match step {
                "." | "" => {}
                ".." => drop(at.pop()?),
                name => at.push(name),
            }
        }
        Some(at).filter(|at| !at.is_empty())
    })
}

fn breaches(sources: &Sources) -> Vec<String> {
    let puzzle_of = |path: &[&str]| match path {
        ["puzzles", name, ..] => Some(format!("puzzles/{name}/"))
            .filter(|folder| sources.keys().any(|file| file.starts_with(folder))),
        _ => None,
    };
    let mut breaches = Vec::new();
    for (file, text) in sources {
        let user: Vec<&str> = file.split('/').collect();
        for target in targets(file, text) {
            let crosses = puzzle_of(&user).zip(puzzle_of(&target)).is_some_and(|(own, named)| {
                // The 2×2×2 is drawn and entered by the cube's components.
                own != named && [own, named] != ["puzzles/pocket/", "puzzles/cube/"]
            });
            if crosses || !may_use(LAYERS, user[0], target[0]) {
                breaches.push(format!("{file}: {}", target.join("/")));
            }
        }
    }
    breaches
}

fn page() -> Sources {
    sources("www/src", &["ts", "tsx", "css"])
}

#[test]
fn the_page_is_layered() {
    assert_eq!(breaches(&page()), [""; 0]);
}

#[test]
fn each_form_of_import_is_caught() {
    let cases = [
        ("model", "import { App } from \"../ui/App\";"),
        ("model", "import {\n  type A,\n  b,\n} from '../ui';"),
        ("model", "export { App } from \"../ui/App\";"),
        ("model/deep", "export * as all from \"./../../puzzles\";"),
        ("engine", "const later = () => import(`../model/${name}`);"),
        ("engine", "import \"../main.tsx\";"),
        ("engine", "new Worker(new URL(\"../controls/x.ts\", import.meta.url));"),
        ("puzzles/cube", "import type { Board } from \"../tiles/Board\";"),
    ];
    let mut page = page();
    let file = |number: usize| format!("{}/case{number}.ts", cases[number].0);
    page.extend((0..cases.len()).map(|number| (file(number), cases[number].1.to_owned())));
    let breaches = breaches(&page);
    for (number, (_, code)) in cases.iter().enumerate() {
        assert!(breaches.iter().any(|breach| breach.starts_with(&file(number))), "{code}");
    }
}
