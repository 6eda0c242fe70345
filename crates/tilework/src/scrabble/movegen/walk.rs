//! Finds the words along some lines by following the GADDAG outward from each anchor.
//!
//! A play belongs to the first anchor that it covers. When every play is wanted, only the squares beside
//! a line's own tiles are anchors, and [other words](super::free_words) are found just once. A letter is tried once, whether a tile or a
//! blank supplies it; which tiles are blanks is settled only when a word is found.
//!
//! The walk is breadth first: every path takes one step, and then every survivor takes another.
//! Dead ends are then dropped without a branch, and the loads of different paths overlap.

use std::hint::select_unpredictable;

use super::builder::{Finder, PlayBuilder};
use super::free_words::FreePlaces;
use super::line::{Line, SPAN};
use super::lines::Lines;
use super::sink::Sink;
use super::subracks::Supplies;
use crate::Letter;
use crate::letters::LetterSet;
use crate::lexicon::{Edge, Graph};
use crate::run::cpu::{Avx2, bits, with_cpu};
use crate::run::pile::Pile;
use crate::scrabble::model::Rules;

/// A rack's worth of letters fits one number.
const LETTER_BITS: u32 = u64::BITS / Rules::MAX_RACK as u32;

/// No board has this line, so the words of a rack alone are spelled on it.
const EMPTY_LINE: usize = 2 * SPAN - 1;

/// Every square of a line.
pub(super) const EVERYWHERE: u32 = u32::MAX;

/// A word in the making.
#[derive(Clone, Copy, Default)]
struct Path {
    /// The letters laid, the first lowest.
    laid: u64,
    /// From the lowest: sixteen bits for the subrack that is left, sixteen for the place, and the edge.
    /// As one number it is copied in one instruction, and a step is an addition.
    state: u64,
}

impl Path {
    const NEXT_SQUARE: u64 = 1 << 16;

    #[inline(always)]
    fn new(laid: u64, edge: Edge, left: u16, place: Place) -> Self {
        Self { laid, state: u64::from(place.0) << 16 | u64::from(left) }.taking(edge)
    }

    #[inline(always)]
    fn taking(self, edge: Edge) -> Self {
        Self { state: u64::from(edge.0) << 32 | u64::from(self.state as u32), ..self }
    }

    #[inline(always)]
    fn edge(self) -> Edge {
        Edge((self.state >> 32) as u32)
    }

    #[inline(always)]
    fn place(self) -> Place {
        Place((self.state >> 16) as u16)
    }

    #[inline(always)]
    fn left(self) -> u16 {
        self.state as u16
    }
}

/// From the lowest: five bits for the square to be filled next, six for its line, and five for the
/// word's other end. Going backward, that is where it will resume; going forward, where it starts.
#[derive(Clone, Copy, Default)]
struct Place(u16);

impl Place {
    #[inline(always)]
    fn new(line: usize, at: usize, other_end: usize) -> Self {
        Self((other_end << 11 | line << 5 | at) as u16)
    }

    #[inline(always)]
    fn square(self) -> usize {
        usize::from(self.0) % (1 << 11)
    }

    #[inline(always)]
    fn line(self) -> usize {
        self.square() / SPAN
    }

    #[inline(always)]
    fn at(self) -> usize {
        self.square() % SPAN
    }

    #[inline(always)]
    fn other_end(self) -> usize {
        usize::from(self.0 >> 11)
    }
}

/// The letters that a word can have on a square. Bit 0 says that a tile is already there.
#[derive(Clone, Copy, Default)]
struct Demand(u64);

impl Demand {
    #[inline(always)]
    fn is_met(self) -> bool {
        self.0 & 1 != 0
    }
}

/// The space that a walk needs.
pub(crate) struct Walk {
    /// By [square](Place::square).
    demands: Box<[Demand; 2 * SPAN * SPAN]>,
    /// By square, the letters that a word may have just before it, if that is before its anchor.
    room_before: Box<[LetterSet; 2 * SPAN * SPAN]>,
    /// The paths that can go on, each with the letters that it can take.
    backward: Pile<(Path, LetterSet)>,
    forward: Pile<(Path, LetterSet)>,
    /// The number of all those letters, in each pile.
    steps_back: usize,
    steps_on: usize,
    /// The paths that have just taken a step.
    moved_back: Pile<Path>,
    moved_on: Pile<Path>,
    words: Pile<Path>,
    pub(super) avx2: Option<Avx2>,
}

impl Walk {
    pub(crate) fn new() -> Self {
        Self {
            demands: Box::new([Demand::default(); _]),
            room_before: Box::new([LetterSet::EMPTY; _]),
            backward: Pile::default(),
            forward: Pile::default(),
            steps_back: 0,
            steps_on: 0,
            moved_back: Pile::default(),
            moved_on: Pile::default(),
            words: Pile::default(),
            avx2: Avx2::detect(),
        }
    }

    /// Gives up the memory that many blanks have needed.
    pub(super) fn slim(&mut self) {
        [&mut self.backward, &mut self.forward].into_iter().for_each(Pile::slim);
        [&mut self.moved_back, &mut self.moved_on, &mut self.words]
            .into_iter()
            .for_each(Pile::slim);
    }

    /// Starts a path at each of a line's anchors that is among the `wanted` squares.
    #[inline(always)]
    pub(super) fn start(
        &mut self,
        builder: &PlayBuilder<impl Sink>,
        lines: &Lines,
        number: usize,
        anchors: u32,
        wanted: u32,
    ) {
        if anchors & wanted == 0 {
            return;
        }
        let line = lines.line(number);
        let gaddag = builder.tables.lexicon().gaddag();
        let demands = &mut self.demands[SPAN * number..][..SPAN];
        let room_before = &mut self.room_before[SPAN * number..][..SPAN];
        for at in 0..builder.tables.rules.side().min(SPAN - 1) {
            let allowed = line.allowed(at);
            demands[at] = Demand(allowed.bits() | u64::from(line.filled >> at & 1));
            let is_room = (line.open & !anchors) >> at & 1 != 0;
            room_before[at + 1] = select_unpredictable(is_room, allowed, LetterSet::EMPTY);
        }

        let mut backward = self.backward.fill(SPAN);
        let mut forward = self.forward.fill(SPAN);
        let left = builder.subracks.whole();
        for anchor in bits(anchors & wanted) {
            let allowed = line.allowed(anchor) & builder.subracks.supplies().letters(left);
            if allowed.is_empty() {
                continue;
            }
            let start = line.run_start(anchor);
            let end = line.run_end(anchor);
            let read_back = |from, to| {
                gaddag.follow(gaddag.root(), line.letters(from, to).rev()).unwrap_or_default()
            };
            // After tiles on the board, the word's start is known, and it has only to be read on.
            let is_after_tiles = start < anchor;
            let (edge, other_end) = match is_after_tiles {
                true => (gaddag.turn_or_nowhere(read_back(start, anchor).node()), start),
                false => (read_back(anchor + 1, end), end),
            };
            let path = Path::new(0, edge, left, Place::new(number, anchor, other_end));
            let choices = gaddag.letters(edge.node()) & allowed;
            let (paths, steps) = match is_after_tiles {
                true => (&mut forward, &mut self.steps_on),
                false => (&mut backward, &mut self.steps_back),
            };
            paths.push_if(!choices.is_empty(), (path, choices));
            *steps += choices.len();
        }
    }

    /// Follows the paths that have been started to their ends, and offers every word.
    #[inline(always)]
    pub(super) fn finish(&mut self, builder: &mut PlayBuilder<impl Sink>, lines: &Lines) {
        let gaddag = builder.tables.lexicon().gaddag();
        while self.advance(gaddag, builder.subracks.supplies()) {
            for word in self.words.take() {
                offer(builder, lines, word);
            }
        }
    }

    /// Offers every word that covers one of these anchors, in any line.
    #[inline(always)]
    pub(super) fn cover_board(
        &mut self,
        builder: &mut PlayBuilder<impl Sink>,
        lines: &Lines,
        anchors: impl Fn(&Line) -> u32,
    ) {
        for number in 0..lines.len() {
            self.start(builder, lines, number, anchors(lines.line(number)), EVERYWHERE);
            // With blanks, one line has paths enough, and all together would not stay in cache.
            if builder.subracks.counts[0] > 0 || number + 1 == lines.len() {
                self.finish(builder, lines);
            }
        }
    }

    /// Offers each word of the rack alone in each of its places. No other path may have been started.
    #[inline(always)]
    pub(super) fn offer_free_words(
        &mut self,
        builder: &mut PlayBuilder<impl Sink>,
        lines: &Lines,
        places: &FreePlaces,
    ) {
        let gaddag = builder.tables.lexicon().gaddag();
        let left = builder.subracks.whole();
        self.demands[SPAN * EMPTY_LINE..].fill(Demand(LetterSet::ALL.bits()));
        let edge = gaddag.follow(gaddag.root(), []).unwrap_or_default();
        let path = Path::new(0, edge, left, Place::new(EMPTY_LINE, 0, 1));
        let choices = gaddag.letters(edge.node()) & builder.subracks.supplies().letters(left);
        self.backward.fill(1).push_if(true, (path, choices));
        self.steps_back += choices.len();
        while self.advance(gaddag, builder.subracks.supplies()) {
            for word in self.words.take().iter().filter(|word| word.place().at() > 1) {
                // Letters beyond the word's end are made up, so that this loop has a fixed length.
                let laid = word.laid | u64::MAX << (LETTER_BITS * word.place().at() as u32);
                let letters: [_; Rules::MAX_RACK] =
                    std::array::from_fn(|at| letter_of(laid >> (LETTER_BITS * at as u32)));
                let word = &letters[..word.place().at()];
                let mut finder = Finder::Walk;
                places.each_place(
                    word,
                    #[inline(always)]
                    |number, start| {
                        let squares = start..start + word.len();
                        builder
                            .offer_word(lines.line(number), squares, finder, |at| word[at - start]);
                        finder = Finder::WalkAgain;
                    },
                );
            }
        }
    }

    /// Takes every path one step further, if there is any. It is not generic, and so is compiled once.
    #[inline(never)]
    fn advance(&mut self, gaddag: Graph, supplies: Supplies) -> bool {
        if self.backward.is_empty() && self.forward.is_empty() {
            return false;
        }
        // Each pass asks for the nodes that a later one will read, which are seldom in cache.
        with_cpu!(self.avx2, self.step_backward(gaddag, supplies));
        with_cpu!(self.avx2, self.step_forward(gaddag, supplies));
        with_cpu!(self.avx2, self.look_back(gaddag, supplies));
        with_cpu!(self.avx2, self.look_ahead(gaddag, supplies));
        true
    }

    /// Lays a letter on the anchor, or on a free square before it.
    #[inline(always)]
    fn step_backward(&mut self, gaddag: Graph, supplies: Supplies) {
        let paths = self.backward.take();
        let mut moved = self.moved_back.fill(std::mem::take(&mut self.steps_back));
        for &(path, choices) in paths {
            let own_letters = supplies.own_letters(path.left());
            for (letter, edge) in gaddag.known_edges(path.edge().node(), choices) {
                gaddag.prefetch(edge.node());
                let laid = path.laid << LETTER_BITS | letter.index() as u64;
                let state = path.state - u64::from(supplies.stride(own_letters, letter));
                moved.push_if(true, Path { laid, state }.taking(edge));
            }
        }
    }

    /// Lays a letter on a square after the anchor, or reads the tile that is there.
    #[inline(always)]
    fn step_forward(&mut self, gaddag: Graph, supplies: Supplies) {
        let demands = &*self.demands;
        let paths = self.forward.take();
        let mut moved = self.moved_on.fill(std::mem::take(&mut self.steps_on));
        for &(path, choices) in paths {
            let lays = u64::from(!demands[path.place().square()].is_met());
            let unit = lays.wrapping_shl(LETTER_BITS * supplies.tiles_used(path.left()));
            let own_letters = supplies.own_letters(path.left());
            for (letter, edge) in gaddag.known_edges(path.edge().node(), choices) {
                gaddag.prefetch(edge.node());
                let laid = path.laid | (unit * letter.index() as u64);
                let taken = lays * u64::from(supplies.stride(own_letters, letter));
                let state = path.state + Path::NEXT_SQUARE - taken;
                moved.push_if(true, Path { laid, state }.taking(edge));
            }
        }
    }

    /// After a step back, a word may go further back, or start there and turn.
    #[inline(always)]
    fn look_back(&mut self, gaddag: Graph, supplies: Supplies) {
        let room_before = &*self.room_before;
        let paths = self.moved_back.take();
        let mut backward = self.backward.fill(paths.len());
        let mut turned = self.moved_on.fill(paths.len());
        for &path in paths {
            let node = path.edge().node();
            let place = path.place();
            let choices =
                gaddag.letters(node) & supplies.letters(path.left()) & room_before[place.square()];
            let edge = gaddag.turn_or_nowhere(node);
            gaddag.prefetch(edge.node());

            let further = Path { state: path.state.wrapping_sub(Path::NEXT_SQUARE), ..path };
            backward.push_if(!choices.is_empty(), (further, choices));
            self.steps_back += choices.len();
            let place = Place::new(place.line(), place.other_end(), place.at());
            turned.push_if(edge != Edge::default(), Path::new(path.laid, edge, path.left(), place));
        }
    }

    /// After a step forward or a turn, a word may end, or go on.
    #[inline(always)]
    fn look_ahead(&mut self, gaddag: Graph, supplies: Supplies) {
        let demands = &*self.demands;
        let paths = self.moved_on.take();
        let mut forward = self.forward.fill(paths.len());
        let mut words = self.words.fill(paths.len());
        for &path in paths {
            let demand = demands[path.place().square()];
            let supply = select_unpredictable(
                demand.is_met(),
                LetterSet::ALL,
                supplies.letters(path.left()),
            );
            let choices =
                gaddag.letters(path.edge().node()) & LetterSet::from_bits(demand.0) & supply;
            words.push_if(path.edge().ends_word() & !demand.is_met(), path);
            forward.push_if(!choices.is_empty(), (path, choices));
            self.steps_on += choices.len();
        }
    }
}

#[inline(always)]
fn letter_of(packed: u64) -> Letter {
    Letter::new((packed % (1 << LETTER_BITS)) as u8)
}

#[inline(always)]
fn offer(builder: &mut PlayBuilder<impl Sink>, lines: &Lines, word: &Path) {
    let squares = word.place().other_end()..word.place().at();
    if squares.end == squares.start + 1 {
        return;
    }
    let mut laid = word.laid;
    builder.offer_word(lines.line(word.place().line()), squares, Finder::Walk, |_| {
        let letter = letter_of(laid);
        laid >>= LETTER_BITS;
        letter
    });
}
