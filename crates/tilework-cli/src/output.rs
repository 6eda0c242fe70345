//! Results go to standard output; errors, warnings and hints go to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use serde::Serialize;

use crate::term::{BOLD, printable};

/// Buffered standard output for plain text and JSON. Flush it, so that a failure is reported.
pub(crate) fn plain() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Buffered standard output for people, whose styles are dropped unless it is a colour terminal.
pub(crate) fn styled() -> AutoStream<Box<dyn Write>> {
    // The buffer comes last, since dropping the styles cuts the text into small writes.
    AutoStream::new(Box::new(plain()), AutoStream::choice(&io::stdout()))
}

/// Writes one line of JSON.
pub(crate) fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Prints a command's whole result as one JSON object.
pub(crate) fn json(value: &impl Serialize) -> io::Result<()> {
    let mut out = plain();
    json_line(&mut out, value)?;
    out.flush()
}

pub(crate) fn error(message: impl Display) {
    labelled("error", AnsiColor::Red.on_default().bold(), message);
}

pub(crate) fn warn(message: impl Display) {
    labelled("warning", AnsiColor::Yellow.on_default().bold(), message);
}

pub(crate) fn hint(message: impl Display) {
    labelled("hint", BOLD, message);
}

/// A line on standard error with no label.
pub(crate) fn note(message: impl Display) {
    say(format_args!("{}", printable(&message.to_string())));
}

fn labelled(label: &str, style: Style, message: impl Display) {
    let message = message.to_string();
    say(format_args!("{style}{label}:{style:#} {}", printable(&message)));
}

fn say(line: impl Display) {
    if cfg!(test) {
        // Only this macro is captured by the test harness.
        return eprintln!("{line}");
    }
    // If standard error is closed there is nowhere left to complain.
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}
