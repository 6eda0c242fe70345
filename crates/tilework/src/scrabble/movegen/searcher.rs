//! One thread's search for moves.

use super::builder::PlayBuilder;
use super::candidate::Candidate;
use super::free_words::FreePlaces;
use super::line::Line;
use super::lines::Lines;
use super::lookup::{self, Lookup, Sources};
use super::probes::Probes;
use super::sink::{Best, Sink, Top};
use super::slots::Slots;
use super::subracks::Subracks;
use super::tables::SearchTables;
use super::valuation::Valuation;
use super::walk::{EVERYWHERE, Walk};
use crate::Control;
use crate::run::cpu::{Avx2, with_cpu};
use crate::scrabble::model::{Board, Move, Play, Rack};

/// With up to this many blanks a search takes milliseconds, and is never cut short.
pub(crate) const FEW_BLANKS: usize = 2;

/// A search state, which follows a board from turn to turn.
pub(crate) struct Searcher {
    tables: SearchTables,
    lines: Lines,
    slots: Slots,
    subracks: Subracks,
    walk: Walk,
    free_places: FreePlaces,
    probes: Probes,
    lookup: Lookup,
    control: Option<Control>,
    avx2: Option<Avx2>,
}

impl Searcher {
    pub(crate) fn new(tables: &SearchTables) -> Self {
        Self {
            tables: tables.clone(),
            lines: tables.empty_board().clone(),
            slots: Slots::new(),
            subracks: Subracks::new(),
            walk: Walk::new(),
            free_places: FreePlaces::default(),
            probes: Probes::default(),
            lookup: Lookup::default(),
            control: None,
            avx2: Avx2::detect(),
        }
    }

    /// Once `control` interrupts, the best moves of a rack with many blanks are only those of its likeliest line.
    pub(crate) fn watching(mut self, control: &Control) -> Self {
        self.control = Some(control.clone());
        self
    }

    /// Gives up any large buffers.
    pub(crate) fn slim(&mut self) {
        self.walk.slim();
    }

    /// Leaves it only the instructions that any processor has.
    #[cfg(test)]
    pub(super) fn make_portable(&mut self) {
        self.avx2 = None;
        self.walk.avx2 = None;
    }

    pub(crate) fn tables(&self) -> &SearchTables {
        &self.tables
    }

    pub(crate) fn lines(&self) -> &Lines {
        &self.lines
    }

    /// Catches up with a board, redoing only what has changed.
    pub(crate) fn set_board(&mut self, board: &Board) {
        let Self { lines, tables, .. } = self;
        with_cpu!(self.avx2, lines.follow(board, tables.empty_board(), tables.checker()));
    }

    pub(crate) fn place(&mut self, play: &Play) {
        with_cpu!(self.avx2, self.lines.place(play, self.tables.checker()));
    }

    /// Goes back, or across, to a board that was saved from [`lines`](Self::lines).
    pub(crate) fn restore(&mut self, saved: &Lines) {
        self.lines.restore(saved);
    }

    /// The best move: a pass only if there is no other.
    pub(crate) fn best(&mut self, rack: Rack, valuation: &Valuation) -> Candidate {
        let mut best = Best::default();
        self.search(rack, valuation, &mut best);
        best.0.unwrap_or_else(|| valuation.appraise(&self.tables, rack, Move::Pass, 0))
    }

    /// The best `count` moves, best first: a pass only if there is no other.
    pub(crate) fn top(
        &mut self,
        rack: Rack,
        valuation: &Valuation,
        count: usize,
    ) -> Vec<Candidate> {
        if count == 0 { Vec::new() } else { self.collect(rack, valuation, Top::new(count)) }
    }

    /// The moves that `top` keeps, best first: a pass only if there is no other.
    pub(crate) fn collect(
        &mut self,
        rack: Rack,
        valuation: &Valuation,
        mut top: Top,
    ) -> Vec<Candidate> {
        self.search(rack, valuation, &mut top);
        let mut found = top.into_sorted();
        if found.is_empty() {
            found.push(valuation.appraise(&self.tables, rack, Move::Pass, 0));
        }
        found
    }

    /// Offers the sink every play and exchange that could reach its floor, and perhaps others.
    pub(crate) fn search<S: Sink>(&mut self, rack: Rack, valuation: &Valuation, sink: &mut S) {
        with_cpu!(self.avx2, self.search_on(rack, valuation, sink));
    }

    /// Offers the sink every play, more quickly than [`search`](Self::search) and in another order. Seeded
    /// choices and the training of models depend on that one's.
    pub(crate) fn list(&mut self, rack: Rack, valuation: &Valuation, sink: &mut impl Sink) {
        self.take_rack(rack, valuation);
        let Self { tables, lines, subracks, walk, free_places, .. } = self;
        let gaddag = tables.lexicon().gaddag();
        let letters = subracks.supplies().letters(subracks.whole()) & gaddag.letters(gaddag.root());
        let mut builder = PlayBuilder::new(tables, subracks, valuation, sink);
        with_cpu!(self.avx2, {
            free_places.survey(lines, letters);
            walk.offer_free_words(&mut builder, lines, free_places);
            walk.cover_board(&mut builder, lines, Line::beside_tiles);
        });
    }

    #[inline(always)]
    fn search_on<S: Sink>(&mut self, rack: Rack, valuation: &Valuation, sink: &mut S) {
        self.take_rack(rack, valuation);
        if S::PRUNES {
            self.search_best_first(valuation, sink);
        } else {
            self.search_everywhere(valuation, sink);
        }
        // By now the floor is high, and few exchanges need to be built.
        if S::TAKES_EXCHANGES {
            self.subracks.offer_exchanges(valuation, sink);
        }
    }

    // Like the next, this is not generic, and so is compiled once.
    #[inline(never)]
    fn take_rack(&mut self, rack: Rack, valuation: &Valuation) {
        with_cpu!(self.avx2, self.subracks.fill(&self.tables, rack, valuation));
    }

    #[inline(never)]
    fn bound_slots(&mut self, uses_index: bool) {
        let Self { tables, lines, slots, subracks, probes, .. } = self;
        with_cpu!(self.avx2, probes.fill(subracks, tables.index().filter(|_| uses_index)));
        with_cpu!(self.avx2, slots.bound(lines, subracks.rack, probes, &tables.rules));
    }

    #[inline(always)]
    fn search_everywhere(&mut self, valuation: &Valuation, sink: &mut impl Sink) {
        let Self { tables, lines, subracks, walk, .. } = self;
        let mut builder = PlayBuilder::new(tables, subracks, valuation, sink);
        walk.cover_board(&mut builder, lines, Line::anchors);
    }

    #[inline(always)]
    fn search_best_first<S: Sink>(&mut self, valuation: &Valuation, sink: &mut S) {
        let rack = self.subracks.rack;
        let uses_index = sink.is_choosy()
            && rack.blanks() <= lookup::MOST_BLANKS
            && self.tables.index().is_some();
        self.bound_slots(uses_index);
        let Self { tables, lines, slots, subracks, walk, probes, lookup, control, .. } = self;
        let mut builder = PlayBuilder::new(tables, subracks, valuation, sink);
        if let Some(index) = tables.index().filter(|_| uses_index) {
            let sources = Sources { lines, slots, probes, index, avx2: self.avx2 };
            return lookup.search(&mut builder, sources);
        }

        let control = control.as_ref().filter(|_| rack.blanks() > FEW_BLANKS);
        let mut order = slots.order_for_any_play();
        while let Some(number) = order.next_reaching(builder.floor()) {
            let promising = slots.promising_squares(number, rack.len(), builder.floor());
            walk.start(&builder, lines, number, lines.line(number).anchors(), promising);
            walk.finish(&mut builder, lines);
            if control.is_some_and(|control| control.interrupted().is_some()) {
                break;
            }
        }
    }
}

/// Offers the sink every play of a rack along one line.
pub(crate) fn each_play_in_line(
    tables: &SearchTables,
    lines: &Lines,
    number: usize,
    subracks: &Subracks,
    valuation: &Valuation,
    walk: &mut Walk,
    sink: &mut impl Sink,
) {
    let mut builder = PlayBuilder::new(tables, subracks, valuation, sink);
    with_cpu!(Avx2::detect(), {
        walk.start(&builder, lines, number, lines.line(number).anchors(), EVERYWHERE);
        walk.finish(&mut builder, lines);
    });
}
