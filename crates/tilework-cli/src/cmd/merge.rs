//! `tilework merge`.

use anyhow::{Result, bail};

use crate::context::Context;

/// Join the shards of a long job
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`merge` is not written yet")
}
