//! What is written of a match's games besides their results.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use tilework::scrabble::{Game, Record};

use super::positions::Positions;
use crate::cmd::outputs::Outputs;
use crate::cmd::scrabble::replay;
use crate::output;

#[derive(Debug, clap::Args)]
#[group(id = "archive")]
pub(super) struct Options {
    /// Write the first game as GCG
    #[arg(long, visible_alias = "gcg", value_name = "FILE")]
    write: Option<PathBuf>,

    /// Write every game as GCG, in a folder that is made if need be
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,

    /// Write every position, its move and the game's outcome as JSON Lines; - prints only those
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
}

pub(super) struct Archive<'a> {
    options: &'a Options,
    list_name: String,
    /// Of the games' numbers in file names, so that those sort in order.
    digits: usize,
    positions: Option<Positions>,
    has_first_game: bool,
    has_warned: bool,
}

impl Options {
    pub(super) fn check(&self, outputs: &mut Outputs) -> Result<()> {
        if let Some(folder) = &self.records {
            let made = fs::create_dir_all(folder);
            made.with_context(|| format!("cannot make the folder {}", folder.display()))?;
        }
        outputs.check_record(self.write.as_deref())?;
        outputs.check(self.positions.as_deref().filter(|_| !self.takes_stdout()))
    }

    pub(super) fn wants_games(&self) -> bool {
        self.write.is_some() || self.records.is_some() || self.positions.is_some()
    }

    pub(super) fn takes_stdout(&self) -> bool {
        self.positions.as_deref() == Some(Path::new("-"))
    }
}

impl<'a> Archive<'a> {
    /// For a match of so many games at most.
    pub(super) fn new(options: &'a Options, games: u64, list_name: String) -> Self {
        let digits = games.to_string().len();
        Self {
            options,
            list_name,
            digits,
            positions: None,
            has_first_game: false,
            has_warned: false,
        }
    }

    /// Gets ready for the games, which may follow so many of an earlier run.
    pub(super) fn begin(&mut self, resumed_after: Option<u64>) -> Result<()> {
        if let Some(path) = &self.options.positions {
            self.positions = Some(Positions::open(path, resumed_after)?);
        }
        Ok(())
    }

    /// Writes the game with this number, from 0, wherever it is wanted.
    pub(super) fn keep(&mut self, number: u64, game: &Game) -> Result<()> {
        if number == 0 {
            self.keep_first(game)?;
        }
        if let Some(folder) = &self.options.records {
            let path = folder.join(format!("game-{:01$}.gcg", number + 1, self.digits));
            let record = self.record(game);
            // Waiting for the disk would take many times as long as the game did.
            let written = fs::write(&path, record.to_gcg());
            written.with_context(|| format!("cannot write {}", path.display()))?;
            if !std::mem::replace(&mut self.has_warned, true) {
                record.caveats().into_iter().for_each(output::warn);
            }
        }
        match &mut self.positions {
            Some(positions) => positions.write(number, game),
            None => Ok(()),
        }
    }

    pub(super) fn keep_first(&mut self, game: &Game) -> Result<()> {
        self.has_first_game = true;
        match &self.options.write {
            Some(path) => replay::write(path, &self.record(game)),
            None => Ok(()),
        }
    }

    pub(super) fn lacks_first_game(&self) -> bool {
        self.options.write.is_some() && !self.has_first_game
    }

    fn record(&self, game: &Game) -> Record {
        game.record().clone().with_lexicon_name(&self.list_name)
    }
}
