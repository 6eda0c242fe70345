//! A game and everybody at it.

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tilework::Seed;
use tilework::scrabble::{Action, Bot, Engine, Game, Move, Player as _, Tile};

use super::saved::SavedGame;
use super::slots::{Kept, Slot};
use crate::cmd::scrabble::computer::Computer;
use crate::cmd::scrabble::player::Player;
use crate::context::Context;
use crate::output;

pub(super) struct Sitting {
    pub(super) context: Context,
    pub(super) engine: Engine,
    pub(super) game: Game,
    pub(super) players: Vec<Player>,
    /// By seat; `None` is a person.
    pub(super) computers: Vec<Option<Computer>>,
    pub(super) leaves: Option<PathBuf>,
    pub(super) seed: Seed,
    /// The mover's tiles, in the order shown.
    pub(super) rack: Vec<Tile>,
    stopwatch: Stopwatch,
    /// How many events have been told.
    pub(super) told: usize,
    /// Where the game is saved, once something has happened in it.
    pub(super) slot: Option<Slot>,
    /// Whether the last save worked.
    pub(super) is_saving: bool,
}

/// The game's own time, which runs only while somebody sits at it.
struct Stopwatch {
    started: Instant,
    at_start: Duration,
}

impl Stopwatch {
    fn starting_at(at_start: Duration) -> Self {
        Self { started: Instant::now(), at_start }
    }
}

impl Sitting {
    pub(super) fn new(
        context: Context,
        engine: Engine,
        game: Game,
        players: Vec<Player>,
        leaves: Option<PathBuf>,
        seed: Seed,
    ) -> Result<Self> {
        ensure!(
            players.len() == game.names().len(),
            "the game has {} players, and {} are at this table",
            game.names().len(),
            players.len()
        );
        let computers = players.iter().map(|player| player.computer(&engine, &context));
        Ok(Self {
            computers: computers.collect::<Result<_>>()?,
            stopwatch: Stopwatch::starting_at(game.elapsed()),
            told: game.record().events().len().saturating_sub(players.len()),
            context,
            engine,
            game,
            players,
            leaves,
            seed,
            rack: Vec::new(),
            slot: None,
            is_saving: true,
        })
    }

    /// `named` are the players on the command line, from which alone a program gets its command.
    pub(super) fn resume(
        Kept { slot, saved, .. }: Kept,
        named: &[Player],
        context: &Context,
    ) -> Result<Self> {
        let context = saved.context(context);
        let engine = context.engine(&Game::saved_rules(&saved.game)?, saved.leaves.as_deref())?;
        let game = Game::resume(&saved.game, engine.lexicon())?;
        let players = saved.seat(named)?;
        let seed = Seed::new(saved.seed.parse()?);
        let sitting = Self::new(context, engine, game, players, saved.leaves, seed)?;
        Ok(Self { slot: Some(slot), ..sitting })
    }

    pub(super) fn people(&self) -> usize {
        self.computers.iter().filter(|computer| computer.is_none()).count()
    }

    pub(super) fn now(&self) -> Duration {
        self.stopwatch.at_start + self.stopwatch.started.elapsed()
    }

    /// Stops the clock while the keyboard changes hands.
    pub(super) fn while_paused(&mut self, wait: impl FnOnce(&Self) -> Result<()>) -> Result<()> {
        let now = self.now();
        wait(self)?;
        self.stopwatch = Stopwatch::starting_at(now);
        Ok(())
    }

    pub(super) fn act(&mut self, action: Action) -> Result<()> {
        self.game.apply(self.game.to_move().unwrap_or(0), action, self.now())?;
        self.keep();
        Ok(())
    }

    /// Carries on from another game, or another point of this one.
    pub(super) fn replace(&mut self, game: Game) {
        self.told = game.record().events().len();
        self.stopwatch = Stopwatch::starting_at(game.elapsed());
        self.game = game;
        self.keep();
    }

    /// Saves the game for `--resume`.
    fn keep(&mut self) {
        let players = self.players.iter().map(|player| player.saved_text().to_owned()).collect();
        let leaves = self.leaves.as_deref();
        let saved = SavedGame::new(&self.game, players, self.seed, leaves, &self.context);
        let kept = Slot::keep(&mut self.slot, &saved);
        if let Err(error) = &kept
            && self.is_saving
        {
            output::warn(format_args!("the game is not being saved for --resume: {error:#}"));
        }
        self.is_saving = kept.is_ok();
    }

    /// Starts the programs that are not running, unless the game is over.
    pub(super) fn start_programs(&mut self) -> Result<()> {
        if self.game.to_move().is_some() {
            for program in self.computers.iter_mut().flatten().filter_map(Computer::program) {
                program.get_ready()?;
            }
        }
        Ok(())
    }

    pub(super) fn let_computers_move(&mut self, out: &mut impl Write) -> Result<()> {
        self.start_programs()?;
        while let Some(seat) = self.game.to_move()
            && self.computers[seat].is_some()
        {
            out.flush()?;
            let moved = self.action_of(seat).and_then(|action| self.act(action));
            let Err(why) = moved else { continue };
            let Some(program) = self.computers[seat].as_mut().and_then(Computer::program) else {
                return Err(why);
            };
            program.dismiss();
            output::warn(format_args!("{} forfeits the game: {why:#}", self.game.names()[seat]));
            self.act(Action::Resign)?;
        }
        Ok(())
    }

    /// What the computer in a seat does. Every invalid word is challenged on its behalf.
    fn action_of(&mut self, seat: usize) -> Result<Action> {
        let lexicon = self.engine.lexicon();
        if self.game.challengeable().iter().any(|word| !lexicon.contains(word)) {
            return Ok(Action::Challenge(Vec::new()));
        }
        if self.game.awaits_acceptance() {
            return Ok(Action::Move(Move::Pass));
        }
        let computer = self.computers[seat].as_mut().expect("no person sits there");
        let control = self.context.control().with_time_limit(self.players[seat].turn_limit());
        let position = self.game.position(Some(seat));
        // The game's own seed gives away the bag.
        let seed = if computer.takes_public_seed() { Seed::new(0) } else { self.seed };
        Ok(Action::Move(match computer {
            Computer::Bot(bot) => Bot::choose(bot, &position, seed, &control)?,
            Computer::Program { program, .. } => program.choose(&position, seed, &control)?,
        }))
    }
}
