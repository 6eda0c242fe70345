//! What a job is, and how it divides into shards.

use std::collections::BTreeMap;
use std::ops::Range;
use std::str::FromStr;

use anyhow::{Context as _, Result, bail, ensure};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Prove,
    Selfplay,
    Train,
    Model,
}

/// All that a job's results depend on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Job {
    pub(crate) kind: Kind,
    pub(super) units: u64,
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
        let mut names = self.settings.keys().chain(other.settings.keys());
        let differs = |name: &&String| self.settings.get(*name) != other.settings.get(*name);
        if let Some(name) = names.find(differs) {
            bail!("it has another {name}");
        }
        ensure!(self.units == other.units, "it is divided into other units");
        Ok(())
    }
}

/// One of several equal parts of a job, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shard {
    pub(super) number: u32,
    pub(super) of: u32,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { number: 1, of: 1 };

    pub(super) fn is_sound(self) -> bool {
        (1..=self.of).contains(&self.number)
    }

    pub(super) fn units(self, total: u64) -> Range<u64> {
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
            .filter(|shard| shard.is_sound())
            .ok_or("expected a part and the number of parts, from 1/4 to 4/4 for example")
    }
}
