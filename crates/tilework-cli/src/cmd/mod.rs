//! The commands, each in a file of its own.

mod anagram;
mod boggle;
#[cfg(feature = "irc")]
mod irc;
mod merge;
pub(crate) mod scrabble;
#[cfg(feature = "web")]
mod serve;
mod shell;
mod words;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::context::Context;

/// Anagrams, Scrabble and Boggle, word list included
#[derive(Debug, Parser)]
#[command(name = "tilework", version, max_term_width = 100)]
#[command(after_help = "Example:\n  tilework anagram raziber")]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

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
    /// Print a script that completes commands in a shell
    #[command(
        after_help = "Example:\n  tilework completions bash > ~/.local/share/bash-completion/completions/tilework"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  tilework man | man -l -")]
    Man,
}

impl Cli {
    pub(crate) fn run(self) -> Result<ExitCode> {
        let context = &self.context;
        let Some(command) = self.command else {
            return shell::tour().map(|()| ExitCode::SUCCESS);
        };
        match command {
            Command::Words(args) => return words::run(args, context),
            Command::Anagram(args) => anagram::run(args, context),
            Command::Boggle(args) => boggle::run(args, context),
            Command::Scrabble(args) => scrabble::run(args, context),
            #[cfg(feature = "web")]
            Command::Serve(args) => serve::run(args, context),
            #[cfg(feature = "irc")]
            Command::Irc(args) => irc::run(args, context),
            Command::Merge(args) => merge::run(args, context),
            Command::Completions { shell } => shell::completions(shell),
            Command::Man => shell::man(),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}
