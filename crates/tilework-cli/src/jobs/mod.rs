//! Long jobs: lists of numbered units that can be checkpointed, split into shards and merged.
//!
//! A unit's result is a run of bytes that depends only on the job and the unit's number. A
//! checkpoint, a shard and a whole job are therefore all just the results of a range of units.

mod part;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, bail, ensure};
use tilework::{Control, Stop};

pub(crate) use self::part::{Job, Kind, Part, Shard};
use crate::context::{Context, seconds};
use crate::{output, term};

/// The options of every long job.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Options {
    /// Do only this part of the job, counting from 1, for `tilework merge` to join
    #[arg(long, value_name = "I/N", requires = "out")]
    pub(crate) shard: Option<Shard>,

    /// Save progress here, and carry on from it [default with --out: FILE.checkpoint]
    #[arg(long, value_name = "FILE")]
    pub(crate) checkpoint: Option<PathBuf>,

    /// How often to save progress
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    checkpoint_every: Duration,
}

/// Does a range of units, handing over each one's results in order.
pub(crate) trait Runner:
    FnOnce(Range<u64>, &Control, &mut dyn FnMut(&[u8])) -> Stop
{
}
impl<F: FnOnce(Range<u64>, &Control, &mut dyn FnMut(&[u8])) -> Stop> Runner for F {}

impl Options {
    pub(crate) fn checkpoint_path(&self, out: Option<&Path>) -> Option<PathBuf> {
        self.checkpoint.clone().or_else(|| out.map(|out| out.with_added_extension("checkpoint")))
    }

    /// Runs the job or its shard. With `out`, the part goes there and nothing is returned.
    pub(crate) fn run(
        &self,
        job: Job,
        out: Option<&Path>,
        context: &Context,
        runner: impl Runner,
    ) -> Result<Option<Part>> {
        let checkpoint = self.checkpoint_path(out);
        let part = self.resume(job, checkpoint.as_deref(), context, runner)?;
        if let Some(out) = out {
            part.write(out)?;
        }
        checkpoint.map(std::fs::remove_file);
        Ok(out.is_none().then_some(part))
    }

    /// Carries on from a checkpoint, and leaves it there, complete. Without one, Ctrl-C gives the part done so far.
    pub(crate) fn resume(
        &self,
        job: Job,
        checkpoint: Option<&Path>,
        context: &Context,
        runner: impl Runner,
    ) -> Result<Part> {
        let mut part = Part::new(job, self.shard.unwrap_or(Shard::WHOLE));
        if let Some(path) = checkpoint.filter(|path| path.exists()) {
            let saved = Part::read(path)?;
            let advice =
                || format!("{} belongs to another job; remove it to start afresh", path.display());
            saved.job().check_same(part.job()).with_context(advice)?;
            ensure!(saved.shard() == part.shard(), "{}", advice());
            output::note(format_args!(
                "Resuming from {}, with {} units done.",
                path.display(),
                saved.done()
            ));
            part = saved;
        }
        let save = |part: &Part| checkpoint.map_or(Ok(()), |path| part.write(path));
        save(&part)?;

        let bar = term::progress_bar(
            part.done() + (part.remaining().end - part.remaining().start),
            "units",
        )
        .with_position(part.done());
        bar.reset_eta();
        let (mut saved_at, mut failure) = (Instant::now(), Ok(()));
        runner(part.remaining(), &context.interruptible(None), &mut |results| {
            part.push(results);
            bar.inc(1);
            if saved_at.elapsed() >= self.checkpoint_every && failure.is_ok() {
                failure = save(&part).inspect_err(|error| output::warn(format_args!("{error:#}")));
                saved_at = Instant::now();
            }
        });
        drop(bar);
        let saved = save(&part);
        if let Some(path) = checkpoint.filter(|_| !part.is_complete()) {
            saved?;
            bail!(
                "stopped, with the progress saved in {}; run the same command to carry on",
                path.display()
            );
        }
        Ok(part)
    }
}
