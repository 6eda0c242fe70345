//! Who can take a seat in a match.

use std::error::Error;
use std::fmt;
use std::panic::AssertUnwindSafe;

use crate::scrabble::bot::{Bot, Strategy};
use crate::scrabble::model::{Move, Position};
use crate::{Control, Seed};

/// A bot of your own, for a [`Match`](super::Match). Each thread plays with a clone of it.
///
/// ```
/// use std::error::Error;
/// use tilework::scrabble::{Bot, Engine, Match, Move, MoveQuery, Player, Position, Rules, Strategy};
/// use tilework::{Control, Lexicon, Seed};
///
/// /// Of the ten best moves, makes the one that uses most tiles.
/// #[derive(Clone)]
/// struct Hasty(Engine);
///
/// impl Player for Hasty {
///     fn name(&self) -> String {
///         "hasty".to_owned()
///     }
///
///     fn choose(&mut self, position: &Position, _: Seed, _: &Control) -> Result<Move, Box<dyn Error>> {
///         let moves = self.0.moves(position, &MoveQuery::top(10))?;
///         let turns = moves.iter().map(|found| found.turn());
///         Ok(turns.max_by_key(|turn| turn.tiles().len()).unwrap_or(Move::Pass))
///     }
/// }
///
/// let engine = Engine::new(&Rules::english(), &Lexicon::built_in())?;
/// let rival = Bot::new(&engine, Strategy::Random);
/// let games = Match::between(&engine, Hasty(engine.clone()), rival, 2, Seed::new(1))?;
/// assert_eq!(games.report(&Control::new())?.wins(), [2, 0]);
/// # Ok::<(), tilework::Error>(())
/// ```
pub trait Player {
    /// What records call it.
    fn name(&self) -> String;

    /// Chooses a move, knowing only what a person in its seat would. For a match to be repeatable,
    /// any random choice must come from `seed`, which is the same throughout a game.
    ///
    /// # Errors
    /// An error forfeits the game, and so does a move that is not legal.
    fn choose(
        &mut self,
        position: &Position,
        seed: Seed,
        control: &Control,
    ) -> Result<Move, Box<dyn Error>>;

    /// Tells the player why it has forfeited a game.
    fn forfeited(&mut self, _why: &str) {}

    /// Whether its seed is just the game's number, from 0. Otherwise it is derived from the
    /// match's seed, and a player that set out to could work the bag out from it.
    fn takes_public_seed(&self) -> bool {
        false
    }
}

impl Player for Bot {
    fn name(&self) -> String {
        self.strategy().to_string()
    }

    fn choose(
        &mut self,
        position: &Position,
        seed: Seed,
        control: &Control,
    ) -> Result<Move, Box<dyn Error>> {
        Ok(Bot::choose(self, position, seed, control)?)
    }

    /// So `sim` plays the same games in a seat of its own as it does from another process.
    fn takes_public_seed(&self) -> bool {
        self.strategy() == Strategy::Sim
    }
}

/// A player of any type that threads can have clones of.
pub(super) struct AnyPlayer(AssertUnwindSafe<Box<dyn ClonablePlayer>>);

trait ClonablePlayer: Player + Send + Sync {
    fn boxed_clone(&self) -> Box<dyn ClonablePlayer>;
}

impl<P: Player + Clone + Send + Sync + 'static> ClonablePlayer for P {
    fn boxed_clone(&self) -> Box<dyn ClonablePlayer> {
        Box::new(self.clone())
    }
}

impl AnyPlayer {
    pub(super) fn new(player: impl Player + Clone + Send + Sync + 'static) -> Self {
        // Only clones ever play, so a panic cannot leave this one half changed.
        Self(AssertUnwindSafe(Box::new(player)))
    }

    pub(super) fn name(&self) -> String {
        self.0.name()
    }

    pub(super) fn get_mut(&mut self) -> &mut dyn Player {
        self.0.as_mut()
    }
}

impl Clone for AnyPlayer {
    fn clone(&self) -> Self {
        Self(AssertUnwindSafe(self.0.boxed_clone()))
    }
}

impl fmt::Debug for AnyPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player({})", self.name())
    }
}
