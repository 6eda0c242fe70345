//! `tilework scrabble train`.

use anyhow::{Result, bail};

use crate::context::Context;

/// train
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`scrabble train` is not written yet")
}
