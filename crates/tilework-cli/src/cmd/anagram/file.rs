//! A file of phrases, solved into a `.out` file.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context as _, Result, bail};
use tilework::anagram::Anagrams;
use tilework::{Cancel, Lexicon};

use super::Args;
use crate::context::{Context, ctrl_c};
use crate::{files, output, term};

const MAX_OUT_BYTES: u128 = 1 << 30;

pub(super) fn run(path: &Path, args: &Args, lexicon: &Lexicon, context: &Context) -> Result<()> {
    let text = files::read_text(path, 16 * files::MB)?;
    let lines = || {
        text.lines()
            .zip(1..)
            .map(|(line, number)| (line.trim(), number))
            .filter(|(line, _)| !line.is_empty())
    };
    let place = |number: usize| format!("{}: line {number}", files::name(path));
    // A line of nothing but punctuation has no solutions, and is no reason to stop.
    let has_letters = |line: &str| line.contains(|c: char| c.is_alphanumeric() || c == '?');

    // Every line is checked, and the size reckoned, before anything is written.
    let mut bytes = 0;
    for (line, number) in lines().filter(|(line, _)| has_letters(line)) {
        let query =
            args.conditions.query(line, lexicon.alphabet()).with_context(|| place(number))?;
        let mut anagrams = Anagrams::new(lexicon, &query.with_engine(Default::default()))
            .with_context(|| place(number))?;
        if args.lists() && !args.force && path != "-" {
            bytes += size(&mut anagrams, line, args.limit, context.json);
            if bytes > MAX_OUT_BYTES {
                bail!(
                    "{}: the solutions would take more than 1 GB; narrow them with --limit, --sets or --best, or pass --force",
                    place(number)
                );
            }
        }
    }
    let solve = |out: &mut dyn Write| {
        for (line, number) in lines() {
            if context.json {
                output::json_line(&mut &mut *out, &serde_json::json!({ "phrase": line }))?;
            } else {
                writeln!(
                    out,
                    "{}:",
                    if path == "-" { term::printable(line) } else { line.into() }
                )?;
            }
            if has_letters(line) {
                args.answer(
                    &mut args.open(line, lexicon, context).with_context(|| place(number))?,
                    lexicon,
                    context,
                    out,
                )?;
            }
            out.write_all(if context.json { b"" } else { b"\n" })?;
        }
        Ok(())
    };
    if path == "-" {
        return solve(&mut io::stdout().lock());
    }
    let target = path.with_added_extension("out");
    files::write_with(&target, |out| {
        solve(&mut UntilCancelled(out, ctrl_c()))
            .with_context(|| format!("cannot write {}", target.display()))
    })?;
    output::note(format_args!("Wrote {}", target.display()));
    Ok(())
}

/// About how many bytes a phrase's solutions take, erring on the high side.
fn size(anagrams: &mut Anagrams, phrase: &str, limit: Option<u64>, json: bool) -> u128 {
    let line = (phrase.len() as u128 * 3 / 2 + 1) * if json { 3 } else { 1 };
    let limit = limit.map_or(u128::MAX, u128::from);
    // Letters beyond counting have solutions beyond any disk.
    let lines = if limit < MAX_OUT_BYTES / line / 1000 {
        limit
    } else {
        anagrams.count().unwrap_or(u128::MAX).min(limit)
    };
    lines.min(MAX_OUT_BYTES) * line
}

/// Turns Ctrl-C into a failed write, so that the half-written file is removed.
struct UntilCancelled<'a>(&'a mut dyn Write, Cancel);

impl Write for UntilCancelled<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.is_cancelled() {
            Err(io::Error::other("stopped by a signal"))
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
