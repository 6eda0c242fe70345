//! The words that fit a phrase, filed under their rarest letters.
//!
//! Some word of every solution holds the rarest letter that is left, so a search tries only that
//! letter's file. For "raziber" the rarest is Z: it tries "bizarre", "raze" and "biz", and never
//! starts with "rare".

use std::cmp::Reverse;
use std::ops::Range;

use super::Query;
use super::packing::{Leftover, Packing};
use super::query::letter_counts;
use crate::bisect::bisect;
use crate::run::hash::KeyMap;
use crate::{Alphabet, Error, ErrorKind, Letter, Lexicon, Result, Word};

/// Words with the same letters.
#[derive(Clone)]
pub(super) struct AnagramClass {
    pub(super) key: Leftover,
    /// A range of [`Pool::members`].
    pub(super) members: Range<usize>,
}

/// The letters and the text of some words, end to end.
#[derive(Clone)]
struct Spellings {
    letters: Vec<Letter>,
    text: Vec<u8>,
    /// One for each word, and one for the end.
    starts: Vec<WordStart>,
}

#[derive(Clone, Copy, Default)]
struct WordStart {
    letters: usize,
    text: usize,
}

impl Spellings {
    /// The words that the query admits and has the letters for, alphabetically.
    fn gather(lexicon: &Lexicon, query: &Query) -> Self {
        let mut all =
            Self { letters: Vec::new(), text: Vec::new(), starts: vec![WordStart::default()] };
        let mut add = |word: &[Letter]| {
            if query.admits_word(word, lexicon) {
                all.push(word, lexicon.alphabet());
            }
        };
        let mut extras = query.extra_words(lexicon).into_iter().peekable();
        lexicon.each_word_from(&query.letters, query.unknown, &mut |word| {
            while let Some(extra) = extras.next_if(|extra| **extra < *word) {
                add(&extra);
            }
            add(word);
        });
        for extra in extras {
            add(&extra);
        }
        all
    }

    fn push(&mut self, word: &[Letter], alphabet: &Alphabet) {
        self.letters.extend_from_slice(word);
        self.text.extend(alphabet.spell(word).bytes());
        self.starts.push(WordStart { letters: self.letters.len(), text: self.text.len() });
    }

    fn words(&self) -> impl Iterator<Item = &[Letter]> {
        self.starts.array_windows().map(|[start, end]| &self.letters[start.letters..end.letters])
    }
}

/// Words are numbered alphabetically.
#[derive(Clone)]
pub(super) struct Pool {
    pub(super) packing: Packing,
    /// The phrase, less the required words.
    pub(super) root: Leftover,
    pub(super) required: Vec<u32>,
    pub(super) ordered: bool,
    pub(super) distinct: bool,
    pub(super) lengths: Vec<usize>,
    /// The most words besides the required ones, if that is limited.
    pub(super) most_words: Option<usize>,
    /// By word, its letters packed.
    pub(super) keys: Vec<Leftover>,
    spellings: Spellings,
    /// By the place of their rarest letter, the classes, longest first.
    pub(super) files: Vec<Vec<AnagramClass>>,
    members: Vec<u32>,
    /// By packed letters, a class's members.
    pub(super) classes: KeyMap<u128, Range<usize>>,
    pub(super) longest: usize,
}

impl Pool {
    pub(super) fn new(lexicon: &Lexicon, query: &Query) -> Result<Self> {
        check(query, lexicon.alphabet())?;
        let spellings = Spellings::gather(lexicon, query);
        let by_rarity = letters_by_rarity(lexicon.alphabet(), query, &spellings);
        let packing = Packing::new(&by_rarity, query.unknown, &query.lengths)?;
        Self::packed(lexicon, query, spellings, packing)
    }

    /// The same words, with all the letters that only an unknown one can be packed as one, the rarest.
    /// A count need not tell them apart, and so has far fewer leftovers and classes.
    pub(super) fn with_strangers_alike(&self, lexicon: &Lexicon, query: &Query) -> Result<Self> {
        let by_rarity = letters_by_rarity(lexicon.alphabet(), query, &self.spellings);
        let (known, strangers): (Vec<_>, Vec<_>) =
            by_rarity.into_iter().partition(|(letter, _)| query.letters.contains(letter));
        let fields: Vec<_> = strangers.first().into_iter().chain(&known).copied().collect();
        let mut packing = Packing::new(&fields, query.unknown, &query.lengths)?;
        for &(letter, _) in &strangers {
            packing.count_as(letter, strangers[0].0);
        }
        Self::packed(lexicon, query, self.spellings.clone(), packing)
    }

    fn packed(
        lexicon: &Lexicon,
        query: &Query,
        spellings: Spellings,
        packing: Packing,
    ) -> Result<Self> {
        let words_in_pattern = Some(query.lengths.len()).filter(|&words| words > 0);
        let most_words = query.max_words.into_iter().chain(words_in_pattern).min();
        let mut pool = Self {
            root: packing.phrase(&query.letters, query.unknown, &query.lengths),
            required: Vec::new(),
            ordered: query.ordered,
            distinct: query.distinct,
            lengths: query.lengths.clone(),
            most_words,
            keys: spellings.words().map(|word| packing.word(word)).collect(),
            files: vec![Vec::new(); packing.order.len()],
            packing,
            spellings,
            members: Vec::new(),
            classes: KeyMap::default(),
            longest: 0,
        };
        for word in &query.include {
            pool.require(word, lexicon, query).map_err(|why| {
                let word = lexicon.alphabet().spell(word);
                Error::new(ErrorKind::Query, format!("cannot include {word:?}: {why}"))
            })?;
        }
        pool.most_words = pool.most_words.map(|most| most.min(query.len()));
        pool.file_words();
        Ok(pool)
    }

    /// Takes a word out of the phrase, or says why it cannot.
    fn require(
        &mut self,
        word: &[Letter],
        lexicon: &Lexicon,
        query: &Query,
    ) -> Result<(), &'static str> {
        const RULED_OUT: &str = "the letters or the other conditions rule it out";
        let id = self.find(word);
        let rest = id.and_then(|id| self.without(self.root, id));
        let (Some(id), Some(rest)) = (id, rest) else {
            let only_letters_matter = query.admits_word(word, lexicon) && query.lengths.is_empty();
            return Err(if only_letters_matter {
                "the phrase has not the letters for it"
            } else {
                RULED_OUT
            });
        };
        let is_repeat = self.distinct && self.required.contains(&id);
        if is_repeat || self.most_words == Some(0) {
            return Err(RULED_OUT);
        }
        self.root = rest;
        self.required.push(id);
        self.most_words = self.most_words.map(|most| most - 1);
        Ok(())
    }

    fn file_words(&mut self) {
        let key_of = |id: u32| self.keys[id as usize];
        let is_free = |id: &u32| {
            self.packing.take(self.root, key_of(*id)).is_some()
                && !(self.distinct && self.required.contains(id))
        };
        self.members = (0..self.len() as u32).filter(is_free).collect();
        self.members.sort_unstable_by_key(|&id| (Reverse(key_of(id).len), key_of(id).counts, id));
        let mut start = 0;
        for class in self.members.chunk_by(|&a, &b| key_of(a) == key_of(b)) {
            let key = key_of(class[0]);
            let members = start..start + class.len();
            self.classes.insert(key.counts, members.clone());
            self.longest = self.longest.max(key.len.into());
            start = members.end;
            self.files[self.packing.pivot(key)].push(AnagramClass { key, members });
        }
    }

    /// The number of words.
    pub(super) fn len(&self) -> usize {
        self.keys.len()
    }

    /// The words that may be added to the required ones.
    pub(super) fn free_words(&self) -> Vec<u32> {
        let mut ids = self.members.clone();
        ids.sort_unstable();
        ids
    }

    pub(super) fn members(&self, class: &AnagramClass) -> &[u32] {
        &self.members[class.members.clone()]
    }

    /// The classes that hold a leftover's rarest letter, and are no longer than it.
    #[inline]
    pub(super) fn file(&self, leftover: Leftover) -> &[AnagramClass] {
        let file = self.files.get(self.packing.pivot(leftover)).map_or(&[][..], Vec::as_slice);
        &file[file.partition_point(|class| class.key.len > leftover.len)..]
    }

    /// What is left after a word, if it fits.
    #[inline]
    pub(super) fn without(&self, leftover: Leftover, id: u32) -> Option<Leftover> {
        self.packing.take(leftover, self.keys[id as usize])
    }

    pub(super) fn letters(&self, id: u32) -> &[Letter] {
        let Spellings { letters, starts, .. } = &self.spellings;
        &letters[starts[id as usize].letters..starts[id as usize + 1].letters]
    }

    pub(super) fn find(&self, word: &[Letter]) -> Option<u32> {
        bisect(self.len(), |id| self.letters(id as u32).cmp(word)).map(|id| id as u32)
    }

    pub(super) fn words(&self, ids: &[u32]) -> Vec<Word> {
        ids.iter().map(|&id| self.letters(id).into()).collect()
    }

    /// A word's text and all that follows it, for copies of fixed size.
    #[inline]
    pub(super) fn text_onward(&self, id: u32) -> &[u8] {
        let Spellings { text, starts, .. } = &self.spellings;
        &text[starts[id as usize].text..]
    }

    #[inline]
    pub(super) fn text(&self, id: u32) -> &[u8] {
        let Spellings { text, starts, .. } = &self.spellings;
        &text[starts[id as usize].text..starts[id as usize + 1].text]
    }

    /// Puts a solution's words in the order of the pattern of lengths, if there is one.
    pub(super) fn fit_pattern(&self, path: &mut [u32], word_of: impl Fn(u32) -> u32) {
        for (at, &length) in self.lengths.iter().enumerate() {
            let fitting =
                path[at..].iter().position(|&item| self.letters(word_of(item)).len() == length);
            path.swap(at, at + fitting.unwrap_or(0));
        }
    }
}

fn check(query: &Query, alphabet: &Alphabet) -> Result<()> {
    let total = query.len();
    let in_pattern = query.lengths.iter().fold(0_usize, |sum, &length| sum.saturating_add(length));
    if !query.lengths.is_empty() && (in_pattern != total || query.lengths.contains(&0)) {
        let message =
            format!("the lengths must be at least 1 and add up to the phrase's {total} letters");
        return Err(Error::new(ErrorKind::Query, message));
    }
    let added = query.include.iter().chain(&query.added).flat_map(|word| word.iter());
    if query.letters.iter().chain(added).any(|letter| letter.index() > alphabet.size()) {
        let message = "the phrase and the word list have different alphabets";
        return Err(Error::new(ErrorKind::Alphabet, message));
    }
    Ok(())
}

/// Each letter that a solution could hold, with the most copies of it. The one that the words use least is first.
fn letters_by_rarity(
    alphabet: &Alphabet,
    query: &Query,
    spellings: &Spellings,
) -> Vec<(Letter, usize)> {
    let stock = letter_counts(&query.letters);
    let uses = letter_counts(&spellings.letters);
    let mut letters: Vec<_> = alphabet
        .letters()
        .map(|letter| (letter, stock[letter.index()] + query.unknown))
        .filter(|&(_, most)| most > 0)
        .collect();
    letters.sort_by_key(|&(letter, _)| uses[letter.index()]);
    letters
}
