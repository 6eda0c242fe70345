//! What an analysis answers, and how each search's figures are put on its scale.

use super::method::Method;
use crate::Stop;
use crate::scrabble::endgame::{PricedMove, write_line};
use crate::scrabble::eval::RankedMove;
use crate::scrabble::model::{Move, Position};
use crate::scrabble::preendgame::PreEndgameMove;
use crate::scrabble::sim::SimMove;
use crate::scrabble::win;

/// The best moves of a position, by their chances of winning.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(super) method: Method,
    pub(super) moves: Vec<AnalysedMove>,
    pub(super) best: BestProven,
    pub(super) stop: Stop,
}

/// Whether it is proven that no valid move, tried or not, has a better chance than the first, or a higher value.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BestProven {
    pub(crate) chance: bool,
    pub(crate) value: bool,
}

impl Analysis {
    /// How the moves were judged.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The moves, best first. There is at least one, and the first is no phony.
    pub fn moves(&self) -> &[AnalysedMove] {
        &self.moves
    }

    /// Whether it is proven that no valid move at all has a better chance than the first.
    pub fn is_best_proven(&self) -> bool {
        self.best.chance
    }

    pub(crate) fn best_proven(&self) -> BestProven {
        self.best
    }

    /// Why the search ended.
    pub fn stop(&self) -> Stop {
        self.stop
    }
}

/// How far a move's figures can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Certainty {
    /// The chance is exact, and so is the value if there is one.
    Proven,
    /// The figures are estimates, and the true chance is sure to be within the range.
    Bounded,
    /// The range is the 95% one for the luck of the deals. It leaves out the error of static play and of the win model.
    Sampled,
}

/// A move and its price.
#[derive(Clone, Debug)]
pub struct AnalysedMove {
    ranked: RankedMove,
    win_chance: Option<f64>,
    range: [f64; 2],
    certainty: Certainty,
    equity: f64,
    value: Option<i32>,
    line: Vec<Move>,
    written_line: Vec<(String, i32)>,
    pub(super) is_named: bool,
    pub(super) is_phony: bool,
}

impl AnalysedMove {
    pub(super) fn by_equity(position: &Position, ranked: RankedMove) -> Self {
        Self {
            ranked,
            win_chance: (position.players == 2).then(|| ranked.static_chance(position)),
            range: [0.0, 1.0],
            certainty: Certainty::Bounded,
            equity: ranked.equity(),
            value: None,
            line: Vec::new(),
            written_line: Vec::new(),
            is_named: false,
            is_phony: false,
        }
    }

    pub(super) fn simulated(position: &Position, found: &SimMove) -> Self {
        Self {
            win_chance: Some(found.win_chance()),
            range: found.win_range(),
            certainty: if found.playouts() > 0 { Certainty::Sampled } else { Certainty::Bounded },
            equity: found.equity(),
            ..Self::by_equity(position, *found.ranked())
        }
    }

    pub(super) fn over_every_draw(position: &Position, found: &PreEndgameMove) -> Self {
        Self {
            win_chance: Some(found.win_chance()),
            range: found.bounds(),
            certainty: if found.is_proven() { Certainty::Proven } else { Certainty::Bounded },
            ..Self::by_equity(position, *found.ranked())
        }
    }

    pub(super) fn solved(position: &Position, priced: &PricedMove) -> Self {
        let proven_chance = priced.result.map(|result| win::result(result as i32));
        let estimate = win::in_endgame((position.spread() + priced.value).into());
        Self {
            win_chance: Some(proven_chance.unwrap_or(estimate)),
            range: proven_chance.map_or([0.0, 1.0], |chance| [chance; 2]),
            certainty: if priced.is_exact { Certainty::Proven } else { Certainty::Bounded },
            equity: priced.value.into(),
            value: Some(priced.value),
            line: priced.line.clone(),
            written_line: write_line(position, &priced.line),
            ..Self::by_equity(position, RankedMove::new(priced.found, position.rack()))
        }
    }

    /// The move, with its score and static equity.
    pub fn ranked(&self) -> &RankedMove {
        &self.ranked
    }

    /// The mover's chance of winning, with a tie as half. A game of more than two has none.
    pub fn win_chance(&self) -> Option<f64> {
        self.win_chance
    }

    /// The least and the most that the chance may be, in the sense of its [`certainty`](Self::certainty).
    pub fn range(&self) -> [f64; 2] {
        self.range
    }

    /// How far the figures can be trusted.
    pub fn certainty(&self) -> Certainty {
        self.certainty
    }

    /// What the move is worth in points: its value in an endgame, its mean in a simulation, and else its static equity.
    pub fn equity(&self) -> f64 {
        self.equity
    }

    /// With the bag empty, the change in the mover's spread from here to the end.
    pub fn value(&self) -> Option<i32> {
        self.value
    }

    /// With the bag empty, the move and then the best for both sides in turn.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The [`line`](Self::line) in the notation of records, with each move's score.
    pub fn written_line(&self) -> &[(String, i32)] {
        &self.written_line
    }

    /// Whether it is one of the moves that the options named.
    pub fn is_named(&self) -> bool {
        self.is_named
    }

    /// Whether it makes a word that the list lacks. It is priced as if it stood.
    pub fn is_phony(&self) -> bool {
        self.is_phony
    }

    /// Whether the chance is known exactly, even if the value is not.
    pub(crate) fn has_sure_chance(&self) -> bool {
        self.certainty != Certainty::Sampled && self.range[0] == self.range[1]
    }
}
