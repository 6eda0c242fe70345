//! Exact play once the bag is empty, and nearly exact play just before.

mod before;
mod moves;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Mutex;
use std::thread;

pub use before::{PreEndgame, PreEndgameMove, PreEndgameOptions};

use self::search::{Outcome, Root, Solver};
use self::table::Table;
use super::{Engine, Move, Position, Rack};
use crate::{Cancel, Control, Error, ErrorKind, Result, Stop};

/// The limits of an endgame search, besides those of its [`Control`].
#[derive(Clone, Debug)]
pub struct EndgameOptions {
    nodes: u64,
    megabytes: usize,
}

impl Default for EndgameOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl EndgameOptions {
    /// Search until the answer is proven, with a table of 64 MB.
    pub fn new() -> Self {
        Self { nodes: u64::MAX, megabytes: 64 }
    }

    /// Stops each thread after this many positions. On one thread, the result is then repeatable.
    #[must_use]
    pub fn with_nodes(mut self, nodes: u64) -> Self {
        self.nodes = nodes;
        self
    }

    /// Sets the size of the table of positions. Each thread also keeps up to 80 MB of moves.
    #[must_use]
    pub fn with_table_megabytes(mut self, megabytes: usize) -> Self {
        self.megabytes = megabytes;
        self
    }
}

/// The result of an endgame search.
#[derive(Clone, Debug)]
pub struct Endgame {
    outcome: Outcome,
    /// Each move of the line in the notation of records, and its score.
    written: Vec<(String, i32)>,
    nodes: u64,
    stop: Stop,
}

impl Endgame {
    /// The change in the mover's spread from here to the end.
    pub fn value(&self) -> i32 {
        self.outcome.value
    }

    /// Whether the value is exact. If not, it is an estimate.
    pub fn is_proven(&self) -> bool {
        self.outcome.proven
    }

    /// The best moves for both sides in turn. There is at least one.
    pub fn line(&self) -> &[Move] {
        &self.outcome.line
    }

    /// The [`line`](Self::line) in the notation of records, with each move's score.
    pub fn written_line(&self) -> &[(String, i32)] {
        &self.written
    }

    /// The number of turns that were searched ahead.
    pub fn depth(&self) -> usize {
        self.outcome.depth.into()
    }

    /// The number of positions that the search looked at.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Why the search ended.
    pub fn stop(&self) -> Stop {
        self.stop
    }
}

impl Engine {
    /// Finds the best play with the bag empty, stopping as soon as it is proven. Going out earns
    /// twice the other rack, and if both players pass, each loses their own.
    ///
    /// `progress` is told of each deeper result.
    ///
    /// # Errors
    /// If there are not two players, the bag is not empty, or the game is over.
    pub fn solve_endgame(
        &self,
        position: &Position,
        options: &EndgameOptions,
        control: &Control,
        mut progress: impl FnMut(&Endgame),
    ) -> Result<Endgame> {
        self.accept(position.rules())?;
        let root = self.endgame_root(position)?;
        // Clearing a large table would take longer than solving a small endgame.
        let enough = options
            .nodes
            .saturating_mul(64)
            .min(1 << (12 + root.racks[0].len() + root.racks[1].len() * 3 / 2));
        let table =
            Table::new((options.megabytes << 20).min(enough.try_into().unwrap_or(usize::MAX)));
        let report = |outcome: &Outcome, nodes, stop| Endgame {
            written: write_line(position, &outcome.line),
            outcome: outcome.clone(),
            nodes,
            stop,
        };

        // Helpers search the same tree in other orders. What they store speeds up all the rest.
        let (done, proof) = (Cancel::new(), Mutex::new(None));
        let (outcome, nodes) = thread::scope(|scope| {
            for helper in 1..control.threads() {
                let (root, table, done, proof) = (&root, &table, &done, &proof);
                scope.spawn(move || {
                    let mut solver = Solver::new(self, table, control, options.nodes)
                        .sharing(done, helper as u64);
                    let outcome = solver.solve(root, search::ANY_VALUE, |_, _| {});
                    if outcome.proven {
                        *proof.lock().expect("nothing panics with the lock") = Some(outcome);
                        done.cancel();
                    }
                });
            }
            let mut solver = Solver::new(self, &table, control, options.nodes).sharing(&done, 0);
            let outcome = solver.solve(&root, search::ANY_VALUE, |outcome, nodes| {
                progress(&report(outcome, nodes, Stop::Budget))
            });
            done.cancel();
            (outcome, solver.nodes())
        });
        let helped = proof.into_inner().ok().flatten().filter(|_| !outcome.proven);
        let outcome = helped.unwrap_or(outcome);
        let stop = if outcome.proven {
            Stop::Finished
        } else {
            control.interrupted().unwrap_or(Stop::Budget)
        };
        Ok(report(&outcome, nodes, stop))
    }

    fn endgame_root(&self, position: &Position) -> Result<Root> {
        position.require_two_players("the endgame solver")?;
        let refuse = |message: String| Err(Error::new(ErrorKind::Unsupported, message));
        let (bag, unseen, rules) = (position.bag_len(), position.unseen(), position.rules());
        if bag > 0 {
            return refuse(format!("an endgame needs an empty bag, and this one holds {bag}"));
        } else if unseen.len() > rules.rack_size() {
            return refuse(format!(
                "{} tiles are unseen, more than the opponent can hold; give the mover's whole rack",
                unseen.len()
            ));
        } else if position.rack().is_empty()
            || unseen.is_empty()
            || position.scoreless >= rules.scoreless_limit(2)
        {
            return refuse("the game is over".to_owned());
        }
        let pass_ends = position.scoreless + 1 >= rules.scoreless_limit(2);
        Ok(Root {
            lines: self.searcher(position).lines().clone(),
            racks: [position.rack(), Rack::of(unseen)],
            pass_ends,
            bingo: rules.bingo_bonus(),
        })
    }
}

fn write_line(position: &Position, line: &[Move]) -> Vec<(String, i32)> {
    let mut position = position.clone();
    let write = |turn: &Move| {
        let written = (position.notation(turn), position.score(turn));
        turn.play().map(|play| position.board.place(play));
        written
    };
    line.iter().map(write).collect()
}
