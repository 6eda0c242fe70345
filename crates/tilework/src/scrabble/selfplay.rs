//! Matches between two computer players.

use std::ops::Range;
use std::time::Duration;

use super::{Bot, ChallengeRule, EventKind, Game, Strategy};
use crate::run::workers;
use crate::{Control, Error, ErrorKind, Result, Seed, Stop};

/// A game's result: each player's score and bingos, and the first player's half wins.
const RESULT_BYTES: usize = 11;
const MAX_GAMES: u64 = 10_000_000;

/// A number of games between two bots, who take turns to start, two games on each deal.
///
/// It is a long job: a list of numbered units whose results, joined in order, give the [`MatchReport`].
///
/// ```
/// use tilework::scrabble::{Bot, ChallengeRule, Engine, Match, MatchReport, Rules, Strategy};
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
    bots: [Bot; 2],
    games: u64,
    seed: Seed,
    turn_limits: [Duration; 2],
}

impl Match {
    /// A match of 1 to ten million games.
    ///
    /// # Errors
    /// If there are more or fewer, or the bots play under different rules.
    pub fn new(bots: [Bot; 2], games: u64, seed: Seed) -> Result<Self> {
        bots[1].engine().accept(bots[0].engine().rules())?;
        if !(1..=MAX_GAMES).contains(&games) {
            return Err(Error::new(ErrorKind::Limit, "a match has from one game to ten million"));
        }
        Ok(Self { bots, games, seed, turn_limits: [Duration::MAX; 2] })
    }

    /// Limits each bot's time for a turn. Results then depend on the machine.
    #[must_use]
    pub fn with_turn_limits(mut self, limits: [Duration; 2]) -> Self {
        self.turn_limits = limits;
        self
    }

    fn games_per_unit(&self) -> u64 {
        if self.bots.iter().any(|bot| bot.strategy() == Strategy::Sim) { 2 } else { 20 }
    }

    /// The number of units.
    pub fn units(&self) -> u64 {
        self.games.div_ceil(self.games_per_unit())
    }

    /// Plays some units, and hands each one's results to `deliver`, in order.
    pub fn run(
        &self,
        units: Range<u64>,
        control: &Control,
        mut deliver: impl FnMut(&[u8]),
    ) -> Stop {
        if self.games >= 50 {
            self.bots.iter().for_each(|bot| bot.engine().prepare());
        }
        let work = |bots: &mut [Bot; 2], unit: u64| -> Vec<u8> {
            let first = unit * self.games_per_unit();
            let games = first..self.games.min(first + self.games_per_unit());
            games
                .flat_map(|number| encode(&self.play(bots, number, 1), number as usize % 2))
                .collect()
        };
        workers::each(
            control,
            units.start..units.end.min(self.units()),
            || self.bots.clone(),
            work,
            |results| deliver(&results),
        )
    }

    /// Plays the game with this number, from 0, and returns it whole. The first bot starts the even ones.
    pub fn game(&self, number: u64, control: &Control) -> Game {
        self.play(&mut self.bots.clone(), number, control.threads())
    }

    fn play(&self, bots: &mut [Bot; 2], number: u64, threads: usize) -> Game {
        let (engine, first) = (self.bots[0].engine(), number as usize % 2);
        let mut names = [first, 1 - first].map(|bot| bots[bot].strategy().to_string());
        if names[0] == names[1] {
            names = [first, 1 - first].map(|bot| format!("{}{}", names[0], bot + 1));
        }
        // Nobody here plays a phony, so nothing is left to challenge.
        let rules = match engine.rules().challenge() {
            ChallengeRule::Void => engine.rules().clone(),
            _ => engine.rules().clone().with_challenge(ChallengeRule::Void),
        };
        let deal = self.seed.derive("deal", number / 2);
        let mut game = Game::new(&rules, engine.lexicon(), &[&names[0], &names[1]], deal)
            .expect("any rules seat two");
        let (seed, control) =
            (self.seed.derive("choices", number), Control::new().with_threads(threads));
        while let Some(seat) = game.to_move() {
            let (bot, limited) = (seat ^ first, self.turn_limits[seat ^ first]);
            let timed = (limited < Duration::MAX).then(|| control.clone().with_time_limit(limited));
            game.make(
                bots[bot]
                    .choose(&game.position(Some(seat)), seed, timed.as_ref().unwrap_or(&control))
                    .expect("the rules were checked"),
            );
        }
        game
    }
}

/// `seat` is that of the first bot.
fn encode(game: &Game, seat: usize) -> [u8; RESULT_BYTES] {
    let mut bytes = [0; RESULT_BYTES];
    for (bytes, seat) in bytes.chunks_exact_mut(5).zip([seat, 1 - seat]) {
        let is_bingo = |kind| matches!(kind, EventKind::Turn(turn) if turn.play().is_some() && turn.tiles().len() == game.rules().rack_size());
        bytes[..4].copy_from_slice(&game.scores()[seat].to_le_bytes());
        bytes[4] = game
            .record()
            .events()
            .iter()
            .filter(|event| event.seat() == seat && is_bingo(event.kind()))
            .count() as u8;
    }
    bytes[10] = if game.winners().len() == 2 { 1 } else { 2 * u8::from(game.winners() == [seat]) };
    bytes
}

/// How a [`Match`] went. Pairs of numbers are in the order of its bots.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MatchReport {
    /// The games that the first bot lost, tied and won.
    outcomes: [u64; 3],
    points: [i64; 2],
    bingos: [u64; 2],
    /// The sum over deals of the square of the first bot's share of their games.
    squares: f64,
}

impl MatchReport {
    /// Adds up the results of units, joined in order.
    ///
    /// # Errors
    /// If there are none, or the bytes are something else.
    pub fn new(results: &[u8]) -> Result<Self> {
        let (games, rest) = results.as_chunks::<RESULT_BYTES>();
        if games.is_empty() || !rest.is_empty() || games.iter().any(|game| game[10] > 2) {
            return Err(Error::new(ErrorKind::Checkpoint, "these are not the results of a match"));
        }
        let mut report = Self::default();
        for game in games {
            report.outcomes[usize::from(game[10])] += 1;
            for (bot, &[a, b, c, d, bingos]) in game.as_chunks().0.iter().enumerate() {
                report.points[bot] += i64::from(i32::from_le_bytes([a, b, c, d]));
                report.bingos[bot] += u64::from(bingos);
            }
        }
        let share = |deal: &[[u8; RESULT_BYTES]]| {
            deal.iter().map(|game| f64::from(game[10])).sum::<f64>() / (2 * deal.len()) as f64
        };
        report.squares = games.chunks(2).map(|deal| share(deal).powi(2)).sum();
        Ok(report)
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.outcomes.iter().sum()
    }

    /// The games that each won.
    pub fn wins(&self) -> [u64; 2] {
        [self.outcomes[2], self.outcomes[0]]
    }

    /// The games that were tied.
    pub fn ties(&self) -> u64 {
        self.outcomes[1]
    }

    /// Each one's share of the games, with a tie as half.
    pub fn shares(&self) -> [f64; 2] {
        self.wins().map(|wins| (wins as f64 + self.ties() as f64 / 2.0) / self.games() as f64)
    }

    /// Half the width of the 95% confidence interval of those shares. It allows for the paired
    /// deals, and counts one more deal won and one lost, so that a clean sweep has a margin too.
    pub fn margin(&self) -> f64 {
        let deals = self.games().div_ceil(2) as f64;
        let mean = (self.shares()[0] * deals + 1.0) / (deals + 2.0);
        1.96 * (((self.squares + 1.0) / (deals + 2.0) - mean * mean).max(0.0) / (deals + 1.0))
            .sqrt()
    }

    /// Each one's mean score.
    pub fn mean_scores(&self) -> [f64; 2] {
        self.points.map(|points| points as f64 / self.games() as f64)
    }

    /// Each one's bingos in a game, on average.
    pub fn mean_bingos(&self) -> [f64; 2] {
        self.bingos.map(|bingos| bingos as f64 / self.games() as f64)
    }
}
