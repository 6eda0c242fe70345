//! Prices for letters, such that no word's letters are worth more than the word costs.
//!
//! Any solution then costs at least the worth of its letters, and a word that wastes more than the
//! slack cannot be part of a cheap one. The dearest such prices solve a small linear program, with
//! a row for each letter. For a long phrase, they turn a search of minutes into one of moments.

use super::leftover::Leftover;
use super::pool::Pool;

/// A shorter phrase is searched sooner without prices.
pub(super) const LONG: u8 = 28;
/// Worths are held in this many parts of a unit of cost.
pub(super) const SCALE: i64 = 1024;
const MAX_STEPS: usize = 400;

/// By place among the letters of the layout. All are 0 for a short phrase.
pub(super) struct Prices(Vec<i64>);

impl Prices {
    /// The revised simplex method. It starts from a dear, made-up word for each letter.
    pub(super) fn new(pool: &Pool, words: &[(Leftover, u32)]) -> Self {
        let rows = if pool.root.len > LONG { pool.layout.order.len() } else { 0 };
        let column = |letters: Leftover| {
            (0..rows).map(move |place| pool.layout.copies(letters, place) as f32)
        };
        let columns: Vec<f32> = words.iter().flat_map(|&(letters, _)| column(letters)).collect();
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        let dearest = words.iter().map(|&(_, cost)| cost).max().unwrap_or(0) as f32;

        let mut inverse: Vec<Vec<f32>> =
            (0..rows).map(|row| (0..rows).map(|at| f32::from(at == row)).collect()).collect();
        let (mut amounts, mut prices): (Vec<_>, _) =
            (column(pool.root).collect(), vec![4.0 * dearest; rows]);
        for _ in 0..if rows > 0 { MAX_STEPS } else { 0 } {
            let savings = columns
                .chunks(rows)
                .zip(words)
                .map(|(letters, &(_, cost))| (dot(letters, &prices) - cost as f32, letters));
            let Some((saving, letters)) =
                savings.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|best| best.0 > dearest / 1000.0)
            else {
                break;
            };
            let shares: Vec<_> = inverse.iter().map(|row| dot(row, letters)).collect();
            let ratio = |row: &usize| amounts[*row] / shares[*row];
            let Some(leaving) = (0..rows)
                .filter(|&row| shares[row] > 1e-4)
                .min_by(|a, b| ratio(a).total_cmp(&ratio(b)))
            else {
                break;
            };
            let (amount, pivot): (_, Vec<_>) = (
                ratio(&leaving),
                inverse[leaving].iter().map(|cell| cell / shares[leaving]).collect(),
            );
            for (row, &share) in shares.iter().enumerate() {
                inverse[row]
                    .iter_mut()
                    .zip(&pivot)
                    .for_each(|(cell, pivot)| *cell -= share * pivot);
                amounts[row] -= share * amount;
            }
            prices.iter_mut().zip(&pivot).for_each(|(price, pivot)| *price -= saving * pivot);
            (inverse[leaving], amounts[leaving]) = (pivot, amount);
        }

        // Whatever rounding has done, lowering every price by the worst excess makes them sound.
        let rough = Self(
            prices.iter().map(|price| (price.clamp(-1e6, 1e6) * SCALE as f32) as i64).collect(),
        );
        let excess = words
            .iter()
            .map(|&(letters, cost)| {
                (rough.worth(pool, letters) - i64::from(cost) * SCALE) / i64::from(letters.len) + 1
            })
            .max();
        Self(rough.0.iter().map(|price| price - excess.unwrap_or(0).max(0)).collect())
    }

    /// For a leftover with no unknown letters.
    #[inline]
    pub(super) fn worth(&self, pool: &Pool, letters: Leftover) -> i64 {
        self.0
            .iter()
            .enumerate()
            .map(|(place, price)| price * i64::from(pool.layout.copies(letters, place)))
            .sum()
    }
}
