//! Everything of the crate's that each of its files names, traced through imports and re-exports to where it is
//! defined.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemImpl, ItemMod, ItemUse, Type, UseTree};

use crate::Sources;

/// The segments of a path.
pub type Path = Vec<String>;

pub struct Mention {
    pub file: String,
    /// This and `target` start at the crate's root.
    pub module: Path,
    pub target: Path,
    pub is_in_test: bool,
}

pub fn mentions(sources: &Sources) -> Vec<Mention> {
    let mut index = Index::default();
    for (file, text) in sources {
        let segments = file.trim_end_matches(".rs").split('/');
        let module: Path = segments.filter(|name| !["mod", "lib"].contains(name)).map(String::from).collect();
        index.modules.insert(module.clone());
        let is_in_test = module.iter().any(|name| name == "tests");
        let syntax = syn::parse_file(text).unwrap_or_else(|error| panic!("{file}: {error}"));
        Walk { index: &mut index, file, module, is_in_test, self_type: Path::new() }.visit_file(&syntax);
    }
    let resolved = |written: &Mention| -> Vec<Mention> {
        let Mention { file, module, target, is_in_test } = written;
        let mention =
            |target| Mention { file: file.clone(), module: module.clone(), target, is_in_test: *is_in_test };
        index.targets(module, target).into_iter().map(mention).collect()
    };
    index.written.iter().flat_map(resolved).collect()
}

#[derive(Default)]
struct Index {
    modules: BTreeSet<Path>,
    /// By the module and the name that it is given there, each import as it is written.
    imports: BTreeMap<Path, Path>,
    /// With their targets as they are written.
    written: Vec<Mention>,
}

impl Index {
    /// A glob names all that its module has.
    fn targets(&self, module: &[String], path: &[String]) -> Vec<Path> {
        let Some(target) = self.resolve(module, path) else { return Vec::new() };
        let Some((_, parent)) = target.split_last().filter(|(last, _)| *last == "*") else {
            return vec![target];
        };
        let names = self.modules.iter().chain(self.imports.keys());
        let members = names.filter(|name| name.split_last().is_some_and(|(_, within)| within == parent));
        members.filter_map(|name| self.follow(Path::new(), name)).chain([target.clone()]).collect()
    }

    /// `None` for what is not the crate's, or is `module`'s own.
    fn resolve(&self, module: &[String], path: &[String]) -> Option<Path> {
        let local = [module, &path[..1]].concat();
        match &*path[0] {
            "crate" => self.follow(Path::new(), &path[1..]),
            "self" | "super" => self.follow(module.to_vec(), path),
            _ if self.modules.contains(&local) => self.follow(module.to_vec(), path),
            // In `use a::a`, the first `a` is another crate.
            _ if self.imports.get(&local).is_some_and(|import| import[0] != path[0]) => {
                self.follow(module.to_vec(), path)
            }
            _ => None,
        }
    }

    fn follow(&self, mut at: Path, path: &[String]) -> Option<Path> {
        for segment in path {
            match &**segment {
                "self" => {}
                "super" => drop(at.pop()),
                _ => {
                    at.push(segment.clone());
                    if let Some(import) = self.imports.get(&at).filter(|_| !self.modules.contains(&at)) {
                        at = self.resolve(&at[..at.len() - 1], import)?;
                    }
                }
            }
        }
        Some(at)
    }
}

struct Walk<'a> {
    index: &'a mut Index,
    file: &'a str,
    module: Path,
    is_in_test: bool,
    self_type: Path,
}

impl Walk<'_> {
    fn note(&mut self, mut target: Path) {
        if target[0] == "Self" && !self.self_type.is_empty() {
            target.splice(..1, self.self_type.clone());
        }
        let (file, module) = (self.file.to_owned(), self.module.clone());
        self.index.written.push(Mention { file, module, target, is_in_test: self.is_in_test });
    }

    fn import(&mut self, mut path: Path, tree: &UseTree) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.note([path, vec!["*".to_owned()]].concat()),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        let name = name.unwrap_or_else(|| path[path.len() - 1].clone());
        self.index.imports.insert([self.module.clone(), vec![name]].concat(), path.clone());
        self.note(path);
    }

    /// A macro's arguments have no grammar, so any names with `::` between them are a path.
    fn tokens(&mut self, tokens: &TokenStream) {
        let (mut path, mut colons) = (Path::new(), 0);
        for token in tokens.clone().into_iter().map(Some).chain([None]) {
            if matches!(&token, Some(TokenTree::Punct(sign)) if sign.as_char() == ':') {
                colons += 1;
                continue;
            }
            let goes_on = std::mem::take(&mut colons) == 2 && matches!(token, Some(TokenTree::Ident(_)));
            if !goes_on && !path.is_empty() {
                self.note(std::mem::take(&mut path));
            }
            match token {
                Some(TokenTree::Ident(name)) => path.push(name.to_string()),
                Some(TokenTree::Group(group)) => self.tokens(&group.stream()),
                _ => {}
            }
        }
    }
}

impl Visit<'_> for Walk<'_> {
    fn visit_item(&mut self, item: &Item) {
        let attributes: &[Attribute] = match item {
            Item::Mod(item) => &item.attrs,
            Item::Fn(item) => &item.attrs,
            Item::Use(item) => &item.attrs,
            _ => &[],
        };
        let is_for_tests = |attribute: &Attribute| {
            attribute
                .meta
                .require_list()
                .is_ok_and(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
        };
        let outer = self.is_in_test;
        self.is_in_test |= attributes.iter().any(is_for_tests);
        visit::visit_item(self, item);
        self.is_in_test = outer;
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        self.module.push(item.ident.to_string());
        self.index.modules.insert(self.module.clone());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_item_impl(&mut self, item: &ItemImpl) {
        let self_type =
            if let Type::Path(named) = &*item.self_ty { segments(&named.path) } else { Path::new() };
        let outer = std::mem::replace(&mut self.self_type, self_type);
        visit::visit_item_impl(self, item);
        self.self_type = outer;
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.import(Path::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(segments(path));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.tokens(&call.tokens);
    }

    /// `pub(crate)` names nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn segments(path: &syn::Path) -> Path {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}
