//! JSON shapes: endgame.
