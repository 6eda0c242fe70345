//! Benchmarks of the anagram engines.

fn main() {}
