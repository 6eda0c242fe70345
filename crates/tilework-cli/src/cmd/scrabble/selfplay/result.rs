//! The result of a match between two computer players.

use anyhow::Result;
use serde::Serialize;
use tilework::scrabble::MatchReport;
use tilework_api::rounded;

use super::sprt::{Sprt, Standing};
use crate::jobs::{CpuTime, Part};

/// The name of a job's setting, which it has only under `--sprt`.
pub(super) const SEQUENTIAL_TEST: &str = "sequential test";

#[derive(Debug, Serialize)]
pub(super) struct MatchPlayer {
    pub(super) name: String,
    pub(super) wins: u64,
    pub(super) ties: u64,
    /// The games that it lost by making no legal move in time.
    pub(super) forfeits: u64,
    /// The share of the games, with a tie as half.
    pub(super) share: f64,
    /// Half the width of the share's 95% confidence interval.
    pub(super) margin: f64,
    pub(super) mean_score: f64,
    pub(super) mean_bingos: f64,
}

#[derive(Debug, Serialize)]
pub(super) struct MatchResult {
    pub(super) games: u64,
    pub(super) seed: String,
    pub(super) players: Vec<MatchPlayer>,
    /// The deals from which the first player took 0, ½, 1, 1½ and 2 wins.
    pub(super) pairs: [u64; 5],
    pub(super) sprt: Option<Standing>,
    /// Apart from the players, whose figures are the same on every run.
    pub(super) cpu: Option<CpuTime>,
}

impl MatchResult {
    pub(super) fn new(part: &Part) -> Result<Self> {
        let job = part.job();
        let report = MatchReport::new(part.results())?;
        let name = |place| {
            job.setting(&format!("{place} name"))
                .or_else(|_| job.setting(&format!("{place} player")))
        };
        let names = [name("first")?, name("second")?];
        let player = |at: usize| MatchPlayer {
            name: names[at].to_owned(),
            wins: report.wins()[at],
            ties: report.ties(),
            forfeits: report.forfeits()[at],
            share: rounded(report.shares()[at], 5),
            margin: rounded(report.margin(), 5),
            mean_score: rounded(report.mean_scores()[at], 2),
            mean_bingos: rounded(report.mean_bingos()[at], 3),
        };
        let test = job.setting(SEQUENTIAL_TEST).ok().map(str::parse::<Sprt>).transpose()?;
        let to_microseconds = |cpu: CpuTime| CpuTime {
            seconds: cpu.seconds.map(|seconds| rounded(seconds, 6)),
            ..cpu
        };
        Ok(Self {
            games: report.games(),
            seed: job.setting("seed")?.to_owned(),
            players: vec![player(0), player(1)],
            pairs: report.pairs(),
            sprt: test.map(|test| test.standing(report.pairs())),
            cpu: part.cpu_time().map(to_microseconds),
        })
    }
}
