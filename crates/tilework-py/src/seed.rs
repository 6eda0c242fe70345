//! Seeds, given or random.

use tilework::Seed;
use tilework_api::{Failure, Result};

pub(crate) fn given_or_random(seed: Option<u64>) -> Result<Seed> {
    let value = seed.or_else(|| getrandom::u64().ok());
    value.map(Seed::new).ok_or_else(|| Failure::new("io", "the system gave no seed; pass one"))
}
