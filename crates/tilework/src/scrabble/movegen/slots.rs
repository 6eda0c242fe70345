//! Upper bounds on the value of every place where a word could go.
//!
//! A line's empty squares, its gaps, are packed side by side, so that a play of `n` tiles is a
//! window of `n` lanes: a slot. Sixteen slots are bounded at once, in loops that compile to vector
//! instructions. With `W` the product of the word premiums, a play is worth at most
//!
//! `W × (tiles played through + letter premiums + face value) + cross-words + leave`,
//!
//! where premiums and cross-words assume the dearest tile of the rack that the square allows.

use super::Hand;
use super::index::KEYS;
use super::lines::{Line, Lines, SPAN};
use crate::run::cpu::bits;
use crate::scrabble::Rules;
use crate::scrabble::equity::POINT;
use crate::scrabble::model::KINDS;

const LANES: usize = 16;
/// Room for a window that starts in the last lane.
const PADDED: usize = SPAN + LANES;
/// Main words are reckoned in 8 bits, and one that would overflow them counts as this many points.
const HUGE: i16 = 16_000;
const DEAD: i16 = i16::MIN;

const CROSSED: i16 = 1;
const THROUGH: i16 = 2;
const BLOCKED: i16 = i16::MIN;

type Vector = [i16; LANES];
type Plane = [i16; PADDED];

/// One line's gaps, and the bounds for one rack.
#[derive(Clone)]
#[repr(align(32))]
pub(super) struct Gaps {
    /// The letters allowed, sixteen to a plane. Bit 0, the blank's, says that some letter is.
    allowed: [Plane; KINDS / LANES],
    word_factor: Plane,
    /// What the letter premium adds, for each point of the tile.
    extra_factor: Plane,
    cross_base: Plane,
    cross_factor: Plane,
    /// The value of the run of tiles before each gap, and before the end of the line.
    run_points: Plane,
    contact: Plane,
    /// For this rack: the main word's premium and the run that follows, the cross-word, and the flags.
    main: Plane,
    cross: Plane,
    flags: Plane,
    /// By the number of tiles less one, and the first gap.
    bounds: [[i16; SPAN]; Rules::MAX_RACK],
    factors: [[i16; SPAN]; Rules::MAX_RACK],
    /// Where the run before each gap starts.
    starts: [u8; SPAN + 2],
    /// The sum of the keys of all earlier runs.
    keys: [u32; SPAN + 2],
    count: usize,
}

/// A slot whose bound is high enough to look into.
pub(super) struct Slot {
    pub(super) start: usize,
    pub(super) end: usize,
    /// The key of the tiles that it plays through.
    pub(super) key: u32,
    pub(super) word_factor: i32,
    /// The most that it can score beyond the face value of the new tiles, in units of equity.
    pub(super) rest: i32,
}

pub(super) struct Slots {
    lines: Vec<Gaps>,
    /// The lines that have an anchor.
    live: u64,
    /// By line, the highest bound for fewer tiles than the whole rack, and for the whole rack.
    highest: [[i16; 2 * SPAN]; 2],
}

#[inline(always)]
fn load(plane: &[i16], at: usize) -> Vector {
    *plane[at..].first_chunk().expect("planes are padded")
}

/// As `array::from_fn`, but sure to be inlined.
#[inline(always)]
fn lanes<const N: usize>(lane: impl Fn(usize) -> i16) -> [i16; N] {
    let mut vector = [0; N];
    for (at, slot) in vector.iter_mut().enumerate() {
        *slot = lane(at);
    }
    vector
}

/// The least bound, in points, that can reach a floor.
#[inline(always)]
fn least_bound(floor: i32) -> i16 {
    floor
        .saturating_add(POINT - 1)
        .div_euclid(POINT)
        .clamp(i32::from(DEAD) + 1, i32::from(HUGE) / 4) as i16
}

impl Slots {
    /// The planes are made on first use, since listing every play needs none.
    pub(super) fn new() -> Self {
        Self { lines: Vec::new(), live: 0, highest: [[DEAD; _]; _] }
    }

    #[cold]
    fn allocate(&mut self, lines: usize) {
        let plane = [0; PADDED];
        let gaps = Gaps {
            allowed: [plane; _],
            word_factor: plane,
            extra_factor: plane,
            cross_base: plane,
            cross_factor: plane,
            run_points: plane,
            contact: plane,
            main: plane,
            cross: plane,
            flags: [BLOCKED; _],
            bounds: [[DEAD; _]; _],
            factors: [[0; _]; _],
            starts: [0; _],
            keys: [0; _],
            count: 0,
        };
        self.lines = vec![gaps; lines];
    }

    #[inline(always)]
    pub(super) fn bound(&mut self, lines: &mut Lines, hand: &Hand, rules: &Rules) {
        if self.lines.is_empty() {
            self.allocate(lines.len());
        }
        for number in bits(lines.take_changes()) {
            let line = lines.line(number);
            self.live = self.live & !(1 << number) | u64::from(line.anchors() != 0) << number;
            self.lines[number].pack(line, rules);
        }
        let mut tiles = [(0, 0, 0); Rules::MAX_RACK];
        let kinds = hand.rack.groups().zip(&mut tiles).map(|((tile, _), entry)| {
            *entry =
                (tile.kind() / LANES, 1 << (tile.kind() % LANES), rules.value(tile) as i16 + 1);
        });
        let kinds = kinds.count();
        let chunks = if rules.side() > LANES { 2 } else { 1 };
        // Two passes, as a load that straddles a fresh store is slow.
        for number in bits(self.live) {
            for chunk in 0..chunks {
                self.lines[number].weigh(chunk * LANES, &tiles[..kinds]);
            }
        }
        self.highest = [[DEAD; _]; _];
        for number in bits(self.live) {
            for chunk in 0..chunks {
                for (highest, found) in
                    self.highest.iter_mut().zip(self.lines[number].slide(chunk * LANES, hand))
                {
                    highest[number] = highest[number].max(found);
                }
            }
        }
    }

    /// The lines in order of their bounds, for plays of the whole rack or else for the others.
    #[inline(always)]
    pub(super) fn order(&self, whole_rack: bool) -> LineOrder {
        LineOrder(self.highest[usize::from(whole_rack)])
    }

    #[inline(always)]
    pub(super) fn order_for_any_play(&self) -> LineOrder {
        LineOrder(lanes(|number| self.highest[0][number].max(self.highest[1][number])))
    }

    /// The first gaps of the slots for this many tiles that could reach the floor.
    #[inline(always)]
    pub(super) fn promising(&self, number: usize, tiles: usize, floor: i32) -> u32 {
        let (bounds, least) = (&self.lines[number].bounds[tiles - 1], least_bound(floor));
        bounds
            .iter()
            .enumerate()
            .fold(0, |mask, (lane, &bound)| mask | u32::from(bound >= least) << lane)
    }

    /// The squares of every slot that could reach the floor.
    #[inline(always)]
    pub(super) fn promising_squares(&self, number: usize, rack_len: usize, floor: i32) -> u32 {
        let slots = (1..=rack_len).flat_map(|tiles| {
            bits(self.promising(number, tiles, floor)).map(move |gap| (gap, tiles))
        });
        let starts = &self.lines[number].starts;
        slots.fold(0_u64, |squares, (gap, tiles)| {
            squares | ((1 << starts[gap + tiles]) - (1 << starts[gap]))
        }) as u32
    }

    #[inline(always)]
    pub(super) fn slot(&self, number: usize, gap: usize, tiles: usize, hand: &Hand) -> Slot {
        let gaps = &self.lines[number];
        let (start, end) =
            (usize::from(gaps.starts[gap]), usize::from(gaps.starts[gap + tiles + 1]) - 1);
        let group = &hand.groups[tiles][usize::from(end - start > tiles)];
        let (bound, word_factor) =
            (i32::from(gaps.bounds[tiles - 1][gap]), i32::from(gaps.factors[tiles - 1][gap]));
        let tiles_part = (word_factor - 1) * i32::from(group.most_points.unwrap_or(0))
            + i32::from(group.most_value);
        let rest =
            if bound >= i32::from(HUGE) / 4 { i32::MAX / 2 } else { (bound - tiles_part) * POINT };
        Slot {
            start,
            end,
            key: gaps.keys[gap + tiles + 1].wrapping_sub(gaps.keys[gap]),
            word_factor,
            rest,
        }
    }
}

pub(super) struct LineOrder([i16; 2 * SPAN]);

impl LineOrder {
    /// The best line not yet given, if it could reach the floor.
    #[inline(always)]
    pub(super) fn next_reaching(&mut self, floor: i32) -> Option<usize> {
        let best = (0..)
            .zip(self.0)
            .map(|(number, bound): (i32, _)| i32::from(bound) << 8 | number)
            .fold(i32::MIN, i32::max);
        let number = best as usize % (2 * SPAN);
        (std::mem::replace(&mut self.0[number], DEAD) >= least_bound(floor)).then_some(number)
    }
}

impl Gaps {
    #[inline(always)]
    fn pack(&mut self, line: &Line, rules: &Rules) {
        let (mut start, mut key, mut gap) = (0, 0_u32, 0);
        let beside = line.filled << 1 | line.filled >> 1;
        for at in bits(line.open | 1 << rules.side()).map(|at| at % SPAN) {
            gap %= SPAN;
            (self.starts[gap], self.keys[gap]) = (start as u8, key);
            let run = &line.tiles[start..at];
            key = run.iter().fold(key, |key, tile| key.wrapping_add(KEYS[tile.face()]));
            self.run_points[gap] = rules.value_of(run) as i16;

            let allowed = line.allowed(at).bits();
            let allowed = allowed | u64::from(allowed != 0);
            for (number, plane) in self.allowed.iter_mut().enumerate() {
                plane[gap] = (allowed >> (LANES * number)) as i16;
            }
            let (letter, word) =
                (i16::from(line.letter_factors[at]), i16::from(line.word_factors[at]));
            (self.word_factor[gap], self.extra_factor[gap]) = (word, letter - 1);
            self.cross_base[gap] = line.cross_scores[at] * word;
            self.cross_factor[gap] = letter * i16::from(line.cross_factors[at]);
            self.contact[gap] = ((line.crossed | line.centre) >> at & 1) as i16 * CROSSED
                + (beside >> at & 1) as i16 * THROUGH;
            (start, gap) = (at + 1, gap + 1);
        }
        (self.starts[gap], self.keys[gap]) = (start as u8, key);
        self.count = gap - 1;
    }

    /// `tiles` holds each kind's plane, its bit there, and its value plus one.
    #[inline(always)]
    fn weigh(&mut self, at: usize, tiles: &[(usize, i16, i16)]) {
        let mut dearest: Vector = [0; LANES];
        for &(plane, bit, value) in tiles {
            let allowed = load(&self.allowed[plane % (KINDS / LANES)], at);
            dearest = lanes(|i| dearest[i].max(if allowed[i] & bit != 0 { value } else { 0 }));
        }
        let (extra, after) = (load(&self.extra_factor, at), load(&self.run_points, at + 1));
        let (base, factor, contact) =
            (load(&self.cross_base, at), load(&self.cross_factor, at), load(&self.contact, at));
        let gaps = self.count as i16 - at as i16;
        let main: Vector = lanes(|i| (dearest[i] - 1) * extra[i] + after[i]);
        let cross: Vector = lanes(|i| (dearest[i] - 1) * factor[i] + base[i]);
        let flags: Vector =
            lanes(|i| if (dearest[i] > 0) & ((i as i16) < gaps) { contact[i] } else { BLOCKED });
        self.main[at..][..LANES].copy_from_slice(&main);
        self.cross[at..][..LANES].copy_from_slice(&cross);
        self.flags[at..][..LANES].copy_from_slice(&flags);
    }

    /// Bounds the slots that start in sixteen gaps. Returns the highest for part of the rack, and for all of it.
    #[inline(always)]
    fn slide(&mut self, at: usize, hand: &Hand) -> [i16; 2] {
        let (mut main, mut factor) = (load(&self.run_points, at), [1_i16; LANES]);
        let (mut cross, mut flags) = ([0_i16; LANES], [0_i16; LANES]);
        let (mut partial, mut last) = ([DEAD; LANES], [DEAD; LANES]);
        for before in 0..hand.rack.len().min(Rules::MAX_RACK) {
            let (more_main, more_cross) =
                (load(&self.main, at + before), load(&self.cross, at + before));
            let (more_factor, more_flags) =
                (load(&self.word_factor, at + before), load(&self.flags, at + before));
            main = lanes(|i| main[i].wrapping_add(more_main[i]));
            cross = lanes(|i| cross[i].saturating_add(more_cross[i]));
            factor = lanes(|i| factor[i].wrapping_mul(more_factor[i]).min(255));
            flags = lanes(|i| flags[i] | more_flags[i]);

            let [alone, all] = &hand.groups[before + 1];
            // A slot must touch something, and without a word of its size it must play through tiles.
            let least_flags =
                if before > 0 && alone.most_points.is_some() { CROSSED } else { THROUGH };
            let points = [alone, all].map(|group| group.most_points.unwrap_or(0));
            let leaves = [alone.most_value - points[0], all.most_value - points[1]];
            let bounds: Vector = lanes(|i| {
                let (points, leave) = if flags[i] >= THROUGH {
                    (points[1], leaves[1])
                } else {
                    (points[0], leaves[0])
                };
                let word =
                    (main[i].wrapping_add(points).min(255) as u16).wrapping_mul(factor[i] as u16);
                let word = if word >= 255 { HUGE } else { word as i16 };
                let bound = word.saturating_add(leave).saturating_add(cross[i]);
                if flags[i] >= least_flags { bound } else { DEAD }
            });
            self.bounds[before][at..][..LANES].copy_from_slice(&bounds);
            self.factors[before][at..][..LANES].copy_from_slice(&factor);
            partial = lanes(|i| partial[i].max(last[i]));
            last = bounds;
        }
        [partial.into_iter().fold(DEAD, i16::max), last.into_iter().fold(DEAD, i16::max)]
    }
}
