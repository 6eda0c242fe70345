//! Benchmarks of the boggle engines.

fn main() {}
