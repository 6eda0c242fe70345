//! JSON shapes: game.
