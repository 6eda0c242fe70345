//! The flags of `tilework scrabble train`.

use std::fs;
use std::path::PathBuf;

use crate::jobs;

/// Learn leave values, or a model for the learned player, for a word list and a set of rules, by self-play
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  tilework scrabble train --words csw.txt --out csw.leaves\n  tilework scrabble train --words csw.txt --leaves csw.leaves --model --out csw.model"
)]
pub(crate) struct Args {
    /// Where the table or the model goes, or with --shard the part
    #[arg(long, value_name = "FILE")]
    pub(super) out: PathBuf,

    /// Rounds, each starting from the one before [default: 4; 1 with --shard; 2 with --model]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=30))]
    pub(super) rounds: Option<u8>,

    /// Racks to try in the last round; each round before has a quarter as many, and all try every rack once
    #[arg(long, value_name = "N", default_value = "10000000")]
    pub(super) samples: u64,

    /// The values to start from [default: a rule of thumb, or with --model the built-in ones]
    #[arg(long, value_name = "FILE")]
    pub(super) leaves: Option<PathBuf>,

    /// Write the table in 30 kB, with leaves of over three tiles smoothed
    #[arg(long, conflicts_with = "shard")]
    pub(super) compact: bool,

    /// Learn a model, for learned:model=FILE and sim:model=FILE
    #[arg(long, conflicts_with_all = ["samples", "compact", "shard"])]
    pub(super) model: bool,

    /// The games that the model learns from in each round
    #[arg(long, value_name = "N", default_value = "9000", requires = "model")]
    pub(super) games: u64,

    #[command(flatten)]
    pub(super) job: jobs::Options,

    #[command(flatten)]
    pub(super) memory: crate::memory::Cap,
}

impl Args {
    /// Where a round keeps its progress.
    pub(super) fn checkpoint(&self, round: u8) -> PathBuf {
        let stem = self.job.checkpoint_path(Some(&self.out)).unwrap_or_default();
        stem.with_added_extension(round.to_string())
    }

    pub(super) fn remove_checkpoints(&self, rounds: u8) {
        for round in 1..=rounds {
            // One that stays is complete, and harms nothing.
            let _ = fs::remove_file(self.checkpoint(round));
        }
    }
}
