//! The unseen tiles, and how likely a play from them is to have some letter in some place.

use crate::letters::LetterSet;
use crate::scrabble::model::{KINDS, Position, Tile};
use crate::scrabble::movegen::Habits;

/// A blank is as likely to fill a square as this many of each letter that is wanted there. A guess.
const BLANK_AS_LETTER: f32 = 0.075;

/// What the unseen tiles can put on a square that allows some letters.
#[derive(Clone, Copy, Default)]
pub(super) struct Supply {
    /// By place in a word, the share of plays that have such a letter there.
    pub(super) fits: [f32; 3],
    /// The share of the tiles that are such a letter, and the same weighed by face value and by its square.
    pub(super) share: f32,
    pub(super) points: f32,
    pub(super) squared_points: f32,
}

impl Supply {
    /// The face value of the tile that would be put on a premium: dear ones count for more.
    #[inline(always)]
    pub(super) fn dear_tile(&self) -> f32 {
        self.squared_points / (self.points + f32::EPSILON)
    }
}

pub(super) struct Pool {
    /// By kind, the share of the unseen tiles.
    pub(super) shares: [f32; KINDS],
    by_letter: [Supply; KINDS],
    pub(super) anything: Supply,
}

impl Pool {
    pub(super) fn new(position: &Position, habits: &Habits) -> Self {
        let rules = position.rules();
        let mut shares = [0.0; KINDS];
        for tile in rules.tiles() {
            shares[tile.kind()] =
                rules.count(tile).saturating_sub(position.board().count(tile)) as f32;
        }
        for tile in position.rack().iter() {
            shares[tile.kind()] = (shares[tile.kind()] - 1.0).max(0.0);
        }
        let total = shares.iter().sum::<f32>().max(1.0);
        shares = shares.map(|count| count / total);

        let mut by_letter = [Supply::default(); KINDS];
        for tile in rules.tiles().filter(|tile| !tile.is_blank()) {
            let share = shares[tile.kind()];
            let usual_share = rules.count(tile).max(1) as f32 / rules.tile_count() as f32;
            let plenty = share / usual_share;
            let from_blanks = BLANK_AS_LETTER * shares[Tile::BLANK.kind()];
            let value = rules.value(tile) as f32;
            by_letter[tile.kind()] = Supply {
                fits: habits.0[tile.kind()].map(|habit| habit * plenty + from_blanks),
                share,
                points: share * value,
                squared_points: share * value * value,
            };
        }
        let mut pool = Self { shares, by_letter, anything: Supply::default() };
        pool.anything =
            Supply { fits: [1.0; 3], ..pool.add_up(rules.alphabet().letters().collect()) };
        pool
    }

    #[inline(always)]
    pub(super) fn supply(&self, allowed: LetterSet) -> Supply {
        if allowed == LetterSet::ALL { self.anything } else { self.add_up(allowed) }
    }

    #[inline(always)]
    fn add_up(&self, letters: LetterSet) -> Supply {
        let mut sum = Supply::default();
        for letter in letters {
            let one = &self.by_letter[letter.index() % KINDS];
            for (sum, one) in sum.fits.iter_mut().zip(one.fits) {
                *sum += one;
            }
            sum.share += one.share;
            sum.points += one.points;
            sum.squared_points += one.squared_points;
        }
        sum
    }
}
