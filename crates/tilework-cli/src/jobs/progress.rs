//! A part that is being worked on: its bar moves, and its checkpoint is saved from time to time.

use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::part::Part;
use crate::{output, term};

pub(crate) struct Progress<'a> {
    pub(crate) part: &'a mut Part,
    bar: ProgressBar,
    checkpoint: Option<&'a Path>,
    saves_every: Duration,
    saved_at: Instant,
}

impl<'a> Progress<'a> {
    pub(super) fn new(
        part: &'a mut Part,
        checkpoint: Option<&'a Path>,
        saves_every: Duration,
    ) -> Self {
        let remaining = part.remaining();
        let total = part.done() + (remaining.end - remaining.start);
        let bar = term::progress_bar(total, "units").with_position(part.done());
        bar.reset_eta();
        Self { part, bar, checkpoint, saves_every, saved_at: Instant::now() }
    }

    /// Takes the results of the next unit.
    pub(crate) fn push(&mut self, results: &[u8]) {
        self.part.push(results);
        self.bar.inc(1);
        if let Some(path) = self.checkpoint
            && self.saved_at.elapsed() >= self.saves_every
        {
            if let Err(error) = self.part.write(path) {
                term::clear_line();
                output::warn(format_args!("{error:#}"));
            }
            self.saved_at = Instant::now();
        }
    }

    /// Shows how things stand beside the bar.
    pub(crate) fn show(&self, standing: String) {
        self.bar.set_message(standing);
    }
}
