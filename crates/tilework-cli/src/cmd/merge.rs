//! `tilework merge`.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::outputs::Outputs;
use super::{boggle, scrabble};
use crate::context::Context;
use crate::jobs::{Kind, Part};
use crate::memory;

/// Join the shards of a long job, and print what the whole job would have
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  tilework merge part1 part2 part3")]
pub(crate) struct Args {
    /// The files that --shard wrote, in any order
    #[arg(required = true, value_name = "FILE")]
    parts: Vec<PathBuf>,

    /// Where the leave table of a round of training goes
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    #[command(flatten)]
    memory: memory::Cap,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    args.memory.enforce(context);
    Outputs::new(context).sparing(&args.parts).check(args.out.as_deref())?;
    let whole = Part::merge(&args.parts)?;
    ensure!(
        args.out.is_none() || whole.job().kind == Kind::Train,
        "only a round of training has a file to write; redirect the output instead"
    );
    match whole.job().kind {
        Kind::Prove => boggle::prove::report(&whole, context),
        Kind::Selfplay => scrabble::selfplay::report(&whole, context),
        Kind::Train => scrabble::train::report(&whole, args.out.as_deref(), context),
        Kind::Model => bail!("this is the checkpoint of a model; run its `scrabble train` again"),
    }
}
