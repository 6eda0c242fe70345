//! The `sim` player: simulation with inference, and then the solvers.

use crate::scrabble::endgame::{self, EndgameOptions};
use crate::scrabble::eval::Engine;
use crate::scrabble::model::{Move, Position};
use crate::scrabble::preendgame::{self, PreEndgameOptions};
use crate::scrabble::sim;
use crate::{Control, Result, Seed};

/// The nodes that an endgame and a pre-endgame get for each playout of the budget, so that they
/// take about as long as a simulation. Guesses.
const ENDGAME_NODES_PER_PLAYOUT: u64 = 5;
const PRE_ENDGAME_NODES_PER_PLAYOUT: u64 = 30;
/// The moves that are tried with one tile in the bag. A guess.
const LATE_CANDIDATES: usize = 20;

/// The position must be one that the searches take.
pub(super) fn choose(
    engine: &Engine,
    position: &Position,
    playouts: u64,
    seed: Seed,
    control: &Control,
) -> Result<Move> {
    match position.bag_len() {
        0 => {
            let nodes = playouts.saturating_mul(ENDGAME_NODES_PER_PLAYOUT);
            let options = EndgameOptions::new().with_nodes(nodes);
            // On one thread, a search that a number of nodes ends always ends alike.
            let control = control.clone().with_threads(1);
            Ok(endgame::solve(engine, position, &options, &control, &mut |_| {})?.line()[0])
        }
        1 => {
            let nodes = playouts.saturating_mul(PRE_ENDGAME_NODES_PER_PLAYOUT);
            let options =
                PreEndgameOptions::new().with_nodes(nodes).with_candidates(LATE_CANDIDATES);
            let found = preendgame::solve(engine, position, &options, control, &mut |_| {})?;
            Ok(found.moves()[0].ranked().turn())
        }
        _ => sim::choose(engine, position, playouts, seed, control),
    }
}
