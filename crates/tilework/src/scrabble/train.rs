//! Learns leave values by self-play.
//!
//! A round measures every possible rack: the equity of its best move, on boards from games that
//! are played with the values so far. A leave is then worth the mean of the racks that it can
//! draw to, less the mean of all racks. A few rounds settle the values.

use std::ops::Range;

use super::equity::{POINT, Stakes};
use super::leaves::Ranks;
use super::movegen::{Lines, Searcher};
use super::{Engine, Game, Leaves, Rack, Ranking, Rules};
use crate::run::{Rng, workers};
use crate::{Control, Error, ErrorKind, Result, Seed, Stop};

const RACKS_PER_UNIT: usize = 4096;
const SAMPLES_PER_BOARD: usize = 150;
/// Racks are measured in proportion to this power of their chance, so rare ones get more than their share.
const FLATTENING: f64 = 0.75;

/// Racks say nothing of what a play opens up for the opponent. Playouts show that each tile kept,
/// and so not laid, is worth about 0.3 points more than the racks alone suggest.
const KEPT_TILE: f32 = 0.3 * POINT as f32;

/// One round of training. It is a long job: a list of numbered units whose results, joined in
/// order, give the next table through [`finish`](Self::finish).
#[derive(Clone, Debug)]
pub struct TrainingRound {
    engine: Engine,
    samples: u64,
    seed: Seed,
}

impl TrainingRound {
    /// A round that improves on the engine's leave values by finding about `samples` best moves,
    /// and at least one for every possible rack. English has 3.2 million racks.
    ///
    /// # Errors
    /// If the rules have too many racks to measure, or `samples` is over ten billion.
    pub fn new(engine: &Engine, samples: u64, seed: Seed) -> Result<Self> {
        racks(engine.rules())?;
        if samples > 10_000_000_000 {
            return Err(Error::new(
                ErrorKind::Limit,
                "a round can have at most ten billion samples",
            ));
        }
        Ok(Self { engine: engine.clone(), samples, seed })
    }

    /// The number of units.
    pub fn units(&self) -> u64 {
        racks(self.engine.rules()).map_or(0, |(_, full)| full.len().div_ceil(RACKS_PER_UNIT) as u64)
    }

    /// Does some units, and hands each one's results to `deliver`, in order.
    pub fn run(
        &self,
        units: Range<u64>,
        control: &Control,
        mut deliver: impl FnMut(&[u8]),
    ) -> Stop {
        self.engine.prepare();
        let work = |searcher: &mut Searcher, unit| self.measure(searcher, unit);
        workers::each(
            control,
            units.start..units.end.min(self.units()),
            || Searcher::new(&self.engine),
            work,
            |results| deliver(&results),
        )
    }

    /// The mean equity of each possible rack in a unit, as little-endian `i32`s.
    fn measure(&self, searcher: &mut Searcher, unit: u64) -> Vec<u8> {
        let (rules, mut rng) = (self.engine.rules(), self.seed.stream("racks", unit));
        let (ranks, full) = racks(rules).expect("the rules were checked");
        let racks: Vec<_> =
            unit_racks(rules, &ranks, &full, unit as usize).map(|(_, rack)| rack).collect();
        let rate = self.samples as f64 / total_weight(rules);
        let mut samples = Vec::new();
        for (number, rack) in racks.iter().enumerate() {
            let weight: f64 =
                rack.groups().map(|(tile, copies)| weight(rules.count(tile), copies)).product();
            samples.extend(std::iter::repeat_n(
                number as u32,
                ((rate * weight + rng.fraction()) as usize).max(1),
            ));
        }
        rng.shuffle(&mut samples);

        // Each board's own richness is taken out, which leaves less noise and changes no difference between racks.
        let (mut sums, mut richness, mut boards) =
            (vec![(0_i64, 0_i64); racks.len()], 0, Vec::new());
        let stakes = Stakes::new(rules, rules.tile_count(), 0);
        let board_count = samples.len().div_ceil(SAMPLES_PER_BOARD).max(1);
        for batch in samples.chunks(samples.len().div_ceil(board_count).max(1)) {
            if boards.is_empty() {
                boards = self.boards(searcher, &mut rng);
            }
            searcher.restore(&boards.pop().expect("a game has a first board"));
            let values: Vec<i64> = batch
                .iter()
                .map(|&rack| searcher.best(racks[rack as usize], &stakes).value.into())
                .collect();
            let mean = values.iter().sum::<i64>() / values.len() as i64;
            richness += mean * values.len() as i64;
            for (&rack, value) in batch.iter().zip(values) {
                sums[rack as usize] =
                    (sums[rack as usize].0 + value - mean, sums[rack as usize].1 + 1);
            }
        }
        let level = richness / samples.len().max(1) as i64;
        sums.into_iter()
            .flat_map(|(sum, count)| ((sum / count + level) as i32).to_le_bytes())
            .collect()
    }

    /// The boards of one game on which somebody moved with tiles in the bag, shuffled.
    fn boards(&self, searcher: &mut Searcher, rng: &mut Rng) -> Vec<Lines> {
        let rules = self.engine.rules().clone().with_challenge(Default::default());
        let mut game =
            Game::new(&rules, self.engine.lexicon(), &["a", "b"], Seed::new(rng.next_u64()))
                .expect("any rules seat two");
        let mut boards = Vec::new();
        while let Some(position) = game
            .to_move()
            .map(|seat| game.position(Some(seat)))
            .filter(|position| position.bag_len() > 0 || boards.is_empty())
        {
            searcher.set_board(position.board());
            boards.push(searcher.lines().clone());
            game.make(searcher.best(position.rack(), &Stakes::of(&position, Ranking::Equity)).turn);
        }
        // Nobody keeps a leave for the first turn, so its board is used only if there is no other.
        if boards.len() > 2 {
            boards.drain(..2);
        }
        rng.shuffle(&mut boards);
        boards
    }

    /// The table that the results of all of a round's units give. `lexicon` is the
    /// [fingerprint](crate::Lexicon::fingerprint) of the round's word list.
    ///
    /// # Errors
    /// If the results are not those of a whole round under these rules.
    pub fn finish(rules: &Rules, lexicon: u64, results: &[u8]) -> Result<Leaves> {
        let (ranks, full) = racks(rules)?;
        let mut values = vec![0.0_f32; full.end];
        let mut means = results.as_chunks().0.iter().map(|&mean| i32::from_le_bytes(mean) as f32);
        let measured = (0..full.len().div_ceil(RACKS_PER_UNIT))
            .flat_map(|unit| unit_racks(rules, &ranks, &full, unit));
        if measured
            .into_iter()
            .any(|(rank, _)| means.next().map(|mean| values[rank] = mean).is_none())
            || means.next().is_some()
        {
            return Err(Error::new(
                ErrorKind::Checkpoint,
                "these are not the results of a whole round of training",
            ));
        }
        // A leave is worth the mean of what it becomes with one more tile drawn.
        let mut sizes = vec![None; full.start];
        for size in (0..rules.rack_size()).rev() {
            for rank in size.checked_sub(1).map_or(0, |smaller| ranks.len_up_to(smaller))
                ..ranks.len_up_to(size)
            {
                let leave = ranks.tiles(size, rank);
                let drawn = rules.tiles().map(|tile| {
                    let (mut longer, held) =
                        (leave, leave.iter().filter(|&&held| held == tile).count());
                    longer.add(tile);
                    rules.count(tile).saturating_sub(held) as f32 * values[ranks.rank(&longer)]
                });
                (values[rank], sizes[rank]) = (
                    drawn.sum::<f32>() / (rules.tile_count() - size) as f32,
                    fits(rules, &leave).then_some(size as u8),
                );
            }
        }
        let table = values.iter().zip(sizes).map(|(value, size)| {
            size.map_or(0, |size| (value - values[0] + KEPT_TILE * f32::from(size)).round() as i32)
        });
        Ok(Leaves::from_values(
            rules,
            Ranks::new(rules, rules.rack_size() - 1),
            table,
            Some(lexicon),
        ))
    }
}

/// The ranks of sets up to a full rack, and the range of the full ones.
fn racks(rules: &Rules) -> Result<(Ranks, Range<usize>)> {
    let ranks = Ranks::new(rules, rules.rack_size());
    if ranks.depth() < rules.rack_size() {
        return Err(Error::new(
            ErrorKind::Limit,
            "these rules have over twenty million racks, too many to train on",
        ));
    }
    let full = ranks.len_up_to(rules.rack_size() - 1)..ranks.len();
    Ok((ranks, full))
}

/// A unit takes racks at even steps through them all, so that every unit is a fair mix.
fn unit_racks(
    rules: &Rules,
    ranks: &Ranks,
    full: &Range<usize>,
    unit: usize,
) -> impl Iterator<Item = (usize, Rack)> {
    let chosen = full.clone().skip(unit).step_by(full.len().div_ceil(RACKS_PER_UNIT));
    chosen
        .map(|rank| (rank, ranks.tiles(rules.rack_size(), rank)))
        .filter(|(_, rack)| fits(rules, rack))
}

fn fits(rules: &Rules, tiles: &Rack) -> bool {
    tiles.groups().all(|(tile, copies)| copies <= rules.count(tile))
}

/// The ways to draw `copies` of a tile that the set has `count` of, flattened.
fn weight(count: usize, copies: usize) -> f64 {
    (0..copies)
        .map(|n| count.saturating_sub(n) as f64 / (n + 1) as f64)
        .product::<f64>()
        .powf(FLATTENING)
}

/// The weights of all full racks together.
fn total_weight(rules: &Rules) -> f64 {
    let mut by_size = vec![0.0; rules.rack_size() + 1];
    by_size[0] = 1.0;
    for tile in rules.tiles() {
        for size in (1..by_size.len()).rev() {
            by_size[size] += (1..=size)
                .map(|copies| by_size[size - copies] * weight(rules.count(tile), copies))
                .sum::<f64>();
        }
    }
    by_size[rules.rack_size()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lexicon;

    #[test]
    fn a_round_learns_that_blanks_are_good_and_a_q_is_bad() {
        let rules = Rules::from_toml(
            "rack = 4\ntiles = '? 2/0, A 9/1, E 9/1, R 6/1, S 4/1, T 6/1, Q 2/1, N 6/1'",
        )
        .unwrap();
        let engine = Engine::new(&rules, &Lexicon::built_in()).unwrap();
        let (round, mut results) =
            (TrainingRound::new(&engine, 20_000, Seed::new(1)).unwrap(), Vec::new());
        round.run(0..round.units(), &Control::new(), |unit| results.extend(unit));
        let leaves = TrainingRound::finish(&rules, 1, &results).unwrap();
        let value = |text| leaves.value(&rules.read_rack(text).unwrap());
        assert!(
            value("?") > 2.0 && value("Q") < -2.0 && value("QQ") < value("Q") && value("") == 0.0
        );
        assert!(TrainingRound::finish(&rules, 1, &results[4..]).is_err());
    }
}
