//! `tilework scrabble sim`.

use anyhow::{Result, bail};

use crate::context::Context;

/// sim
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`scrabble sim` is not written yet")
}
