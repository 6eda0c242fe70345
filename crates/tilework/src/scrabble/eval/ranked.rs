//! A move with its static value.

use crate::scrabble::model::{Move, Position, Rack};
use crate::scrabble::movegen::Candidate;
use crate::scrabble::win;

/// A move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankedMove {
    pub(crate) found: Candidate,
    leave: Rack,
}

impl RankedMove {
    pub(crate) fn new(found: Candidate, rack: Rack) -> Self {
        Self { found, leave: rack.without(found.turn.tiles()) }
    }

    /// The move.
    pub fn turn(&self) -> Move {
        self.found.turn
    }

    /// What it scores.
    pub fn score(&self) -> i32 {
        self.found.score
    }

    /// The tiles that it keeps.
    pub fn leave(&self) -> Rack {
        self.leave
    }

    /// Its value in points, by [`Ranking::Equity`](crate::scrabble::Ranking::Equity).
    pub fn equity(&self) -> f64 {
        self.found.value.as_points()
    }

    /// The mover's chance in a game of two, from the lead, the move's equity and the size of the bag.
    pub(crate) fn static_chance(&self, position: &Position) -> f64 {
        let lead = f64::from(position.spread()) + self.equity();
        let tiles_played = self.turn().play().map_or(0, |play| play.tiles().len());
        match position.bag_len() {
            0 if self.leave.is_empty() => win::result(lead as i32),
            0 => win::in_endgame(lead - win::ENDGAME_TEMPO),
            bag => win::chance(lead, bag.saturating_sub(tiles_played)),
        }
    }
}
