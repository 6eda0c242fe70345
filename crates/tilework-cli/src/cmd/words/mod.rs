//! `tilework words`.

use anyhow::{Result, bail};

use crate::context::Context;

/// Check, find and list words
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<std::process::ExitCode> {
    bail!("`words` is not written yet")
}
