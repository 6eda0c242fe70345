//! Scrabble: rules, games, records and analysis.

mod endgame;
mod engine;
mod game;
mod model;
mod review;
mod text;

#[allow(unused_imports)]
pub use endgame::*;
#[allow(unused_imports)]
pub use engine::*;
#[allow(unused_imports)]
pub use game::*;
#[allow(unused_imports)]
pub use model::*;
#[allow(unused_imports)]
pub use review::*;
#[allow(unused_imports)]
pub use text::*;
