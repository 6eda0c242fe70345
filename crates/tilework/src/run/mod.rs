//! What every long search shares: threads, stopping and seeds.

mod control;
pub(crate) mod cpu;
pub(crate) mod hash;
pub(crate) mod lanes;
mod map;
pub(crate) mod pages;
pub(crate) mod pile;
mod seed;
pub(crate) mod workers;

pub use control::{Cancel, Control, Stop};
pub(crate) use seed::Rng;
pub use seed::Seed;

/// Settings for a property test that tries the same cases on every run.
#[cfg(test)]
pub(crate) fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
