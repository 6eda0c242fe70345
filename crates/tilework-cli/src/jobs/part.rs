//! The file that holds a checkpoint or a shard: a line of JSON, the results, and an 8-byte checksum of both.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::cpu::CpuTime;
use super::job::{Job, Shard};
use crate::{files, term};

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1024 * files::MB;

#[derive(Serialize, Deserialize)]
struct Header {
    tilework_job: u32,
    job: Job,
    shard: Shard,
    done: u64,
    /// Whether the job found its answer with units to spare.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    concluded: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cpu: Option<CpuTime>,
}

/// The results of the first so many units of a shard.
pub(crate) struct Part {
    header: Header,
    results: Vec<u8>,
}

impl Part {
    pub(crate) fn new(job: Job, shard: Shard) -> Self {
        let header =
            Header { tilework_job: VERSION, job, shard, done: 0, concluded: false, cpu: None };
        Self { header, results: Vec::new() }
    }

    pub(crate) fn job(&self) -> &Job {
        &self.header.job
    }

    pub(crate) fn shard(&self) -> Shard {
        self.header.shard
    }

    pub(crate) fn done(&self) -> u64 {
        self.header.done
    }

    pub(crate) fn results(&self) -> &[u8] {
        &self.results
    }

    pub(crate) fn remaining(&self) -> Range<u64> {
        let units = self.shard().units(self.job().units);
        if self.header.concluded {
            return units.end..units.end;
        }
        units.start.saturating_add(self.done()).min(units.end)..units.end
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.remaining().is_empty()
    }

    pub(crate) fn push(&mut self, results: &[u8]) {
        self.results.extend_from_slice(results);
        self.header.done += 1;
    }

    /// Leaves the remaining units undone for good.
    pub(crate) fn conclude(&mut self) {
        self.header.concluded = true;
    }

    pub(crate) fn cpu_time(&self) -> Option<CpuTime> {
        self.header.cpu
    }

    pub(crate) fn add_cpu_time(&mut self, spent: CpuTime) {
        self.header.cpu = Some(self.header.cpu.unwrap_or_default().plus(spent));
    }

    /// Fails unless this is the same shard of the same job.
    pub(super) fn check_same(&self, other: &Self) -> Result<()> {
        self.job().check_same(other.job())?;
        ensure!(self.shard() == other.shard(), "it is another shard");
        Ok(())
    }

    pub(crate) fn write(&self, path: &Path) -> Result<()> {
        let mut header = serde_json::to_vec(&self.header)?;
        header.push(b'\n');
        let mut checksum = Xxh3::new();
        checksum.update(&header);
        checksum.update(&self.results);
        let pieces = [&header[..], &self.results, &checksum.digest().to_le_bytes()];
        files::write_with(path, |file| {
            let written = pieces.iter().try_for_each(|piece| file.write_all(piece));
            written.with_context(|| format!("cannot write {}", path.display()))
        })
    }

    pub(crate) fn read(path: &Path) -> Result<Self> {
        Self::parse(&files::read(path, MAX_BYTES)?).with_context(|| files::name(path))
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<Self> {
        const DAMAGED: &str = "the file is truncated or damaged";
        ensure!(bytes.starts_with(b"{\"tilework_job\":"), "this is not a part of a tilework job");
        let (body, checksum) = bytes.split_last_chunk().context(DAMAGED)?;
        ensure!(xxh3_64(body) == u64::from_le_bytes(*checksum), DAMAGED);

        let line_end = body.iter().position(|&byte| byte == b'\n').context(DAMAGED)?;
        let header = match serde_json::from_slice::<Header>(&body[..line_end]) {
            Ok(header) if header.tilework_job == VERSION => header,
            _ => bail!("a newer release wrote this file; upgrade tilework"),
        };
        ensure!(header.shard.is_sound(), DAMAGED);
        Ok(Self { header, results: body[line_end + 1..].to_vec() })
    }

    /// Joins the shards of one job, given in any order.
    pub(crate) fn merge(paths: &[PathBuf]) -> Result<Self> {
        let bar = term::progress_bar(paths.len() as u64, "parts");
        let mut pieces = BTreeMap::<u32, Piece>::new();
        for path in bar.wrap_iter(paths.iter()) {
            let piece = Piece::read(path)?;
            if let Some(first) = pieces.values().next() {
                piece.check_fits(first)?;
            }
            let Shard { number, of } = piece.part.shard();
            if let Some(twin) = pieces.get(&number) {
                bail!("part {number}/{of} is repeated: {} and {}", twin.name, piece.name);
            }
            pieces.insert(number, piece);
        }

        let first = &pieces.values().next().context("name the parts to merge")?.part;
        let of = first.shard().of;
        let missing = (1..=of).filter(|number| !pieces.contains_key(number));
        let missing: Vec<_> = missing.take(10).map(|number| format!("{number}/{of}")).collect();
        ensure!(missing.is_empty(), "missing part {}", missing.join(", "));

        let mut whole = Self::new(first.job().clone(), Shard::WHOLE);
        whole.header.done = whole.job().units;
        for piece in pieces.into_values() {
            if let Some(spent) = piece.part.cpu_time() {
                whole.add_cpu_time(spent);
            }
            whole.results.extend(piece.part.results);
        }
        Ok(whole)
    }
}

/// A finished part, with the name of its file.
struct Piece {
    part: Part,
    name: String,
}

impl Piece {
    fn read(path: &Path) -> Result<Self> {
        let part = Part::read(path)?;
        let name = files::name(path);
        let remaining = part.remaining().count();
        ensure!(remaining == 0, "{name} is unfinished: {remaining} of its units remain");
        Ok(Self { part, name })
    }

    fn check_fits(&self, other: &Self) -> Result<()> {
        let same_job = self.part.job().check_same(other.part.job());
        same_job
            .with_context(|| format!("{} is not from the same job as {}", self.name, other.name))?;
        let [ours, theirs] = [self, other].map(|piece| piece.part.shard().of);
        ensure!(
            ours == theirs,
            "{} is one of {ours} parts, and {} one of {theirs}",
            self.name,
            other.name
        );
        Ok(())
    }
}
