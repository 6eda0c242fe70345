//! The training of a model, as a long job.

use std::ops::Range;

use super::fit::{self, Example, Lesson};
use super::lessons::each_lesson;
use crate::run::workers;
use crate::scrabble::eval::Engine;
use crate::scrabble::learned::{Describer, Model};
use crate::scrabble::movegen::Searcher;
use crate::scrabble::sim;
use crate::{Control, Error, ErrorKind, Result, Seed, Stop};

/// Fitting holds every lesson, at about 50 kB for an English game.
const MAX_GAMES: u64 = 1_000_000;
/// The deals that the moves of a lesson are played on. More positions teach more than more deals would.
const DEALS: u64 = 4;

/// A round of training of a [`Model`] for an engine's rules, words and leaves. It is a long job: its units
/// are games, whose results, joined in order, give the model through [`finish`](Self::finish).
#[derive(Clone, Debug)]
pub struct ModelTraining {
    engine: Engine,
    games: u64,
    seed: Seed,
    /// The model of the round before.
    earlier: Option<Model>,
}

impl ModelTraining {
    /// Learns from this many games, at about twenty a second on each thread. Under a few thousand, a model learns mostly noise.
    ///
    /// # Errors
    /// If there are none, or over a million.
    pub fn new(engine: &Engine, games: u64, seed: Seed) -> Result<Self> {
        if !(1..=MAX_GAMES).contains(&games) {
            return Err(Error::new(ErrorKind::Limit, "a model learns from one game to a million"));
        }
        Ok(Self { engine: engine.clone(), games, seed, earlier: None })
    }

    /// The next round, on other games. Its playouts ask this round's model where they stop, so it learns to see further.
    #[must_use]
    pub fn next_round(self, model: &Model) -> Self {
        Self { seed: self.seed.derive("round", 0), earlier: Some(model.clone()), ..self }
    }

    /// The number of units.
    pub fn units(&self) -> u64 {
        self.games
    }

    /// Does some units, and hands each one's results to `deliver`, in order.
    pub fn run(
        &self,
        units: Range<u64>,
        control: &Control,
        mut deliver: impl FnMut(&[u8]),
    ) -> Stop {
        self.run_units(units, control, &mut deliver)
    }

    fn run_units(
        &self,
        units: Range<u64>,
        control: &Control,
        deliver: &mut dyn FnMut(&[u8]),
    ) -> Stop {
        self.engine.prepare();
        let units = units.start..units.end.min(self.games);
        let searcher = || self.engine.searcher();
        let play = |searcher: &mut Searcher, game| self.play_out(searcher, game);
        workers::each(control, units, searcher, play, |results| deliver(&results))
    }

    /// For each move of each lesson, its mean chance and final lead, as little-endian `f32`s.
    fn play_out(&self, searcher: &mut Searcher, game: u64) -> Vec<u8> {
        let mut results = Vec::new();
        each_lesson(
            &self.engine,
            searcher,
            self.seed.derive("game", game),
            |searcher, position, moves, seed| {
                for finish in
                    sim::try_out(searcher, position, moves, self.earlier.as_ref(), DEALS, seed)
                {
                    results.extend(
                        [finish.win, finish.lead]
                            .map(|mean| (mean as f32).to_le_bytes())
                            .as_flattened(),
                    );
                }
            },
        );
        results
    }

    /// The model that the results of all the units give. It takes about a tenth as long as they did, on one thread.
    ///
    /// # Errors
    /// If the results are not those of this whole job.
    pub fn finish(&self, results: &[u8]) -> Result<Model> {
        let lessons = self.lessons(results).ok_or_else(|| {
            Error::new(ErrorKind::Checkpoint, "these are not the results of the whole training")
        })?;
        Ok(Model::new(fit::fit(lessons, self.seed)))
    }

    /// Plays the games again, which is far quicker than storing what the network reads of them.
    fn lessons(&self, results: &[u8]) -> Option<Vec<Lesson>> {
        self.engine.prepare();
        let numbers = results.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        let mut numbers = numbers.map(|number| number.is_finite().then_some(number));
        let mut searcher = self.engine.searcher();
        let mut lessons = Vec::new();
        for game in 0..self.games {
            each_lesson(
                &self.engine,
                &mut searcher,
                self.seed.derive("game", game),
                |searcher, position, moves, _| {
                    let described =
                        Describer::new(searcher.tables(), position).each(searcher.lines(), moves);
                    let example = |features| {
                        Some(Example { features, win: numbers.next()??, lead: numbers.next()?? })
                    };
                    lessons.push(described.into_iter().map(example).collect::<Option<Lesson>>());
                },
            );
        }
        lessons.into_iter().collect::<Option<_>>().filter(|_| numbers.next().is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scrabble::testing::small_engine;
    use crate::scrabble::{Bot, Match, Strategy};

    #[test]
    fn a_model_learns_to_beat_equity_under_rules_of_ones_own() {
        let engine = small_engine();
        let training = ModelTraining::new(&engine, 3000, Seed::new(1)).unwrap();
        let mut results = Vec::new();
        training.run(0..training.units(), &Control::new(), |unit| results.extend(unit));
        let wins = |engine: &Engine| {
            let bots = [Strategy::Learned, Strategy::Equity].map(|by| Bot::new(engine, by));
            Match::new(bots, 4000, Seed::new(2)).unwrap().report(&Control::new()).unwrap().wins()[0]
        };
        let trained = engine.clone().with_model(&training.finish(&results).unwrap());
        assert!(wins(&trained) > wins(&engine) + 40, "{} and {}", wins(&trained), wins(&engine));
        assert!(training.finish(&results[8..]).is_err());
        assert!(training.finish(&[&results[..], &[0; 8]].concat()).is_err());
    }
}
