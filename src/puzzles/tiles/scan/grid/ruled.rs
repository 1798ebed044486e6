//! A screenshot of nothing but a board, whose gaps are lines of one colour from side to side.
//!
//! That settles the grid even where edges do not, as on a small board whose blank and frame have the gaps' colour.

use std::ops::Range;

use super::Grid;
use super::comb::MOST_TILES;
use crate::picture::{Picture, Quad, luma};

/// A line is judged by the means of this many pixels, in which noise is small.
const BLOCK: usize = 8;
/// In levels: how far those means stray on a plain line, and how far two gaps' brightness may differ.
const PLAIN: f32 = 4.0;
const SAME: f32 = 16.0;
/// As shares of a cell: the widest gap, and how far one may be from where even spacing puts it.
const WIDEST_GAP: f32 = 0.16;
const SLIP: f32 = 0.02;
/// How many times longer than wide a cell may be.
const MOST_OBLONG: f32 = 1.8;

pub fn find(picture: &Picture) -> Option<Grid> {
    let mut spans = [0..picture.width(), 0..picture.height()];
    // Margin and frame are peeled off. Each shows as plain only once what lies around it is gone.
    loop {
        let before = spans.clone();
        for axis in 0..2 {
            let is_busy = |&line: &usize| plain(picture, axis, line, &spans[1 - axis]).is_none();
            spans[axis] = spans[axis].clone().find(is_busy)?..spans[axis].clone().rfind(is_busy)? + 1;
        }
        if spans == before {
            break;
        }
    }
    let ((cols, [left, right]), (rows, [top, bottom])) =
        (cells(picture, 0, &spans)?, cells(picture, 1, &spans)?);
    let grid = Grid { outline: Quad::upright([left, top], [right, bottom]), rows, cols };
    let [width, height] = grid.pitches();
    (width.max(height) < MOST_OBLONG * width.min(height)).then_some(grid)
}

/// The brightness of a column or a row, if that is the same all along.
fn plain(picture: &Picture, axis: usize, line: usize, span: &Range<usize>) -> Option<f32> {
    let brightness = |along: usize| {
        let pixel = if axis == 0 { picture.pixel(line, along) } else { picture.pixel(along, line) };
        luma(pixel.map(f32::from))
    };
    let block = |index: usize| (0..BLOCK).map(|at| brightness(span.start + index * BLOCK + at)).sum::<f32>();
    // The ends are left out, since a frame may have round corners.
    let blocks: Vec<f32> =
        (1..(span.len() / BLOCK).max(1) - 1).map(|index| block(index) / BLOCK as f32).collect();
    let mean = blocks.iter().sum::<f32>() / blocks.len() as f32;
    let variance = blocks.iter().map(|block| (block - mean).powi(2)).sum::<f32>() / blocks.len() as f32;
    (variance < PLAIN * PLAIN).then_some(mean)
}

/// How many cells there are along an axis and where they begin and end, if plain lines divide it evenly.
fn cells(picture: &Picture, axis: usize, spans: &[Range<usize>; 2]) -> Option<(usize, [f32; 2])> {
    let span = &spans[axis];
    let lines: Vec<_> =
        span.clone().filter_map(|line| Some((line, plain(picture, axis, line, &spans[1 - axis])?))).collect();
    let gaps: Vec<_> = lines.chunk_by(|line, next| next.0 - line.0 <= 2).collect();
    let width = gaps.iter().map(|gap| gap[gap.len() - 1].0 + 1 - gap[0].0).min()? as f32;
    let count = gaps.len() + 1;
    let (first, pitch) = (span.start as f32 - width / 2.0, (span.len() as f32 + width) / count as f32);
    let brightness = |gap: &[(usize, f32)]| gap[gap.len() / 2].1;
    let is_in_place = |(index, gap): (usize, &&[(usize, f32)])| {
        let middle = (gap[0].0 + gap[gap.len() - 1].0 + 1) as f32 / 2.0;
        (middle - first - (index + 1) as f32 * pitch).abs() < 0.5 + SLIP * pitch
            && (brightness(gap) - brightness(gaps[0])).abs() < SAME
    };
    // One line alone may be a horizon.
    let is_ruled = (3..=MOST_TILES).contains(&count)
        && width < WIDEST_GAP * pitch
        && gaps.iter().enumerate().all(is_in_place);
    is_ruled.then_some((count, [first, first + count as f32 * pitch]))
}
