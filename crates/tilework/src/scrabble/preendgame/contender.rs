//! A candidate move, and its results draw by draw.

use std::cmp::Ordering;

use super::draws::Draw;
use super::playout::DrawResult;
use super::report::PreEndgameMove;
use crate::scrabble::eval::RankedMove;
use crate::scrabble::model::Position;
use crate::scrabble::movegen::Candidate;

pub(super) struct Contender<'a> {
    pub(super) found: Candidate,
    pub(super) draws: &'a [Draw],
    /// For as many of the draws as have been played.
    results: Vec<DrawResult>,
    /// The nodes for each draw in its last round, if it has had one.
    pub(super) searched: Option<u64>,
}

impl<'a> Contender<'a> {
    pub(super) fn new(found: Candidate, draws: &'a [Draw]) -> Self {
        Self { found, draws, results: Vec::new(), searched: None }
    }

    pub(super) fn is_final(&self, draw: usize) -> bool {
        self.results.get(draw).is_some_and(|found| found.is_final)
    }

    pub(super) fn open_draws(&self) -> usize {
        (0..self.draws.len()).filter(|&draw| !self.is_final(draw)).count()
    }

    /// A first result counts only in its turn, so that those played are always the first few.
    pub(super) fn record(&mut self, draw: usize, result: DrawResult) {
        if draw == self.results.len() {
            self.results.push(result);
        } else if let Some(earlier) = self.results.get_mut(draw) {
            *earlier = result;
        }
    }

    pub(super) fn tally(&self, position: &Position) -> PreEndgameMove {
        let weigh = |is_counted: &dyn Fn(&DrawResult) -> bool| -> u64 {
            let played = self.draws.iter().zip(&self.results);
            played.filter(|(_, found)| is_counted(found)).map(|(draw, _)| draw.weight).sum()
        };
        let final_share = |result| {
            let all: u64 = self.draws.iter().map(|draw| draw.weight).sum();
            weigh(&|found| found.is_final && found.result == result) as f64 / all as f64
        };
        let half_of_ties = final_share(Ordering::Equal) / 2.0;
        let ranked = RankedMove::new(self.found, position.rack());
        let tiles_played = self.found.turn.play().map_or(0, |play| play.tiles().len());
        PreEndgameMove {
            ranked,
            wins: weigh(&|found| found.result == Ordering::Greater),
            ties: weigh(&|found| found.result == Ordering::Equal),
            draws: weigh(&|_| true),
            static_chance: ranked.static_chance(position),
            floor: final_share(Ordering::Greater) + half_of_ties,
            ceiling: 1.0 - final_share(Ordering::Less) - half_of_ties,
            empties_bag: tiles_played >= position.bag_len(),
            is_final: self.open_draws() == 0,
        }
    }
}
