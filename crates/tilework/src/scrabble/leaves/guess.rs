//! A rule of thumb for leaves, from nothing but the tile set.

use unicode_normalization::UnicodeNormalization;

use crate::letters::LetterSet;
use crate::scrabble::equity::POINT;
use crate::scrabble::model::KINDS;
use crate::scrabble::{Rules, Tile};

const VOWELS: &str = "aeiouæøαεηιουωаеиоуыэюя";
/// What all the blanks of a set are worth together, so that a set with many does not hoard them.
const BLANKS: i32 = 50 * POINT;
const REPEAT: i16 = 4 * POINT as i16;

pub(super) struct Guess {
    pub(super) vowels: LetterSet,
    singles: [i16; KINDS],
    balances: [i16; KINDS],
}

impl Guess {
    pub(super) fn new(rules: &Rules) -> Self {
        let alphabet = rules.alphabet();
        let is_vowel = |&letter: &_| {
            alphabet.label(letter).nfd().next().is_some_and(|plain| VOWELS.contains(plain))
        };
        let mut guess = Self {
            vowels: alphabet.letters().filter(is_vowel).collect(),
            singles: [0; _],
            balances: [0; _],
        };
        guess.singles[0] = (BLANKS / rules.count(Tile::BLANK).max(2) as i32) as i16;
        for letter in alphabet.letters() {
            // A point for each point of face value under two, and half a point off for each one over.
            let excess = rules.value(Tile::of(letter)).min(12) - 2;
            guess.singles[letter.index()] =
                (-excess * POINT / if excess < 0 { 1 } else { 2 }) as i16;
            guess.balances[letter.index()] = if guess.vowels.contains(letter) { 1 } else { -1 };
        }
        guess
    }

    #[inline(always)]
    pub(super) fn tile(&self, tile: Tile, copies: usize) -> i16 {
        self.singles[tile.kind()] - REPEAT * copies as i16
    }

    #[inline(always)]
    pub(super) fn balance(&self, tile: Tile) -> i16 {
        self.balances[tile.kind()]
    }
}

/// The cost of having this many more vowels than consonants. Level, or one consonant more, is free.
#[inline(always)]
pub(super) fn lopsided(balance: i16) -> i32 {
    i32::from(balance) * (i32::from(balance) + 1) * POINT / 2
}
