//! `tilework scrabble replay`.

use anyhow::{Result, bail};

use crate::context::Context;

/// replay
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`scrabble replay` is not written yet")
}
