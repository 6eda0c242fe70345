//! `tilework boggle play`.

use anyhow::{Result, bail};

use crate::context::Context;

/// Play a round against the clock
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`boggle play` is not written yet")
}
