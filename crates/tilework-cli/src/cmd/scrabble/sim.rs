//! `tilework scrabble sim`.

use std::io::Write;
use std::time::Duration;

use anyhow::{Result, ensure};
use tilework::scrabble::SimOptions;

use super::{draw, position};
use crate::context::{Context, seconds};
use crate::output;
use crate::term::{self, row};
use crate::wire::analysis::SimReport;

/// Rank the best moves by their chance of winning, by playing on from each
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  tilework scrabble sim --rack AEGINRV --time 5")]
pub(crate) struct Args {
    #[command(flatten)]
    position: position::Args,

    /// How many moves to try
    #[arg(long, value_name = "N", default_value = "10", value_parser = clap::value_parser!(u16).range(1..=1000))]
    candidates: u16,

    /// Replies to play after each candidate
    #[arg(long, value_name = "N", default_value = "2")]
    plies: u8,

    /// Playouts, over all candidates [default: 10000, or as many as --time allows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=50_000_000))]
    playouts: Option<u64>,

    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,

    /// Weigh the opponent's tiles by what their last play suggests
    #[arg(long)]
    infer: bool,

    /// The opponent's last play, such as "8G CA.S", if the position has no lm operation
    #[arg(long, value_name = "MOVE")]
    last: Option<String>,

    /// Give every candidate the same playouts, however badly it does
    #[arg(long)]
    keep_all: bool,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    let (engine, mut position) = args.position.load(context)?;
    if let Some(last) = &args.last {
        position = position.with_last_play(last)?;
    }
    ensure!(
        !args.infer || !position.last_squares().is_empty(),
        "--infer needs the opponent's last play; give it with --last, or as lm in the position"
    );
    let options = (SimOptions::new(context.seed()?)
        .with_candidates(args.candidates.into())
        .with_plies(args.plies.into()))
    .with_playouts(args.playouts.unwrap_or(if args.time.is_some() { u64::MAX } else { 10_000 }))
    .inferring(args.infer)
    .dropping(!args.keep_all);
    let spinner = term::spinner();
    let simulation =
        engine.simulate(&position, &options, &context.interruptible(args.time), |so_far| {
            let leader = &so_far.moves()[0];
            spinner.set_message(format!(
                "{} playouts; {} leads with {:.1}%",
                so_far.playouts(),
                position.spelled_out(&leader.ranked().turn()),
                100.0 * leader.win_chance()
            ));
        })?;
    drop(spinner);

    let report = SimReport::new(&position, &simulation);
    if context.json {
        return Ok(output::json(&report)?);
    }
    let mut rows = vec![row!["", "Move", "Score", "Leave", "Win chance", "Equity", "Playouts"]];
    for (entry, rank) in report.moves.iter().zip(1..) {
        let win = format!("{:.1}% ± {:.1}", 100.0 * entry.win_chance, 196.0 * entry.win_error);
        let equity = format!("{:.1} ± {:.1}", entry.rated.equity, 1.96 * entry.equity_error);
        rows.push(row![
            rank,
            draw::move_name(&entry.rated),
            entry.rated.score,
            entry.rated.leave,
            win,
            equity,
            entry.playouts,
            if entry.dropped { "dropped" } else { "" }
        ]);
    }
    let mut out = output::styled();
    draw::board(
        &mut out,
        &position,
        Some(&simulation.moves()[0].ranked().turn()),
        &draw::summary(&position),
    )?;
    writeln!(out)?;
    term::table(&mut out, "><><>>><", &rows)?;
    writeln!(out, "{} playouts; the ranges are 95% intervals", report.playouts)?;
    Ok(out.flush()?)
}
