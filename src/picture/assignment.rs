//! The assignment problem, by the Hungarian method with shortest augmenting paths.

/// The column of each row, no column twice, so that the costs add up to the least. Takes cubic time.
///
/// Rows are equally long, and there are no more rows than columns. An infinite cost, or one that is no number, is
/// taken only where nothing else is left.
pub fn cheapest(costs: &[Vec<f32>]) -> Vec<usize> {
    let columns = costs.first().map_or(0, Vec::len);
    assert!(costs.len() <= columns, "every row needs a column");
    // Dearer than any sum of real costs, and small enough for `f64` to keep their digits beside it.
    let real = costs.iter().flatten().filter(|cost| cost.is_finite());
    let forbidden = 1.0 + 2.0 * real.map(|cost| f64::from(cost.abs())).sum::<f64>();
    let cost = |row: usize, column: usize| {
        let cost = costs[row][column];
        if cost.is_finite() { f64::from(cost) } else { forbidden }
    };

    // No cost is below its row's and its column's prices together, and each one that is taken equals them.
    let (mut row_prices, mut column_prices) = (vec![0.0; costs.len()], vec![0.0; columns + 1]);
    // A new row waits in one more column, until a path from there to a free column moves each row on it along.
    let (waiting, mut owners) = (columns, vec![None; columns + 1]);
    for new_row in 0..costs.len() {
        owners[waiting] = Some(new_row);
        let (mut slacks, mut came_from) = (vec![f64::INFINITY; columns], vec![waiting; columns]);
        let (mut reached, mut last) = (vec![false; columns + 1], waiting);
        while let Some(row) = owners[last] {
            reached[last] = true;
            let (mut least, mut next) = (f64::INFINITY, waiting);
            for column in (0..columns).filter(|&column| !reached[column]) {
                let slack = cost(row, column) - row_prices[row] - column_prices[column];
                if slack < slacks[column] {
                    (slacks[column], came_from[column]) = (slack, last);
                }
                if slacks[column] < least {
                    (least, next) = (slacks[column], column);
                }
            }
            for column in 0..=columns {
                match owners[column].filter(|_| reached[column]) {
                    Some(owner) => {
                        row_prices[owner] += least;
                        column_prices[column] -= least;
                    }
                    None => slacks[column] -= least,
                }
            }
            last = next;
        }
        while last != waiting {
            owners[last] = owners[came_from[last]];
            last = came_from[last];
        }
    }

    let mut chosen = vec![0; costs.len()];
    for (column, owner) in owners[..columns].iter().enumerate() {
        if let Some(row) = *owner {
            chosen[row] = column;
        }
    }
    chosen
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;

    fn by_trying_all(costs: &[Vec<f32>], taken: u32) -> f32 {
        let Some((row, rest)) = costs.split_first() else { return 0.0 };
        let free = (0..row.len()).filter(|column| taken >> column & 1 == 0);
        free.map(|column| row[column] + by_trying_all(rest, taken | 1 << column))
            .fold(f32::INFINITY, f32::min)
    }

    #[test]
    fn agrees_with_trying_every_assignment() {
        let mut random = Pcg64::seed_from_u64(1);
        for _ in 0..500 {
            let rows = random.random_range(0..=5);
            let columns = rows + random.random_range(0..=2);
            let mut cost = || match random.random_range(-9..14) {
                10.. => f32::INFINITY,
                cost => cost as f32,
            };
            let costs: Vec<Vec<f32>> = (0..rows).map(|_| (0..columns).map(|_| cost()).collect()).collect();
            let chosen = cheapest(&costs);
            assert!((0..rows).all(|row| !chosen[..row].contains(&chosen[row])));
            let total: f32 = chosen.iter().enumerate().map(|(row, &column)| costs[row][column]).sum();
            assert_eq!(total, by_trying_all(&costs, 0), "{costs:?}");
        }
    }
}
