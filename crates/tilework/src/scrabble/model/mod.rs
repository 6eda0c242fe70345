//! Tiles, boards, rules and positions.
