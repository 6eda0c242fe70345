//! The lists that `tilework words add` has installed. Each is a file that has a line of JSON, which
//! says how to read the list, and then the list itself.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::SystemTime;

use etcetera::BaseStrategy;
use serde::Deserialize;
use tilework::words::Import;
use tilework::{Alphabet, Lexicon};
use tilework_api::{Failure, ListSummary, Recent, Result};

/// The newest version of the file.
const VERSION: u32 = 2;
/// A guess.
const MOST_OPEN: usize = 8;

/// By name and time of installing, so that a list that is replaced is read again.
static OPENED: LazyLock<Recent<(String, Option<SystemTime>), Lexicon>> =
    LazyLock::new(|| Recent::new(MOST_OPEN));

#[derive(Deserialize)]
struct Header {
    tilework_list: u32,
    /// Its name and its letters.
    alphabet: (String, String),
    names: bool,
    column: Option<String>,
    encoding: Option<String>,
    words: usize,
}

pub(crate) fn summaries() -> Vec<ListSummary> {
    let summary = |(name, path): (String, PathBuf)| {
        let header = read_header(&mut BufReader::new(File::open(path).ok()?))?;
        Some(ListSummary { name, words: header.words, alphabet: header.alphabet.0, default: false })
    };
    files().into_iter().filter_map(summary).collect()
}

pub(crate) fn open(name: &str) -> Result<Lexicon> {
    let Some((_, path)) = files().into_iter().find(|(installed, _)| installed == name) else {
        let message = format!(
            "no list called {name:?} is installed; `tilework words lists` shows those that are"
        );
        return Err(Failure::new("word_list", message));
    };
    let installed_at = fs::metadata(&path).and_then(|file| file.modified()).ok();
    let read = || compile(path).map_err(|failure| failure.within(name));
    OPENED.get_or_make((name.to_owned(), installed_at), read)
}

fn compile(path: PathBuf) -> Result<Lexicon> {
    let unreadable = |error: std::io::Error| Failure::new("io", error.to_string());
    let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
    let Some(header) = read_header(&mut file) else {
        let message = "the installed list is damaged, or from a newer release; add it again";
        return Err(Failure::new("word_list", message));
    };
    let mut list = Vec::new();
    file.read_to_end(&mut list).map_err(unreadable)?;

    let (language, letters) = &header.alphabet;
    let alphabet = Alphabet::new(language, letters.split(' '))?;
    let mut import = Import::new().with_alphabet(&alphabet).keep_names(header.names);
    if let Some(column) = &header.column {
        import = import.with_column(column);
    }
    if let Some(encoding) = &header.encoding {
        import = import.with_encoding(encoding);
    }
    Ok(import.read(&list)?.lexicon().clone())
}

fn read_header(file: &mut impl BufRead) -> Option<Header> {
    let header: Header = serde_json::from_str(&file.lines().next()?.ok()?).ok()?;
    (header.tilework_list <= VERSION).then_some(header)
}

/// Each list's name and file, in order.
fn files() -> Vec<(String, PathBuf)> {
    let Ok(home) = etcetera::choose_base_strategy() else { return Vec::new() };
    let Ok(entries) = home.data_dir().join("tilework/lists").read_dir() else { return Vec::new() };
    let named = |entry: fs::DirEntry| {
        Some((entry.file_name().to_str()?.strip_suffix(".list")?.to_owned(), entry.path()))
    };
    let mut files: Vec<_> = entries.flatten().filter_map(named).collect();
    files.sort();
    files
}
