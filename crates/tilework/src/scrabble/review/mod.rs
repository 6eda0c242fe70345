//! Reviewing a recorded game.
