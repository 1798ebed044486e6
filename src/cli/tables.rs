//! `fewest tables`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use indicatif::DecimalBytes;

use super::arguments::Threads;
use super::progress::Progress;
use super::{Error, Exit, tables_folder};
use crate::cube::solvers::tables::{KORF_DOWNLOAD_DEPTH, korf};
use crate::family::from_name;
use crate::family::manifest::{Entry, Manifest};
use crate::family::{Plan, Table};
use crate::native::Folder;
use crate::puzzles::solving::{every_plan, table_named, tables as every_table};
use crate::table::file;
use crate::{Solver, Tier};

#[derive(Args)]
#[command(
    after_help = "NAME is a tier (starter, standard, large, huge), korf, or one table as `list` names it."
)]
pub struct TablesArguments {
    #[command(subcommand)]
    pub action: TablesAction,
    #[command(flatten)]
    pub threads: Threads,
    /// Korf's tables as filled only to this depth
    #[arg(long, value_name = "DEPTH", global = true)]
    pub max_depth: Option<u8>,
}

#[derive(Subcommand)]
pub enum TablesAction {
    /// Show the tables, their sizes and which are stored
    List { name: Option<String> },
    /// Build and store tables [default: starter]
    Build { name: Option<String> },
    /// Check stored tables against their checksums [default: all]
    Verify { name: Option<String> },
    /// Delete stored tables [default: all]
    Remove { name: Option<String> },
    /// Write the files that the page downloads into a folder
    Export { folder: PathBuf },
    /// Build tables afresh and print their part of tables/manifest.json [default: all]
    Manifest { name: Option<String> },
}

pub fn run(arguments: &TablesArguments) -> Result<Exit, Error> {
    let (solver, folder) = (super::solver(&arguments.threads), Folder(tables_folder()));
    folder.remove_retired();
    let choose = |name: &Option<String>| chosen(name.as_deref(), arguments.max_depth);
    let stored = |tables: Vec<Table>| tables.into_iter().filter(|table| folder.holds(table)).collect();
    match &arguments.action {
        TablesAction::List { name } => list(choose(name)?, &folder),
        TablesAction::Build { name } => {
            build(chosen(name.as_deref().or(Some("starter")), arguments.max_depth)?, &solver, &folder)
        }
        TablesAction::Verify { name: None } => verify(stored(every_table().to_vec()), &folder),
        TablesAction::Verify { name } => verify(choose(name)?, &folder),
        TablesAction::Remove { name } => {
            let kept = name
                .as_deref()
                .and_then(|name| from_name(name).ok())
                .map(|tier| needed_by_others(tier, &folder));
            let mut tables: Vec<Table> = stored(choose(name)?);
            let why_none = if tables.is_empty() {
                "no such table is stored"
            } else {
                "another tier needs each of this one's stored tables"
            };
            tables.retain(|table| !kept.iter().flatten().any(|kept| kept == table));
            if tables.is_empty() {
                super::remark(&format!("Nothing to remove: {why_none}."));
            }
            remove(tables, &folder)
        }
        TablesAction::Export { folder } => export(folder, &solver),
        TablesAction::Manifest { name } => manifest(choose(name)?),
    }
}

fn chosen(name: Option<&str>, max_depth: Option<u8>) -> Result<Vec<Table>, Error> {
    match name {
        Some("korf") => Ok(korf(max_depth).to_vec()),
        _ if max_depth.is_some() => Err(Error::Usage("--max-depth is for the korf tables.".to_owned())),
        None => Ok(every_table().to_vec()),
        Some(name) => from_name(name).ok().map(of_tier).or(table_named(name).map(|table| vec![table.clone()])).ok_or_else(|| {
            Error::Usage(format!("No table is named {name}. Try starter, standard, large, huge, korf or `fewest tables list`."))
        }),
    }
}

/// The tables that any of the chosen plans uses, each once.
fn used_by(is_chosen: impl Fn(&Plan) -> bool) -> Vec<Table> {
    let plans: Vec<Plan> = every_plan().into_iter().filter(is_chosen).collect();
    let is_used = |&table: &&Table| plans.iter().flat_map(Plan::tables).any(|used| used == table);
    every_table().iter().filter(is_used).cloned().collect()
}

fn of_tier(tier: Tier) -> Vec<Table> {
    used_by(|plan| plan.tier == tier)
}

/// Tiers share tables, and removing a larger one must not break another.
fn needed_by_others(tier: Tier, folder: &Folder) -> Vec<Table> {
    let is_in_use =
        |plan: &Plan| plan.tier == Tier::Starter || plan.deep.iter().all(|table| folder.holds(table));
    used_by(|plan| tier != Tier::Starter && plan.tier != tier && is_in_use(plan))
}

/// Korf's tables at unusual depths are left out, unless they are stored.
fn list(tables: Vec<Table>, folder: &Folder) -> Result<Exit, Error> {
    let tiers = Tier::ALL.map(|tier| (tier.name(), of_tier(tier)));
    let usual_korf = [korf(Some(KORF_DOWNLOAD_DEPTH)), korf(None)].concat();
    let mut out = io::stdout().lock();
    for table in tables {
        let users = tiers.iter().filter(|(_, tables)| tables.contains(&table)).map(|&(name, _)| name);
        let users = match Vec::from_iter(users).join(", ") {
            users if !users.is_empty() => users,
            _ if usual_korf.contains(&table) || folder.holds(&table) => "korf".to_owned(),
            _ => continue,
        };
        let (size, state) =
            (DecimalBytes(table.bytes()).to_string(), if folder.holds(&table) { "stored" } else { "absent" });
        writeln!(out, "{table:<28} {size:>10}  {state}  {users}")?;
    }
    super::remark(&format!("Tables are kept in {}.", folder.0.display()));
    Ok(Exit::Answered)
}

fn build(tables: Vec<Table>, solver: &Solver, folder: &Folder) -> Result<Exit, Error> {
    for table in &tables {
        let mut progress = Progress::default();
        solver.obtain(table, &mut |event| progress.show(event))?;
        drop(progress);
        // The solver has said why.
        if folder.load(table).is_err() {
            return Ok(Exit::Failed);
        }
        writeln!(io::stdout(), "{table}: stored, {}", DecimalBytes(table.bytes()))?;
    }
    Ok(Exit::Answered)
}

fn verify(tables: Vec<Table>, folder: &Folder) -> Result<Exit, Error> {
    if tables.is_empty() {
        super::remark("No tables are stored.");
    }
    let mut exit = Exit::Answered;
    for table in &tables {
        match folder.load(table) {
            Ok(_) => writeln!(io::stdout(), "{table}: sound")?,
            Err(fault) => {
                writeln!(io::stdout(), "{table}: {fault}")?;
                exit = Exit::Failed;
            }
        }
    }
    Ok(exit)
}

fn remove(tables: Vec<Table>, folder: &Folder) -> Result<Exit, Error> {
    for table in &tables {
        fs::remove_file(folder.path(table))?;
        writeln!(io::stdout(), "{table}: removed")?;
    }
    Ok(Exit::Answered)
}

/// A file's name holds its table's checksum, so hosts may cache it for ever and one that exists is current.
fn export(folder: &Path, solver: &Solver) -> Result<Exit, Error> {
    fs::create_dir_all(folder)?;
    let mut progress = Progress::default();
    for table in every_table().iter().filter(|table| table.is_download) {
        let entry = Manifest::released().entry(table);
        let path = |part| folder.join(format!("{table}.{}.{part}.table", entry.checksum));
        let missing: Vec<usize> =
            (0..file::part_count(table.words * 8)).filter(|&part| !path(part).exists()).collect();
        if missing.is_empty() {
            continue;
        }
        let words = solver.obtain(table, &mut |event| progress.show(event))?;
        for part in missing {
            let draft = path(part).with_extension("partial");
            fs::write(&draft, file::deflated_part(&entry.name, &words, part)?)?;
            fs::rename(draft, path(part))?;
        }
    }
    fs::write(folder.join("manifest.json"), Manifest::RELEASED)?;
    Ok(Exit::Answered)
}

/// One table a line, so that a change to one shows as such.
fn manifest(tables: Vec<Table>) -> Result<Exit, Error> {
    let solver = Solver::new();
    let mut progress = Progress::default();
    let mut lines = Vec::new();
    for table in &tables {
        let built = solver.build(table, &mut |event| progress.show(event))?;
        lines.push(serde_json::to_string(&Entry::describe(table, &built)?).expect("an entry is plain data"));
        // Later tables are built from this copy, which the old manifest might not accept.
        if tables.iter().any(|other| other.source.as_ref() == Some(table)) {
            solver.shelf.put(&table.name, built.words);
        }
    }
    drop(progress);
    let retired = serde_json::json!(Manifest::released().retired);
    writeln!(io::stdout(), "{{\"tables\":[\n{}\n],\n\"retired\":{retired}}}", lines.join(",\n"))?;
    Ok(Exit::Answered)
}
