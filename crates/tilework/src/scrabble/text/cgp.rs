//! CGP: a position on one line.

use super::notation::{Mark, Notation};
use super::tiles::{played, token};
use crate::error::quoted;
use crate::letters::{Case, Token};
use crate::scrabble::model::{Laid, MAX_PLAYERS};
use crate::scrabble::{Board, Play, Position, Rack, Rules, Square};
use crate::{Error, ErrorKind, Result};

const MAX_SCORE: i32 = 1_000_000;

impl Position {
    /// Reads a CGP line. Of its operations, `bb`, `etl`, `mcnz`, `oru` and `lm` take effect; others are skipped.
    ///
    /// # Errors
    /// If it is malformed, does not fit the board, or has tiles that the set lacks.
    pub fn from_cgp(text: &str, rules: &Rules) -> Result<Self> {
        let ([rows, racks, scores, scoreless], operations) = fields(text);
        if scoreless.is_empty() {
            return Err(malformed(
                "a CGP position has four fields: the rows, the racks, the scores and the scoreless turns",
            ));
        }
        let mut position = Self::new(rules);
        position.board = read_board(rows, rules)?;
        position.players = racks.split('/').count();
        if !(2..=MAX_PLAYERS).contains(&position.players) {
            return Err(malformed("give two to four racks joined by /, as in AEINRST/"));
        }
        if scores.split('/').count() != position.players {
            return Err(malformed(format!(
                "there are {} racks, so give as many scores",
                position.players
            )));
        }
        for (seat, (rack, score)) in racks.split('/').zip(scores.split('/')).enumerate() {
            position.racks[seat] = rules.read_rack(rack)?;
            position.scores[seat] =
                (score.parse().ok().filter(|score| (-MAX_SCORE..=MAX_SCORE).contains(score)))
                    .ok_or_else(|| malformed(format!("{} is no score", quoted(score))))?;
        }
        position.scoreless = (scoreless.trim_end_matches(';').parse::<u16>().map(usize::from))
            .map_err(|_| {
                malformed(format!("{} is no number of scoreless turns", quoted(scoreless)))
            })?;
        for (opcode, operand) in operations {
            position.operate(opcode, operand)?;
        }
        position.check_tiles()?;
        Ok(position)
    }

    fn operate(&mut self, opcode: &str, operand: &str) -> Result<()> {
        match opcode {
            "bb" | "etl" | "mcnz" => {
                let number =
                    operand.parse().map_err(|_| malformed(format!("{opcode} needs a number")))?;
                self.rules = self.rules.clone().with_operation(opcode, number)?;
            }
            "oru" => self.racks[1..].fill(Rack::EMPTY),
            "lm" => {
                let play = operand.split_once(['.', ' ']);
                self.last = play.and_then(|(place, word)| self.find_laid(place, word));
            }
            "var"
                if !["classic", "classic_super", "crosswordgame"]
                    .contains(&&*operand.to_lowercase()) =>
            {
                return Err(Error::new(
                    ErrorKind::Unsupported,
                    format!("the variant {} is not played here", quoted(operand)),
                ));
            }
            _ => {}
        }
        Ok(())
    }

    /// The same position, knowing that this play, in the notation of records, was the last one.
    /// Write the tiles that it played through as dots or in brackets.
    ///
    /// # Errors
    /// If the board does not hold it.
    pub fn with_last_play(mut self, text: &str) -> Result<Self> {
        self.last = text
            .trim()
            .split_once(' ')
            .and_then(|(place, word)| self.find_laid(place, word.trim()));
        match self.last {
            Some(_) => Ok(self),
            None => Err(Error::new(
                ErrorKind::Move,
                format!("the board does not hold the play {}", quoted(text)),
            )),
        }
    }

    /// The squares of the play just made, if it is known.
    pub fn last_squares(&self) -> Vec<Square> {
        self.last.into_iter().flat_map(Laid::squares).collect()
    }

    fn find_laid(&self, place: &str, word: &str) -> Option<Laid> {
        let notation = Notation::parse(place, word, &self.rules).ok()?;
        let (mut square, mut new) = (notation.start, Vec::new());
        for (step, mark) in notation.marks.iter().enumerate() {
            let there = self.board.get(square)?;
            match mark {
                Mark::Tile(tile) if tile.face() != there.face() => return None,
                Mark::Tile(_) => new.push((square, step, there)),
                Mark::Through(_) => {}
            }
            square = square.next(notation.direction);
        }
        let &(start, first, _) = new.first().filter(|_| new.len() <= self.rules.rack_size())?;
        let tiles: Vec<_> = new.iter().map(|&(.., tile)| tile).collect();
        let steps = new.iter().map(|(_, step, _)| 1 << (step - first)).sum();
        Some(Laid { play: Play::new(start, notation.direction, &tiles), steps })
    }

    /// Writes the position's four CGP fields, and `ld` for rules other than the English ones.
    pub fn to_cgp(&self) -> String {
        let side = self.rules.side();
        let row = |row| {
            let cells: Vec<_> =
                (0..side).map(|column| self.board.get(Square::new(row, column))).collect();
            let runs = cells.chunk_by(|a, b| a.is_none() && b.is_none());
            self.rules.write_tokens(runs.flat_map(|run| match run[0] {
                Some(tile) => vec![token(tile)],
                None => run.len().to_string().chars().map(Token::Other).collect(),
            }))
        };
        let rows: Vec<_> = (0..side).map(row).collect();
        let racks: Vec<_> =
            self.racks[..self.players].iter().map(|rack| self.rules.write_tiles(rack)).collect();
        let scores: Vec<_> = self.scores().iter().map(i32::to_string).collect();
        let named = Rules::names().skip(1).find(|&name| name == self.rules.name());
        let operation = named.map_or(String::new(), |name| format!(" ld {name};"));
        format!(
            "{} {} {} {}{operation}",
            rows.join("/"),
            racks.join("/"),
            scores.join("/"),
            self.scoreless
        )
    }
}

impl Rules {
    /// The built-in rules that a CGP line implies, by its `ld` operation or its size.
    pub fn implied_by_cgp(text: &str) -> Option<Self> {
        let ([rows, ..], mut operations) = fields(text);
        if rows.split('/').count() == 21 {
            return Self::named("super").ok();
        }
        operations.find(|&(opcode, _)| opcode == "ld").and_then(|(_, name)| Self::named(name).ok())
    }
}

/// The four fields, and each operation's code and operand.
fn fields(text: &str) -> ([&str; 4], impl Iterator<Item = (&str, &str)>) {
    fn cut(text: &str) -> (&str, &str) {
        let (first, rest) =
            text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
        (first, rest.trim_start())
    }
    let mut rest = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\"'".contains(c));
    if cut(rest).0.eq_ignore_ascii_case("cgp") {
        rest = cut(rest).1;
    }
    let fields = [(); 4].map(|()| {
        let field;
        (field, rest) = cut(rest);
        field
    });
    (fields, rest.split(';').map(cut))
}

fn read_board(text: &str, rules: &Rules) -> Result<Board> {
    let (mut board, side) = (Board::new(rules), rules.side());
    let rows = text.split('/').count();
    if rows != side {
        return Err(malformed(format!(
            "the position has {rows} rows, and the {} board has {side}",
            rules.name()
        )));
    }
    for (row, text) in text.split('/').enumerate() {
        let (mut column, mut gap) = (0_usize, 0_usize);
        for token in rules.alphabet().scan(text, Case::Significant) {
            match played(token) {
                Ok(tile) => {
                    column += std::mem::take(&mut gap);
                    if column < side {
                        board.put(Square::new(row, column), tile);
                    }
                    column += 1;
                }
                Err(digit @ '0'..='9') => {
                    gap = (10 * gap + (digit as usize - '0' as usize)).min(9999)
                }
                Err(other) => {
                    return Err(malformed(format!(
                        "row {}: {}",
                        row + 1,
                        rules.alphabet().stranger(other)
                    )));
                }
            }
        }
        if column + gap != side {
            return Err(malformed(format!(
                "row {} has {} squares, not {side}",
                row + 1,
                column + gap
            )));
        }
    }
    Ok(board)
}

fn malformed(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Position, message)
}
