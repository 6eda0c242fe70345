//! Turns a word that fits into plays: scores it, and tries each way of using the blanks.

use std::ops::Range;

use super::lines::{Line, SPAN, span};
use super::{Candidate, Hand, Sink};
use crate::Letter;
use crate::run::cpu::bits;
use crate::scrabble::equity::{POINT, Stakes};
use crate::scrabble::model::KINDS;
use crate::scrabble::{Direction, Engine, Move, Play, Rack, Tile};

pub(super) struct Offerer<'a, S> {
    pub(super) engine: &'a Engine,
    pub(super) hand: &'a Hand,
    stakes: &'a Stakes,
    sink: &'a mut S,
    /// By square, the letters being tried.
    tried: [Tile; SPAN],
    /// By letter, the tiles not yet tried. Below zero, blanks must make up the difference.
    left: [i8; KINDS],
}

/// A play while its blanks are being chosen.
struct Draft<'a> {
    line: &'a Line,
    squares: u32,
    tiles: [Tile; Rack::CAPACITY + 1],
    len: usize,
    word_factor: i32,
}

impl<'a, S: Sink> Offerer<'a, S> {
    #[inline(always)]
    pub(super) fn new(
        engine: &'a Engine,
        hand: &'a Hand,
        stakes: &'a Stakes,
        sink: &'a mut S,
    ) -> Self {
        Self { engine, hand, stakes, sink, tried: [Tile::BLANK; SPAN], left: hand.counts }
    }

    #[inline(always)]
    pub(super) fn floor(&self) -> i32 {
        self.sink.floor()
    }

    /// Offers the word on these squares, if the rack can make it. `letter` is asked about each empty one, in order.
    #[inline(always)]
    pub(super) fn offer_word(
        &mut self,
        line: &Line,
        squares: Range<usize>,
        mut letter: impl FnMut(usize) -> Letter,
    ) {
        let (span, mut short) = (span(squares), 0);
        for at in bits(span & line.open) {
            let tile = Tile::of(letter(at));
            self.tried[at % SPAN] = tile;
            self.left[tile.face()] -= 1;
            short += i8::from(self.left[tile.face()] < 0);
        }
        if short <= self.left[0] {
            self.offer(line, span, short);
        }
        self.left = self.hand.counts;
    }

    /// Offers the letters being tried, of which `short` are not on the rack.
    #[inline(always)]
    fn offer(&mut self, line: &Line, span: u32, short: i8) {
        let (squares, rules) = (span & line.open, self.engine.rules());
        // One tile that makes words both ways is a play across.
        if squares.is_power_of_two()
            && line.direction == Direction::Down
            && squares & line.crossed != 0
        {
            return;
        }
        let mut draft = Draft { line, squares, tiles: [Tile::BLANK; _], len: 0, word_factor: 1 };
        let (mut main, mut crossing, mut part, mut lacking) = (0, 0, 0, 0);
        for at in bits(span & line.filled) {
            main += rules.value(line.tiles[at % SPAN]);
        }
        for at in bits(squares).map(|at| at % SPAN) {
            let (tile, word_factor) = (self.tried[at], i32::from(line.word_factors[at]));
            let points = rules.value(tile) * i32::from(line.letter_factors[at]);
            main += points;
            crossing += (line.crossed >> at & 1) as i32
                * (points + i32::from(line.cross_scores[at]))
                * word_factor;
            part += usize::from(self.hand.strides[tile.face()]);
            lacking |= u32::from(self.left[tile.face()] < 0) << at;
            draft.word_factor *= word_factor;
            draft.tiles[draft.len % (Rack::CAPACITY + 1)] = tile;
            draft.len += 1;
        }
        let score = main * draft.word_factor + crossing + self.hand.bonus(draft.len);
        match self.left[0] {
            0 => self.emit(&draft, score, part),
            // The usual case with a blank: it must be one of the tiles of the letter that is short.
            1 if short == 1 => {
                for at in bits(lacking) {
                    let number = (squares & ((1 << at) - 1)).count_ones() as usize;
                    let (score, part) = self.blank_out(&mut draft, number, at, score, part);
                    self.emit(&draft, score, part);
                    draft.tiles[number] = self.tried[at];
                }
            }
            blanks => self.choose_blanks(&mut draft, 0, (blanks, short), score, part),
        }
    }

    /// Tries the spare blanks on the tiles from `first` on, until none is short and beyond.
    fn choose_blanks(
        &mut self,
        draft: &mut Draft,
        first: usize,
        (blanks, short): (i8, i8),
        score: i32,
        part: usize,
    ) {
        if short == 0 {
            self.emit(draft, score, part);
        }
        for (number, at) in bits(draft.squares).enumerate().skip(first) {
            let tile = draft.tiles[number];
            let short = short - i8::from(self.left[tile.face()] < 0);
            if short >= blanks {
                continue;
            }
            let (score, part) = self.blank_out(draft, number, at, score, part);
            if blanks == 1 {
                self.emit(draft, score, part);
            } else {
                self.left[tile.face()] += 1;
                self.choose_blanks(draft, number + 1, (blanks - 1, short), score, part);
                self.left[tile.face()] -= 1;
            }
            draft.tiles[number] = tile;
        }
    }

    /// Makes a blank of the draft's tile `number`, on square `at`. Returns the new score and part.
    #[inline(always)]
    fn blank_out(
        &self,
        draft: &mut Draft,
        number: usize,
        at: usize,
        score: i32,
        part: usize,
    ) -> (i32, usize) {
        let (tile, line, strides) = (draft.tiles[number], draft.line, &self.hand.strides);
        let factor =
            draft.word_factor + (line.crossed >> at & 1) as i32 * i32::from(line.word_factors[at]);
        draft.tiles[number] = tile.letter().map_or(tile, Tile::blank_as);
        let loss = self.engine.rules().value(tile) * i32::from(line.letter_factors[at]) * factor;
        (score - loss, part + usize::from(strides[0]) - usize::from(strides[tile.face()]))
    }

    #[inline(always)]
    fn emit(&mut self, draft: &Draft, score: i32, part: usize) {
        let mut value = score * POINT + self.hand.worths[part];
        if value < self.floor() {
            return;
        }
        let start = draft.line.square(draft.squares.trailing_zeros() as usize);
        let play = Play::padded(
            start,
            draft.line.direction,
            *draft.tiles.first_chunk().expect("one is spare"),
            draft.len,
        );
        if self.stakes.opening {
            value -= self.engine.opening_cost(&play);
        }
        self.sink.take(Candidate { turn: Move::Play(play), score, value });
    }
}
