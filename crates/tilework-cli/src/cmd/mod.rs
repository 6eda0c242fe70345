//! The commands, each in a file of its own.

mod anagram;
mod boggle;
#[cfg(feature = "irc")]
mod irc;
mod merge;
pub(crate) mod scrabble;
#[cfg(feature = "web")]
mod serve;
mod words;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::context::Context;

/// Anagrams, Scrabble and Boggle, word list included
#[derive(Debug, Parser)]
#[command(name = "tilework", version, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,

    #[command(flatten)]
    pub(crate) context: Context,
}

/// Each command's help is the comment on its `Args`.
#[derive(Debug, Subcommand)]
#[allow(clippy::large_enum_variant)]
enum Command {
    Anagram(anagram::Args),
    Words(words::Args),
    Boggle(boggle::Args),
    Scrabble(scrabble::Args),
    #[cfg(feature = "web")]
    Serve(serve::Args),
    #[cfg(feature = "irc")]
    Irc(irc::Args),
    Merge(merge::Args),
}

impl Cli {
    pub(crate) fn run(self) -> Result<ExitCode> {
        let context = &self.context;
        match self.command {
            Command::Words(args) => return words::run(args, context),
            Command::Anagram(args) => anagram::run(args, context),
            Command::Boggle(args) => boggle::run(args, context),
            Command::Scrabble(args) => scrabble::run(args, context),
            #[cfg(feature = "web")]
            Command::Serve(args) => serve::run(args, context),
            #[cfg(feature = "irc")]
            Command::Irc(args) => irc::run(args, context),
            Command::Merge(args) => merge::run(args, context),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}
