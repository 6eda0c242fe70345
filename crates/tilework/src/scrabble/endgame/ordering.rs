//! Move ordering, and refuting moves without making them.
//!
//! If the opponent can go out for 20 at the top of the board, then a play for 12 at the bottom that
//! keeps 5 points of tiles is worth at most `12 - 20 - 2 × 5`. Most moves fall to such a ceiling.

use std::cmp::Reverse;

use super::frames::{Choice, Frame};
use super::move_cache::{MoveCache, NO_TILES, PASS, RackId, Step, StepId};
use super::transposition::move_tag;
use crate::run::cpu::mix;
use crate::scrabble::movegen::{Lines, Zone};

pub(super) const INFINITY: i32 = 1 << 28;
/// How many of the opponent's ways out are tested against each move, and how many from one line. Both are guesses.
const THREATS: usize = 8;
const THREATS_PER_LINE: usize = 2;
/// Helper threads add up to so many points of noise to each promise. A guess.
const NOISE: u64 = 8;

/// A play with which the opponent would go out.
struct Threat {
    score: i32,
    zone: Zone,
}

impl Threat {
    fn new(lines: &Lines, step: &Step) -> Self {
        Self { score: step.score, zone: Zone::new(lines, (step.line.into(), step.squares)) }
    }

    #[inline]
    fn survives(&self, step: &Step) -> bool {
        self.zone.survives((step.line.into(), step.squares))
    }
}

/// A node whose moves are to be ordered.
pub(super) struct Turn {
    /// The mover's first.
    pub(super) racks: [RackId; 2],
    /// Whether a pass is one of the moves that go on.
    pub(super) may_pass: bool,
    /// A move must beat this to matter.
    pub(super) floor: i32,
    /// The tag of the move that was best in an earlier search.
    pub(super) hint: Option<u32>,
}

pub(super) struct MoveOrder {
    /// Varies the order between threads. The main thread's is 0.
    salt: u64,
    threats: Vec<Threat>,
    their_best_score: i32,
    /// By rack, the best score here for playing just those tiles.
    best_scores: Vec<Option<i32>>,
}

impl MoveOrder {
    pub(super) fn new(salt: u64) -> Self {
        Self { salt, threats: Vec::new(), their_best_score: 0, best_scores: Vec::new() }
    }

    /// Fills the frame's choices with the moves that go on and could beat the floor. Returns the
    /// most that any of the others is worth.
    pub(super) fn choose(&mut self, frame: &mut Frame, moves: &mut MoveCache, turn: &Turn) -> i32 {
        let [mine, theirs] = turn.racks;
        self.scout_opponent(frame, moves, theirs);
        self.find_best_scores(frame, moves);

        let their_points = moves.rack(theirs).points;
        let mut refuted = -INFINITY;
        frame.choices.clear();
        let mut consider = |id: StepId, step: Option<&Step>| {
            let (score, leave) = step.map_or((0, mine), |step| (step.score, step.leave));
            debug_assert_ne!(leave, NO_TILES);
            let leave_points = moves.rack(leave).points;
            let survives = |threat: &&Threat| step.is_none_or(|step| threat.survives(step));
            let ceiling = match self.threats.iter().find(survives) {
                Some(threat) => score - threat.score - 2 * leave_points,
                None => INFINITY,
            };
            if ceiling <= turn.floor {
                refuted = refuted.max(ceiling);
                return;
            }
            // Unless the opponent goes out, they take their best score, and then perhaps we go out.
            let next_turn = self.best_scores[usize::from(leave)].unwrap_or(-leave_points);
            let guess = score - self.their_best_score + next_turn + their_points;
            let key = step.map_or(0, |step| step.key);
            let is_hinted = turn.hint == Some(move_tag(key));
            let promise = if is_hinted { INFINITY } else { ceiling.min(guess) };
            frame.choices.push(Choice { promise: promise + self.noise(key), ceiling, step: id });
        };
        for list in &frame.lists {
            for (id, step) in list.others().zip(moves.steps(list.others())) {
                consider(id, Some(step));
            }
        }
        if turn.may_pass {
            consider(PASS, None);
        }
        refuted
    }

    /// Finds the opponent's best ways out, and their best score otherwise.
    fn scout_opponent(&mut self, frame: &Frame, moves: &mut MoveCache, rack: RackId) {
        let mut outs: Vec<Step> = Vec::new();
        let mut best_score = 0;
        frame.each_list(moves, rack, |moves, list| {
            outs.extend(moves.steps(list.outs()).iter().take(THREATS_PER_LINE));
            if let Some(best) = moves.steps(list.others()).first() {
                best_score = best_score.max(best.score);
            }
        });
        outs.sort_unstable_by_key(|step| Reverse(step.score));
        self.threats.clear();
        self.threats.extend(outs.iter().take(THREATS).map(|step| Threat::new(&frame.lines, step)));
        self.their_best_score = best_score;
    }

    fn find_best_scores(&mut self, frame: &Frame, moves: &MoveCache) {
        self.best_scores.clear();
        self.best_scores.resize(moves.rack_count(), None);
        for list in &frame.lists {
            // A leave is never the whole rack unless the move is a pass, which the best way out serves.
            for step in moves.steps(list.outs()).iter().take(1).chain(moves.steps(list.others())) {
                let best = &mut self.best_scores[usize::from(step.used)];
                *best = Some(step.score).max(*best);
            }
        }
    }

    #[inline]
    fn noise(&self, key: u64) -> i32 {
        if self.salt == 0 { 0 } else { (mix(key ^ self.salt) % NOISE) as i32 }
    }
}

/// Brings the most promising of the choices from `at` on to that place. Most nodes are settled by
/// their first move or two, so the rest are sorted late.
#[inline]
pub(super) fn bring_forward(choices: &mut [Choice], at: usize) {
    let order = |choice: &Choice| Reverse(choice.promise);
    if at < 2 {
        choices[at..].select_nth_unstable_by_key(0, order);
    } else if at == 2 {
        choices[at..].sort_unstable_by_key(order);
    }
}
