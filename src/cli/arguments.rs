//! The command line. These comments are the text of `--help`.

use std::num::NonZero;
use std::path::PathBuf;

use clap::builder::ValueParser;
use clap::{Arg, Args, Parser, Subcommand};
use strum::VariantArray;

use crate::family::{from_name, named_among};
use crate::puzzle::{Kind, Notation};
use crate::search::Heuristic;
use crate::tiles::{Metric, Shape};
use crate::{Method, Options, Tier};

const MOST_THREADS: usize = 1024;
pub const TIMES: [char; 3] = ['x', 'X', '×'];

/// Finds the fewest moves for a Rubik's Cube or a sliding-tile puzzle, and proves it
#[derive(Parser)]
#[command(name = "fewest", version)]
#[command(after_help = "Examples:
  fewest cube \"F U' B' D'\"
  fewest cube \"F U' B' D'\" --goal \"white cross\" --within 1
  fewest cube \"R U R' U R U2 R'\" --goal oll --moves \"R U\" --auf
  fewest slide \"2 8 3/1 0 4/7 6 5 -> 1 2 3/8 0 4/7 6 5\"
  fewest scan slide board.png --goal finished.png | fewest slide -
  fewest scramble 4x4 --count 10 | fewest slide - --batch --json
  fewest scramble 3x3 --distance 20 --count 10 | fewest slide - --batch --method astar --csv

Exit codes: 0 an answer, 1 unsolvable, 2 invalid input or usage, 3 stopped with no answer or failed.")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve a Rubik's Cube, 3×3×3 or 2×2×2
    #[command(mut_args = |argument| with_names_for(Kind::Cube, argument))]
    Cube(SolveArguments),
    /// Solve a sliding-tile board
    #[command(mut_args = |argument| with_names_for(Kind::Tiles, argument))]
    Slide(SolveArguments),
    /// Read a puzzle from photos or a screenshot
    Scan(super::scan::ScanArguments),
    /// Print random puzzles, uniformly or at a proven distance from the goal
    Scramble(super::scramble::ScrambleArguments),
    /// Manage the lookup tables, which are kept in FEWEST_TABLES or else in the user's cache folder
    Tables(super::tables::TablesArguments),
}

#[derive(Args)]
pub struct SolveArguments {
    /// A file, a folder, - for standard input, or the puzzle's text
    #[arg(allow_hyphen_values = true)]
    pub input: String,
    /// More files or folders. Each file holds one puzzle, and is answered on one line
    #[arg(value_name = "MORE")]
    pub more: Vec<PathBuf>,
    /// Another puzzle's text or file; for tiles also blank-last (the default), blank-first or snail; for a cube also a pattern such as checkerboard, stickers with - for those that do not matter, or a stage: cross, xcross, f2l, oll, pll, eo, eoline, dr, htr or first-block, as in cross:U, cross:any or "white cross"
    #[arg(long, allow_hyphen_values = true, value_parser = goal)]
    pub goal: Option<String>,
    /// The shape of a flat list of tiles that is not square, or of a board given as slides. For a cube, 2x2x2 or 3x3x3 [default: 3x3x3, unless the text shows a 2×2×2]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = shape)]
    pub size: Option<Shape>,
    /// auto, quick, korf (cube), bfs, bidirectional, dfs, iddfs, astar, ida or greedy [default: auto, or astar with --weight]
    #[arg(long, value_parser = from_name::<Method>)]
    method: Option<Method>,
    /// For astar, ida, greedy and korf. Tiles: misplaced, manhattan, linear-conflict, walking-distance or patterns. Cube: manhattan or korf
    #[arg(long, value_parser = from_name::<Heuristic>)]
    heuristic: Option<Heuristic>,
    /// Weighted A* or IDA*, on g + W × h: quicker, for an answer of at most W times the shortest. From 1 to 1000
    #[arg(long, value_name = "W", allow_hyphen_values = true)]
    weight: Option<f64>,
    /// Stop at the first answer of at most N moves, proven or not
    #[arg(long, value_name = "N", value_parser = number_of_moves, allow_negative_numbers = true)]
    enough: Option<u32>,
    /// starter, standard, large or huge; a cube has the same tables in all four [default: the best one stored, moving up as far as large when that is quicker]
    #[arg(long, value_name = "TIER", value_parser = from_name::<Tier>)]
    tables: Option<Tier>,
    /// Use Korf's tables as filled only to this depth. It does not limit a search
    #[arg(long, value_name = "DEPTH")]
    max_depth: Option<u8>,
    #[command(flatten)]
    pub threads: Threads,
    /// Print the best answer so far after this long, not counting the building of tables; inf for no limit [default: none, but 1 for quick and 10 above 16 cells or in a move set as large as five faces]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<f64>,
    /// The memory that bfs, bidirectional, dfs, astar and greedy may fill [default: 512]
    #[arg(long, value_name = "MB")]
    memory_cap: Option<NonZero<u32>>,
    /// Cube: face (the default), quarter or slice turns. Tiles: single (the default), or multi, which counts tiles pushed together once. Without it, a link's own
    #[arg(long, value_parser = from_name::<Metric>)]
    pub metric: Option<Metric>,
    /// The only turns of a cube to use, such as "R U F2": faces, wide turns (Rw or r), M, E and S. R allows R, R2 and R', and F2 only F2
    #[arg(long, value_name = "TURNS")]
    pub moves: Option<String>,
    /// Allow a cube a U turn before the other moves and one after them, which are printed but not counted
    #[arg(long)]
    pub auf: bool,
    /// As --all, and also every solution up to N moves longer, shortest first. None is a shorter one with moves added
    #[arg(long, value_name = "N", value_parser = number_of_moves, allow_negative_numbers = true)]
    within: Option<u32>,
    /// Print every shortest solution, up to 10,000
    #[arg(long)]
    all: bool,
    /// Solve an impossible puzzle but for a twist, a flip or a swap
    #[arg(long)]
    nearest: bool,
    /// Neither go on from a saved search nor save this one
    #[arg(long)]
    afresh: bool,
    /// Cube: faces or colours. Tiles: tiles, tile-moves or blank-moves
    #[arg(long, value_parser = from_name::<Notation>)]
    pub notation: Option<Notation>,
    /// Read one puzzle a line and print one answer a line
    #[arg(long)]
    pub batch: bool,
    /// Print each answer as a line of JSON
    #[arg(long)]
    pub json: bool,
    /// Print each answer as a row of CSV, under a header
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Print the position after each move
    #[arg(long)]
    pub steps: bool,
    #[command(flatten)]
    pub review: super::review::ReviewArguments,
}

impl SolveArguments {
    pub fn options(&self) -> Options {
        let &SolveArguments {
            method,
            heuristic,
            weight,
            enough,
            metric,
            ref moves,
            auf,
            within,
            all,
            nearest,
            tables,
            time_limit,
            max_depth,
            afresh,
            ..
        } = self;
        let memory_cap = self.memory_cap.map(|megabytes| u64::from(megabytes.get()) * 1_000_000);
        Options {
            method: method.unwrap_or(if weight.is_some() { Method::Astar } else { Method::Auto }),
            heuristic,
            weight,
            enough,
            metric: metric.unwrap_or_default(),
            moves: moves.clone(),
            auf,
            within,
            all,
            nearest,
            tables,
            time_limit,
            memory_cap,
            max_depth,
            afresh,
            ..Options::default()
        }
    }
}

#[derive(Args)]
pub struct Threads {
    /// [default: every core]
    #[arg(long, value_name = "N", value_parser = threads, global = true)]
    pub threads: Option<NonZero<usize>>,
}

/// Answers an unknown name with only those that suit `kind`.
fn with_names_for(kind: Kind, argument: Arg) -> Arg {
    let suits = |options: Options| options.misfit(kind).is_none();
    let counts_in = |metric| suits(Options { metric, ..Options::default() });
    let parser = match argument.get_id().as_str() {
        "method" => offering(|method| suits(Options { method, ..Options::default() })),
        "heuristic" => offering(|heuristic| {
            suits(Options { method: Method::Ida, heuristic: Some(heuristic), ..Options::default() })
        }),
        // Where there are face turns, `single` is only their other name.
        "metric" => {
            offering(|metric| counts_in(metric) && !(metric == Metric::Single && counts_in(Metric::Face)))
        }
        "notation" => offering(|notation| kind.profile().notations.contains(&notation)),
        "size" if kind.smaller().is_some() => ValueParser::new(cube_size),
        // Another puzzle's options are still read, so that their refusal can say why they do not suit.
        "moves" => return argument.hide(!suits(Options { moves: Some("U".into()), ..Options::default() })),
        "auf" => return argument.hide(!suits(Options { auf: true, ..Options::default() })),
        _ => return argument,
    };
    argument.value_parser(parser)
}

/// Another puzzle's name is still read, so that its refusal can say why it does not suit.
fn offering<T>(is_offered: impl Fn(T) -> bool) -> ValueParser
where
    T: VariantArray + Copy + Into<&'static str> + Send + Sync,
{
    let offered: Vec<T> = T::VARIANTS.iter().copied().filter(|&choice| is_offered(choice)).collect();
    ValueParser::new(move |name: &str| from_name(name).or_else(|_| named_among(&offered, name)))
}

/// A board may begin with `-` for its blank and a cube with several, but a forgotten goal must not swallow the next option.
fn goal(text: &str) -> Result<String, &'static str> {
    let is_option =
        text.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic) && name.len() < 40);
    if is_option { Err("that is an option, so the goal is missing") } else { Ok(text.to_owned()) }
}

pub fn shape(text: &str) -> Result<Shape, String> {
    let sides = text.split_once(TIMES).map(|(rows, cols)| (rows.trim().parse(), cols.trim().parse()));
    let Some((Ok(rows), Ok(cols))) = sides else {
        return Err("a size is rows by columns, such as 3x4".to_owned());
    };
    Shape::new(rows, cols).map_err(|error| error.to_string())
}

/// The shape of a face.
pub fn cube_size(text: &str) -> Result<Shape, String> {
    match text.split(TIMES).map(str::trim).collect::<Vec<_>>()[..] {
        ["2", "2"] | ["2", "2", "2"] => shape("2x2"),
        ["3", "3"] | ["3", "3", "3"] => shape("3x3"),
        _ => Err("a cube is 2x2x2 or 3x3x3".to_owned()),
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&seconds| seconds >= 0.0)
        .ok_or("a time limit is a number of seconds, 0 or more")
}

fn number_of_moves(text: &str) -> Result<u32, &'static str> {
    text.parse().map_err(|_| "give a number of moves, 0 or more")
}

fn threads(text: &str) -> Result<NonZero<usize>, String> {
    let count = text.parse().ok().filter(|count: &NonZero<usize>| count.get() <= MOST_THREADS);
    count.ok_or(format!("the number of threads is from 1 to {MOST_THREADS}"))
}
