//! Medians and their like.

/// The value that `index` others come before, in order of size.
pub fn nth_least(values: &[f32], index: usize) -> f32 {
    // The small wasm modules select in quadratic time among equals, and a plain picture is all equals.
    let mut distinct: Vec<(f32, u32)> = values.iter().copied().zip(0..).collect();
    distinct.select_nth_unstable_by(index, |a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).1.0
}

/// Of two middle values, the greater.
pub fn median(values: &[f32]) -> f32 {
    nth_least(values, values.len() / 2)
}

/// Channel by channel.
pub fn median_colour(colours: &[[f32; 3]]) -> [f32; 3] {
    [0, 1, 2].map(|channel| median(&Vec::from_iter(colours.iter().map(|colour| colour[channel]))))
}
