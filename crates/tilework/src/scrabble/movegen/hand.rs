//! Every part of a rack, and what playing it is worth beyond its score. Worked out once a turn.

use std::hint::select_unpredictable;

use super::index::{KEYS, WordIndex};
use super::{Candidate, Sink};
use crate::Letter;
use crate::letters::LetterSet;
use crate::scrabble::equity::{POINT, Stakes};
use crate::scrabble::leaves::LeaveKey;
use crate::scrabble::model::KINDS;
use crate::scrabble::{Engine, Move, Rack, Rules, Tile};

const SIZES: usize = Rules::MAX_RACK + 1;

/// Some of a rack's tiles. Parts are numbered in mixed radix, a digit for each kind of tile, so
/// that taking a tile adds its stride, and the tiles left over are the last part minus this one.
#[derive(Clone, Copy, Default)]
struct Part {
    leave: LeaveKey,
    /// Those of the tiles that are not blank.
    letters: LetterSet,
    key: u32,
    points: i16,
    len: u8,
    blanks: u8,
}

impl Part {
    #[inline(always)]
    fn supply(&self) -> LetterSet {
        select_unpredictable(self.blanks > 0, LetterSet::ALL, self.letters)
    }
}

/// A part as the anagram index is asked about it.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    /// The letters that its tiles could be.
    pub(super) letters: LetterSet,
    pub(super) key: u32,
    /// The face value of the tiles, in units of equity.
    pub(super) points: i32,
    pub(super) worth: i32,
}

/// The parts of one size that could fill one kind of slot.
#[derive(Default)]
pub(super) struct Group {
    /// By the number of blanks.
    pub(super) probes: [Vec<Probe>; WordIndex::MAX_BLANKS + 1],
    /// The highest face value, or `None` if the group is empty.
    pub(super) most_points: Option<i16>,
    /// The most that face value and worth come to together, in points, rounded up.
    pub(super) most_value: i16,
}

pub(crate) struct Hand {
    pub(super) rack: Rack,
    pub(super) counts: [i8; KINDS],
    pub(super) strides: [u16; KINDS],
    parts: Vec<Part>,
    /// By part, what keeping those tiles is worth.
    kept: Vec<i32>,
    /// By part, what playing those tiles is worth beyond the score. The bingo bonus is not included.
    pub(super) worths: Vec<i32>,
    bingo: i32,
    /// By size: the parts that could be a word alone, and all parts.
    pub(super) groups: [[Group; 2]; SIZES],
}

impl Hand {
    pub(crate) fn new() -> Self {
        Self {
            rack: Rack::EMPTY,
            counts: [0; KINDS],
            strides: [0; KINDS],
            parts: Vec::new(),
            kept: Vec::new(),
            worths: Vec::new(),
            bingo: 0,
            groups: Default::default(),
        }
    }

    #[inline(always)]
    pub(crate) fn fill(&mut self, engine: &Engine, rack: Rack, stakes: &Stakes) {
        let (rules, leaves) = (engine.rules(), engine.leaves().reader());
        (self.rack, self.counts, self.strides) = (rack, [0; KINDS], [0; KINDS]);
        self.bingo = if rack.len() == rules.rack_size() { stakes.bingo } else { 0 };
        self.parts.clear();
        self.parts.resize(rack.groups().map(|(_, count)| count + 1).product(), Part::default());
        let mut stride = 1;
        for (tile, count) in rack.groups() {
            (self.counts[tile.kind()], self.strides[tile.kind()]) = (count as i8, stride as u16);
            let (key, points) = (KEYS[tile.kind()], rules.value(tile) as i16);
            let letters = tile.letter().map_or(LetterSet::EMPTY, LetterSet::only);
            for copy in 0..count {
                let (smaller, larger) =
                    self.parts[copy * stride..][..2 * stride].split_at_mut(stride);
                for (part, larger) in smaller.iter().zip(larger) {
                    *larger = Part {
                        leave: leaves.extend(part.leave, part.len.into(), tile, copy),
                        letters: part.letters | letters,
                        key: part.key.wrapping_add(key),
                        points: part.points + points,
                        len: part.len + 1,
                        blanks: part.blanks + u8::from(tile.is_blank()),
                    };
                }
            }
            stride *= count + 1;
        }

        self.kept.clear();
        if stakes.values_leaves() {
            self.kept
                .extend(self.parts.iter().map(|part| leaves.value(part.leave, part.len.into())));
        } else {
            self.kept.resize(self.parts.len(), 0);
        }
        let worth = |(left, &kept): (&Part, &i32)| {
            let len = usize::from(left.len);
            stakes.worth(rack.len() - len, len, left.points.into(), kept)
        };
        self.worths.clear();
        self.worths.extend(self.parts.iter().zip(&self.kept).rev().map(worth));
    }

    /// The part that is the whole rack.
    #[inline(always)]
    pub(super) fn whole(&self) -> u16 {
        self.parts.len() as u16 - 1
    }

    /// The letters that a part can lay.
    #[inline(always)]
    pub(super) fn supply(&self, part: u16) -> LetterSet {
        self.parts[usize::from(part)].supply()
    }

    /// What is left of a part after it has laid one of those: with its own tile, or else a blank.
    #[inline(always)]
    pub(super) fn after(&self, part: u16, letter: Letter) -> u16 {
        let has_own = self.parts[usize::from(part)].letters.contains(letter);
        part.wrapping_sub(self.strides[select_unpredictable(has_own, letter.index(), 0) % KINDS])
    }

    /// The number of tiles that have gone when this part is left.
    #[inline(always)]
    pub(super) fn tiles_used(&self, part: u16) -> u32 {
        self.rack.len() as u32 - u32::from(self.parts[usize::from(part)].len)
    }

    /// The bonus for playing this many tiles.
    #[inline(always)]
    pub(super) fn bonus(&self, tiles: usize) -> i32 {
        if tiles == self.rack.len() { self.bingo } else { 0 }
    }

    #[inline(always)]
    pub(super) fn offer_exchanges(&self, stakes: &Stakes, sink: &mut impl Sink) {
        let allowed = |&(number, _): &(usize, _)| {
            (1..=stakes.exchange_limit).contains(&self.parts[number].len.into())
        };
        let exchanges = || self.kept.iter().rev().copied().enumerate().filter(allowed);
        // The best goes first, so that a sink for one move refuses the rest unbuilt.
        let best = exchanges().max_by_key(|&(_, value)| value);
        for (number, value) in
            best.into_iter().chain(exchanges().filter(|&other| Some(other) != best))
        {
            if value >= sink.floor() {
                sink.take(Candidate { turn: Move::Exchange(self.tiles(number)), score: 0, value });
            }
        }
    }

    fn tiles(&self, number: usize) -> Rack {
        let copies =
            |tile: Tile, count| number / usize::from(self.strides[tile.kind()]) % (count + 1);
        Rack::of(
            self.rack
                .groups()
                .flat_map(|(tile, count)| std::iter::repeat_n(tile, copies(tile, count))),
        )
    }

    /// Sorts the parts into groups. Without an index, any part might be a word.
    #[inline(always)]
    pub(super) fn group(&mut self, index: Option<&WordIndex>) {
        let mut most = [[(i32::MIN, i32::MIN); 2]; SIZES];
        for group in self.groups[..=self.rack.len()].as_flattened_mut() {
            group.probes.iter_mut().for_each(Vec::clear);
        }
        for (part, &worth) in self.parts.iter().zip(&self.worths).skip(1) {
            let (len, blanks) =
                (usize::from(part.len), usize::from(part.blanks).min(WordIndex::MAX_BLANKS));
            let probe = Probe {
                letters: part.supply(),
                key: part.key,
                points: i32::from(part.points) * POINT,
                worth: worth + self.bonus(len) * POINT,
            };
            self.groups[len][1].probes[blanks].push(probe);
        }
        for (len, [alone, all]) in self.groups.iter_mut().enumerate().take(self.rack.len() + 1) {
            for (blanks, (words, probes)) in alone
                .probes
                .iter_mut()
                .zip(&all.probes)
                .enumerate()
                .filter(|(_, (_, all))| !all.is_empty())
            {
                words.extend_from_slice(probes);
                if let Some(index) = index {
                    let (table, mut kept) = (index.table(len, blanks), 0);
                    for &probe in probes {
                        words[kept] = probe;
                        kept += usize::from(table.may_hold(probe.key));
                    }
                    words.truncate(kept);
                }
            }
            for (group, (points, value)) in [alone, all].into_iter().zip(&mut most[len]) {
                for probe in group.probes.iter().flatten() {
                    (*points, *value) =
                        (probe.points.max(*points), (probe.points + probe.worth).max(*value));
                }
                group.most_points = (*points >= 0).then_some((*points / POINT) as i16);
                group.most_value =
                    (value.saturating_add(POINT - 1).div_euclid(POINT)).clamp(-8000, 8000) as i16;
            }
        }
    }
}
