//! What tells one round of training from another.

use tilework::Seed;
use tilework::scrabble::Engine;
use xxhash_rust::xxh3::xxh3_64;

use crate::jobs::{Job, Kind};

/// All that a round depends on, but for its size.
pub(super) fn of_round(kind: Kind, units: u64, engine: &Engine, seed: Seed, number: u8) -> Job {
    Job::new(kind, units)
        .with("seed", seed.value())
        .with("round", number)
        .with("word list", engine.lexicon().fingerprint())
        .with("set of rules", engine.rules().to_toml())
        .with("leave table", xxh3_64(&engine.leaves().to_bytes()))
}
