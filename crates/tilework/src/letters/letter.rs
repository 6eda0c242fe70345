//! A letter and a run of letters.

use std::num::NonZeroU8;
use std::ops::Deref;

/// A letter, as its place in an [`Alphabet`](crate::Alphabet). Letters sort in the alphabet's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(NonZeroU8);

impl Letter {
    /// The most letters that an alphabet can have.
    pub(crate) const MAX: usize = 63;

    /// The letter at `index`, which must be from 1 to [`Self::MAX`].
    #[inline]
    pub(crate) const fn new(index: u8) -> Self {
        debug_assert!(index >= 1 && index as usize <= Self::MAX);
        match NonZeroU8::new(index) {
            Some(index) => Self(index),
            None => Self(NonZeroU8::MIN),
        }
    }

    /// Its [`index`](Self::index) as it is stored, so that an `Option` of it converts at no cost.
    #[inline]
    pub(crate) const fn byte(self) -> u8 {
        self.0.get()
    }

    /// The letter's place in its alphabet, from 1 to 63.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask changes nothing, and spares a bounds check in every table of 64.
        self.0.get() as usize & Self::MAX
    }
}

/// A run of letters, which need not be in any word list.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(Vec<Letter>);

impl Deref for Word {
    type Target = [Letter];

    fn deref(&self) -> &[Letter] {
        &self.0
    }
}

impl From<&[Letter]> for Word {
    fn from(letters: &[Letter]) -> Self {
        Self(letters.to_vec())
    }
}

impl From<Vec<Letter>> for Word {
    fn from(letters: Vec<Letter>) -> Self {
        Self(letters)
    }
}

impl FromIterator<Letter> for Word {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        Self(letters.into_iter().collect())
    }
}
