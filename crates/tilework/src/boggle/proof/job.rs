//! A proof as a list of units, each of which is a class of boards.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};

use super::bound::Bounder;
use super::buckets::buckets;
use super::search::Goal;
use super::spelling::Spelling;
use super::{MAX_CELLS, Ranks};
use crate::boggle::grid::{Face, qu};
use crate::boggle::{Grid, Score, Scorer, Size, Solver};
use crate::run::workers;
use crate::{Control, Error, ErrorKind, Letter, Result, Stop};

/// A class with more boards than this at or above the score ends the proof, before memory does.
const MAX_BOARDS: usize = 1_000_000;
/// A prime above any number of buckets. Stepping by it shuffles the units, so that any range is a fair sample.
const SHUFFLE: u128 = 2_654_435_761;

/// An exhaustive search of one size of board, up to symmetry.
///
/// It is a long job: a list of numbered units, in shuffled order. A unit's result is a line of
/// text for each of its boards: the board, its points and its words, with tabs between.
///
/// ```
/// use tilework::boggle::{Proof, Rules, Solver};
/// use tilework::{Control, Lexicon};
///
/// let proof = Proof::new(&Solver::new(&Lexicon::built_in(), Rules::new()), "2x2".parse()?, 20)?;
/// let mut lines = String::new();
/// proof.run(0..proof.units(), &Control::new(), |unit| lines += unit)?;
/// assert!(lines.contains("aest\t"));
/// # Ok::<(), tilework::Error>(())
/// ```
pub struct Proof {
    solver: Solver,
    size: Size,
    least: u32,
    /// By cell, the sets of letters that it is divided into.
    buckets: Vec<Vec<u32>>,
    /// The letters, in an order that keeps each bucket together.
    by_rank: Vec<Letter>,
    words: Vec<Spelling>,
}

impl std::fmt::Debug for Proof {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Proof({:?}, {}, {})", self.solver, self.size, self.least)
    }
}

impl Proof {
    /// A search for every board with at least `min_points`.
    ///
    /// # Errors
    /// If the board has more than 16 cells, or the alphabet more than 31 letters.
    pub fn new(solver: &Solver, size: Size, min_points: u32) -> Result<Self> {
        if size.cells() > MAX_CELLS || solver.trie().is_none() {
            let message = format!(
                "a proof is for at most {MAX_CELLS} cells, 31 letters and a few million words"
            );
            return Err(Error::new(ErrorKind::Limit, message));
        }
        // More buckets make more classes, each with a tighter bound. The numbers are a guess.
        let counts = match size.cells() {
            ..=9 => [2, 2],
            10..=12 => [2, 3],
            _ => [3, 4],
        };
        let [in_corner, elsewhere] = counts.map(|count| buckets(&solver.lexicon, count));
        let buckets_of = |cell| {
            let is_corner = size.neighbours(cell).count() == 3;
            if is_corner { in_corner.clone() } else { elsewhere.clone() }
        };
        let buckets = (0..size.cells()).map(buckets_of).collect();
        let mut by_rank: Vec<_> = solver.lexicon.alphabet().letters().collect();
        by_rank.sort_by_key(|&letter| {
            [&elsewhere, &in_corner].map(|sets| sets.iter().position(|&set| holds(set, letter)))
        });
        Ok(Self {
            solver: solver.clone(),
            size,
            least: min_points,
            buckets,
            words: Spelling::all(solver, size, &by_rank),
            by_rank,
        })
    }

    /// The number of units. Most are mirror images of another, and take no time.
    pub fn units(&self) -> u64 {
        self.buckets.iter().map(|buckets| buckets.len() as u64).product()
    }

    /// Does some units, and hands each one's lines to `deliver`, in order.
    ///
    /// # Errors
    /// If the score is so low that one unit has over a million boards.
    pub fn run(
        &self,
        units: Range<u64>,
        control: &Control,
        mut deliver: impl FnMut(&str),
    ) -> Result<Stop> {
        self.run_units(units, control, &mut deliver)
    }

    /// Not generic, so that it is compiled once, and as fast as this crate is.
    fn run_units(
        &self,
        units: Range<u64>,
        control: &Control,
        deliver: &mut dyn FnMut(&str),
    ) -> Result<Stop> {
        let scratch = || (Bounder::new(&self.words, self.size), self.solver.scorer());
        let mut failure = None;
        let work = |(bounder, scorer): &mut (Bounder, Scorer), unit| {
            self.unit(unit, bounder, scorer, control)
        };
        let deliver_or_fail = |lines: Result<String, Stop>| match lines {
            Ok(lines) => {
                deliver(&lines);
                ControlFlow::Continue(())
            }
            Err(stop) => {
                failure = Some(stop);
                ControlFlow::Break(())
            }
        };
        let units = units.start..units.end.min(self.units());
        let stop = workers::in_order(control, units, scratch, work, deliver_or_fail);
        match failure {
            Some(Stop::Budget) => Err(Error::new(
                ErrorKind::Limit,
                "millions of boards have that many points; ask for more",
            )),
            stopped => Ok(stopped.unwrap_or(stop)),
        }
    }

    fn unit(
        &self,
        unit: u64,
        bounder: &mut Bounder,
        scorer: &mut Scorer,
        control: &Control,
    ) -> Result<String, Stop> {
        let class = self.class_of(unit);
        if self.is_mirror_image(&class) {
            return Ok(String::new());
        }
        let alphabet = self.solver.lexicon.alphabet();
        let qu = qu(alphabet);
        let mut grid = Grid { size: self.size, faces: vec![Face::BLOCKED; class.len()] };
        let mut found = BTreeMap::new();
        let survivor = &mut |ranks: &[u8]| {
            for (face, &rank) in grid.faces.iter_mut().zip(ranks) {
                *face = Face::usual(self.by_rank[usize::from(rank) - 1], qu);
            }
            let score = scorer.score(&grid);
            if score.points >= self.least {
                found.insert(grid.canonical(), score);
            }
            if found.len() > MAX_BOARDS {
                ControlFlow::Break(Stop::Budget)
            } else {
                ControlFlow::Continue(())
            }
        };
        let class = class.into_iter().map(|bucket| self.ranks_of(bucket)).collect();
        let mut goal = Goal { least: self.least, control, survivor };
        if let ControlFlow::Break(stop) = bounder.search(class, &mut goal) {
            return Err(stop);
        }
        let line = |(grid, score): (Grid, Score)| {
            format!("{}\t{}\t{}\n", grid.to_text(alphabet), score.points, score.words)
        };
        Ok(found.into_iter().map(line).collect())
    }

    /// A unit's shuffled number has a digit for each cell, which picks its bucket.
    fn class_of(&self, unit: u64) -> Vec<u32> {
        let mut number = (u128::from(unit) * SHUFFLE % u128::from(self.units())) as usize;
        let mut class = Vec::new();
        for buckets in &self.buckets {
            class.push(buckets[number % buckets.len()]);
            number /= buckets.len();
        }
        class
    }

    fn ranks_of(&self, bucket: u32) -> Ranks {
        let before = self.by_rank.iter().take_while(|&&letter| !holds(bucket, letter));
        let start = before.count() as u8 + 1;
        start..start + bucket.count_ones() as u8
    }

    /// Whether turning or flipping the class gives one that comes before it, and so stands for it.
    fn is_mirror_image(&self, class: &[u32]) -> bool {
        let comes_before =
            |sources: &Vec<usize>| sources.iter().map(|&cell| &class[cell]).lt(class);
        self.size.symmetries().iter().any(comes_before)
    }
}

fn holds(bucket: u32, letter: Letter) -> bool {
    bucket >> letter.index() & 1 == 1
}
