//! Reading and rolling Boggle boards, and scoring many at once.

use std::thread;

use pyo3::prelude::*;
use tilework::Control;
use tilework::boggle::{Dice, Grid, Rules, Solver};
use tilework_api::Failure;

use crate::error::Result;
use crate::lexicon::PyLexicon;
use crate::seed;
use crate::task::interruptible;

/// The boards that are searched together, between looks for Ctrl-C. A guess.
const BATCH: usize = 512;

/// A board on one line, and its rows.
#[pyfunction]
pub(crate) fn read_board(text: &str, lexicon: &PyLexicon) -> Result<(String, Vec<Vec<String>>)> {
    let alphabet = lexicon.0.alphabet();
    let grid = Grid::parse(text, alphabet, None)?;
    Ok((grid.to_text(alphabet), grid.rows(alphabet)))
}

#[pyfunction]
pub(crate) fn roll(
    py: Python<'_>,
    dice: &str,
    min_words: usize,
    lexicon: &PyLexicon,
    seed: Option<u64>,
) -> Result<String> {
    let dice: Dice = dice.parse()?;
    let solver = Solver::new(&lexicon.0, Rules::new());
    let seed = seed::given_or_random(seed)?;
    let grid = interruptible(py, move |_| dice.roll(&solver, min_words, seed))??;
    Ok(grid.to_text(lexicon.0.alphabet()))
}

/// Scores boards in bulk. It keeps the trie that the first batch builds.
#[pyclass(module = "tilework._native", frozen)]
pub(crate) struct Scorer(Solver);

#[pymethods]
impl Scorer {
    #[new]
    fn new(lexicon: &PyLexicon, min_len: Option<usize>) -> Self {
        let rules = min_len.map_or(Rules::new(), |letters| Rules::new().with_min_len(letters));
        Self(Solver::new(&lexicon.0, rules))
    }

    /// Each board's points and number of words.
    fn score(
        &self,
        py: Python<'_>,
        boards: Vec<String>,
        threads: usize,
    ) -> Result<Vec<(u32, u32)>> {
        let solver = self.0.clone();
        interruptible(py, move |control| {
            let control = control.with_threads(threads);
            let share = boards.len().div_ceil(control.threads()).max(BATCH);
            let score = |(number, boards)| score_share(&solver, boards, number * share, &control);
            thread::scope(|scope| {
                let shares = boards.chunks(share).enumerate();
                let threads: Vec<_> =
                    shares.map(|share| scope.spawn(move || score(share))).collect();
                let mut scores = Vec::new();
                for thread in threads {
                    scores.extend(thread.join().expect("scoring does not panic")?);
                }
                Ok(scores)
            })
        })?
    }
}

/// One thread's boards, of which the first has the index `first` among them all.
fn score_share(
    solver: &Solver,
    boards: &[String],
    first: usize,
    control: &Control,
) -> Result<Vec<(u32, u32)>> {
    let mut scorer = solver.scorer();
    let mut scores = Vec::with_capacity(boards.len());
    for batch in boards.chunks(BATCH).take_while(|_| control.interrupted().is_none()) {
        let mut grids = Vec::with_capacity(batch.len());
        for (index, board) in (first + scores.len()..).zip(batch) {
            let grid = Grid::parse(board, solver.lexicon().alphabet(), None);
            grids.push(grid.map_err(|why| Failure::from(why).within(&format!("boards[{index}]")))?);
        }
        scores.extend(scorer.score_all(&grids).iter().map(|score| (score.points(), score.words())));
    }
    Ok(scores)
}
