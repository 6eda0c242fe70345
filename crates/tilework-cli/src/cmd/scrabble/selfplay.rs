//! `tilework scrabble selfplay`.

use anyhow::{Result, bail};

use crate::context::Context;

/// selfplay
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`scrabble selfplay` is not written yet")
}
