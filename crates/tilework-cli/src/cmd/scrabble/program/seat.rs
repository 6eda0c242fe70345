//! A program in its seat: asked for each move, and started afresh after a forfeit.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow};
use tilework::scrabble::{Move, Position};
use tilework::{Control, Seed};

use super::process::{CpuAccount, Process, quoted};
use super::protocol::{Answer, Turn};
use super::settings::Settings;

/// Each clone runs a process of its own, from its first turn until it is dropped.
pub(crate) struct Program {
    settings: Settings,
    time: Option<Duration>,
    account: CpuAccount,
    /// One that was started ahead of time, for whichever clone first needs it.
    spare: Arc<Mutex<Option<Process>>>,
    /// The lock is only there because a player must be `Sync`.
    process: Mutex<Option<Process>>,
}

impl Program {
    pub(crate) fn new(settings: Settings, time: Option<Duration>) -> Self {
        let account = CpuAccount::default();
        Self { settings, time, account, spare: Arc::default(), process: Mutex::default() }
    }

    /// Has a process ready, and so finds out whether the command can be run at all.
    pub(crate) fn get_ready(&mut self) -> Result<()> {
        if self.process().is_none() {
            let process = self.spare_or_new()?;
            *self.spare.lock().unwrap_or_else(PoisonError::into_inner) = Some(process);
        }
        Ok(())
    }

    fn spare_or_new(&self) -> Result<Process> {
        if let Some(spare) = self.spare.lock().unwrap_or_else(PoisonError::into_inner).take() {
            return Ok(spare);
        }
        let (program, args) = self.settings.command.split_first().context(
            "a saved game keeps no command; name the program again, as in: tilework scrabble play 'program:run=COMMAND' --resume",
        )?;
        // The cause goes in as text, lest a broken pipe be taken for our own output's.
        Process::start(program, args, self.account.clone())
            .map_err(|error| anyhow!("cannot start {program}: {error}"))
    }

    fn process(&mut self) -> &mut Option<Process> {
        self.process.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// The move that it names, if it could be made. Its words are for the referee to judge.
    pub(crate) fn choose(
        &mut self,
        position: &Position,
        seed: Seed,
        control: &Control,
    ) -> Result<Move> {
        let turn = Turn {
            cgp: position.to_cgp(),
            seed: Some(seed.value().to_string()),
            seconds: self.time.map(|time| time.as_secs_f64()),
        };
        let mut process = match self.process().take() {
            Some(process) => process,
            None => self.spare_or_new()?,
        };
        let patience = self.settings.patience(self.time, !process.has_answered);
        let line = process.ask(serde_json::to_string(&turn)?, patience, control)?;
        let answer = serde_json::from_str(&line).ok().filter(|_| line.starts_with('{'));
        let Answer { notation } = answer.with_context(|| {
            format!(
                r#"it answered {}, and not a line such as {{"move": "8D JOKER"}}"#,
                quoted(&line)
            )
        })?;
        *self.process() = Some(process);
        let chosen = position.parse_move(&notation);
        let checked = chosen.and_then(|chosen| position.check(&chosen).map(|()| chosen));
        checked.with_context(|| format!("it played {}", quoted(&notation)))
    }

    /// Ends its process. Another is started if it is asked for a move again.
    pub(crate) fn dismiss(&mut self) {
        *self.process() = None;
    }

    /// The CPU time of the processes of all its clones that have ended since this was last asked.
    pub(crate) fn take_cpu_time(&self) -> Duration {
        self.account.take()
    }
}

impl Clone for Program {
    fn clone(&self) -> Self {
        Self {
            settings: self.settings.clone(),
            time: self.time,
            account: self.account.clone(),
            spare: self.spare.clone(),
            process: Mutex::default(),
        }
    }
}
