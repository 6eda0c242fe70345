//! `tilework scrabble preendgame`.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use tilework::scrabble::PreEndgameOptions;

use super::{draw, position};
use crate::context::{Context, seconds};
use crate::output;
use crate::term::{self, row};
use crate::wire::analysis::PreEndgameReport;

/// Rank moves by their wins over every draw, with one to four tiles in the bag
#[derive(Debug, clap::Args)]
#[command(
    alias = "pre-endgame",
    after_help = "Example:\n  tilework scrabble preendgame \"$(tilework scrabble replay game.gcg --turn 22 --cgp)\""
)]
pub(crate) struct Args {
    #[command(flatten)]
    position: position::Args,

    /// How many moves to try
    #[arg(long, value_name = "N", default_value = "40", value_parser = clap::value_parser!(u16).range(1..=1000))]
    candidates: u16,

    /// Give the best estimate after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    time: Duration,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    let (engine, position) = args.position.load(context)?;
    let (options, spinner) =
        (PreEndgameOptions::new().with_candidates(args.candidates.into()), term::spinner());
    let found = engine.pre_endgame(
        &position,
        &options,
        &context.interruptible(Some(args.time)),
        |so_far| {
            spinner.set_message(format!(
                "{} leads",
                position.spelled_out(&so_far.moves()[0].ranked().turn())
            ));
        },
    )?;
    drop(spinner);
    let report = PreEndgameReport::new(&position, &found);
    if context.json {
        return Ok(output::json(&report)?);
    }
    let mut rows = vec![row!["", "Move", "Score", "Leave", "Wins", "Ties", "Draws", "Chance"]];
    for (entry, rank) in report.moves.iter().zip(1..).take(15) {
        let (chance, standing) = (
            format!("{:.1}%", 100.0 * entry.win_chance),
            if entry.proven { "proven" } else { "estimate" },
        );
        rows.push(row![
            rank,
            draw::move_name(&entry.rated),
            entry.rated.score,
            entry.rated.leave,
            entry.wins,
            entry.ties,
            entry.draws,
            chance,
            standing
        ]);
    }
    let mut out = output::styled();
    draw::board(
        &mut out,
        &position,
        Some(&found.moves()[0].ranked().turn()),
        &draw::summary(&position),
    )?;
    writeln!(out, "\nUnseen: {}", position.rules().write_tiles(&position.unseen()))?;
    term::table(&mut out, "><><>>>><", &rows)?;
    Ok(out.flush()?)
}
