//! The forms of a board.

use fewest::puzzle::{Draft, NamedGoal};
use fewest::tiles::Shape;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::forms::{Form, Sample, Tokens, framed, pick, with_arrow, with_labels};
use super::marks::{as_goal, token};
use super::odd_boards::{IGNORED, MISSING};

/// Rows and columns. A 2×2 is left out, as any slip of one is as likely to be a size line or a count.
pub type Sizes = &'static [(usize, usize)];
pub const ANY: Sizes = &[(3, 3), (3, 3), (4, 4), (4, 4), (5, 5), (2, 3), (3, 2), (2, 4), (3, 4), (4, 3)];
pub const SQUARE: Sizes = &[(3, 3), (4, 4), (5, 5)];
const SMALL_SQUARE: Sizes = &[(3, 3), (4, 4)];

#[derive(Clone)]
pub struct Board {
    pub rows: usize,
    pub cols: usize,
    pub tiles: Vec<u8>,
    /// Whether it or its goal is odd, so that a number is never the blank.
    pub is_odd: bool,
}

type Writer = fn(&Board, &mut Pcg64) -> String;

macro_rules! form {
    ($name:literal, $sizes:expr, $write:expr) => {
        Form { name: $name, write: |rng, style| alone($sizes, $write, rng, style) }
    };
    ($name:literal, $sizes:expr, with goal $write:expr) => {
        Form { name: $name, write: |rng, style| paired($sizes, $write, rng, style) }
    };
}

pub const FORMS: &[Form] = &[
    form!("rows on a line", ANY, one_line),
    form!("rows", ANY, rows),
    form!("grid", ANY, grid),
    form!("grid with a gap", ANY, |board, _| {
        // At the end of a line, a gap cannot be seen.
        let ends_a_row = board.tiles.chunks(board.cols).any(|row| row.ends_with(&[0]));
        lines(&aligned(board, if ends_a_row { "_" } else { "" }), " ", "\n")
    }),
    form!("grid with # for the blank", ANY, |board, _| lines(&numbers(board, "#"), " ", "\n")),
    Form { name: "last blank left off", write: without_last_blank },
    form!("spreadsheet", ANY, |board, style| lines(
        &numbers(board, ""),
        pick(style, &[",", ";", "\t"]),
        "\n"
    )),
    form!("hyphens", ANY, |board, style| lines(&numbers(board, pick(style, &["0", "_"])), "-", "\n")),
    form!("box", ANY, |board, style| {
        let (bar, dash, cross) = pick(style, &[("│", "─", "┼"), ("|", "-", "+")]);
        let rule = format!("{cross}{}", dash.repeat(4)).repeat(board.cols) + cross;
        let (within, between) = (format!(" {bar} "), format!(" {bar}\n{rule}\n{bar} "));
        format!("{rule}\n{bar} {} {bar}\n{rule}", lines(&aligned(board, ""), &within, &between))
    }),
    form!("arrays", ANY, arrays),
    form!("arrays in code", ANY, |board, style| {
        let braces = format!("{{{{{}}}}}", lines(&numbers(board, "0"), ", ", "}, {"));
        let (frames, text) = match style.random() {
            true => {
                (["int[][] tiles = new int[][]@@;", "int b[][N] = @@;", "new Board(new int[][] @@)"], braces)
            }
            false => {
                (["board = np.array(@@)", "solve(@@)", r#"{"id": 7, "board": @@}"#], arrays(board, style))
            }
        };
        framed(style, &frames, &text)
    }),
    form!("flat list", SQUARE, flat),
    form!("flat list in code", SQUARE, |board, style| {
        let frames = ["[@@]", "state = (@@)", "int[] tiles = new int[]{@@};", "solve([@@])"];
        framed(style, &frames, &list(board, ", "))
    }),
    form!("numbered list", SQUARE, |board, style| {
        // The last tile's number could be a count after the list, and the next tile's could belong in it.
        let taken = [board.tiles[board.tiles.len() - 1], board.tiles.len() as u8];
        let number = (style.random_range(1..30)..).find(|number| !taken.contains(number)).unwrap();
        format!("{number}  {}", list(board, " "))
    }),
    form!("counted from 0", SQUARE, |board, _| {
        cells(&board.flat(), |tile| (i32::from(tile) - 1).to_string())[0].join(",")
    }),
    form!("run together", SMALL_SQUARE, |board, _| hex(&board.flat())[0].concat()),
    form!("rows run together", SMALL_SQUARE, |board, style| lines(
        &hex(board),
        "",
        pick(style, &[" ", "/", "\n"])
    )),
    form!("letters", SQUARE, |board, _| {
        cells(&board.flat(), |tile| if tile == 0 { '.' } else { char::from(b'a' + tile - 1) }.into())[0]
            .concat()
    }),
    form!("side first", SQUARE, |board, style| {
        let (side, count) = (board.rows, board.tiles.len() - 1);
        let sizes = [format!("{side}"), format!("{count}"), format!("{side} -1")];
        format!("{}\n{}", sizes[style.random_range(0..3)], grid(board, style))
    }),
    form!("rows and columns first", ANY, |board, style| {
        let tiles = if style.random() { grid(board, style) } else { list(board, " ") };
        format!("{}{}{}\n{tiles}", board.rows, pick(style, &["x", " "]), board.cols)
    }),
    form!("count of cases first", SQUARE, |board, style| format!("1\n{}", grid(board, style))),
    form!("board link", ANY, |board, _| link(board)),
    form!("board -> goal", ANY, with goal arrow),
    form!("board, then goal", ANY, with goal |start, goal, style| labels(start, goal, false, style)),
    form!("goal, then board", ANY, with goal |start, goal, style| labels(start, goal, true, style)),
    form!("board over goal", ANY, with goal over),
    form!("board beside goal", ANY, with goal beside),
    form!("board and goal in JSON", SQUARE, with goal json),
    form!("board link with a goal", ANY, with goal link_with_goal),
    Form {
        name: "board -> named goal",
        write: |rng, style| {
            let (name, named) =
                pick(style, &[("snail", NamedGoal::Snail), ("blank-first", NamedGoal::BlankFirst)]);
            let (rows, cols) = pick(style, SQUARE);
            let tiles = named.board(Shape::new(rows, cols).unwrap()).tiles().to_vec();
            let goal = Board { tiles, ..Board::in_order((rows, cols)) };
            sample(&goal, rng, |start| format!("{} ->¤ {name}", one_line(start, style)))
        },
    },
    Form {
        name: "side and the goal's blank first",
        write: |rng, style| {
            // Not 2 to 5, with which the line would pass for rows and columns.
            let (mut goal, blank) = (Board::in_order(pick(style, SQUARE)), pick(style, &[0, 1, 6, 7]));
            goal.tiles[blank..].rotate_right(1);
            sample(&goal, rng, |start| format!("{} {blank}¤\n{}", goal.rows, grid(start, style)))
        },
    },
];

impl Board {
    pub fn in_order((rows, cols): (usize, usize)) -> Board {
        Board { rows, cols, tiles: (1..(rows * cols) as u8).chain([0]).collect(), is_odd: false }
    }

    fn flat(&self) -> Board {
        Board { rows: 1, cols: self.tiles.len(), ..self.clone() }
    }
}

/// Slides away from `goal`. Short walks leave whole rows in order, so that a lost line can leave a real board.
pub fn sample(goal: &Board, rng: &mut Pcg64, write: impl FnOnce(&Board) -> String) -> Sample {
    let (rows, cols, mut start, mut solution) = (goal.rows, goal.cols, goal.clone(), Vec::new());
    let (length, names_tiles) = (pick(rng, &[4, 9, 30, 60]), rng.random());
    while solution.len() < length || start.tiles == goal.tiles {
        let blank = start.tiles.iter().position(|&tile| tile == 0).unwrap();
        let (down, right, way) = pick(rng, &[(-1, 0, "U"), (1, 0, "D"), (0, -1, "L"), (0, 1, "R")]);
        let (row, col) =
            ((blank / cols).wrapping_add_signed(down), (blank % cols).wrapping_add_signed(right));
        if row < rows && col < cols && start.tiles[row * cols + col] != MISSING {
            start.tiles.swap(blank, row * cols + col);
            solution.insert(0, if names_tiles { start.tiles[blank].to_string() } else { way.to_owned() });
        }
    }
    let marked = write(&start);
    let means = Draft::Tiles { rows, cols, start: start.tiles, goal: goal.tiles.clone() };
    Sample { marked, tokens: Tokens::Tiles, means, solution }
}

fn alone(sizes: Sizes, write: Writer, rng: &mut Pcg64, style: &mut Pcg64) -> Sample {
    sample(&Board::in_order(pick(style, sizes)), rng, |start| write(start, style))
}

fn paired(
    sizes: Sizes,
    write: fn(&Board, &Board, &mut Pcg64) -> String,
    rng: &mut Pcg64,
    style: &mut Pcg64,
) -> Sample {
    let mut goal = Board::in_order(pick(style, sizes));
    if style.random_ratio(3, 4) {
        goal.tiles.shuffle(rng);
    }
    sample(&goal, rng, |start| write(start, &goal, style))
}

pub fn arrow(start: &Board, goal: &Board, style: &mut Pcg64) -> String {
    let [start, goal] = alike(start, goal, style);
    with_arrow(&start, &goal, style)
}

pub fn labels(start: &Board, goal: &Board, goal_first: bool, style: &mut Pcg64) -> String {
    let [start, goal] = alike(start, goal, style);
    with_labels(&start, &goal, goal_first, style)
}

pub fn over(start: &Board, goal: &Board, style: &mut Pcg64) -> String {
    let [start, goal] = alike(start, goal, style);
    format!("{start}\n\n{}", as_goal(&goal))
}

pub fn beside(start: &Board, goal: &Board, _: &mut Pcg64) -> String {
    let pairs = aligned(start, "0").into_iter().zip(aligned(goal, "0")).enumerate();
    let line = |(row, (left, right)): (usize, (Vec<String>, Vec<String>))| {
        let arrow = if row == start.rows / 2 { "->¤" } else { "  " };
        format!("{}  {arrow}  {}", left.join(" "), as_goal(&right.join(" ")))
    };
    Vec::from_iter(pairs.map(line)).join("\n")
}

pub fn json(start: &Board, goal: &Board, style: &mut Pcg64) -> String {
    let strings = |board| list(board, ",").replace("¦=", "¦\"=\"").replace("¦?", "¦\"?\"");
    let (start, goal) = (strings(start), as_goal(&strings(goal)));
    let mut entries = [format!("\"start\": [{start}]"), format!("\"goal\"¤: [{goal}]")];
    entries.shuffle(style);
    format!("{{{}}}", entries.join(", "))
}

pub fn link_with_goal(start: &Board, goal: &Board, _: &mut Pcg64) -> String {
    format!("{}&goal¤={}", link(start), as_goal(&lines(&numbers(goal, "0"), ",", "/")))
}

fn without_last_blank(rng: &mut Pcg64, style: &mut Pcg64) -> Sample {
    let write: Writer = |board, _| {
        let mut cells = numbers(board, "0");
        cells[board.rows - 1].pop();
        lines(&cells, " ", "\n")
    };
    let mut samples = std::iter::repeat_with(|| alone(ANY, write, rng, &mut style.clone()));
    samples.find(|it| matches!(&it.means, Draft::Tiles { start, .. } if start.ends_with(&[0]))).unwrap()
}

fn alike(start: &Board, goal: &Board, style: &mut Pcg64) -> [String; 2] {
    let writers: [Writer; 5] = [one_line, rows, grid, arrays, flat];
    let write = pick(style, &writers[..if start.rows == start.cols { 5 } else { 4 }]);
    [write(start, &mut style.clone()), write(goal, style)]
}

fn cells(board: &Board, spell: impl Fn(u8) -> String) -> Vec<Vec<String>> {
    let row = |(row, tiles): (usize, &[u8])| {
        tiles.iter().map(|&tile| token(row, tile.into(), spell(tile))).collect()
    };
    board.tiles.chunks(board.cols).enumerate().map(row).collect()
}

fn numbers(board: &Board, blank: &str) -> Vec<Vec<String>> {
    cells(board, |tile| spelled(tile, blank))
}

fn spelled(tile: u8, blank: &str) -> String {
    match tile {
        0 => blank.to_owned(),
        MISSING => "=".to_owned(),
        IGNORED => "?".to_owned(),
        _ => tile.to_string(),
    }
}

fn aligned(board: &Board, blank: &str) -> Vec<Vec<String>> {
    let width = (board.tiles.len() - 1).to_string().len();
    cells(board, |tile| format!("{:>width$}", spelled(tile, blank)))
}

fn hex(board: &Board) -> Vec<Vec<String>> {
    cells(board, |tile| format!("{tile:X}"))
}

fn lines(cells: &[Vec<String>], within: &str, between: &str) -> String {
    Vec::from_iter(cells.iter().map(|row| row.join(within))).join(between)
}

fn any_blank(board: &Board, style: &mut Pcg64) -> String {
    let highest = if board.is_odd { "0".to_owned() } else { board.tiles.len().to_string() };
    pick(style, &["0", "0", "0", "0", "x", "_", "-", ".", "*", "-1", &highest]).to_owned()
}

fn one_line(board: &Board, style: &mut Pcg64) -> String {
    let (within, between) = pick(style, &[(" ", "/"), (",", ";"), (" ", "; "), (",", "/")]);
    lines(&numbers(board, &any_blank(board, style)), within, between)
}

fn rows(board: &Board, style: &mut Pcg64) -> String {
    lines(&numbers(board, &any_blank(board, style)), pick(style, &[" ", " ", "\t", ",", ", ", " | "]), "\n")
}

fn grid(board: &Board, style: &mut Pcg64) -> String {
    lines(&aligned(board, pick(style, &["0", "0", "_"])), " ", "\n")
}

fn arrays(board: &Board, style: &mut Pcg64) -> String {
    let (within, between) = pick(style, &[(", ", "], ["), (",", "],["), (", ", "],\n ["), (" ", "]\n [")]);
    format!("[[{}]]", lines(&numbers(board, pick(style, &["0", "0", "null"])), within, between))
}

fn list(board: &Board, separator: &str) -> String {
    numbers(&board.flat(), "0")[0].join(separator)
}

fn flat(board: &Board, style: &mut Pcg64) -> String {
    numbers(&board.flat(), &any_blank(board, style))[0].join(pick(style, &[" ", ",", ", "]))
}

fn link(board: &Board) -> String {
    format!("https://example.org/#slide?start={}", lines(&numbers(board, "0"), ",", "/"))
}
