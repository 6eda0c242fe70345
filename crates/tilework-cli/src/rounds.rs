//! What the terminal, IRC and the web all say about a round of Boggle.

use std::time::Duration;

use anyhow::Result;
use tilework::boggle::{Dice, Round, Rules, Solver, Verdict};
use tilework::{Lexicon, Seed};

/// How rounds are played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Format {
    pub(crate) dice: Dice,
    pub(crate) length: Duration,
    pub(crate) box_rule: bool,
    /// `None` asks for a lively board, and settles for any if the list is too small for one.
    pub(crate) min_words: Option<usize>,
}

impl Format {
    pub(crate) fn solver(&self, lexicon: &Lexicon) -> Solver {
        Solver::new(lexicon, Rules::new().with_long_bonus(self.dice == Dice::SuperBig))
    }

    pub(crate) fn deal(&self, lexicon: &Lexicon, seed: Seed) -> Result<Round> {
        let solver = self.solver(lexicon);
        let lively = (lexicon.len() / 4000).min(40);
        let grid = match self.min_words {
            Some(words) => self.dice.roll(&solver, words, seed)?,
            None => self
                .dice
                .roll(&solver, lively, seed)
                .or_else(|_| self.dice.roll(&solver, 0, seed))?,
        };
        Ok(Round::new(&solver, grid, self.length).with_box_rule(self.box_rule))
    }
}

/// A verdict in words. `name` says who a player is.
pub(crate) fn describe(verdict: Verdict, name: impl Fn(usize) -> String) -> String {
    match verdict {
        Verdict::Accepted(points) => format!("+{points}"),
        Verdict::Taken(holder) => format!("already taken by {}", name(holder)),
        Verdict::TooShort => "too short".to_owned(),
        Verdict::NotOnBoard => "not on the board".to_owned(),
        Verdict::TooLate => "too late".to_owned(),
        _ => "not a word".to_owned(),
    }
}

/// How much of the board was found.
pub(crate) fn coverage(round: &Round) -> String {
    let (found, whole) = round.coverage();
    let share = 100 * found.points() / whole.points().max(1);
    format!(
        "Found {} of {} words, and {} of {} points ({share}%).",
        found.words(),
        whole.words(),
        found.points(),
        whole.points()
    )
}

/// The best few words that nobody found, with their points.
pub(crate) fn best_missed(
    round: &Round,
    lexicon: &Lexicon,
    allow_slurs: bool,
    count: usize,
) -> Vec<String> {
    let missed = round.missed(allow_slurs).into_iter().take(count);
    missed
        .map(|found| format!("{} ({})", lexicon.alphabet().spell(found.word()), found.points()))
        .collect()
}
