//! A few playouts of given moves, for a model to learn from.

use super::deal::Dealer;
use super::endings::Endings;
use super::playout::Playouts;
use crate::scrabble::eval::{Close, Finish};
use crate::scrabble::learned::Model;
use crate::scrabble::model::Position;
use crate::scrabble::movegen::{Candidate, Searcher};
use crate::{Control, Seed};

const PLIES: usize = 2;
/// A model is to learn how the bag runs out, so these playouts go to the end from further off than a simulation's. A guess.
const LOW_BAG: usize = 10;

/// How each move ends on average, over the same deals: plainly, or with a model as the `sim` player
/// would play them out. The searcher must have the position's board.
pub(crate) fn try_out(
    searcher: &mut Searcher,
    position: &Position,
    moves: &[Candidate],
    model: Option<&Model>,
    deals: u64,
    seed: Seed,
) -> Vec<Finish> {
    let control = Control::new();
    let mut endings = Endings::new(position, moves.len(), deals, 0, &control);
    if model.is_some() {
        endings.hurry(position.bag_len(), Close::WIDE);
    }
    let playouts =
        Playouts { position, plies: PLIES, low_bag: LOW_BAG, model: model.cloned(), endings };
    let dealer = Dealer::new(position, seed);
    let deals: Vec<_> = (0..deals).map(|number| dealer.deal(number)).collect();
    let lines = searcher.lines().clone();
    let mut finishes = Vec::new();
    for found in moves {
        let mut mean = Finish { win: 0.0, lead: position.spread().into() };
        for outcome in playouts.play_each(searcher, &lines, found, &deals, &control) {
            mean.win += f64::from(outcome.win) / deals.len() as f64;
            mean.lead += f64::from(outcome.equity + outcome.tempo) / deals.len() as f64;
        }
        finishes.push(mean);
    }
    searcher.restore(&lines);
    finishes
}
