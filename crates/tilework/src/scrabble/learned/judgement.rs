//! What a model makes of a move.

use super::features::{Describer, Features};
use super::model::Model;
use crate::run::cpu::{Avx2, with_cpu};
use crate::scrabble::model::{Equity, Position};
use crate::scrabble::movegen::{Candidate, Ranking, Searcher, Top, Valuation};
use crate::scrabble::win;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Judgement {
    /// The lead that the move is as good as, for the final spread and for the chance of winning.
    pub(super) lead: f64,
    winning_lead: f64,
    bag: usize,
}

impl Judgement {
    pub(crate) fn new(model: &Model, features: &Features) -> Self {
        let network = model.network();
        let [points, for_winning] =
            with_cpu!(Avx2::detect(), network.outputs(&network.hidden(&features.inputs)));
        let lead = features.lead + f64::from(points);
        Self { lead, winning_lead: lead + f64::from(for_winning), bag: features.bag }
    }

    /// The mover's chance, if the opponent's leave is worth so many points.
    pub(crate) fn chance(&self, their_leave: f64) -> f64 {
        win::against_leave(self.winning_lead, their_leave, self.bag)
    }

    /// What moves are compared by, when the opponent's tiles are not known.
    pub(crate) fn utility(&self) -> f64 {
        self.chance(win::USUAL_LEAVE) + win::SPREAD_WORTH * self.lead
    }
}

/// Of the best `count` moves by equity, those within `margin` of the very best, each with its
/// utility and the best of them first. The searcher must have the position's board.
pub(crate) fn judge_best(
    model: &Model,
    searcher: &mut Searcher,
    position: &Position,
    count: usize,
    margin: Equity,
) -> Vec<(Candidate, f64)> {
    let valuation = Valuation::of(position, Ranking::Equity);
    let found = searcher.collect(position.rack(), &valuation, Top::new(count).within(margin));
    if let [only] = found[..] {
        return vec![(only, 0.0)];
    }
    let described = Describer::new(searcher.tables(), position).each(searcher.lines(), &found);
    let utilities = described.iter().map(|features| Judgement::new(model, features).utility());
    let mut judged: Vec<_> = found.into_iter().zip(utilities).collect();
    judged.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    judged
}
