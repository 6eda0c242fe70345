//! A computer player of any strategy.

use std::fmt;

use super::strategy::Strategy;
use super::{casual, expert, learned};
use crate::run::cpu::mix;
use crate::scrabble::analyse::is_searchable;
use crate::scrabble::eval::{Engine, best_move};
use crate::scrabble::model::{Move, Position};
use crate::scrabble::movegen::{Ranking, Searcher, Valuation};
use crate::{Control, Result, Seed};

/// A computer player. It is quickest when it is shown the turns of one game in order.
///
/// What it chooses in a given position may change from one release to the next.
pub struct Bot {
    engine: Engine,
    searcher: Searcher,
    strategy: Strategy,
    playouts: u64,
    allows_slurs: bool,
}

impl Bot {
    /// A player with this strategy.
    pub fn new(engine: &Engine, strategy: Strategy) -> Self {
        Self {
            engine: engine.clone(),
            searcher: engine.searcher(),
            strategy,
            playouts: 3000,
            allows_slurs: false,
        }
    }

    /// Sets the budget of [`Strategy::Sim`] for each turn. The default is 3,000 playouts.
    #[must_use]
    pub fn with_playouts(mut self, playouts: u64) -> Self {
        self.playouts = playouts;
        self
    }

    /// Whether the players from beginner to hard may play slurs. The default is that they may not.
    #[must_use]
    pub fn allowing_slurs(mut self, allowed: bool) -> Self {
        self.allows_slurs = allowed;
        self
    }

    /// How it chooses.
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// The engine that it plays by.
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// Chooses a legal move. One seed gives one choice in one position, unless `control` cuts it short.
    ///
    /// # Errors
    /// If the position has other tiles or another board than the engine.
    pub fn choose(&mut self, position: &Position, seed: Seed, control: &Control) -> Result<Move> {
        self.engine.accept(position.rules())?;
        let searcher = &mut self.searcher;
        searcher.set_board(position.board());
        let rng = |purpose| seed.stream(purpose, turn_key(position));
        let slurs = self.allows_slurs;
        Ok(match self.strategy {
            Strategy::Random => casual::random(searcher, position, rng("random")),
            Strategy::Beginner => {
                casual::BEGINNER.choose(searcher, position, slurs, rng("beginner"))
            }
            Strategy::Easy => casual::EASY.choose(searcher, position, slurs, rng("easy")),
            Strategy::Medium => casual::MEDIUM.choose(searcher, position, slurs, rng("medium")),
            Strategy::Hard => casual::HARD.choose(searcher, position, slurs, rng("hard")),
            Strategy::Best => {
                searcher.best(position.rack(), &Valuation::of(position, Ranking::Score)).turn
            }
            Strategy::Sim if is_searchable(position) => {
                let seed = seed.derive("sim", turn_key(position));
                expert::choose(&self.engine, position, self.playouts, seed, control)?
            }
            Strategy::Learned if is_searchable(position) => {
                learned::choose(&self.engine.model(), searcher, position)
            }
            Strategy::Sim | Strategy::Learned | Strategy::Equity => {
                best_move(searcher, position).turn
            }
        })
    }
}

/// A number that differs from each turn of a game to the next, so that one seed serves them all.
fn turn_key(position: &Position) -> u64 {
    let stage = (position.board().len() << 8 | position.scoreless) as u64;
    position.rack().iter().fold(stage, |key, tile| mix(key) ^ u64::from(tile.bits()))
}

impl Clone for Bot {
    fn clone(&self) -> Self {
        Self { engine: self.engine.clone(), searcher: self.engine.searcher(), ..*self }
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bot({})", self.strategy)
    }
}
