//! Which words count, and for how much.

use super::Size;

/// The lengths of word that count, and their points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    min_len: Option<usize>,
    max_len: Option<usize>,
    long_bonus: bool,
}

impl Rules {
    /// The official rules: words of three letters or more, or of four from 25 cells up.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the shortest word, on every size of board.
    #[must_use]
    pub fn with_min_len(mut self, letters: usize) -> Self {
        self.min_len = Some(letters);
        self
    }

    /// Sets the longest word.
    #[must_use]
    pub fn with_max_len(mut self, letters: usize) -> Self {
        self.max_len = Some(letters);
        self
    }

    /// Whether words of nine letters or more earn two points a letter, as in Super Big Boggle.
    #[must_use]
    pub fn with_long_bonus(mut self, wanted: bool) -> Self {
        self.long_bonus = wanted;
        self
    }

    /// The shortest word on a board of this size.
    pub fn min_len(&self, size: Size) -> usize {
        self.shortest() + usize::from(self.min_len.is_none() && size.cells() >= 25)
    }

    /// The shortest word on any board.
    pub(super) fn shortest(&self) -> usize {
        self.min_len.unwrap_or(3)
    }

    pub(super) fn max_len(&self) -> usize {
        self.max_len.unwrap_or(usize::MAX)
    }

    /// What a word of so many letters earns, or 0 if it does not count. Qu is two letters.
    pub fn points(&self, letters: usize, size: Size) -> u32 {
        match letters {
            _ if letters < self.min_len(size) || letters > self.max_len() => 0,
            ..=4 => 1,
            5 => 2,
            6 => 3,
            7 => 5,
            9.. if self.long_bonus => 2 * letters as u32,
            _ => 11,
        }
    }
}
