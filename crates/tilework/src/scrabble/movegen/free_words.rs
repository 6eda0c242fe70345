//! Where a word can go that plays through no tile, and touches the board only by its cross-words.
//!
//! A rack makes the same such words wherever they go, so they are found once. Each is then tried on
//! every line at once: `CAT` can start where a square takes C, the next takes A, and the one after T.

use super::line::SPAN;
use super::lines::Lines;
use crate::Letter;
use crate::letters::LetterSet;
use crate::run::cpu::bits;
use crate::run::lanes::{LANES, lanes_where};
use crate::scrabble::model::{KINDS, Rules};

/// Some squares of each of sixteen lines, as bits.
type Squares = [u32; LANES];

/// Sixteen lines.
#[derive(Clone)]
struct Band {
    /// By letter, the squares whose cross-checks allow it.
    takes: [Squares; KINDS],
    /// By length, the squares from which so many are clear of the line's tiles, and one is an anchor.
    starts: [Squares; Rules::MAX_RACK + 1],
}

#[derive(Default)]
pub(super) struct FreePlaces {
    bands: Vec<Band>,
}

impl FreePlaces {
    /// Looks over a board, for words of these letters.
    #[inline(always)]
    pub(super) fn survey(&mut self, lines: &Lines, letters: LetterSet) {
        let empty = || Band { takes: [[0; _]; _], starts: [[0; _]; _] };
        self.bands.resize_with(lines.len().div_ceil(LANES), empty);
        for (band, first) in self.bands.iter_mut().zip((0..).step_by(LANES)) {
            let lines = || (first..lines.len().min(first + LANES)).map(|number| lines.line(number));
            let mut clear = [0; LANES];
            let mut anchors = [0; LANES];
            let mut unchecked = [0; LANES];
            for (lane, line) in lines().enumerate() {
                clear[lane] = line.open & !line.beside_tiles();
                anchors[lane] = line.anchors();
                unchecked[lane] = !line.crossed;
            }
            for letter in letters {
                band.takes[letter.index()] = unchecked;
            }
            for (lane, line) in lines().enumerate() {
                for at in bits(clear[lane] & line.crossed) {
                    for letter in line.crossings[at % SPAN] & letters {
                        band.takes[letter.index()][lane] |= 1 << at;
                    }
                }
            }
            band.find_starts(clear, anchors);
        }
    }

    /// Visits the line and first square of each place for a word.
    #[inline(always)]
    pub(super) fn each_place(&self, word: &[Letter], mut visit: impl FnMut(usize, usize)) {
        for (band, first) in self.bands.iter().zip((0..).step_by(LANES)) {
            let mut starts = band.starts[word.len()];
            for (at, letter) in word.iter().enumerate() {
                for (starts, takes) in starts.iter_mut().zip(band.takes[letter.index() % KINDS]) {
                    *starts &= takes >> at;
                }
            }
            for lane in bits(lanes_where(|lane| starts[lane] != 0)) {
                for start in bits(starts[lane % LANES]) {
                    visit(first + lane, start);
                }
            }
        }
    }
}

impl Band {
    #[inline(always)]
    fn find_starts(&mut self, clear: Squares, anchors: Squares) {
        let mut has_room = [u32::MAX; LANES];
        let mut touches = [0; LANES];
        for (last, starts) in self.starts[1..].iter_mut().enumerate() {
            for lane in 0..LANES {
                has_room[lane] &= clear[lane] >> last;
                touches[lane] |= anchors[lane] >> last;
                starts[lane] = has_room[lane] & touches[lane];
            }
        }
    }
}
