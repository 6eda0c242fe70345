//! `tilework scrabble train --model`.

use std::io::Write;

use anyhow::Result;
use tilework::Seed;
use tilework::scrabble::ModelTraining;

use super::args::Args;
use super::job;
use crate::cmd::outputs::Outputs;
use crate::cmd::scrabble::position;
use crate::context::Context;
use crate::jobs::Kind;
use crate::{files, output, term};

const ROUNDS: u8 = 2;

pub(super) fn run(args: &Args, context: &Context) -> Result<()> {
    let engine = context.engine(&context.rules(None)?, args.leaves.as_deref())?;
    let seed = Seed::new(context.seed.unwrap_or(0));
    let mut training = ModelTraining::new(&engine, args.games, seed)?;
    Outputs::new(context).sparing(&args.leaves).check_job(&args.job, Some(&args.out))?;
    if args.leaves.is_none() {
        position::name_leaves(&engine);
    }

    // Each round keeps its checkpoint until all are done.
    let rounds = args.rounds.unwrap_or(ROUNDS);
    for number in 1..=rounds {
        output::note(format_args!("Round {number} of {rounds}"));
        let job = job::of_round(Kind::Model, training.units(), &engine, seed, number)
            .with("number of games", args.games);
        let part = args.job.resume(
            job,
            Some(&args.checkpoint(number)),
            context,
            |units, control: &_, deliver: &mut _| training.run(units, control, deliver),
        )?;
        let model = term::while_busy("fitting the model", || training.finish(part.results()))?;
        if number == rounds {
            files::write(&args.out, model.to_bytes())?;
        }
        training = training.next_round(&model);
    }
    args.remove_checkpoints(rounds);

    if context.json {
        return Ok(output::json(&serde_json::json!({ "games": args.games }))?);
    }
    let mut out = output::plain();
    writeln!(out, "Learned from {} games. To try it:", args.games)?;
    writeln!(
        out,
        "  tilework scrabble selfplay learned:model={} learned --games 10000",
        args.out.display()
    )?;
    Ok(out.flush()?)
}
