//! Moves as game records write them: `8D JOK.R`, `-UUV` and `-`.

use super::tiles::{played, token};
use crate::error::quoted;
use crate::letters::{Case, Token};
use crate::scrabble::{Board, Direction, Move, Play, Position, Rack, Rules, Square, Tile};
use crate::{Error, ErrorKind, Result};

/// Text that has the form of a play. Only a board can tell whether it is one.
#[derive(Clone, Debug)]
pub(crate) struct Notation {
    pub(super) start: Square,
    pub(super) direction: Direction,
    pub(super) marks: Vec<Mark>,
}

/// What a notation says about one square.
#[derive(Clone, Copy, Debug)]
pub(super) enum Mark {
    /// A new tile, or the letter of one that is there.
    Tile(Tile),
    /// A tile that must be there already, perhaps with its letter.
    Through(Option<Tile>),
}

/// Reads `8H` as across and `H8` as down.
pub(crate) fn coordinate(text: &str) -> Option<(Square, Direction)> {
    let across = text.starts_with(|c: char| c.is_ascii_digit());
    let (first, second) = text.split_at(text.find(|c: char| c.is_ascii_digit() != across)?);
    let (row, column) = if across { (first, second) } else { (second, first) };
    let index = |letter: &u8| usize::from(letter.to_ascii_uppercase() - b'A');
    let column = match column.as_bytes() {
        letters if !letters.iter().all(u8::is_ascii_alphabetic) => return None,
        [only] => index(only),
        [first, second] => 26 * (index(first) + 1) + index(second),
        _ => return None,
    };
    let square = Square::new(row.parse::<usize>().ok()?.wrapping_sub(1), column);
    Some((square, if across { Direction::Across } else { Direction::Down }))
}

impl Notation {
    pub(crate) fn parse(place: &str, word: &str, rules: &Rules) -> Result<Self> {
        Self::of_tokens(place, rules.alphabet().scan(word, Case::Significant), rules)
    }

    pub(super) fn of_tokens(place: &str, tokens: Vec<Token>, rules: &Rules) -> Result<Self> {
        let Some((start, direction)) = coordinate(place) else {
            return Err(unplayable(format!(
                "{} is no square; write 8H for across or H8 for down",
                quoted(place)
            )));
        };
        if start.row().max(start.column()) >= rules.side() {
            return Err(unplayable(format!("{} is off the board", quoted(place))));
        }
        let (mut marks, mut bracketed) = (Vec::new(), false);
        for token in tokens {
            match played(token) {
                Ok(tile) if bracketed => marks.push(Mark::Through(Some(tile))),
                Ok(tile) => marks.push(Mark::Tile(tile)),
                Err('.') => marks.push(Mark::Through(None)),
                Err(bracket @ ('(' | ')')) => bracketed = bracket == '(',
                Err(other) => {
                    return Err(rules.alphabet().stranger(other).of_kind(ErrorKind::Move));
                }
            }
        }
        Ok(Self { start, direction, marks })
    }

    /// Marks on squares, in order. Any square that they skip must hold a tile.
    pub(super) fn of_squares(marks: &[(Square, Mark)], board: &Board) -> Result<Self> {
        let &(start, _) = marks.first().ok_or_else(|| unplayable("the play adds no tile"))?;
        let same_row = marks.iter().all(|(square, _)| square.row() == start.row());
        let direction = if same_row { Direction::Across } else { Direction::Down };
        let (mut notation, mut due) = (Self { start, direction, marks: Vec::new() }, start);
        for &(square, mark) in marks {
            if !board.has_square(square) {
                return Err(unplayable("the word runs off the board"));
            } else if square < due || (!same_row && square.column() != due.column()) {
                return Err(unplayable("the squares must run along one row or down one column"));
            }
            while due != square {
                notation.marks.push(Mark::Through(None));
                due = due.next(direction);
            }
            notation.marks.push(mark);
            due = due.next(direction);
        }
        Ok(notation)
    }

    /// The play that this is on `board`. A letter on a square that holds it is that tile, in whatever case.
    pub(crate) fn resolve(&self, board: &Board, rules: &Rules) -> Result<Play> {
        let (mut square, mut first, mut tiles) = (self.start, None, Vec::new());
        for &mark in &self.marks {
            match (mark, board.get(square)) {
                _ if !board.has_square(square) => {
                    return Err(unplayable("the word runs off the board"));
                }
                (Mark::Tile(tile), None) => {
                    first.get_or_insert(square);
                    tiles.push(tile);
                }
                (Mark::Through(_), None) => {
                    return Err(unplayable(format!("there is a gap at {square}")));
                }
                (Mark::Tile(tile) | Mark::Through(Some(tile)), Some(there))
                    if tile.face() != there.face() =>
                {
                    let (there, tile) = (rules.label(there), rules.label(tile));
                    return Err(unplayable(format!("{square} holds {there}, not {tile}")));
                }
                _ => {}
            }
            square = square.next(self.direction);
        }
        let start = first.ok_or_else(|| unplayable("the play adds no tile"))?;
        if tiles.len() > Rack::CAPACITY {
            return Err(unplayable(format!(
                "the play has {} tiles, and a rack holds {}",
                tiles.len(),
                rules.rack_size()
            )));
        }
        let play = Play::new(start, self.direction, &tiles);
        board.check(&play, rules)?;
        Ok(if board.has_neighbour(start, self.direction) { play } else { board.canonical(&play) })
    }

    /// Writes a play. Tiles that are on the board already are dots, or else `spelled` out in brackets.
    pub(crate) fn write(play: &Play, board: &Board, rules: &Rules, spelled: bool) -> String {
        let run: Vec<_> = board.run(play.start(), play.direction(), play.tiles()).collect();
        let mut tokens = Vec::new();
        for part in run.chunk_by(|a, b| a.2 == b.2) {
            let letters = part.iter().map(|&(_, tile, _)| token(tile));
            match part[0] {
                (.., true) => tokens.extend(letters),
                _ if spelled => tokens.extend(
                    [Token::Other('(')].into_iter().chain(letters).chain([Token::Other(')')]),
                ),
                _ => tokens.extend(letters.map(|_| Token::Other('.'))),
            }
        }
        let (start, word) = (run[0].0, rules.write_tokens(tokens));
        match play.direction() {
            Direction::Across => format!("{}{} {word}", start.row() + 1, start.column_name()),
            Direction::Down => format!("{start} {word}"),
        }
    }
}

impl Position {
    /// Reads a move as records write it: `8D JOKER` across, `D8 JOKER` down, lower case for a blank,
    /// a dot or the letter for a tile that is there, `-UUV` for an exchange and `-` for a pass.
    ///
    /// # Errors
    /// If it is none of those, or the play cannot lie there. The rack and the words are not judged.
    pub fn parse_move(&self, text: &str) -> Result<Move> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["-"] => Ok(Move::Pass),
            [tiles] if tiles.starts_with('-') => {
                Ok(Move::Exchange(self.rules.read_rack(&tiles[1..])?))
            }
            [place, word] => Notation::parse(place, word, &self.rules)?
                .resolve(&self.board, &self.rules)
                .map(Move::Play),
            _ => Err(unplayable(format!(
                "{} is no move; write a square and a word, as in 8H DOG",
                quoted(text)
            ))),
        }
    }

    /// The play that puts these tiles on these squares, given in any order.
    ///
    /// # Errors
    /// If they are not in one unbroken line, or cannot lie there. The rack and the words are not judged.
    pub fn play_of(&self, tiles: &[(Square, Tile)]) -> Result<Move> {
        let mut tiles = tiles.to_vec();
        tiles.sort_unstable();
        if tiles.iter().any(|(_, tile)| tile.letter().is_none()) {
            return Err(unplayable("a blank needs a letter"));
        }
        let marks: Vec<_> =
            tiles.into_iter().map(|(square, tile)| (square, Mark::Tile(tile))).collect();
        Notation::of_squares(&marks, &self.board)?.resolve(&self.board, &self.rules).map(Move::Play)
    }

    /// Writes a move as [`parse_move`](Self::parse_move) reads it, with dots for tiles that are there.
    pub fn notation(&self, turn: &Move) -> String {
        self.write_move(turn, false)
    }

    /// Writes a move for people, with the tiles that are there in brackets: `8G (CAT)S`.
    pub fn spelled_out(&self, turn: &Move) -> String {
        self.write_move(turn, true)
    }

    fn write_move(&self, turn: &Move, spelled: bool) -> String {
        match turn {
            Move::Play(play) => Notation::write(play, &self.board, &self.rules, spelled),
            _ => format!("-{}", self.rules.write_tiles(turn.tiles())),
        }
    }
}

pub(super) fn unplayable(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Move, message)
}
