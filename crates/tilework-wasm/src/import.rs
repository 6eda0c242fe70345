//! Compiles the visitor's own word list.

use serde::{Deserialize, Serialize};
use tilework::words::{Import, Remark, Remedy};
use tilework::{Alphabet, ErrorKind};
use tilework_api::{Failure, Result};

use crate::worker::{self, Channel};

/// How to read a file. An empty text leaves the choice to the importer.
#[derive(Deserialize)]
pub(crate) struct Reading {
    /// The name of one, or `auto` for the list's own letters.
    alphabet: String,
    column: String,
    encoding: String,
    /// Whether to keep capitalised entries.
    names: bool,
}

#[derive(Serialize)]
pub(crate) struct Report {
    words: usize,
    alphabet: String,
    /// What was guessed, skipped or changed.
    remarks: Vec<String>,
}

/// Reads the job's file, and sends its image ahead of the report.
pub(crate) fn compile(reading: &Reading) -> Result<Report> {
    let list = reading.import()?.read(&worker::read("file")).map_err(advised)?;
    let lexicon = list.lexicon();
    worker::send(Channel::Image, lexicon.as_bytes());
    Ok(Report {
        words: lexicon.len(),
        alphabet: lexicon.alphabet().name().to_owned(),
        remarks: list.remarks().iter().map(with_advice).collect(),
    })
}

impl Reading {
    fn import(&self) -> Result<Import> {
        let mut import = match self.alphabet.as_str() {
            "" => Import::new().presuming_english(),
            "auto" => Import::new().with_own_alphabet(),
            name => Import::new().with_alphabet(&Alphabet::named(name)?),
        };
        if !self.column.is_empty() {
            import = import.with_column(&self.column);
        }
        if !self.encoding.is_empty() {
            import = import.with_encoding(&self.encoding);
        }
        Ok(import.keep_names(self.names).for_scrabble(true))
    }
}

fn advised(error: tilework::Error) -> Failure {
    let advice = match error.kind() {
        ErrorKind::Column => "; say which under Column",
        ErrorKind::Alphabet => "; choose its Language",
        _ => "",
    };
    Failure::new(error.kind().code(), format!("{error}{advice}"))
}

fn with_advice(remark: &Remark) -> String {
    let field = match remark.remedy() {
        Some(Remedy::Alphabet) => "Language",
        Some(Remedy::Column) => "Column",
        Some(Remedy::Encoding) => "Encoding",
        Some(Remedy::Names) => "Keep names",
        _ => return remark.to_string(),
    };
    format!("{remark} (see “{field}”)")
}
