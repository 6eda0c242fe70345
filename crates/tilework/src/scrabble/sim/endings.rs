//! How a playout ends once the bag is empty.
//!
//! A two-turn plan says by how much. It misses blocks and stuck tiles, so where the endings are few
//! enough for each to get a real search, the endgame solver says who wins.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::Control;
use crate::run::hash::KeyMap;
use crate::scrabble::endgame::{decide, position_key};
use crate::scrabble::eval::{Close, Finish, Playout};
use crate::scrabble::model::Position;
use crate::scrabble::movegen::Searcher;
use crate::scrabble::win;

/// What one thread searches in a second, at the least, on the machines that the manual names.
const NODES_PER_SECOND: f64 = 50_000.0;
/// With fewer nodes than this, or fewer turns ahead than this, the solver is no better than the plan.
const FEWEST_NODES: u64 = 256;
const FEWEST_TURNS: u8 = 2;
const MOST_NODES: u64 = 100_000;
/// With up to this many tiles in the bag the same endings recur, and are remembered.
const RECURRING_BAG: usize = 4;
/// With fewer nodes than this, an ending that the plan wins by that much is not searched. Guesses.
const PLENTY_OF_NODES: u64 = 1000;
const LOPSIDED: f64 = 25.0;
/// The blur of an ending in a hurry: so many points, and more for each of so many tiles in the bag. Guesses.
const BLUR: f64 = 2.5;
const BLUR_PER_TILE: f64 = 0.6;
const BLURRED_TILES: usize = 8;

type Memory = KeyMap<(u64, i32), Arc<OnceLock<Finish>>>;

#[derive(Clone, Copy)]
struct Hurry {
    /// The endings that are still planned.
    close: Close,
    /// The lead that multiplies the odds by `e`.
    blur: f64,
}

pub(super) struct Endings<'a> {
    control: &'a Control,
    nodes: u64,
    hurry: Option<Hurry>,
    /// By position and spread, and for the player to move. An ending's result depends on nothing else, so threads can share it.
    memory: Option<Mutex<Memory>>,
}

impl<'a> Endings<'a> {
    /// For a simulation of so many candidates and playouts, which may search so many nodes in all.
    pub(super) fn new(
        position: &Position,
        candidates: usize,
        playouts: u64,
        nodes: u64,
        control: &'a Control,
    ) -> Self {
        let by_time = control.time_left().map_or(u64::MAX, |left| {
            (left.as_secs_f64() * control.threads() as f64 * NODES_PER_SECOND) as u64
        });
        let endings = playouts.min(distinct_bags(position).saturating_mul(candidates as u64));
        Self {
            control,
            nodes: (nodes.min(by_time) / endings.max(1)).min(MOST_NODES),
            hurry: None,
            memory: (position.bag_len() <= RECURRING_BAG).then(Mutex::default),
        }
    }

    /// Unless they can be solved, endings are planned quickly, and near misses count as part
    /// of a win. The fuller the bag, the less that changes the chances, and it takes much noise out of them.
    pub(super) fn hurry(&mut self, bag: usize, close: Close) {
        let blur = BLUR + BLUR_PER_TILE * bag.min(BLURRED_TILES) as f64;
        self.hurry = (self.nodes < FEWEST_NODES).then_some(Hurry { close, blur });
    }

    /// The playout must have emptied the bag, and not be over.
    pub(super) fn finish(&self, searcher: &mut Searcher, playout: &Playout) -> Finish {
        let Some(memory) = &self.memory else { return self.search(searcher, playout) };
        let key = (position_key(playout.position()), playout.position().spread());
        let mut memory = memory.lock().unwrap_or_else(PoisonError::into_inner);
        let cell = Arc::clone(memory.entry(key).or_default());
        drop(memory);
        let seat = playout.seat();
        cell.get_or_init(|| self.search(searcher, playout).for_seat(seat)).for_seat(seat)
    }

    fn search(&self, searcher: &mut Searcher, playout: &Playout) -> Finish {
        if let Some(Hurry { close, blur }) = self.hurry {
            let Finish { lead, .. } = playout.estimate_ending_quickly(searcher, close);
            return Finish { win: win::logistic(lead / blur), lead };
        }
        let estimate = playout.estimate_ending(searcher);
        let is_lopsided = estimate.lead.abs() >= LOPSIDED && self.nodes < PLENTY_OF_NODES;
        if self.nodes < FEWEST_NODES || is_lopsided {
            return estimate;
        }
        let decision = decide(searcher, playout, self.nodes, self.control);
        if !decision.is_proven && decision.depth < FEWEST_TURNS {
            return estimate;
        }
        let planned = estimate.lead.round() as i32;
        Finish::exactly(match decision.lead {
            0 => 0,
            at_least @ 1.. => planned.max(at_least),
            at_most => planned.min(at_most),
        })
    }
}

/// About how many different bags there can be.
fn distinct_bags(position: &Position) -> u64 {
    let pool = position.unplaced().len() as u64;
    (0..position.bag_len() as u64).fold(1, |ways, n| ways.saturating_mul(pool - n) / (n + 1))
}
