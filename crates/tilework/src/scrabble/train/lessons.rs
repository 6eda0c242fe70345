//! What a model learns from: several moves in each position of a game, played out on shared deals.
//!
//! Who wins a game says almost nothing about one move. But when the candidates of a position all
//! face the same deals, most of the luck drops out of the differences between them.

use super::practice;
use crate::Seed;
use crate::scrabble::eval::Engine;
use crate::scrabble::model::{Equity, Position};
use crate::scrabble::movegen::{Candidate, Ranking, Searcher, Top, Valuation};
use crate::scrabble::win;

/// A lesson has the best few moves by equity, and some more that are drawn from the rest of the
/// best [`WIDTH`] within [`MARGIN`]. All are guesses.
const BEST: usize = 4;
const OTHERS: usize = 4;
const WIDTH: usize = 30;
const MARGIN: Equity = Equity::points(22);
/// A position teaches nothing if the chance of winning is this near to none or all.
const DECIDED: f64 = 0.01;

/// Visits each position of one game of equity against itself that has a choice to learn from, with
/// its moves and a seed for its deals. The searcher then has the position's board.
pub(super) fn each_lesson(
    engine: &Engine,
    searcher: &mut Searcher,
    seed: Seed,
    mut visit: impl FnMut(&mut Searcher, &Position, &[Candidate], Seed),
) {
    let mut game = practice::game(engine, seed);
    for turn in 0.. {
        let Some(seat) = game.to_move() else { break };
        let position = game.position(Some(seat));
        if position.bag_len() == 0 {
            break;
        }
        searcher.set_board(position.board());
        let valuation = Valuation::of(&position, Ranking::Equity);
        let mut moves =
            searcher.collect(position.rack(), &valuation, Top::new(WIDTH).within(MARGIN));
        game.make(moves[0].turn);

        let lead = f64::from(position.spread()) + moves[0].value.as_points();
        let chance = win::chance(lead, position.bag_len());
        if moves.len() > 1 && (DECIDED..1.0 - DECIDED).contains(&chance) {
            let best = BEST.min(moves.len());
            seed.stream("others", turn).shuffle(&mut moves[best..]);
            moves.truncate(BEST + OTHERS);
            visit(searcher, &position, &moves, seed.derive("deals", turn));
        }
    }
}
