//! `tilework serve`.

use anyhow::{Result, bail};

use crate::context::Context;

/// Serve the three games to a browser
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`serve` is not written yet")
}
