//! Words by the letters in them, for jobs long enough to repay building it.
//!
//! A key is the sum of a fixed number for each letter, so adding keys joins part of a rack to the
//! tiles on the board. A word is filed under its own key and, for the sake of blanks, under each key
//! that lacks one letter: `CAT` under ACT, and then under AC, AT and CT. Each bucket has a small Bloom
//! filter, so that a key with no words costs one load. Keys can collide; callers check the words.

use std::ops::Range;

use super::line::SPAN;
use crate::letters::LetterSet;
use crate::run::cpu::{mix, prefetch};
use crate::run::pages::padded_vec;
use crate::scrabble::model::KINDS;
use crate::{Letter, Lexicon};

/// By kind of tile. The blank's is 0.
pub(super) const KEYS: [u32; KINDS] = {
    let mut keys = [0; KINDS];
    let mut kind = 1;
    while kind < KINDS {
        keys[kind] = mix(kind as u64) as u32;
        kind += 1;
    }
    keys
};

/// Words are filed for a blank only up to this length, and while they have no more letters than this
/// in all. Longer ones are so seldom wanted that trying each letter for the blank costs less.
const LONGEST_FOR_BLANKS: usize = 9;
const MOST_LETTERS_FOR_BLANKS: usize = 4_000_000;
/// An entry is a word's number above this many bits of its key.
const CHECK_BITS: u32 = 8;
/// With so many, about one key in a hundred passes a filter by chance.
const ENTRIES_PER_BUCKET: usize = 2;

pub(super) struct WordIndex {
    /// By length.
    shelves: [Shelf; SPAN],
    /// Each of these may start with padding. The words lie end to end, the shortest first.
    letters: Vec<Letter>,
    /// There is one more than the shelves use, to mark the end of the entries.
    buckets: Vec<Bucket>,
    entries: Vec<u32>,
    alphabet: LetterSet,
}

/// Where the words of one length are. Each length has buckets of its own, so that the short stay in cache.
#[derive(Clone, Copy, Default)]
pub(super) struct Shelf {
    first_letter: u32,
    len: u32,
    /// The most blanks that a key may stand for: 0 or 1.
    pub(super) blanks: usize,
    /// By the number of blanks.
    tables: [Buckets; 2],
}

#[derive(Clone, Copy, Default)]
struct Buckets {
    first: u32,
    count: u32,
}

#[derive(Clone, Copy, Default)]
struct Bucket {
    filter: u32,
    first_entry: u32,
}

/// A key, and the bucket that its words would be in.
#[derive(Clone, Copy, Default)]
pub(super) struct Address {
    key: u32,
    bucket: u32,
}

impl Shelf {
    #[inline(always)]
    pub(super) fn address(&self, key: u32, blanks: usize) -> Address {
        self.tables[blanks % 2].address(key)
    }
}

impl Buckets {
    #[inline(always)]
    fn address(self, key: u32) -> Address {
        let by_high_bits = (u64::from(key) * u64::from(self.count)) >> u32::BITS;
        Address { key, bucket: self.first + by_high_bits as u32 }
    }
}

impl WordIndex {
    pub(super) fn new(lexicon: &Lexicon, side: usize) -> Self {
        let mut by_len = vec![Vec::new(); SPAN];
        lexicon.each_word(&mut |word| {
            if (2..=side).contains(&word.len()) {
                by_len[word.len()].extend_from_slice(word);
            }
        });
        let entries = by_len.iter().enumerate().map(|(len, letters)| most_entries(letters, len));
        let entries: usize = entries.sum();
        let mut index = Self {
            shelves: [Shelf::default(); _],
            letters: padded_vec(by_len.iter().map(Vec::len).sum(), Letter::new(1)),
            buckets: padded_vec(entries / ENTRIES_PER_BUCKET + 2 * SPAN, Bucket::default()),
            entries: padded_vec(entries, 0),
            alphabet: lexicon.alphabet().letters().collect(),
        };
        for (len, letters) in by_len.iter().enumerate().skip(1) {
            index.shelves[len] = index.add_shelf(letters, len);
        }
        index.buckets.push(Bucket { filter: 0, first_entry: index.entries.len() as u32 });
        index
    }

    fn add_shelf(&mut self, letters: &[Letter], len: usize) -> Shelf {
        let first_letter = self.letters.len() as u32;
        self.letters.extend_from_slice(letters);
        let serves_blanks = serves_blanks(letters, len);
        let mut whole = Vec::with_capacity(letters.len() / len);
        let mut lacking_one = Vec::with_capacity(if serves_blanks { letters.len() } else { 0 });
        for (word, number) in letters.chunks(len).zip(0..) {
            let key = word.iter().fold(0_u32, |key, letter| key.wrapping_add(KEYS[letter.index()]));
            whole.push((key, number));
            if serves_blanks {
                for letter in word.iter().copied().collect::<LetterSet>() {
                    lacking_one.push((key.wrapping_sub(KEYS[letter.index()]), number));
                }
            }
        }
        let tables = [self.add_table(&whole), self.add_table(&lacking_one)];
        Shelf { first_letter, len: len as u32, blanks: serves_blanks.into(), tables }
    }

    /// Files words, given as keys and numbers, by a counting sort.
    fn add_table(&mut self, keyed: &[(u32, u32)]) -> Buckets {
        let first = self.buckets.len();
        let count = keyed.len() / ENTRIES_PER_BUCKET + 1;
        let table = Buckets { first: first as u32, count: count as u32 };
        self.buckets.resize(first + count, Bucket::default());
        for &(key, _) in keyed {
            let bucket = &mut self.buckets[table.address(key).bucket as usize];
            bucket.filter |= filter_bits(key);
            bucket.first_entry += 1;
        }
        let mut end = self.entries.len() as u32;
        for bucket in &mut self.buckets[first..] {
            end += bucket.first_entry;
            bucket.first_entry = end;
        }
        self.entries.resize(end as usize, 0);
        for &(key, number) in keyed {
            let bucket = &mut self.buckets[table.address(key).bucket as usize];
            bucket.first_entry -= 1;
            self.entries[bucket.first_entry as usize] = number << CHECK_BITS | check(key);
        }
        table
    }

    /// The letters that a blank could be.
    #[inline(always)]
    pub(super) fn alphabet(&self) -> LetterSet {
        self.alphabet
    }

    #[inline(always)]
    pub(super) fn shelf(&self, len: usize) -> &Shelf {
        &self.shelves[len % SPAN]
    }

    #[inline(always)]
    pub(super) fn prefetch_bucket(&self, address: Address) {
        prefetch(self.buckets.as_ptr().wrapping_add(address.bucket as usize));
    }

    /// Whether there may be words with this key.
    #[inline(always)]
    pub(super) fn may_hold(&self, address: Address) -> bool {
        !self.buckets[address.bucket as usize].filter & filter_bits(address.key) == 0
    }

    #[inline(always)]
    pub(super) fn prefetch_entries(&self, address: Address) {
        prefetch(self.entries.as_ptr().wrapping_add(self.entry_range(address).start));
    }

    /// Where each word of a bucket starts, and whether it seems to have the key.
    #[inline(always)]
    pub(super) fn words(
        &self,
        shelf: &Shelf,
        address: Address,
    ) -> impl ExactSizeIterator<Item = (u32, bool)> {
        let Shelf { first_letter, len, .. } = *shelf;
        self.entries[self.entry_range(address)].iter().map(move |&entry| {
            (first_letter + (entry >> CHECK_BITS) * len, check(entry) == check(address.key))
        })
    }

    #[inline(always)]
    fn entry_range(&self, address: Address) -> Range<usize> {
        let pair = &self.buckets[address.bucket as usize..][..2];
        pair[0].first_entry as usize..pair[1].first_entry as usize
    }

    #[inline(always)]
    pub(super) fn prefetch_word(&self, start: u32) {
        prefetch(self.letters.as_ptr().wrapping_add(start as usize));
    }

    #[inline(always)]
    pub(super) fn word(&self, start: u32, len: usize) -> &[Letter] {
        &self.letters[start as usize..][..len]
    }
}

/// Whether words of this length, which have these letters in all, are filed for a blank.
fn serves_blanks(letters: &[Letter], len: usize) -> bool {
    len <= LONGEST_FOR_BLANKS && letters.len() <= MOST_LETTERS_FOR_BLANKS
}

fn most_entries(letters: &[Letter], len: usize) -> usize {
    letters.len() / len.max(1) + if serves_blanks(letters, len) { letters.len() } else { 0 }
}

#[inline(always)]
fn filter_bits(key: u32) -> u32 {
    1 << (key % 32) | 1 << (key >> 5 & 31) | 1 << (key >> 10 & 31)
}

#[inline(always)]
fn check(key: u32) -> u32 {
    key % (1 << CHECK_BITS)
}
