//! A player as the command line names one: `human`, `equity:leaves=FILE`, `sim:playouts=500,time=2`
//! or `program:time=2,run=python3 bot.py`.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context as _, Result, bail};
use tilework::scrabble::{Bot, Engine, Strategy};

use super::computer::Computer;
use super::program::{self, Program};
use crate::context::{self, Context};

const PROGRAM: &str = "program";

#[derive(Clone, Debug)]
pub(crate) struct Player {
    /// As it was typed.
    pub(crate) text: String,
    /// `None` is a person or a program.
    pub(crate) strategy: Option<Strategy>,
    program: Option<program::Settings>,
    pub(crate) name: Option<String>,
    pub(crate) leaves: Option<PathBuf>,
    playouts: Option<u64>,
    time: Option<Duration>,
}

impl FromStr for Player {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (head, command) = split_off_command(text);
        let mut player = Self { text: text.to_owned(), ..Self::without_command(head)? };
        if let Some(program) = &mut player.program {
            program.set_command(
                command.context("name its command, as in: 'program:run=python3 bot.py'")?,
            )?;
        }
        Ok(player)
    }
}

/// A program's command is its last setting, and may hold commas.
fn split_off_command(text: &str) -> (&str, Option<&str>) {
    let (kind, _) = text.split_once(':').unwrap_or((text, ""));
    let start =
        if text[kind.len()..].starts_with(":run=") { Some(kind.len()) } else { text.find(",run=") };
    match start.filter(|_| kind.eq_ignore_ascii_case(PROGRAM)) {
        Some(start) => (&text[..start], Some(&text[start + ",run=".len()..])),
        None => (text, None),
    }
}

fn seconds(text: &str) -> Result<Option<Duration>> {
    context::seconds(text).map(Some).map_err(anyhow::Error::msg)
}

impl Player {
    /// Reads a player from a file. Whatever that says, a program comes with no command to run.
    pub(crate) fn without_command(text: &str) -> Result<Self> {
        let (text, _) = split_off_command(text);
        let (kind, settings) = text.split_once(':').unwrap_or((text, ""));
        let is_program = kind.eq_ignore_ascii_case(PROGRAM);
        let is_bot = !is_program && !kind.eq_ignore_ascii_case("human");
        let strategy = is_bot.then(|| kind.parse()).transpose()?;
        let mut player = Self {
            text: text.to_owned(),
            strategy,
            program: None,
            name: None,
            leaves: None,
            playouts: None,
            time: None,
        };
        let mut program = program::Settings::default();
        let is_sim = strategy == Some(Strategy::Sim);
        for setting in settings.split(',').filter(|setting| !setting.is_empty()) {
            match setting.split_once('=') {
                Some(("name", name)) => player.name = Some(name.to_owned()),
                Some(("leaves", path)) if strategy.is_some() => player.leaves = Some(path.into()),
                Some(("playouts", number)) if is_sim => {
                    player.playouts =
                        Some(number.parse().ok().context("playouts needs a whole number")?)
                }
                Some(("time", time)) if is_sim || is_program => player.time = seconds(time)?,
                Some(("grace", time)) if is_program => program.grace = seconds(time)?,
                Some(("startup", time)) if is_program => program.startup = seconds(time)?,
                _ if is_program => bail!(
                    "{kind} has no setting {setting:?}; the settings are name=, time=, grace=, startup= and, last, run="
                ),
                _ => bail!(
                    "{kind} has no setting {setting:?}; the settings are name=, leaves= and, for sim, playouts= and time="
                ),
            }
        }
        player.program = is_program.then_some(program);
        Ok(player)
    }

    /// What a saved game keeps of it: all but a command.
    pub(crate) fn saved_text(&self) -> &str {
        split_off_command(&self.text).0
    }

    pub(crate) fn is_program(&self) -> bool {
        self.program.is_some()
    }

    /// `sim` or `program`, say, or `None` for a person.
    pub(crate) fn kind(&self) -> Option<String> {
        let program = self.is_program().then(|| PROGRAM.to_owned());
        self.strategy.map(|strategy| strategy.to_string()).or(program)
    }

    /// The bot or the program, which is not yet started, or `None` for a person.
    pub(super) fn computer(&self, engine: &Engine, context: &Context) -> Result<Option<Computer>> {
        let Some(settings) = &self.program else {
            return Ok(self.bot(engine, context)?.map(Box::new).map(Computer::Bot));
        };
        let name = self.name.clone().unwrap_or_else(|| PROGRAM.to_owned());
        Ok(Some(Computer::Program {
            program: Program::new(settings.clone(), self.time),
            name,
            game: 0,
        }))
    }

    /// The same player with so long for a turn, unless its own limit is shorter.
    pub(super) fn within(&self, limit: Option<Duration>) -> Self {
        Self { time: self.time.into_iter().chain(limit).min(), ..self.clone() }
    }

    /// The player, if it is one of our bots.
    pub(crate) fn bot(&self, engine: &Engine, context: &Context) -> Result<Option<Bot>> {
        let Some(strategy) = self.strategy else { return Ok(None) };
        let bot = Bot::new(&context.with_leaves(engine.clone(), self.leaves.as_deref())?, strategy)
            .allowing_slurs(context.allow_slurs);
        Ok(Some(match self.playouts.or(self.time.map(|_| u64::MAX)) {
            Some(playouts) => bot.with_playouts(playouts),
            None => bot,
        }))
    }

    pub(crate) fn turn_limit(&self) -> Duration {
        self.time.unwrap_or(Duration::MAX)
    }

    pub(crate) fn uses_built_in_leaves(&self) -> bool {
        self.leaves.is_none() && matches!(self.strategy, Some(Strategy::Equity | Strategy::Sim))
    }
}
