//! Finds, compiles and caches the word list that the options name.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use tilework::{Alphabet, Lexicon, LexiconBuilder};

use crate::context::Context;
use crate::{cache, files};

const MAX_LIST_BYTES: u64 = 256 * files::MB;

/// Which parts of a list need compiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Words,
    Scrabble,
}

/// Opens the chosen list. `usual` is the alphabet to assume when no other is given.
pub(crate) fn open(
    context: &Context,
    usual: Option<&Alphabet>,
    purpose: Purpose,
) -> Result<Lexicon> {
    let alphabet = match &context.alphabet {
        Some(name) => Alphabet::named(name)?,
        None => usual.cloned().unwrap_or_else(Alphabet::english),
    };
    let Some(list) = &context.words else {
        ensure!(
            alphabet.name() == "english",
            "the built-in word list is English; give a {} one with --words",
            alphabet.name()
        );
        return Ok(Lexicon::built_in());
    };
    let bytes = files::read(Path::new(list), MAX_LIST_BYTES)?;
    let settings = format!("{alphabet:?} {purpose:?}");
    let compile = || {
        let mut builder = LexiconBuilder::new(&alphabet).for_scrabble(purpose == Purpose::Scrabble);
        for word in tilework::decode_text(&bytes)?.split_whitespace() {
            builder.insert(&alphabet.read(word)?)?;
        }
        Ok(builder.build()?)
    };
    cache::lexicon(&[&bytes, settings.as_bytes()], compile).with_context(|| list.clone())
}
