//! Boards as people type them, or paste them from a chat window.

use super::grid::{Face, english, qu};
use super::{Grid, Size};
use crate::error::quoted;
use crate::{Alphabet, Error, ErrorKind, Letter, Result};

const MAX_TEXT: usize = 64 << 10;

/// A face, and whether it is an unmarked U straight after an unmarked Q.
type Cell = (Face, bool);

impl Grid {
    /// Reads a board row by row: `oaanetriihkriflv`, `O A A N E T ...`, a line for each row, or rows split
    /// by `/`. `q` and `Qu` are the Qu face, `[th]` a face of two letters, `[q]` a bare Q and `#` a
    /// blocked cell. A title, coordinates, and the timestamps and nicks of a chat are passed over.
    ///
    /// A board that is not square needs its rows split, or its `size`. Where an unspaced `qu` could
    /// be one cell or two, it is two if that fits.
    ///
    /// # Errors
    /// If it has a stray character, ragged rows, or a number of cells that fits no size.
    pub fn parse(text: &str, alphabet: &Alphabet, size: Option<Size>) -> Result<Self> {
        let reader = Reader { alphabet, qu: qu(alphabet) };
        if text.len() > MAX_TEXT {
            return Err(Error::new(
                ErrorKind::Limit,
                format!("a board can have at most {0}x{0} cells", Size::MAX_SIDE),
            ));
        }
        // Files of a million boards are in this form.
        let side = text.len().isqrt();
        if alphabet.is_english()
            && size.is_none()
            && side > 1
            && side * side == text.len()
            && text.bytes().all(|byte| byte.is_ascii_alphabetic())
        {
            return Ok(Self {
                size: Size::new(side, side)?,
                faces: text.bytes().map(|byte| Face::usual(english(byte), reader.qu)).collect(),
            });
        }
        let mut rows = Vec::new();
        for row in board_lines(&without_colours(text)).iter().flat_map(|line| line.split('/')) {
            let tokens: Vec<_> = tokens(row).collect();
            let runs =
                tokens.iter().map(|token| reader.cells(token)).collect::<Result<Vec<_>>>()?;
            // `oaan etri ihkr iflv` is four rows, and `O A Qu N` is one.
            if tokens.iter().all(|token| {
                token.to_lowercase() == "qu"
                    || reader.cells(token).is_ok_and(|cells| cells.len() == 1)
            }) {
                rows.push(runs.into_iter().map(|cells| cells[0]).collect());
            } else if runs.iter().all(|run| run.len() > 1) {
                rows.extend(runs);
            } else {
                let long = tokens
                    .iter()
                    .zip(&runs)
                    .find(|(token, run)| run.len() > 1 && token.to_lowercase() != "qu");
                return Err(unreadable(format!(
                    "{} is not one cell; write a face of two letters as [th]",
                    quoted(long.map_or("", |(token, _)| token))
                )));
            }
        }
        rows.retain(|row: &Vec<Cell>| !row.is_empty());
        match rows.len() {
            0 | 1 => one_run(rows.concat(), size),
            _ if rows.iter().all(|row| row.len() == 1) => one_run(rows.concat(), size),
            _ => of_rows(rows, size),
        }
    }
}

struct Reader<'a> {
    alphabet: &'a Alphabet,
    qu: Option<[Letter; 2]>,
}

impl Reader<'_> {
    fn read(&self, text: &str) -> Result<crate::Word> {
        self.alphabet.read(text).map_err(|error| error.of_kind(ErrorKind::Board))
    }

    fn add_letters(&self, text: &str, cells: &mut Vec<Cell>) -> Result<()> {
        let mut before = None;
        for &letter in self.read(text)?.iter() {
            cells.push((
                Face::usual(letter, self.qu),
                self.qu.is_some_and(|[q, u]| before == Some(q) && letter == u),
            ));
            before = Some(letter);
        }
        Ok(())
    }

    fn cells(&self, mut token: &str) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        while let Some(at) = token.find(['[', '#']) {
            self.add_letters(&token[..at], &mut cells)?;
            let (inside, rest) = match token[at..].strip_prefix('[') {
                Some(open) => open.split_once(']').ok_or_else(|| unreadable("a [ has no ]"))?,
                None => ("#", &token[at + 1..]),
            };
            let face = match *if inside == "#" { Default::default() } else { self.read(inside)? } {
                [] if inside == "#" => Face::BLOCKED,
                [only] => Face([Some(only), None]),
                [first, second] => Face([Some(first), Some(second)]),
                _ => {
                    return Err(unreadable(format!(
                        "a face has one or two letters, not {}",
                        quoted(inside)
                    )));
                }
            };
            cells.push((face, false));
            token = rest;
        }
        self.add_letters(token, &mut cells).map(|()| cells)
    }
}

fn faces(cells: &[Cell], joins_qu: bool) -> Vec<Face> {
    cells
        .iter()
        .filter(|&&(_, follows_q)| !(joins_qu && follows_q))
        .map(|&(face, _)| face)
        .collect()
}

fn one_run(cells: Vec<Cell>, size: Option<Size>) -> Result<Grid> {
    let fits =
        |count: usize| size.map_or(count.isqrt().pow(2) == count, |size| size.cells() == count);
    let faces = faces(&cells, !fits(cells.len()));
    match (size, faces.len()) {
        (_, 0) => Err(unreadable("the board is empty")),
        (Some(size), count) if !fits(count) => Err(unreadable(format!(
            "the board has {count} cells, and {size} needs {}",
            size.cells()
        ))),
        (None, count) if !fits(count) => Err(unreadable(format!(
            "the board has {count} cells, which is no square; split its rows with /, or give its size"
        ))),
        (_, count) => Ok(Grid {
            size: size.map_or_else(|| Size::new(count.isqrt(), count.isqrt()), Ok)?,
            faces,
        }),
    }
}

fn of_rows(rows: Vec<Vec<Cell>>, size: Option<Size>) -> Result<Grid> {
    let read = |row: &[Cell], width: usize| {
        Some(faces(row, row.len() != width)).filter(|faces| faces.len() == width)
    };
    let widths = size
        .map_or(vec![rows.len(), rows[0].len(), faces(&rows[0], true).len()], |size| {
            vec![size.columns()]
        });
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

fn tokens(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;|\"'+-│─\u{feff}".contains(c))
        .filter(|token| !token.is_empty())
}

/// The lines that hold the board, without whatever surrounds it.
fn board_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<&str> =
        text.lines().map(message).filter(|line| tokens(line).next().is_some()).collect();
    let label =
        |line: &&str| line.to_ascii_lowercase().rfind("board:").map(|at| at + "board:".len());
    if let Some((at, start)) =
        lines.iter().enumerate().rev().find_map(|(at, line)| Some((at, label(line)?)))
    {
        lines[at] = &lines[at][start..];
        lines = if lines[at].contains('/') { vec![lines[at]] } else { lines.split_off(at) };
    }
    // Among rows that are spaced out, a line of words is a title or chatter.
    let is_spaced = |line: &&str| {
        tokens(line).count() > 1
            && tokens(line).all(|token| token.chars().count() <= 2 || token.starts_with('['))
    };
    let is_wordy = |line: &str| {
        line.contains([':', '!', '?'])
            || line.starts_with("# ") && !is_spaced(&line)
            || line.contains(char::is_lowercase)
                && line.starts_with(char::is_uppercase)
                && !line.starts_with("Qu")
    };
    if lines.iter().filter(|line| is_spaced(line)).count() >= 2 {
        let is_outside = |line: &&str| {
            !is_spaced(line)
                && (tokens(line).count() == 1
                    || tokens(line).filter(|token| token.len() > 2).count()
                        > tokens(line).count() / 3)
        };
        lines = lines.into_iter().skip_while(is_outside).collect();
        lines.truncate(lines.iter().rposition(|line| !is_outside(line)).map_or(0, |last| last + 1));
    } else if lines.len() > 1
        && (lines.len() > 2 || lines[1].len() > 8)
        && is_wordy(lines[0])
        && !is_wordy(lines[1])
    {
        lines.remove(0);
    }
    without_coordinates(&lines)
}

fn without_coordinates(lines: &[&str]) -> Vec<String> {
    let is_number = |token: &str| token.trim_end_matches(['.', ':', ')']).parse::<u8>().is_ok();
    let mut rows: Vec<Vec<&str>> = lines.iter().map(|line| tokens(line).collect()).collect();
    if rows.len() > 2 {
        let heading = rows[0].len();
        if rows[0].iter().all(|token| is_number(token)) {
            rows.remove(0);
            rows.iter_mut()
                .filter(|row| {
                    row.len() == heading + 1 || row.first().is_some_and(|token| is_number(token))
                })
                .for_each(|row| drop(row.drain(..1)));
        } else if rows[1..].iter().all(|row| row.first().is_some_and(|token| is_number(token))) {
            rows.retain(|row| row.first().is_some_and(|token| is_number(token)));
            rows.iter_mut().for_each(|row| row.retain(|token| !is_number(token)));
        }
    }
    rows.iter().map(|row| row.join(" ")).collect()
}

/// What was said in a line from a chat window.
fn message(line: &str) -> &str {
    if let Some((_, said)) = line.split_once('<').and_then(|(_, rest)| rest.split_once('>')) {
        return said;
    }
    let (first, rest) = line.trim_start().split_once(char::is_whitespace).unwrap_or((line, ""));
    let is_time = first.contains(':') && first.matches(char::is_numeric).count() >= 3;
    if is_time {
        rest.trim_start().split_once(['\t', '|', '│', ':']).map_or(rest, |(_, said)| said)
    } else {
        line
    }
}

/// Drops IRC's marks for bold and colour.
fn without_colours(text: &str) -> String {
    let mut parts = text.split('\x03');
    let first = parts.next().into_iter();
    let rest = parts.map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ','));
    first
        .chain(rest)
        .flat_map(str::chars)
        .filter(|c| !matches!(c, '\x02' | '\x0f' | '\x16' | '\x1d' | '\x1f'))
        .map(|c| if c == '\r' { '\n' } else { c })
        .collect()
}

fn unreadable(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Board, message)
}
