//! Finding moves.
//!
//! `lines` keeps the board with its cross-checks, and `hand` what each part of the rack is worth.
//! `slots` bounds what could be scored anywhere, so that a search tries the best places first and
//! stops early. Words for a place come from `walk`, which follows the GADDAG, or in long jobs from
//! `lookup`, which asks the anagram `index`. `appel` is the plain judge of them all.

pub(super) mod appel;
mod hand;
mod index;
mod lines;
mod lookup;
mod offer;
mod sink;
mod slots;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use hand::Hand;
pub(crate) use index::WordIndex;
pub(crate) use lines::{Hooks, Lines, SPAN};
pub(crate) use sink::{Best, Candidate, Sink, Top};
pub(crate) use walk::Walk;

use self::offer::Offerer;
use self::slots::Slots;
use super::equity::Stakes;
use super::{Board, Engine, Move, Play, Rack};
use crate::run::cpu::{Avx2, with_cpu};

/// One thread's search state, which follows a board from turn to turn.
pub(crate) struct Searcher {
    engine: Engine,
    lines: Lines,
    slots: Slots,
    hand: Hand,
    walk: Walk,
    avx2: Option<Avx2>,
}

impl Searcher {
    pub(crate) fn new(engine: &Engine) -> Self {
        let lines = engine.empty_board();
        Self {
            slots: Slots::new(),
            lines,
            hand: Hand::new(),
            walk: Walk::new(),
            avx2: Avx2::detect(),
            engine: engine.clone(),
        }
    }

    pub(crate) fn engine(&self) -> &Engine {
        &self.engine
    }

    pub(crate) fn lines(&self) -> &Lines {
        &self.lines
    }

    /// Catches up with a board, redoing only what has changed.
    pub(crate) fn set_board(&mut self, board: &Board) {
        with_cpu!(self.avx2, self.lines.follow(board, &self.engine));
    }

    pub(crate) fn place(&mut self, play: &Play) {
        with_cpu!(self.avx2, self.lines.place(play, &self.engine));
    }

    /// Goes back, or across, to a board that was saved from [`lines`](Self::lines).
    pub(crate) fn restore(&mut self, saved: &Lines) {
        self.lines.restore(saved);
    }

    /// The best move: a pass only if there is no other.
    pub(crate) fn best(&mut self, rack: Rack, stakes: &Stakes) -> Candidate {
        let mut best = Best::default();
        self.search(rack, stakes, &mut best);
        best.0.unwrap_or_else(|| stakes.pass(&self.engine, rack))
    }

    /// The best `count` moves, best first.
    pub(crate) fn top(&mut self, rack: Rack, stakes: &Stakes, count: usize) -> Vec<Candidate> {
        let mut top = Top::new(count);
        self.search(rack, stakes, &mut top);
        let found = top.into_sorted();
        if found.is_empty() && count > 0 { vec![stakes.pass(&self.engine, rack)] } else { found }
    }

    /// Offers the sink every play and exchange that could reach its floor, and perhaps others.
    pub(crate) fn search<S: Sink>(&mut self, rack: Rack, stakes: &Stakes, sink: &mut S) {
        with_cpu!(self.avx2, self.search_on(rack, stakes, sink));
    }

    #[inline(always)]
    fn search_on<S: Sink>(&mut self, rack: Rack, stakes: &Stakes, sink: &mut S) {
        let Self { engine, lines, slots, hand, walk, .. } = self;
        hand.fill(engine, rack, stakes);
        if S::TAKES_EXCHANGES {
            hand.offer_exchanges(stakes, sink);
        }
        if !S::PRUNES {
            let mut offerer = Offerer::new(engine, hand, stakes, sink);
            for number in 0..lines.len() {
                walk.start(&offerer, lines, number, lines.line(number).anchors());
                // With blanks, one line has paths enough, and all together would not stay in cache.
                if rack.blanks() > 0 {
                    walk.finish(&mut offerer, lines);
                }
            }
            return walk.finish(&mut offerer, lines);
        }
        let index =
            engine.index().filter(|index| S::TAKES_REPEATS && rack.blanks() <= index.max_blanks());
        hand.group(index);
        slots.bound(lines, hand, engine.rules());
        let mut offerer = Offerer::new(engine, hand, stakes, sink);
        match index {
            Some(index) => lookup::search(&mut offerer, lines, slots, index),
            None => {
                let mut order = slots.order_for_any_play();
                while let Some(number) = order.next_reaching(offerer.floor()) {
                    let anchors = lines.line(number).anchors()
                        & slots.promising_squares(number, rack.len(), offerer.floor());
                    walk.start(&offerer, lines, number, anchors);
                    walk.finish(&mut offerer, lines);
                }
            }
        }
    }
}

/// Offers the sink every play of a hand along one line.
pub(crate) fn each_play_in_line(
    engine: &Engine,
    lines: &Lines,
    number: usize,
    hand: &Hand,
    stakes: &Stakes,
    walk: &mut Walk,
    sink: &mut impl Sink,
) {
    let mut offerer = Offerer::new(engine, hand, stakes, sink);
    with_cpu!(Avx2::detect(), {
        walk.start(&offerer, lines, number, lines.line(number).anchors());
        walk.finish(&mut offerer, lines);
    });
}

/// A sink that takes every play, and nothing else.
pub(crate) struct EachPlay<F>(pub(crate) F);

impl<F: FnMut(Play, i32, i32)> Sink for EachPlay<F> {
    const PRUNES: bool = false;
    const TAKES_EXCHANGES: bool = false;

    #[inline(always)]
    fn take(&mut self, found: Candidate) {
        if let Move::Play(play) = found.turn {
            (self.0)(play, found.score, found.value);
        }
    }
}
