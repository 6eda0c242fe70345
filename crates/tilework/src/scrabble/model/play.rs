//! What a player does with a turn.

use super::{Direction, Rack, Square, Tile};

/// Tiles laid in a line. They go on successive empty squares, so a play belongs to one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Play {
    direction: Direction,
    start: Square,
    tiles: [Tile; Rack::CAPACITY],
    len: u8,
}

impl Play {
    /// `tiles` are 1 to 15, and all bear letters.
    #[inline]
    pub(crate) fn new(start: Square, direction: Direction, tiles: &[Tile]) -> Self {
        let mut padded = [Tile::BLANK; Rack::CAPACITY];
        padded[..tiles.len()].copy_from_slice(tiles);
        Self::padded(start, direction, padded, tiles.len())
    }

    /// As [`new`](Self::new), with the first `len` tiles. The rest must be plain blanks.
    #[inline]
    pub(crate) fn padded(
        start: Square,
        direction: Direction,
        tiles: [Tile; Rack::CAPACITY],
        len: usize,
    ) -> Self {
        Self { direction, start, tiles, len: len as u8 }
    }

    /// The square of the first new tile.
    pub fn start(&self) -> Square {
        self.start
    }

    /// The way in which the main word reads.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The new tiles, in order.
    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles[..self.len.into()]
    }
}

/// A play that is on the board, and can be taken off again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Laid {
    pub(crate) play: Play,
    /// Bit `n` says that the square `n` steps from the start is one of the play's own.
    pub(crate) steps: u32,
}

impl Laid {
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        let next = move |square: &Square| Some(square.next(self.play.direction));
        let line = std::iter::successors(Some(self.play.start), next).zip(0..u32::BITS);
        line.filter(move |(_, step)| self.steps >> step & 1 != 0).map(|(square, _)| square)
    }
}

/// A turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Lay tiles.
    Play(Play),
    /// Swap these tiles for new ones.
    Exchange(Rack),
    /// Do nothing.
    Pass,
}

impl Move {
    /// The tiles that leave the rack.
    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        match self {
            Self::Play(play) => play.tiles(),
            Self::Exchange(tiles) => tiles,
            Self::Pass => &[],
        }
    }

    /// The play, if this is one.
    pub fn play(&self) -> Option<&Play> {
        match self {
            Self::Play(play) => Some(play),
            _ => None,
        }
    }
}
