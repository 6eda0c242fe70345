//! The scores of many Boggle boards.

use std::fmt;
use std::io::{self, BufWriter, Write};

use serde::Serialize;
use tilework::boggle::{Grid, Score, Scorer, Size, Solver};
use tilework::{Alphabet, Control};

use super::format::LineFormat;
use super::lines::{Chunk, LineFile, Outcome};

/// Input shorter than this is scored sooner without a scorer's tables. A guess.
const FEW_BYTES: usize = 2000;
/// Some thousands of boards, so that handing a chunk over costs nothing beside them. A guess.
const CHUNK_BYTES: usize = 64 << 10;

/// A board and its totals. As plain text, they have tabs between.
#[derive(Clone, Debug, Serialize)]
pub struct ScoredBoard {
    pub board: String,
    pub points: u32,
    pub words: u32,
}

impl ScoredBoard {
    pub fn new(grid: &Grid, score: Score, alphabet: &Alphabet) -> Self {
        Self { board: grid.to_text(alphabet), points: score.points(), words: score.words() }
    }

    /// Reads lines of plain text back, and ranks them: the richest first, and then by their letters.
    pub fn read_ranked(text: &str) -> Option<Vec<Self>> {
        let mut boards = text.lines().map(Self::read).collect::<Option<Vec<_>>>()?;
        boards.sort_by(|a, b| b.points.cmp(&a.points).then_with(|| a.board.cmp(&b.board)));
        Some(boards)
    }

    fn read(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        // The lines may come from somebody else's file, and go to a terminal.
        let board = fields.next().filter(|board| !board.contains(char::is_control))?;
        let points = fields.next()?.parse().ok()?;
        let words = fields.next()?.parse().ok()?;
        Some(Self { board: board.to_owned(), points, words })
    }

    /// Adds the line that it displays as. Going through `fmt` would take several times as long.
    fn answer_plainly(&self, chunk: &mut Chunk) {
        chunk.answer_with_bytes(self.board.as_bytes());
        for figure in [self.points, self.words] {
            chunk.answer_with_bytes(b"\t");
            chunk.answer_with_bytes(itoa::Buffer::new().format(figure).as_bytes());
        }
        chunk.answer_with_bytes(b"\n");
    }

    pub fn write_all(boards: &[Self], format: LineFormat, out: &mut dyn Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        for board in boards {
            format.write_line(&mut out, board)?;
        }
        out.flush()
    }
}

impl fmt::Display for ScoredBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}", self.board, self.points, self.words)
    }
}

/// Writes a [`ScoredBoard`] for each line. `size` is for boards that do not show their own shape.
pub fn score_boards(
    boards: LineFile,
    size: Option<Size>,
    solver: &Solver,
    control: &Control,
    out: &mut dyn Write,
) -> Outcome {
    let alphabet = solver.lexicon().alphabet();
    let has_tabs = boards.text.contains('\t');
    let scorer = || (boards.text.len() > FEW_BYTES).then(|| solver.scorer());
    let score = |scorer: &mut Option<Scorer>, chunk: &mut Chunk| {
        let grids = chunk.read(|line| {
            let board = if has_tabs { without_figures(line) } else { line };
            Grid::parse(board, alphabet, size)
        });
        let scores = match scorer {
            Some(scorer) => scorer.score_all(&grids),
            None => grids.iter().map(|grid| Score::of(&solver.solve(grid))).collect(),
        };
        for (grid, score) in grids.iter().zip(scores) {
            let scored = ScoredBoard::new(grid, score, alphabet);
            match boards.format {
                LineFormat::Plain => scored.answer_plainly(chunk),
                LineFormat::JsonLines => chunk.answer(&scored),
            }
        }
    };
    boards.answer_in_chunks(CHUNK_BYTES, control, scorer, score, out)
}

/// What follows a tab may be the figures of an earlier run.
fn without_figures(line: &str) -> &str {
    match line.split_once('\t') {
        Some((board, rest)) if rest.starts_with(char::is_numeric) => board,
        _ => line,
    }
}
