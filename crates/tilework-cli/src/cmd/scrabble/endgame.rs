//! `tilework scrabble endgame`.

use anyhow::{Result, bail};

use crate::context::Context;

/// endgame
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`scrabble endgame` is not written yet")
}
