//! Lists that the user has installed.
//!
//! Each is one file: a line of JSON with the version and how to read the list, and then the
//! user's own bytes, untouched. The file `default` names the list to use when none is given.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use serde::{Deserialize, Serialize};
use tilework::{Alphabet, Lexicon};
use tilework_api::BUILT_IN;

use super::compile::{MAX_LIST_BYTES, Reading};
use crate::files;

/// Version 2 added the column, the encoding and the fingerprint.
const VERSION: u32 = 2;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Header {
    tilework_list: u32,
    /// The alphabet's name and letters.
    pub(crate) alphabet: (String, String),
    #[serde(flatten)]
    pub(super) reading: Reading,
    pub(crate) words: usize,
    /// Of the words, in hexadecimal.
    fingerprint: Option<String>,
}

impl Header {
    pub(super) fn alphabet(&self) -> Result<Alphabet> {
        let (name, letters) = &self.alphabet;
        Ok(Alphabet::new(name, letters.split(' '))?)
    }

    pub(super) fn is_version_1(&self) -> bool {
        self.tilework_list == 1
    }

    /// Whether these are the words that were installed, if the header can tell.
    pub(super) fn has_words_of(&self, lexicon: &Lexicon) -> Option<bool> {
        Some(*self.fingerprint.as_ref()? == fingerprint(lexicon))
    }
}

fn fingerprint(lexicon: &Lexicon) -> String {
    format!("{:016x}", lexicon.fingerprint())
}

fn folder() -> Result<PathBuf> {
    Ok(files::data_dir()?.join("lists"))
}

fn is_name(name: &str) -> bool {
    name.len() <= 64
        && name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
}

/// The file of an installed list, if there is one of this name.
pub(crate) fn find(name: &str) -> Option<PathBuf> {
    Some(folder().ok()?.join(format!("{name}.list"))).filter(|path| is_name(name) && path.is_file())
}

fn require(name: &str) -> Result<PathBuf> {
    find(name).with_context(|| {
        format!("no list called {name:?} is installed; `tilework words lists` shows those that are")
    })
}

pub(crate) fn read(name: &str) -> Result<(Header, Vec<u8>)> {
    parse(name, files::read(&require(name)?, MAX_LIST_BYTES + files::MB)?)
}

/// How a list is to be read, without reading it.
pub(crate) fn header(name: &str) -> Result<Header> {
    let path = require(name)?;
    let mut line = Vec::new();
    File::open(&path)
        .and_then(|file| BufReader::new(file.take(files::MB)).read_until(b'\n', &mut line))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(parse(name, line)?.0)
}

pub(crate) fn parse(name: &str, mut bytes: Vec<u8>) -> Result<(Header, Vec<u8>)> {
    let list = bytes.split_off(bytes.iter().position(|&byte| byte == b'\n').map_or(0, |at| at + 1));
    let header: Header = serde_json::from_slice(&bytes)
        .ok()
        .with_context(|| format!("the installed list {name} is damaged; add it again"))?;
    ensure!(
        header.tilework_list <= VERSION,
        "a newer release installed the list {name}; upgrade tilework"
    );
    Ok((header, list))
}

pub(crate) fn check_name(name: &str) -> Result<()> {
    ensure!(
        is_name(name) && name != BUILT_IN,
        "{name:?} cannot name a list; use up to 64 letters, digits, dashes and dots, other than {BUILT_IN}"
    );
    ensure!(
        !(cfg!(windows) && is_windows_device(name)),
        "Windows keeps the name {name:?} for a device"
    );
    Ok(())
}

/// Such a name means the device in every folder and with any extension.
fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
    matches!(
        stem.as_bytes(),
        b"aux"
            | b"con"
            | b"nul"
            | b"prn"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    )
}

pub(crate) fn add(name: &str, lexicon: &Lexicon, reading: &Reading, bytes: &[u8]) -> Result<()> {
    let header = Header {
        tilework_list: VERSION,
        alphabet: (lexicon.alphabet().name().to_owned(), lexicon.alphabet().to_text()),
        reading: reading.clone(),
        words: lexicon.len(),
        fingerprint: Some(fingerprint(lexicon)),
    };
    let folder = folder()?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    files::write(
        &folder.join(format!("{name}.list")),
        [&serde_json::to_vec(&header)?[..], b"\n", bytes].concat(),
    )
}

pub(crate) fn remove(name: &str) -> Result<()> {
    let path = require(name)?;
    if default().as_deref() == Some(name) {
        set_default(BUILT_IN)?;
    }
    fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))
}

pub(crate) fn names() -> Vec<String> {
    let entries =
        folder().ok().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries
        .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".list")?.to_owned()))
        .collect();
    names.sort();
    names
}

pub(crate) fn default() -> Option<String> {
    let name = fs::read_to_string(folder().ok()?.join("default")).ok()?;
    Some(name.trim().to_owned()).filter(|name| !name.is_empty() && name != BUILT_IN)
}

pub(crate) fn set_default(name: &str) -> Result<()> {
    if name != BUILT_IN {
        require(name)?;
    }
    fs::create_dir_all(folder()?)?;
    files::write(&folder()?.join("default"), format!("{name}\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_devices_are_known_in_any_case_and_with_any_extension() {
        assert!(["nul", "Con", "aux.2024", "COM1", "lpt9"].into_iter().all(is_windows_device));
        assert!(!["null", "com", "com10", "my.con"].into_iter().any(is_windows_device));
    }
}
