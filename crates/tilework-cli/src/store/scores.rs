//! The lasting scores of the IRC referee.

use std::path::Path;

use anyhow::Result;
use rusqlite::{Connection, params};

const MIGRATIONS: &[&str] = &["
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        network TEXT NOT NULL,
        channel TEXT NOT NULL,
        board TEXT NOT NULL,
        ended INTEGER NOT NULL DEFAULT (unixepoch())
    );
    CREATE INDEX rounds_by_channel ON rounds (network, channel);
    CREATE TABLE scores (
        round INTEGER NOT NULL REFERENCES rounds,
        identity TEXT NOT NULL,
        name TEXT NOT NULL,
        points INTEGER NOT NULL,
        words INTEGER NOT NULL
    );
    CREATE INDEX scores_by_round ON scores (round);
"];

pub(crate) struct Scores {
    database: Connection,
    network: String,
}

/// One player's part in a round.
pub(crate) struct Entry<'a> {
    pub(crate) identity: &'a str,
    pub(crate) name: &'a str,
    pub(crate) points: u32,
    pub(crate) words: usize,
}

impl Scores {
    pub(crate) fn open(path: &Path, network: &str) -> Result<Self> {
        Ok(Self { database: super::open(path, MIGRATIONS)?, network: network.to_owned() })
    }

    pub(crate) fn add_round<'a>(
        &mut self,
        channel: &str,
        board: &str,
        entries: impl Iterator<Item = Entry<'a>>,
    ) -> Result<()> {
        let transaction = self.database.transaction()?;
        transaction.execute(
            "INSERT INTO rounds (network, channel, board) VALUES (?, ?, ?)",
            [&self.network, channel, board],
        )?;
        let round = transaction.last_insert_rowid();
        for entry in entries {
            transaction.execute(
                "INSERT INTO scores VALUES (?, ?, ?, ?, ?)",
                params![round, entry.identity, entry.name, entry.points, entry.words],
            )?;
        }
        Ok(transaction.commit()?)
    }

    /// The ten with the most points on a channel, each by their latest name.
    pub(crate) fn top(&self, channel: &str) -> Result<Vec<(String, i64)>> {
        let mut query = self.database.prepare_cached(
            "SELECT name, sum(points) AS total, max(round) FROM scores JOIN rounds ON round = id
             WHERE network = ? AND channel = ? GROUP BY identity ORDER BY total DESC, name LIMIT 10",
        )?;
        Ok(query
            .query_map([&self.network, channel], |row| Ok((row.get(0)?, row.get(1)?)))?
            .collect::<Result<_, _>>()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_database_of_version_1_opens() {
        let sample = tempfile::NamedTempFile::new().unwrap();
        Connection::open(&sample)
            .unwrap()
            .execute_batch(include_str!("../../tests/samples/scores-v1.sql"))
            .unwrap();
        assert_eq!(
            Scores::open(sample.path(), "irc.example.org").unwrap().top("#boggle").unwrap(),
            [("Ann".to_owned(), 15), ("bo".to_owned(), 3)]
        );
    }
}
