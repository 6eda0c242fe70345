//! The words that fit a phrase, filed under their rarest letters.

use std::ops::Range;

use super::Query;
use super::leftover::{Layout, Leftover};
use crate::run::hash::KeyMap;
use crate::{Error, ErrorKind, Letter, Lexicon, Result};

/// Words with the same letters.
pub(super) struct Class {
    pub(super) key: Leftover,
    /// A range of [`Pool::members`].
    pub(super) members: Range<usize>,
}

/// Words are numbered alphabetically.
pub(super) struct Pool {
    pub(super) layout: Layout,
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
    letters: Vec<Letter>,
    text: Vec<u8>,
    /// By word, where its letters and its text start.
    starts: Vec<(usize, usize)>,
    /// By the place of their rarest letter, the classes, longest first.
    pub(super) files: Vec<Vec<Class>>,
    members: Vec<u32>,
    /// By packed letters, a class's members.
    pub(super) classes: KeyMap<u128, Range<usize>>,
    pub(super) longest: usize,
}

impl Pool {
    pub(super) fn new(lexicon: &Lexicon, query: &Query) -> Result<Self> {
        let (alphabet, total) = (lexicon.alphabet(), query.letters.len() + query.unknown);
        let contradiction = |message: String| Err(Error::new(ErrorKind::Query, message));
        let wanted = query.lengths.iter().fold(0_usize, |sum, &length| sum.saturating_add(length));
        if !query.lengths.is_empty() && (wanted != total || query.lengths.contains(&0)) {
            return contradiction(format!(
                "the lengths must be at least 1 and add up to the phrase's {total} letters"
            ));
        } else if query.letters.iter().any(|letter| letter.index() > alphabet.size()) {
            return Err(Error::new(
                ErrorKind::Alphabet,
                "the phrase and the word list have different alphabets",
            ));
        }

        let mut stock = [0; Letter::MAX + 1];
        query.letters.iter().for_each(|letter| stock[letter.index()] += 1);
        let (mut letters, mut text, mut starts, mut uses) =
            (Vec::new(), Vec::new(), vec![(0, 0)], [0; Letter::MAX + 1]);
        lexicon.each_word_from(&query.letters, query.unknown, &mut |word| {
            if query.admits_word(word, lexicon) {
                letters.extend_from_slice(word);
                text.extend(alphabet.spell(word).bytes());
                starts.push((letters.len(), text.len()));
                word.iter().for_each(|letter| uses[letter.index()] += 1);
            }
        });
        let mut by_rarity: Vec<_> = alphabet
            .letters()
            .map(|letter| (letter, stock[letter.index()] + query.unknown))
            .filter(|&(_, most)| most > 0)
            .collect();
        by_rarity.sort_by_key(|&(letter, _)| uses[letter.index()]);
        let layout = Layout::new(&by_rarity, query.unknown, &query.lengths)?;

        let most_words = [query.max_words, Some(query.lengths.len()).filter(|&words| words > 0)]
            .into_iter()
            .flatten()
            .min();
        let mut pool = Self {
            root: layout.phrase(&query.letters, query.unknown, &query.lengths),
            required: Vec::new(),
            ordered: query.ordered,
            distinct: query.distinct,
            lengths: query.lengths.clone(),
            most_words: most_words.map(|most| most.saturating_sub(query.include.len()).min(total)),
            keys: starts
                .array_windows()
                .map(|[start, end]| layout.word(&letters[start.0..end.0]))
                .collect(),
            files: by_rarity.iter().map(|_| Vec::new()).collect(),
            layout,
            letters,
            text,
            starts,
            members: Vec::new(),
            classes: KeyMap::default(),
            longest: 0,
        };
        for word in &query.include {
            let id = (0..pool.len() as u32).find(|&id| *pool.letters(id) == **word);
            let why = match id.map(|id| (id, pool.layout.take(pool.root, pool.keys[id as usize]))) {
                Some((id, Some(rest)))
                    if !(pool.distinct && pool.required.contains(&id))
                        && most_words != Some(pool.required.len()) =>
                {
                    pool.root = rest;
                    pool.required.push(id);
                    continue;
                }
                _ if !lexicon.contains(word) => "it is not in the word list",
                None | Some((_, None))
                    if query.admits_word(word, lexicon) && query.lengths.is_empty() =>
                {
                    "the phrase has not the letters for it"
                }
                _ => "the letters or the other conditions rule it out",
            };
            return contradiction(format!("cannot include {:?}: {why}", alphabet.spell(word)));
        }
        pool.file_words();
        Ok(pool)
    }

    fn file_words(&mut self) {
        let is_free = |id: &u32| {
            self.layout.take(self.root, self.keys[*id as usize]).is_some()
                && !(self.distinct && self.required.contains(id))
        };
        self.members = (0..self.len() as u32).filter(is_free).collect();
        self.members.sort_unstable_by_key(|&id| {
            (std::cmp::Reverse(self.keys[id as usize].len), self.keys[id as usize].counts, id)
        });
        let mut start = 0;
        for class in self.members.chunk_by(|&a, &b| self.keys[a as usize] == self.keys[b as usize])
        {
            let (key, members) = (self.keys[class[0] as usize], start..start + class.len());
            self.classes.insert(key.counts, members.clone());
            self.longest = self.longest.max(key.len.into());
            start = members.end;
            self.files[self.layout.pivot(key)].push(Class { key, members });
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

    pub(super) fn members(&self, class: &Class) -> &[u32] {
        &self.members[class.members.clone()]
    }

    /// The classes that hold a leftover's rarest letter, and are no longer than it.
    #[inline]
    pub(super) fn file(&self, leftover: Leftover) -> &[Class] {
        let file = self.files.get(self.layout.pivot(leftover)).map_or(&[][..], Vec::as_slice);
        &file[file.partition_point(|class| class.key.len > leftover.len)..]
    }

    pub(super) fn letters(&self, id: u32) -> &[Letter] {
        &self.letters[self.starts[id as usize].0..self.starts[id as usize + 1].0]
    }

    /// A word's text and all that follows it, for copies of fixed size.
    #[inline]
    pub(super) fn text_onward(&self, id: u32) -> &[u8] {
        &self.text[self.starts[id as usize].1..]
    }

    #[inline]
    pub(super) fn text(&self, id: u32) -> &[u8] {
        &self.text[self.starts[id as usize].1..self.starts[id as usize + 1].1]
    }
}
