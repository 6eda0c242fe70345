//! What the playouts add up to.

use super::arm::{Arm, EQUITY, Estimate, Measure, WINS, leader};
use crate::Stop;
use crate::scrabble::eval::RankedMove;
use crate::scrabble::model::Position;

/// The standard error of a chance that is known only to lie between 0 and 1.
const UNKNOWN: f64 = 0.5;

/// The result of a simulation.
#[derive(Clone, Debug)]
pub struct Simulation {
    moves: Vec<SimMove>,
    stop: Stop,
}

impl Simulation {
    pub(super) fn new(arms: &[Arm], position: &Position, stop: Stop) -> Self {
        let leader = &arms[leader(arms)];
        let summarise = |arm: &Arm| match arm.results.is_empty() || leader.results.is_empty() {
            true => SimMove::untried(arm, position),
            false => SimMove::new(arm, leader, position),
        };
        let mut moves: Vec<_> = arms.iter().map(summarise).collect();
        moves.sort_by(|a, b| {
            (a.playouts == 0)
                .cmp(&(b.playouts == 0))
                .then(b.win_chance().total_cmp(&a.win_chance()))
                .then(b.equity().total_cmp(&a.equity()))
        });
        Self { moves, stop }
    }

    /// The candidates, likeliest to win first.
    pub fn moves(&self) -> &[SimMove] {
        &self.moves
    }

    /// The playouts of all candidates together.
    pub fn playouts(&self) -> u64 {
        self.moves.iter().map(SimMove::playouts).sum()
    }

    /// Why the simulation ended.
    pub fn stop(&self) -> Stop {
        self.stop
    }
}

/// A candidate and how it fared.
#[derive(Clone, Copy, Debug)]
pub struct SimMove {
    ranked: RankedMove,
    win: Estimate,
    equity: Estimate,
    playouts: u64,
    is_dropped: bool,
}

impl SimMove {
    fn new(arm: &Arm, leader: &Arm, position: &Position) -> Self {
        // A dropped candidate met only the early deals, so it is placed by its distance from the leader on those.
        let placed = |measure: Measure| Estimate {
            mean: leader.mean(measure).mean + arm.lead_over(leader, measure).mean,
            ..arm.mean(measure)
        };
        Self {
            ranked: RankedMove::new(arm.found, position.rack()),
            win: placed(WINS),
            equity: placed(EQUITY),
            playouts: arm.results.len() as u64,
            is_dropped: arm.is_dropped,
        }
    }

    /// A candidate that time left no playout for has its static estimates.
    fn untried(arm: &Arm, position: &Position) -> Self {
        let ranked = RankedMove::new(arm.found, position.rack());
        Self {
            ranked,
            win: Estimate { mean: ranked.static_chance(position), error: UNKNOWN, count: 0.0 },
            equity: Estimate { mean: ranked.equity(), error: 0.0, count: 0.0 },
            playouts: 0,
            is_dropped: false,
        }
    }

    /// The move, with its score and static equity.
    pub fn ranked(&self) -> &RankedMove {
        &self.ranked
    }

    /// The mover's chance of winning, to four places.
    pub fn win_chance(&self) -> f64 {
        (self.win.mean.clamp(0.0, 1.0) * 1e4).round() / 1e4
    }

    /// The standard error of that chance. It is for the luck of the deals, and leaves out the error of
    /// static play and of the win model.
    pub fn win_error(&self) -> f64 {
        self.win.error
    }

    /// The 95% range of the chance, for the luck of the deals alone. However alike the playouts have
    /// been, it allows for three in as many going the other way.
    pub fn win_range(&self) -> [f64; 2] {
        let reach = (1.96 * self.win.error).max(3.0 / self.playouts as f64);
        [self.win_chance() - reach, self.win_chance() + reach].map(|end| end.clamp(0.0, 1.0))
    }

    /// The mean change in spread over the playouts, with the last leaves.
    pub fn equity(&self) -> f64 {
        self.equity.mean
    }

    /// The standard error of that mean.
    pub fn equity_error(&self) -> f64 {
        self.equity.error
    }

    /// How many playouts it had.
    pub fn playouts(&self) -> u64 {
        self.playouts
    }

    /// Whether it was given up as clearly worse.
    pub fn was_dropped(&self) -> bool {
        self.is_dropped
    }
}
