//! A move and what it leaves behind, as the numbers that the network reads.
//!
//! Stored models were fitted to just these numbers, so what any of them means cannot change.

use super::network::INPUTS;
use super::openings::{Openings, Survey};
use super::pool::Pool;
use super::tiles::TileInputs;
use crate::run::cpu::{Avx2, with_cpu};
use crate::scrabble::model::{Move, Position, Rack};
use crate::scrabble::movegen::{Candidate, Lines, SearchTables};
use crate::scrabble::win;

/// The bag's size has an input of its own for each number below this, and the leave's for each below the next.
const LOW_BAG: usize = 20;
const LEAVE_SIZES: usize = 7;
/// Beyond these odds, as a logarithm, all leads look alike.
const LONGEST_ODDS: f64 = 4.0;

/// One move.
#[derive(Clone, Copy)]
pub(crate) struct Features {
    pub(crate) inputs: [f32; INPUTS],
    /// The mover's lead with the move's equity.
    pub(crate) lead: f64,
    /// The tiles that it leaves in the bag.
    pub(crate) bag: usize,
}

/// Describes the moves of one position.
pub(crate) struct Describer<'a> {
    tables: &'a SearchTables,
    position: &'a Position,
    pool: Pool,
    tiles: TileInputs<'a>,
    /// By line, what it offers before the move, once that has been needed.
    before: Vec<Option<Openings>>,
}

impl<'a> Describer<'a> {
    pub(crate) fn new(tables: &'a SearchTables, position: &'a Position) -> Self {
        let pool = Pool::new(position, tables.habits());
        let tiles = TileInputs::new(tables, &pool);
        Self { tables, position, pool, tiles, before: Vec::new() }
    }

    /// Describes each of some moves. `lines` must hold the position's board.
    pub(crate) fn each(&mut self, lines: &Lines, moves: &[Candidate]) -> Vec<Features> {
        let mut after = lines.clone();
        after.take_changes();
        self.before.resize(lines.len(), None);
        let describe = |found: &Candidate| {
            if let Some(play) = found.turn.play() {
                after.lay(play, self.tables.checker());
            }
            let changed = after.take_changes();
            let features = self.describe(&after, changed, found);
            after.copy_lines(lines, changed);
            features
        };
        moves.iter().map(describe).collect()
    }

    /// Describes a move that has been made on `after`.
    pub(crate) fn made(&mut self, after: &Lines, found: &Candidate) -> Features {
        self.describe(after, u64::MAX, found)
    }

    fn describe(&mut self, after: &Lines, changed: u64, found: &Candidate) -> Features {
        let openings = with_cpu!(Avx2::detect(), self.openings(after, changed));
        let rules = &self.tables.rules;
        let leave = self.position.rack().without(found.turn.tiles());
        let laid = found.turn.play().map_or(0, |play| play.tiles().len());
        let drawn = found.turn.tiles().len().min(self.position.bag_len());
        let bag = self.position.bag_len().saturating_sub(laid);
        let lead = f64::from(self.position.spread()) + found.value.as_points();
        let odds = win::log_odds(lead, bag).clamp(-LONGEST_ODDS, LONGEST_ODDS) as f32;
        let fullness = bag as f32 / rules.tile_count() as f32;

        let mut inputs = Vec::with_capacity(INPUTS);
        inputs.extend(openings.counts.map(f32::sqrt));
        inputs.push(openings.hot_spots.sqrt());
        inputs.extend(self.hooks(&openings, leave));
        inputs.extend(self.tiles.of_pool);
        inputs.extend(self.tiles.of_leave(leave, drawn));
        inputs.extend(one_hot::<LEAVE_SIZES>(leave.len().min(LEAVE_SIZES - 1)));
        inputs.extend(one_hot::<LOW_BAG>(bag));
        inputs.extend([odds, fullness, 1.0 / (1.0 + bag as f32 / 8.0)]);
        inputs.push(f32::from(matches!(found.turn, Move::Exchange(_))));
        // With the bag emptied, the mover is this many tiles short of a rack.
        inputs.push(laid.saturating_sub(self.position.bag_len()) as f32);
        Features {
            inputs: inputs.try_into().expect("there are as many as the network has"),
            lead,
            bag,
        }
    }

    #[inline(always)]
    fn openings(&mut self, after: &Lines, changed: u64) -> Openings {
        let Self { tables, position, pool, before, .. } = self;
        let survey =
            Survey { rules: &tables.rules, habits: tables.habits(), pool, rack: position.rack() };
        let mut all = Openings::default();
        for number in 0..after.len() {
            let kept = before.get_mut(number).filter(|_| changed >> number & 1 == 0);
            if let Some(Some(known)) = &kept {
                all.add(known);
                continue;
            }
            let openings = Openings::of(after.line(number), &survey);
            all.add(&openings);
            if let Some(kept) = kept {
                *kept = Some(openings);
            }
        }
        all
    }

    /// The best hook for a tile that is kept, and the most that one has to itself: first a letter, and then a blank.
    fn hooks(&self, openings: &Openings, mut leave: Rack) -> [f32; 4] {
        let mut hooks = [0.0_f32; 4];
        let by_tile = openings.best_hooks.into_iter().zip(openings.private_hooks);
        for (&tile, (best, private)) in self.position.rack().iter().zip(by_tile) {
            if leave.remove(tile) {
                let at = 2 * usize::from(tile.is_blank());
                hooks[at] = hooks[at].max(best);
                hooks[at + 1] = hooks[at + 1].max(private.sqrt());
            }
        }
        hooks
    }
}

/// A 1 in one place, if there is such a place, and 0 in the others.
fn one_hot<const N: usize>(place: usize) -> [f32; N] {
    std::array::from_fn(|at| f32::from(at == place))
}
