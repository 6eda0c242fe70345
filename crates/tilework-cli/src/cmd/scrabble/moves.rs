//! `tilework scrabble moves`.

use std::io::Write;

use anyhow::Result;
use tilework::scrabble::{Generator, MoveQuery, Ranking};

use super::{draw, position};
use crate::context::Context;
use crate::output;
use crate::wire::analysis::MoveList;

/// Rank the moves in a position
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  tilework scrabble moves --rack EEIJKOR\n  tilework scrabble moves --board table.txt --rack 'AEIRST?' --by score"
)]
pub(crate) struct Args {
    #[command(flatten)]
    position: position::Args,

    /// What to rank by; equity is the score and the value of the tiles kept
    #[arg(long, value_enum, default_value = "equity")]
    by: By,

    /// How many moves to show
    #[arg(long, value_name = "N", default_value = "10", conflicts_with = "all")]
    top: usize,

    /// Show every move
    #[arg(long)]
    all: bool,

    /// How to find them; the result is the same
    #[arg(long, value_enum, default_value = "fast")]
    engine: Finder,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum By {
    Equity,
    Score,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(super) enum Finder {
    Fast,
    AppelJacobson,
}

impl From<Finder> for Generator {
    fn from(finder: Finder) -> Self {
        match finder {
            Finder::Fast => Self::Fast,
            Finder::AppelJacobson => Self::AppelJacobson,
        }
    }
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    let (engine, position) = args.position.load(context)?;
    let ranking = match args.by {
        By::Equity => Ranking::Equity,
        By::Score => Ranking::Score,
    };
    let query = if args.all { MoveQuery::all() } else { MoveQuery::top(args.top) };
    let found = engine.moves(&position, &query.by(ranking).with_generator(args.engine.into()))?;
    let list = MoveList::new(&position, &found);
    if context.json {
        return Ok(output::json(&list)?);
    }
    let mut out = output::styled();
    draw::board(
        &mut out,
        &position,
        found.first().map(|best| best.turn()).as_ref(),
        &draw::summary(&position),
    )?;
    writeln!(out)?;
    draw::moves(&mut out, &list.moves)?;
    Ok(out.flush()?)
}
