//! A small model of English phrases: how rare each word is, and how well one follows another.
//!
//! Most pairs were never seen, so each word also has a class as the first of a pair, and one as the
//! second. "dirty room" is not among the pairs, but "dirty" is classed with "big" and "old", "room"
//! with "house" and "car", and those classes often come in that order.
//!
//! `scripts/derive_phrase_model.py` writes the file, which is read where it lies. Its numbers are
//! little-endian, and its logarithms are in eighths of a nat. After `twp1` come the numbers of words,
//! classes and pairs as `u32`s, and then the fields of [`PhraseModel`] in order.

use std::ops::Range;
use std::sync::LazyLock;

use crate::bisect::bisect;
use crate::host::{self, table};
use crate::{Alphabet, Letter, Word};

static ENGLISH: LazyLock<PhraseModel> =
    LazyLock::new(|| PhraseModel::read(table!(bytes "phrases/english.model")));

const EIGHTHS: f32 = 8.0;
/// The model has an entry for each, which stands for the unknown words that end so.
const ENDINGS: [&str; 7] = ["-ing", "-est", "-ed", "-er", "-ly", "-s", "-"];

pub(super) struct PhraseModel {
    /// By entry, where its text ends, and where the pairs that it begins do.
    text_ends: &'static [[u8; 4]],
    pair_ends: &'static [[u8; 4]],
    /// By entry, minus the logarithm of its chance.
    surprisals: &'static [u8],
    kinds: &'static [u8],
    classes_as_first: &'static [[u8; 2]],
    classes_as_second: &'static [[u8; 2]],
    /// By first class and then second, signed: how much likelier they are together than by chance.
    affinities: &'static [u8],
    /// By pair, its second entry, and how much likelier it is than its classes say.
    seconds: &'static [[u8; 2]],
    bonuses: &'static [u8],
    /// The entries, sorted.
    text: &'static [u8],
    /// From the header.
    classes: usize,
}

/// A word that the model knows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ModelWord(u16);

impl ModelWord {
    /// What comes before the first word of a phrase, and after the last. Its text is empty.
    pub(super) const EDGE: Self = Self(0);

    fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WordKind {
    Plain,
    /// A given name, surname or place that is not also an everyday word.
    Name,
    Contraction,
}

impl PhraseModel {
    /// Only English has one.
    pub(super) fn of(alphabet: &Alphabet) -> Option<&'static Self> {
        (alphabet.is_english() && host::may_use("phrases/english.model")).then(|| &*ENGLISH)
    }

    fn read(mut bytes: &'static [u8]) -> Self {
        let mut take = |len: usize| bytes.split_off(..len).expect("the model is whole");
        assert_eq!(take(4), b"twp1");
        let [words, classes, pairs] = [(); 3].map(|()| number(take(4).as_chunks().0[0]));
        Self {
            text_ends: take(4 * words).as_chunks().0,
            pair_ends: take(4 * words).as_chunks().0,
            surprisals: take(words),
            kinds: take(words),
            classes_as_first: take(2 * words).as_chunks().0,
            classes_as_second: take(2 * words).as_chunks().0,
            affinities: take(classes * classes),
            seconds: take(2 * pairs).as_chunks().0,
            bonuses: take(pairs),
            text: bytes,
            classes,
        }
    }

    /// The entry for a word, or else the one for unknown words with its ending.
    pub(super) fn nearest(&self, text: &[u8]) -> ModelWord {
        let by_ending = || {
            let ending = ENDINGS.iter().find(|ending| text.ends_with(&ending.as_bytes()[1..]))?;
            self.find(ending.as_bytes())
        };
        self.find(text).or_else(by_ending).expect("every word has the empty ending")
    }

    fn find(&self, text: &[u8]) -> Option<ModelWord> {
        let found = bisect(self.text_ends.len(), |at| self.text(ModelWord(at as u16)).cmp(text));
        found.map(|at| ModelWord(at as u16))
    }

    pub(super) fn all_of_kind(&self, kind: WordKind) -> impl Iterator<Item = ModelWord> {
        (0..self.kinds.len() as u16).map(ModelWord).filter(move |&word| self.kind(word) == kind)
    }

    /// In lower case, with any apostrophe.
    pub(super) fn text(&self, word: ModelWord) -> &'static [u8] {
        &self.text[span(self.text_ends, word)]
    }

    pub(super) fn letters(&self, word: ModelWord) -> Word {
        let letters = self.text(word).iter().filter(|byte| byte.is_ascii_lowercase());
        letters.map(|byte| Letter::new(byte - b'a' + 1)).collect()
    }

    pub(super) fn kind(&self, word: ModelWord) -> WordKind {
        match self.kinds[word.index()] {
            0 => WordKind::Plain,
            1 => WordKind::Name,
            _ => WordKind::Contraction,
        }
    }

    /// In nats: 3 for "the", 10 for "dirty", and 17 for the unknown.
    pub(super) fn surprisal(&self, word: ModelWord) -> f32 {
        f32::from(self.surprisals[word.index()]) / EIGHTHS
    }

    /// How well words like `second` follow words like `first`, in nats. Chance is 0.
    #[inline]
    pub(super) fn affinity(&self, first: ModelWord, second: ModelWord) -> f32 {
        let row = usize::from(u16::from_le_bytes(self.classes_as_first[first.index()]));
        let column = usize::from(u16::from_le_bytes(self.classes_as_second[second.index()]));
        f32::from(self.affinities[row * self.classes + column].cast_signed()) / EIGHTHS
    }

    /// What this very pair adds to the affinity of its classes. It is 0 if the pair is unknown.
    #[inline]
    pub(super) fn bonus(&self, first: ModelWord, second: ModelWord) -> f32 {
        let pairs = span(self.pair_ends, first);
        let found = self.seconds[pairs.clone()]
            .binary_search_by_key(&second.0, |&bytes| u16::from_le_bytes(bytes));
        found.map_or(0.0, |at| f32::from(self.bonuses[pairs.start + at]) / EIGHTHS)
    }
}

fn number(bytes: [u8; 4]) -> usize {
    u32::from_le_bytes(bytes) as usize
}

fn span(ends: &[[u8; 4]], word: ModelWord) -> Range<usize> {
    let start = word.index().checked_sub(1).map_or(0, |before| number(ends[before]));
    start..number(ends[word.index()])
}
