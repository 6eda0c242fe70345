//! Exact play at the end of a game.
