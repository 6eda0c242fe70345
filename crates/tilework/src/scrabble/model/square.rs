//! Places and directions on a board.

use std::fmt;

/// The way in which a word reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

impl Direction {
    /// The other direction.
    #[must_use]
    pub const fn crossing(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

/// A square, counted from 0 at the top left. It displays as players name it: `H8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    /// The square in this row and column. Numbers too large for any board stay off every board.
    #[inline]
    pub fn new(row: usize, column: usize) -> Self {
        Self { row: row.min(200) as u8, column: column.min(200) as u8 }
    }

    /// The row, from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The column's name: A to Z, then AA.
    pub fn column_name(self) -> String {
        let letter = |index: u8| char::from(b'A' + index);
        let first = (self.column / 26).checked_sub(1).map(letter);
        first.into_iter().chain([letter(self.column % 26)]).collect()
    }

    #[inline]
    pub(crate) fn next(self, direction: Direction) -> Self {
        match direction {
            Direction::Across => Self::new(self.row(), self.column() + 1),
            Direction::Down => Self::new(self.row() + 1, self.column()),
        }
    }

    /// Before the first row or column comes a square that is off every board.
    #[inline]
    pub(crate) fn previous(self, direction: Direction) -> Self {
        match direction {
            Direction::Across => Self::new(self.row(), self.column().wrapping_sub(1)),
            Direction::Down => Self::new(self.row().wrapping_sub(1), self.column()),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), self.row() + 1)
    }
}
