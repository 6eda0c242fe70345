//! The words that score and could fit a board.

use super::{DIGITS, MAX_CELLS};
use crate::Letter;
use crate::boggle::grid::{Face, qu};
use crate::boggle::{Size, Solver};

pub(super) struct Spelling {
    /// A letter for each cell, with Q for Qu, and then zeros.
    pub(super) ranks: [u8; MAX_CELLS],
    pub(super) len: u8,
    pub(super) points: u8,
    pub(super) repeats_a_letter: bool,
}

impl Spelling {
    /// Shortest first, and then by the sum of their ranks. Terms that differ only in their last
    /// place are thus listed in order, and need no sorting by it.
    pub(super) fn all(solver: &Solver, size: Size, by_rank: &[Letter]) -> Vec<Self> {
        let qu = qu(solver.lexicon.alphabet());
        let mut rank_of = [0; DIGITS];
        for (letter, rank) in by_rank.iter().zip(1..) {
            rank_of[letter.index()] = rank;
        }
        let mut all = Vec::new();
        for word in solver.lexicon.words() {
            let points = solver.rules.points(word.len(), size) as u8;
            if let Some(letters) = first_letters(&word, qu)
                && letters.len() <= size.cells()
                && points > 0
            {
                let rank =
                    |at| letters.get(at).map_or(0, |letter: &Letter| rank_of[letter.index()]);
                let repeats_a_letter =
                    (1..letters.len()).any(|at| letters[..at].contains(&letters[at]));
                let ranks = std::array::from_fn(rank);
                all.push(Self { ranks, len: letters.len() as u8, points, repeats_a_letter });
            }
        }
        all.sort_by_cached_key(|word| (word.len, word.ranks.map(u16::from).iter().sum::<u16>()));
        all
    }
}

/// The first letter of each usual face that spells the word, if such faces can.
fn first_letters(mut word: &[Letter], qu: Option<[Letter; 2]>) -> Option<Vec<Letter>> {
    let mut letters = Vec::new();
    while let [first, ..] = *word {
        word = Face::usual(first, qu)
            .letters()
            .try_fold(word, |rest, letter| rest.strip_prefix(&[letter]))?;
        letters.push(first);
    }
    Some(letters)
}
