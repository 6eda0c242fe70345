//! A match between two computer players, by which this build is held to the native one, and timed.

use serde::{Deserialize, Serialize};
use tilework::Control;
use tilework::scrabble::{Bot, Match, Rules};
use tilework_api::{Result, Service};

#[derive(Deserialize)]
pub(crate) struct Terms {
    first: String,
    second: String,
    games: u64,
}

#[derive(Serialize)]
pub(crate) struct Scores {
    wins: [u64; 2],
    mean_scores: [f64; 2],
}

pub(crate) fn play(terms: &Terms, service: &Service) -> Result<Scores> {
    let engine = service.engine(&Rules::english(), None, None)?;
    let first = Bot::new(&engine, terms.first.parse()?);
    let second = Bot::new(&engine, terms.second.parse()?);
    let games = Match::new([first, second], terms.games, service.seed()?)?;
    let report = games.report(&Control::new())?;
    Ok(Scores { wins: report.wins(), mean_scores: report.mean_scores() })
}
