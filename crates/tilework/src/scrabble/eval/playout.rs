//! A game of two that is played on in the imagination, with both racks known.

use super::plan::{Close, Plan, plan, plan_if_close};
use super::policy::best_move;
use crate::scrabble::model::{Position, Rack, Tile};
use crate::scrabble::movegen::{Candidate, Searcher};
use crate::scrabble::win;

/// The end of a playout, for the player who started it.
#[derive(Clone, Copy)]
pub(crate) struct Finish {
    pub(crate) win: f64,
    pub(crate) lead: f64,
}

impl Finish {
    pub(crate) fn exactly(lead: i32) -> Self {
        Self { win: win::result(lead), lead: lead.into() }
    }

    /// The same for the other player, if `seat` is 1.
    pub(crate) fn for_seat(self, seat: usize) -> Self {
        if seat == 0 { self } else { Self { win: 1.0 - self.win, lead: -self.lead } }
    }
}

/// Leads are those of the player whose move started the playout.
#[derive(Clone)]
pub(crate) struct Playout {
    position: Position,
    plies: usize,
    is_over: bool,
}

impl Playout {
    pub(crate) fn new(position: &Position, opponent: Rack) -> Self {
        let mut position = position.clone();
        position.racks[1] = opponent;
        Self { position, plies: 0, is_over: false }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// The number of moves that have been made.
    pub(crate) fn plies(&self) -> usize {
        self.plies
    }

    /// 0 if the player who started is to move, and else 1.
    pub(crate) fn seat(&self) -> usize {
        self.plies % 2
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }

    pub(crate) fn lead(&self) -> i32 {
        self.for_starter(self.position.spread())
    }

    /// A lead of the player to move, as a lead of the player who started.
    pub(crate) fn for_starter(&self, lead: i32) -> i32 {
        if self.seat() == 0 { lead } else { -lead }
    }

    #[inline]
    pub(crate) fn make(&mut self, found: &Candidate, drawn: &[Tile]) {
        self.position.advance(&found.turn, found.score, drawn);
        self.plies += 1;
        if let Some(end) = self.position.end() {
            self.position.count_racks(end);
            self.is_over = true;
        }
    }

    /// Gives the mover some points.
    pub(crate) fn credit(&mut self, points: i32) {
        self.position.scores[0] += points;
    }

    /// What the static player would do. It is quick if the searcher has an earlier board of this game.
    #[inline]
    pub(crate) fn best_move(&self, searcher: &mut Searcher) -> Candidate {
        searcher.set_board(self.position.board());
        best_move(searcher, &self.position)
    }

    /// How the game is likely to end, once the bag is empty.
    pub(crate) fn estimate_ending(&self, searcher: &mut Searcher) -> Finish {
        searcher.set_board(self.position.board());
        let plan = plan(searcher, &self.position);
        self.ending_by(plan, searcher)
    }

    /// The same, with less care for a game that is not close.
    pub(crate) fn estimate_ending_quickly(&self, searcher: &mut Searcher, close: Close) -> Finish {
        searcher.set_board(self.position.board());
        let plan = plan_if_close(searcher, &self.position, close);
        self.ending_by(plan, searcher)
    }

    fn ending_by(&self, plan: Option<Plan>, searcher: &mut Searcher) -> Finish {
        let Some(plan) = plan else {
            let lead = self.clone().greedy_lead(searcher).into();
            // In last turns, greedy play is seldom wrong.
            let has_last_turns = self.position.turns_left().is_some();
            let chance = if has_last_turns { win::by_plan } else { win::in_endgame };
            return Finish { win: chance(lead), lead };
        };
        let lead = f64::from(self.position.spread()) + plan.value;
        let win = if plan.goes_out { win::result(lead as i32) } else { win::by_plan(lead) };
        Finish { win, lead }.for_seat(self.seat())
    }

    /// The final lead if both sides play statically.
    pub(super) fn greedy_lead(mut self, searcher: &mut Searcher) -> i32 {
        while !self.is_over {
            let found = self.best_move(searcher);
            self.make(&found, &[]);
        }
        self.lead()
    }
}
