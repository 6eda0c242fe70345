//! Works through the lines of a file on every core, and prints the results in order.

use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, mpsc};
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
    let (queue, scratch, work) = (&Mutex::new(chunks.into_iter()), &scratch, &work);
    thread::scope(|scope| {
        // Whoever takes a chunk promises its result, so the promises are in the order of the file.
        let (promiser, promises) = mpsc::sync_channel(16 * threads);
        for promiser in std::iter::repeat_n(promiser, threads) {
            let take = move || {
                let (mut queue, (sender, result)) = (queue.lock().ok()?, mpsc::sync_channel(1));
                let chunk = queue.next()?;
                promiser.send((chunk.start, result)).ok().map(|()| (chunk, sender))
            };
            scope.spawn(move || {
                let mut scratch = scratch();
                while let Some((chunk, sender)) = take() {
                    let mut lines =
                        text[chunk].lines().enumerate().filter(|(_, line)| !is_blank(line));
                    let mut out = Vec::new();
                    let done = work(&mut scratch, &mut lines, &mut out);
                    let _ = sender.send((out, done));
                }
            });
        }
        let mut stdout = io::stdout().lock();
        for (start, result) in promises {
            let (out, done) = result.recv()?;
            stdout.write_all(&out)?;
            if let Err((place, error)) = done {
                let line = text[..start].lines().count() + place + 1;
                return Err(anyhow::Error::new(error)
                    .context(format!("{}: line {line}", files::name(path))));
            }
        }
        Ok(stdout.flush()?)
    })
}
