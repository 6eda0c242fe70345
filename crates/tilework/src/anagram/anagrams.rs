//! The questions that can be asked about one query.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use super::pool::Pool;
use super::rank::Ranking;
use super::search::Search;
use super::{Engine, Query, Stats, backtrack, complete, count, list, sample, text};
use crate::{Control, Lexicon, Result, Seed, Stop, Word};

/// The solutions of one [`Query`]. What it learns from one question speeds up the next.
pub struct Anagrams {
    lexicon: Lexicon,
    query: Query,
    pub(super) search: Search,
}

impl Anagrams {
    /// Gathers the words that could take part, which for a short phrase takes microseconds.
    ///
    /// # Errors
    /// If the query contradicts itself, or includes a word that the phrase has not the letters for.
    pub fn new(lexicon: &Lexicon, query: &Query) -> Result<Self> {
        let search = Search::new(Pool::new(lexicon, query)?, query.memory);
        Ok(Self { lexicon: lexicon.clone(), query: query.clone(), search })
    }

    /// Lets the search be cut short. It uses one thread.
    #[must_use]
    pub fn with_control(mut self, control: &Control) -> Self {
        self.search.meter.control = control.clone();
        self
    }

    /// Has `progress` told of the work so far, thousands of times a second.
    #[must_use]
    pub fn with_progress(mut self, progress: impl Fn(Stats) + Send + Sync + 'static) -> Self {
        self.search.meter.progress = Some(Arc::new(progress));
        self
    }

    /// Why the search was cut short, if it has been. Its answers since then are incomplete.
    pub fn interrupted(&self) -> Option<Stop> {
        self.search.meter.stop
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.search.meter.stats
    }

    /// A solution as a line of text.
    pub fn spell(&self, words: &[Word]) -> String {
        text::line(self.lexicon.alphabet(), words)
    }

    /// Calls `found` with each solution, until it breaks off. Nothing is stored. In every word order,
    /// they come fewest words first and then alphabetically; as [sets](Query::sets), in any order.
    pub fn each(&mut self, mut found: impl FnMut(&[Word]) -> ControlFlow<()>) {
        if self.query.engine != Engine::Fast {
            return backtrack::each(&self.lexicon, &self.query, &mut self.search.meter, &mut found);
        }
        let mut words = Vec::new();
        list::each(&mut self.search, |pool, ids| {
            words.resize(ids.len(), Word::default());
            // One solution mostly shares its words with the last, so few need to be copied.
            for (word, &id) in words.iter_mut().zip(ids) {
                if **word != *pool.letters(id) {
                    *word = pool.letters(id).into();
                }
            }
            found(&words)
        });
    }

    /// Writes at most `limit` solutions, a line each, in the order of [`each`](Self::each) and far
    /// more quickly. It needs no buffering. Returns the number written.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&mut self, out: &mut dyn Write, limit: u64) -> io::Result<u64> {
        if self.query.engine == Engine::Fast {
            return text::write(&mut self.search, out, limit);
        }
        let alphabet = self.lexicon.alphabet().clone();
        let mut out = io::BufWriter::new(out);
        let mut lines = 0;
        let mut written = Ok(());
        if limit > 0 {
            self.each(|words| {
                written = writeln!(out, "{}", text::line(&alphabet, words));
                lines += 1;
                if lines < limit && written.is_ok() { Continue(()) } else { Break(()) }
            });
        }
        written?;
        out.flush()?;
        Ok(lines)
    }

    /// The exact number of solutions, without listing them.
    ///
    /// # Errors
    /// If counting would pass the [memory limit](Query::with_memory_limit) or overflow, or is interrupted.
    pub fn count(&mut self) -> Result<u128> {
        if self.query.engine == Engine::Fast {
            return count::count(&mut self.search, &self.lexicon, &self.query);
        }
        let mut count = 0;
        self.each(|_| {
            count += 1;
            Continue(())
        });
        if self.interrupted().is_some() { Err(count::stopped()) } else { Ok(count) }
    }

    /// The sets of words that read best, best first, each in its best order. They are unlike each other,
    /// and unlike the phrase. In English a small language model judges them, and otherwise few and
    /// familiar words are best.
    ///
    /// If the [memory limit](Query::with_memory_limit) has no room for so many, there are fewer, and
    /// the search counts as [interrupted](Self::interrupted).
    pub fn best(&mut self, count: usize) -> Vec<Vec<Word>> {
        self.rank(count, |ranking| ranking.into_words())
    }

    /// As [`best`](Self::best), but as text, in which [contractions](Query::with_names) have their apostrophes.
    pub fn best_lines(&mut self, count: usize) -> Vec<String> {
        self.rank(count, |ranking| ranking.into_lines())
    }

    fn rank<T>(&mut self, count: usize, present: impl FnOnce(Ranking) -> T) -> T {
        // Ranking is of sets, so it has a search of its own, with all the memory.
        self.search.forget();
        let mut search = self.search.for_sets();
        let pool = search.pool.clone();
        let ranking = Ranking::new(&mut search, &pool, &self.lexicon, &self.query, count);
        self.search.meter = search.meter;
        present(ranking)
    }

    /// Distinct solutions at random. Of up to 100,000, each is as likely as any other; of more, or
    /// for a phrase of over 28 letters, each is built by choosing one word at random after another.
    /// As with [`best`](Self::best), there are no more than fit in memory.
    pub fn sample(&mut self, count: usize, seed: Seed) -> Vec<Vec<Word>> {
        let found = sample::sample(&mut self.search, count, seed);
        found.iter().map(|ids| self.search.pool.words(ids)).collect()
    }

    /// The letters that the [included](Query::including) words leave, with `?` for each unknown one.
    pub fn letters_left(&self) -> String {
        let pool = &self.search.pool;
        let (letters, unknown) = pool.packing.letters(pool.root);
        self.lexicon.alphabet().spell(&letters) + &"?".repeat(unknown)
    }

    /// The words that could join the included ones and still lead to a whole solution: the longest
    /// first, and then the best known. At most `count` are returned.
    pub fn next_words(&mut self, count: usize) -> Vec<Word> {
        let pool = self.search.pool.clone();
        let mut ids: Vec<u32> = (0..pool.len() as u32).collect();
        ids.sort_by_cached_key(|&id| {
            let word = pool.letters(id);
            Reverse((word.len(), self.lexicon.familiarity(word)))
        });
        let mut next = Vec::new();
        for (done, id) in ids.into_iter().enumerate() {
            self.search.meter.reach(done, pool.len());
            if next.len() == count || !self.search.meter.visit() {
                break;
            }
            if complete::can_follow(&mut self.search, id) {
                next.push(pool.letters(id).into());
            }
        }
        next
    }
}

impl std::fmt::Debug for Anagrams {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Anagrams({:?})", self.query)
    }
}
