//! The `learned` player, who looks at no deal and lays no reply.

use crate::scrabble::eval::{best_move, plan};
use crate::scrabble::learned::{Model, judge_best};
use crate::scrabble::model::{Equity, Move, Position};
use crate::scrabble::movegen::Searcher;

/// The model judges the best so many moves by equity, if they are within so many points of the
/// best; and more with the bag low. These are guesses, which hold it to four times the CPU of `equity`.
const WIDTH: (usize, Equity) = (8, Equity::points(9));
const LATE_WIDTH: (usize, Equity) = (16, Equity::points(18));
const LOW_BAG: usize = 14;

/// The position must be one that the searches take, and the searcher must have its board.
pub(super) fn choose(model: &Model, searcher: &mut Searcher, position: &Position) -> Move {
    let (width, margin) = match position.bag_len() {
        0 => return in_endgame(searcher, position),
        bag if bag < LOW_BAG => LATE_WIDTH,
        _ => WIDTH,
    };
    judge_best(model, searcher, position, width, margin)[0].0.turn
}

fn in_endgame(searcher: &mut Searcher, position: &Position) -> Move {
    let mut whole = position.clone();
    whole.deduce_racks();
    plan(searcher, &whole).map_or_else(|| best_move(searcher, position).turn, |plan| plan.turn)
}
