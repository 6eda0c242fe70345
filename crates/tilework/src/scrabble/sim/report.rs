//! What the playouts add up to.

use super::SimOptions;
use super::playout::Outcome;
use crate::Stop;
use crate::scrabble::equity::points;
use crate::scrabble::movegen::Candidate;
use crate::scrabble::{Position, RankedMove, win};

/// What a point of spread is worth in wins. It decides only between moves that win equally often.
const SPREAD_WORTH: f64 = 1e-4;
/// A candidate this many standard errors behind the leader is dropped.
const HOPELESS: f64 = 3.0;
/// How far, in points, static equity tends to be from the truth.
const STATIC_ERROR: f64 = 4.0;

/// A candidate and its results, deal by deal.
pub(super) struct Arm {
    pub(super) found: Candidate,
    pub(super) results: Vec<Outcome>,
    pub(super) dropped: bool,
}

impl Arm {
    pub(super) fn new(found: Candidate) -> Self {
        Self { found, results: Vec::new(), dropped: false }
    }

    fn mean(&self, measure: fn(&Outcome) -> f64) -> Estimate {
        Estimate::of(self.results.iter().map(measure))
    }

    /// How much better this arm did than another, on the deals that both have played.
    fn lead_over(&self, other: &Self, measure: fn(&Outcome) -> f64) -> Estimate {
        Estimate::of(
            self.results
                .iter()
                .zip(&other.results)
                .map(|(ours, theirs)| measure(ours) - measure(theirs)),
        )
    }
}

fn utility(outcome: &Outcome) -> f64 {
    f64::from(outcome.win) + SPREAD_WORTH * f64::from(outcome.equity)
}

#[derive(Clone, Copy, Debug)]
struct Estimate {
    mean: f64,
    /// The standard error.
    error: f64,
}

impl Estimate {
    fn of(samples: impl Iterator<Item = f64>) -> Self {
        let (count, sum, squares) = samples
            .fold((0.0_f64, 0.0, 0.0), |(count, sum, squares), x| {
                (count + 1.0, sum + x, squares + x * x)
            });
        let mean = sum / count.max(1.0);
        Self {
            mean,
            error: ((squares - sum * mean).max(0.0) / (count * (count - 1.0)).max(1.0)).sqrt(),
        }
    }
}

fn leader(arms: &[Arm]) -> usize {
    let live = (0..arms.len())
        .rev()
        .filter(|&arm| !arms[arm].dropped)
        .map(|arm| (arm, arms[arm].mean(utility).mean));
    live.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(arm, _)| arm)
}

/// Unless only the choice matters, a rival is always kept, so that the leader's margin is measured.
pub(super) fn drop_hopeless(arms: &mut [Arm], options: &SimOptions) {
    let (leader, fewest) = (leader(arms), if options.is_choosing { 1 } else { 2 });
    let margin = if options.is_choosing { HOPELESS - 1.0 } else { HOPELESS };
    for arm in (0..arms.len()).rev().filter(|&arm| arm != leader) {
        let behind = arms[leader].lead_over(&arms[arm], utility);
        let is_spare = arms.iter().filter(|arm| !arm.dropped).count() > fewest
            && Some(arms[arm].found.turn) != options.also;
        arms[arm].dropped |= is_spare && behind.mean >= margin * behind.error;
    }
}

/// The result of a simulation.
#[derive(Clone, Debug)]
pub struct Simulation {
    moves: Vec<SimMove>,
    stop: Stop,
}

impl Simulation {
    pub(super) fn new(arms: &[Arm], position: &Position, stop: Stop) -> Self {
        let leader = &arms[leader(arms)];
        let measures: [fn(&Outcome) -> f64; 2] =
            [|outcome| outcome.win.into(), |outcome| outcome.equity.into()];
        let levels = measures.map(|measure| leader.mean(measure).mean);
        // What a point is worth in wins, from the slope of the win model where this game stands.
        let slope = levels[0] * (1.0 - levels[0]) / win::scale(position.bag_len()) + SPREAD_WORTH;
        let summarise = |arm: &Arm| {
            // A dropped candidate met only the early deals, so it is placed by its distance from the leader on those.
            let [win, equity] = [0, 1].map(|at| Estimate {
                mean: levels[at] + arm.lead_over(leader, measures[at]).mean,
                ..arm.mean(measures[at])
            });
            let (seen, expected) = (
                arm.lead_over(leader, utility),
                slope * points(arm.found.value - leader.found.value),
            );
            let trust = 1.0 / (1.0 + (seen.error / (slope * STATIC_ERROR)).powi(2));
            let merit = trust * seen.mean + (1.0 - trust) * expected;
            SimMove {
                ranked: RankedMove::new(arm.found, position.rack()),
                win,
                equity,
                merit,
                playouts: arm.results.len() as u64,
                dropped: arm.dropped,
            }
        };
        let mut moves: Vec<_> = arms.iter().map(summarise).collect();
        moves.sort_by(|a, b| {
            b.win_chance().total_cmp(&a.win_chance()).then(b.equity().total_cmp(&a.equity()))
        });
        Self { moves, stop }
    }

    /// The candidates, likeliest to win first.
    pub fn moves(&self) -> &[SimMove] {
        &self.moves
    }

    /// The move to make. Where few playouts leave the ranking in doubt, static equity has a say.
    pub(crate) fn choice(&self) -> &SimMove {
        let live = self.moves.iter().rev().filter(|entry| !entry.dropped);
        live.max_by(|a, b| a.merit.total_cmp(&b.merit)).unwrap_or(&self.moves[0])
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
    merit: f64,
    playouts: u64,
    dropped: bool,
}

impl SimMove {
    /// The move, with its score and static equity.
    pub fn ranked(&self) -> &RankedMove {
        &self.ranked
    }

    /// The mover's chance of winning, to four places.
    pub fn win_chance(&self) -> f64 {
        (self.win.mean.clamp(0.0, 1.0) * 1e4).round() / 1e4
    }

    /// The standard error of that chance.
    pub fn win_error(&self) -> f64 {
        self.win.error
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
        self.dropped
    }
}
