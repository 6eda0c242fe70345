//! Works through the lines of a file on every core, and writes the results in order.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::{ControlFlow, Range};

use serde::Serialize;
use tilework::Control;

use super::format::LineFormat;
use crate::failure::{Failure, Result};

/// The stream may fail, and a line may be refused, after the results before it have been written.
pub type Outcome = io::Result<Result<()>>;

/// A file with a question on each line, and the form that their answers are to take.
#[derive(Clone, Copy, Debug)]
pub struct LineFile<'a> {
    pub text: &'a str,
    /// What to call the file in a message.
    pub name: &'a str,
    pub format: LineFormat,
}

/// Whole lines that one thread answers together.
pub(super) struct Chunk<'a> {
    text: &'a str,
    format: LineFormat,
    answers: Vec<u8>,
    /// The first line that was refused, counted from 0 within the chunk.
    refused: Option<(usize, tilework::Error)>,
}

impl Chunk<'_> {
    /// What `read` makes of each line that is not blank, up to the first that it refuses.
    pub(super) fn read<T>(&mut self, mut read: impl FnMut(&str) -> tilework::Result<T>) -> Vec<T> {
        let mut items = Vec::new();
        for (place, line) in self.text.lines().enumerate().filter(|(_, line)| !is_blank(line)) {
            match read(line) {
                Ok(item) => items.push(item),
                Err(error) => {
                    self.refused = Some((place, error));
                    break;
                }
            }
        }
        items
    }

    pub(super) fn answer(&mut self, line: &(impl Display + Serialize)) {
        self.format.write_line(&mut self.answers, line).expect("memory takes any write");
    }

    /// Adds part of a line that is already in the file's format.
    #[inline]
    pub(super) fn answer_with_bytes(&mut self, bytes: &[u8]) {
        self.answers.extend_from_slice(bytes);
    }
}

impl LineFile<'_> {
    /// The number of questions.
    pub fn count(&self) -> u64 {
        self.text.lines().filter(|line| !is_blank(line)).count() as u64
    }

    pub(super) fn first(&self) -> Option<&str> {
        self.text.lines().find(|line| !is_blank(line))
    }

    /// Calls `work` on chunks of about `chunk_bytes`, with its thread's own `scratch`.
    pub(super) fn answer_in_chunks<S>(
        &self,
        chunk_bytes: usize,
        control: &Control,
        scratch: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, &mut Chunk) + Sync,
        out: &mut dyn Write,
    ) -> Outcome {
        let answer = |scratch: &mut S, range: &Range<usize>| {
            let text = &self.text[range.clone()];
            let mut chunk = Chunk { text, format: self.format, answers: Vec::new(), refused: None };
            work(scratch, &mut chunk);
            (range.start, chunk)
        };
        let mut outcome = Ok(Ok(()));
        control.map_in_order(&self.cut(chunk_bytes), scratch, answer, |(start, chunk)| {
            outcome = self.deliver(start, chunk, out);
            match outcome {
                Ok(Ok(())) => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            }
        });
        outcome
    }

    fn cut(&self, chunk_bytes: usize) -> Vec<Range<usize>> {
        let bytes = self.text.as_bytes();
        let mut chunks = Vec::new();
        let mut start = 0;
        while start < bytes.len() {
            let least_end = start + chunk_bytes;
            let line_end = bytes.iter().skip(least_end).position(|&byte| byte == b'\n');
            let end = line_end.map_or(bytes.len(), |at| least_end + at + 1);
            chunks.push(start..end);
            start = end;
        }
        chunks
    }

    fn deliver(&self, start: usize, chunk: Chunk, out: &mut dyn Write) -> Outcome {
        out.write_all(&chunk.answers)?;
        let Some((place, error)) = chunk.refused else { return Ok(Ok(())) };
        let line = self.text[..start].lines().count() + place + 1;
        Ok(Err(Failure::from(error).within(&format!("{}: line {line}", self.name))))
    }
}

/// Whether a line is empty or a comment. A `#` is also a blocked Boggle cell, so a comment is told
/// by a space after it and a word too long to be a cell.
fn is_blank(line: &str) -> bool {
    // Nearly every line is settled by its first byte.
    if let [b'a'..=b'z' | b'A'..=b'Z', ..] = line.as_bytes() {
        return false;
    }
    let has_a_long_word = || line.split_whitespace().any(|word| word.chars().count() > 4);
    line.trim().is_empty() || (line.starts_with("# ") && has_a_long_word())
}
