//! SQLite databases.

#[cfg(feature = "web")]
pub(crate) mod games;
#[cfg(feature = "irc")]
pub(crate) mod scores;
