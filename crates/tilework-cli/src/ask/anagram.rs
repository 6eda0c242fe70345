//! The options that narrow a search for anagrams.

use tilework::anagram::{Engine, Query};
use tilework::{Alphabet, Result};

#[derive(Debug, Default, clap::Args)]
pub(crate) struct Conditions {
    /// Each set of words once, not in every order
    #[arg(long)]
    pub(crate) sets: bool,

    /// Only everyday words
    #[arg(long)]
    pub(crate) common: bool,

    /// A word that must be used
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    pub(crate) include: Vec<String>,

    /// A word that must not be used
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    pub(crate) exclude: Vec<String>,

    /// Use none of the phrase's own words
    #[arg(long)]
    pub(crate) new_words: bool,

    /// The shortest word
    #[arg(long, value_name = "N")]
    pub(crate) min_len: Option<usize>,

    /// The longest word
    #[arg(long, value_name = "N")]
    pub(crate) max_len: Option<usize>,

    /// The most words in a solution
    #[arg(long, value_name = "N")]
    pub(crate) max_words: Option<usize>,

    /// The length of each word, as in 5,4
    #[arg(long, value_name = "N,N", value_delimiter = ',')]
    pub(crate) lengths: Vec<usize>,

    /// No word twice in a solution
    #[arg(long)]
    pub(crate) no_repeats: bool,

    /// The most memory to use
    #[arg(long, value_name = "MB", default_value = "512", value_parser = clap::value_parser!(u32).range(32..))]
    pub(crate) memory: u32,

    /// How to search; the solutions are the same
    #[arg(long, value_enum, default_value = "fast")]
    pub(crate) engine: Finder,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub(crate) enum Finder {
    #[default]
    Fast,
    Dlb,
    Sorted,
}

impl Conditions {
    pub(crate) fn query(&self, phrase: &str, alphabet: &Alphabet) -> Result<Query> {
        let mut query = (Query::new(phrase, alphabet)?
            .common_only(self.common)
            .without_repeats(self.no_repeats)
            .with_lengths(&self.lengths))
        .with_min_len(self.min_len.unwrap_or(1))
        .with_max_len(self.max_len.unwrap_or(usize::MAX))
        .with_memory_limit((self.memory as usize).saturating_mul(1 << 20))
        .with_engine(match self.engine {
            Finder::Fast => Engine::Fast,
            Finder::Dlb => Engine::Dlb,
            Finder::Sorted => Engine::Sorted,
        });
        for word in self.include.iter().flat_map(|words| words.split_whitespace()) {
            query = query.including(&alphabet.read_phrase(word)?);
        }
        for word in self.exclude.iter().flat_map(|words| words.split_whitespace()) {
            query = query.excluding(&alphabet.read_phrase(word)?);
        }
        query = self.max_words.map_or(query.clone(), |words| query.with_max_words(words));
        query = if self.new_words { query.excluding_own_words() } else { query };
        Ok(if self.sets { query.sets() } else { query })
    }
}
