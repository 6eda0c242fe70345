//! Judging actions and carrying them out.

use std::time::Duration;

use super::{Action, Game, Step};
use crate::scrabble::{ChallengeRule, Event, EventKind, Move, Position, Rack};
use crate::{Error, ErrorKind, Result, Word};

const MAX_OVERTIME: Duration = Duration::from_secs(600);

impl Game {
    /// Carries out an action at the time `now`, and returns what came of it.
    ///
    /// # Errors
    /// If the action is not allowed. The game is then unchanged.
    pub fn apply(&mut self, seat: usize, action: Action, now: Duration) -> Result<&[Event]> {
        match self.to_move() {
            None => return Err(refusal("the game is over")),
            Some(mover) if mover != seat => {
                return Err(refusal(format!("it is {}'s turn", self.names()[mover])));
            }
            Some(_) => {}
        }
        let step = match action {
            _ if self.is_out_of_time(now) => Step::TimeUp,
            Action::Move(turn) => {
                self.check(&turn)?;
                Step::Move(turn)
            }
            Action::Challenge(words) => self.judge(words)?,
        };
        Ok(self.take(step, now))
    }

    /// Ends the game if the player to move has run out of overtime, and returns what came of that.
    pub fn tick(&mut self, now: Duration) -> &[Event] {
        if self.is_out_of_time(now) { self.take(Step::TimeUp, now) } else { &[] }
    }

    /// When [`tick`](Self::tick) will next have something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let left = (self.allowance? + MAX_OVERTIME).saturating_sub(self.time_used[self.to_move()?]);
        Some(self.turn_began.saturating_add(left))
    }

    fn is_out_of_time(&self, now: Duration) -> bool {
        self.deadline().is_some_and(|deadline| now >= deadline)
    }

    fn check(&self, turn: &Move) -> Result<()> {
        let position = self.allowed(turn)?;
        match self.rules().challenge() {
            ChallengeRule::Void => position.check_words(turn, &self.lexicon),
            _ => Ok(()),
        }
    }

    /// Checks all but the words.
    pub(super) fn allowed(&self, turn: &Move) -> Result<Position> {
        if self.awaits_acceptance() && *turn != Move::Pass {
            return Err(refusal("the last tile has been played: challenge, or pass to accept it"));
        }
        let position = self.position(self.to_move());
        position.check(turn)?;
        Ok(position)
    }

    fn judge(&self, named: Vec<Word>) -> Result<Step> {
        if self.rules().challenge() == ChallengeRule::Void {
            return Err(refusal("there are no challenges in this game: invalid words are refused"));
        }
        let made = self.challengeable();
        if made.is_empty() {
            return Err(refusal("there is no play to challenge"));
        }
        if let Some(stranger) = named.iter().find(|word| !made.contains(word)) {
            return Err(refusal(format!("the last play did not make {}", self.shout(stranger))));
        }
        let judged = || made.iter().filter(|word| named.is_empty() || named.contains(word));
        Ok(match judged().all(|word| self.lexicon.contains(word)) {
            false => Step::Upheld,
            true => Step::Failed(if named.is_empty() { 1 } else { judged().count() }),
        })
    }

    fn shout(&self, word: &Word) -> String {
        self.rules().alphabet().spell(word).to_uppercase()
    }

    /// Makes a move that one of our own generators found, and so needs no checking.
    pub(crate) fn make(&mut self, turn: Move) {
        debug_assert_eq!(self.check(&turn), Ok(()));
        self.take(Step::Move(turn), self.turn_began);
    }

    pub(super) fn take(&mut self, step: Step, now: Duration) -> &[Event] {
        let (seat, first) = (self.table.to_move, self.record.events.len());
        let now = now.clamp(self.turn_began, self.deadline().unwrap_or(Duration::MAX));
        self.time_used[seat] += now - self.turn_began;
        self.turn_began = now;
        self.steps.push((step, now));

        let accepting = self.awaits_acceptance();
        let drawn = self.challengeable.take();
        match (step, drawn.zip(self.table.last)) {
            (Step::Move(turn), _) if !accepting => self.take_turn(seat, turn),
            (Step::Upheld, Some((drawn, last))) => {
                let rack = &mut self.record.racks[last.seat];
                *rack =
                    Rack::of(rack.without(&drawn).iter().chain(last.laid.play.tiles()).copied());
                self.bag.put_back(&drawn);
                self.log(last.seat, EventKind::Withdrawal, -last.score);
            }
            (Step::Failed(words), Some((_, last))) => match self.rules().challenge() {
                ChallengeRule::FivePoints => {
                    self.log(last.seat, EventKind::ChallengeBonus, 5 * words as i32)
                }
                ChallengeRule::TenPoints => {
                    self.log(last.seat, EventKind::ChallengeBonus, 10 * words as i32)
                }
                ChallengeRule::Double if !accepting => {
                    self.log(seat, EventKind::Turn(Move::Pass), 0)
                }
                _ => self.log(last.seat, EventKind::ChallengeBonus, 0),
            },
            (Step::TimeUp, _) => self.finish(self.table.totals, Some(seat)),
            _ => {}
        }
        self.end_if_over();
        debug_assert!(self.conserves_tiles());
        &self.record.events[first..]
    }

    fn take_turn(&mut self, seat: usize, turn: Move) {
        let score = turn.play().map_or(0, |play| self.table.board.score(play, self.rules()));
        self.log(seat, EventKind::Turn(turn), score);
        let (size, kept) =
            (self.rules().rack_size(), self.record.racks[seat].without(turn.tiles()));
        self.record.racks[seat] = kept;
        self.bag.refill(seat, &mut self.record.racks[seat], size);
        match turn {
            Move::Exchange(tiles) => self.bag.put_back(&tiles),
            Move::Play(_) if self.rules().challenge() != ChallengeRule::Void => {
                self.challengeable = Some(self.record.racks[seat].without(&kept));
            }
            _ => {}
        }
    }

    pub(super) fn log(&mut self, seat: usize, kind: EventKind, score: i32) {
        let event =
            Event::new(seat, self.record.racks[seat], kind, score, self.table.totals[seat] + score);
        self.table.apply(&event);
        self.record.events.push(event);
    }

    fn conserves_tiles(&self) -> bool {
        let held: usize = self.record.racks.iter().map(|rack| rack.len()).sum();
        held + self.bag.len() + self.table.board.len() == self.rules().tile_count()
    }
}

fn refusal(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Move, message)
}
