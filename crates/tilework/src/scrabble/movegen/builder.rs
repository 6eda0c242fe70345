//! Turns a word that fits into plays: scores it, and tries each way of using the blanks.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::candidate::Candidate;
use super::line::{Line, SPAN, span};
use super::sink::Sink;
use super::subracks::Subracks;
use super::tables::SearchTables;
use super::valuation::{Valuation, opening_cost};
use crate::Letter;
use crate::run::cpu::bits;
use crate::scrabble::model::{Direction, Equity, KINDS, Move, Play, Rack, Tile};

/// Enough for a rack, and a power of two.
const ROOM: usize = Rack::CAPACITY + 1;

pub(super) struct PlayBuilder<'a, S> {
    pub(super) tables: &'a SearchTables,
    pub(super) subracks: &'a Subracks,
    valuation: &'a Valuation,
    sink: &'a mut S,
    /// By letter, the tiles not yet tried. Below zero, blanks must make up the difference.
    left: [i8; KINDS],
    /// By letter, the word's new tiles that bear it, as bits.
    copies: [u16; KINDS],
    /// That of the last word.
    short: Shortage,
}

/// What found a word.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Finder {
    /// It lays only letters that the rack has.
    Walk,
    /// The walk, which has just offered the same tiles on other squares.
    WalkAgain,
    /// Its keys can collide, so the rack may lack a letter.
    Index,
}

/// A play while its blanks are being chosen.
struct Draft<'a> {
    line: &'a Line,
    first_square: usize,
    tiles: [Tile; ROOM],
    /// By tile, its value times its square's [`Line::weights`].
    points: [u64; ROOM],
    len: usize,
    word_factor: i32,
}

impl Draft<'_> {
    /// The score of some points, of which the low half are in the main word and the high half in cross-words.
    #[inline(always)]
    fn score(&self, points: u64) -> i32 {
        points as i32 * self.word_factor + (points >> 32) as i32
    }

    #[inline(always)]
    fn play(&self) -> Play {
        let tiles = *self.tiles.first_chunk().expect("one is spare");
        Play::padded(self.line.square(self.first_square), self.line.direction, tiles, self.len)
    }
}

/// A play's score, and the number of the subrack that it uses.
#[derive(Clone, Copy)]
struct Tally {
    score: i32,
    subrack: usize,
}

/// The letters of a word for which the rack has no tile, and which must therefore be blanks.
#[derive(Clone, Copy, Default)]
struct Shortage {
    count: i8,
    /// The word's new tiles that bear such a letter, as bits.
    tiles: u16,
}

impl Shortage {
    /// The tiles that one of so many blanks could replace. With none to spare, it must be a letter that is short.
    #[inline(always)]
    fn choices(self, among: u16, blanks: i8) -> u16 {
        select_unpredictable(self.count == blanks, among & self.tiles, among)
    }
}

impl<'a, S: Sink> PlayBuilder<'a, S> {
    #[inline(always)]
    pub(super) fn new(
        tables: &'a SearchTables,
        subracks: &'a Subracks,
        valuation: &'a Valuation,
        sink: &'a mut S,
    ) -> Self {
        Self {
            tables,
            subracks,
            valuation,
            sink,
            left: subracks.counts,
            copies: [0; _],
            short: Shortage::default(),
        }
    }

    #[inline(always)]
    pub(super) fn floor(&self) -> Equity {
        self.sink.floor()
    }

    /// Offers the word on these squares, if the rack can make it. `letter` is asked about each empty one, in order.
    #[inline(always)]
    pub(super) fn offer_word(
        &mut self,
        line: &Line,
        squares: Range<usize>,
        finder: Finder,
        mut letter: impl FnMut(usize) -> Letter,
    ) {
        let subracks = self.subracks;
        let played_through = line.value_of(&squares);
        let squares = span(squares) & line.open;
        // One tile that makes words both ways is a play across.
        if squares.is_power_of_two()
            && line.direction == Direction::Down
            && squares & line.crossed != 0
        {
            return;
        }
        let first_square = squares.trailing_zeros() as usize;
        let len = squares.count_ones() as usize;
        let mut draft = Draft {
            line,
            first_square,
            tiles: [Tile::BLANK; _],
            points: [0; _],
            len,
            word_factor: 1,
        };
        let values = self.tables.rules.values();
        let mut points = played_through as u64;
        let mut crossing_tiles = 0;
        let mut word_factor = 1;
        let mut subrack = 0;
        for (number, at) in bits(squares).map(|at| at % SPAN).enumerate() {
            let tile = Tile::of(letter(at));
            let own = u64::from(values[tile.face()]) * line.weights[at];
            draft.tiles[number % ROOM] = tile;
            draft.points[number % ROOM] = own;
            let factor = i32::from(line.word_factors[at]);
            points += own;
            crossing_tiles += i32::from(line.cross_scores[at]) * factor;
            word_factor *= factor;
            subrack += usize::from(subracks.strides[tile.face()]);
        }
        draft.word_factor = word_factor;
        let score = draft.score(points) + crossing_tiles + subracks.bonus(len);
        let tally = Tally { score, subrack };
        let blanks = subracks.counts[0];
        if blanks == 0 && finder != Finder::Index {
            return self.emit(&draft, tally);
        }
        if finder != Finder::WalkAgain {
            self.short = self.find_shortage(&draft);
        }
        let short = self.short;
        if short.count == 0 {
            self.emit(&draft, tally);
        }
        let all = (1 << len) - 1;
        if blanks == 1 && short.count <= 1 {
            self.choose_last_blank(&mut draft, all, short, tally);
        } else if blanks > 1 && short.count <= blanks {
            self.choose_blanks(&mut draft, all, blanks, short, tally);
        }
    }

    #[inline(always)]
    fn find_shortage(&mut self, draft: &Draft) -> Shortage {
        self.left = self.subracks.counts;
        self.copies = [0; _];
        let mut short = Shortage::default();
        let mut bit = 1;
        for tile in &draft.tiles[..draft.len % ROOM] {
            self.left[tile.face()] -= 1;
            self.copies[tile.face()] |= bit;
            let is_short = self.left[tile.face()] < 0;
            short.count += i8::from(is_short);
            short.tiles |= select_unpredictable(is_short, self.copies[tile.face()], 0);
            bit <<= 1;
        }
        short
    }

    /// Tries two or more blanks among these tiles of the draft.
    fn choose_blanks(
        &mut self,
        draft: &mut Draft,
        among: u16,
        blanks: i8,
        short: Shortage,
        tally: Tally,
    ) {
        for number in bits(short.choices(among, blanks)) {
            let tile = draft.tiles[number % ROOM];
            let later = among & !1 << number;
            let left = self.left[tile.face()];
            let made_good = select_unpredictable(left == -1, self.copies[tile.face()], 0);
            let short = Shortage {
                count: short.count - i8::from(left < 0),
                tiles: short.tiles & !made_good,
            };
            let tally = self.blank_out(draft, number, tally);
            self.left[tile.face()] += 1;
            if short.count == 0 {
                self.emit(draft, tally);
            }
            if blanks == 2 {
                self.choose_last_blank(draft, later, short, tally);
            } else {
                self.choose_blanks(draft, later, blanks - 1, short, tally);
            }
            self.left[tile.face()] -= 1;
            draft.tiles[number % ROOM] = tile;
        }
    }

    #[inline(always)]
    fn choose_last_blank(&mut self, draft: &mut Draft, among: u16, short: Shortage, tally: Tally) {
        for number in bits(short.choices(among, 1)) {
            let tile = draft.tiles[number % ROOM];
            let tally = self.blank_out(draft, number, tally);
            self.emit(draft, tally);
            draft.tiles[number % ROOM] = tile;
        }
    }

    /// Makes a blank of one of the draft's tiles.
    #[inline(always)]
    fn blank_out(&self, draft: &mut Draft, number: usize, tally: Tally) -> Tally {
        let tile = draft.tiles[number % ROOM];
        draft.tiles[number % ROOM] = Tile::blank_as(Letter::new(tile.face() as u8));
        let strides = &self.subracks.strides;
        Tally {
            score: tally.score - draft.score(draft.points[number % ROOM]),
            subrack: tally.subrack + usize::from(strides[0]) - usize::from(strides[tile.face()]),
        }
    }

    #[inline(always)]
    fn emit(&mut self, draft: &Draft, Tally { score, subrack }: Tally) {
        let mut value = Equity::points(score);
        if S::VALUES_MOVES {
            value += self.subracks.worths[subrack];
            if value < self.floor() {
                return;
            }
            if self.valuation.is_opening {
                value -= opening_cost(&draft.play(), self.tables);
            }
        }
        self.sink.take(Candidate { turn: Move::Play(draft.play()), score, value });
    }
}
