//! The unseen tiles and the leave, as inputs. Tiles are known by what the leave table makes of them.

use super::pool::Pool;
use crate::scrabble::model::{KINDS, Rack, Tile};
use crate::scrabble::movegen::SearchTables;

pub(super) struct TileInputs<'a> {
    tables: &'a SearchTables,
    /// By kind, the share of the unseen tiles, and what keeping one such tile is worth.
    shares: [f32; KINDS],
    singles: [f32; KINDS],
    /// What an unseen tile is worth, on average.
    mean_single: f32,
    pub(super) of_pool: [f32; 6],
}

impl<'a> TileInputs<'a> {
    pub(super) fn new(tables: &'a SearchTables, pool: &Pool) -> Self {
        let shares = pool.shares;
        let mut singles = [0.0; KINDS];
        let mut vowels = 0.0;
        let mut mean_single = 0.0;
        let mut worst_single = 0.0_f32;
        let mut chance_of_a_pair = 0.0;
        for tile in tables.rules.tiles() {
            let share = shares[tile.kind()];
            let single = tables.leaves.value(&Rack::of([tile])) as f32;
            singles[tile.kind()] = single;
            vowels += if is_vowel(tables, tile) { share } else { 0.0 };
            mean_single += share * single;
            chance_of_a_pair += share * share;
            if share > 0.0 {
                worst_single = worst_single.min(single);
            }
        }
        let blanks = shares[Tile::BLANK.kind()];
        let face_value = pool.anything.points;
        let of_pool = [vowels, mean_single, worst_single, chance_of_a_pair, blanks, face_value];
        Self { tables, shares, singles, mean_single, of_pool }
    }

    /// For a leave that so many tiles are drawn to.
    pub(super) fn of_leave(&self, leave: Rack, drawn: usize) -> [f32; 9] {
        let vowels = leave.iter().filter(|&&tile| is_vowel(self.tables, tile)).count();
        let letters = leave.iter().filter(|tile| !tile.is_blank());
        let singles = letters.map(|tile| self.singles[tile.kind()]);
        let gain = self.gain_from_a_draw(leave);
        [
            self.tables.leaves.value(&leave) as f32,
            self.tables.rules.value_of(&leave) as f32,
            leave.blanks() as f32,
            vowels as f32,
            singles.clone().fold(0.0, f32::min),
            singles.fold(0.0, f32::max),
            gain,
            gain * drawn as f32,
            self.mean_single * drawn as f32,
        ]
    }

    /// How much better a leave becomes with one of the unseen tiles, on average. With a whole set unseen, that is about nothing.
    fn gain_from_a_draw(&self, mut leave: Rack) -> f32 {
        let SearchTables { rules, leaves, .. } = self.tables;
        let weight = |tile: &Tile| self.singles[tile.kind()].abs();
        // The table has no room for a whole rack, so the tile that matters least makes way.
        while leave.len() + 1 >= rules.rack_size()
            && let Some(&plainest) = leave.iter().min_by(|a, b| weight(a).total_cmp(&weight(b)))
        {
            leave.remove(plainest);
        }
        let unseen = rules.tiles().filter(|tile| self.shares[tile.kind()] > 0.0);
        let weighed =
            |tile: Tile| self.shares[tile.kind()] * leaves.value(&leave.with(&[tile])) as f32;
        unseen.map(weighed).sum::<f32>() - leaves.value(&leave) as f32
    }
}

fn is_vowel(tables: &SearchTables, tile: Tile) -> bool {
    tile.letter().is_some_and(|letter| tables.leaves.vowels().contains(letter))
}
