//! `tilework scrabble rules`.

use std::io::Write;

use anyhow::Result;

use crate::context::Context;
use crate::output;

/// Print a set of rules as a file to edit
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  tilework scrabble rules --rules wwf > house.toml")]
pub(crate) struct Args {}

pub(crate) fn run(context: &Context) -> Result<()> {
    let text = context.rules(None)?.to_toml();
    if context.json {
        return Ok(output::json(&text.parse::<toml::Table>()?)?);
    }
    Ok(std::io::stdout().write_all(text.as_bytes())?)
}
