//! Lists every board at or above a score, by dividing all boards into classes and bounding each.

use std::collections::BTreeSet;
use std::ops::{ControlFlow, Range};

use super::bound::{Bounder, Class};
use super::grid::{Face, qu};
use super::table::frequencies;
use super::terms::{MAX_CELLS, Spelling};
use super::{Grid, Scorer, Size, Solver};
use crate::run::cpu::bits;
use crate::run::workers;
use crate::{Control, Error, ErrorKind, Letter, Lexicon, Result, Stop};

/// A class with more boards than this at or above the score ends the proof, before memory does.
const MAX_BOARDS: usize = 1_000_000;
/// A prime above any number of buckets. Stepping by it shuffles the units, so that any range is a fair sample.
const STEP: u128 = 2_654_435_761;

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
        if size.cells() > MAX_CELLS || solver.table().is_none() {
            let message = format!(
                "a proof is for at most {MAX_CELLS} cells, 31 letters and a few million words"
            );
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let counts = if size.cells() <= 9 {
            [2, 2]
        } else if size.cells() <= 12 {
            [2, 3]
        } else {
            [3, 4]
        };
        let [corner, other] = counts.map(|count| buckets(&solver.lexicon, count));
        let buckets =
            (0..size.cells())
                .map(|cell| {
                    if size.neighbours(cell).count() == 3 { corner.clone() } else { other.clone() }
                })
                .collect();
        Ok(Self {
            solver: solver.clone(),
            size,
            least: min_points,
            buckets,
            words: Spelling::all(solver, size),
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
        let scratch =
            || (Bounder::new(&self.words, self.size, self.least, control), self.solver.scorer());
        let mut failure = None;
        let work =
            |(bounder, scorer): &mut (Bounder, Scorer), unit| self.unit(unit, bounder, scorer);
        let stop = workers::in_order(
            control,
            units.start..units.end.min(self.units()),
            scratch,
            work,
            |lines| {
                failure = lines.map(|lines| deliver(&lines)).err();
                if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
        match failure {
            Some(Stop::Budget) => Err(Error::new(
                ErrorKind::Limit,
                "millions of boards have that many points; ask for more",
            )),
            stopped => Ok(stopped.unwrap_or(stop)),
        }
    }

    fn unit(&self, unit: u64, bounder: &mut Bounder, scorer: &mut Scorer) -> Result<String, Stop> {
        let mut number = (u128::from(unit) * STEP % u128::from(self.units())) as usize;
        let pick = |buckets: &Vec<u32>| {
            let bucket = buckets[number % buckets.len()];
            number /= buckets.len();
            bucket
        };
        let class: Class = self.buckets.iter().map(pick).collect();
        if self
            .size
            .symmetries()
            .iter()
            .any(|sources| sources.iter().map(|&cell| &class[cell]).lt(&class))
        {
            return Ok(String::new());
        }
        let (alphabet, mut found) = (self.solver.lexicon.alphabet(), BTreeSet::new());
        let (qu, mut grid) =
            (qu(alphabet), Grid { size: self.size, faces: vec![Face::BLOCKED; class.len()] });
        let flow = bounder.search(&class, &mut |letters| {
            grid.faces
                .iter_mut()
                .zip(letters)
                .for_each(|(face, &letter)| *face = Face::usual(Letter::new(letter), qu));
            let score = scorer.score(&grid);
            if score.points >= self.least {
                found.insert((grid.canonical(), score.points, score.words));
            }
            if found.len() > MAX_BOARDS {
                ControlFlow::Break(Stop::Budget)
            } else {
                ControlFlow::Continue(())
            }
        });
        let lines = found.into_iter().map(|(grid, points, words)| {
            format!("{}\t{points}\t{words}\n", grid.to_text(alphabet))
        });
        flow.break_value().map_or_else(|| Ok(lines.collect()), Err)
    }
}

/// Divides the letters into the vowels and `count - 1` sets of consonants. Vowels are found as
/// Sukhotin did: they are the letters that stand most often beside the others.
fn buckets(lexicon: &Lexicon, count: usize) -> Vec<u32> {
    let mut beside = [[0_i64; 32]; 32];
    for word in lexicon.words().step_by(lexicon.len() / 5000 + 1) {
        for [a, b] in word
            .array_windows()
            .map(|pair: &[Letter; 2]| pair.map(Letter::index))
            .filter(|[a, b]| a != b)
        {
            beside[a][b] += 1;
            beside[b][a] += 1;
        }
    }
    let (mut vowels, mut consonants) = (0_u32, ((2_u64 << lexicon.alphabet().size()) - 2) as u32);
    let gain = |letter: usize, vowels: u32| {
        (0..32)
            .map(|other| beside[letter][other] * if vowels >> other & 1 == 0 { 1 } else { -1 })
            .sum::<i64>()
    };
    while let Some(best) = bits(consonants)
        .max_by_key(|&letter| gain(letter, vowels))
        .filter(|&letter| gain(letter, vowels) > 0)
    {
        (vowels, consonants) = (vowels | 1 << best, consonants ^ 1 << best);
    }
    // The commonest consonants go together, in the smallest set.
    let (shares, mut letters) = (frequencies(lexicon), bits(consonants).collect::<Vec<_>>());
    letters.sort_by(|&a, &b| shares[b].total_cmp(&shares[a]));
    let edge = |part: usize| letters.len() * part * (part + 1) / (count * (count - 1));
    let sets = (1..count)
        .map(|part| letters[edge(part - 1)..edge(part)].iter().map(|letter| 1 << letter).sum());
    sets.chain([vowels]).filter(|&set| set != 0).collect()
}
