//! Turns a word that fits into plays: scores it, and tries each way of using the blanks.

use std::ops::Range;

use super::lines::{Line, SPAN, span};
use super::{Candidate, Hand, Sink};
use crate::Letter;
use crate::run::cpu::bits;
use crate::scrabble::equity::{POINT, Stakes};
use crate::scrabble::model::KINDS;
use crate::scrabble::{Direction, Engine, Move, Play, Rack, Tile};

/// Enough for a rack, and a power of two.
const ROOM: usize = Rack::CAPACITY + 1;

pub(super) struct Offerer<'a, S> {
    pub(super) engine: &'a Engine,
    pub(super) hand: &'a Hand,
    stakes: &'a Stakes,
    sink: &'a mut S,
    /// By letter, the tiles not yet tried. Below zero, blanks must make up the difference.
    left: [i8; KINDS],
}

/// A play while its blanks are being chosen.
struct Draft<'a> {
    line: &'a Line,
    first_square: usize,
    tiles: [Tile; ROOM],
    /// By tile, its value on its square, and what a crossing word multiplies that by.
    points: [(u16, u16); ROOM],
    len: usize,
    word_factor: i32,
}

/// A play's score, and the part of the hand that it uses.
#[derive(Clone, Copy)]
struct Bill {
    score: i32,
    part: usize,
}

impl<'a, S: Sink> Offerer<'a, S> {
    #[inline(always)]
    pub(super) fn new(
        engine: &'a Engine,
        hand: &'a Hand,
        stakes: &'a Stakes,
        sink: &'a mut S,
    ) -> Self {
        Self { engine, hand, stakes, sink, left: hand.counts }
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
        let (filled, hand) = (line.value_of(&squares), self.hand);
        let squares = span(squares) & line.open;
        // One tile that makes words both ways is a play across.
        if squares.is_power_of_two()
            && line.direction == Direction::Down
            && squares & line.crossed != 0
        {
            return;
        }
        let (first_square, len) =
            (squares.trailing_zeros() as usize, squares.count_ones() as usize);
        let mut draft = Draft {
            line,
            first_square,
            tiles: [Tile::BLANK; _],
            points: [(0, 0); _],
            len,
            word_factor: 1,
        };
        let (mut main, mut crossing, mut word_factor) = (filled, 0, 1);
        let (values, mut part, mut short) = (self.engine.rules().values(), 0, 0);
        for (number, at) in bits(squares).map(|at| at % SPAN).enumerate() {
            let tile = Tile::of(letter(at));
            let own = u16::from(values[tile.face()]) * u16::from(line.letter_factors[at]);
            let cross_factor = u16::from(line.cross_factors[at]);
            draft.tiles[number % ROOM] = tile;
            draft.points[number % ROOM] = (own, cross_factor);
            main += i32::from(own);
            crossing +=
                (i32::from(own) + i32::from(line.cross_scores[at])) * i32::from(cross_factor);
            word_factor *= i32::from(line.word_factors[at]);
            part += usize::from(hand.strides[tile.face()]);
            self.left[tile.face()] -= 1;
            short += i8::from(self.left[tile.face()] < 0);
        }
        draft.word_factor = word_factor;
        let bill = Bill { score: main * word_factor + crossing + hand.bonus(len), part };
        if short == 0 {
            self.emit(&draft, bill);
        }
        let (blanks, all) = (hand.counts[0], (1 << len) - 1);
        if blanks == 1 && short <= 1 {
            self.choose_last_blank(&mut draft, all, short, bill);
        } else if blanks > 1 && short <= blanks {
            self.choose_blanks(&mut draft, all, (blanks, short), bill);
        }
        self.left = hand.counts;
    }

    /// Tries two or more blanks among these tiles of the draft, when so many letters are `short`.
    fn choose_blanks(
        &mut self,
        draft: &mut Draft,
        among: u32,
        (blanks, short): (i8, i8),
        bill: Bill,
    ) {
        for number in bits(self.choices(draft, among, blanks == short)) {
            let (tile, later) = (draft.tiles[number % ROOM], among & !1 << number);
            let short = short - i8::from(self.left[tile.face()] < 0);
            let bill = self.blank_out(draft, number, bill);
            self.left[tile.face()] += 1;
            if short == 0 {
                self.emit(draft, bill);
            }
            if blanks == 2 {
                self.choose_last_blank(draft, later, short, bill);
            } else {
                self.choose_blanks(draft, later, (blanks - 1, short), bill);
            }
            self.left[tile.face()] -= 1;
            draft.tiles[number % ROOM] = tile;
        }
    }

    #[inline(always)]
    fn choose_last_blank(&mut self, draft: &mut Draft, among: u32, short: i8, bill: Bill) {
        for number in bits(self.choices(draft, among, short == 1)) {
            let tile = draft.tiles[number % ROOM];
            let bill = self.blank_out(draft, number, bill);
            self.emit(draft, bill);
            draft.tiles[number % ROOM] = tile;
        }
    }

    /// The tiles that a blank could replace. With none to spare, it must be a letter that is short.
    #[inline(always)]
    fn choices(&self, draft: &Draft, among: u32, none_spare: bool) -> u32 {
        let is_short = |number: usize| self.left[draft.tiles[number % ROOM].face()] < 0;
        if none_spare {
            bits(among).fold(0, |short, number| short | u32::from(is_short(number)) << number)
        } else {
            among
        }
    }

    /// Makes a blank of one of the draft's tiles.
    #[inline(always)]
    fn blank_out(&self, draft: &mut Draft, number: usize, bill: Bill) -> Bill {
        let (tile, (points, cross_factor)) =
            (draft.tiles[number % ROOM], draft.points[number % ROOM]);
        draft.tiles[number % ROOM] = tile.letter().map_or(tile, Tile::blank_as);
        let strides = &self.hand.strides;
        Bill {
            score: bill.score - i32::from(points) * (draft.word_factor + i32::from(cross_factor)),
            part: bill.part + usize::from(strides[0]) - usize::from(strides[tile.face()]),
        }
    }

    #[inline(always)]
    fn emit(&mut self, draft: &Draft, Bill { score, part }: Bill) {
        let mut value = score * POINT + self.hand.worths[part];
        if value < self.floor() {
            return;
        }
        let start = draft.line.square(draft.first_square);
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
