//! Installing word lists, and showing those that are.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Serialize;
use tilework::Lexicon;

use crate::context::Context;
use crate::lists::{self, BUILT_IN, Purpose, installed};
use crate::term::{self, row};
use crate::{files, output};

#[derive(Serialize)]
struct Listed {
    name: String,
    words: usize,
    alphabet: String,
    default: bool,
}

impl Listed {
    fn new(name: &str, words: usize, alphabet: &str) -> Self {
        let default = installed::default().as_deref().unwrap_or(BUILT_IN) == name;
        Self { name: name.to_owned(), words, alphabet: alphabet.to_owned(), default }
    }
}

pub(super) fn add(name: &str, file: &Path, force: bool, context: &Context) -> Result<()> {
    installed::check_name(name)?;
    let bytes = files::read(file, lists::MAX_LIST_BYTES)?;
    let is_free =
        installed::find(name).is_none() || installed::read(name).is_ok_and(|(_, old)| old == bytes);
    ensure!(force || is_free, "another list is installed as {name}; pass --force to replace it");
    let alphabet = lists::alphabet(context, context.rules_alphabet()?.as_ref())?;
    let lexicon =
        lists::compile(&bytes, &files::name(file), alphabet, context.names, Purpose::Words)?;
    installed::add(name, &lexicon, context.names, &bytes)?;
    let listed = Listed::new(name, lexicon.len(), lexicon.alphabet().name());
    if context.json {
        return Ok(output::json(&listed)?);
    }
    Ok(writeln!(
        std::io::stdout(),
        "Installed {} words. Use them with --words {name}, or run: tilework words default {name}",
        listed.words
    )?)
}

pub(super) fn show(context: &Context) -> Result<()> {
    let mut lists = vec![Listed::new(BUILT_IN, Lexicon::built_in().len(), "english")];
    for name in installed::names() {
        match installed::read(&name) {
            Ok((header, _)) => lists.push(Listed::new(&name, header.words, &header.alphabet.0)),
            Err(error) => output::warn(error),
        }
    }
    if context.json {
        return Ok(output::json(&serde_json::json!({ "lists": lists }))?);
    }
    let rows = lists.iter().map(|list| {
        row![list.name, list.words, list.alphabet, if list.default { "default" } else { "" }]
    });
    let mut out = output::styled();
    term::table(
        &mut out,
        "<><<",
        &[row!["Name", "Words", "Alphabet"]].into_iter().chain(rows).collect::<Vec<_>>(),
    )?;
    Ok(out.flush()?)
}
