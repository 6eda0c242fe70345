//! `tilework boggle`.

mod best;
mod play;
pub(crate) mod prove;
mod roll;
mod score;
mod solve;

use std::io::{self, Write};

use anyhow::Result;
use clap::Subcommand;
use tilework::Alphabet;
use tilework::boggle::{Engine, Grid, Rules, Solver};
use unicode_width::UnicodeWidthStr;

use crate::context::{self, Context};
use crate::term::BOLD;

/// Solve and play Boggle, and search for the best boards
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  tilework boggle solve oaan/etri/ihkr/iflv")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    Solve(solve::Args),
    Play(play::Args),
    Roll(roll::Args),
    Score(score::Args),
    Best(best::Args),
    Prove(prove::Args),
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    match args.command {
        Command::Solve(args) => solve::run(args, context),
        Command::Play(args) => play::run(args, context),
        Command::Roll(args) => roll::run(args, context),
        Command::Score(args) => score::run(args, context),
        Command::Best(args) => best::run(args, context),
        Command::Prove(args) => prove::run(args, context),
    }
}

/// The options that say which words count.
#[derive(Debug, clap::Args)]
struct Scoring {
    /// The shortest word [default: 3, or 4 from 5x5 up]
    #[arg(long, value_name = "N")]
    min_len: Option<usize>,

    /// The longest word
    #[arg(long, value_name = "N")]
    max_len: Option<usize>,

    /// Two points a letter from nine letters up, as in Super Big Boggle
    #[arg(long)]
    long_bonus: bool,

    /// How to find the words; the result is the same
    #[arg(long, value_enum, default_value = "fast")]
    engine: Finder,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Finder {
    Fast,
    Portable,
    BinarySearch,
}

impl Scoring {
    fn solver(&self, context: &Context) -> Result<Solver> {
        context::check_lengths(self.min_len, self.max_len)?;
        let rules = Rules::new().with_long_bonus(self.long_bonus);
        let rules = self.min_len.map_or(rules, |letters| rules.with_min_len(letters));
        let rules = self.max_len.map_or(rules, |letters| rules.with_max_len(letters));
        Ok(Solver::new(&context.lexicon()?, rules).with_engine(match self.engine {
            Finder::Fast => Engine::Fast,
            Finder::Portable => Engine::Portable,
            Finder::BinarySearch => Engine::BinarySearch,
        }))
    }
}

fn draw(out: &mut impl Write, grid: &Grid, alphabet: &Alphabet) -> io::Result<()> {
    let rows = grid.rows(alphabet);
    let width = rows.iter().flatten().map(|face| face.width()).max().unwrap_or(0).max(2);
    for row in rows {
        let faces: Vec<_> = row.iter().map(|face| format!("{face:width$}")).collect();
        writeln!(out, "  {BOLD}{}{BOLD:#}", faces.join(" ").trim_end())?;
    }
    Ok(())
}
