//! Boggle: solving boards, playing rounds and searching for the best board.

mod game;

#[allow(unused_imports)]
pub use game::*;
