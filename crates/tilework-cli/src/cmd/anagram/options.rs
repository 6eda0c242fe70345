//! The options that narrow a search for anagrams.

use anyhow::{Result, ensure};
use tilework::Alphabet;
use tilework::anagram::{Engine, Query};

#[derive(Debug, clap::Args)]
pub(super) struct Conditions {
    /// Each set of words once, not in every order
    #[arg(long)]
    sets: bool,

    /// Only everyday words
    #[arg(long)]
    pub(super) common: bool,

    /// A word that must be used
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    include: Vec<String>,

    /// A word that must not be used
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    exclude: Vec<String>,

    /// Use none of the phrase's own words
    #[arg(long)]
    new_words: bool,

    /// The shortest word
    #[arg(long, value_name = "N")]
    min_len: Option<usize>,

    /// The longest word
    #[arg(long, value_name = "N")]
    max_len: Option<usize>,

    /// The most words in a solution
    #[arg(long, value_name = "N")]
    max_words: Option<usize>,

    /// The length of each word, as in 5,4
    #[arg(long, value_name = "N,N", value_delimiter = ',')]
    lengths: Vec<usize>,

    /// No word twice in a solution
    #[arg(long)]
    no_repeats: bool,

    /// The most memory to use
    #[arg(long, value_name = "MB", default_value = "512", value_parser = clap::value_parser!(u32).range(32..))]
    memory: u32,

    /// How to search; the solutions are the same
    #[arg(long, value_enum, default_value = "fast")]
    engine: Finder,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Finder {
    Fast,
    Dlb,
    Sorted,
}

impl Conditions {
    pub(super) fn query(&self, phrase: &str, alphabet: &Alphabet) -> Result<Query> {
        ensure!(self.min_len <= self.max_len.or(self.min_len), "--min-len is more than --max-len");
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
