//! `tilework boggle prove`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use cpu_time::ProcessTime;
use tilework::boggle::{Proof, Size};
use tilework::{Lexicon, Stop};
use tilework_api::bulk::{LineFormat, ScoredBoard};

use super::scoring::Scoring;
use crate::cmd::outputs::Outputs;
use crate::context::Context;
use crate::jobs::{self, Job, Kind, Part};
use crate::{memory, output, term};

/// List every board at or above a score, up to symmetry
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  tilework boggle prove --size 3x3 --min-points 600\n  tilework boggle prove --size 3x4 --min-points 1800 --estimate 200"
)]
pub(crate) struct Args {
    /// The shape of the board, up to 16 cells
    #[arg(long, value_name = "ROWSxCOLS", default_value = "3x3")]
    size: Size,

    /// The least score to list
    #[arg(long, value_name = "N")]
    min_points: u32,

    /// Only estimate the cost, from a sample of so many units on one thread
    #[arg(long, value_name = "UNITS", conflicts_with_all = ["out", "checkpoint"], value_parser = clap::value_parser!(u64).range(2..))]
    estimate: Option<u64>,

    /// Write the results here, for `tilework merge`
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    #[command(flatten)]
    job: jobs::Options,

    #[command(flatten)]
    scoring: Scoring,

    #[command(flatten)]
    memory: memory::Cap,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    args.memory.enforce(context);
    Outputs::new(context).check_job(&args.job, args.out.as_deref())?;
    let solver = args.scoring.solver(context)?;
    let proof = term::while_busy("preparing", || Proof::new(&solver, args.size, args.min_points))?;
    if let Some(sample) = args.estimate {
        return estimate(&proof, sample.min(proof.units()), context);
    }
    let job = job(&args, &proof, solver.lexicon());
    let mut outcome = Ok(Stop::Finished);
    let part = args.job.run(
        job,
        args.out.as_deref(),
        context,
        |units, control: &_, deliver: &mut dyn FnMut(&[u8])| {
            outcome = proof.run(units, control, |lines| deliver(lines.as_bytes()));
            outcome.clone().unwrap_or(Stop::Budget)
        },
    );
    outcome?;
    match part? {
        Some(part) => report(&part, context),
        None => Ok(()),
    }
}

/// All that its shards and checkpoints must agree on.
fn job(args: &Args, proof: &Proof, lexicon: &Lexicon) -> Job {
    let min_len = args.scoring.min_len.unwrap_or(3);
    let max_len = args.scoring.max_len.unwrap_or(0);
    Job::new(Kind::Prove, proof.units())
        .with("size", args.size)
        .with("least score", args.min_points)
        .with("word list", lexicon.fingerprint())
        .with("alphabet", lexicon.alphabet().to_text())
        .with("way of scoring", format_args!("{min_len} {max_len} {}", args.scoring.long_bonus))
}

/// Prints the boards, the richest first.
pub(crate) fn report(part: &Part, context: &Context) -> Result<()> {
    ensure!(
        part.is_complete(),
        "stopped before the proof was complete; with --checkpoint FILE it could carry on"
    );
    let lines = str::from_utf8(part.results())?;
    let boards = term::while_busy("ranking the boards", || ScoredBoard::read_ranked(lines))
        .context("these are not the results of a proof")?;
    Ok(ScoredBoard::write_all(&boards, LineFormat::new(context.json), &mut io::stdout())?)
}

#[derive(serde::Serialize)]
struct Estimate {
    estimated_seconds: f64,
    standard_error: f64,
    sampled: usize,
    units: u64,
}

impl Estimate {
    /// From the seconds that each unit of a random sample took.
    fn new(times: &[f64], units: u64) -> Self {
        let count = times.len() as f64;
        let mean = times.iter().sum::<f64>() / count;
        let variance = times.iter().map(|time| (time - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self {
            estimated_seconds: mean * units as f64,
            standard_error: (variance / count).sqrt() * units as f64,
            sampled: times.len(),
            units,
        }
    }
}

fn estimate(proof: &Proof, sample: u64, context: &Context) -> Result<()> {
    let times = time_units(proof, sample, context)?;
    ensure!(times.len() > 1, "stopped before two units were done");
    let estimate = Estimate::new(&times, proof.units());
    if context.json {
        return Ok(output::json(&estimate)?);
    }
    let Estimate { estimated_seconds, standard_error, sampled, units } = estimate;
    Ok(writeln!(
        io::stdout(),
        "An estimate from {sampled} of {units} units: {estimated_seconds:.0} CPU seconds, with a standard error of {standard_error:.0}",
    )?)
}

/// The CPU seconds that units chosen at random take on one thread, until Ctrl-C.
fn time_units(proof: &Proof, sample: u64, context: &Context) -> Result<Vec<f64>> {
    let seed = context.seed()?;
    let control = context.interruptible(None).with_threads(1);
    let bar = term::progress_bar(sample, "units");
    let mut times = Vec::new();
    for number in bar.wrap_iter(0..sample) {
        let unit = seed.derive("unit", number).value() % proof.units();
        let started = ProcessTime::now();
        if proof.run(unit..unit + 1, &control, |_| {})? != Stop::Finished {
            break;
        }
        times.push(started.elapsed().as_secs_f64());
    }
    Ok(times)
}
