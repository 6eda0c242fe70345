//! The file that holds a checkpoint or a shard: a line of JSON, the results, and an 8-byte checksum of both.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context as _, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::files;

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1024 * files::MB;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Prove,
    Selfplay,
    Train,
}

/// All that a job's results depend on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Job {
    pub(crate) kind: Kind,
    units: u64,
    settings: BTreeMap<String, String>,
}

impl Job {
    pub(crate) fn new(kind: Kind, units: u64) -> Self {
        Self { kind, units, settings: BTreeMap::new() }
    }

    pub(crate) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.settings.insert(name.to_owned(), value.to_string());
        self
    }

    pub(crate) fn setting(&self, name: &str) -> Result<&str> {
        self.settings
            .get(name)
            .map(String::as_str)
            .with_context(|| format!("the job does not give its {name}"))
    }

    pub(crate) fn check_same(&self, other: &Self) -> Result<()> {
        ensure!(self.kind == other.kind, "it is from another command");
        if let Some(name) = self
            .settings
            .keys()
            .chain(other.settings.keys())
            .find(|&name| self.settings.get(name) != other.settings.get(name))
        {
            bail!("it has another {name}");
        }
        ensure!(self.units == other.units, "it is divided into other units");
        Ok(())
    }
}

/// One of several equal parts of a job, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shard {
    number: u32,
    of: u32,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { number: 1, of: 1 };

    fn units(self, total: u64) -> Range<u64> {
        let edge =
            |number: u32| (u128::from(total) * u128::from(number) / u128::from(self.of)) as u64;
        edge(self.number - 1)..edge(self.number)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let shard = text.split_once('/').and_then(|(number, of)| {
            Some(Self { number: number.parse().ok()?, of: of.parse().ok()? })
        });
        shard
            .filter(|shard| (1..=shard.of).contains(&shard.number))
            .ok_or("expected a part and the number of parts, from 1/4 to 4/4 for example")
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    tilework_job: u32,
    job: Job,
    shard: Shard,
    done: u64,
}

/// The results of the first so many units of a shard.
pub(crate) struct Part {
    header: Header,
    results: Vec<u8>,
}

impl Part {
    pub(crate) fn new(job: Job, shard: Shard) -> Self {
        Self { header: Header { tilework_job: VERSION, job, shard, done: 0 }, results: Vec::new() }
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
        units.start.saturating_add(self.done()).min(units.end)..units.end
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.remaining().is_empty()
    }

    pub(crate) fn push(&mut self, results: &[u8]) {
        self.results.extend_from_slice(results);
        self.header.done += 1;
    }

    pub(crate) fn write(&self, path: &Path) -> Result<()> {
        let mut bytes = [&serde_json::to_vec(&self.header)?[..], b"\n", &self.results].concat();
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        files::write(path, bytes)
    }

    pub(crate) fn read(path: &Path) -> Result<Self> {
        Self::parse(&files::read(path, MAX_BYTES)?).with_context(|| files::name(path))
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<Self> {
        ensure!(bytes.starts_with(b"{\"tilework_job\":"), "this is not a part of a tilework job");
        let body =
            bytes.split_last_chunk().filter(|(body, sum)| xxh3_64(body).to_le_bytes() == **sum);
        let (body, _) = body.context("the file is truncated or damaged")?;
        let (line, results) =
            body.split_at(body.iter().position(|&byte| byte == b'\n').map_or(0, |at| at + 1));
        let header = serde_json::from_slice::<Header>(line)
            .ok()
            .filter(|header| header.tilework_job == VERSION);
        let header = header.context("a newer release wrote this file; upgrade tilework")?;
        ensure!((1..=header.shard.of).contains(&header.shard.number), "the file is damaged");
        Ok(Self { header, results: results.to_vec() })
    }

    /// Joins the shards of one job, given in any order.
    pub(crate) fn merge(paths: &[PathBuf]) -> Result<Self> {
        let mut parts: BTreeMap<u32, (Self, String)> = BTreeMap::new();
        for path in paths {
            let (part, name) = (Self::read(path)?, files::name(path));
            let Shard { number, of } = part.shard();
            ensure!(
                part.is_complete(),
                "{name} is unfinished: {} of its units remain",
                part.remaining().count()
            );
            if let Some((other, other_name)) = parts.values().next() {
                part.job()
                    .check_same(other.job())
                    .with_context(|| format!("{name} is not from the same job as {other_name}"))?;
                ensure!(
                    of == other.shard().of,
                    "{name} is one of {of} parts, and {other_name} one of {}",
                    other.shard().of
                );
            }
            if let Some((_, twin)) = parts.insert(number, (part, name.clone())) {
                bail!("part {number}/{of} is repeated: {twin} and {name}");
            }
        }
        let (first, _) = parts.values().next().context("name the parts to merge")?;
        let of = first.shard().of;
        let missing: Vec<_> = (1..=of)
            .filter(|number| !parts.contains_key(number))
            .take(10)
            .map(|number| format!("{number}/{of}"))
            .collect();
        ensure!(missing.is_empty(), "missing part {}", missing.join(", "));
        let header = Header {
            done: first.job().units,
            ..Self::new(first.job().clone(), Shard::WHOLE).header
        };
        Ok(Self {
            header,
            results: parts.into_values().flat_map(|(part, _)| part.results).collect(),
        })
    }
}
