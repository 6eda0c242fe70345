//! The static player, by equity alone.
//!
//! In each function the searcher must have the position's board.

use crate::scrabble::model::Position;
use crate::scrabble::movegen::{Candidate, Ranking, Searcher, Valuation};

/// The move that looks best without a search.
#[inline]
pub(crate) fn best_move(searcher: &mut Searcher, position: &Position) -> Candidate {
    searcher.best(position.rack(), &Valuation::of(position, Ranking::Equity))
}

/// The `count` moves that look best, best first, and then any that are `named` and not among them.
pub(crate) fn best_moves(
    searcher: &mut Searcher,
    position: &Position,
    count: usize,
    named: &[Candidate],
) -> Vec<Candidate> {
    let valuation = Valuation::of(position, Ranking::Equity);
    joined(searcher.top(position.rack(), &valuation, count), named)
}

/// As [`best_moves`], but with no exchanges.
pub(crate) fn best_plays(
    searcher: &mut Searcher,
    position: &Position,
    count: usize,
    named: &[Candidate],
) -> Vec<Candidate> {
    let valuation = Valuation { exchange_limit: 0, ..Valuation::of(position, Ranking::Equity) };
    joined(searcher.top(position.rack(), &valuation, count), named)
}

/// Some moves, and then any that are `named` and not among them.
pub(crate) fn joined(mut found: Vec<Candidate>, named: &[Candidate]) -> Vec<Candidate> {
    for candidate in named {
        if !found.contains(candidate) {
            found.push(*candidate);
        }
    }
    found
}
