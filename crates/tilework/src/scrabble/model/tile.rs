//! One tile.

use crate::Letter;

/// The kinds of tile: the blank, and then each letter by its index.
pub(crate) const KINDS: usize = Letter::MAX + 1;

/// A tile: a letter, a blank, or a blank that stands for a letter. A blank on a rack sorts first.
//
// Bits 0 to 5 hold the letter, or 0 for none. Bit 7 marks a blank that has been given one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    /// A blank on a rack or in the bag.
    pub const BLANK: Self = Self(0);
    const STANDS_IN: u8 = 0x80;

    /// The tile that bears this letter.
    #[inline]
    pub const fn of(letter: Letter) -> Self {
        Self(letter.index() as u8)
    }

    /// A blank played as this letter.
    #[inline]
    pub const fn blank_as(letter: Letter) -> Self {
        Self(letter.index() as u8 | Self::STANDS_IN)
    }

    /// The letter that the tile bears or stands for.
    #[inline]
    pub const fn letter(self) -> Option<Letter> {
        match self.face() {
            0 => None,
            index => Some(Letter::new(index as u8)),
        }
    }

    /// Whether this is a blank, played or not.
    #[inline]
    pub const fn is_blank(self) -> bool {
        self.kind() == 0
    }

    /// The index of [`letter`](Self::letter), or 0.
    #[inline]
    pub(crate) const fn face(self) -> usize {
        self.0 as usize % KINDS
    }

    /// Which of the [`KINDS`] this is, wherever it lies.
    #[inline]
    pub(crate) const fn kind(self) -> usize {
        if self.0 & Self::STANDS_IN == 0 { self.face() } else { 0 }
    }

    #[inline]
    pub(crate) const fn of_kind(kind: usize) -> Self {
        Self((kind % KINDS) as u8)
    }

    /// The tile as it was on the rack.
    #[inline]
    pub(crate) const fn lifted(self) -> Self {
        Self::of_kind(self.kind())
    }

    #[inline]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }
}
