//! The plays of a rack along a line, found once.
//!
//! A play changes only a few lines, and plays in different corners commute, so the same line
//! meets the same rack over and over in one search.

use std::ops::Range;

use crate::letters::LetterSet;
use crate::run::cpu::{bits, mix};
use crate::run::hash::KeyMap;
use crate::scrabble::model::{Play, Rack, Square, Tile};
use crate::scrabble::movegen::{
    EachPlay, Lines, Ranking, SearchTables, Subracks, Valuation, Walk, each_play_in_line,
};

/// The plays and lists that are kept before starting afresh: about 80 MB with their maps.
const MAX_KEPT: usize = 1_000_000;

/// A rack, by its number among those met so far.
pub(super) type RackId = u16;
pub(super) const NO_TILES: RackId = 0;

/// A step, by its number in the cache, or a pass.
pub(super) type StepId = u32;
pub(super) const PASS: StepId = u32::MAX;

pub(super) struct KnownRack {
    tiles: Rack,
    pub(super) points: i32,
    pub(super) key: u64,
    subracks: Option<Box<Subracks>>,
}

/// A play, with all that the search needs to know of it.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) play: Play,
    pub(super) line: u8,
    pub(super) used: RackId,
    pub(super) leave: RackId,
    /// The squares that it takes along its line.
    pub(super) squares: u32,
    pub(super) score: i32,
    /// What the play adds to the key of the board.
    pub(super) key: u64,
}

/// The steps of one rack along one line: those that go out and then the others, each by falling score.
#[derive(Clone, Copy)]
pub(super) struct StepList {
    start: StepId,
    outs_end: StepId,
    end: StepId,
}

impl StepList {
    pub(super) fn outs(self) -> Range<StepId> {
        self.start..self.outs_end
    }

    pub(super) fn others(self) -> Range<StepId> {
        self.outs_end..self.end
    }
}

pub(super) struct MoveCache<'a> {
    tables: &'a SearchTables,
    valuation: Valuation,
    racks: Vec<KnownRack>,
    ids: KeyMap<Rack, RackId>,
    steps: Vec<Step>,
    lists: KeyMap<u64, StepList>,
    /// The letters that either player could lay.
    letters: LetterSet,
    walk: Walk,
}

impl<'a> MoveCache<'a> {
    /// A cache for the endgame that starts with these racks.
    pub(super) fn new(tables: &'a SearchTables, racks: [Rack; 2], bingo_bonus: i32) -> Self {
        let mut letters = LetterSet::EMPTY;
        for tile in racks.iter().flat_map(|rack| rack.iter()) {
            letters |= tile.letter().map_or(LetterSet::ALL, LetterSet::only);
        }
        let empty_bag = Valuation::with_bag(&tables.rules, 0);
        let mut cache = Self {
            tables,
            valuation: Valuation { ranking: Ranking::Score, bingo_bonus, ..empty_bag },
            racks: Vec::new(),
            ids: KeyMap::default(),
            steps: Vec::new(),
            lists: KeyMap::default(),
            letters,
            walk: Walk::new(),
        };
        let empty = cache.id(Rack::EMPTY);
        debug_assert_eq!(empty, NO_TILES);
        cache
    }

    pub(super) fn tables(&self) -> &'a SearchTables {
        self.tables
    }

    #[inline]
    pub(super) fn rack(&self, id: RackId) -> &KnownRack {
        &self.racks[usize::from(id)]
    }

    pub(super) fn rack_count(&self) -> usize {
        self.racks.len()
    }

    /// `None` for a pass.
    #[inline]
    pub(super) fn step(&self, id: StepId) -> Option<&Step> {
        self.steps.get(id as usize)
    }

    #[inline]
    pub(super) fn steps(&self, ids: Range<StepId>) -> &[Step] {
        &self.steps[ids.start as usize..ids.end as usize]
    }

    #[inline]
    pub(super) fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn is_full(&self) -> bool {
        self.steps.len().max(self.lists.len()) > MAX_KEPT
    }

    pub(super) fn forget_steps(&mut self) {
        self.steps.clear();
        self.lists.clear();
    }

    pub(super) fn id(&mut self, tiles: Rack) -> RackId {
        *self.ids.entry(tiles).or_insert_with(|| {
            let points = self.tables.rules.value_of(&tiles);
            self.racks.push(KnownRack { tiles, points, key: rack_key(&tiles), subracks: None });
            (self.racks.len() - 1) as RackId
        })
    }

    /// A hash of all that the plays along a line depend on.
    pub(super) fn line_key(&self, lines: &Lines, number: usize) -> u64 {
        let line = lines.line(number);
        let mut key = mix(u64::from(line.anchors()) << 8 | number as u64);
        for eight in line.tiles.as_chunks::<8>().0 {
            key = mix(key ^ u64::from_le_bytes(eight.map(|tile| tile.bits())));
        }
        for at in bits(line.crossed & line.open) {
            let allowed = (line.allowed(at) & self.letters).bits();
            let score = if allowed == 0 { 0 } else { line.cross_scores[at] as u64 };
            key = key.wrapping_add(mix(mix(score << 8 | at as u64) ^ allowed));
        }
        key
    }

    #[inline]
    pub(super) fn list(
        &mut self,
        lines: &Lines,
        number: usize,
        line_key: u64,
        rack: RackId,
    ) -> StepList {
        let key = line_key ^ self.rack(rack).key;
        if let Some(&list) = self.lists.get(&key) {
            return list;
        }
        let list = self.generate(lines, number, rack);
        self.lists.insert(key, list);
        list
    }

    fn generate(&mut self, lines: &Lines, number: usize, id: RackId) -> StepList {
        let start = self.steps.len();
        self.append_plays(lines, number, id);
        let rack = self.rack(id).tiles;
        for at in start..self.steps.len() {
            let used = Rack::of(self.steps[at].play.tiles().iter().copied());
            self.steps[at].used = self.id(used);
            self.steps[at].leave = self.id(rack.without(&used));
        }
        let steps = &mut self.steps[start..];
        steps.sort_unstable_by_key(|step| (step.leave != NO_TILES, -step.score, step.key));
        let outs = steps.partition_point(|step| step.leave == NO_TILES);
        StepList {
            start: start as StepId,
            outs_end: (start + outs) as StepId,
            end: self.steps.len() as StepId,
        }
    }

    /// Adds a step for each play, with its racks not yet numbered.
    fn append_plays(&mut self, lines: &Lines, number: usize, id: RackId) {
        let Self { tables, valuation, racks, steps, walk, .. } = self;
        let KnownRack { tiles, subracks, .. } = &mut racks[usize::from(id)];
        let subracks = subracks.get_or_insert_with(|| {
            let mut subracks = Box::new(Subracks::new());
            subracks.fill(tables, *tiles, valuation);
            subracks
        });
        let line = lines.line(number);
        let mut sink = EachPlay(|play: Play, score| {
            let (_, squares) = lines.locate(&play);
            let mut key = 0;
            for (at, &tile) in bits(squares).zip(play.tiles()) {
                key ^= tile_key(line.square(at), tile);
            }
            let line = number as u8;
            steps.push(Step { play, line, used: NO_TILES, leave: NO_TILES, squares, score, key });
        });
        each_play_in_line(tables, lines, number, subracks, valuation, walk, &mut sink);
    }
}

pub(super) fn rack_key(rack: &Rack) -> u64 {
    rack.iter().fold(1, |key, tile| mix(key + u64::from(tile.bits())) >> 1)
}

#[inline]
pub(super) fn tile_key(square: Square, tile: Tile) -> u64 {
    mix((square.row() << 16 | square.column() << 8) as u64 | u64::from(tile.bits()))
}
