//! Deals the unseen tiles, allowing for what the opponent has shown and what their last play suggests.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::run::Rng;
use crate::scrabble::eval::Engine;
use crate::scrabble::model::{Bag, Equity, Laid, Move, Position, Rack, Tile};
use crate::scrabble::movegen::{Ranking, Regret, Valuation};
use crate::{Control, Seed};

/// The leaves that are tried when inferring, and in a hurry so many for each second. Their weights
/// leave the fewest worth about 150 at the median.
const TRIALS: RangeInclusive<u64> = 400..=1500;
const TRIALS_PER_SECOND: f64 = 5000.0;
/// By the least size of the bag, the points given up that make a leave `e` times less likely. A
/// searching player strays further from equity near the end. This and the next are the
/// likeliest values for 3,255 true leaves from games of `sim`.
const TOLERANCES: [(usize, f64); 4] = [(26, 1.7), (16, 2.8), (9, 4.5), (0, 6.5)];
/// The worth that makes a leave `e` times more likely, since good tiles are kept from earlier turns too.
const HOARDING: f64 = 35.0;
/// Any play that would have given up more than this is as unlikely as any other, so its search can stop. A guess.
const BLUNDER: Equity = Equity::points(18);
/// The share of deals that ignore the inference, in case the opponent thinks differently. A guess.
const DOUBT: f64 = 0.05;
/// Its multiples spread most evenly over the fractions.
const GOLDEN: f64 = 0.618_033_988_749_895;

#[derive(Clone)]
pub(crate) struct Deal {
    pub(crate) opponent: Rack,
    pub(super) bag: Bag,
}

pub(crate) struct Dealer {
    unseen: Vec<Tile>,
    known: Rack,
    rack_size: usize,
    /// What the opponent might have kept, each with the running total of their weights.
    leaves: Vec<(Rack, f64)>,
    seed: Seed,
}

impl Dealer {
    pub(crate) fn new(position: &Position, seed: Seed) -> Self {
        Self {
            unseen: position.unseen(),
            known: position.racks[1],
            rack_size: position.rules().rack_size(),
            leaves: Vec::new(),
            seed,
        }
    }

    /// Weighs what the opponent may have kept by how near their last play would have been to the best.
    pub(super) fn infer(&mut self, engine: &Engine, position: &Position, control: &Control) {
        let Some(last) = position.last.filter(|_| position.bag_len() > 0) else { return };
        let kept = self.rack_size.saturating_sub(last.play.tiles().len());
        if kept <= self.known.len() {
            return;
        }
        let mut before = position_before(position, last);
        let mut searcher = engine.searcher_at(&before).watching(control);
        let stage = TOLERANCES.iter().find(|&&(bag, _)| before.bag_len() >= bag);
        let &(_, tolerance) = stage.expect("the last takes any bag");
        let mut regrets = HashMap::new();
        let mut weighed = Vec::new();
        for trial in 0..trials(control) {
            if control.interrupted().is_some() {
                return;
            }
            let leave = self.fill(self.known, kept, self.seed.stream("leave", trial)).opponent;
            let regret: Equity = *regrets.entry(leave).or_insert_with(|| {
                before.racks[0] = leave.with(last.play.tiles());
                let made = engine.candidate(&before, Move::Play(last.play));
                let mut regret = Regret::new(made.value, BLUNDER);
                searcher.search(
                    before.rack(),
                    &Valuation::of(&before, Ranking::Equity),
                    &mut regret,
                );
                regret.get().unwrap_or(BLUNDER)
            });
            let worth = engine.leaves().equity(&leave);
            let weight = (worth.as_points() / HOARDING - regret.as_points() / tolerance).exp();
            weighed.push((worth, leave, weight));
        }
        weighed.sort_by_key(|&(worth, ..)| worth);
        let mut total = 0.0;
        for (_, leave, weight) in weighed {
            total += weight;
            self.leaves.push((leave, total));
        }
    }

    pub(crate) fn deal(&self, number: u64) -> Deal {
        let mut rng = self.seed.stream("deal", number);
        let held = match self.leaves.last() {
            Some(_) if rng.fraction() >= DOUBT => self.leave_at(rng.fraction()),
            None if self.unseen.len() == self.rack_size + 1 => self.all_but_one(number),
            _ => self.known,
        };
        self.fill(held, self.rack_size, rng)
    }

    /// As [`deal`](Self::deal), but the deals in a row are unlike each other, so that fewer give a fair sample.
    pub(super) fn deal_evenly(&self, number: u64) -> Deal {
        let step = (self.unseen.len().saturating_sub(self.rack_size)).clamp(1, self.rack_size);
        let turns = (self.unseen.len() / step).max(1) as u64;
        let mut order = self.unseen.clone();
        self.seed.stream("order", number / turns).shuffle(&mut order);
        order.rotate_left((number % turns) as usize * step);

        let start = self.seed.stream("start", 0).fraction();
        let mark = ((start + number as f64 * GOLDEN).fract() - DOUBT) / (1.0 - DOUBT);
        let mut opponent = if mark < 0.0 { self.known } else { self.leave_at(mark) };
        // Which copy of a tile is taken out must be left to chance, or the others would bunch at one end.
        let mut rng = self.seed.stream("deal", number);
        for tile in opponent.iter() {
            let copies: Vec<_> = (0..order.len()).filter(|&at| order[at] == *tile).collect();
            order.remove(copies[rng.below(copies.len())]);
        }
        let mut bag = Bag::in_order(order, rng);
        bag.refill(1, &mut opponent, self.rack_size);
        Deal { opponent, bag }
    }

    /// The inferred leave that lies at this share of all their weight.
    fn leave_at(&self, share: f64) -> Rack {
        let Some(&(_, total)) = self.leaves.last() else { return self.known };
        self.leaves[self.leaves.partition_point(|&(_, reached)| reached < share * total)].0
    }

    /// With one tile in the bag, each takes its turn there, so that luck plays no part.
    fn all_but_one(&self, number: u64) -> Rack {
        let unseen = Rack::of(self.unseen.iter().copied());
        let hidden = unseen.without(&self.known);
        unseen.without(&[hidden[number as usize % hidden.len()]])
    }

    /// Makes the opponent's tiles up to `size`, from a bag of all the other unseen ones.
    fn fill(&self, mut opponent: Rack, size: usize, rng: Rng) -> Deal {
        let mut others = self.unseen.clone();
        let mut held = opponent;
        others.retain(|&tile| !held.remove(tile));
        let mut bag = Bag::new(others, rng);
        bag.refill(1, &mut opponent, size);
        Deal { opponent, bag }
    }
}

fn trials(control: &Control) -> u64 {
    let affordable = |left: Duration| (left.as_secs_f64() * TRIALS_PER_SECOND) as u64;
    control.time_left().map_or(u64::MAX, affordable).clamp(*TRIALS.start(), *TRIALS.end())
}

/// The opponent's position before their last play, with no rack known.
fn position_before(position: &Position, last: Laid) -> Position {
    let mut before = position.clone();
    before.board.lift(last);
    before.racks.fill(Rack::EMPTY);
    before
}
