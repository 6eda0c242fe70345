//! `tilework scrabble`.

mod analyse;
mod bot;
mod computer;
mod count;
mod draw;
mod edit;
mod endgame;
mod moves;
mod play;
pub(crate) mod player;
mod position;
mod preendgame;
mod program;
mod replay;
mod review;
mod rules;
pub(crate) mod selfplay;
mod sim;
pub(crate) mod train;

use std::path::PathBuf;

use anyhow::Result;
use clap::Subcommand;

use super::prompt;
use crate::context::Context;

/// Play Scrabble, find moves and review games
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  tilework scrabble play")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
#[command(defer = true)]
enum Command {
    Play(play::Args),
    Analyse(analyse::Args),
    Moves(moves::Args),
    Sim(sim::Args),
    Endgame(endgame::Args),
    Preendgame(preendgame::Args),
    Review(review::Args),
    Edit(edit::Args),
    Replay(replay::Args),
    Selfplay(selfplay::Args),
    Bot(bot::Args),
    Count(count::Args),
    Train(train::Args),
    Rules(rules::Args),
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    match args.command {
        Command::Play(args) => play::run(args, context),
        Command::Analyse(args) => analyse::run(args, context),
        Command::Moves(args) => moves::run(args, context),
        Command::Sim(args) => sim::run(args, context),
        Command::Endgame(args) => endgame::run(args, context),
        Command::Preendgame(args) => preendgame::run(args, context),
        Command::Rules(_) => rules::run(context),
        Command::Review(args) => review::run(args, context),
        Command::Edit(args) => edit::run(args, context),
        Command::Replay(args) => replay::run(args, context),
        Command::Selfplay(args) => selfplay::run(args, context),
        Command::Bot(args) => bot::run(args, context),
        Command::Count(args) => count::run(args, context),
        Command::Train(args) => train::run(args, context),
    }
}

/// The bingos that were missed in some records or, if none is named, in the terminal's own games.
pub(super) fn missed_bingos(
    paths: &[PathBuf],
    player: Option<&str>,
    context: &Context,
) -> Result<Vec<String>> {
    match paths {
        [] => play::missed_bingos(player, context),
        _ => review::missed_bingos_in(paths, player, context),
    }
}
