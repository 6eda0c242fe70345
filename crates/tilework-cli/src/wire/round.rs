//! JSON shapes: round.
