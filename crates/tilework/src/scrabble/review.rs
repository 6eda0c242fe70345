//! Compares each turn of a record with the best that could have been played.

use std::time::Duration;

use super::model::MAX_PLAYERS;
use super::{
    EndgameOptions, Engine, EventKind, Move, MoveQuery, Position, PreEndgameOptions, RankedMove,
    Record, SimOptions, win,
};
use crate::{Control, Result, Seed, Word};

/// How thoroughly to review.
#[derive(Clone, Debug, Default)]
pub struct ReviewOptions {
    deep: Option<(Duration, Seed)>,
}

impl ReviewOptions {
    /// By static equity, in a few milliseconds a game.
    pub fn new() -> Self {
        Self::default()
    }

    /// Judges a game of two by simulation and by the endgame solvers, for about this long. With no time, it changes nothing.
    #[must_use]
    pub fn deep(mut self, time: Duration, seed: Seed) -> Self {
        self.deep = (!time.is_zero()).then_some((time, seed));
        self
    }
}

/// One turn under review.
#[derive(Clone, Debug)]
pub struct TurnReview {
    event: usize,
    position: Position,
    made: Option<Move>,
    phonies: Vec<Word>,
    withdrawn: bool,
    verdict: Option<Verdict>,
}

impl TurnReview {
    /// The turn's place among the record's events.
    pub fn event(&self) -> usize {
        self.event
    }

    /// What the player knew.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The move made, unless it was an exchange of unknown tiles.
    pub fn made(&self) -> Option<Move> {
        self.made
    }

    /// The words that it made and that the list lacks.
    pub fn phonies(&self) -> &[Word] {
        &self.phonies
    }

    /// Whether it was challenged off. It is then judged as a pass.
    pub fn was_withdrawn(&self) -> bool {
        self.withdrawn
    }

    /// How it compares with the best move. `None` if the rack is partial or impossible, or the move unknown.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }
}

/// How a move compares with the best one.
#[derive(Clone, Debug)]
pub struct Verdict {
    best: RankedMove,
    equity_lost: f64,
    /// After the best move, and after the one made.
    chances: Option<[f64; 2]>,
    missed_bingos: Vec<Word>,
}

impl Verdict {
    /// The best move.
    pub fn best(&self) -> &RankedMove {
        &self.best
    }

    /// The points given up.
    pub fn equity_lost(&self) -> f64 {
        self.equity_lost
    }

    /// The player's chance of winning after the move made, in a game of two.
    pub fn win_chance(&self) -> Option<f64> {
        self.chances.map(|[_, made]| made)
    }

    /// The chance of winning that was given up, in a game of two.
    pub fn win_chance_lost(&self) -> Option<f64> {
        self.chances.map(|[best, made]| (best - made).max(0.0))
    }

    /// The bingos that could have been played, best first, if none was and one would have been better.
    pub fn missed_bingos(&self) -> &[Word] {
        &self.missed_bingos
    }
}

impl Engine {
    /// Reviews every turn. Once `control` interrupts a deep review, the remaining turns get the quick one.
    ///
    /// # Errors
    /// If the record has other tiles or another board than the engine.
    pub fn review(
        &self,
        record: &Record,
        options: &ReviewOptions,
        control: &Control,
    ) -> Result<Vec<TurnReview>> {
        self.accept(record.rules())?;
        let (size, events) = (self.rules().rack_size(), record.events());
        let (mut held, mut turns) = ([size; MAX_PLAYERS], Vec::new());
        for (at, event) in events.iter().enumerate().filter(|(_, event)| event.kind().is_turn()) {
            let position = record.position_before(at);
            let made = match event.kind() {
                EventKind::Turn(Move::Play(play)) => {
                    Some(Move::Play(position.board().canonical(&play)))
                }
                EventKind::Turn(turn) => Some(turn),
                _ => None,
            };
            let withdrawn = events[at + 1..]
                .iter()
                .take_while(|next| !next.kind().is_turn())
                .any(|next| next.kind() == EventKind::Withdrawal);
            let is_whole =
                position.rack().len() == held[event.seat()] && position.check_tiles().is_ok();
            if let Some(Move::Play(play)) = made.filter(|_| !withdrawn) {
                held[event.seat()] = (held[event.seat()] + position.bag_len())
                    .saturating_sub(play.tiles().len())
                    .min(size);
            }
            let judged = made
                .filter(|turn| is_whole && position.check(turn).is_ok())
                .map(|turn| if withdrawn { Move::Pass } else { turn });
            let verdict = judged.map(|turn| self.quick_verdict(&position, turn)).transpose()?;
            let phonies =
                made.map(|turn| position.phonies(&turn, self.lexicon())).unwrap_or_default();
            turns.push(TurnReview { event: at, position, made, phonies, withdrawn, verdict });
        }

        if let Some((time, seed)) = options.deep.filter(|_| record.names().len() == 2) {
            let share =
                time / turns.iter().filter(|turn| turn.verdict.is_some()).count().max(1) as u32;
            for turn in turns.iter_mut().take_while(|_| control.interrupted().is_none()) {
                let made = turn.made.filter(|_| !turn.withdrawn).unwrap_or(Move::Pass);
                if let Some(verdict) = &mut turn.verdict {
                    // A position that the searches refuse keeps its quick verdict.
                    let _ = self.deepen(
                        verdict,
                        &turn.position,
                        made,
                        (share, seed.derive("turn", turn.event as u64)),
                        control,
                    );
                }
            }
        }
        Ok(turns)
    }

    fn quick_verdict(&self, position: &Position, turn: Move) -> Result<Verdict> {
        let (made, top) =
            (self.appraise(position, turn)?, self.moves(position, &MoveQuery::top(50))?);
        let is_bingo = |found: &RankedMove| {
            found.turn().play().is_some_and(|play| play.tiles().len() == self.rules().rack_size())
        };
        let mut missed_bingos = Vec::new();
        for found in top
            .iter()
            .filter(|found| is_bingo(found) && !is_bingo(&made) && found.equity() > made.equity())
        {
            let word = found
                .turn()
                .play()
                .and_then(|play| position.board().words_made(play).into_iter().next());
            missed_bingos.extend(word.filter(|word| !missed_bingos.contains(word)));
        }
        let best = if made.equity() == top[0].equity() { made } else { top[0] };
        let chances = (position.scores().len() == 2)
            .then(|| [&best, &made].map(|found| position.win_chance(found)));
        Ok(Verdict {
            best,
            equity_lost: (best.equity() - made.equity()).max(0.0),
            chances,
            missed_bingos,
        })
    }

    fn deepen(
        &self,
        verdict: &mut Verdict,
        position: &Position,
        made: Move,
        (time, seed): (Duration, Seed),
        control: &Control,
    ) -> Result<()> {
        let within = |time| control.clone().with_time_limit(time);
        // Each is a move, its chance of winning and its value in points; the best comes first.
        let judged: Vec<(RankedMove, f64, f64)> = match position.bag_len() {
            0 => {
                let solve = |position| {
                    self.solve_endgame(
                        position,
                        &EndgameOptions::new().with_table_megabytes(8),
                        &within(time / 2),
                        |_| {},
                    )
                };
                let (best, next) = (solve(position)?, position.after(&made));
                let value = match next.racks[1].len() {
                    _ if best.line()[0] == made => best.value(),
                    0 => position.score(&made) + 2 * self.rules().value_of(&next.rack()),
                    _ => position.score(&made) - solve(&next)?.value(),
                };
                let entry = |(turn, value): (Move, i32)| {
                    Ok((
                        self.appraise(position, turn)?,
                        win::result(position.spread() + value),
                        value.into(),
                    ))
                };
                [(best.line()[0], best.value()), (made, value)]
                    .into_iter()
                    .map(entry)
                    .collect::<Result<_>>()?
            }
            1 | 2 => {
                let mut options = PreEndgameOptions::new().with_candidates(15);
                options.also = Some(made);
                let found = self.pre_endgame(position, &options, &within(time), |_| {})?;
                found
                    .moves()
                    .iter()
                    .map(|entry| (*entry.ranked(), entry.win_chance(), entry.ranked().equity()))
                    .collect()
            }
            _ => {
                let mut options = SimOptions::new(seed).with_playouts(u64::MAX);
                options.also = Some(made);
                let found = self.simulate(position, &options, &within(time), |_| {})?;
                found
                    .moves()
                    .iter()
                    .map(|entry| (*entry.ranked(), entry.win_chance(), entry.equity()))
                    .collect()
            }
        };
        if let Some(&(_, chance, value)) = judged.iter().find(|(found, ..)| found.turn() == made) {
            let (best, best_chance, best_value) = judged[0];
            (verdict.best, verdict.equity_lost, verdict.chances) =
                (best, (best_value - value).max(0.0), Some([best_chance, chance]));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scrabble::Rules;
    use crate::scrabble::testing::{english, random_game};

    #[test]
    fn a_player_by_equity_loses_nothing_and_a_random_one_loses_much() {
        let (engine, mut lost) = (english(), [0.0; 2]);
        let record = random_game(&engine, 2, 1).record().clone();
        for turn in engine.review(&record, &ReviewOptions::new(), &Control::new()).unwrap() {
            lost[record.events()[turn.event()].seat()] += turn.verdict().unwrap().equity_lost();
        }
        assert!(lost[0] == 0.0 && lost[1] > 100.0, "{lost:?}");
    }

    #[test]
    fn missed_bingos_and_phonies_are_named_and_partial_racks_are_not_judged() {
        let gcg = "#player1 a\n#player2 b\n>a: EEIJKOR 8G JOE +20 20\n>b: AEINRST 8G ...RT +12 12\n>b: AEINRST -- -12 0\n>a: S 8G ...S +11 31";
        let turns = english()
            .review(
                &Record::from_gcg(gcg, &Rules::english()).unwrap(),
                &ReviewOptions::new(),
                &Control::new(),
            )
            .unwrap();
        let word = |text| Rules::english().alphabet().read(text).unwrap();
        assert_eq!((turns[1].phonies(), turns[1].was_withdrawn()), (&[word("joert")][..], true));
        assert!(turns[1].verdict().unwrap().missed_bingos().contains(&word("nastier")));
        assert!(turns[2].verdict().is_none());
    }
}
