//! Judges moves by playing a few turns on from each, over many deals.

mod deal;
mod playout;
mod report;
#[cfg(test)]
mod tests;

pub use report::{SimMove, Simulation};

use self::deal::Dealer;
use self::report::Arm;
use super::equity::Stakes;
use super::movegen::Searcher;
use super::{Engine, Move, Position, Ranking};
use crate::run::workers;
use crate::{Control, Result, Seed, Stop};

/// The deals in one item of work, and in the first round.
const CHUNK: u64 = 8;
const FIRST_ROUND: u64 = 32;
/// Results take eight bytes a playout.
const MAX_PLAYOUTS: u64 = 50_000_000;

/// What to simulate, and for how long.
#[derive(Clone, Debug)]
pub struct SimOptions {
    candidates: usize,
    plies: usize,
    playouts: u64,
    seed: Seed,
    infers: bool,
    drops: bool,
    /// A move to try whatever its equity. It is never dropped.
    pub(crate) also: Option<Move>,
    /// Whether only the choice matters, so that the search ends when one candidate is left.
    pub(crate) is_choosing: bool,
}

impl SimOptions {
    /// Ten candidates, two plies and 10,000 playouts.
    pub fn new(seed: Seed) -> Self {
        Self {
            candidates: 10,
            plies: 2,
            playouts: 10_000,
            seed,
            infers: false,
            drops: true,
            also: None,
            is_choosing: false,
        }
    }

    /// Tries this many of the best moves by equity.
    #[must_use]
    pub fn with_candidates(mut self, candidates: usize) -> Self {
        self.candidates = candidates.max(1);
        self
    }

    /// Plays this many replies after each candidate. Once the bag is empty, play goes on to the end.
    #[must_use]
    pub fn with_plies(mut self, plies: usize) -> Self {
        self.plies = plies;
        self
    }

    /// Stops after this many playouts in all, and at 50 million at most. Each candidate gets at least one.
    #[must_use]
    pub fn with_playouts(mut self, playouts: u64) -> Self {
        self.playouts = playouts.min(MAX_PLAYOUTS);
        self
    }

    /// Whether to weigh the opponent's tiles by how well their last play would have used them.
    #[must_use]
    pub fn inferring(mut self, wanted: bool) -> Self {
        self.infers = wanted;
        self
    }

    /// Whether to stop trying candidates that are clearly worse than the leader. The default is to.
    #[must_use]
    pub fn dropping(mut self, wanted: bool) -> Self {
        self.drops = wanted;
        self
    }
}

impl Engine {
    /// Ranks the best candidates by their chance of winning. All face the same deals, in which the
    /// opponent holds any tiles that the position says they do. `progress` is told after each round.
    ///
    /// # Errors
    /// If there are not two players, or the mover's rack is not whole.
    pub fn simulate(
        &self,
        position: &Position,
        options: &SimOptions,
        control: &Control,
        mut progress: impl FnMut(&Simulation),
    ) -> Result<Simulation> {
        self.accept(position.rules())?;
        position.require_two_players("a simulation")?;
        position.require_full_rack()?;
        if options.playouts >= 1000 {
            self.prepare();
        }
        let (stakes, mut searcher) =
            (Stakes::of(position, Ranking::Equity), self.searcher(position));
        let mut candidates = searcher.top(position.rack(), &stakes, options.candidates);
        if let Some(turn) =
            options.also.filter(|&turn| candidates.iter().all(|found| found.turn != turn))
        {
            candidates.push(stakes.appraise(self, position.rack(), turn, position.score(&turn)));
        }
        let start = searcher.lines().clone();
        let mut arms: Vec<_> = candidates.into_iter().map(Arm::new).collect();
        let dealer = Dealer::new(self, position, options.seed, options.infers);

        let (mut dealt, mut left, mut stop) =
            (0, options.playouts.max(arms.len() as u64), Stop::Finished);
        while stop == Stop::Finished && left > 0 {
            let mut live: Vec<_> = (0..arms.len()).filter(|&arm| !arms[arm].dropped).collect();
            if options.is_choosing && live.len() == 1 {
                break;
            }
            live.truncate(left as usize);
            let end = dealt + (dealt / 4).clamp(FIRST_ROUND, 4096).min(left / live.len() as u64);
            let moves: Vec<_> = live.iter().map(|&arm| arms[arm].found).collect();
            let work = |searcher: &mut Searcher, chunk: u64| -> Vec<Vec<_>> {
                let first = dealt + chunk * CHUNK;
                let deals: Vec<_> =
                    (first..end.min(first + CHUNK)).map(|number| dealer.deal(number)).collect();
                moves
                    .iter()
                    .map(|found| {
                        playout::run(searcher, position, &start, found, &deals, options.plies)
                    })
                    .collect()
            };
            // The first deals always finish, so that there is an answer.
            let unhurried = Control::new().with_threads(control.threads());
            let control = if dealt == 0 { &unhurried } else { control };
            stop = workers::each(
                control,
                0..(end - dealt).div_ceil(CHUNK),
                || Searcher::new(self),
                work,
                |results| {
                    live.iter()
                        .zip(results)
                        .for_each(|(&arm, results)| arms[arm].results.extend(results));
                },
            );
            (left, dealt) = (left - (end - dealt) * live.len() as u64, end);
            if options.drops {
                report::drop_hopeless(&mut arms, options);
            }
            progress(&Simulation::new(&arms, position, Stop::Budget));
        }
        Ok(Simulation::new(&arms, position, stop))
    }
}
