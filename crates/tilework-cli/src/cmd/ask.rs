//! `tilework ask`.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::Result;
use tilework_api::{Failure, Profile};

use crate::context::Context;
use crate::term::END_OF_INPUT;
use crate::{files, output};

/// Room for the largest record, however much of it JSON has to escape.
const MAX_LINE_BYTES: u64 = 16 * files::MB;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Answer questions for another program: a line of JSON in, and a line of JSON out
#[derive(Debug, clap::Args)]
#[command(after_help = examples())]
pub(crate) struct Args {}

fn examples() -> String {
    let names: Vec<_> = tilework_api::routes().map(|route| route.name).collect();
    let example =
        r#"echo '{"ask": "scrabble/moves", "rack": "EEIJKOR", "top": 1}' > question.json"#;
    format!(
        "The questions are those of the HTTP API: {}.\n\nExample:\n  {example}\n  tilework ask < question.json",
        names.join(", ")
    )
}

pub(crate) fn run(context: &Context) -> Result<()> {
    let service = context.service_for(Profile::Program)?;
    // A list that cannot be opened is the fault of the command, and not of each question.
    service.lexicon(None)?;
    let mut input = io::stdin().lock();
    if input.is_terminal() {
        let example = r#"{"ask": "words/check", "words": "qi"}"#;
        output::note(format_args!("Type a question such as {example}. {END_OF_INPUT} ends."));
    }
    let mut out = output::plain();
    while let Some(line) = next_line(&mut input)? {
        let question = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line).trim_ascii();
        let reply = if line.len() as u64 > MAX_LINE_BYTES {
            let message = format!("a question can be at most {} MB", MAX_LINE_BYTES / files::MB);
            Err(Failure::new("limit", message))
        } else if question.is_empty() {
            continue;
        } else {
            tilework_api::ask(question, &service, &context.control())
        };
        writeln!(out, "{}", reply.unwrap_or_else(|failure| failure.to_json()))?;
        // The other program may be waiting for this reply before it writes again.
        out.flush()?;
    }
    Ok(())
}

/// Of a line that is too long, only enough is kept to show that it is.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)?;
    if line.len() as u64 > MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}
