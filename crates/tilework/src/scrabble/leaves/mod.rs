//! What the tiles kept after a move are worth.

mod files;
mod guess;
mod ranks;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

pub(crate) use ranks::Ranks;

use self::guess::Guess;
use super::equity::points;
use super::{Rack, Rules, Tile};
use crate::letters::LetterSet;

static ENGLISH: &[u8] = include_bytes!("../../../data/leaves/english.leaves");

/// The value in points of each set of tiles that a player might keep. Cloning is cheap.
///
/// ```
/// use tilework::scrabble::{Leaves, Rules};
///
/// let rules = Rules::english();
/// let leaves = Leaves::read(b"?ER,31.5\nQ,-6", &rules)?;
/// assert_eq!(leaves.value(&rules.read_rack("RE?")?), 31.5);
/// # Ok::<(), tilework::Error>(())
/// ```
#[derive(Clone)]
pub struct Leaves(Arc<Inner>);

struct Inner {
    rules: Rules,
    ranks: Ranks,
    /// A little-endian `i16` for each rank, in 256ths of a point. Longer leaves are guessed.
    table: Cow<'static, [u8]>,
    guess: Guess,
    /// The fingerprint of the word list that the table was trained on, if that is known.
    lexicon: Option<u64>,
}

/// A leave, as it is built up a tile at a time in rising order.
#[derive(Clone, Copy, Default)]
pub(crate) struct LeaveKey {
    rank: u32,
    guess: i16,
    /// Vowels less consonants.
    balance: i16,
}

impl Leaves {
    /// Our trained values for the standard English tiles, and a [rule of thumb](Self::rule_of_thumb) for any others.
    pub fn built_in(rules: &Rules) -> Self {
        files::native(Cow::Borrowed(ENGLISH), rules).unwrap_or_else(|_| Self::rule_of_thumb(rules))
    }

    /// Values that need no table: blanks are good, and dear tiles, repeats and lopsided racks are bad.
    pub fn rule_of_thumb(rules: &Rules) -> Self {
        Self::new(rules, Ranks::new(rules, 0), Cow::Borrowed(&[0, 0]), None)
    }

    fn new(rules: &Rules, ranks: Ranks, table: Cow<'static, [u8]>, lexicon: Option<u64>) -> Self {
        Self(Arc::new(Inner {
            rules: rules.clone(),
            ranks,
            table,
            guess: Guess::new(rules),
            lexicon,
        }))
    }

    /// A table of values in units of equity, by rank.
    pub(crate) fn from_values(
        rules: &Rules,
        ranks: Ranks,
        values: impl IntoIterator<Item = i32>,
        lexicon: Option<u64>,
    ) -> Self {
        let cells = values
            .into_iter()
            .flat_map(|value| (value.clamp(i16::MIN.into(), i16::MAX.into()) as i16).to_le_bytes());
        Self::new(rules, ranks, cells.collect(), lexicon)
    }

    /// The value of keeping these tiles.
    pub fn value(&self, kept: &Rack) -> f64 {
        points(self.value_of(kept))
    }

    /// The [fingerprint](crate::Lexicon::fingerprint) of the list that the values were trained on, if it is known.
    pub fn trained_on(&self) -> Option<u64> {
        self.0.lexicon
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.0.rules
    }

    pub(crate) fn vowels(&self) -> LetterSet {
        self.0.guess.vowels
    }

    pub(crate) fn value_of(&self, kept: &Rack) -> i32 {
        let reader = self.reader();
        let tiles =
            kept.groups().flat_map(|(tile, count)| (0..count).map(move |copy| (tile, copy)));
        let key = tiles.enumerate().fold(LeaveKey::default(), |key, (len, (tile, copy))| {
            reader.extend(key, len, tile, copy)
        });
        reader.value(key, kept.len())
    }

    #[inline(always)]
    pub(crate) fn reader(&self) -> Reader<'_> {
        Reader { ranks: &self.0.ranks, table: self.0.table.as_chunks().0, guess: &self.0.guess }
    }
}

impl fmt::Debug for Leaves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Leaves({}, up to {} tiles)", self.0.rules.name(), self.0.ranks.depth())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    ranks: &'a Ranks,
    table: &'a [[u8; 2]],
    guess: &'a Guess,
}

impl Reader<'_> {
    /// Adds a tile to a leave of `len` tiles, none of them higher, that has `copies` of it already.
    #[inline(always)]
    pub(crate) fn extend(&self, key: LeaveKey, len: usize, tile: Tile, copies: usize) -> LeaveKey {
        LeaveKey {
            rank: key.rank.wrapping_add(self.ranks.step(len, tile)),
            guess: key.guess.saturating_add(self.guess.tile(tile, copies)),
            balance: key.balance + self.guess.balance(tile),
        }
    }

    #[inline(always)]
    pub(crate) fn value(&self, key: LeaveKey, len: usize) -> i32 {
        match self.table.get(key.rank as usize) {
            Some(&cell) if len <= self.ranks.depth() => i16::from_le_bytes(cell).into(),
            _ => i32::from(key.guess) - guess::lopsided(key.balance),
        }
    }
}
