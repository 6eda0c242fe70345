//! What the tiles kept after a move are worth.

mod built_in;
mod compact;
mod files;
mod filling;
mod guess;
mod ranks;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use ranks::Ranks;
pub(crate) use values::LeaveKey;
pub use values::Leaves;
