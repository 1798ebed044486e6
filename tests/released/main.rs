//! What releases have promised: examples may be added here, but never changed.
//!
//! The page's are in `www/tests/unit/released.test.ts`, and the npm package's in `www/tests/packages/app`.

mod calls;
mod links;
mod tables;

use std::path::Path;

/// The standard output and the exit code of `fewest`, given arguments with `|` between them.
fn fewest(tables: &Path, arguments: &str, input: &str) -> (String, i32) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.env("FEWEST_TABLES", tables).args(arguments.split('|')).write_stdin(input);
    let output = command.output().unwrap();
    (String::from_utf8(output.stdout).unwrap(), output.status.code().unwrap())
}
