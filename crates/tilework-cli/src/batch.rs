//! Works through the lines of a file on every core, and prints the results in order.

use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use crate::context::Context;
use crate::files;

pub(crate) const MAX_BYTES: u64 = 1024 * files::MB;

/// Whether a line is empty or a comment. A `#` with no space after it is a blocked Boggle cell.
pub(crate) fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
        || (line.starts_with("# ") && line.split_whitespace().any(|word| word.chars().count() > 4))
}

/// The lines of a chunk that are not blank, each with its place in the chunk.
pub(crate) type Lines<'a, 'b> = &'b mut dyn Iterator<Item = (usize, &'a str)>;

/// Calls `work` on chunks of whole lines, about `size` bytes each, and prints what it writes. At
/// the first line that it refuses, the results before that line have been printed.
pub(crate) fn each_chunk<'a, S>(
    text: &'a str,
    path: &Path,
    size: usize,
    context: &Context,
    scratch: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, Lines<'a, '_>, &mut Vec<u8>) -> Result<(), (usize, tilework::Error)> + Sync,
) -> Result<()> {
    let mut chunks = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let line_end = text.as_bytes().iter().skip(start + size).position(|&byte| byte == b'\n');
        let end = line_end.map_or(text.len(), |at| start + size + at + 1);
        chunks.push(std::mem::replace(&mut start, end)..end);
    }
    let threads = context.control().threads().min(chunks.len());
    let (chunks, scratch, work) = (&chunks, &scratch, &work);
    thread::scope(|scope| {
        let spawn = |first: usize| {
            let (sender, results) = mpsc::sync_channel(16);
            scope.spawn(move || {
                let mut scratch = scratch();
                chunks.iter().skip(first).step_by(threads).try_for_each(|chunk| {
                    let (mut lines, mut out) = (
                        text[chunk.clone()].lines().enumerate().filter(|(_, line)| !is_blank(line)),
                        Vec::new(),
                    );
                    let done = work(&mut scratch, &mut lines, &mut out);
                    sender.send((out, done)).ok()
                })
            });
            results
        };
        let workers: Vec<_> = (0..threads).map(spawn).collect();
        let mut stdout = io::stdout().lock();
        for (chunk, results) in chunks.iter().zip(workers.iter().cycle()) {
            let (out, done) = results.recv()?;
            stdout.write_all(&out)?;
            if let Err((place, error)) = done {
                let line = text[..chunk.start].lines().count() + place + 1;
                return Err(anyhow::Error::new(error)
                    .context(format!("{}: line {line}", files::name(path))));
            }
        }
        Ok(stdout.flush()?)
    })
}
