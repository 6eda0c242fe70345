//! `tilework scrabble play`.

use anyhow::{Result, bail};

use crate::context::Context;

/// play
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`scrabble play` is not written yet")
}
