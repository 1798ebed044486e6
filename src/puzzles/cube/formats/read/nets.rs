//! Stickers set out in lines: a net, known by the widths of its lines, or else a plain list.

use super::say;
use super::symbols::{Painting, Symbol};
use super::{Entered, orders};
use crate::cube::formats::layout::Layout;
use crate::cube::formats::notation::NET_COLOURS;
use crate::cube::rules::stickers::rotations;
use crate::message::Message;
use crate::text::words::line_before;
use crate::text::{self, Found, Outcome, TextError};

pub(super) type Row<'a> = Vec<Symbol<'a>>;

const NETS: [Layout; 2] = [Layout::TwelveLineNet, Layout::CrossNet];

/// Reads rows that are known to hold stickers. Their symbols are slices of `text`.
pub(super) fn read(text: &str, rows: &[Row]) -> Outcome<Entered> {
    let symbols = rows.concat();
    if let Some(error) = uneven_line(rows, symbols.len()) {
        return Err(error.into());
    }
    let painting = Painting::new(&symbols).ok_or_else(|| miscount(symbols.len()))?;
    let widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    match NETS.into_iter().find(|net| widths == net.widths()) {
        Some(Layout::CrossNet) => cross(text, rows, &painting),
        Some(net) if painting.uses(&NET_COLOURS) => {
            let entered = Entered { is_colour_net: true, ..painting.in_colours(net, NET_COLOURS) };
            Ok(Found::new(entered, say::colour_net()))
        }
        Some(net) => Ok(Found::new(painting.by_centres(net), name(net))),
        None if widths == [18; 3] => in_a_row(rows, &painting),
        None if is_net(&widths) => Err(TextError::at(rows[0][0].at, say::unknown_net()).into()),
        None => orders::read(&painting),
    }
}

pub(super) fn is_known(widths: &[usize]) -> bool {
    NETS.iter().any(|net| widths == net.widths())
}

/// Whether lines make bands of faces that are not all as wide, which a list would be.
fn is_net(widths: &[usize]) -> bool {
    widths.len() >= 6
        && widths.iter().all(|width| width % 3 == 0)
        && widths[1..widths.len() - 1].iter().any(|&width| width != widths[0])
}

/// The top and the bottom face may be over any face of the band. Indentation is often lost, so it only suggests.
fn cross(text: &str, rows: &[Row], painting: &Painting) -> Outcome<Entered> {
    let [top, bottom] = [1, 7].map(|row| column(text, &rows[row], &rows[4]).unwrap_or(1));
    let as_drawn = |front| Layout::Band { front, top, bottom };
    let spells_faces = |layout: &Layout| painting.spells_faces(*layout);
    let drawn = [top, 0, 1, 2, 3].into_iter().map(as_drawn).find(spells_faces).unwrap_or(as_drawn(top));
    let nets = [(Layout::CrossNet, say::cross_net()), (drawn, say::net_with_top_over(top + 1))];
    let mut legal: Vec<&(Layout, Message)> = nets.iter().filter(|(net, _)| painting.is_legal(*net)).collect();
    if legal.iter().any(|(net, _)| spells_faces(net)) {
        legal.retain(|(net, _)| spells_faces(net));
        // A few stickers are legal in too many ways for the first to be taken.
        legal.truncate(if painting.has_blanks() { 2 } else { 1 });
    }
    if top > 1
        && matches!(legal[..], [(net, _)] if *net != Layout::CrossNet && is_mirrored(painting.centres(*net)))
    {
        return Err(TextError::at(rows[0][0].at, say::mirrored_net()).into());
    }
    let found = |(net, name): &(Layout, Message)| Found::new(painting.by_centres(*net), name.clone());
    let likeliest = nets.iter().map(found).min_by_key(|found| found.start.stickers.unreal_pieces());
    orders::one_of(legal.into_iter().map(found).collect(), say::unindented_net(), say::indent_or_label())
        .unwrap_or(Ok(likeliest.expect("there are two")))
}

/// Whether the centres of U, R, F, D, L and B are the usual colours or letters, the other way round.
fn is_mirrored(centres: [char; 6]) -> bool {
    let mirror_images = [['W', 'O', 'G', 'Y', 'R', 'B'], ['U', 'L', 'F', 'D', 'R', 'B']];
    rotations().any(|rotation| {
        mirror_images.iter().any(|image| rotation.map(|face| image[face as usize]) == centres)
    })
}

/// Which face of the band `row` is in line with.
pub(crate) fn column(text: &str, row: &[Symbol], band: &[Symbol]) -> Option<usize> {
    let width = band.len() / 4;
    let between = line_before(text, band[width].at).get(line_before(text, band[0].at).len()..)?;
    let delimiter = [',', ';', '\t'].into_iter().find(|&delimiter| between.matches(delimiter).count() > 0);
    let place = |symbol: &Symbol| {
        let before = line_before(text, symbol.at);
        delimiter.map_or(before.chars().count(), |delimiter| before.matches(delimiter).count())
    };
    (0..4).find(|face| place(&band[width * face]) == place(&row[0]))
}

/// Three lines of eighteen: six faces side by side, or a list that was wrapped.
fn in_a_row(rows: &[Row], wrapped: &Painting) -> Outcome<Entered> {
    let faces: Row =
        (0..6).flat_map(|face| rows.iter().flat_map(move |row| &row[3 * face..][..3])).copied().collect();
    let faces = Painting::new(&faces).expect("the same 54 stickers");
    match (orders::read(&faces), orders::is_legal(wrapped)) {
        (Ok(found), _) if !is_possible(&found.start, &faces) => orders::read(wrapped),
        (found, false) => found.map(|found| Found { read_as: say::side_by_side(found.read_as), ..found }),
        (found, true) => {
            let found = found.map(|found| Found { read_as: say::side_by_side(found.read_as), ..found })?;

            orders::one_of(vec![found, orders::read(wrapped)?], say::faces_or_list(), say::label_faces())
                .expect("there are two")
        }
    }
}

fn is_possible(entered: &Entered, painting: &Painting) -> bool {
    let is_legal = |order| painting.is_legal(order);
    if painting.has_blanks() {
        entered.order.is_some_and(is_legal)
    } else {
        entered.stickers.cube().is_some()
    }
}

/// Two nets that share their lines.
pub(super) fn side_by_side(text: &str, rows: &[Row], has_arrow: bool) -> Option<Outcome<Entered>> {
    NETS.iter().find(|net| rows.iter().map(Vec::len).eq(net.widths().into_iter().map(|width| 2 * width)))?;
    let half = |side: usize| {
        let rows: Vec<Row> =
            rows.iter().map(|row| row[side * row.len() / 2..][..row.len() / 2].to_vec()).collect();
        read(text, &rows)
    };
    Some(half(0).and_then(|left| text::side_by_side(say::two_nets(), [left, half(1)?], has_arrow)))
}

fn name(net: Layout) -> Message {
    if net == Layout::TwelveLineNet { say::twelve_line_net() } else { say::cross_net() }
}

pub(super) fn miscount(count: usize) -> TextError {
    let miscount = if count > 2 * 54 { say::more_than_two_cubes() } else { say::miscount(count) };
    TextError::new(miscount.then(say::bracket_turns()))
}

/// The first line that breaks a shape which most lines keep.
fn uneven_line(rows: &[Row], total: usize) -> Option<TextError> {
    let nets = NETS.map(|net| (net.widths(), name(net)));
    let lists = [(vec![9; 6], say::list_of_faces()), (vec![3; 18], say::list_of_faces())];
    nets.into_iter().chain(lists).find_map(|(widths, name)| {
        let wrong: Vec<usize> =
            (0..widths.len()).filter(|&line| rows.get(line).map(Vec::len) != Some(widths[line])).collect();
        if rows.len() + 1 == widths.len() && total < 54 && widths.contains(&(54 - total)) {
            return Some(TextError::new(say::line_missing(name, widths.len(), rows.len())));
        }
        let &line = wrong.first().filter(|_| rows.len() == widths.len() && wrong.len() <= 2)?;
        Some(TextError::at(rows[line][0].at, say::line_miscount(name, rows[line].len(), widths[line])))
    })
}
