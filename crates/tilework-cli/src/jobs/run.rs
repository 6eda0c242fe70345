//! Running a job or a shard of it, with checkpoints.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context as _, Result, bail};
use tilework::{Control, Stop};

use super::job::{Job, Shard};
use super::part::Part;
use super::progress::Progress;
use crate::context::{Context, seconds};
use crate::output;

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
        self.run_with(job, out, context, as_work(runner))
    }

    /// As [`run`](Self::run), for work that reads the part so far, and may conclude it or fail.
    pub(crate) fn run_with(
        &self,
        job: Job,
        out: Option<&Path>,
        context: &Context,
        work: impl FnOnce(&mut Progress, &Control) -> Result<()>,
    ) -> Result<Option<Part>> {
        if let Some(out) = out
            && self.is_finished_in(out, &job)
        {
            output::note(format_args!("{} already holds this shard.", out.display()));
            return Ok(None);
        }
        let checkpoint = self.checkpoint_path(out);
        let part = self.resume_with(job, checkpoint.as_deref(), context, work)?;
        if let Some(out) = out {
            part.write(out)?;
        }
        if let Some(path) = checkpoint {
            // One that stays is complete, and harms nothing.
            let _ = std::fs::remove_file(path);
        }
        Ok(out.is_none().then_some(part))
    }

    fn is_finished_in(&self, out: &Path, job: &Job) -> bool {
        let Some(shard) = self.shard else { return false };
        let wanted = Part::new(job.clone(), shard);
        let is_wanted = |found: Part| found.is_complete() && found.check_same(&wanted).is_ok();
        out.is_file() && Part::read(out).is_ok_and(is_wanted)
    }

    /// Carries on from a checkpoint, and leaves it there, complete. Without one, Ctrl-C gives the part done so far.
    pub(crate) fn resume(
        &self,
        job: Job,
        checkpoint: Option<&Path>,
        context: &Context,
        runner: impl Runner,
    ) -> Result<Part> {
        self.resume_with(job, checkpoint, context, as_work(runner))
    }

    fn resume_with(
        &self,
        job: Job,
        checkpoint: Option<&Path>,
        context: &Context,
        work: impl FnOnce(&mut Progress, &Control) -> Result<()>,
    ) -> Result<Part> {
        let advance = |part: &mut Part| {
            let mut progress = Progress::new(part, checkpoint, self.checkpoint_every);
            work(&mut progress, &context.interruptible(None))
        };
        let mut part = Part::new(job, self.shard.unwrap_or(Shard::WHOLE));
        let Some(path) = checkpoint else {
            advance(&mut part)?;
            return Ok(part);
        };
        if path.exists() {
            part = saved_progress(path, &part)?;
        }
        // A checkpoint that cannot be written is found out before any work is done.
        part.write(path)?;

        let advanced = advance(&mut part);
        let saved = part.write(path);
        advanced?;
        if !part.is_complete() {
            saved?;
            bail!(
                "stopped, with the progress saved in {}; run the same command to carry on",
                path.display()
            );
        }
        Ok(part)
    }
}

fn saved_progress(path: &Path, wanted: &Part) -> Result<Part> {
    let saved = Part::read(path)?;
    let name = path.display();
    let advice = || format!("{name} belongs to another job; remove it to start afresh");
    saved.check_same(wanted).with_context(advice)?;
    output::note(format_args!("Resuming from {name}, with {} units done.", saved.done()));
    Ok(saved)
}

/// Does the units that remain, or as many as are done by Ctrl-C.
fn as_work(runner: impl Runner) -> impl FnOnce(&mut Progress, &Control) -> Result<()> {
    |progress, control| {
        runner(progress.part.remaining(), control, &mut |results| progress.push(results));
        Ok(())
    }
}
