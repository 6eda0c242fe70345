//! One line's empty squares side by side, and the vector loops that bound its [slots](super::slots).

use super::line::{Line, SPAN};
use super::probes::Probes;
use crate::run::cpu::bits;
use crate::run::lanes::{LANES, Vector, lanes, lanes_where};
use crate::scrabble::model::{KINDS, Rules, Tile};

/// Room for a window that starts in the last lane.
const PADDED: usize = SPAN + LANES;
/// Main words are reckoned in 8 bits, and one that would overflow them counts as this many points.
pub(super) const HUGE: i16 = 16_000;
/// The bound of a slot that no play can fill.
pub(super) const DEAD: i16 = i16::MIN;

/// A slot's flags: it makes a cross-word, it plays through tiles, or it has a square that the rack cannot fill.
const CROSSED: i16 = 1;
const THROUGH: i16 = 2;
const BLOCKED: i16 = i16::MIN;

type Plane = [i16; PADDED];

/// One line's gaps, and the bounds for one rack.
#[derive(Clone)]
#[repr(align(32))]
pub(super) struct Gaps {
    /// The letters allowed, sixteen to a plane. Bit 0, the blank's, says that some letter is.
    allowed: [Plane; KINDS / LANES],
    word_factor: Plane,
    letter_factor: Plane,
    cross_score: Plane,
    cross_word_factor: Plane,
    /// The value of the run of tiles before each gap, and before the end of the line.
    run_points: Plane,
    contact: Plane,
    /// For this rack: the main word's premium and the run that follows, the cross-word, and the flags.
    main: Plane,
    cross: Plane,
    flags: Plane,
    /// The rack's [kinds](super::subracks::Subrack::kinds) of tile that each gap allows, and the gaps that refuse some.
    pub(super) kinds: [i16; SPAN],
    pub(super) choosy: u32,
    /// By the number of tiles less one, and the first gap.
    pub(super) bounds: [[i16; SPAN]; Rules::MAX_RACK],
    pub(super) factors: [[i16; SPAN]; Rules::MAX_RACK],
    /// Where the run before each gap starts.
    pub(super) starts: [u8; SPAN + 2],
    /// The sum of the keys of all earlier runs.
    pub(super) keys: [u32; SPAN + 2],
    count: usize,
}

/// A kind of tile on the rack, as the planes of allowed letters are asked about it.
#[derive(Clone, Copy, Default)]
pub(super) struct TileMask {
    plane: usize,
    bit: i16,
    /// One more than its face value, so that 0 can mean no tile.
    rank: i16,
}

impl TileMask {
    #[inline(always)]
    pub(super) fn new(tile: Tile, rules: &Rules) -> Self {
        Self {
            plane: tile.kind() / LANES,
            bit: 1 << (tile.kind() % LANES),
            rank: rules.value(tile) as i16 + 1,
        }
    }
}

#[inline(always)]
fn load(plane: &[i16], at: usize) -> Vector {
    *plane[at..].first_chunk().expect("planes are padded")
}

impl Gaps {
    pub(super) fn new() -> Self {
        let plane = [0; PADDED];
        Self {
            allowed: [plane; _],
            word_factor: plane,
            letter_factor: plane,
            cross_score: plane,
            cross_word_factor: plane,
            run_points: plane,
            contact: plane,
            main: plane,
            cross: plane,
            flags: [BLOCKED; _],
            kinds: [0; _],
            choosy: 0,
            bounds: [[DEAD; _]; _],
            factors: [[0; _]; _],
            starts: [0; _],
            keys: [0; _],
            count: 0,
        }
    }

    /// Notes all that does not depend on the rack. The end of the line counts as one more gap.
    #[inline(always)]
    pub(super) fn pack(&mut self, line: &Line, rules: &Rules) {
        let squares = line.open | 1 << rules.side();
        let touching = line.crossed | line.centre;
        let mut start = 0;
        for (gap, at) in bits(squares).enumerate() {
            let (gap, at) = (gap % SPAN, at % SPAN);
            self.starts[gap + 1] = at as u8 + 1;
            self.keys[gap + 1] = line.keys_before[at];
            self.run_points[gap] = line.value_of(&(start..at)) as i16;
            let allowed = line.allowed(at).bits();
            for (number, plane) in self.allowed.iter_mut().enumerate() {
                plane[gap] = (allowed >> (LANES * number)) as i16;
            }
            self.word_factor[gap] = line.word_factors[at].into();
            self.letter_factor[gap] = line.letter_factors[at].into();
            self.cross_score[gap] = line.cross_scores[at];
            self.cross_word_factor[gap] = line.cross_factors[at].into();
            self.contact[gap] = (touching >> at & 1) as i16 * CROSSED;
            start = at + 1;
        }
        self.count = line.open.count_ones() as usize;

        for gap in 0..SPAN {
            let any = self.allowed.iter().fold(0, |any, plane| any | plane[gap]);
            self.allowed[0][gap] |= i16::from(any != 0);
            let is_beside = self.starts[gap + 2].wrapping_sub(self.starts[gap]) > 2;
            self.contact[gap] |= i16::from(is_beside) * THROUGH;
        }
    }

    /// Puts on each of sixteen gaps the dearest of the rack's tiles that it allows.
    #[inline(always)]
    pub(super) fn weigh(&mut self, at: usize, tiles: &[TileMask]) {
        let mut dearest: Vector = [0; LANES];
        let mut kinds: Vector = [0; LANES];
        for (kind, &TileMask { plane, bit, rank }) in tiles.iter().enumerate() {
            let allowed = load(&self.allowed[plane % (KINDS / LANES)], at);
            let allows: Vector = lanes(|i| -i16::from(allowed[i] & bit != 0));
            dearest = lanes(|i| dearest[i].max(allows[i] & rank));
            kinds = lanes(|i| kinds[i] | allows[i] & 1 << kind);
        }
        self.kinds[at..][..LANES].copy_from_slice(&kinds);
        let choosy = lanes_where(|i| kinds[i] != (1 << tiles.len()) - 1);
        self.choosy = self.choosy & ((1 << at) - 1) | choosy << at;

        let letter = load(&self.letter_factor, at);
        let after = load(&self.run_points, at + 1);
        let base = load(&self.cross_score, at);
        let factor = load(&self.cross_word_factor, at);
        let contact = load(&self.contact, at);
        let gaps = self.count as i16 - at as i16;
        let main: Vector = lanes(|i| (dearest[i] - 1) * (letter[i] - 1) + after[i]);
        let cross: Vector =
            lanes(|i| ((dearest[i] - 1) * letter[i] + base[i]).wrapping_mul(factor[i]));
        let flags: Vector =
            lanes(|i| if (dearest[i] > 0) & ((i as i16) < gaps) { contact[i] } else { BLOCKED });
        self.main[at..][..LANES].copy_from_slice(&main);
        self.cross[at..][..LANES].copy_from_slice(&cross);
        self.flags[at..][..LANES].copy_from_slice(&flags);
    }

    /// Bounds the slots that start in sixteen gaps. Returns the highest for part of the rack, and for all of it.
    #[inline(always)]
    pub(super) fn slide(&mut self, at: usize, probes: &Probes, rack_len: usize) -> [i16; 2] {
        let mut main = load(&self.run_points, at);
        let mut factor = [1_i16; LANES];
        let mut cross = [0_i16; LANES];
        let mut flags = [0_i16; LANES];
        let mut partial = [DEAD; LANES];
        let mut last = [DEAD; LANES];
        // Each turn of the loop makes every slot one tile longer.
        for before in 0..rack_len.min(Rules::MAX_RACK) {
            let more_main = load(&self.main, at + before);
            let more_cross = load(&self.cross, at + before);
            let more_factor = load(&self.word_factor, at + before);
            let more_flags = load(&self.flags, at + before);
            main = lanes(|i| main[i].wrapping_add(more_main[i]));
            cross = lanes(|i| cross[i].saturating_add(more_cross[i]));
            factor = lanes(|i| factor[i].wrapping_mul(more_factor[i]).min(255));
            flags = lanes(|i| flags[i] | more_flags[i]);

            let [alone, all] = probes.of_size(before + 1).best;
            // A slot must touch something, and without a word of its size it must play through tiles.
            let least_flags = if before > 0 && alone.face_value >= 0 { CROSSED } else { THROUGH };
            let points = [alone.face_value, all.face_value];
            let leaves = [alone.value - alone.face_value, all.value - all.face_value];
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
