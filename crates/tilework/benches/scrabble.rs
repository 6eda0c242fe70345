//! Benchmarks of the scrabble engines.

fn main() {}
