//! The board as rows and columns alike, with cross-checks that are mended after each play.

use super::cross_checks::CrossChecker;
use super::index::KEYS;
use super::line::{Line, SPAN};
use crate::letters::LetterSet;
use crate::lexicon::Graph;
use crate::run::cpu::{Avx2, bits, with_cpu};
use crate::scrabble::model::{Board, Direction, Play, Rules, Tile};

/// By line, the squares that have just been filled.
type NewTiles = [u32; 2 * SPAN];

/// Every row, and then every column.
#[derive(Clone)]
pub(crate) struct Lines {
    lines: Vec<Line>,
    side: usize,
    /// The lines that have changed since [`take_changes`](Self::take_changes).
    changed: u64,
}

impl Lines {
    pub(crate) fn new(rules: &Rules) -> Self {
        let side = rules.side();
        let all = |direction| (0..side).map(move |offset| Line::new(rules, direction, offset));
        let lines = all(Direction::Across).chain(all(Direction::Down)).collect();
        Self { lines, side, changed: (1 << (2 * side)) - 1 }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.lines.len()
    }

    #[inline(always)]
    pub(crate) fn line(&self, number: usize) -> &Line {
        &self.lines[number]
    }

    /// The line that crosses square `at` of this one, and the place of that square along it.
    #[inline(always)]
    pub(crate) fn across(&self, number: usize, at: usize) -> (usize, usize) {
        if number < self.side { (self.side + at, number) } else { (at, number - self.side) }
    }

    /// The line of a play, and the squares that its tiles would take.
    #[inline(always)]
    pub(crate) fn locate(&self, play: &Play) -> (usize, u32) {
        let (number, first) = match play.direction() {
            Direction::Across => (play.start().row(), play.start().column()),
            Direction::Down => (self.side + play.start().column(), play.start().row()),
        };
        let ahead = self.lines[number].open >> first << first;
        let mut beyond = ahead;
        for _ in play.tiles() {
            beyond &= beyond.wrapping_sub(1);
        }
        (number, ahead ^ beyond)
    }

    pub(crate) fn take_changes(&mut self) -> u64 {
        std::mem::take(&mut self.changed)
    }

    pub(crate) fn restore(&mut self, saved: &Self) {
        for (number, (line, saved)) in self.lines.iter_mut().zip(&saved.lines).enumerate() {
            if line != saved {
                line.clone_from(saved);
                self.changed |= 1 << number;
            }
        }
    }

    /// Copies only the lines in a mask.
    pub(crate) fn copy_lines(&mut self, other: &Self, mask: u64) {
        for number in bits(mask) {
            self.lines[number].clone_from(&other.lines[number]);
        }
    }

    /// Catches up with a board. If that has lost a tile, it starts again from the `empty` one.
    #[inline(always)]
    pub(super) fn follow(&mut self, board: &Board, empty: &Self, checker: &CrossChecker) {
        let mut rows = 0_u32;
        for row in 0..self.side {
            let pairs = self.lines[row].tiles.iter().zip(board.row(row));
            let differences =
                pairs.fold(0, |all, (ours, theirs)| all | ours.bits() ^ theirs.bits());
            rows |= u32::from(differences != 0) << row;
        }
        let lost_a_tile = |row: usize| {
            bits(self.lines[row].filled).any(|at| self.lines[row].tiles[at] != board.row(row)[at])
        };
        if bits(rows).any(lost_a_tile) {
            self.lines.clone_from(&empty.lines);
            self.changed = empty.changed;
            rows = (1 << self.side) - 1;
        }
        let mut new = [0; _];
        for row in bits(rows) {
            for at in bits(self.lines[row].open).filter(|&at| board.row(row)[at] != Tile::BLANK) {
                self.put(row, at, board.row(row)[at], &checker.rules, &mut new);
            }
        }
        self.mend(&new, checker);
    }

    /// As [`place`](Self::place), for callers that have not picked a processor.
    pub(crate) fn lay(&mut self, play: &Play, checker: &CrossChecker) {
        with_cpu!(Avx2::detect(), self.place(play, checker));
    }

    #[inline(always)]
    pub(super) fn place(&mut self, play: &Play, checker: &CrossChecker) {
        let (number, squares) = self.locate(play);
        let mut new = [0; _];
        for (at, &tile) in bits(squares).zip(play.tiles()) {
            self.put(number, at, tile, &checker.rules, &mut new);
        }
        self.mend(&new, checker);
    }

    #[inline(always)]
    fn put(&mut self, number: usize, at: usize, tile: Tile, rules: &Rules, new: &mut NewTiles) {
        let value = rules.value(tile) as i16;
        let key = KEYS[tile.face()];
        for (number, at) in [(number, at), self.across(number, at)] {
            let line = &mut self.lines[number];
            line.tiles[at] = tile;
            line.crossings[at] = LetterSet::from_bits(1 << tile.face());
            line.filled |= 1 << at;
            line.links[at] = LetterSet::ALL;
            line.open &= !(1 << at);
            for (square, sum) in (0..).zip(&mut line.values_before) {
                *sum += value * i16::from(square > at as i16);
            }
            for (square, sum) in (0..).zip(&mut line.keys_before) {
                *sum = sum.wrapping_add(if square > at as i32 { key } else { 0 });
            }
            new[number] |= 1 << at;
        }
    }

    /// Checks again each empty square at the end of a run that has grown.
    #[inline(always)]
    fn mend(&mut self, new: &NewTiles, checker: &CrossChecker) {
        let gaddag = checker.lexicon().gaddag();
        for number in (0..self.len()).filter(|&number| new[number] != 0) {
            let line = &self.lines[number];
            let ends = bits(new[number]).fold(0, |ends, at| ends | line.run_ends(at));
            for at in bits(ends & line.open) {
                self.check(number, at, gaddag, checker);
            }
            self.changed |= 1 << number;
        }
        for number in [self.side / 2, self.side + self.side / 2] {
            if self.lines[number].centre != 0 && new.iter().any(|&squares| squares != 0) {
                self.lines[number].centre = 0;
                self.changed |= 1 << number;
            }
        }
    }

    #[inline(always)]
    fn check(&mut self, number: usize, at: usize, gaddag: Graph, checker: &CrossChecker) {
        let line = &mut self.lines[number];
        let run = line.run_start(at)..line.run_end(at);
        let fit = checker.between(&line.tiles[run.start..at], &line.tiles[at + 1..run.end], gaddag);
        let score = line.value_of(&run);
        line.links[at] = fit.links;

        let (number, at) = self.across(number, at);
        let crossing = &mut self.lines[number];
        crossing.crossings[at] = fit.words;
        crossing.cross_scores[at] = score as i16;
        crossing.cross_factors[at] = crossing.word_factors[at];
        let in_crossing = u64::from(crossing.cross_factors[at]) << 32;
        crossing.weights[at] = u64::from(crossing.letter_factors[at]) * (in_crossing | 1);
        crossing.crossed |= 1 << at;
        self.changed |= 1 << number;
    }
}
