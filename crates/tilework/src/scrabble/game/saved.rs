//! Saving a game as its seed and its steps, and replaying those to resume it or take one back.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Step};
use crate::scrabble::{Record, Rules};
use crate::{Error, ErrorKind, Lexicon, Result, Seed};

const VERSION: u32 = 1;
const MAX_STEPS: usize = 2000;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    seed: String,
    clock_ms: Option<u64>,
    /// Each is the time in milliseconds, and a move, `upheld`, `failed N` or `time`.
    steps: Vec<(u64, String)>,
    rules: String,
    opening: String,
}

impl Game {
    /// The whole game as text, which [`resume`](Self::resume) reads in this and every later release.
    /// It gives away the racks and the bag.
    pub fn save(&self) -> String {
        let mut replay = self.restart(&self.opening);
        let steps = self.steps.iter().map(|&(step, time)| {
            let text = match step {
                Step::Move(turn) => replay.position(None).notation(&turn),
                Step::Upheld => "upheld".to_owned(),
                Step::Failed(words) => format!("failed {words}"),
                Step::TimeUp => "time".to_owned(),
            };
            replay.take(step, time);
            (time.as_millis() as u64, text)
        });
        let saved = Saved {
            version: VERSION,
            seed: self.seed.value().to_string(),
            clock_ms: self.allowance.map(|allowance| allowance.as_millis() as u64),
            steps: steps.collect(),
            rules: self.rules().to_toml(),
            opening: self.opening.to_gcg(),
        };
        toml::to_string(&saved).expect("these fields are all plain TOML")
    }

    /// The rules of a saved game, which say what alphabet its word list needs.
    ///
    /// # Errors
    /// If the text is not a saved game.
    pub fn saved_rules(text: &str) -> Result<Rules> {
        Rules::from_toml(&Saved::parse(text)?.rules)
    }

    /// Carries on from [`save`](Self::save), with the same racks and bag. Past words are not judged again.
    ///
    /// # Errors
    /// If the text is damaged, or the list is in another alphabet.
    pub fn resume(text: &str, lexicon: &Lexicon) -> Result<Self> {
        let saved = Saved::parse(text)?;
        let opening = Record::from_gcg(&saved.opening, &Rules::from_toml(&saved.rules)?)?;
        let mut game =
            Self::from_record(&opening, lexicon, Seed::new(saved.seed.parse().map_err(damaged)?))?;
        if let Some(milliseconds) = saved.clock_ms {
            game = game.with_clock(Duration::from_millis(milliseconds));
        }
        for (time, text) in &saved.steps {
            let step = game.read_step(text).map_err(damaged)?;
            game.take(step, Duration::from_millis(*time));
        }
        Ok(game)
    }

    fn read_step(&self, text: &str) -> Result<Step, String> {
        let failed = text.strip_prefix("failed ").and_then(|words| words.parse::<u8>().ok());
        Ok(match (text, failed) {
            _ if self.to_move().is_none() => return Err("it goes on after its end".to_owned()),
            ("time", _) => Step::TimeUp,
            ("upheld", _) => Step::Upheld,
            (_, Some(words)) => Step::Failed(words.into()),
            _ => {
                let turn = self
                    .position(None)
                    .parse_move(text)
                    .and_then(|turn| self.allowed(&turn).map(|_| turn));
                Step::Move(turn.map_err(|error| error.to_string())?)
            }
        })
    }

    /// Takes back the last action, if there is one. The same move made again draws the same tiles.
    pub fn undo(&mut self) -> bool {
        let mut opening = self.opening.clone();
        let mut steps = self.steps.clone();
        if steps.pop().is_none() {
            let Some(last) = opening.events.iter().rposition(|event| event.kind.is_turn()) else {
                return false;
            };
            opening.racks = self.record.racks;
            opening.racks[opening.events[last].seat] = opening.events[last].rack;
            opening.events.truncate(last);
        }
        *self = self.restart(&opening);
        for (step, time) in steps {
            self.take(step, time);
        }
        true
    }

    fn restart(&self, opening: &Record) -> Self {
        // Only a damaged record fails here: one whose board holds too many of a tile until a withdrawal.
        let game = Self::from_record(opening, &self.lexicon, self.seed);
        game.map_or_else(
            |_| self.restart(&self.opening),
            |game| Self { allowance: self.allowance, ..game },
        )
    }
}

impl Saved {
    fn parse(text: &str) -> Result<Self> {
        let table: toml::Table =
            text.parse().map_err(|error: toml::de::Error| damaged(error.message()))?;
        if table.get("version").and_then(toml::Value::as_integer) > Some(VERSION.into()) {
            return Err(Error::new(
                ErrorKind::Record,
                "a newer release saved this game; upgrade tilework",
            ));
        }
        let saved: Self =
            table.try_into().map_err(|error: toml::de::Error| damaged(error.message()))?;
        if saved.steps.len() > MAX_STEPS { Err(damaged("it is too long")) } else { Ok(saved) }
    }
}

fn damaged(why: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Record, format!("the saved game is damaged: {why}"))
}
