//! The pre-endgame: every draw from a nearly empty bag, each followed by an endgame.

use super::search::{Root, Solver};
use super::table::Table;
use crate::run::workers;
use crate::scrabble::equity::Stakes;
use crate::scrabble::movegen::{Candidate, Lines, Searcher};
use crate::scrabble::{Engine, Move, Position, Rack, RankedMove, Ranking, Tile};
use crate::{Control, Error, ErrorKind, Result, Stop};

/// Four tiles can be drawn in nearly 8,000 orders.
const MAX_BAG: usize = 4;

/// The limits of a pre-endgame search, besides those of its [`Control`].
#[derive(Clone, Debug)]
pub struct PreEndgameOptions {
    candidates: usize,
    nodes: u64,
    pub(crate) also: Option<Move>,
}

impl Default for PreEndgameOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl PreEndgameOptions {
    /// The 40 best moves by equity and the pass, until the best of them is known.
    pub fn new() -> Self {
        Self { candidates: 40, nodes: u64::MAX, also: None }
    }

    /// Tries this many moves.
    #[must_use]
    pub fn with_candidates(mut self, candidates: usize) -> Self {
        self.candidates = candidates.max(1);
        self
    }

    /// Starts no deeper round that could take the positions searched past this number.
    #[must_use]
    pub fn with_nodes(mut self, nodes: u64) -> Self {
        self.nodes = nodes;
        self
    }
}

/// A move, and how it fares over all the draws.
#[derive(Clone, Copy, Debug)]
pub struct PreEndgameMove {
    ranked: RankedMove,
    /// Draws are weighed by their number of orders.
    wins: u64,
    ties: u64,
    draws: u64,
    proven: bool,
}

impl PreEndgameMove {
    /// The move, with its score and static equity.
    pub fn ranked(&self) -> &RankedMove {
        &self.ranked
    }

    /// The ordered draws that win, that tie, and that there are.
    pub fn wins_ties_draws(&self) -> (u64, u64, u64) {
        (self.wins, self.ties, self.draws)
    }

    /// The share of draws that win, with a tie as half.
    pub fn win_chance(&self) -> f64 {
        (self.wins as f64 + self.ties as f64 / 2.0) / self.draws as f64
    }

    /// Whether every draw has been solved. A move that leaves tiles in the bag is always an
    /// estimate, since play goes on by equity until the bag is empty.
    pub fn is_proven(&self) -> bool {
        self.proven
    }
}

/// The result of a pre-endgame search.
#[derive(Clone, Debug)]
pub struct PreEndgame {
    moves: Vec<PreEndgameMove>,
    stop: Stop,
}

impl PreEndgame {
    /// The moves, most wins first.
    pub fn moves(&self) -> &[PreEndgameMove] {
        &self.moves
    }

    /// Why the search ended.
    pub fn stop(&self) -> Stop {
        self.stop
    }
}

/// One candidate and one draw.
struct Case {
    candidate: usize,
    bag: Rack,
    /// The tiles of `bag` in the order that they are drawn.
    order: Vec<Tile>,
    weight: u64,
    /// In half wins, from 0 to 2, once there is a first estimate.
    result: Option<u64>,
    solved: bool,
}

impl Engine {
    /// Ranks moves by their wins over every possible draw, with one to four tiles in the bag.
    /// Each round searches the open endgames four times as far, and then tells `progress`.
    ///
    /// # Errors
    /// If there are not two players, the rack is not full, or the bag is empty or too full.
    pub fn pre_endgame(
        &self,
        position: &Position,
        options: &PreEndgameOptions,
        control: &Control,
        mut progress: impl FnMut(&PreEndgame),
    ) -> Result<PreEndgame> {
        self.accept(position.rules())?;
        position.require_two_players("the pre-endgame solver")?;
        let (bag, rack) = (position.bag_len(), position.rack());
        if !(1..=MAX_BAG).contains(&bag) {
            return Err(Error::new(
                ErrorKind::Unsupported,
                format!(
                    "a pre-endgame needs 1 to {MAX_BAG} tiles in the bag, and this one has {bag}"
                ),
            ));
        }
        position.require_full_rack()?;
        let (stakes, mut searcher) =
            (Stakes::of(position, Ranking::Equity), self.searcher(position));
        let mut candidates = searcher.top(rack, &stakes, options.candidates);
        candidates.retain(|found| !matches!(found.turn, Move::Exchange(_)));
        for turn in options.also.into_iter().chain([Move::Pass]) {
            if candidates.iter().all(|found| found.turn != turn) {
                candidates.push(stakes.appraise(self, rack, turn, position.score(&turn)));
            }
        }
        let (lines, unseen) = (searcher.lines().clone(), Rack::of(position.unseen()));
        let mut cases = cases(&candidates, unseen.without(&position.racks[1]), bag);

        let (mut budget, mut spent, mut stop) = (0_u64, 0_u64, Stop::Finished);
        while stop == Stop::Finished {
            let open = open_cases(&cases, candidates.len());
            if open.is_empty() {
                break;
            } else if budget > 0
                && spent.saturating_add(budget.saturating_mul(open.len() as u64)) > options.nodes
            {
                stop = Stop::Budget;
                break;
            }
            let work = |searcher: &mut Searcher, item: u64| {
                let case = &cases[open[item as usize]];
                play_out(
                    searcher,
                    position,
                    &lines,
                    &candidates[case.candidate],
                    case,
                    budget,
                    control,
                )
            };
            // The first round is quick, and must finish for there to be an answer.
            let unhurried = Control::new().with_threads(control.threads());
            let mut results = Vec::new();
            let control = if budget == 0 { &unhurried } else { control };
            stop = workers::each(
                control,
                0..open.len() as u64,
                || Searcher::new(self),
                work,
                |result| results.push(result),
            );
            let interrupted = control.interrupted().is_some();
            for (&case, (result, solved, nodes)) in
                open.iter().zip(results).filter(|(_, (_, solved, _))| *solved || !interrupted)
            {
                (cases[case].result, cases[case].solved, spent) =
                    (Some(result), solved, spent + nodes);
            }
            budget = budget.saturating_mul(4).max(256);
            progress(&tally(&candidates, &cases, position, Stop::Budget));
        }
        Ok(tally(&candidates, &cases, position, stop))
    }
}

/// Every distinct way for each candidate to draw from `pool`. Its own draws come in no order.
fn cases(candidates: &[Candidate], pool: Rack, bag: usize) -> Vec<Case> {
    let mut orders = vec![(Vec::new(), 1)];
    for _ in 0..bag {
        let longer = |(order, weight): &(Vec<Tile>, u64)| -> Vec<_> {
            pool.without(order)
                .groups()
                .map(|(tile, count)| ([&order[..], &[tile]].concat(), weight * count as u64))
                .collect()
        };
        orders = orders.iter().flat_map(longer).collect();
    }
    let mut cases = Vec::new();
    for (candidate, found) in candidates.iter().enumerate() {
        let mut merged = std::collections::BTreeMap::new();
        for (mut order, weight) in orders.iter().cloned() {
            order[..found.turn.tiles().len().min(bag)].sort_unstable();
            *merged.entry(order).or_default() += weight;
        }
        let case = |(order, weight): (Vec<Tile>, u64)| Case {
            candidate,
            bag: Rack::of(order.iter().copied()),
            order,
            weight,
            result: None,
            solved: false,
        };
        cases.extend(merged.into_iter().map(case));
    }
    cases
}

/// The unsolved cases of those candidates that could still be the best.
fn open_cases(cases: &[Case], candidates: usize) -> Vec<usize> {
    let mut ranges = vec![(0, 0); candidates];
    for case in cases {
        let known = case.result.filter(|_| case.solved);
        ranges[case.candidate].0 += case.weight * known.unwrap_or(0);
        ranges[case.candidate].1 += case.weight * known.unwrap_or(2);
    }
    let sure = ranges.iter().map(|&(least, _)| least).max().unwrap_or(0);
    (0..cases.len())
        .filter(|&at| !cases[at].solved && ranges[cases[at].candidate].1 >= sure)
        .collect()
}

/// Makes the move, plays by equity until the bag is empty, and solves the rest for a win or a loss.
/// With no budget, equity plays to the end. Returns the half wins, whether that is final, and the nodes.
fn play_out(
    searcher: &mut Searcher,
    position: &Position,
    lines: &Lines,
    first: &Candidate,
    case: &Case,
    budget: u64,
    control: &Control,
) -> (u64, bool, u64) {
    let (engine, rules) = (searcher.engine().clone(), position.rules());
    let mut racks = [position.rack(), Rack::of(position.unseen()).without(&case.bag)];
    let (mut bag, mut spread, mut scoreless) =
        (case.order.iter(), position.spread(), position.scoreless);
    let (mut found, mut passes) = (*first, 0);
    let half_wins = |spread: i32, sign: i32| ((spread * sign).signum() + 1) as u64;
    searcher.restore(lines);
    for sign in [1, -1].into_iter().cycle() {
        racks[0] = racks[0].without(found.turn.tiles());
        bag.by_ref().take(found.turn.tiles().len()).for_each(|&tile| racks[0].add(tile));
        (scoreless, passes) =
            if found.turn == Move::Pass { (scoreless + 1, passes + 1) } else { (0, 0) };
        found.turn.play().inspect(|play| searcher.place(play));
        spread += found.score;
        let [mine, theirs] = racks.map(|rack| rules.value_of(&rack));
        if racks[0].is_empty() || passes == 2 || scoreless >= rules.scoreless_limit(2) {
            let rest = if racks[0].is_empty() { 2 * theirs } else { theirs - mine };
            return (half_wins(spread + rest, sign), budget > 0, 0);
        }
        racks.reverse();
        spread = -spread;
        if bag.len() == 0 && budget > 0 {
            let table = Table::new(budget.saturating_mul(64).min(16 << 20) as usize);
            let mut solver = Solver::new(&engine, &table, control, budget);
            let root = Root {
                lines: searcher.lines().clone(),
                racks,
                pass_ends: false,
                bingo: rules.bingo_bonus(),
            };
            let outcome = solver.solve(&root, (-spread - 1, -spread + 1), |_, _| {});
            return (half_wins(spread + outcome.value, -sign), outcome.proven, solver.nodes());
        }
        found = searcher
            .best(racks[0], &Stakes { exchange_limit: 0, ..Stakes::new(rules, bag.len(), mine) });
    }
    unreachable!("the turns go round for ever")
}

fn tally(candidates: &[Candidate], cases: &[Case], position: &Position, stop: Stop) -> PreEndgame {
    let mut moves: Vec<_> = (candidates.iter())
        .map(|&found| {
            let proven =
                found.turn.play().is_some_and(|play| play.tiles().len() >= position.bag_len());
            PreEndgameMove {
                ranked: RankedMove::new(found, position.rack()),
                wins: 0,
                ties: 0,
                draws: 0,
                proven,
            }
        })
        .collect();
    for case in cases {
        let entry = &mut moves[case.candidate];
        entry.draws += case.weight;
        entry.wins += case.weight * u64::from(case.result == Some(2));
        entry.ties += case.weight * u64::from(case.result == Some(1));
        entry.proven &= case.solved;
    }
    moves.sort_by_key(|entry| {
        (std::cmp::Reverse(2 * entry.wins + entry.ties), !entry.proven, entry.ranked.found)
    });
    PreEndgame { moves, stop }
}
