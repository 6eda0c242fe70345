//! How one move fares with one draw.

use std::cmp::Ordering;

use super::draws::Draw;
use crate::Control;
use crate::scrabble::endgame::decide;
use crate::scrabble::eval::{Playout, best_plays};
use crate::scrabble::model::{Position, Rack, Tile};
use crate::scrabble::movegen::{Candidate, Searcher};

/// Against a move that leaves tiles in the bag, the opponent takes the best of so many replies, with
/// hindsight. That makes up for all the others that they do not think of. A guess.
const REPLIES: usize = 5;

/// The result of one draw, for the mover.
#[derive(Clone, Copy)]
pub(super) struct DrawResult {
    pub(super) result: Ordering,
    /// Whether no more search would change it.
    pub(super) is_final: bool,
    pub(super) nodes: u64,
}

/// Makes the move, plays on statically until the bag is empty, and searches so many `nodes` of the
/// endgame for who wins. With no nodes, that is only estimated.
pub(super) fn play_out(
    searcher: &mut Searcher,
    position: &Position,
    first: &Candidate,
    draw: &Draw,
    nodes: u64,
    control: &Control,
) -> DrawResult {
    let opponent = Rack::of(position.unseen()).without(&draw.tiles);
    let mut game = OrderedGame { playout: Playout::new(position, opponent), bag: &draw.tiles };
    game.make(first);
    if game.bag.is_empty() || game.playout.is_over() || nodes == 0 {
        return game.finish(searcher, nodes, control);
    }

    let mut worst = DrawResult { result: Ordering::Greater, is_final: true, nodes: 0 };
    for reply in game.replies(searcher, REPLIES) {
        let mut line = game.clone();
        line.make(&reply);
        let found = line.finish(searcher, nodes / REPLIES as u64, control);
        worst.nodes += found.nodes;
        if found.result == Ordering::Less {
            return DrawResult { nodes: worst.nodes, ..found };
        }
        worst.result = worst.result.min(found.result);
        worst.is_final &= found.is_final;
    }
    worst
}

/// A playout with a bag whose order is known. Nobody exchanges, which would shuffle it.
#[derive(Clone)]
struct OrderedGame<'a> {
    playout: Playout,
    bag: &'a [Tile],
}

impl OrderedGame<'_> {
    fn make(&mut self, found: &Candidate) {
        let (drawn, left) = self.bag.split_at(found.turn.tiles().len().min(self.bag.len()));
        self.playout.make(found, drawn);
        self.bag = left;
    }

    /// The likeliest plays, or else a pass.
    fn replies(&self, searcher: &mut Searcher, count: usize) -> Vec<Candidate> {
        let position = self.playout.position();
        searcher.set_board(position.board());
        best_plays(searcher, position, count, &[])
    }

    fn finish(mut self, searcher: &mut Searcher, nodes: u64, control: &Control) -> DrawResult {
        while !self.bag.is_empty() && !self.playout.is_over() {
            let found = self.replies(searcher, 1)[0];
            self.make(&found);
        }
        if self.playout.is_over() {
            let is_final = nodes > 0;
            return DrawResult { result: self.playout.lead().cmp(&0), is_final, nodes: 0 };
        }
        if nodes == 0 {
            let result = (self.playout.estimate_ending(searcher).lead.round() as i32).cmp(&0);
            return DrawResult { result, is_final: false, nodes: 0 };
        }
        let decision = decide(searcher, &self.playout, nodes, control);
        DrawResult {
            result: decision.lead.cmp(&0),
            is_final: decision.is_proven,
            nodes: decision.nodes,
        }
    }
}
