//! Keeps the page's message types equal to the Rust ones. `UPDATE_TYPES=1 cargo test --lib typescript` rewrites them.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::message;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/src/engine/messages.ts");

/// Declares each type that it visits, and every type that those use.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        if self.by_name.insert(T::ident(&self.config), declaration).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn message_types_are_current() {
    let mut types = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    types.visit::<message::Message>();
    types.visit::<message::List>();
    types.visit::<crate::picture::Quad>();
    types.visit::<crate::puzzle::Reading>();
    types.visit::<crate::puzzle::ReadOptions>();
    types.visit::<crate::puzzle::Nearest>();
    types.visit::<crate::puzzle::Pattern>();
    types.visit::<crate::puzzle::Form>();
    types.visit::<crate::puzzle::NamedGoal>();
    types.visit::<crate::cube::scan::progress::Progress>();
    types.visit::<crate::cube::scan::session::FaceInView>();
    types.visit::<crate::cube::rules::goal_view::GoalView>();
    types.visit::<crate::tiles::scan::Hints>();
    types.visit::<crate::tiles::scan::BoardScan>();
    types.visit::<crate::family::Rules>();
    types.visit::<crate::page::extras::LinkExtras>();
    types.visit::<crate::review::Review>();
    types.visit::<crate::review::attempt::AttemptOptions>();
    types.visit::<crate::review::distances::Distance>();
    types.visit::<crate::review::finish::Finish>();
    types.visit::<crate::review::lines::Line>();
    types.visit::<crate::review::probe::Probe>();
    types.visit::<crate::page::methods::MethodFit>();
    types.visit::<crate::Answer>();
    types.visit::<crate::Options>();
    types.visit::<crate::solve::page::Rung>();
    types.visit::<crate::solve::page::Mishap>();
    types.visit::<crate::solve::page::Failure>();
    types.visit::<crate::solve::saved::SavedProof>();

    let declarations = types.by_name.into_values().collect::<String>() + &message::catalogue::typescript();
    let wanted = format!("// Generated from the Rust types by src/typescript.rs.\n{declarations}");
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(PATH, &wanted).unwrap();
    }
    assert!(fs::read_to_string(PATH).unwrap() == wanted, "run: UPDATE_TYPES=1 cargo test --lib typescript");
}
