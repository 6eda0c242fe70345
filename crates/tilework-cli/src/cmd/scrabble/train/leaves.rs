//! `tilework scrabble train`, for leave values.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tilework::Seed;
use tilework::scrabble::{Engine, Leaves, Rack, Rules, TrainingRound};
use tilework_api::rounded;

use super::args::Args;
use super::job;
use crate::cmd::outputs::Outputs;
use crate::context::Context;
use crate::jobs::{Job, Kind, Part};
use crate::{files, output, term};

pub(super) fn run(args: Args, context: &Context) -> Result<()> {
    let rules = context.rules(None)?;
    let mut engine = context.engine(&rules, args.leaves.as_deref())?;
    if args.leaves.is_none() {
        engine = engine.with_leaves(&Leaves::rule_of_thumb(&rules))?;
    }
    check_output(&args, &engine, context)?;
    let seed = Seed::new(context.seed.unwrap_or(0));
    if args.job.shard.is_some() {
        ensure!(
            args.rounds.unwrap_or(1) == 1,
            "a shard is part of one round; merge it, and pass the table to the next round with --leaves"
        );
        let (round, job) = round(&engine, args.samples, seed, 1)?;
        return args
            .job
            .run(job, Some(&args.out), context, |units, control: &_, deliver: &mut _| {
                round.run(units, control, deliver)
            })
            .map(drop);
    }

    // Each round keeps its checkpoint until all are done, so a new run passes quickly over those that are.
    let rounds = args.rounds.unwrap_or(4);
    for number in 1..=rounds {
        output::note(format_args!("Round {number} of {rounds}"));
        let (round, job) = round(&engine, args.samples >> (2 * (rounds - number)), seed, number)?;
        let part = args.job.resume(
            job,
            Some(&args.checkpoint(number)),
            context,
            |units, control: &_, deliver: &mut _| round.run(units, control, deliver),
        )?;
        if number < rounds {
            engine = engine.with_leaves(&finish(&part)?.1)?;
        } else {
            let (rules, leaves) = finish(&part)?;
            let pack = || if args.compact { leaves.to_compact_bytes() } else { leaves.to_bytes() };
            files::write(&args.out, term::while_busy("writing the table", pack))?;
            print_tiles(&rules, &leaves, context)?;
        }
    }
    args.remove_checkpoints(rounds);
    Ok(())
}

/// A table may replace the one that it starts from, if that is of the same kind: one of our own.
fn check_output(args: &Args, engine: &Engine, context: &Context) -> Result<()> {
    let is_own =
        |path: &&PathBuf| fs::read(path).is_ok_and(|bytes| bytes == engine.leaves().to_bytes());
    let spared = args.leaves.iter().filter(|path| args.job.shard.is_some() || !is_own(path));
    Outputs::new(context).sparing(spared).check_job(&args.job, Some(&args.out))
}

fn round(engine: &Engine, samples: u64, seed: Seed, number: u8) -> Result<(TrainingRound, Job)> {
    let round = TrainingRound::new(engine, samples, seed.derive("round", number.into()))?;
    let job = job::of_round(Kind::Train, round.units(), engine, seed, number)
        .with("number of samples", samples);
    Ok((round, job))
}

fn finish(part: &Part) -> Result<(Rules, Leaves)> {
    let rules = Rules::from_toml(part.job().setting("set of rules")?)?;
    let list = part.job().setting("word list")?.parse()?;
    let derive = || TrainingRound::finish(&rules, list, part.results());
    let leaves = term::while_busy("valuing the leaves", derive)?;
    Ok((rules, leaves))
}

/// Writes a round's table, and prints the value of each single tile.
pub(crate) fn report(part: &Part, out: Option<&Path>, context: &Context) -> Result<()> {
    let (rules, leaves) = finish(part)?;
    match out {
        Some(path) => files::write(path, leaves.to_bytes())?,
        None => output::hint("pass --out FILE to keep the table"),
    }
    print_tiles(&rules, &leaves, context)
}

fn print_tiles(rules: &Rules, leaves: &Leaves, context: &Context) -> Result<()> {
    let value = |tile| rounded(leaves.value(&Rack::new(&[tile]).unwrap_or_default()), 2);
    let singles = rules
        .tiles()
        .filter(|&tile| rules.count(tile) > 0)
        .map(|tile| (rules.label(tile), value(tile)));
    if context.json {
        return Ok(output::json(
            &serde_json::json!({ "tiles": singles.collect::<std::collections::BTreeMap<_, _>>() }),
        )?);
    }
    let mut out = output::plain();
    for row in singles
        .map(|(label, value)| format!("{label:>3} {value:+6.2}"))
        .collect::<Vec<_>>()
        .chunks(7)
    {
        writeln!(out, "{}", row.join(" "))?;
    }
    Ok(out.flush()?)
}
