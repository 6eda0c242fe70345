//! A board, its neighbours and its symmetries.

use std::fmt;
use std::str::FromStr;

use crate::{Alphabet, Error, ErrorKind, Letter, Result};

/// The rows and columns of a board, each from 2 to 32. It reads and displays as `4x4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: usize,
    columns: usize,
}

impl Size {
    pub(super) const MAX_SIDE: usize = 32;

    /// A board of so many rows and columns.
    ///
    /// # Errors
    /// If either is out of range.
    pub fn new(rows: usize, columns: usize) -> Result<Self> {
        if [rows, columns].iter().all(|side| (2..=Self::MAX_SIDE).contains(side)) {
            return Ok(Self { rows, columns });
        }
        Err(Error::new(
            ErrorKind::Board,
            format!("a board has 2 to {} rows and columns, not {rows}x{columns}", Self::MAX_SIDE),
        ))
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns
    }

    pub(super) fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub(super) fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        let around = |at: usize, side: usize| at.saturating_sub(1)..side.min(at + 2);
        let cells = around(cell / self.columns, self.rows).flat_map(move |row| {
            around(cell % self.columns, self.columns).map(move |column| row * self.columns + column)
        });
        cells.filter(move |&other| other != cell)
    }

    /// Each way of turning or flipping the board onto itself, as the source of every cell.
    pub(super) fn symmetries(self) -> Vec<Vec<usize>> {
        // The bits of a way say whether it flips the rows, flips the columns, and transposes.
        let source = move |way: usize, cell: usize| {
            let flip = |at: usize, side: usize, bit: usize| {
                if way & bit == 0 { at } else { side - 1 - at }
            };
            let row = flip(cell / self.columns, self.rows, 1);
            let column = flip(cell % self.columns, self.columns, 2);
            if way & 4 == 0 { row * self.columns + column } else { column * self.columns + row }
        };
        let ways = if self.rows == self.columns { 8 } else { 4 };
        (0..ways).map(|way| (0..self.cells()).map(|cell| source(way, cell)).collect()).collect()
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.trim().parse(), columns.trim().parse()) {
            (Ok(rows), Ok(columns)) => Self::new(rows, columns),
            _ => Err(Error::new(ErrorKind::Board, "write a size as rows and columns, such as 4x4")),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// What a cell shows: one letter, two, or none if it is blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Face(pub(super) [Option<Letter>; 2]);

impl Face {
    pub(super) const BLOCKED: Self = Self([None; 2]);

    /// The usual face for a letter, which for Q is Qu.
    pub(super) fn usual(letter: Letter, qu: Option<[Letter; 2]>) -> Self {
        Self([Some(letter), qu.filter(|&[q, _]| q == letter).map(|[_, u]| u)])
    }

    /// The letter whose usual face this is, if it is one.
    fn usual_letter(self, qu: Option<[Letter; 2]>) -> Option<Letter> {
        self.0[0].filter(|&first| self == Self::usual(first, qu))
    }

    /// Whether each face is blocked or usual, and so is known by its [`number`](Self::number).
    #[inline]
    pub(super) fn are_plain(faces: &[Self], qu: Option<[Letter; 2]>) -> bool {
        let [q, u] = qu.map_or([0; 2], |qu| qu.map(|letter| letter.index() as u16));
        // As whole numbers, and with no early exit, they are checked a vector at a time.
        let mut strays = 0;
        for face in faces {
            let both = u16::from_le_bytes(face.0.map(|letter| letter.map_or(0, Letter::byte)));
            let usual_second = if both & 0xff == q { u } else { 0 };
            strays |= (both >> 8) ^ usual_second;
        }
        strays == 0
    }

    /// The index of its first letter, or 0 if it is blocked.
    #[inline]
    pub(super) fn number(self) -> u8 {
        self.0[0].map_or(0, Letter::byte)
    }

    pub(super) fn letters(self) -> impl Iterator<Item = Letter> {
        self.0.into_iter().flatten()
    }
}

pub(super) const ENGLISH_QU: [Letter; 2] = [english(b'q'), english(b'u')];

/// The letters Q and U, if the alphabet has both.
pub(super) fn qu(alphabet: &Alphabet) -> Option<[Letter; 2]> {
    if alphabet.is_english() {
        return Some(ENGLISH_QU);
    }
    let find = |label| alphabet.letters().find(|&letter| alphabet.label(letter) == label);
    Some([find("q")?, find("u")?])
}

/// The English letter of an ASCII one, in either case.
pub(super) const fn english(byte: u8) -> Letter {
    Letter::new(byte % 32)
}

/// A Boggle board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    pub(super) size: Size,
    pub(super) faces: Vec<Face>,
}

impl Grid {
    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The same board, turned or flipped to the orientation that comes first alphabetically.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let turned = self
            .size
            .symmetries()
            .into_iter()
            .map(|sources| sources.into_iter().map(|cell| self.faces[cell]).collect());
        Self { size: self.size, faces: turned.min().unwrap_or_default() }
    }

    /// Each row's faces as the dice show them: `A`, `Qu`, `[Th]`, a bare `[Q]`, or `#` for a blocked cell.
    pub fn rows(&self, alphabet: &Alphabet) -> Vec<Vec<String>> {
        let qu = qu(alphabet);
        let label = |face: &Face| {
            let [Some(first), second] = face.0 else { return "#".to_owned() };
            let text = format!(
                "{}{}",
                alphabet.upper(first),
                second.map_or("", |second| alphabet.label(second))
            );
            if *face == Face::usual(first, qu) { text } else { format!("[{text}]") }
        };
        self.faces.chunks(self.size.columns).map(|row| row.iter().map(label).collect()).collect()
    }

    /// The board on one line, in lower case, as [`parse`](Self::parse) reads it.
    pub fn to_text(&self, alphabet: &Alphabet) -> String {
        let qu = qu(alphabet);
        let is_square = self.size.rows == self.size.columns;
        // Most boards need no brackets, and scoring prints millions of them.
        if is_square && alphabet.is_english() && Face::are_plain(&self.faces, qu) {
            let character = |number| if number == 0 { b'#' } else { number + (b'a' - 1) };
            let ascii = self.faces.iter().map(|face| character(face.number())).collect();
            return String::from_utf8(ascii).expect("English letters are ASCII");
        }
        let mut text = String::with_capacity(self.faces.len() + self.size.rows);
        for (cell, &face) in self.faces.iter().enumerate() {
            if !is_square && cell > 0 && cell % self.size.columns == 0 {
                text.push('/');
            }
            // In rows, a Q and then a U could be taken for one face.
            let runs_on = !is_square && qu.is_some_and(|qu| self.starts_with_at(cell, qu));
            if face == Face::BLOCKED {
                text.push('#');
            } else if let Some(letter) = face.usual_letter(qu)
                && !runs_on
                && !alphabet.has_digraphs()
            {
                text.push_str(alphabet.label(letter));
            } else {
                text.push('[');
                text.extend(face.letters().map(|letter| alphabet.label(letter)));
                text.push(']');
            }
        }
        text
    }

    /// Whether a cell's face and the next begin with these letters.
    fn starts_with_at(&self, cell: usize, letters: [Letter; 2]) -> bool {
        self.faces[cell..].iter().take(2).map(|face| face.0[0]).eq(letters.map(Some))
    }
}
