//! The sequential probability ratio test, on pairs of games, as Stockfish's changes are tested.
//!
//! The two games of a deal give the first player 0, ¼, ½, ¾ or all of the wins. Of all the
//! distributions over those five whose mean is the low share, one makes the deals so far likeliest,
//! and so does one whose mean is the high share. The test stops once either is enough likelier
//! than the other. Luck that cancels within a deal so costs no games.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context as _, Result, bail, ensure};
use serde::Serialize;
use tilework_api::rounded;

/// As in Stockfish's tests.
const USUAL_RISK: f64 = 5.0;
/// Enough to use up the precision of an `f64`.
const BISECTIONS: usize = 50;

/// All three are percentages.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Sprt {
    pub(super) low: f64,
    pub(super) high: f64,
    /// The chance of accepting one share when the other is the truth.
    pub(super) risk: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Verdict {
    Low,
    High,
    Undecided,
}

#[derive(Debug, Serialize)]
pub(super) struct Standing {
    #[serde(flatten)]
    pub(super) test: Sprt,
    /// The log-likelihood ratio of the high share to the low.
    pub(super) llr: f64,
    /// How far from zero that must be for a verdict.
    pub(super) bound: f64,
    pub(super) verdict: Verdict,
}

impl Sprt {
    /// `pairs` counts the deals by the first player's half wins.
    pub(super) fn standing(self, pairs: [u64; 5]) -> Standing {
        let llr =
            log_likelihood(pairs, self.high / 100.0) - log_likelihood(pairs, self.low / 100.0);
        let bound = ((100.0 - self.risk) / self.risk).ln();
        let verdict = if llr >= bound {
            Verdict::High
        } else if llr <= -bound {
            Verdict::Low
        } else {
            Verdict::Undecided
        };
        Standing { test: self, llr: rounded(llr, 3), bound: rounded(bound, 3), verdict }
    }
}

/// The log-likelihood of the likeliest distribution with this mean, less that of the frequencies seen.
///
/// By Lagrange's method, it divides each frequency by `1 + tilt * (outcome - mean)`. The tilt is
/// the one that gives it that mean, among those that leave no chance negative.
fn log_likelihood(pairs: [u64; 5], mean: f64) -> f64 {
    let gaps = [0.0, 0.25, 0.5, 0.75, 1.0].map(|outcome| outcome - mean);
    let seen = || {
        pairs
            .iter()
            .zip(gaps)
            .map(|(&count, gap)| (count as f64, gap))
            .filter(|&(count, _)| count > 0.0)
    };
    let mut least = -1.0 / (1.0 - mean);
    let mut most = 1.0 / mean;
    for _ in 0..BISECTIONS {
        let tilt = least.midpoint(most);
        let excess: f64 = seen().map(|(count, gap)| count * gap / (1.0 + tilt * gap)).sum();
        if excess > 0.0 {
            least = tilt;
        } else {
            most = tilt;
        }
    }
    let tilt = least.midpoint(most);
    -seen().map(|(count, gap)| count * (tilt * gap).ln_1p()).sum::<f64>()
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        const EXPECTED: &str = "expected two shares of the games in percent, such as 50,52";
        let numbers: Result<Vec<f64>, _> =
            text.split(',').map(|number| number.trim().parse()).collect();
        let (low, high, risk) = match numbers.ok().context(EXPECTED)?[..] {
            [low, high] => (low, high, USUAL_RISK),
            [low, high, risk] => (low, high, risk),
            _ => bail!(EXPECTED),
        };
        ensure!(
            1.0 <= low && low < high && high <= 99.0,
            "the shares are from 1 to 99 percent, the lower first, such as 50,52"
        );
        ensure!((0.001..50.0).contains(&risk), "the risk is from 0.001 percent to under 50");
        Ok(Self { low, high, risk })
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.low, self.high, self.risk)
    }
}

#[cfg(test)]
mod tests {
    use tilework::Seed;

    use super::*;

    fn llr(test: &str, pairs: [u64; 5]) -> f64 {
        test.parse::<Sprt>().unwrap().standing(pairs).llr
    }

    #[test]
    fn deals_that_are_only_won_or_lost_give_the_test_of_a_coin() {
        let coin = 60.0 * (0.55_f64 / 0.5).ln() + 40.0 * (0.45_f64 / 0.5).ln();
        assert_eq!(llr("50,55", [40, 0, 0, 0, 60]), rounded(coin, 3));
    }

    #[test]
    fn deals_that_are_all_split_tell_against_a_lead() {
        // The likeliest way to a share of 52% is to win 4% of the deals and split the rest.
        assert_eq!(llr("50,52", [0, 0, 100, 0, 0]), rounded(100.0 * 0.96_f64.ln(), 3));
    }

    #[test]
    fn even_players_pass_about_as_often_as_the_risk_allows() {
        let test: Sprt = "50,60,10".parse().unwrap();
        let passes = |trial: &u64| {
            let mut pairs = [0; 5];
            let mut verdicts = (0..).map(|deal| {
                let bits = Seed::new(*trial).derive("deal", deal).value();
                pairs[2 * (bits & 3).count_ones() as usize] += 1;
                test.standing(pairs).verdict
            });
            verdicts.find(|&verdict| verdict != Verdict::Undecided) == Some(Verdict::High)
        };
        let passed = (0..300).filter(passes).count();
        assert!((15..=42).contains(&passed), "{passed} of 300");
    }
}
