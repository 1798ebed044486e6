//! Weighted least squares, by the normal equations.

use std::array::from_fn;

/// Finds the factors by which a sum of terms comes nearest to the values that it should have.
pub struct LeastSquares<const N: usize> {
    matrix: [[f64; N]; N],
    sums: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    /// `stiffness` is how hard each factor is pulled to 0. It must be positive, and decides what the values leave open.
    pub fn new(stiffness: [f32; N]) -> Self {
        let matrix = from_fn(|row| from_fn(|col| if row == col { stiffness[row].into() } else { 0.0 }));
        LeastSquares { matrix, sums: [0.0; N] }
    }

    pub fn add(&mut self, terms: &[f32; N], value: f32, weight: f32) {
        let terms = terms.map(f64::from);
        for ((row, sum), term) in self.matrix.iter_mut().zip(&mut self.sums).zip(terms) {
            let term = f64::from(weight) * term;
            row.iter_mut().zip(terms).for_each(|(entry, other)| *entry += term * other);
            *sum += term * f64::from(value);
        }
    }

    /// By Gauss and Jordan. The matrix is positive definite, so it needs no pivoting.
    pub fn solved(self) -> [f32; N] {
        let LeastSquares { mut matrix, mut sums } = self;
        for pivot in 0..N {
            for row in (0..N).filter(|&row| row != pivot) {
                let factor = matrix[row][pivot] / matrix[pivot][pivot];
                matrix[row] = from_fn(|col| matrix[row][col] - factor * matrix[pivot][col]);
                sums[row] -= factor * sums[pivot];
            }
        }
        from_fn(|row| (sums[row] / matrix[row][row]) as f32)
    }
}

pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_goes_through_the_weighted_means_and_an_unused_factor_stays_at_zero() {
        let mut fit = LeastSquares::new([1e-6; 3]);
        // The means are 2 at 0, and 8 at 2.
        for (x, value, weight) in [(0.0, 1.0, 3.0), (0.0, 5.0, 1.0), (2.0, 8.0, 1.0)] {
            fit.add(&[1.0, x, 0.0], value, weight);
        }
        assert_eq!(fit.solved().map(|factor| (factor * 1000.0).round()), [2000.0, 3000.0, 0.0]);
    }
}
