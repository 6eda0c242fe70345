//! `tilework words check`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;

use crate::context::Context;
use crate::output;
use crate::term::{BOLD, printable};
use crate::wire::words::WordCheck;

pub(super) fn run(texts: &[String], context: &Context) -> Result<ExitCode> {
    let lexicon = context.lexicon()?;
    let texts = texts.iter().flat_map(|text| {
        text.split([' ', ',']).filter(move |word| !word.is_empty() || text.is_empty())
    });
    let check = WordCheck::new(texts, &lexicon, &super::tiles(&lexicon, context)?)?;
    let mut out = output::styled();
    if context.json {
        output::json_line(&mut out, &check)?;
    }
    for word in check.words.iter().filter(|_| !context.json) {
        let score = word
            .score
            .filter(|_| word.valid)
            .map_or(String::new(), |score| format!(", {score} points"));
        writeln!(
            out,
            "{BOLD}{}{BOLD:#} is {}{score}",
            printable(&word.word),
            if word.valid { "a word" } else { "not a word" }
        )?;
        let definition: Vec<_> =
            word.definition.iter().map(|text| printable(text).into_owned()).collect();
        for (label, items) in [
            ("definition", &definition),
            ("front hooks", &word.front_hooks),
            ("back hooks", &word.back_hooks),
            ("anagrams", &word.anagrams),
        ] {
            if !items.is_empty() {
                writeln!(out, "  {label:12} {}", items.join(" "))?;
            }
        }
    }
    out.flush()?;
    Ok(ExitCode::from(u8::from(!check.valid)))
}
