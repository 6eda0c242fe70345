//! Boggle boards and their words.

use tilework::Alphabet;
use tilework::boggle::{Found, Grid, Score};

shapes! {
    struct BoardWord {
        word: String,
        points: u32,
        /// Pairs of row and column, counted from 0.
        path: Vec<[usize; 2]>,
    }

    struct SolvedBoard {
        board: String,
        rows: Vec<Vec<String>>,
        points: u32,
        words: Vec<BoardWord>,
    }

    struct ScoredBoard {
        board: String,
        points: u32,
        words: u32,
    }
}

impl BoardWord {
    pub(crate) fn new(found: &Found, alphabet: &Alphabet) -> Self {
        Self {
            word: alphabet.spell(found.word()),
            points: found.points(),
            path: found.path().iter().map(|&cell| cell.into()).collect(),
        }
    }
}

impl SolvedBoard {
    pub(crate) fn new(grid: &Grid, words: &[Found], alphabet: &Alphabet) -> Self {
        let (points, words) = (
            Score::of(words).points(),
            words.iter().map(|found| BoardWord::new(found, alphabet)).collect(),
        );
        Self { board: grid.to_text(alphabet), rows: grid.rows(alphabet), points, words }
    }
}

impl ScoredBoard {
    pub(crate) fn new(grid: &Grid, score: Score, alphabet: &Alphabet) -> Self {
        Self { board: grid.to_text(alphabet), points: score.points(), words: score.words() }
    }

    /// Writes a line of JSON, or of three fields with tabs between.
    pub(crate) fn write(&self, out: &mut impl std::io::Write, json: bool) -> std::io::Result<()> {
        if json {
            crate::output::json_line(out, self)
        } else {
            writeln!(out, "{}\t{}\t{}", self.board, self.points, self.words)
        }
    }
}
