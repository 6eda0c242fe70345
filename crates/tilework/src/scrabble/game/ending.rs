//! How a game ends, and who has won it.

use super::Game;
use crate::scrabble::model::{Ending, MAX_PLAYERS};
use crate::scrabble::{EventKind, Rack};

const POINTS_A_MINUTE: i32 = 10;
/// Where scoreless turns do not end a game at nil, this many still do, so that every game ends.
const HOPELESS_TURNS: usize = 100;

impl Game {
    pub(super) fn went_out(&self) -> Option<usize> {
        (0..self.players()).find(|&seat| self.record.racks[seat].is_empty())
    }

    pub(super) fn end_if_over(&mut self) {
        if self.winners.is_some() || self.challengeable.is_some() {
            return;
        }
        let (before, racks) = (self.table.totals, self.record.racks);
        if let Some(out) = self.went_out() {
            let others = (0..self.players()).filter(|&seat| seat != out);
            for seat in others {
                let value = self.rules().value_of(&racks[seat]);
                if self.rules().ending(self.players()) == Ending::Tournament {
                    self.log(out, EventKind::OutBonus(racks[seat]), 2 * value);
                } else {
                    self.log(out, EventKind::OutBonus(racks[seat]), value);
                    self.deduct(seat, racks[seat]);
                }
            }
        } else if self.is_stalled() {
            (0..self.players()).for_each(|seat| self.deduct(seat, racks[seat]));
        } else {
            return;
        }
        self.finish(before, None);
    }

    fn deduct(&mut self, seat: usize, rack: Rack) {
        self.log(seat, EventKind::RackPenalty(rack), -self.rules().value_of(&rack));
    }

    fn is_stalled(&self) -> bool {
        let (rules, table) = (self.rules(), &self.table);
        if table.board.is_empty() && !rules.ends_at_nil() {
            return table.scoreless >= HOPELESS_TURNS;
        }
        table.scoreless >= rules.scoreless_limit(table.players)
            || (table.players == 2 && rules.pass_limit().is_some_and(|limit| table.passes >= limit))
    }

    /// `before` holds the scores before the racks were counted. A `forfeit` cannot win.
    pub(super) fn finish(&mut self, before: [i32; MAX_PLAYERS], forfeit: Option<usize>) {
        for seat in 0..self.players() {
            let over =
                self.allowance.map(|allowance| self.time_used[seat].saturating_sub(allowance));
            let minutes = over.map_or(0, |over| over.as_millis().div_ceil(60_000)) as i32;
            if minutes > 0 {
                self.log(seat, EventKind::TimePenalty, -POINTS_A_MINUTE * minutes);
            }
        }
        self.winners = Some(self.leaders(before, forfeit));
    }

    /// Under the box rules, the score before the racks were counted breaks a tie.
    pub(super) fn leaders(&self, before: [i32; MAX_PLAYERS], forfeit: Option<usize>) -> Vec<usize> {
        let breaks_ties = self.rules().ending(self.players()) == Ending::Box;
        let standing = |seat: usize| {
            (Some(seat) != forfeit, self.table.totals[seat], breaks_ties.then_some(before[seat]))
        };
        let best = (0..self.players()).map(standing).max();
        (0..self.players()).filter(|&seat| Some(standing(seat)) == best).collect()
    }
}
