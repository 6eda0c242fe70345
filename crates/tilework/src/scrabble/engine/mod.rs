//! Finding and judging moves.
