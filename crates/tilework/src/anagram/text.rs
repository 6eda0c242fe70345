//! Writes solutions as text. A line is two copies of fixed size: the path so far, and a ready-made ending.

use std::io::{self, Write};
use std::ops::ControlFlow::{self, Break, Continue};

use super::list::{self, Sink};
use super::pool::Pool;
use super::search::{LINE_END, RECORD, Search};

/// Small enough for the buffer to stay in the fastest cache.
const FLUSH_AT: usize = 24 << 10;
/// A path of up to a record's length, or else up to this, is copied at that fixed size.
const WIDE: usize = 3 * RECORD;

struct Text<'a> {
    out: &'a mut dyn Write,
    result: io::Result<()>,
    buffer: Vec<u8>,
    filled: usize,
    /// The words so far, each with a space after it. The vector is longer, to allow copies of fixed size.
    prefix: Vec<u8>,
    prefix_len: usize,
    lines_left: u64,
}

pub(super) fn write(search: &mut Search, out: &mut dyn Write, limit: u64) -> io::Result<u64> {
    let mut text = Text {
        out,
        result: Ok(()),
        buffer: Vec::new(),
        filled: 0,
        prefix: vec![0; WIDE],
        prefix_len: 0,
        lines_left: limit,
    };
    if limit > 0 {
        list::walk(search, &mut text);
    }
    text.result?;
    text.out.write_all(&text.buffer[..text.filled])?;
    Ok(limit - text.lines_left)
}

impl Text<'_> {
    #[inline]
    fn emit(&mut self, endings: &[[u8; RECORD]], prefix_len: usize) -> ControlFlow<()> {
        let endings = &endings[..self.lines_left.min(endings.len() as u64) as usize];
        let needed = self.filled + endings.len() * (prefix_len + RECORD) + WIDE + RECORD;
        if self.buffer.len() < needed {
            self.buffer.resize(needed, 0);
        }
        let (buffer, start) = (&mut self.buffer[..], self.filled);
        let prefix = &self.prefix[..];
        let filled = match (prefix.first_chunk::<RECORD>(), prefix.first_chunk::<WIDE>()) {
            (Some(&short), _) if prefix_len <= RECORD => {
                lines(buffer, start, &short, prefix_len, endings)
            }
            (_, Some(&wide)) if prefix_len <= WIDE => {
                lines(buffer, start, &wide, prefix_len, endings)
            }
            _ => lines(buffer, start, &prefix[..prefix_len], prefix_len, endings),
        };
        self.filled = filled;
        self.lines_left -= endings.len() as u64;
        if filled >= FLUSH_AT {
            self.result = self.out.write_all(&self.buffer[..std::mem::take(&mut self.filled)]);
        }
        if self.lines_left > 0 && self.result.is_ok() { Continue(()) } else { Break(()) }
    }
}

/// Of `prefix`, only the first `len` bytes count. Returns where the lines end.
#[inline(always)]
fn lines(
    buffer: &mut [u8],
    mut filled: usize,
    prefix: &[u8],
    len: usize,
    endings: &[[u8; RECORD]],
) -> usize {
    for ending in endings {
        let line = &mut buffer[filled..filled + prefix.len() + RECORD];
        line[..prefix.len()].copy_from_slice(prefix);
        line[len..len + RECORD].copy_from_slice(ending);
        filled += len + usize::from(ending[RECORD - 1]);
    }
    filled
}

impl Sink for Text<'_> {
    #[inline]
    fn push(&mut self, pool: &Pool, word: u32) {
        let (text, start) = (pool.text(word), self.prefix_len);
        self.prefix_len += text.len() + 1;
        if self.prefix.len() < self.prefix_len {
            self.prefix.resize(self.prefix_len, 0);
        }
        match (self.prefix[start..].first_chunk_mut::<16>(), pool.text_onward(word).first_chunk()) {
            (Some(room), Some(short)) if text.len() <= 16 => *room = *short,
            _ => self.prefix[start..][..text.len()].copy_from_slice(text),
        }
        self.prefix[start + text.len()] = b' ';
    }

    #[inline]
    fn pop(&mut self, pool: &Pool, word: u32) {
        self.prefix_len -= pool.text(word).len() + 1;
    }

    fn finish(&mut self, _: &Pool, _: &[u32]) -> ControlFlow<()> {
        self.emit(&[LINE_END], self.prefix_len - 1)
    }

    #[inline]
    fn finish_with(&mut self, endings: &[[u8; RECORD]]) -> Option<ControlFlow<()>> {
        Some(self.emit(endings, self.prefix_len))
    }
}
