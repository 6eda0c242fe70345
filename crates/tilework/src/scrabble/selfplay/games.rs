//! Playing the games of a match.

use std::ops::{ControlFlow, Range};
use std::time::Duration;

use super::player::{AnyPlayer, Player};
use super::report::{GameResult, MatchReport};
use super::stopwatch::{BRIEF, Stopwatch};
use super::unit::MatchUnit;
use crate::run::workers;
use crate::scrabble::bot::{Bot, Strategy};
use crate::scrabble::eval::Engine;
use crate::scrabble::game::{Action, Game};
use crate::scrabble::model::{ChallengeRule, Move, Rules};
use crate::{Cancel, Control, Error, ErrorKind, Result, Seed, Stop};

const MAX_GAMES: u64 = 10_000_000;
/// The games in a unit, for players that may be slow and for quick ones. Shards and checkpoints
/// are counted in units, so these cannot change.
const SLOW_UNIT: u64 = 2;
const QUICK_UNIT: u64 = 20;
/// From this many games on, the anagram index repays its building.
const GAMES_FOR_INDEX: u64 = 50;

/// A number of games between two bots, who take turns to start, two games on each deal.
///
/// It is a long job: a list of numbered units whose results, joined in order, give the [`MatchReport`].
///
/// ```
/// use tilework::scrabble::{Bot, Engine, Match, MatchReport, Rules, Strategy};
/// use tilework::{Control, Lexicon, Seed};
///
/// let engine = Engine::new(&Rules::english(), &Lexicon::built_in())?;
/// let bots = [Strategy::Best, Strategy::Random].map(|strategy| Bot::new(&engine, strategy));
/// let games = Match::new(bots, 10, Seed::new(1))?;
/// let mut results = Vec::new();
/// games.run(0..games.units(), &Control::new(), |unit| results.extend(unit));
/// assert_eq!(MatchReport::new(&results)?.wins(), [10, 0]);
/// # Ok::<(), tilework::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    players: [AnyPlayer; 2],
    /// The first has the referee's word list.
    engines: Vec<Engine>,
    rules: Rules,
    /// Whether the players' moves come from our own generators, and so need no checking.
    trusts_players: bool,
    games: u64,
    games_per_unit: u64,
    seed: Seed,
    turn_limits: [Duration; 2],
    cpu_clock: Option<fn() -> Duration>,
    keeps_games: bool,
}

/// What one thread plays its games with.
struct Table {
    players: [AnyPlayer; 2],
    /// What the players get, but for their time limits.
    untimed: Control,
    /// Raised once no more games are wanted.
    closing: Cancel,
    stopwatch: Option<Stopwatch>,
    cpu_times: [Duration; 2],
}

impl Table {
    fn lap(&mut self) -> Duration {
        self.stopwatch.as_mut().map_or(Duration::ZERO, Stopwatch::lap)
    }
}

impl Match {
    /// A match of 1 to ten million games between two of our bots.
    ///
    /// # Errors
    /// If there are more or fewer, or the bots play under different rules.
    pub fn new([first, second]: [Bot; 2], games: u64, seed: Seed) -> Result<Self> {
        second.engine().accept(first.engine().rules())?;
        let is_slow = [&first, &second].iter().any(|bot| bot.strategy() == Strategy::Sim);
        let engines = vec![first.engine().clone(), second.engine().clone()];
        let checked = Self::between(&engines[0], first, second, games, seed)?;
        let games_per_unit = if is_slow { SLOW_UNIT } else { QUICK_UNIT };
        Ok(Self { engines, trusts_players: true, games_per_unit, ..checked })
    }

    /// A match between any two [`Player`]s, under an engine's rules and word list. Invalid words
    /// are not challenged: like any move that is not legal, they forfeit the game.
    ///
    /// # Errors
    /// If there are not 1 to ten million games.
    pub fn between(
        engine: &Engine,
        first: impl Player + Clone + Send + Sync + 'static,
        second: impl Player + Clone + Send + Sync + 'static,
        games: u64,
        seed: Seed,
    ) -> Result<Self> {
        if !(1..=MAX_GAMES).contains(&games) {
            return Err(Error::new(ErrorKind::Limit, "a match has from one game to ten million"));
        }
        let rules = match engine.rules().challenge() {
            ChallengeRule::Void => engine.rules().clone(),
            _ => engine.rules().clone().with_challenge(ChallengeRule::Void),
        };
        Ok(Self {
            players: [AnyPlayer::new(first), AnyPlayer::new(second)],
            engines: vec![engine.clone()],
            rules,
            trusts_players: false,
            games,
            games_per_unit: SLOW_UNIT,
            seed,
            turn_limits: [Duration::MAX; 2],
            cpu_clock: None,
            keeps_games: false,
        })
    }

    /// Limits each bot's time for a turn. Results then depend on the machine.
    #[must_use]
    pub fn with_turn_limits(mut self, limits: [Duration; 2]) -> Self {
        self.turn_limits = limits;
        self
    }

    /// Measures each player's [CPU time](MatchUnit::cpu_times) with a clock that gives the calling thread's.
    #[must_use]
    pub fn with_cpu_clock(mut self, clock: fn() -> Duration) -> Self {
        self.cpu_clock = Some(clock);
        self
    }

    /// Whether each unit comes with its [whole games](MatchUnit::games). The default is that it does not.
    #[must_use]
    pub fn keeping_games(mut self, keeps: bool) -> Self {
        self.keeps_games = keeps;
        self
    }

    /// The number of the first game of a unit, both from 0.
    pub fn first_game_of(&self, unit: u64) -> u64 {
        unit.saturating_mul(self.games_per_unit).min(self.games)
    }

    /// The number of units.
    pub fn units(&self) -> u64 {
        self.games.div_ceil(self.games_per_unit)
    }

    /// Plays some units, and hands each one's results to `deliver`, in order.
    pub fn run(
        &self,
        units: Range<u64>,
        control: &Control,
        mut deliver: impl FnMut(&[u8]),
    ) -> Stop {
        self.run_until(units, control, &mut |unit| {
            deliver(unit.results());
            ControlFlow::Continue(())
        })
    }

    /// Plays the whole match, or as much as `control` allows.
    ///
    /// # Errors
    /// If it is interrupted before any game is over.
    pub fn report(&self, control: &Control) -> Result<MatchReport> {
        let mut results = Vec::new();
        self.run(0..self.units(), control, |unit| results.extend(unit));
        MatchReport::new(&results)
    }

    /// As [`run`](Self::run), but hands over all that is known of each unit, until `deliver` breaks off.
    pub fn run_until(
        &self,
        units: Range<u64>,
        control: &Control,
        deliver: &mut dyn FnMut(MatchUnit) -> ControlFlow<()>,
    ) -> Stop {
        // A player with a time limit cannot stop to build it.
        let is_timed = self.turn_limits.iter().any(|&limit| limit < Duration::MAX);
        if self.games >= GAMES_FOR_INDEX || is_timed {
            for engine in &self.engines {
                engine.prepare();
            }
        }
        let untimed = Control::new().with_threads(1).with_cancel(control.cancel().clone());
        let closing = Cancel::new();
        let table = || self.table(untimed.clone(), closing.clone());
        let play_unit = |table: &mut Table, unit| self.play_unit(table, unit);
        let units = units.start..units.end.min(self.units());
        let mut was_cut = false;
        let stop = workers::in_order(control, units, table, play_unit, |unit| {
            was_cut = unit.is_none();
            let flow = unit.map_or(ControlFlow::Break(()), &mut *deliver);
            if flow.is_break() {
                closing.cancel();
            }
            flow
        });
        if was_cut { Stop::Cancelled } else { stop }
    }

    /// Plays the game with this number, from 0, and returns it whole. The first bot starts the even ones.
    pub fn game(&self, number: u64, control: &Control) -> Game {
        let endless = Control::new().with_threads(control.threads());
        self.play(&mut self.table(endless, Cancel::new()), number).expect("nobody can cancel it")
    }

    fn table(&self, untimed: Control, closing: Cancel) -> Table {
        // A player that is not ours may spend even a brief turn waiting.
        let brief = if self.trusts_players { BRIEF } else { Duration::ZERO };
        Table {
            players: self.players.clone(),
            untimed,
            closing,
            stopwatch: self.cpu_clock.map(|clock| Stopwatch::start(clock, brief)),
            cpu_times: Default::default(),
        }
    }

    fn play_unit(&self, table: &mut Table, unit: u64) -> Option<MatchUnit> {
        let mut played = MatchUnit::default();
        for number in self.first_game_of(unit)..self.first_game_of(unit + 1) {
            let game = self.play(table, number)?;
            GameResult::new(&game, number as usize % 2).write(&mut played.results);
            if self.keeps_games {
                played.games.push((number, game));
            }
        }
        played.cpu_times = std::mem::take(&mut table.cpu_times);
        Some(played)
    }

    /// A game that is cancelled counts for nothing, since a player may have been hurried.
    fn play(&self, table: &mut Table, number: u64) -> Option<Game> {
        let starter = number as usize % 2;
        let mut game = self.deal(number, starter);
        let seeds = table.players.each_mut().map(|player| {
            if player.get_mut().takes_public_seed() {
                Seed::new(number)
            } else {
                self.seed.derive("choices", number)
            }
        });
        while let Some(seat) = game.to_move() {
            let mover = seat ^ starter;
            let position = game.position(Some(seat));
            // The time since the last choice is the referee's.
            table.lap();
            let limit = self.turn_limits[mover];
            let timed =
                (limit < Duration::MAX).then(|| table.untimed.clone().with_time_limit(limit));
            let control = timed.as_ref().unwrap_or(&table.untimed);
            let chosen = table.players[mover].get_mut().choose(&position, seeds[mover], control);
            let spent = table.lap();
            table.cpu_times[mover] += spent;
            if table.untimed.cancel().is_cancelled() || table.closing.is_cancelled() {
                return None;
            }
            if let Err(why) = chosen.and_then(|turn| Ok(self.make(&mut game, seat, turn)?)) {
                table.players[mover].get_mut().forfeited(&why.to_string());
                game.apply(seat, Action::Resign, Duration::ZERO).expect("the mover can resign");
            }
        }
        Some(game)
    }

    fn make(&self, game: &mut Game, seat: usize, turn: Move) -> Result<()> {
        if self.trusts_players {
            game.make(turn);
        } else {
            game.apply(seat, Action::Move(turn), Duration::ZERO)?;
        }
        Ok(())
    }

    /// Two games in a row have the same deal. Players of one name are told apart by their numbers.
    fn deal(&self, number: u64, starter: usize) -> Game {
        let mut names = self.players.each_ref().map(AnyPlayer::name);
        if names[0] == names[1] {
            names = [1, 2].map(|player| format!("{}{player}", names[0]));
        }
        let names = [names[starter].as_str(), &names[1 - starter]];
        let deal = self.seed.derive("deal", number / 2);
        Game::new(&self.rules, self.engines[0].lexicon(), &names, deal).expect("any rules seat two")
    }
}
