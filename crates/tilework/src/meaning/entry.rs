//! The dictionary that `scripts/derive_meanings.py` writes, which is searched where it lies.
//!
//! It has a line for each word, sorted: the word, its senses and its kin, with tabs between. Senses
//! are split by `|`, the commonest first. Each is a letter for its part of speech and then a gloss,
//! or that letter in capitals and then the base of which the word is a form.
//!
//! ```text
//! saw    Vsee|vcut with a saw    cut sawyer
//! ```

use crate::bisect::bisect;
use crate::host::table;

fn english() -> &'static str {
    table!(text "meanings/english.txt")
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) word: &'static str,
    senses: &'static str,
    kin: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

#[derive(Clone, Copy)]
pub(super) enum Sense {
    Gloss(PartOfSpeech, &'static str),
    FormOf(PartOfSpeech, &'static str),
}

impl Entry {
    pub(super) fn find(word: &str) -> Option<Self> {
        let compare = |at: usize| Self::around(at).word.cmp(word);
        bisect(english().len(), compare).map(Self::around)
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        english().lines().map(Self::read)
    }

    /// The line that holds this byte. The text is ASCII.
    fn around(at: usize) -> Self {
        let start = english()[..at].rfind('\n').map_or(0, |end| end + 1);
        Self::read(english()[start..].lines().next().unwrap_or_default())
    }

    fn read(line: &'static str) -> Self {
        let (word, rest) = line.split_once('\t').unwrap_or((line, ""));
        let (senses, kin) = rest.split_once('\t').unwrap_or((rest, ""));
        Self { word, senses, kin }
    }

    pub(super) fn senses(self) -> impl Iterator<Item = Sense> {
        self.senses.split('|').map(Sense::read)
    }

    /// Synonyms, and words for something broader, a part or a whole.
    pub(super) fn kin(self) -> impl Iterator<Item = &'static str> {
        self.kin.split_ascii_whitespace()
    }

    /// The words of which this one is a form.
    pub(super) fn bases(self) -> impl Iterator<Item = &'static str> {
        self.senses().filter_map(|sense| match sense {
            Sense::FormOf(_, base) => Some(base),
            Sense::Gloss(..) => None,
        })
    }

    pub(super) fn glosses(self) -> impl Iterator<Item = (PartOfSpeech, &'static str)> {
        self.senses().filter_map(|sense| match sense {
            Sense::Gloss(part, gloss) => Some((part, gloss)),
            Sense::FormOf(..) => None,
        })
    }

    /// Quick, and never a wrong no: whether the text is anywhere in the senses or the kin.
    pub(super) fn may_mention(self, text: &str) -> bool {
        self.senses.contains(text) || self.kin.contains(text)
    }
}

impl Sense {
    fn read(text: &'static str) -> Self {
        let (mark, text) = text.split_at(1);
        let part = match mark {
            "n" | "N" => PartOfSpeech::Noun,
            "v" | "V" => PartOfSpeech::Verb,
            "a" | "A" => PartOfSpeech::Adjective,
            _ => PartOfSpeech::Adverb,
        };
        if mark.starts_with(char::is_uppercase) {
            Self::FormOf(part, text)
        } else {
            Self::Gloss(part, text)
        }
    }
}
