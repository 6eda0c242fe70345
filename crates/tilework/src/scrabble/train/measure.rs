//! What racks are worth: the mean equity of their best moves, on boards from self-play.

use super::practice;
use crate::run::Rng;
use crate::scrabble::eval::{Engine, best_move};
use crate::scrabble::model::{Equity, Rack};
use crate::scrabble::movegen::{Lines, Searcher, Valuation};
use crate::{Cancel, Seed};

/// Enough that making the boards is a small part of the work. A guess.
const SAMPLES_PER_BOARD: usize = 150;
/// Nobody keeps a leave for their first turn, so these boards are used only if there is no other.
const OPENING_BOARDS: usize = 2;

/// A sum of values, in the units of [`Equity`].
#[derive(Clone, Copy, Default)]
struct Tally {
    sum: i64,
    count: i64,
}

/// The mean equity of each rack, unless it is cancelled. `samples` holds a rack's number for each time that it is measured.
pub(super) fn mean_equities(
    engine: &Engine,
    searcher: &mut Searcher,
    racks: &[Rack],
    samples: &[u32],
    rng: &mut Rng,
    cancel: &Cancel,
) -> Option<Vec<Equity>> {
    let valuation = Valuation::with_bag(engine.rules(), engine.rules().tile_count());
    let board_count = samples.len().div_ceil(SAMPLES_PER_BOARD).max(1);
    let mut boards = Vec::new();
    let mut tallies = vec![Tally::default(); racks.len()];
    let mut richness = 0;
    for batch in samples.chunks(samples.len().div_ceil(board_count).max(1)) {
        if cancel.is_cancelled() {
            return None;
        }
        if boards.is_empty() {
            boards = boards_of_a_game(engine, searcher, rng);
        }
        searcher.restore(&boards.pop().expect("a game has a first board"));
        let best =
            |&rack: &u32| searcher.best(racks[rack as usize], &valuation).value.units().into();
        let values: Vec<i64> = batch.iter().map(best).collect();

        // Each board's own richness is taken out, which leaves less noise and changes no difference between racks.
        let mean = values.iter().sum::<i64>() / values.len() as i64;
        richness += mean * values.len() as i64;
        for (&rack, value) in batch.iter().zip(values) {
            tallies[rack as usize].sum += value - mean;
            tallies[rack as usize].count += 1;
        }
    }
    let level = richness / samples.len().max(1) as i64;
    let mean = |tally: Tally| Equity::from_units((tally.sum / tally.count + level) as i32);
    Some(tallies.into_iter().map(mean).collect())
}

/// The boards of one game on which somebody moved with tiles in the bag, shuffled.
fn boards_of_a_game(engine: &Engine, searcher: &mut Searcher, rng: &mut Rng) -> Vec<Lines> {
    let mut game = practice::game(engine, Seed::new(rng.next_u64()));
    let mut boards = Vec::new();
    while let Some(seat) = game.to_move() {
        let position = game.position(Some(seat));
        if position.bag_len() == 0 && !boards.is_empty() {
            break;
        }
        searcher.set_board(position.board());
        boards.push(searcher.lines().clone());
        game.make(best_move(searcher, &position).turn);
    }
    if boards.len() > OPENING_BOARDS {
        boards.drain(..OPENING_BOARDS);
    }
    rng.shuffle(&mut boards);
    boards
}
