//! Opening a database, and bringing its schema up to date.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context as _, Result, bail};
use rusqlite::{Connection, TransactionBehavior};

/// How long to wait for another process that is writing the same file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// Opens or creates the database at `path`, and brings it up to date.
///
/// `migrations[n]` is the SQL that turns schema version `n` into `n + 1`, so a released entry is never edited.
pub(super) fn open(path: &Path, migrations: &[&str]) -> Result<Connection> {
    let open = || -> Result<Connection> {
        if path != ":memory:" {
            create_privately(path)?;
        }
        let mut database = Connection::open(path)?;
        database.busy_timeout(BUSY_TIMEOUT)?;
        // On macOS a plain sync leaves the data in the drive's cache.
        database.pragma_update(None, "fullfsync", true)?;
        migrate(&mut database, migrations)?;
        database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
        )?;
        Ok(database)
    };
    open().with_context(|| format!("cannot open the database {}", path.display()))
}

/// A database may hold secrets. SQLite gives its log the same permissions, and a file that exists keeps its own.
fn create_privately(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

fn migrate(database: &mut Connection, migrations: &[&str]) -> Result<()> {
    // The write lock comes first, so that of two processes only one migrates.
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version: usize = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let Some(pending) = migrations.get(version..) else {
        bail!(
            "its schema version is {version} and this tilework reads up to {}; upgrade tilework",
            migrations.len()
        );
    };
    for migration in pending {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "user_version", migrations.len())?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIGRATIONS: [&str; 2] =
        ["CREATE TABLE t (a); INSERT INTO t VALUES (7);", "ALTER TABLE t ADD COLUMN b DEFAULT 8;"];

    #[test]
    fn an_older_schema_is_upgraded_and_a_newer_one_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/data.sqlite");
        open(&path, &MIGRATIONS[..1]).unwrap();
        let sum =
            open(&path, &MIGRATIONS)
                .unwrap()
                .query_row("SELECT sum(a + b) FROM t", [], |row| row.get(0));
        assert_eq!(sum, Ok(15));
        let refusal = open(&path, &MIGRATIONS[..1]).unwrap_err();
        assert!(format!("{refusal:#}").contains("schema version is 2"));
    }

    #[test]
    fn commits_are_synced_through_the_drives_cache() {
        let folder = tempfile::tempdir().unwrap();
        let database = open(&folder.path().join("data.sqlite"), &MIGRATIONS).unwrap();
        assert_eq!(database.pragma_query_value(None, "fullfsync", |row| row.get(0)), Ok(true));
    }

    #[test]
    #[cfg(unix)]
    fn only_its_owner_can_read_a_new_database_or_its_log() {
        use std::os::unix::fs::MetadataExt;
        let folder = tempfile::tempdir().unwrap();
        let database = open(&folder.path().join("data.sqlite"), &MIGRATIONS).unwrap();
        database.execute_batch("DELETE FROM t").unwrap();
        for name in ["data.sqlite", "data.sqlite-wal"] {
            assert_eq!(folder.path().join(name).metadata().unwrap().mode() & 0o077, 0, "{name}");
        }
    }

    #[test]
    fn a_file_of_another_kind_is_refused_and_left_alone() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let notes = "these are my notes\n".repeat(50);
        std::fs::write(&file, &notes).unwrap();
        assert!(open(file.path(), &MIGRATIONS).is_err());
        assert_eq!(std::fs::read_to_string(&file).unwrap(), notes);
    }
}
