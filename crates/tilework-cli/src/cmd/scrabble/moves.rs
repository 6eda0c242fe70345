//! `tilework scrabble moves`.

use anyhow::{Result, bail};

use crate::context::Context;

/// moves
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`scrabble moves` is not written yet")
}
