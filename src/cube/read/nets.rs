//! Stickers set out in lines: the two nets, known by the widths of their lines, or else a plain list.

use super::symbols::{Painting, Symbol};
use super::{Entered, orders};
use crate::cube::layout::Layout;
use crate::cube::notation::NET_COLOURS;
use crate::text::{Found, Outcome, SIDE_BY_SIDE, TextError, Unread, counted};

pub(super) type Row<'a> = Vec<Symbol<'a>>;

pub(super) const NETS: [Layout; 2] = [Layout::TwelveLineNet, Layout::CrossNet];

/// Reads rows that are known to hold stickers.
pub(super) fn read(rows: &[Row]) -> Outcome<Entered> {
    let symbols = rows.concat();
    if symbols.len() == 2 * 54 {
        return Err(two_cubes(rows)?);
    }
    if symbols.len() > 2 * 54 {
        return Err(TextError::new(
            "There are more stickers here than two cubes have. Give one cube at a time.",
        )
        .into());
    }
    if let Some(error) = uneven_line(rows, symbols.len()) {
        return Err(error.into());
    }
    let painting = Painting::new(&symbols).ok_or_else(|| miscount(symbols.len()))?;
    Ok(match NETS.into_iter().find(|net| rows.iter().map(Vec::len).eq(net.widths())) {
        Some(net @ Layout::TwelveLineNet) if painting.uses(&NET_COLOURS) => {
            Found::new(Entered { is_colour_net: true, ..painting.in_colours(net, NET_COLOURS) }, "colour net")
        }
        Some(net) => Found::new(painting.by_centres(net), name(net)),
        None => orders::read(&painting),
    })
}

fn name(net: Layout) -> &'static str {
    if net == Layout::TwelveLineNet { "twelve-line net" } else { "cross net" }
}

fn miscount(count: usize) -> TextError {
    let advice = "If these are turns, put them in parentheses.";
    TextError::new(format!("A cube has 54 stickers, but this has {count}. {advice}"))
}

/// The first line that breaks a shape which most lines keep.
fn uneven_line(rows: &[Row], total: usize) -> Option<TextError> {
    let nets = NETS.map(|net| (net.widths(), name(net)));
    let lists = [(vec![9; 6], "list of faces"), (vec![3; 18], "list of faces")];
    nets.into_iter().chain(lists).find_map(|(widths, name)| {
        let wrong: Vec<usize> =
            (0..widths.len()).filter(|&line| rows.get(line).map(Vec::len) != Some(widths[line])).collect();
        if rows.len() + 1 == widths.len() && total < 54 && widths.contains(&(54 - total)) {
            let message = format!("The {name} has {} lines, but this has {}.", widths.len(), rows.len());
            return Some(TextError::new(message));
        }
        let &line = wrong.first().filter(|_| rows.len() == widths.len() && wrong.len() <= 2)?;
        let (has, wanted) = (counted(rows[line].len(), "sticker"), widths[line]);
        Some(TextError::at(
            rows[line][0].at,
            format!("This line of the {name} has {has}, but needs {wanted}."),
        ))
    })
}

fn two_cubes(rows: &[Row]) -> Result<Unread<Entered>, Unread<Entered>> {
    let is_doubled =
        |net: &Layout| rows.iter().map(Vec::len).eq(net.widths().into_iter().map(|width| 2 * width));
    let (cause, names, halves) = if NETS.iter().any(is_doubled) {
        let half = |side: usize| {
            rows.iter().map(|row| row[side * row.len() / 2..][..row.len() / 2].to_vec()).collect()
        };
        ("There are two nets side by side.", SIDE_BY_SIDE, [half(0), half(1)])
    } else {
        let (first, second) = rows.split_at(rows.len() / 2);
        if first.concat().len() != 54 {
            return Err(miscount(2 * 54).into());
        }
        ("There are two cubes.", ["first", "second"], [first.to_vec(), second.to_vec()])
    };
    let (first, second) = (read(&halves[0])?, read(&halves[1])?);
    Ok(Unread::pair(cause, names, [first.start, second.start], &first.read_as))
}
