//! Runs the search of a method, with settings to suit the time.

use super::analysis::{AnalysedMove, Analysis, BestProven};
use super::method::Method;
use super::options::AnalysisOptions;
use crate::scrabble::endgame::{Prices, price_moves};
use crate::scrabble::eval::{Engine, RankedMove, best_moves};
use crate::scrabble::model::{Move, Position};
use crate::scrabble::movegen::Candidate;
use crate::scrabble::preendgame::{self, PreEndgame, PreEndgameOptions};
use crate::scrabble::sim::{self, SimOptions, Simulation};
use crate::{Control, Result, Stop};

/// A simulation tries at least so many moves, and so many with the bag this low, where equity is a poor guide. Guesses.
const SIM_CANDIDATES: usize = 15;
const LATE_SIM_CANDIDATES: usize = 25;
const LOW_BAG: usize = 12;
/// The pre-endgame solver tries so many moves for each second of each thread with one tile in the
/// bag, and an eighth as many for each further tile, within these bounds. That keeps its first,
/// static round to a few hundredths of the time.
const PRE_ENDGAME_CANDIDATES_A_SECOND: f64 = 30.0;
const FEWEST_PRE_ENDGAME_CANDIDATES: usize = 20;
const MOST_PRE_ENDGAME_CANDIDATES: usize = 1000;

type Progress<'a> = &'a mut dyn FnMut(&Analysis);

struct Request<'a> {
    engine: &'a Engine,
    position: &'a Position,
    options: &'a AnalysisOptions,
    control: &'a Control,
    named: Vec<Candidate>,
}

pub(crate) fn analyse(
    engine: &Engine,
    position: &Position,
    options: &AnalysisOptions,
    control: &Control,
    progress: Progress,
) -> Result<Analysis> {
    let names_an_exchange = options.named.iter().any(|turn| matches!(turn, Move::Exchange(_)));
    let method = match Method::for_position(position, control) {
        Method::PreEndgame if names_an_exchange => Method::Sim,
        method => method,
    };
    by_method(method, engine, position, options, control, progress)
}

/// The position must be one that the method takes.
pub(crate) fn by_method(
    method: Method,
    engine: &Engine,
    position: &Position,
    options: &AnalysisOptions,
    control: &Control,
    progress: Progress,
) -> Result<Analysis> {
    engine.accept(position.rules())?;
    let named = engine.named(position, &options.named)?;
    let request = Request { engine, position, options, control, named };
    match method {
        Method::Equity => Ok(request.by_equity()),
        Method::Sim => request.simulate(progress),
        Method::PreEndgame => request.solve_pre_endgame(progress),
        Method::Endgame => request.solve_endgame(progress),
    }
}

impl Request<'_> {
    fn by_equity(&self) -> Analysis {
        let mut searcher = self.engine.searcher_at(self.position).watching(self.control);
        let mut found = best_moves(&mut searcher, self.position, self.options.count, &self.named);
        found.sort_unstable();
        let priced = |found| {
            AnalysedMove::by_equity(self.position, RankedMove::new(found, self.position.rack()))
        };
        self.analysis(Method::Equity, found.into_iter().map(priced), Stop::Finished)
    }

    fn simulate(&self, progress: Progress) -> Result<Analysis> {
        let is_late = self.position.bag_len() < LOW_BAG;
        let candidates = if is_late { LATE_SIM_CANDIDATES } else { SIM_CANDIDATES };
        let mut options = SimOptions::new(self.options.seed)
            .with_candidates(candidates.max(self.options.count))
            .with_moves(&self.options.named)
            .inferring(true)
            .learned();
        if let Some(playouts) = self.options.playouts.or(self.control.time_left().map(|_| u64::MAX))
        {
            options = options.with_playouts(playouts);
        }
        let convert = |found: &Simulation| {
            let moves = found.moves().iter().map(|one| AnalysedMove::simulated(self.position, one));
            let method = if found.playouts() > 0 { Method::Sim } else { Method::Equity };
            self.analysis(method, moves, found.stop())
        };
        let report = &mut |so_far: &Simulation| progress(&convert(so_far));
        Ok(convert(&sim::simulate(self.engine, self.position, &options, self.control, report)?))
    }

    fn solve_pre_endgame(&self, progress: Progress) -> Result<Analysis> {
        let mut options = PreEndgameOptions::new().with_moves(&self.options.named);
        options.priced = self.options.count;
        if let Some(nodes) = self.options.nodes {
            options = options.with_nodes(nodes).with_candidates(FEWEST_PRE_ENDGAME_CANDIDATES);
        } else if let Some(left) = self.control.time_left() {
            let seconds = left.as_secs_f64() * self.control.threads() as f64;
            let draws_factor = 8_f64.powi(self.position.bag_len() as i32 - 1);
            let affordable = (seconds * PRE_ENDGAME_CANDIDATES_A_SECOND / draws_factor) as usize;
            let candidates =
                affordable.clamp(FEWEST_PRE_ENDGAME_CANDIDATES, MOST_PRE_ENDGAME_CANDIDATES);
            options = options.with_candidates(candidates.max(self.options.count));
        }
        let convert = |found: &PreEndgame| {
            let priced = |one| AnalysedMove::over_every_draw(self.position, one);
            self.analysis(Method::PreEndgame, found.moves().iter().map(priced), found.stop())
        };
        let report = &mut |so_far: &PreEndgame| progress(&convert(so_far));
        Ok(convert(&preendgame::solve(self.engine, self.position, &options, self.control, report)?))
    }

    fn solve_endgame(&self, progress: Progress) -> Result<Analysis> {
        let convert = |found: &Prices| {
            let moves = found.moves.iter().map(|one| AnalysedMove::solved(self.position, one));
            let best = BestProven { chance: found.has_best_result, value: found.has_best_value };
            Analysis { best, ..self.analysis(Method::Endgame, moves, found.stop) }
        };
        let found = price_moves(
            self.engine,
            self.position,
            &self.named,
            self.options.count,
            self.options.nodes.unwrap_or(u64::MAX),
            self.control,
            |so_far| progress(&convert(so_far)),
        )?;
        Ok(convert(&found))
    }

    /// Keeps the best of some moves, which come best first, and those that were named.
    fn analysis(
        &self,
        method: Method,
        found: impl Iterator<Item = AnalysedMove>,
        stop: Stop,
    ) -> Analysis {
        let mut moves = Vec::new();
        let mut valid = 0;
        for mut priced in found {
            let candidate = priced.ranked().found;
            priced.is_named = self.named.contains(&candidate);
            priced.is_phony =
                priced.is_named && self.engine.is_phony(self.position, &candidate.turn);
            valid += usize::from(!priced.is_phony);
            if priced.is_named || valid <= self.options.count {
                moves.push(priced);
            }
        }
        if let Some(first_valid) = moves.iter().position(|priced| !priced.is_phony) {
            moves[..=first_valid].rotate_right(1);
        }
        // Only the endgame solver tries every move, but nothing beats a sure win.
        let is_sure_win = moves[0].has_sure_chance() && moves[0].win_chance() == Some(1.0);
        Analysis { method, moves, best: BestProven { chance: is_sure_win, value: false }, stop }
    }
}
