//! `tilework scrabble count`.

use anyhow::{Result, bail};

use crate::context::Context;

/// count
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`scrabble count` is not written yet")
}
