//! `tilework anagram`.

use anyhow::{Result, bail};

use crate::context::Context;

/// Rearrange letters into words and phrases
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`anagram` is not written yet")
}
