//! Upper bounds on the value of every place where a word could go.
//!
//! A line's empty squares, its gaps, are packed side by side, so that a play of `n` tiles is a
//! window of `n` lanes: a slot. Sixteen slots are bounded at once, in loops that compile to vector
//! instructions. With `W` the product of the word premiums, a play is worth at most
//!
//! `W × (tiles played through + letter premiums + face value) + cross-words + leave`,
//!
//! where premiums and cross-words assume the dearest tile of the rack that the square allows.
//!
//! Take the row `. . C A T . D .`, where `D` is a double word square, and the rack `SZ`. Its gaps are
//! the squares 0, 1, 5, 6 and 7. The slot of two tiles from the third gap is the word on squares 2
//! to 6, and is bounded by `2 × (5 + 0 + 11) = 32` and the leave. If a play worth 40 is known already,
//! no word is ever looked for there.

use std::ops::Range;

use super::gaps::{DEAD, Gaps, HUGE, TileMask};
use super::line::{SPAN, span};
use super::lines::Lines;
use super::probes::{Group, Needs, Probes};
use crate::run::cpu::bits;
use crate::run::lanes::{LANES, lanes, lanes_where};
use crate::scrabble::model::{Equity, Rack, Rules};

/// A bound this high may come of an overflow, and so rules nothing out.
const UNBOUNDED: i16 = HUGE / 4;

/// The squares of a slot's main word. From the lowest, a byte each: its length, its first square and its line.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Slot(u32);

impl Slot {
    #[inline(always)]
    pub(super) fn line(self) -> usize {
        self.0 as usize >> 16
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.0 as usize % SPAN
    }

    #[inline(always)]
    pub(super) fn squares(self) -> Range<usize> {
        let start = (self.0 as usize >> 8) % SPAN;
        start..start + self.len()
    }
}

pub(super) struct Slots {
    lines: Vec<Gaps>,
    /// The lines that have an anchor.
    live: u64,
    /// Whether a line's gaps may need two vectors.
    is_wide: bool,
    /// By line, the highest bound for fewer tiles than the whole rack, and for the whole rack.
    highest: [[i16; 2 * SPAN]; 2],
}

/// The least bound, in points, that can reach a floor.
#[inline(always)]
fn least_bound(floor: Equity) -> i16 {
    floor.points_rounded_up().clamp(i32::from(DEAD) + 1, UNBOUNDED.into()) as i16
}

impl Slots {
    /// The planes are made on first use, since listing every play needs none.
    pub(super) fn new() -> Self {
        Self { lines: Vec::new(), live: 0, is_wide: false, highest: [[DEAD; _]; _] }
    }

    #[cold]
    fn allocate(&mut self, lines: usize) {
        self.lines = vec![Gaps::new(); lines];
    }

    #[inline(always)]
    pub(super) fn bound(&mut self, lines: &mut Lines, rack: Rack, probes: &Probes, rules: &Rules) {
        if self.lines.is_empty() {
            self.allocate(lines.len());
        }
        for number in bits(lines.take_changes()) {
            let line = lines.line(number);
            self.live = self.live & !(1 << number) | u64::from(line.anchors() != 0) << number;
            self.lines[number].pack(line, rules);
        }
        let mut tiles = [TileMask::default(); Rules::MAX_RACK];
        let mut kinds = 0;
        for ((tile, _), mask) in rack.groups().zip(&mut tiles) {
            *mask = TileMask::new(tile, rules);
            kinds += 1;
        }
        self.is_wide = rules.side() > LANES;
        let chunks = 1 + usize::from(self.is_wide);
        // Two passes, as a load that straddles a fresh store is slow.
        for number in bits(self.live) {
            for chunk in 0..chunks {
                self.lines[number].weigh(chunk * LANES, &tiles[..kinds]);
            }
        }
        self.highest = [[DEAD; _]; _];
        for number in bits(self.live) {
            for chunk in 0..chunks {
                let found = self.lines[number].slide(chunk * LANES, probes, rack.len());
                for (highest, found) in self.highest.iter_mut().zip(found) {
                    highest[number] = highest[number].max(found);
                }
            }
        }
    }

    /// The slots for the whole of a rack, or else for its parts.
    #[inline(always)]
    pub(super) fn order(&self, rack_len: usize, whole_rack: bool) -> SlotOrder {
        let lines = LineOrder::new(&self.highest[usize::from(whole_rack)]);
        let sizes = if whole_rack { rack_len..rack_len + 1 } else { 1..rack_len };
        SlotOrder { lines, line: 0, tiles: sizes.end, sizes, gaps: 0 }
    }

    #[inline(always)]
    pub(super) fn order_for_any_play(&self) -> LineOrder {
        LineOrder::new(&lanes(|number| self.highest[0][number].max(self.highest[1][number])))
    }

    /// The first gaps of the slots for this many tiles that could reach the floor.
    #[inline(always)]
    fn promising(&self, number: usize, tiles: usize, floor: Equity) -> u32 {
        let least = least_bound(floor);
        let bounds = &self.lines[number].bounds[tiles - 1];
        let mut gaps = lanes_where(|i| bounds[i] >= least);
        if self.is_wide {
            gaps |= lanes_where(|i| bounds[LANES + i] >= least) << LANES;
        }
        gaps
    }

    /// The squares of every slot that could reach the floor.
    #[inline(always)]
    pub(super) fn promising_squares(&self, number: usize, rack_len: usize, floor: Equity) -> u32 {
        let starts = &self.lines[number].starts;
        let mut squares = 0_u64;
        for tiles in 1..rack_len + 1 {
            for gap in bits(self.promising(number, tiles, floor)) {
                squares |= (1 << starts[gap + tiles]) - (1 << starts[gap]);
            }
        }
        squares as u32
    }

    /// A slot's squares, and the key of the tiles that it plays through.
    #[inline(always)]
    pub(super) fn slot(&self, Window { line, gap, tiles }: Window) -> (Slot, u32) {
        let gaps = &self.lines[line];
        let start = gaps.starts[gap];
        let len = gaps.starts[gap + tiles + 1] - 1 - start;
        let key = gaps.keys[gap + tiles + 1].wrapping_sub(gaps.keys[gap]);
        (Slot(u32::from_le_bytes([len, start, line as u8, 0])), key)
    }

    /// What one of a group of subracks needs, if it is to reach the floor in a slot.
    #[inline(always)]
    pub(super) fn needs(&self, window: Window, group: &Group, floor: Equity) -> Needs {
        let Window { line, gap, tiles } = window;
        let gaps = &self.lines[line];
        let last = gap + tiles - 1;
        let choosy = gaps.choosy & span(gap..last + 1);
        let outer = [(choosy | 1 << last).trailing_zeros(), (choosy | 1 << gap).ilog2()];
        let kinds = [gaps.kinds[outer[0] as usize % SPAN], gaps.kinds[outer[1] as usize % SPAN]];
        let plays_through = usize::from(gaps.starts[last + 2] - gaps.starts[gap]) > tiles + 1;

        let bound = gaps.bounds[tiles - 1][gap];
        if bound >= UNBOUNDED {
            return Needs { plays_through, extra_factor: 0, least: i32::MIN, kinds };
        }
        // The bound assumes the best of the group, and a subrack may fall short of that by what it has to spare.
        let best = group.best[usize::from(plays_through)];
        let extra_factor = gaps.factors[tiles - 1][gap] - 1;
        let assumed = i32::from(extra_factor) * i32::from(best.face_value) + i32::from(best.value);
        let to_spare = i32::from(bound) - i32::from(least_bound(floor));
        Needs { plays_through, extra_factor, least: assumed - to_spare, kinds }
    }
}

/// Where a slot lies among a line's gaps.
#[derive(Clone, Copy)]
pub(super) struct Window {
    line: usize,
    gap: usize,
    pub(super) tiles: usize,
}

/// The slots for some numbers of tiles, line after line and the shortest first.
pub(super) struct SlotOrder {
    lines: LineOrder,
    sizes: Range<usize>,
    line: usize,
    tiles: usize,
    /// Those of that line and size that are still to be given.
    gaps: u32,
}

impl SlotOrder {
    /// The next that might reach the floor.
    #[inline(always)]
    pub(super) fn next_reaching(&mut self, slots: &Slots, floor: Equity) -> Option<Window> {
        while self.gaps == 0 {
            self.tiles += 1;
            if self.tiles >= self.sizes.end {
                self.line = self.lines.next_reaching(floor)?;
                self.tiles = self.sizes.start;
            }
            self.gaps = slots.promising(self.line, self.tiles, floor);
        }
        let gap = self.gaps.trailing_zeros() as usize;
        self.gaps &= self.gaps - 1;
        Some(Window { line: self.line, gap, tiles: self.tiles })
    }
}

/// The lines, the highest bound first.
pub(super) struct LineOrder {
    /// Each line's bound over its number, so that one vector maximum finds both.
    tags: [i16; 2 * SPAN],
    last_given: i16,
}

impl LineOrder {
    const LINES: i16 = 2 * SPAN as i16;
    /// Bounds beyond this, either way, are not told apart.
    const FURTHEST: i16 = i16::MAX / Self::LINES - 1;

    #[inline(always)]
    fn new(bounds: &[i16; 2 * SPAN]) -> Self {
        let tag = |number: usize| Self::tag(bounds[number]) + number as i16;
        let tags = lanes(|number| if bounds[number] == DEAD { DEAD } else { tag(number) });
        Self { tags, last_given: i16::MAX }
    }

    #[inline(always)]
    fn tag(bound: i16) -> i16 {
        bound.clamp(-Self::FURTHEST, Self::FURTHEST) * Self::LINES
    }

    /// The best line not yet given, if it might reach the floor.
    #[inline(always)]
    pub(super) fn next_reaching(&mut self, floor: Equity) -> Option<usize> {
        let mut best = DEAD;
        for &tag in &self.tags {
            best = best.max(if tag < self.last_given { tag } else { DEAD });
        }
        self.last_given = best;
        (best >= Self::tag(least_bound(floor))).then_some(best.rem_euclid(Self::LINES) as usize)
    }
}
