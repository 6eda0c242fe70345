//! Scrabble: rules, games, records and analysis.
//!
//! [`Rules`] give the tiles and the board. A [`Game`] referees, and shows each player a
//! [`Position`]; a [`Record`] is its score sheet. An [`Engine`] ranks moves, [analyses](Engine::analyse)
//! and reviews, and a [`Bot`] plays by one. A [`Match`] takes any [`Player`].
//!
//! A complete bot of one's own, which plays the longest word that it can:
//!
//! ```
//! use std::time::Duration;
//! use tilework::scrabble::{Action, Bot, Engine, Game, Move, MoveQuery, Position, Rules, Strategy};
//! use tilework::{Control, Lexicon, Result, Seed};
//!
//! fn longest_word(engine: &Engine, position: &Position) -> Result<Move> {
//!     let moves = engine.moves(position, &MoveQuery::all())?;
//!     let length = |turn: &Move| turn.play().map(|play| position.board().words_made(play)[0].len());
//!     // The list is best first, and `max_by_key` keeps the last of equals.
//!     Ok(moves.iter().rev().map(|found| found.turn()).max_by_key(length).unwrap_or(Move::Pass))
//! }
//!
//! let (rules, lexicon) = (Rules::english(), Lexicon::built_in());
//! let engine = Engine::new(&rules, &lexicon)?;
//! let mut rival = Bot::new(&engine, Strategy::Easy);
//! let mut game = Game::new(&rules, &lexicon, &["mine", "easy"], Seed::new(7))?;
//!
//! while let Some(seat) = game.to_move() {
//!     let position = game.position(Some(seat));
//!     let turn = match seat {
//!         0 => longest_word(&engine, &position)?,
//!         _ => rival.choose(&position, Seed::new(8), &Control::new())?,
//!     };
//!     game.apply(seat, Action::Move(turn), Duration::ZERO)?;
//! }
//! println!("{}", game.record().to_gcg());
//! assert_eq!(game.winners(), [0]);
//! # Ok::<(), tilework::Error>(())
//! ```

mod analyse;
mod bot;
mod endgame;
mod eval;
mod game;
mod leaves;
mod methods;
mod model;
mod movegen;
mod preendgame;
mod record;
mod review;
mod selfplay;
mod sim;
#[cfg(test)]
mod testing;
mod text;
mod train;
mod tree;

pub use analyse::{AnalysedMove, Analysis, AnalysisOptions, Certainty, Method};
pub use bot::{Bot, Strategy};
pub use endgame::{Endgame, EndgameOptions};
pub use eval::{Engine, Generator, MoveQuery, PlayCount, RankedMove};
pub use game::{Action, Forfeit, Game};
pub use leaves::Leaves;
pub use model::{
    Board, ChallengeRule, Direction, Move, Play, Position, Premium, Rack, Rules, Square, Tile,
};
pub use movegen::Ranking;
pub use preendgame::{PreEndgame, PreEndgameMove, PreEndgameOptions};
pub use record::{Event, EventKind, Record};
pub use review::{Mistake, ReviewOptions, TurnReview, Verdict};
pub use selfplay::{Match, MatchReport, MatchUnit, Player};
pub use sim::{SimMove, SimOptions, Simulation};
pub use train::TrainingRound;
pub use tree::{Edit, GameTree, Node, Place};
