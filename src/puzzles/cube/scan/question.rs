//! What to ask where several cubes have the same six faces: which two faces meet, and how.

use super::holding::{Strip, strips};
use crate::cube::Stickers;

/// Strips with the same lower face, of which each of the cubes shows one, so that any answer leaves as few as can be.
/// Empty if no strip tells them apart.
pub(super) fn options(cubes: &[Stickers]) -> Vec<Strip> {
    let shown: Vec<Vec<Strip>> = cubes.iter().map(|&cube| strips(cube).collect()).collect();
    let left_by = |strip: &Strip| shown.iter().filter(|strips| strips.contains(strip)).count();
    let among = |is_fit: &dyn Fn(&Strip) -> bool| {
        let mut options: Vec<Strip> = Vec::new();
        for strips in &shown {
            let rarest = strips.iter().filter(|strip| is_fit(strip)).min_by_key(|strip| left_by(strip))?;
            if !options.iter().any(|option| strips.contains(option)) {
                options.push(*rarest);
            }
        }
        let most_left = options.iter().map(left_by).max()?;
        (most_left < cubes.len()).then_some((most_left, options))
    };
    let questions =
        shown.iter().take(1).flatten().filter_map(|[_, lower]| among(&|strip| strip[1] == *lower));
    let best = questions.min_by_key(|(most_left, options)| (*most_left, options.len()));
    // A cube and its mirror image may have no face in common.
    best.or_else(|| among(&|_| true)).map_or_else(Vec::new, |(_, options)| options)
}
