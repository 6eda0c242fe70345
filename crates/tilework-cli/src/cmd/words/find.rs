//! The options that narrow and sort any listing of words.

use std::io::Write;

use anyhow::Result;
use tilework::words::Finder;
use tilework::{Familiarity, Lexicon, Word};

use crate::ask::words::Sort;
use crate::context::{self, Context};
use crate::output;
use crate::wire::words::ListedWord;

#[derive(Debug, clap::Args)]
pub(super) struct Filters {
    /// Only words of this length
    #[arg(long, value_name = "N", conflicts_with_all = ["min_len", "max_len"])]
    length: Option<usize>,

    /// The shortest word
    #[arg(long, value_name = "N")]
    min_len: Option<usize>,

    /// The longest word
    #[arg(long, value_name = "N")]
    max_len: Option<usize>,

    /// Only words that hold all of these letters
    #[arg(long, value_name = "LETTERS")]
    contains: Option<String>,

    /// Only words that also fit this pattern
    #[arg(long)]
    pattern: Vec<String>,

    /// Only everyday words
    #[arg(long)]
    common: bool,

    /// Only words at least this well known, from 0 to 100; everyday words are 50 and up
    #[arg(long, value_name = "N", conflicts_with = "common", value_parser = clap::value_parser!(u8).range(..=100))]
    familiarity: Option<u8>,

    /// The order; for all but the alphabet, the greatest comes first
    #[arg(long, value_enum, default_value = "alphabet")]
    sort: Sort,

    /// At most so many words
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

impl Filters {
    pub(super) fn words(
        &self,
        mut finder: Finder,
        lexicon: &Lexicon,
        context: &Context,
    ) -> Result<Vec<Word>> {
        context::check_lengths(self.min_len, self.max_len)?;
        let least =
            self.familiarity.map(Familiarity::new).or(self.common.then_some(Familiarity::EVERYDAY));
        if least.is_some() && !lexicon.has_familiarity() {
            output::warn("this list says nothing of which words are common, so all are kept");
        }
        finder = (finder.with_lengths(
            self.length.or(self.min_len).unwrap_or(0),
            self.length.or(self.max_len).unwrap_or(usize::MAX),
        ))
        .containing(&lexicon.alphabet().read_phrase(self.contains.as_deref().unwrap_or_default())?)
        .as_familiar_as(least.unwrap_or_default());
        finder =
            self.pattern.iter().try_fold(finder, |finder, pattern| finder.matching(pattern))?;
        let mut words = self.sort.words(&finder, super::tiles(lexicon, context)?)?;
        words.truncate(self.limit.unwrap_or(usize::MAX));
        Ok(words)
    }
}

pub(super) fn print(words: &[Word], lexicon: &Lexicon, context: &Context) -> Result<()> {
    let mut out = output::plain();
    for word in words.iter().map(|word| lexicon.alphabet().spell(word)) {
        if context.json {
            output::json_line(&mut out, &ListedWord { word })
        } else {
            writeln!(out, "{word}")
        }?;
    }
    Ok(out.flush()?)
}

pub(super) fn diff(names: [String; 2], filters: &Filters, context: &Context) -> Result<()> {
    let [first, second] =
        names.map(|name| Context { words: Some(name), ..context.clone() }.lexicon());
    let (first, second, mut out) = (first?, second?, output::plain());
    for (ours, theirs, sign, side) in
        [(&first, &second, '-', "first"), (&second, &first, '+', "second")]
    {
        for word in filters
            .words(Finder::new(ours).absent_from(theirs)?, ours, context)?
            .iter()
            .map(|word| ours.alphabet().spell(word))
        {
            if context.json {
                output::json_line(&mut out, &serde_json::json!({ "word": word, "only_in": side }))
            } else {
                writeln!(out, "{sign}{word}")
            }?;
        }
    }
    Ok(out.flush()?)
}
