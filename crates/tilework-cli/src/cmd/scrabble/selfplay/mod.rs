//! `tilework scrabble selfplay`.

mod archive;
mod positions;
mod report;
mod result;
mod run;
mod sprt;

pub(crate) use report::report;
pub(crate) use run::{Args, run};
