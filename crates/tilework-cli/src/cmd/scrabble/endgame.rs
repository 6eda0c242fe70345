//! `tilework scrabble endgame`.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use tilework::scrabble::EndgameOptions;

use super::{draw, position};
use crate::context::{Context, seconds};
use crate::wire::analysis::EndgameReport;
use crate::{output, term};

/// Solve a position with an empty bag
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  tilework scrabble endgame \"$(tilework scrabble replay game.gcg --turn 24 --cgp)\" --time 30"
)]
pub(crate) struct Args {
    #[command(flatten)]
    position: position::Args,

    /// Give the best estimate after this long [default: search until it is proven]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,

    /// The size of the table of positions
    #[arg(long, value_name = "MB", default_value = "64", value_parser = clap::value_parser!(u16).range(1..=16384))]
    memory: u16,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    let (engine, position) = args.position.load(context)?;
    let (options, spinner) =
        (EndgameOptions::new().with_table_megabytes(args.memory.into()), term::spinner());
    let endgame =
        engine.solve_endgame(&position, &options, &context.interruptible(args.time), |so_far| {
            spinner.set_message(format!(
                "{} turns ahead: {:+} by {}",
                so_far.depth(),
                so_far.value(),
                so_far.written_line()[0].0
            ));
        })?;
    drop(spinner);
    if context.json {
        return Ok(output::json(&EndgameReport::from(&endgame))?);
    }
    let mut out = output::styled();
    let mut panel = draw::summary(&position);
    panel[2] = format!("Theirs {}", position.rules().write_tiles(&position.unseen()));
    draw::board(&mut out, &position, endgame.line().first(), &panel)?;
    let standing = if endgame.is_proven() {
        "proven".to_owned()
    } else {
        format!("an estimate, {} turns ahead", endgame.depth())
    };
    writeln!(
        out,
        "\nValue {:+} ({standing}), for a final spread of {:+}",
        endgame.value(),
        endgame.value() + position.spread()
    )?;
    for ((notation, score), who) in
        endgame.written_line().iter().zip(["mover", "opponent"].into_iter().cycle())
    {
        writeln!(
            out,
            "  {who:8}  {:18} {score:+}",
            if notation == "-" { "pass" } else { notation }
        )?;
    }
    Ok(out.flush()?)
}
