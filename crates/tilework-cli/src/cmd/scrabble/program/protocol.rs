//! The two lines of JSON that make a turn.

use std::io::{self, BufRead, Read};

use serde::{Deserialize, Serialize};

/// Many times the longest position, even with edited rules in it.
pub(crate) const MAX_LINE_BYTES: usize = 65_536;

#[derive(Serialize, Deserialize)]
pub(crate) struct Turn {
    pub(crate) cgp: String,
    pub(crate) seed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) seconds: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Answer {
    #[serde(rename = "move")]
    pub(crate) notation: String,
}

pub(crate) enum Line {
    Whole(String),
    /// The rest of it is still to be read.
    TooLong,
}

/// The next line that is not blank, or `None` at the end. Blank lines count towards its length.
pub(crate) fn next_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut input = input.take(MAX_LINE_BYTES as u64);
    let mut bytes = Vec::new();
    while input.read_until(b'\n', &mut bytes)? > 0 && bytes.trim_ascii().is_empty() {
        bytes.clear();
    }
    if input.limit() == 0 && !bytes.ends_with(b"\n") {
        return Ok(Some(Line::TooLong));
    }
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}').trim();
    Ok((!bytes.is_empty()).then(|| Line::Whole(text.to_owned())))
}
