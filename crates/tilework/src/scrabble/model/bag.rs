//! The bag. Seeded deals are a promise, so a test pins this file's every step.

use std::collections::VecDeque;

use super::{Move, Rack, Tile};
use crate::run::Rng;

/// Shuffled tiles. Even seats draw from the front and odd seats from the back, so that two games
/// on one deal give each seat much the same tiles however it plays.
#[derive(Clone, Debug)]
pub(crate) struct Bag {
    tiles: VecDeque<Tile>,
    rng: Rng,
}

impl Bag {
    pub(crate) fn new(mut tiles: Vec<Tile>, mut rng: Rng) -> Self {
        rng.shuffle(&mut tiles);
        Self { tiles: tiles.into(), rng }
    }

    /// With tiles that are in a random order already.
    pub(crate) fn in_order(tiles: Vec<Tile>, rng: Rng) -> Self {
        Self { tiles: tiles.into(), rng }
    }

    pub(crate) fn len(&self) -> usize {
        self.tiles.len()
    }

    /// Draws until the rack holds `size` tiles or the bag is empty.
    #[inline]
    pub(crate) fn refill(&mut self, seat: usize, rack: &mut Rack, size: usize) {
        while rack.len() < size {
            let drawn =
                if seat.is_multiple_of(2) { self.tiles.pop_front() } else { self.tiles.pop_back() };
            let Some(tile) = drawn else { return };
            rack.add(tile);
        }
    }

    /// The tiles that a seat draws after a move. Exchanged tiles go back in once those are out.
    #[inline]
    pub(crate) fn draw_after(&mut self, seat: usize, turn: &Move) -> Rack {
        let mut drawn = Rack::EMPTY;
        self.refill(seat, &mut drawn, turn.tiles().len());
        if let Move::Exchange(tiles) = turn {
            self.put_back(tiles);
        }
        drawn
    }

    pub(crate) fn put_back(&mut self, tiles: &[Tile]) {
        for tile in tiles {
            let place = self.rng.below(self.tiles.len() + 1);
            self.tiles.insert(place, tile.lifted());
        }
    }
}
