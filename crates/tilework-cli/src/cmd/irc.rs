//! `tilework irc`.

use std::path::PathBuf;

use anyhow::Result;

use crate::context::Context;
use crate::irc::{self, Options};

/// Referee Boggle on IRC channels
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  tilework irc --server 127.0.0.1:6667 --channel '#boggle'")]
pub(crate) struct Args {
    /// A TOML file of options; flags override it
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    #[command(flatten)]
    options: Options,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    let options = match &args.config {
        Some(path) => args.options.over_file(path)?,
        None => args.options,
    };
    irc::run(options, context)
}
