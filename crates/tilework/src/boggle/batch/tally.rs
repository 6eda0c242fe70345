//! Adds up the words that paths have spelled, each once on a board.

use std::hint::select_unpredictable;

use super::paths::{BATCH, CELLS, HALF};
use crate::boggle::trie::PackedTrie;
use crate::boggle::{Rules, Score, Size};

/// What the tally knows of the word that ends at a node.
#[derive(Clone, Copy)]
#[repr(align(2))]
struct Entry {
    length: u8,
    /// The last board of this batch on which it counted, or [`NO_BOARD`].
    counted_on: u8,
}

const NO_BOARD: u8 = u8::MAX;

pub(super) struct Tally {
    /// By node.
    entries: Vec<Entry>,
    /// By length, a word's points, with a count of one in the high half.
    worths: Box<[u64; 256]>,
}

impl Tally {
    pub(super) fn new(trie: &PackedTrie) -> Self {
        let entries = trie.lengths.iter().map(|&length| Entry { length, counted_on: NO_BOARD });
        Self { entries: entries.collect(), worths: Box::new([0; _]) }
    }

    pub(super) fn fit(&mut self, rules: Rules, size: Size) {
        // A face has at most two letters.
        for (letters, worth) in self.worths[..=2 * size.cells()].iter_mut().enumerate() {
            let points = rules.points(letters, size);
            *worth = u64::from(points) | u64::from(points > 0) << 32;
        }
    }

    /// The scores of boards that lie `pitch` cells apart.
    ///
    /// A word need only remember its last board, since all its paths have one length, and so come board after board.
    pub(super) fn add_up(&mut self, hits: &[u32], pitch: usize) -> [Score; BATCH] {
        let entries = &mut self.entries[..];
        let (fours, rest) = hits.as_chunks::<4>();

        // Forgetting earlier batches also brings the entries into cache, with nothing waiting for them.
        let mut forget = |end: u32| entries[end as usize >> 8].counted_on = NO_BOARD;
        for four in fours {
            for &end in four {
                forget(end);
            }
        }
        for &end in rest {
            forget(end);
        }

        // Here a board's number is its first cell, in half runs.
        let board_bits = (CELLS - pitch) / HALF % BATCH;
        // Several sets of totals, so that one addition need not wait for the last.
        let mut totals = [[0_u64; BATCH]; 4];
        let mut count = |end: u32, totals: &mut [u64; BATCH]| {
            let entry = &mut entries[end as usize >> 8];
            let board = (end as usize / HALF) & board_bits;
            let worth = self.worths[usize::from(entry.length)];
            totals[board] += select_unpredictable(entry.counted_on == board as u8, 0, worth);
            entry.counted_on = board as u8;
        };
        for four in fours {
            for (&end, totals) in four.iter().zip(&mut totals) {
                count(end, totals);
            }
        }
        for &end in rest {
            count(end, &mut totals[0]);
        }
        let mut scores = [Score::default(); BATCH];
        for (score, first) in scores.iter_mut().zip((0..CELLS).step_by(pitch)) {
            let total: u64 = totals.iter().map(|totals| totals[first / HALF]).sum();
            *score = Score { points: total as u32, words: (total >> 32) as u32 };
        }
        scores
    }
}
