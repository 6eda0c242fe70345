//! The things on the table: tiles, racks, the board and the rules that give them value.

mod board;
mod play;
mod position;
mod rack;
mod rule_file;
mod rules;
mod square;
mod tile;

pub use board::Board;
pub(crate) use play::Laid;
pub use play::{Move, Play};
pub(crate) use position::MAX_PLAYERS;
pub use position::Position;
pub use rack::Rack;
pub(crate) use rules::Ending;
pub use rules::{ChallengeRule, Premium, Rules};
pub use square::{Direction, Square};
pub(crate) use tile::KINDS;
pub use tile::Tile;
