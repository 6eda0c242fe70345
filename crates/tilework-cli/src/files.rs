//! Reading files within a limit, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use etcetera::BaseStrategy;
use tempfile::NamedTempFile;
use tilework::DecodedText;

use crate::output;

pub(crate) const MB: u64 = 1 << 20;

/// What to call a file in a message. `-` is standard input.
pub(crate) fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// Whether an option's value that names nothing built in was meant as a file.
pub(crate) fn could_be_file(value: &str) -> bool {
    Path::new(value).exists() || value.contains(|c| c == '.' || std::path::is_separator(c))
}

/// Reads a file, or standard input for `-`, refusing more than `limit` bytes.
pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut fill = || -> io::Result<u64> {
        if path == "-" {
            io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
        } else {
            let file = File::open(path)?;
            let size = file.metadata()?.len();
            if size > limit {
                return Ok(size);
            }
            bytes.reserve_exact(size as usize + 1);
            file.take(limit + 1).read_to_end(&mut bytes)?;
        }
        Ok(bytes.len() as u64)
    };
    let size = fill().with_context(|| format!("cannot read {}", name(path)))?;
    if size > limit {
        let limit = limit.div_ceil(MB);
        bail!("{} is over the limit of {limit} MB", name(path));
    }
    Ok(bytes)
}

/// Reads a file as [`read`] does, in any usual encoding and with any line ends.
pub(crate) fn read_text(path: &Path, limit: u64) -> Result<String> {
    let bytes = read(path, limit)?;
    let text = DecodedText::new(&bytes).with_context(|| name(path))?;
    if let Some(remark) = text.remark() {
        output::warn(format_args!("{}: {remark}", name(path)));
    }
    Ok(text.into_text())
}

/// Replaces a file with these bytes, or leaves it as it was.
pub(crate) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    write_with(path, |file| {
        let written = file.write_all(bytes.as_ref());
        written.with_context(|| format!("cannot write {}", path.display()))
    })
}

/// Replaces a file with what `fill` writes. If anything fails, the file stays as it was.
pub(crate) fn write_with<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let failed = || format!("cannot write {}", path.display());
    let Some(target) = replaceable(path).with_context(failed)? else {
        return fill(&mut File::create(path).with_context(failed)?);
    };
    let mut draft = draft_beside(&target).with_context(failed)?;
    let mut writer = BufWriter::new(draft.as_file_mut());
    let filled = fill(&mut writer)?;
    writer.flush().with_context(failed)?;
    drop(writer);
    draft.as_file().sync_all().with_context(failed)?;
    // On Windows this can replace a file that is open, which `draft.persist` cannot.
    fs::rename(draft.path(), &target).with_context(failed)?;
    draft.disable_cleanup(true);
    // The new name survives a power cut only once its folder is synced. Not every system can do that.
    let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
    Ok(filled)
}

/// Checks that [`write`] could write here, and gives the full path of the file that it would
/// replace or create. A device or a pipe has none.
pub(crate) fn check_writable(path: &Path) -> Result<Option<PathBuf>> {
    let failed = || format!("cannot write {}", path.display());
    let target = replaceable(path).with_context(failed)?;
    if let Some(target) = &target {
        draft_beside(target).with_context(failed)?;
    }
    Ok(target)
}

/// The file that a path leads to, through any symbolic link. A device or a pipe, such as
/// /dev/stdout, is written to and never replaced.
fn replaceable(path: &Path) -> Result<Option<PathBuf>> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => bail!("it is a folder"),
        Ok(found) if !found.is_file() => Ok(None),
        Ok(found) if found.permissions().readonly() => bail!("it is read-only"),
        Ok(_) => Ok(Some(fs::canonicalize(path)?)),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
        Err(_) => {
            let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
            let name = path.file_name().filter(|_| !names_a_folder).context("it names no file")?;
            let folder =
                fs::canonicalize(folder_of(path)).ok().context("its folder does not exist")?;
            Ok(Some(folder.join(name)))
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// A new file that can be renamed to `target`, with its permissions. It is removed if dropped.
fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    let draft =
        builder.prefix(".tilework-").make_in(folder_of(target), |at| File::create_new(at))?;
    if let Ok(existing) = fs::metadata(target) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    Ok(draft)
}

/// The folder for what the user would miss: installed lists, saved games and scores.
pub(crate) fn data_dir() -> Result<PathBuf> {
    let folders = etcetera::choose_base_strategy().context("there is no home folder; set HOME")?;
    Ok(folders.data_dir().join("tilework"))
}

/// The folder for what can be made again, if there is a home.
pub(crate) fn cache_dir() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.cache_dir().join("tilework"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.gcg");
        write(&path, "old").unwrap();
        let failed = write_with(&path, |file| -> Result<()> {
            file.write_all(b"new")?;
            bail!("the disk is full")
        });
        assert!(failed.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
