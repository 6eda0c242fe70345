//! What a move is worth without looking ahead: its score, its leave, and a few corrections.

use super::movegen::Candidate;
use super::{Engine, Move, Play, Position, Rack, Ranking, Rules};

/// Equity is held in whole 256ths of a point, so that sums and ties repeat exactly.
pub(crate) const POINT: i32 = 256;

/// What a first play loses for each vowel that it sets beside a premium square.
const OPEN_VOWEL: i32 = tenths(7);
/// What a play that does not go out loses with the bag empty, beyond twice its leftover tiles.
const NOT_OUT: i32 = 10 * POINT;
/// What a play gains by the number of tiles that it leaves in the bag. The example `fit_models` measures these.
const NEARLY_EMPTY: [i32; 5] = [tenths(-16), tenths(69), tenths(59), tenths(43), tenths(24)];

const fn tenths(tenths: i32) -> i32 {
    tenths * POINT / 10
}

pub(crate) fn points(value: i32) -> f64 {
    f64::from(value) / f64::from(POINT)
}

/// All that the value of a move depends on, besides the board and the rack.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stakes {
    pub(crate) ranking: Ranking,
    pub(crate) bag: usize,
    /// The value of the other players' tiles. It matters only when the bag is empty.
    pub(crate) others: i32,
    pub(crate) opening: bool,
    pub(crate) bingo: i32,
    pub(crate) exchange_limit: usize,
}

impl Stakes {
    pub(crate) fn of(position: &Position, ranking: Ranking) -> Self {
        let (rules, bag) = (position.rules(), position.bag_len());
        let others = if bag == 0 { rules.value_of(&position.unseen()) } else { 0 };
        Self {
            ranking,
            opening: position.board().is_empty() && ranking == Ranking::Equity,
            ..Self::new(rules, bag, others)
        }
    }

    /// The stakes by equity, after the opening.
    pub(crate) fn new(rules: &Rules, bag: usize, others: i32) -> Self {
        Self {
            ranking: Ranking::Equity,
            bag,
            others,
            opening: false,
            bingo: rules.bingo_bonus(),
            exchange_limit: rules.exchange_limit(bag),
        }
    }

    #[inline(always)]
    pub(crate) fn values_leaves(&self) -> bool {
        self.ranking == Ranking::Equity && self.bag > 0
    }

    /// What a play is worth beyond its score, given the tiles that it plays and those that it keeps.
    #[inline(always)]
    pub(crate) fn worth(&self, played: usize, kept: usize, kept_points: i32, leave: i32) -> i32 {
        match self.bag {
            _ if self.ranking == Ranking::Score => 0,
            0 if kept == 0 => 2 * self.others * POINT,
            0 => -2 * kept_points * POINT - NOT_OUT,
            bag => leave + NEARLY_EMPTY.get(bag.saturating_sub(played)).unwrap_or(&0),
        }
    }

    /// Values any move the plain way, one at a time.
    pub(crate) fn appraise(
        &self,
        engine: &Engine,
        rack: Rack,
        turn: Move,
        score: i32,
    ) -> Candidate {
        let kept = rack.without(turn.tiles());
        let leave = if self.values_leaves() { engine.leaves().value_of(&kept) } else { 0 };
        let kept_points = engine.rules().value_of(&kept);
        let beyond = match &turn {
            Move::Play(play) => {
                let opening = if self.opening { engine.opening_cost(play) } else { 0 };
                self.worth(play.tiles().len(), kept.len(), kept_points, leave) - opening
            }
            Move::Pass if self.bag == 0 => self.worth(0, 1, kept_points, 0),
            _ => leave,
        };
        Candidate { turn, score, value: score * POINT + beyond }
    }

    pub(crate) fn pass(&self, engine: &Engine, rack: Rack) -> Candidate {
        self.appraise(engine, rack, Move::Pass, 0)
    }
}

impl Engine {
    /// What a first play gives away.
    pub(crate) fn opening_cost(&self, play: &Play) -> i32 {
        let (mut square, crossing, mut cost) = (play.start(), play.direction().crossing(), 0);
        for tile in play.tiles() {
            let premiums = [square.previous(crossing), square.next(crossing)]
                .map(|beside| self.rules().premium(beside));
            let is_vowel =
                tile.letter().is_some_and(|letter| self.leaves().vowels().contains(letter));
            if is_vowel && premiums.iter().any(|premium| premium.letter() * premium.word() > 1) {
                cost += OPEN_VOWEL;
            }
            square = square.next(play.direction());
        }
        cost
    }
}
