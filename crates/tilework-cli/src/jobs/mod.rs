//! Long jobs: lists of numbered units that can be checkpointed, split into shards and merged.
//!
//! A unit's result is a run of bytes that depends only on the job and the unit's number. A
//! checkpoint, a shard and a whole job are therefore all just the results of a range of units.

mod cpu;
mod job;
mod part;
mod progress;
mod run;

pub(crate) use cpu::CpuTime;
pub(crate) use job::{Job, Kind};
pub(crate) use part::Part;
pub(crate) use progress::Progress;
pub(crate) use run::Options;
