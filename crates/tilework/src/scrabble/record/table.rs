//! What everybody at the table can see, as events change it.

use super::{Event, EventKind};
use crate::scrabble::model::{Laid, MAX_PLAYERS};
use crate::scrabble::{Board, Move, Position, Rack, Rules};

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    pub(crate) players: usize,
    pub(crate) to_move: usize,
    pub(crate) totals: [i32; MAX_PLAYERS],
    /// The tiles that each player is known to hold, from plays that were withdrawn.
    pub(crate) shown: [Rack; MAX_PLAYERS],
    pub(crate) scoreless: usize,
    pub(crate) passes: usize,
    /// The play that could still be withdrawn.
    pub(crate) last: Option<LastPlay>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LastPlay {
    pub(crate) seat: usize,
    pub(crate) laid: Laid,
    pub(crate) score: i32,
    scoreless_before: usize,
}

impl Table {
    pub(crate) fn new(rules: &Rules, players: usize) -> Self {
        Self {
            rules: rules.clone(),
            board: Board::new(rules),
            players,
            to_move: 0,
            totals: [0; MAX_PLAYERS],
            shown: [Rack::EMPTY; MAX_PLAYERS],
            scoreless: 0,
            passes: 0,
            last: None,
        }
    }

    /// The event must be one that could happen here.
    pub(crate) fn apply(&mut self, event: &Event) {
        let seat = event.seat;
        self.totals[seat] = event.total;
        if event.kind.is_turn() {
            self.to_move = (seat + 1) % self.players;
            self.passes =
                if event.kind == EventKind::Turn(Move::Pass) { self.passes + 1 } else { 0 };
            self.scoreless += 1;
            self.last = None;
        }
        match event.kind {
            EventKind::Turn(Move::Play(play)) => {
                let laid = self.board.place(&play);
                self.last = Some(LastPlay {
                    seat,
                    laid,
                    score: event.score,
                    scoreless_before: self.scoreless - 1,
                });
                self.shown[seat] = self.shown[seat].without(play.tiles());
                self.scoreless = 0;
            }
            EventKind::Turn(Move::Exchange(_)) | EventKind::HiddenExchange(_) => {
                self.shown[seat] = Rack::EMPTY
            }
            EventKind::Withdrawal => {
                if let Some(last) = self.last.take() {
                    self.board.lift(last.laid);
                    let shown = last.laid.play.tiles().iter().chain(self.shown[seat].iter());
                    self.shown[seat] = Rack::of(shown.copied().take(self.rules.rack_size()));
                    self.scoreless = last.scoreless_before + 1;
                }
            }
            _ => {}
        }
    }

    /// The position as `seat` would have it to move, with these racks known.
    pub(crate) fn position(&self, seat: usize, racks: &[Rack; MAX_PLAYERS]) -> Position {
        let seat_of = |order: usize| (order < self.players).then(|| (seat + order) % self.players);
        Position {
            rules: self.rules.clone(),
            board: self.board.clone(),
            players: self.players,
            racks: std::array::from_fn(|order| {
                seat_of(order).map_or(Rack::EMPTY, |seat| racks[seat])
            }),
            scores: std::array::from_fn(|order| seat_of(order).map_or(0, |seat| self.totals[seat])),
            scoreless: self.scoreless,
            last: self.last.map(|last| last.laid),
        }
    }

    /// As [`position`](Self::position), without those racks that cannot be right.
    pub(crate) fn sound_position(&self, seat: usize, racks: &[Rack; MAX_PLAYERS]) -> Position {
        let mut position = self.position(seat, racks);
        let racks = std::mem::take(&mut position.racks);
        for (order, rack) in racks.into_iter().enumerate() {
            position.racks[order] = rack;
            let held = |tile| {
                position
                    .racks
                    .iter()
                    .flat_map(|rack| rack.iter())
                    .filter(|&&other| other == tile)
                    .count()
            };
            let exceeds = |&tile| held(tile) + self.board.count(tile) > self.rules.count(tile);
            if rack.len() > self.rules.rack_size() || rack.iter().any(exceeds) {
                position.racks[order] = Rack::EMPTY;
            }
        }
        position
    }
}
