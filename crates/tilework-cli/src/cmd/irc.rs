//! `tilework irc`.

use anyhow::{Result, bail};

use crate::context::Context;

/// Referee Boggle on an IRC channel
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, _: &Context) -> Result<()> {
    bail!("`irc` is not written yet")
}
