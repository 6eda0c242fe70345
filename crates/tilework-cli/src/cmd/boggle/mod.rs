//! `tilework boggle`.

mod play;
use anyhow::{Result, bail};
pub(crate) mod prove {
    pub(crate) fn report(_: &crate::jobs::Part, _: &crate::context::Context) -> anyhow::Result<()> {
        Ok(())
    }
}

use crate::context::Context;

/// Solve, roll and play Boggle
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`boggle` is not written yet")
}
