//! A candidate's results. As in a bandit problem, each candidate is an arm.

use super::playout::Outcome;
use crate::scrabble::movegen::Candidate;
use crate::scrabble::win::SPREAD_WORTH;

/// A candidate this many standard errors behind the leader is dropped. A guess.
const HOPELESS: f64 = 3.0;

/// One number for each playout.
pub(super) type Measure = fn(&Outcome) -> f64;
pub(super) const WINS: Measure = |outcome| outcome.win.into();
pub(super) const EQUITY: Measure = |outcome| outcome.equity.into();
pub(super) const UTILITY: Measure =
    |outcome| WINS(outcome) + SPREAD_WORTH * f64::from(outcome.equity + outcome.tempo);

/// A candidate and its results, deal by deal.
pub(super) struct Arm {
    pub(super) found: Candidate,
    /// Its utility by the model, before any playout. Only the differences between arms mean anything.
    pub(super) prior: f64,
    /// One that the user named is never dropped.
    pub(super) is_named: bool,
    /// A phony is no reason to drop another move.
    pub(super) is_phony: bool,
    pub(super) is_dropped: bool,
    pub(super) results: Vec<Outcome>,
}

impl Arm {
    pub(super) fn mean(&self, measure: Measure) -> Estimate {
        Estimate::of(self.results.iter().map(measure))
    }

    /// How much better this arm did than another, on the deals that both have played.
    pub(super) fn lead_over(&self, other: &Self, measure: Measure) -> Estimate {
        let pairs = self.results.iter().zip(&other.results);
        Estimate::of(pairs.map(|(ours, theirs)| measure(ours) - measure(theirs)))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub(super) mean: f64,
    /// The standard error.
    pub(super) error: f64,
    pub(super) count: f64,
}

impl Estimate {
    fn of(samples: impl Iterator<Item = f64>) -> Self {
        let mut count = 0.0_f64;
        let mut sum = 0.0;
        let mut squares = 0.0;
        for sample in samples {
            count += 1.0;
            sum += sample;
            squares += sample * sample;
        }
        let mean = sum / count.max(1.0);
        let scatter = (squares - sum * mean).max(0.0);
        Self { mean, error: (scatter / (count * (count - 1.0)).max(1.0)).sqrt(), count }
    }

    /// Of one sample.
    pub(super) fn variance(&self) -> f64 {
        self.error * self.error * self.count
    }
}

/// The best arm so far. Of equals, it is the first.
pub(super) fn leader(arms: &[Arm]) -> usize {
    let may_lead =
        |(_, arm): &(usize, &Arm)| !arm.is_dropped && !arm.is_phony && !arm.results.is_empty();
    let contenders = arms.iter().enumerate().rev().filter(may_lead);
    let utilities = contenders.map(|(number, arm)| (number, arm.mean(UTILITY).mean));
    utilities.max_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(0, |(number, _)| number)
}

/// A rival is always kept, so that the leader's margin is measured.
pub(super) fn drop_hopeless(arms: &mut [Arm]) {
    let leader = leader(arms);
    let mut live = arms.iter().filter(|arm| !arm.is_dropped).count();
    for number in (0..arms.len()).rev() {
        let arm = &arms[number];
        if number == leader || arm.is_dropped || arm.is_named || live <= 2 {
            continue;
        }
        let behind = arms[leader].lead_over(arm, UTILITY);
        if behind.mean >= HOPELESS * behind.error {
            arms[number].is_dropped = true;
            live -= 1;
        }
    }
}
