//! What each word of a pool costs, alone and beside another.
//!
//! A word is letters, and a *reading* is what they say. Most words have one reading, but the letters
//! of "well" also say "we'll", which follows and leads other words.

use super::weights::{self, LINK_FEATURES, Weights, WordFacts, weigh};
use crate::anagram::Query;
use crate::anagram::phrase_model::{ModelWord, PhraseModel, WordKind};
use crate::anagram::pool::Pool;
use crate::run::hash::KeyMap;
use crate::{Familiarity, Letter, Lexicon};

/// Words that begin with so many of the same letters are taken to share a stem. A guess.
pub(super) const STEM: usize = 4;
/// With no model of the language, every word is as surprising as a middling English one.
const USUAL_SURPRISAL: f32 = 10.0;

/// Speech is full of words that begin so, but nobody wants them volunteered. Model-labelled.
const OBSCENITIES: [&str; 17] = [
    "asshole",
    "bitch",
    "blowjob",
    "bullshit",
    "cunt",
    "dildo",
    "fuck",
    "motherfuck",
    "porn",
    "rape",
    "raping",
    "rapist",
    "shit",
    "slut",
    "twat",
    "wank",
    "whore",
];

/// The number of a reading. A word's first reading has the word's own number.
pub(super) type ReadingId = u32;

#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) word: u32,
    pub(super) cost: i32,
    pub(super) facts: WordFacts,
    in_model: ModelWord,
}

pub(super) struct Readings<'a> {
    pub(super) pool: &'a Pool,
    /// `None` for a language other than English.
    model: Option<&'static PhraseModel>,
    is_english: bool,
    weights: Weights,
    all: Vec<Reading>,
    /// By word, its second reading.
    contractions: KeyMap<u32, ReadingId>,
    /// The words of the phrase itself, sorted, if the pool has them all.
    own_words: Option<Vec<u32>>,
}

impl<'a> Readings<'a> {
    pub(super) fn new(pool: &'a Pool, lexicon: &Lexicon, query: &Query, weights: Weights) -> Self {
        let own_words = query.own_words.iter().filter(|word| !word.is_empty());
        let mut readings = Self {
            pool,
            model: PhraseModel::of(lexicon.alphabet()),
            is_english: lexicon.alphabet().is_english(),
            weights,
            all: Vec::with_capacity(pool.len()),
            contractions: KeyMap::default(),
            own_words: own_words.map(|word| pool.find(word)).collect(),
        };
        if let Some(own_words) = &mut readings.own_words {
            own_words.sort_unstable();
        }
        for word in 0..pool.len() as u32 {
            let in_model =
                readings.model.map_or(ModelWord::EDGE, |model| model.nearest(pool.text(word)));
            readings.all.push(readings.read(word, in_model, lexicon, query));
        }
        if query.names {
            readings.add_contractions(lexicon, query);
        }
        readings
    }

    fn add_contractions(&mut self, lexicon: &Lexicon, query: &Query) {
        let Some(model) = self.model else { return };
        for contraction in model.all_of_kind(WordKind::Contraction) {
            let letters = model.letters(contraction);
            let Some(word) = self.pool.find(&letters) else { continue };
            let reading = self.read(word, contraction, lexicon, query);
            if lexicon.contains(&letters) {
                self.contractions.insert(word, self.all.len() as ReadingId);
                self.all.push(reading);
            } else {
                self.all[word as usize] = reading;
            }
        }
    }

    fn read(&self, word: u32, in_model: ModelWord, lexicon: &Lexicon, query: &Query) -> Reading {
        let letters = self.pool.letters(word);
        let kind = self
            .model
            .filter(|_| query.names)
            .map_or(WordKind::Plain, |model| model.kind(in_model));
        let familiarity = match kind {
            WordKind::Plain => lexicon.familiarity(letters).map_or(100, Familiarity::score),
            WordKind::Name | WordKind::Contraction => 100,
        };
        let facts = WordFacts {
            letters: letters.len(),
            kind,
            surprisal: self.model.map_or(USUAL_SURPRISAL, |model| model.surprisal(in_model)),
            strangeness: f32::from(100 - familiarity) / 100.0,
        };
        let plain_cost = weigh(facts.features(), self.weights.word);
        let echo = query.own_words.iter().map(|own| echo_cost(letters, own)).fold(0, i32::max);
        let coarseness = if !query.slurs && self.is_obscene(word) { weights::COARSE } else { 0 };
        let is_favoured = echo == 0 && query.is_favoured(letters);
        let cost = if is_favoured { weights::FAVOURED } else { plain_cost } + echo + coarseness;
        Reading { word, cost, facts, in_model }
    }

    fn is_obscene(&self, word: u32) -> bool {
        let text = self.pool.text(word);
        self.is_english && OBSCENITIES.iter().any(|start| text.starts_with(start.as_bytes()))
    }

    pub(super) fn get(&self, id: ReadingId) -> &Reading {
        &self.all[id as usize]
    }

    /// The one or two readings of a word.
    pub(super) fn of(&self, word: u32) -> impl Iterator<Item = ReadingId> + use<> {
        std::iter::once(word).chain(self.contractions.get(&word).copied())
    }

    pub(super) fn text(&self, id: ReadingId) -> &[u8] {
        let reading = self.get(id);
        match self.model {
            Some(model) if reading.facts.kind == WordKind::Contraction => {
                model.text(reading.in_model)
            }
            _ => self.pool.text(reading.word),
        }
    }

    /// In the order of the weights. `None` is the start or the end of the phrase.
    #[inline]
    pub(super) fn link_features(
        &self,
        first: Option<ReadingId>,
        second: Option<ReadingId>,
    ) -> [f32; LINK_FEATURES] {
        let Some(model) = self.model else { return [0.0; _] };
        let is_inside = first.is_some() && second.is_some();
        let in_model =
            |id: Option<ReadingId>| id.map_or(ModelWord::EDGE, |id| self.get(id).in_model);
        let affinity = model.affinity(in_model(first), in_model(second));
        let bonus = model.bonus(in_model(first), in_model(second));
        if is_inside { [affinity, bonus, 0.0, 0.0] } else { [0.0, 0.0, affinity, bonus] }
    }

    /// What it costs for `second` to follow `first`. A good pair costs less than nothing.
    #[inline]
    pub(super) fn link(&self, first: Option<ReadingId>, second: Option<ReadingId>) -> i32 {
        weigh(self.link_features(first, second), self.weights.link)
    }

    /// The whole cost of these readings, in this order.
    pub(super) fn cost(&self, line: &[ReadingId]) -> i32 {
        let links: i32 = neighbours(line).map(|(first, second)| self.link(first, second)).sum();
        let alone: i32 = line.iter().map(|&id| self.get(id).cost).sum();
        let set = self.set_of(line);
        let repeats = set.array_windows().filter(|[a, b]| a == b).count() as i32;
        let is_unchanged = self.own_words.as_ref() == Some(&set);
        links + alone + repeats * weights::REPEAT + i32::from(is_unchanged) * weights::NO_CHANGE
    }

    /// The words of a line, sorted.
    pub(super) fn set_of(&self, line: &[ReadingId]) -> Vec<u32> {
        let mut set: Vec<_> = line.iter().map(|&id| self.get(id).word).collect();
        set.sort_unstable();
        set
    }
}

/// Each gap in a line, the two ends included, as what lies on either side of it.
pub(super) fn neighbours(
    line: &[ReadingId],
) -> impl Iterator<Item = (Option<ReadingId>, Option<ReadingId>)> {
    let words = line.iter().copied().map(Some);
    std::iter::once(None).chain(words.clone()).zip(words.chain([None]))
}

/// One of the phrase's own words is no anagram, and one that only changes its ending is hardly one.
fn echo_cost(word: &[Letter], own: &[Letter]) -> i32 {
    let shared = word.iter().zip(own).take_while(|(a, b)| a == b).count();
    if word == own {
        shared as i32 * weights::OWN_LETTER
    } else if shared >= STEM {
        shared as i32 * weights::ECHOED_LETTER
    } else {
        0
    }
}
