//! Boards as people type them, or paste them from a chat window.

use super::grid::{ENGLISH_QU, Face, Grid, Size, english, qu};
use super::paste::{Paste, tokens};
use crate::error::quoted;
use crate::{Alphabet, Error, ErrorKind, Letter, Result, Word};

const MAX_TEXT: usize = 64 << 10;

#[derive(Clone, Copy)]
struct Cell {
    face: Face,
    /// An unmarked U straight after an unmarked Q, which may be part of that cell.
    follows_q: bool,
}

impl Grid {
    /// Reads a board row by row: `oaanetriihkriflv`, `O A A N E T ...`, a line for each row, or rows split
    /// by `/`. `q` and `Qu` are the Qu face, `[th]` a face of two letters, `[q]` a bare Q and `#` a
    /// blocked cell. A title, coordinates, and the timestamps and nicks of a chat are passed over.
    ///
    /// A board that is not square needs its rows split, or its `size`. Where an unspaced `qu` could
    /// be one cell or two, it is two if that fits.
    ///
    /// # Errors
    /// If it has a stray character, ragged rows, or a number of cells that fits no size, or if
    /// its first line could as well be a title as a row.
    pub fn parse(text: &str, alphabet: &Alphabet, size: Option<Size>) -> Result<Self> {
        if text.len() > MAX_TEXT {
            let message = format!("a board can have at most {0}x{0} cells", Size::MAX_SIDE);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let reader = Reader { alphabet, qu: qu(alphabet), size };
        reader.plain_square(text).unwrap_or_else(|| reader.paste(&Paste::new(text)))
    }
}

struct Reader<'a> {
    alphabet: &'a Alphabet,
    qu: Option<[Letter; 2]>,
    size: Option<Size>,
}

impl Reader<'_> {
    /// The quick way, for the form that files of a million boards are in.
    fn plain_square(&self, text: &str) -> Option<Result<Grid>> {
        let side = text.len().isqrt();
        // With no early exit, the letters are checked a vector at a time.
        let is_plain = self.alphabet.is_english()
            && self.size.is_none()
            && side > 1
            && side * side == text.len()
            && text.bytes().fold(true, |all, byte| all & byte.is_ascii_alphabetic());
        is_plain.then(|| {
            let faces = text.bytes().map(|byte| Face::usual(english(byte), Some(ENGLISH_QU)));
            Ok(Grid { size: Size::new(side, side)?, faces: faces.collect() })
        })
    }

    /// A line that could be a row is passed over only if the board is plainly whole without it.
    fn paste(&self, paste: &Paste) -> Result<Grid> {
        let core = paste.core();
        let widened = paste.widened(core.clone());
        let without = self.grid(&paste.rows(core.clone()));
        if widened == core {
            return without;
        }
        let with = self.grid(&paste.rows(widened.clone()));
        let is_whole = |grid: &Grid| self.size.is_some() || grid.size.rows() == grid.size.columns();
        // One row of four is a square too.
        let is_lone_row = |grid: &Grid| core.len() == 1 && grid.faces.len() == 4;
        match (with, without) {
            (Ok(with), _) if is_whole(&with) => Ok(with),
            (with, Ok(without)) if is_whole(&without) && !is_lone_row(&without) => match with {
                Ok(with) if paste.is_lower_case_and_unspaced(core) => Err(unreadable(format!(
                    "{} could be a title or a row; remove it, or give the size as {}",
                    quoted(paste.line(widened.start)),
                    with.size
                ))),
                _ => Ok(without),
            },
            (with, _) => with,
        }
    }

    fn grid(&self, lines: &[String]) -> Result<Grid> {
        let mut rows = Vec::new();
        for text in lines.iter().flat_map(|line| line.split('/')) {
            rows.extend(self.rows(text)?);
        }
        rows.retain(|row| !row.is_empty());
        if rows.len() <= 1 || rows.iter().all(|row| row.len() == 1) {
            one_run(&rows.concat(), self.size)
        } else {
            of_rows(&rows, self.size)
        }
    }

    /// `oaan etri ihkr iflv` is four rows, and `O A Qu N` is one.
    fn rows(&self, text: &str) -> Result<Vec<Vec<Cell>>> {
        let runs = tokens(text).map(|token| self.cells(token)).collect::<Result<Vec<_>>>()?;
        let is_one_cell =
            |token: &str, run: &[Cell]| run.len() == 1 || token.to_lowercase() == "qu";
        match tokens(text).zip(&runs).find(|(token, run)| !is_one_cell(token, run)) {
            None => Ok(vec![runs.iter().map(|run| run[0]).collect()]),
            Some(_) if runs.iter().all(|run| run.len() > 1) => Ok(runs),
            Some((token, _)) => Err(unreadable(format!(
                "{} is not one cell; write a face of two letters as [th]",
                quoted(token)
            ))),
        }
    }

    fn cells(&self, mut token: &str) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        while let Some(at) = token.find(['[', '#']) {
            self.add_letters(&token[..at], &mut cells)?;
            let (inside, rest) = match token[at..].strip_prefix('[') {
                Some(open) => open.split_once(']').ok_or_else(|| unreadable("a [ has no ]"))?,
                None => ("#", &token[at + 1..]),
            };
            cells.push(Cell { face: self.marked_face(inside)?, follows_q: false });
            token = rest;
        }
        self.add_letters(token, &mut cells)?;
        Ok(cells)
    }

    fn add_letters(&self, text: &str, cells: &mut Vec<Cell>) -> Result<()> {
        let mut before = None;
        for &letter in self.read(text)?.iter() {
            let follows_q = self.qu.is_some_and(|[q, u]| before == Some(q) && letter == u);
            cells.push(Cell { face: Face::usual(letter, self.qu), follows_q });
            before = Some(letter);
        }
        Ok(())
    }

    /// The face for `#`, or for what stands in brackets.
    fn marked_face(&self, text: &str) -> Result<Face> {
        if text == "#" {
            return Ok(Face::BLOCKED);
        }
        match *self.read(text)? {
            [only] => Ok(Face([Some(only), None])),
            [first, second] => Ok(Face([Some(first), Some(second)])),
            _ => Err(unreadable(format!("a face has one or two letters, not {}", quoted(text)))),
        }
    }

    fn read(&self, text: &str) -> Result<Word> {
        self.alphabet.read(text).map_err(|error| error.of_kind(ErrorKind::Board))
    }
}

fn faces(cells: &[Cell], joins_qu: bool) -> Vec<Face> {
    cells.iter().filter(|cell| !(joins_qu && cell.follows_q)).map(|cell| cell.face).collect()
}

fn one_run(cells: &[Cell], size: Option<Size>) -> Result<Grid> {
    let fits =
        |count: usize| size.map_or(count.isqrt().pow(2) == count, |size| size.cells() == count);
    let faces = faces(cells, !fits(cells.len()));
    let count = faces.len();
    match size {
        _ if count == 0 => Err(unreadable("the board is empty")),
        Some(size) if fits(count) => Ok(Grid { size, faces }),
        None if fits(count) => Ok(Grid { size: Size::new(count.isqrt(), count.isqrt())?, faces }),
        Some(size) => Err(unreadable(format!(
            "the board has {count} cells, and {size} needs {}",
            size.cells()
        ))),
        None => Err(unreadable(format!(
            "the board has {count} cells, which is no square; split its rows with /, or give its size"
        ))),
    }
}

fn of_rows(rows: &[Vec<Cell>], size: Option<Size>) -> Result<Grid> {
    let read = |row: &[Cell], width: usize| {
        Some(faces(row, row.len() != width)).filter(|faces| faces.len() == width)
    };
    // A square is likeliest, and then the first row's width with `qu` as two cells, or as one.
    let widths = match size {
        Some(size) => vec![size.columns()],
        None => vec![rows.len(), rows[0].len(), faces(&rows[0], true).len()],
    };
    for &width in &widths {
        if let Some(faces) = rows.iter().map(|row| read(row, width)).collect::<Option<Vec<_>>>() {
            let found = Size::new(rows.len(), width)?;
            return match size {
                Some(size) if size != found => {
                    Err(unreadable(format!("the board is {found}, not {size}")))
                }
                _ => Ok(Grid { size: found, faces: faces.concat() }),
            };
        }
    }
    let width = widths[widths.len() - 1];
    let odd = rows.iter().position(|row| read(row, width).is_none()).unwrap_or(0);
    Err(unreadable(format!(
        "the board is ragged: row {} has {} cells, not {width}",
        odd + 1,
        faces(&rows[odd], true).len()
    )))
}

fn unreadable(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Board, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, size: Option<&str>) -> Result<String> {
        let english = Alphabet::english();
        let size = size.map(|size| size.parse().unwrap());
        Grid::parse(text, &english, size).map(|grid| grid.to_text(&english))
    }

    #[test]
    fn no_row_is_lost_as_a_title_or_as_chatter() {
        for text in [
            "Sers\npatg\nline\nsers\n",
            "Sers\nPatg\nLine\nSers\n",
            "Sers\nPatg\nLine\nsers\n",
            "SErs\nPATG\nLINE\nSERS\n",
            "SERS\nP A T G\nL I N E\nS E R S\n",
            "S E R S\nP A T G\nL I N E\nsers\n",
            "S e r s\npatg\nline\nsers\n",
            "Sers patg\nline sers\n",
            "S E R S\n2 P A T G\n3 L I N E\n4 S E R S\n",
            "Wednesday\nSers\npatg\nline\nsers\n",
            "My board!\nRound two\nsers\npatg\nline\nsers\n",
            "Daily\nsers\npatg\nline\nsers\n",
            "Test\nSERS\nPATG\nLINE\nSERS\n",
            "Board:\nSers\npatg\nline\nsers\n",
            "S E R S\nP A T G\nL I N E\nS E R S\nnice\n",
        ] {
            assert_eq!(read(text, None).as_deref(), Ok("serspatglinesers"), "{text}");
        }
        for text in ["Sers\npatg\nline", "Sers\nPatg\nLine", "Wednesday\nsers\npatg\nline"] {
            assert_eq!(read(text, None).as_deref(), Ok("sers/patg/line"), "{text}");
        }
    }

    #[test]
    fn a_slip_in_an_outer_row_is_named() {
        for (text, cause) in [
            ("Serss\npatg\nline\nsers", "ragged"),
            ("se?s\npatg\nline\nsers", "'?'"),
            ("S E R S\nP A T G\nL I N E\nser", "row 4 has 3"),
        ] {
            let error = read(text, None).unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }

    #[test]
    fn a_line_that_could_be_either_needs_the_size() {
        let text = "Test\nsers\npatg\nline\nsers";
        assert_eq!(
            read(text, None).unwrap_err().to_string(),
            "\"Test\" could be a title or a row; remove it, or give the size as 5x4"
        );
        assert_eq!(read(text, Some("5x4")).unwrap(), "test/sers/patg/line/sers");
        assert_eq!(read(text, Some("4x4")).unwrap(), "serspatglinesers");
    }
}
