//! `tilework scrabble review`.

use anyhow::{Result, bail};

use crate::context::Context;

/// review
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`scrabble review` is not written yet")
}
