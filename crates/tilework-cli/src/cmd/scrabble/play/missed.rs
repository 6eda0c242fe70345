//! The bingos that people missed in the games that are kept.

use anyhow::{Result, ensure};
use tilework_api::scrabble::review::ReviewRequest;

use super::sitting::Sitting;
use super::slots::Kept;

use crate::context::Context;
use crate::{output, term};

/// Unfinished games are left out, since a bingo from one might still be played.
pub(crate) fn missed_bingos(player: Option<&str>, context: &Context) -> Result<Vec<String>> {
    let mut games = Kept::all()?;
    games.retain(|game| game.saved.is_finished());
    ensure!(!games.is_empty(), "no game has been finished in the terminal; name some GCG records");
    let mut words = Vec::new();
    for game in term::progress_bar(games.len() as u64, "games").wrap_iter(games.into_iter()) {
        let number = game.slot.number;
        match Sitting::resume(game, &[], context).and_then(|game| game.missed_bingos(player)) {
            Ok(missed) => words.extend(missed),
            Err(error) => output::warn(format_args!("skipped game {number}: {error:#}")),
        }
    }
    Ok(words)
}

impl Sitting {
    fn missed_bingos(&self, player: Option<&str>) -> Result<Vec<String>> {
        let service = self.context.service()?;
        let control = self.context.control();
        let review = ReviewRequest::default().review(self.game.record(), &service, &control)?;
        let is_wanted = |seat: usize| match player {
            Some(name) => review.players[seat].to_lowercase() == name.to_lowercase(),
            None => self.computers[seat].is_none(),
        };
        let turns = review.turns.iter().filter(|turn| is_wanted(turn.made.seat));
        Ok(turns.flat_map(|turn| turn.missed_bingos.clone()).collect())
    }
}
