//! Rounds of playouts, in which all the candidates that are left face the same deals.

use std::iter::repeat;
use std::ops::Range;

use super::arm::{self, Arm};
use super::deal::Dealer;
use super::endings::Endings;
use super::options::SimOptions;
use super::playout::Playouts;
use super::report::Simulation;
use crate::run::workers;
use crate::scrabble::eval::{Close, Engine, best_moves, joined};
use crate::scrabble::learned::{Model, judge_best};
use crate::scrabble::model::{Equity, Position};
use crate::scrabble::movegen::{Candidate, Lines, Searcher};
use crate::{Control, Result, Stop};

/// The deals in one item of work: half a millisecond.
const CHUNK: usize = 8;
/// A round has a quarter as many deals as all before it, within these bounds. They are guesses.
const FEWEST_DEALS: u64 = 32;
const MOST_DEALS: u64 = 4096;
/// From this many playouts on, the anagram index repays its building.
const PLAYOUTS_FOR_INDEX: u64 = 1000;
/// The model picks each candidate from so many of the best by equity. A guess.
const PICKED_FROM: usize = 6;

pub(super) struct Rounds<'a> {
    engine: &'a Engine,
    control: &'a Control,
    playouts: Playouts<'a>,
    dealer: Dealer,
    /// The position's board.
    lines: Lines,
    pub(super) arms: Vec<Arm>,
    is_racing: bool,
}

pub(crate) fn simulate(
    engine: &Engine,
    position: &Position,
    options: &SimOptions,
    control: &Control,
    progress: &mut dyn FnMut(&Simulation),
) -> Result<Simulation> {
    let mut rounds = Rounds::new(engine, position, options, control)?;
    let mut dealt = 0;
    let mut playouts_left = options.playouts.max(rounds.arms.len() as u64);
    while playouts_left > 0 {
        let mut live = rounds.live();
        live.truncate(playouts_left as usize);
        let affordable = playouts_left / live.len() as u64;
        let deals = (dealt / 4).clamp(FEWEST_DEALS, MOST_DEALS).min(affordable);
        if let Some(stop) = rounds.play(&live, dealt..dealt + deals) {
            return Ok(Simulation::new(&rounds.arms, position, stop));
        }
        dealt += deals;
        playouts_left -= deals * live.len() as u64;
        if options.drops {
            arm::drop_hopeless(&mut rounds.arms);
        }
        progress(&Simulation::new(&rounds.arms, position, Stop::Budget));
    }
    Ok(Simulation::new(&rounds.arms, position, Stop::Finished))
}

impl<'a> Rounds<'a> {
    pub(super) fn new(
        engine: &'a Engine,
        position: &'a Position,
        options: &SimOptions,
        control: &'a Control,
    ) -> Result<Self> {
        engine.accept(position.rules())?;
        position.require_two_players("a simulation")?;
        position.require_full_rack()?;
        let named = engine.named(position, &options.named)?;
        if options.playouts >= PLAYOUTS_FOR_INDEX {
            engine.prepare_within(control);
        }
        let mut searcher = engine.searcher_at(position).watching(control);
        let model = options.is_learned.then(|| engine.model());
        let (best, priors) = match &model {
            Some(model) => shortlist(model, &mut searcher, position, options.candidates),
            None => (best_moves(&mut searcher, position, options.candidates, &[]), Vec::new()),
        };
        let candidates =
            joined(best, &named).into_iter().zip(priors.into_iter().chain(repeat(0.0)));
        let arm = |(found, prior): (Candidate, f64)| Arm {
            found,
            prior,
            is_named: named.contains(&found),
            is_phony: engine.is_phony(position, &found.turn),
            is_dropped: false,
            results: Vec::new(),
        };
        let arms: Vec<_> = candidates.map(arm).collect();

        let mut dealer = Dealer::new(position, options.seed);
        if options.infers {
            dealer.infer(engine, position, control);
        }
        let nodes = options.playouts.saturating_mul(options.nodes_per_playout);
        let endings = Endings::new(position, arms.len(), options.playouts, nodes, control);
        // No model is fine enough for a bag that one play can empty, so those are played out.
        let low_bag = position.rules().rack_size();
        let playouts = Playouts { position, plies: options.plies, low_bag, model, endings };
        Ok(Self {
            engine,
            control,
            playouts,
            dealer,
            lines: searcher.lines().clone(),
            arms,
            is_racing: false,
        })
    }

    /// Gives up exact chances and their errors, for less noise in the differences between the arms.
    pub(super) fn for_a_race(mut self) -> Self {
        self.playouts.endings.hurry(self.playouts.position.bag_len(), Close::NARROW);
        Self { is_racing: true, ..self }
    }

    /// The numbers of the arms that have not been dropped.
    pub(super) fn live(&self) -> Vec<usize> {
        (0..self.arms.len()).filter(|&arm| !self.arms[arm].is_dropped).collect()
    }

    /// Plays these deals with each of these arms, and says why if it is interrupted.
    pub(super) fn play(&mut self, live: &[usize], deals: Range<u64>) -> Option<Stop> {
        let deal = if self.is_racing { Dealer::deal_evenly } else { Dealer::deal };
        let deals: Vec<_> = deals.map(|number| deal(&self.dealer, number)).collect();
        let chunks: Vec<_> = deals.chunks(CHUNK).collect();
        let play_item = |searcher: &mut Searcher, item: u64| {
            let arm = live[item as usize % live.len()];
            let chunk = chunks[item as usize / live.len()];
            let first = &self.arms[arm].found;
            (arm, self.playouts.play_each(searcher, &self.lines, first, chunk, self.control))
        };
        let mut played = Vec::new();
        let items = 0..(chunks.len() * live.len()) as u64;
        let searcher = || self.engine.searcher().watching(self.control);
        workers::each(self.control, items, searcher, play_item, |item| played.push(item));
        for (arm, outcomes) in played {
            self.arms[arm].results.extend(outcomes);
        }
        self.control.interrupted()
    }
}

/// The best `count` moves by the model, and their utilities.
fn shortlist(
    model: &Model,
    searcher: &mut Searcher,
    position: &Position,
    count: usize,
) -> (Vec<Candidate>, Vec<f64>) {
    let judged =
        judge_best(model, searcher, position, count.saturating_mul(PICKED_FROM), Equity::HUGE);
    judged.into_iter().take(count).unzip()
}
