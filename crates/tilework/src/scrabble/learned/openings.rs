//! What one line offers the unseen tiles, and the mover's own, without looking up a word.
//!
//! Every slot where a word could go gets the score of typical tiles, and a weight: the product, over
//! its squares, of the share of words that would fit there. So a lane that ends on an `S` hook weighs
//! much, and one that ends on a `V` nothing. The weights are added up by size and score.

use super::pool::{Pool, Supply};
use crate::run::cpu::bits;
use crate::scrabble::model::{Rack, Rules};
use crate::scrabble::movegen::{FIRST, Habits, LAST, Line, MIDDLE, SPAN};

/// Slots are counted if they reach each of these scores, before any bingo bonus.
const SCORES: [usize; 8] = [0, 14, 20, 27, 36, 48, 66, 95];
/// Short plays, long ones and bingos.
const SIZES: usize = 3;
const SHORT: usize = 3;
pub(super) const COUNTS: usize = SIZES * SCORES.len();

/// By the tiles kept, about how likely a rack is to have a good word for a free slot. These and the next are guesses.
const WORDS: [f32; Rules::MAX_RACK] = [0.15, 0.4, 1.0, 1.5, 1.5, 1.0, 1.0, 1.0, 1.0, 1.0];
/// A tile on the board makes so many times as many words possible, of which only a share have it in its place.
const THROUGH: f32 = 4.5;
const NEGLIGIBLE: f32 = 0.002;

/// By score, the last of [`SCORES`] that it reaches.
const BANDS: [u8; 128] = {
    let mut bands = [0; _];
    let mut score = 1;
    while score < bands.len() {
        let band = bands[score - 1] as usize;
        let is_next = band + 1 < SCORES.len() && score == SCORES[band + 1];
        bands[score] = band as u8 + is_next as u8;
        score += 1;
    }
    bands
};

/// What a line, or all of them together, offers.
#[derive(Clone, Copy, Default)]
pub(super) struct Openings {
    /// By size and score, a number from 0 to 1 for each line that grows with the weight of such slots.
    pub(super) counts: [f32; COUNTS],
    /// How much dear tiles would gain from squares that count both ways.
    pub(super) hot_spots: f32,
    /// By tile of the mover's rack, its most points on one hook.
    pub(super) best_hooks: [f32; Rules::MAX_RACK],
    /// The same added up, each by the chance that the opponent has no tile for it.
    pub(super) private_hooks: [f32; Rules::MAX_RACK],
}

/// What one square does to a word that covers it.
#[derive(Clone, Copy, Default)]
struct Step {
    fits: [f32; 3],
    main: f32,
    cross: f32,
    word_factor: f32,
}

/// What all lines are measured against.
pub(super) struct Survey<'a> {
    pub(super) rules: &'a Rules,
    pub(super) habits: &'a Habits,
    pub(super) pool: &'a Pool,
    pub(super) rack: Rack,
}

impl Openings {
    #[inline(always)]
    pub(super) fn of(line: &Line, survey: &Survey) -> Self {
        let mut openings = Self::default();
        if line.anchors() == 0 {
            return openings;
        }
        let mut steps = [Step::default(); SPAN];
        for at in bits(line.filled).map(|at| at % SPAN) {
            let tile = line.tiles[at];
            let fits = survey.habits.0[tile.face()].map(|habit| THROUGH * habit);
            let main = survey.rules.value(tile) as f32;
            steps[at] = Step { fits, main, cross: 0.0, word_factor: 1.0 };
        }
        for at in bits(line.open).map(|at| at % SPAN) {
            let supply = survey.pool.supply(line.allowed(at));
            steps[at] = open_step(line, at, &supply, survey.pool);
            if line.crossed >> at & 1 != 0 && !line.allowed(at).is_empty() {
                openings.add_hook(line, at, &supply, survey);
            }
        }
        openings.count_slots(line, &steps, survey.rules);
        openings
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self) {
        for (count, more) in self.counts.iter_mut().zip(other.counts) {
            *count += more;
        }
        self.hot_spots += other.hot_spots;
        for at in 0..Rules::MAX_RACK {
            self.best_hooks[at] = self.best_hooks[at].max(other.best_hooks[at]);
            self.private_hooks[at] += other.private_hooks[at];
        }
    }

    #[inline(always)]
    fn add_hook(&mut self, line: &Line, at: usize, supply: &Supply, survey: &Survey) {
        let word_factor = f32::from(line.word_factors[at]);
        let factor = 2.0 * word_factor * f32::from(line.letter_factors[at]);
        self.hot_spots += supply.squared_points * (factor - 2.0) * (factor - 2.0);

        let lacking = 1.0 - supply.share - survey.pool.shares[0];
        let privacy = (0..survey.rules.rack_size()).fold(1.0, |all, _| all * lacking);
        let cross_score = f32::from(line.cross_scores[at]) * word_factor;
        for (number, &tile) in survey.rack.iter().enumerate().take(Rules::MAX_RACK) {
            if tile.letter().is_none_or(|letter| line.allowed(at).contains(letter)) {
                let points = cross_score + factor * survey.rules.value(tile) as f32;
                self.best_hooks[number] = self.best_hooks[number].max(points);
                self.private_hooks[number] += privacy * points * word_factor;
            }
        }
    }

    #[inline(always)]
    fn count_slots(&mut self, line: &Line, steps: &[Step; SPAN], rules: &Rules) {
        let rack_size = rules.rack_size();
        let anchors = line.anchors();
        let within_reach = (0..=rack_size).fold(0, |near, back| near | anchors >> back);
        let starts = (line.open & within_reach | line.filled) & !(line.filled << 1);
        let mut weights = [[0.0; SCORES.len()]; SIZES];
        for start in bits(starts) {
            let Step { fits, mut main, mut cross, mut word_factor } = steps[start % SPAN];
            let mut weight = fits[FIRST];
            let mut tiles = (line.open >> start & 1) as usize;
            // A word must reach an anchor, and cannot stop short of a tile.
            let ahead = anchors >> start << start;
            let ends = !(line.filled >> 1) & (ahead | ahead.wrapping_neg());
            for at in start + 1..rules.side() {
                tiles += (line.open >> at & 1) as usize;
                if tiles > rack_size || weight < NEGLIGIBLE {
                    break;
                }
                let step = &steps[at % SPAN];
                main += step.main;
                cross += step.cross;
                word_factor *= step.word_factor;
                if ends >> at & 1 != 0 && tiles > 1 {
                    let score = (main * word_factor + cross) as usize;
                    let band = BANDS[score.min(BANDS.len() - 1)];
                    let size = if tiles == rack_size { 2 } else { usize::from(tiles > SHORT) };
                    weights[size][usize::from(band) % SCORES.len()] +=
                        weight * step.fits[LAST] * WORDS[rack_size - tiles];
                }
                weight *= step.fits[MIDDLE];
            }
        }

        for weights in &mut weights {
            for band in (1..SCORES.len()).rev() {
                weights[band - 1] += weights[band];
            }
        }
        // The slots of one line overlap, so many are not much better than a few.
        for (count, weight) in self.counts.iter_mut().zip(weights.as_flattened()) {
            *count = weight / (1.0 + weight);
        }
    }
}

#[inline(always)]
fn open_step(line: &Line, at: usize, supply: &Supply, pool: &Pool) -> Step {
    let usual = pool.anything.points;
    let own = usual + supply.dear_tile() * f32::from(line.letter_factors[at] - 1);
    Step {
        fits: supply.fits,
        main: own,
        cross: (own + f32::from(line.cross_scores[at])) * f32::from(line.cross_factors[at]),
        word_factor: f32::from(line.word_factors[at]),
    }
}
