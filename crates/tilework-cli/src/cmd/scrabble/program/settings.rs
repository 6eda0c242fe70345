//! What to run, and how long to wait for it.

use std::time::Duration;

use anyhow::{Context as _, Result, ensure};

/// How late an answer may be under a time limit, and how long it may take under none. Guesses.
const GRACE: Duration = Duration::from_secs(1);
const UNTIMED_GRACE: Duration = Duration::from_secs(60);
/// What a process gets besides for its first answer. A guess.
const STARTUP: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    /// The program and its arguments. A player from a saved game has none.
    pub(super) command: Vec<String>,
    pub(crate) grace: Option<Duration>,
    pub(crate) startup: Option<Duration>,
}

impl Settings {
    /// Splits a command into words as a shell would, but expands nothing.
    pub(crate) fn set_command(&mut self, text: &str) -> Result<()> {
        self.command = shlex::split(text).context("the command ends inside a quotation")?;
        ensure!(!self.command.is_empty(), "run= needs a command, as in: run=python3 bot.py");
        Ok(())
    }

    /// How long after the question an answer is late.
    pub(super) fn patience(&self, time: Option<Duration>, is_first: bool) -> Duration {
        let grace = self.grace.unwrap_or(if time.is_some() { GRACE } else { UNTIMED_GRACE });
        let startup = if is_first { self.startup.unwrap_or(STARTUP) } else { Duration::ZERO };
        time.unwrap_or_default().saturating_add(grace).saturating_add(startup)
    }
}
