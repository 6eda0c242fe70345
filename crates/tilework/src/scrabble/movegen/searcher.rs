//! One thread's search for moves.

use super::builder::PlayBuilder;
use super::candidate::Candidate;
use super::lines::Lines;
use super::lookup;
use super::sink::{Best, Sink, Top};
use super::slots::Slots;
use super::subracks::Subracks;
use super::tables::SearchTables;
use super::valuation::Valuation;
use super::walk::Walk;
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
    /// The numbers of the words that one slot has been filled with.
    offered: Vec<usize>,
    control: Option<Control>,
    pub(super) avx2: Option<Avx2>,
}

impl Searcher {
    pub(crate) fn new(tables: &SearchTables) -> Self {
        Self {
            tables: tables.clone(),
            lines: tables.empty_board().clone(),
            slots: Slots::new(),
            subracks: Subracks::new(),
            walk: Walk::new(),
            offered: Vec::new(),
            control: None,
            avx2: Avx2::detect(),
        }
    }

    /// Once `control` interrupts, the best moves of a rack with many blanks are only those of its likeliest line.
    pub(crate) fn watching(mut self, control: &Control) -> Self {
        self.control = Some(control.clone());
        self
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

    #[inline(always)]
    fn search_on<S: Sink>(&mut self, rack: Rack, valuation: &Valuation, sink: &mut S) {
        self.subracks.fill(&self.tables, rack, valuation);
        if S::TAKES_EXCHANGES {
            self.subracks.offer_exchanges(valuation, sink);
        }
        if S::PRUNES {
            self.search_best_first(valuation, sink);
        } else {
            self.search_everywhere(valuation, sink);
        }
    }

    #[inline(always)]
    fn search_everywhere(&mut self, valuation: &Valuation, sink: &mut impl Sink) {
        let Self { tables, lines, subracks, walk, .. } = self;
        let mut builder = PlayBuilder::new(tables, subracks, valuation, sink);
        for number in 0..lines.len() {
            walk.start(&builder, lines, number, lines.line(number).anchors());
            // With blanks, one line has paths enough, and all together would not stay in cache.
            if subracks.rack.blanks() > 0 {
                walk.finish(&mut builder, lines);
            }
        }
        walk.finish(&mut builder, lines);
    }

    #[inline(always)]
    fn search_best_first<S: Sink>(&mut self, valuation: &Valuation, sink: &mut S) {
        let Self { tables, lines, slots, subracks, walk, offered, control, .. } = self;
        let rack = subracks.rack;
        let index =
            tables.index().filter(|index| sink.is_choosy() && rack.blanks() <= index.max_blanks());
        subracks.sort_into_groups(index);
        slots.bound(lines, subracks, &tables.rules);
        let mut builder = PlayBuilder::new(tables, subracks, valuation, sink);
        if let Some(index) = index {
            return lookup::search(&mut builder, lines, slots, index, offered);
        }

        let control = control.as_ref().filter(|_| rack.blanks() > FEW_BLANKS);
        let mut order = slots.order_for_any_play();
        while let Some(number) = order.next_reaching(builder.floor()) {
            let promising = slots.promising_squares(number, rack.len(), builder.floor());
            walk.start(&builder, lines, number, lines.line(number).anchors() & promising);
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
        walk.start(&builder, lines, number, lines.line(number).anchors());
        walk.finish(&mut builder, lines);
    });
}
