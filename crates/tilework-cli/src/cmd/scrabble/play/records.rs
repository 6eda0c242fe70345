//! The commands `save` and `load`.

use std::io::Write;
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use tilework::scrabble::{Game, Record, Rules};

use super::sitting::Sitting;
use crate::cmd::outputs::Outputs;
use crate::cmd::scrabble::prompt::Prompt;
use crate::cmd::scrabble::replay;
use crate::files;

impl Sitting {
    pub(super) fn save(&self, name: &str, prompt: &mut Prompt, out: &mut impl Write) -> Result<()> {
        ensure!(!name.is_empty(), "name the file, as in: save game.gcg");
        let path = Path::new(name);
        let tables = self.players.iter().flat_map(|player| player.files()).chain(&self.leaves);
        Outputs::new(&self.context).sparing(tables).check_record(Some(path))?;
        if path.is_file() && !prompt.confirm(&format!("{name} exists. Replace it?")) {
            return Ok(writeln!(out, "Not saved.")?);
        }
        let record = self.game.record_with_clocks(self.now());
        replay::write(path, &record.with_lexicon_name(&self.context.list().name()))?;
        Ok(writeln!(out, "Saved.")?)
    }

    pub(super) fn load(&mut self, name: &str) -> Result<()> {
        ensure!(!name.is_empty() && name != "-", "name the file, as in: load game.gcg");
        let record = self.read_record(name)?;
        replay::remark_on(&record);
        let mut game = Game::from_record(&record, self.engine.lexicon(), self.seed)?;
        if let Some(allowance) = self.game.allowance().filter(|_| game.allowance().is_none()) {
            game = game.with_clock(allowance);
        }
        // The game that was on the table keeps its own file.
        self.slot = None;
        self.replace(game);
        Ok(())
    }

    /// A record that can be played on at this table.
    fn read_record(&self, name: &str) -> Result<Record> {
        let text = files::read_text(Path::new(name), 4 * files::MB)?;
        let rules = self.game.rules();
        if let Some(implied) = Rules::implied_by_gcg(&text) {
            ensure!(
                implied.has_equipment_of(rules),
                "{name} is a game of {}, and this table has {}; start with its --rules",
                implied.name(),
                rules.name()
            );
        }
        let record = Record::from_gcg(&text, rules).with_context(|| name.to_owned())?;
        ensure!(
            record.names().len() == self.players.len(),
            "{name} has {} players, and {} are at this table",
            record.names().len(),
            self.players.len()
        );
        Ok(record)
    }
}
