//! The plays of a rack along a line, found once.
//!
//! A play changes only a few lines, and plays in different corners commute, so the same line
//! meets the same rack over and over in one search.

use std::collections::HashMap;
use std::ops::Range;

use crate::letters::LetterSet;
use crate::run::cpu::{bits, mix};
use crate::run::hash::KeyMap;
use crate::scrabble::equity::Stakes;
use crate::scrabble::movegen::{EachPlay, Hand, Lines, SPAN, Walk, each_play_in_line};
use crate::scrabble::{Engine, Play, Rack, Ranking};

/// The plays and lists that are kept before starting afresh: about 80 MB with their maps.
const MAX_KEPT: usize = 1_000_000;

/// A rack, by its number among those met so far.
pub(super) type RackId = u16;
pub(super) const NO_TILES: RackId = 0;

pub(super) struct Held {
    pub(super) rack: Rack,
    pub(super) points: i32,
    pub(super) key: u64,
    hand: Option<Box<Hand>>,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) play: Play,
    pub(super) line: u8,
    pub(super) used: RackId,
    pub(super) rest: RackId,
    pub(super) squares: u32,
    pub(super) score: i32,
    /// What the play adds to the key of the board.
    pub(super) key: u64,
}

/// Some of the kept steps. Those that go out come first, the best of them at the start.
#[derive(Clone, Copy)]
pub(super) struct List {
    start: u32,
    outs_end: u32,
    end: u32,
}

impl List {
    pub(super) fn outs(self) -> Range<usize> {
        self.start as usize..self.outs_end as usize
    }

    pub(super) fn others(self) -> Range<usize> {
        self.outs_end as usize..self.end as usize
    }
}

pub(super) struct Moves<'a> {
    engine: &'a Engine,
    pub(super) racks: Vec<Held>,
    ids: HashMap<Rack, RackId>,
    pub(super) steps: Vec<Step>,
    lists: KeyMap<u64, List>,
    /// The letters that either player could lay.
    letters: LetterSet,
    bingo: i32,
    walk: Walk,
}

impl<'a> Moves<'a> {
    pub(super) fn new(engine: &'a Engine) -> Self {
        Self {
            engine,
            racks: Vec::new(),
            ids: HashMap::new(),
            steps: Vec::new(),
            lists: KeyMap::default(),
            letters: LetterSet::EMPTY,
            bingo: 0,
            walk: Walk::new(),
        }
    }

    /// Forgets everything, and numbers the racks of a new endgame.
    pub(super) fn start(&mut self, racks: [Rack; 2], bingo: i32) -> [RackId; 2] {
        self.bingo = bingo;
        self.forget_steps();
        self.racks.clear();
        self.ids.clear();
        let tiles = racks.iter().flat_map(|rack| rack.iter());
        self.letters = tiles.fold(LetterSet::EMPTY, |set, tile| {
            set | tile.letter().map_or(LetterSet::ALL, LetterSet::only)
        });
        self.id(Rack::EMPTY);
        racks.map(|rack| self.id(rack))
    }

    pub(super) fn is_full(&self) -> bool {
        self.steps.len().max(self.lists.len()) > MAX_KEPT
    }

    pub(super) fn forget_steps(&mut self) {
        self.steps.clear();
        self.lists.clear();
    }

    fn id(&mut self, rack: Rack) -> RackId {
        *self.ids.entry(rack).or_insert_with(|| {
            let key = rack.iter().fold(1, |key, tile| mix(key + u64::from(tile.bits())) >> 1);
            self.racks.push(Held {
                rack,
                points: self.engine.rules().value_of(&rack),
                key,
                hand: None,
            });
            (self.racks.len() - 1) as RackId
        })
    }

    /// A hash of all that the plays along a line depend on.
    pub(super) fn line_key(&self, lines: &Lines, number: usize) -> u64 {
        let line = lines.line(number);
        let tiles = line
            .tiles
            .as_chunks::<8>()
            .0
            .iter()
            .map(|chunk| u64::from_le_bytes(chunk.map(|tile| tile.bits())));
        let key = tiles.fold(mix(u64::from(line.anchors()) << 8 | number as u64), |key, chunk| {
            mix(key ^ chunk)
        });
        bits(line.crossed & line.open).fold(key, |key, at| {
            let allowed = (line.allowed(at) & self.letters).bits();
            let score = if allowed == 0 { 0 } else { line.cross_scores[at] as u64 };
            key.wrapping_add(mix(mix(score << 8 | at as u64) ^ allowed))
        })
    }

    #[inline]
    pub(super) fn list(
        &mut self,
        lines: &Lines,
        number: usize,
        line_key: u64,
        rack: RackId,
    ) -> List {
        let key = line_key ^ self.racks[usize::from(rack)].key;
        match self.lists.get(&key) {
            Some(&list) => list,
            None => {
                let list = self.generate(lines, number, rack);
                self.lists.insert(key, list);
                list
            }
        }
    }

    fn generate(&mut self, lines: &Lines, number: usize, id: RackId) -> List {
        let (engine, start) = (self.engine, self.steps.len());
        let stakes = Stakes {
            ranking: Ranking::Score,
            bingo: self.bingo,
            ..Stakes::new(engine.rules(), 0, 0)
        };
        let held = &mut self.racks[usize::from(id)];
        let rack = held.rack;
        let hand = held.hand.get_or_insert_with(|| {
            let mut hand = Box::new(Hand::new());
            hand.fill(engine, rack, &stakes);
            hand
        });
        let mut sink = EachPlay(|play: Play, score, _| {
            let squares = lines.locate(&play).1;
            let laid = bits(squares).zip(play.tiles()).map(|(at, tile)| {
                let crossing = lines.across(number, at).0;
                mix(((number.min(crossing) << 8 | number.max(crossing)) << 8) as u64
                    | u64::from(tile.bits()))
            });
            let key = laid.fold(0, |key, tile| key ^ tile);
            self.steps.push(Step {
                play,
                line: number as u8,
                used: NO_TILES,
                rest: NO_TILES,
                squares,
                score,
                key,
            });
        });
        each_play_in_line(engine, lines, number, hand, &stakes, &mut self.walk, &mut sink);
        for at in start..self.steps.len() {
            let used = Rack::of(self.steps[at].play.tiles().iter().copied());
            (self.steps[at].used, self.steps[at].rest) =
                (self.id(used), self.id(rack.without(&used)));
        }
        let steps = &mut self.steps[start..];
        steps.sort_unstable_by_key(|step| (step.rest != NO_TILES, -step.score, step.key));
        let outs = steps.partition_point(|step| step.rest == NO_TILES);
        List { start: start as u32, outs_end: (start + outs) as u32, end: self.steps.len() as u32 }
    }
}

/// By line, the squares on which another tile could spoil a play or change its score.
pub(super) fn zone(lines: &Lines, step: &Step) -> [u32; 2 * SPAN] {
    let mut zone = [0; 2 * SPAN];
    let mut mark = |number: usize, at: usize| {
        let line = lines.line(number);
        for at in bits((1 << at | 1 << line.run_end(at) | 1 << line.run_start(at) >> 1) & line.open)
        {
            for (number, at) in [(number, at), lines.across(number, at)] {
                zone[number] |= 1 << at;
            }
        }
    };
    for at in bits(step.squares) {
        mark(step.line.into(), at);
        let (number, at) = lines.across(step.line.into(), at);
        mark(number, at);
    }
    zone
}
