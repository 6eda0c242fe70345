//! One candidate and one deal, played on statically.

use super::deal::Deal;
use super::endings::Endings;
use crate::Control;
use crate::scrabble::eval::{Finish, Playout};
use crate::scrabble::learned::{Describer, Judgement, Model};
use crate::scrabble::model::{Equity, Position, Tile};
use crate::scrabble::movegen::{Candidate, Lines, Searcher};
use crate::scrabble::win;

/// The points that a player who searches gains over a static one, by a move with so many tiles in the bag,
/// as measured in 600 games of `sim`. Without them, playouts are too ready to leave the opponent that move.
fn skill(bag: usize) -> i32 {
    match bag {
        1 => 8,
        2..=6 => 6,
        7..=14 => 2,
        _ => 0,
    }
}

/// How one playout went for the mover.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    pub(crate) win: f32,
    /// The change in spread, with the last leaves.
    pub(crate) equity: f32,
    /// What having the next turn, or not, would add to that. It is 0 if the game was played to its end.
    pub(crate) tempo: f32,
}

/// What all the playouts of a simulation share.
pub(super) struct Playouts<'a> {
    pub(super) position: &'a Position,
    /// The replies to play after the candidate.
    pub(super) plies: usize,
    /// With fewer tiles than this in the bag after them, play goes on.
    pub(super) low_bag: usize,
    /// With one, it judges the last move, and late moves are credited with [`skill`].
    pub(super) model: Option<Model>,
    pub(super) endings: Endings<'a>,
}

impl Playouts<'_> {
    /// The outcomes of as many of the deals as there is time for. `lines` holds the position's board.
    pub(super) fn play_each(
        &self,
        searcher: &mut Searcher,
        lines: &Lines,
        first: &Candidate,
        deals: &[Deal],
        control: &Control,
    ) -> Vec<Outcome> {
        searcher.restore(lines);
        if let Some(play) = first.turn.play() {
            searcher.place(play);
        }
        let after_first = searcher.lines().clone();
        let mut outcomes = Vec::with_capacity(deals.len());
        for deal in deals {
            searcher.restore(&after_first);
            let outcome = self.play(searcher, first, deal);
            if control.interrupted().is_some() {
                break;
            }
            outcomes.push(outcome);
        }
        outcomes
    }

    /// The searcher must have the board after the first move.
    fn play(&self, searcher: &mut Searcher, first: &Candidate, deal: &Deal) -> Outcome {
        let mut playout = Playout::new(self.position, deal.opponent);
        let mut bag = deal.bag.clone();
        let mut found = *first;
        let mut leaves = [Equity::ZERO; 2];
        loop {
            let seat = playout.seat();
            if playout.plies() + 1 >= self.plies {
                let leave = playout.position().rack().without(found.turn.tiles());
                leaves[seat] = searcher.tables().leaves.equity(&leave);
            }
            let drawn = bag.draw_after(seat, &found.turn);
            if playout.plies() >= self.plies && bag.len() >= self.low_bag {
                let outcome = self.estimated(searcher, &mut playout, &found, &drawn, leaves);
                return if playout.is_over() { self.over(&playout) } else { outcome };
            }
            playout.make(&found, &drawn);
            if playout.is_over() {
                return self.over(&playout);
            } else if bag.len() == 0 {
                return self.finished(self.endings.finish(searcher, &playout));
            }
            found = playout.best_move(searcher);
            if self.model.is_some() {
                playout.credit(skill(bag.len()));
            }
        }
    }

    fn over(&self, playout: &Playout) -> Outcome {
        self.finished(Finish::exactly(playout.lead()))
    }

    fn finished(&self, Finish { win, lead }: Finish) -> Outcome {
        let equity = lead - f64::from(self.position.spread());
        Outcome { win: win as f32, equity: equity as f32, tempo: 0.0 }
    }

    /// Makes the last move, and judges where that leaves the game.
    fn estimated(
        &self,
        searcher: &mut Searcher,
        playout: &mut Playout,
        last: &Candidate,
        drawn: &[Tile],
        leaves: [Equity; 2],
    ) -> Outcome {
        let seat = playout.seat();
        let [own_leave, their_leave] = [seat, 1 - seat].map(|seat| leaves[seat].as_points());
        let model = self.model.as_ref().filter(|_| playout.plies() > 0);
        let judged = model.map(|model| {
            if let Some(play) = last.turn.play() {
                searcher.place(play);
            }
            let features =
                Describer::new(searcher.tables(), playout.position()).made(searcher.lines(), last);
            Judgement::new(model, &features).chance(their_leave)
        });
        playout.make(last, drawn);

        let position = playout.position();
        let lead = f64::from(-position.spread()) + own_leave;
        let chance =
            judged.unwrap_or_else(|| win::against_leave(lead, their_leave, position.bag_len()));
        let finish = Finish { win: chance, lead: lead - their_leave }.for_seat(seat);
        let tempo = if seat == 0 { -win::TURN } else { win::TURN };
        Outcome { tempo: tempo as f32, ..self.finished(finish) }
    }
}
