//! The results of games as shards store them, and what they add up to.

use crate::scrabble::game::Game;
use crate::scrabble::model::Move;
use crate::scrabble::record::{Event, EventKind};
use crate::{Error, ErrorKind, Result};

const FORFEITED: u8 = 4;

/// How one game went. Pairs are in the order of the match's players.
///
/// It is stored in 11 bytes: for each player a little-endian score and a byte of bingos, and then
/// the first player's half wins, plus 4 for a forfeit.
pub(super) struct GameResult {
    scores: [i32; 2],
    bingos: [u8; 2],
    half_wins: u8,
    was_forfeited: bool,
}

impl GameResult {
    /// `seat` is that of the match's first player.
    pub(super) fn new(game: &Game, seat: usize) -> Self {
        let is_bingo = |event: &&Event| match event.kind() {
            EventKind::Turn(Move::Play(play)) => play.tiles().len() == game.rules().rack_size(),
            _ => false,
        };
        let bingos = || game.record().events().iter().filter(is_bingo);
        let seats = [seat, 1 - seat];
        Self {
            scores: seats.map(|seat| game.scores()[seat]),
            bingos: seats.map(|seat| bingos().filter(|event| event.seat() == seat).count() as u8),
            half_wins: match game.winners() {
                [winner] => 2 * u8::from(*winner == seat),
                _ => 1,
            },
            was_forfeited: game.forfeit().is_some(),
        }
    }

    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        for (score, bingos) in self.scores.iter().zip(self.bingos) {
            bytes.extend(score.to_le_bytes());
            bytes.push(bingos);
        }
        bytes.push(self.half_wins + FORFEITED * u8::from(self.was_forfeited));
    }

    fn from_bytes(bytes: &[u8; 11]) -> Option<Self> {
        let [a, b, c, d, first_bingos, e, f, g, h, second_bingos, outcome] = *bytes;
        let half_wins = outcome & !FORFEITED;
        (half_wins <= 2).then_some(Self {
            scores: [[a, b, c, d], [e, f, g, h]].map(i32::from_le_bytes),
            bingos: [first_bingos, second_bingos],
            half_wins,
            was_forfeited: outcome & FORFEITED != 0,
        })
    }
}

/// How a [`Match`](super::Match) went. Pairs of numbers are in the order of its bots.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MatchReport {
    /// The games that the first bot lost, tied and won.
    outcomes: [u64; 3],
    forfeits: [u64; 2],
    points: [i64; 2],
    bingos: [u64; 2],
    pairs: [u64; 5],
    /// The sum over deals of the square of the first bot's share of their games.
    squares: f64,
}

impl MatchReport {
    /// Adds up the results of units, joined in order.
    ///
    /// # Errors
    /// If there are none, or the bytes are something else.
    pub fn new(results: &[u8]) -> Result<Self> {
        let foreign = || Error::new(ErrorKind::Checkpoint, "these are not the results of a match");
        let (games, rest) = results.as_chunks();
        if games.is_empty() || !rest.is_empty() {
            return Err(foreign());
        }
        let mut report = Self::default();
        for deal in games.chunks(2) {
            let mut half_wins = 0;
            for bytes in deal {
                let game = GameResult::from_bytes(bytes).ok_or_else(foreign)?;
                report.add(&game);
                half_wins += game.half_wins;
            }
            if deal.len() == 2 {
                report.pairs[usize::from(half_wins)] += 1;
            }
            report.squares += (f64::from(half_wins) / (2 * deal.len()) as f64).powi(2);
        }
        Ok(report)
    }

    fn add(&mut self, game: &GameResult) {
        self.outcomes[usize::from(game.half_wins)] += 1;
        if game.was_forfeited {
            self.forfeits[usize::from(game.half_wins > 0)] += 1;
        }
        for player in 0..2 {
            self.points[player] += i64::from(game.scores[player]);
            self.bingos[player] += u64::from(game.bingos[player]);
        }
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.outcomes.iter().sum()
    }

    /// The games that each won.
    pub fn wins(&self) -> [u64; 2] {
        [self.outcomes[2], self.outcomes[0]]
    }

    /// The games that each lost by failing to make a legal move.
    pub fn forfeits(&self) -> [u64; 2] {
        self.forfeits
    }

    /// The games that were tied.
    pub fn ties(&self) -> u64 {
        self.outcomes[1]
    }

    /// The deals from whose two games the first bot took 0, ½, 1, 1½ and 2 wins.
    pub fn pairs(&self) -> [u64; 5] {
        self.pairs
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
        let variance = ((self.squares + 1.0) / (deals + 2.0) - mean * mean).max(0.0);
        1.96 * (variance / (deals + 1.0)).sqrt()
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
