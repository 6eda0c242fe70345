//! CGP: a position on one line.

use super::equipment::{self, Equipment};
use super::last_move;
use crate::error::quoted;
use crate::letters::{Case, Digraphs};
use crate::scrabble::model::spelling::played;
use crate::scrabble::model::{Board, Departures, MAX_PLAYERS, Position, Rack, Rules, Square, Tile};
use crate::{Error, ErrorKind, Result};

const MAX_SCORE: i32 = 1_000_000;
/// The keys of a rules file that CGP has operations for. Any other goes in our own, `rule`.
const OPCODES: [(&str, &str); 3] =
    [("bingo", "bb"), ("exchange_minimum", "etl"), ("scoreless_turns", "mcnz")];

/// A line, cut up but not yet understood.
struct Cgp<'a> {
    rows: &'a str,
    racks: &'a str,
    scores: &'a str,
    scoreless: &'a str,
    /// Each is an opcode and its operand.
    operations: Vec<(&'a str, &'a str)>,
}

impl<'a> Cgp<'a> {
    fn split(text: &'a str) -> Self {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\"'".contains(c));
        let (rows, rest) = match first_word(text) {
            (command, rest) if command.eq_ignore_ascii_case("cgp") => first_word(rest),
            rows_and_rest => rows_and_rest,
        };
        let (racks, rest) = first_word(rest);
        let (scores, rest) = first_word(rest);
        let (scoreless, rest) = first_word(rest);
        let operations = rest.split(';').map(first_word).collect();
        Self { rows, racks, scores, scoreless, operations }
    }

    fn operands(&self, wanted: &str) -> impl Iterator<Item = &'a str> {
        let found = self.operations.iter().filter(move |&&(opcode, _)| opcode == wanted);
        found.map(|&(_, operand)| operand)
    }

    /// The edited rules that the line carries, if it does.
    fn carried_rules(&self) -> Result<Option<Rules>> {
        Departures::read(self.operands("rule"))
    }

    fn equipment(&self) -> Equipment<'a> {
        let operand = |opcode| self.operands(opcode).next();
        let is_super = count_rows(self.rows) == equipment::SUPER_SIDE;
        Equipment {
            tiles: operand("ld"),
            board: operand("bdn").or(is_super.then_some(equipment::SUPER_BOARD)),
            lexicon: operand("lex").or_else(|| operand("l1")),
            variant: operand("var"),
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (first, rest.trim_start())
}

fn count_rows(rows: &str) -> usize {
    1 + rows.bytes().filter(|&byte| byte == b'/').count()
}

pub(crate) fn implied_rules(text: &str) -> Option<Rules> {
    let cgp = Cgp::split(text);
    if let Ok(Some(rules)) = cgp.carried_rules() {
        return Some(rules);
    }
    cgp.equipment().rules().ok()?
}

/// The operand of `lm`, unless `laid` follows to settle what it means.
pub(crate) fn open_last_move(text: &str) -> Option<&str> {
    let cgp = Cgp::split(text);
    let is_settled = cgp.operands("laid").next().is_some();
    cgp.operands("lm").next().filter(|_| !is_settled)
}

pub(crate) fn read(text: &str, rules: &Rules) -> Result<Position> {
    let cgp = Cgp::split(text);
    if cgp.scoreless.is_empty() {
        return Err(malformed(
            "a CGP position has four fields: the rows, the racks, the scores and the scoreless turns",
        ));
    }
    if text.trim().contains('\n') && text.lines().filter(|line| is_position(line)).count() > 1 {
        return Err(malformed("there is more than one position here; give one at a time"));
    }
    let mut position = Position::new(&rules.overridden_by(cgp.carried_rules()?));
    cgp.equipment().check(&position.rules)?;
    position.board = read_board(cgp.rows, &position.rules)?;
    read_players(&mut position, cgp.racks, cgp.scores)?;
    let Ok(scoreless) = cgp.scoreless.trim_end_matches(';').parse::<u16>() else {
        let number = quoted(cgp.scoreless);
        return Err(malformed(format!("{number} is no number of scoreless turns")));
    };
    position.scoreless = scoreless.into();
    for &(opcode, operand) in &cgp.operations {
        operate(&mut position, opcode, operand)?;
    }
    position.check_tiles()?;
    position.last = match cgp.operands("laid").next() {
        Some(laid) => last_move::as_written(&position, laid),
        None => cgp.operands("lm").next().and_then(|play| last_move::if_plain(&position, play)),
    };
    Ok(position)
}

/// Whether a line opens with rows, as the rest of a wrapped position does not.
fn is_position(line: &str) -> bool {
    count_rows(Cgp::split(line).rows) > MAX_PLAYERS
}

fn read_board(text: &str, rules: &Rules) -> Result<Board> {
    let rows = count_rows(text);
    if rows != rules.side() {
        return Err(malformed(format!(
            "the position has {rows} rows, and the {} board has {}",
            rules.name(),
            rules.side()
        )));
    }
    let mut board = Board::new(rules);
    for (row, text) in text.split('/').enumerate() {
        // A digraph belongs in brackets, but one that is bare shows by the row's length.
        let squares = read_row(text, Digraphs::Bracketed, rules)
            .or_else(|error| read_row(text, Digraphs::Bare, rules).map_err(|_| error))
            .map_err(|why| malformed(format!("row {}{why}", row + 1)))?;
        for (column, tile) in squares.into_iter().enumerate() {
            if let Some(tile) = tile {
                board.put(Square::new(row, column), tile);
            }
        }
    }
    Ok(board)
}

/// A row's squares, or else what to say of the row.
fn read_row(text: &str, digraphs: Digraphs, rules: &Rules) -> Result<Vec<Option<Tile>>, String> {
    let side = rules.side();
    let mut squares = vec![None; side];
    let mut column = 0;
    let mut gap = 0;
    for token in rules.scan(text, Case::Significant, digraphs) {
        match played(token) {
            Ok(tile) => {
                column += std::mem::take(&mut gap);
                if let Some(square) = squares.get_mut(column) {
                    *square = Some(tile);
                }
                column += 1;
            }
            Err(digit @ '0'..='9') => gap = (10 * gap + (digit as usize - '0' as usize)).min(9999),
            Err(other) => return Err(format!(": {}", rules.stranger(other))),
        }
    }
    match column + gap {
        count if count == side => Ok(squares),
        count => Err(format!(" has {count} squares, not {side}")),
    }
}

fn read_players(position: &mut Position, racks: &str, scores: &str) -> Result<()> {
    let players = racks.split('/').count();
    if !(2..=MAX_PLAYERS).contains(&players) {
        return Err(malformed("give two to four racks joined by /, as in AEINRST/"));
    }
    if scores.split('/').count() != players {
        return Err(malformed(format!("there are {players} racks, so give as many scores")));
    }
    position.players = players;
    for (order, (rack, score)) in racks.split('/').zip(scores.split('/')).enumerate() {
        position.racks[order] = position.rules.read_filed_rack(rack)?;
        position.scores[order] = match score.parse() {
            Ok(points) if (-MAX_SCORE..=MAX_SCORE).contains(&points) => points,
            _ => return Err(malformed(format!("{} is no score", quoted(score)))),
        };
    }
    Ok(())
}

fn operate(position: &mut Position, opcode: &str, operand: &str) -> Result<()> {
    let number = || {
        let number = operand.parse::<u16>().map(usize::from);
        number.map_err(|_| malformed(format!("{opcode} needs a number")))
    };
    match opcode {
        "bb" | "etl" | "mcnz" => {
            position.rules = position.rules.clone().with_operation(opcode, number()?)?;
        }
        "passes" => position.passes = number()?,
        "last_turns" => position.last_turns = number()?,
        "oru" => position.racks[1..].fill(Rack::EMPTY),
        _ => {}
    }
    Ok(())
}

pub(crate) fn write(position: &Position) -> String {
    let rules = position.rules();
    let rows: Vec<_> = (0..rules.side()).map(|row| write_row(position, row)).collect();
    let racks: Vec<_> = position.racks().iter().map(|rack| rules.write_filed_tiles(rack)).collect();
    let scores: Vec<_> = position.scores().iter().map(i32::to_string).collect();
    let mut line = format!(
        "{} {} {} {}",
        rows.join("/"),
        racks.join("/"),
        scores.join("/"),
        position.scoreless
    );
    let operations =
        [rule_operations(rules), count_operations(position), last_move::operations(position)];
    for operation in operations.concat() {
        line += &format!(" {operation};");
    }
    line
}

fn write_row(position: &Position, row: usize) -> String {
    let columns = 0..position.rules().side();
    let cells: Vec<_> =
        columns.map(|column| position.board().get(Square::new(row, column))).collect();
    let write_run = |run: &[Option<Tile>]| match run[0] {
        Some(tile) => position.rules().write_tiles(&[tile]),
        None => run.len().to_string(),
    };
    cells.chunk_by(|a, b| a.is_none() && b.is_none()).map(write_run).collect()
}

/// Our own operations, for what some rules count besides the scoreless turns.
fn count_operations(position: &Position) -> Vec<String> {
    let counts = [("passes", position.passes), ("last_turns", position.last_turns)];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    counts.map(|(opcode, count)| format!("{opcode} {count}")).collect()
}

fn rule_operations(rules: &Rules) -> Vec<String> {
    let departures = Departures::of(rules);
    let mut operations = Vec::new();
    if let Some(board) = equipment::board_name(departures.base) {
        operations.push(format!("bdn {board}"));
    }
    if departures.base != "english" {
        operations.push(format!("ld {}", equipment::tiles_name(departures.base)));
    }
    let mut is_all_said = true;
    for (key, value) in &departures.changes {
        match OPCODES.iter().find(|(known, _)| known == key) {
            Some((_, opcode)) => operations.push(format!("{opcode} {value}")),
            None => is_all_said = false,
        }
    }
    if !is_all_said {
        operations.extend(departures.phrases().map(|phrase| format!("rule {phrase}")));
    }
    operations
}

fn malformed(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Position, message)
}
