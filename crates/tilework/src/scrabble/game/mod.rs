//! A game in progress: one state machine, with no I/O and no clock of its own.

mod bag;
mod ending;
mod saved;
#[cfg(test)]
mod tests;
mod turns;

use std::time::Duration;

pub(crate) use bag::Bag;

use super::model::MAX_PLAYERS;
use super::record::Table;
use super::{Event, EventKind, Move, Position, Rack, Record, Rules};
use crate::{Error, ErrorKind, Lexicon, Result, Seed, Word};

/// What a player can do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Take a turn. After a last play that could be challenged, a pass accepts it.
    Move(Move),
    /// Challenge these words of the last play, or all of its words if none is named.
    Challenge(Vec<Word>),
}

/// A game for two to four players. Times are measured from any fixed moment, such as its start.
///
/// ```
/// use std::time::Duration;
/// use tilework::scrabble::{Action, Game, Move, Rules};
/// use tilework::{Lexicon, Seed};
///
/// let mut game = Game::new(&Rules::english(), &Lexicon::built_in(), &["Ann", "Bo"], Seed::new(1))?;
/// while let Some(seat) = game.to_move() {
///     game.apply(seat, Action::Move(Move::Pass), Duration::ZERO)?;
/// }
/// assert!(game.scores().iter().all(|&score| score < 0));
/// # Ok::<(), tilework::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    lexicon: Lexicon,
    seed: Seed,
    /// Everything so far, with the racks as they are now.
    record: Record,
    table: Table,
    bag: Bag,
    allowance: Option<Duration>,
    time_used: [Duration; MAX_PLAYERS],
    turn_began: Duration,
    /// The tiles drawn after a play that can still be challenged.
    challengeable: Option<Rack>,
    winners: Option<Vec<usize>>,
    /// The record that the game was taken up from. With the seed and `steps`, it rebuilds the game.
    opening: Record,
    steps: Vec<(Step, Duration)>,
}

/// An action and its verdict, so that replaying it needs no word list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Move(Move),
    Upheld,
    /// A challenge of this many valid words.
    Failed(usize),
    TimeUp,
}

impl Game {
    /// Deals a new game. The first name plays first.
    ///
    /// # Errors
    /// If there are not two to four names, or the list and the tiles have different alphabets.
    pub fn new(rules: &Rules, lexicon: &Lexicon, names: &[&str], seed: Seed) -> Result<Self> {
        if !(2..=MAX_PLAYERS).contains(&names.len())
            || names.len() * rules.rack_size() > rules.tile_count()
        {
            let most = MAX_PLAYERS.min(rules.tile_count() / rules.rack_size());
            return Err(Error::new(
                ErrorKind::Player,
                format!("a game has 2 to {most} players, not {}", names.len()),
            ));
        }
        let player = |name: &&str| {
            let parts: Vec<_> = name
                .split(|c: char| c.is_whitespace() || c.is_control())
                .filter(|part| !part.is_empty())
                .collect();
            let parts = if parts.is_empty() { vec!["player"] } else { parts };
            (parts.join("_").replace(':', "_"), parts.join(" "))
        };
        Self::from_record(
            &Record { players: names.iter().map(player).collect(), ..Record::new(rules) },
            lexicon,
            seed,
        )
    }

    /// Takes up a game where a record leaves off. Racks that it does not give are drawn by `seed`.
    ///
    /// # Errors
    /// If its board has more tiles than the set, or the list and the tiles have different alphabets.
    pub fn from_record(record: &Record, lexicon: &Lexicon, seed: Seed) -> Result<Self> {
        record.rules.check_lexicon(lexicon)?;
        let table = record.table_before(usize::MAX);
        let known = std::array::from_fn(|seat| {
            if record.racks[seat].is_empty() { table.shown[seat] } else { record.racks[seat] }
        });
        let position = table.sound_position(0, &known);
        position.check_tiles()?;
        let mut unseen = position.unseen();
        for tile in position.racks[1..].iter().flat_map(|rack| rack.iter()) {
            unseen.iter().position(|other| other == tile).map(|at| unseen.remove(at));
        }
        let mut game = Self {
            lexicon: lexicon.clone(),
            seed,
            record: Record { racks: position.racks, warnings: Vec::new(), ..record.clone() },
            bag: Bag::new(unseen, seed.stream("bag", record.events.len() as u64)),
            table,
            allowance: None,
            time_used: Default::default(),
            turn_began: Duration::ZERO,
            challengeable: None,
            winners: None,
            opening: record.clone(),
            steps: Vec::new(),
        };
        game.deal();
        Ok(game)
    }

    fn deal(&mut self) {
        let (size, players) = (self.rules().rack_size(), self.players());
        // With the bag empty, whoever played last may be the one who is short.
        for seat in (0..players).map(|order| (self.table.to_move + order) % players) {
            self.bag.refill(seat, &mut self.record.racks[seat], size);
        }
        let ended = |event: &Event| {
            matches!(event.kind, EventKind::OutBonus(_) | EventKind::RackPenalty(_))
        };
        if self.record.events.iter().any(ended) {
            self.winners = Some(self.leaders(self.table.totals, None));
        } else {
            self.end_if_over();
        }
    }

    /// Gives each player this much time. Each started minute over costs ten points, and ten minutes over loses.
    #[must_use]
    pub fn with_clock(mut self, allowance: Duration) -> Self {
        self.allowance = Some(allowance.min(Duration::from_secs(u32::MAX.into())));
        self
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.record.rules
    }

    /// The players' names, by seat.
    pub fn names(&self) -> Vec<&str> {
        self.record.names()
    }

    fn players(&self) -> usize {
        self.table.players
    }

    /// The scores, by seat.
    pub fn scores(&self) -> &[i32] {
        &self.table.totals[..self.players()]
    }

    /// The seat whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<usize> {
        self.winners.is_none().then_some(self.table.to_move)
    }

    /// The seat that won, or those that tied. Empty until the game is over.
    pub fn winners(&self) -> &[usize] {
        self.winners.as_deref().unwrap_or_default()
    }

    /// The words of the last play, if the player to move can still challenge it.
    pub fn challengeable(&self) -> Vec<Word> {
        let Some(last) = self.table.last.filter(|_| self.challengeable.is_some()) else {
            return Vec::new();
        };
        let mut board = self.table.board.clone();
        board.lift(last.laid);
        board.words_made(&last.laid.play)
    }

    /// Whether somebody has gone out, and the player to move can only challenge or pass.
    pub fn awaits_acceptance(&self) -> bool {
        self.challengeable.is_some() && self.went_out().is_some()
    }

    /// What the player in a seat knows, as if it were their turn. `None` is an onlooker, who sees no rack.
    pub fn position(&self, seat: Option<usize>) -> Position {
        let (seat, mut racks) = (seat.filter(|&seat| seat < self.players()), self.table.shown);
        if let Some(seat) = seat {
            racks[seat] = self.record.racks[seat];
        }
        self.table.position(seat.unwrap_or(self.table.to_move), &racks)
    }

    /// The whole record, with every rack.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The record as a seat, or an onlooker, has seen it. Once the game is over, nothing is hidden.
    pub fn record_for(&self, viewer: Option<usize>) -> Record {
        let mut record = self.record.clone();
        let is_hidden = |seat: usize| self.winners.is_none() && Some(seat) != viewer;
        for event in record.events.iter_mut().filter(|event| is_hidden(event.seat)) {
            event.rack = Rack::EMPTY;
            if let EventKind::Turn(Move::Exchange(tiles)) = event.kind {
                event.kind = EventKind::HiddenExchange(tiles.len());
            }
        }
        (0..MAX_PLAYERS)
            .filter(|&seat| is_hidden(seat))
            .for_each(|seat| record.racks[seat] = Rack::EMPTY);
        record
    }

    /// The seconds on a seat's clock, negative in overtime, if the game has one.
    pub fn seconds_left(&self, seat: usize, now: Duration) -> Option<f64> {
        let running = if self.to_move() == Some(seat) {
            now.saturating_sub(self.turn_began)
        } else {
            Duration::ZERO
        };
        Some(
            self.allowance?.as_secs_f64()
                - self.time_used.get(seat)?.saturating_add(running).as_secs_f64(),
        )
    }

    /// The time of the last action. A resumed game's clock carries on from here.
    pub fn elapsed(&self) -> Duration {
        self.turn_began
    }
}

impl Rules {
    pub(crate) fn check_lexicon(&self, lexicon: &Lexicon) -> Result<()> {
        if lexicon.alphabet() == self.alphabet() {
            return Ok(());
        }
        let (list, tiles) = (lexicon.alphabet().name(), self.alphabet().name());
        Err(Error::new(
            ErrorKind::Alphabet,
            format!(
                "the word list is in the {list} alphabet, and the tiles are in the {tiles} one"
            ),
        ))
    }
}
