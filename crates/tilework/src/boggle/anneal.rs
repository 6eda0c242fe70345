//! Looks for the richest board by simulated annealing, restarted from one random board after another.

use std::ops::ControlFlow;

use super::grid::{Face, qu};
use super::table::frequencies;
use super::{Grid, Score, Scorer, Size, Solver};
use crate::run::cpu::mix;
use crate::run::hash::KeyMap;
use crate::run::{Rng, workers};
use crate::{Control, Seed, Stop};

/// The share of its worth that a step may lose, typically, at the start of a run and at its end, on 16 cells.
const HEAT: [f64; 2] = [0.04, 0.008];
/// The steps of a run, for each pair of cells.
const STEPS: usize = 50;

/// What to look for.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    size: Size,
    counts_words: bool,
    enough: u32,
    runs: u64,
}

impl Goal {
    /// The board of this size with the most points.
    pub fn points(size: Size) -> Self {
        Self { size, counts_words: false, enough: u32::MAX, runs: u64::MAX }
    }

    /// The board of this size with the most words.
    pub fn words(size: Size) -> Self {
        Self { counts_words: true, ..Self::points(size) }
    }

    /// Stops on reaching this many.
    #[must_use]
    pub fn until(mut self, enough: u32) -> Self {
        self.enough = enough;
        self
    }

    /// Stops after this many runs from a random board.
    #[must_use]
    pub fn with_runs(mut self, runs: u64) -> Self {
        self.runs = runs.max(1);
        self
    }

    fn worth(&self, score: Score) -> u32 {
        if self.counts_words { score.words } else { score.points }
    }
}

/// The best board that a search has found.
#[derive(Clone, Debug)]
pub struct BestBoard {
    grid: Grid,
    score: Score,
    stop: Stop,
}

impl BestBoard {
    /// The board, in its [canonical](Grid::canonical) orientation.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// What it is worth.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Why the search ended.
    pub fn stop(&self) -> Stop {
        self.stop
    }
}

impl Solver {
    /// Searches until the goal is met or `control` interrupts. `progress` is told of each better board.
    pub fn best_board(
        &self,
        goal: &Goal,
        seed: Seed,
        control: &Control,
        mut progress: impl FnMut(&BestBoard),
    ) -> BestBoard {
        let (qu, shares) = (qu(self.lexicon.alphabet()), frequencies(&self.lexicon));
        // Rich boards are made of common letters, so those are tried most.
        let copies = |letter: crate::Letter| {
            std::iter::repeat_n(
                Face::usual(letter, qu),
                (3000.0 * shares[letter.index()].powf(1.3)) as usize + 1,
            )
        };
        let pool: Vec<_> = self.lexicon.alphabet().letters().flat_map(copies).collect();

        let grid = random_board(goal.size, &pool, &mut seed.stream("anneal", 0)).canonical();
        let mut best = BestBoard { score: Score::of(&self.solve(&grid)), grid, stop: Stop::Budget };
        let work = |scorer: &mut Scorer, run| {
            anneal(scorer, goal, &pool, seed.stream("anneal", run), control)
        };
        let stop = workers::in_order(
            control,
            0..goal.runs,
            || self.scorer(),
            work,
            |(grid, score): (Grid, _)| {
                if goal.worth(score) > goal.worth(best.score) {
                    (best.grid, best.score) = (grid.canonical(), score);
                    progress(&best);
                }
                if goal.worth(best.score) >= goal.enough {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        );
        let stop = if stop == Stop::Finished && goal.worth(best.score) < goal.enough {
            Stop::Budget
        } else {
            stop
        };
        BestBoard { stop, ..best }
    }
}

fn random_board(size: Size, pool: &[Face], rng: &mut Rng) -> Grid {
    Grid { size, faces: (0..size.cells()).map(|_| pool[rng.below(pool.len())]).collect() }
}

fn anneal(
    scorer: &mut Scorer,
    goal: &Goal,
    pool: &[Face],
    mut rng: Rng,
    control: &Control,
) -> (Grid, Score) {
    let cells = goal.size.cells();
    let mut grid = random_board(goal.size, pool, &mut rng);
    let mut best = (grid.clone(), scorer.score(&grid));
    // A cool search proposes the same boards again and again.
    let (mut worth, mut known) = (goal.worth(best.1), KeyMap::default());
    let steps = (STEPS * cells * cells).min(1_000_000);
    for step in 0..steps {
        if goal.worth(best.1) >= goal.enough
            || ((step % 64 == 0 || cells > 32) && control.interrupted().is_some())
        {
            break;
        }
        let (here, there) = (rng.below(cells), rng.below(cells));
        let before = [grid.faces[here], grid.faces[there]];
        // A step swaps two cells, changes one, or moves a letter and fills its place with another.
        let kind = rng.below(5);
        if kind < 3 {
            grid.faces.swap(here, there);
        }
        if kind > 1 {
            grid.faces[here] = pool[rng.below(pool.len())];
        }
        let key = grid
            .faces
            .iter()
            .fold(0, |key, face| mix(key ^ face.0[0].map_or(0, |letter| letter.index() as u64)));
        let score = *known.entry(key).or_insert_with(|| scorer.score(&grid));
        let heat =
            HEAT[0] * (HEAT[1] / HEAT[0]).powf(step as f64 / steps as f64) * 16.0 / cells as f64;
        if f64::from(goal.worth(score)) < f64::from(worth) * (1.0 + heat * rng.fraction().ln()) {
            (grid.faces[here], grid.faces[there]) = (before[0], before[1]);
            continue;
        }
        worth = goal.worth(score);
        if worth > goal.worth(best.1) {
            best = (grid.clone(), score);
        }
    }
    best
}
