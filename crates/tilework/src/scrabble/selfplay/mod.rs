//! Matches between two computer players, ours or anybody's.

mod games;
mod player;
mod report;
mod stopwatch;
#[cfg(test)]
mod tests;
mod unit;

pub use games::Match;
pub use player::Player;
pub use report::MatchReport;
pub use unit::MatchUnit;
