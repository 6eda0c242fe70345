//! Choosing one move on a small budget, where only the choice matters.
//!
//! The model's opinion counts as so many playouts. A candidate stays in the race only while its
//! share of the playouts that are left could still carry it past the leader, so the field narrows as
//! the time runs out, and the time goes to the choices that are close.

use super::arm::{Arm, UTILITY};
use super::options::SimOptions;
use super::rounds::Rounds;
use crate::scrabble::eval::Engine;
use crate::scrabble::model::{Move, Position};
use crate::{Control, Result, Seed};

/// How a race is run with at least so many tiles in the bag.
struct Stage {
    bag: usize,
    candidates: usize,
    /// The playouts that the model's opinion counts as.
    trust: f64,
}

/// The emptier the bag, the less the model knows. These and the next two were tuned together, by longer
/// playouts of 2,800 close positions at 0.1 s a move. No one of them is known to be at its best.
const STAGES: [Stage; 4] = [
    Stage { bag: 15, candidates: 16, trust: 45.0 },
    Stage { bag: 12, candidates: 24, trust: 45.0 },
    Stage { bag: 3, candidates: 24, trust: 20.0 },
    Stage { bag: 0, candidates: 30, trust: 8.0 },
];
/// A rival is dropped when it is behind by this many times what more playouts are likely to change.
const OUT_OF_REACH: f64 = 1.2;
/// The nearest rival gets this much more, the next half of it, and so on: time that is saved is of no use.
const PATIENCE: f64 = 1.8;
/// A rival's variance starts from that of the whole field, with the weight of so many playouts. A guess, as are the rest.
const POOLED: f64 = 6.0;
/// A change of less than this in the chance of winning is not worth any time.
const TRIFLE: f64 = 0.0002;
/// A round has a third as many deals as all before it, and at least so many.
const FEWEST_DEALS: u64 = 8;
/// The endgame solver's nodes for each playout: about as much time again.
const NODES_PER_PLAYOUT: u64 = 5;

/// How a rival stands against the favourite.
struct Standing {
    arm: usize,
    behind: f64,
    /// Of the difference on one deal.
    deviation: f64,
}

/// The best move that so many playouts, or the time, can find.
pub(crate) fn choose(
    engine: &Engine,
    position: &Position,
    playouts: u64,
    seed: Seed,
    control: &Control,
) -> Result<Move> {
    let stage = STAGES.iter().find(|stage| position.bag_len() >= stage.bag);
    let &Stage { candidates, trust, .. } = stage.expect("the last takes any bag");
    let options = SimOptions::new(seed).with_playouts(playouts).with_candidates(candidates);
    let options =
        SimOptions { nodes_per_playout: NODES_PER_PLAYOUT, ..options.inferring(true).learned() };
    let mut rounds = Rounds::new(engine, position, &options, control)?.for_a_race();
    let time = control.time_left();
    let mut dealt = 0;
    let mut played = 0;
    loop {
        let live = rounds.live();
        let affordable = (options.playouts - played) / live.len() as u64;
        let deals = (dealt / 3).max(FEWEST_DEALS).min(affordable);
        if live.len() == 1 || deals == 0 || rounds.play(&live, dealt..dealt + deals).is_some() {
            break;
        }
        dealt += deals;
        played += deals * live.len() as u64;
        let by_time = time
            .zip(control.time_left())
            .map_or(f64::MAX, |(whole, left)| played as f64 * left.div_duration_f64(whole - left));
        narrow(&mut rounds.arms, trust, by_time.min((options.playouts - played) as f64));
    }
    Ok(rounds.arms[favourite(&rounds.arms, trust)].found.turn)
}

/// How far one arm is believed to lead another, by the playouts and the model together.
fn belief(arm: &Arm, other: &Arm, trust: f64) -> f64 {
    let seen = arm.lead_over(other, UTILITY);
    (seen.count * seen.mean + trust * (arm.prior - other.prior)) / (seen.count + trust)
}

/// Of equals, it is the first.
fn favourite(arms: &[Arm], trust: f64) -> usize {
    let live = (0..arms.len()).filter(|&arm| !arms[arm].is_dropped);
    let better = |best: usize, arm: usize| {
        if belief(&arms[arm], &arms[best], trust) > 0.0 { arm } else { best }
    };
    live.reduce(better).expect("the favourite is never dropped")
}

/// Drops the rivals that the playouts still to come cannot save.
fn narrow(arms: &mut [Arm], trust: f64, playouts_left: f64) {
    let favourite = favourite(arms, trust);
    let leader = &arms[favourite];
    let deals = leader.results.len() as f64;
    let rivals: Vec<_> =
        (0..arms.len()).filter(|&arm| arm != favourite && !arms[arm].is_dropped).collect();
    let variance = |&arm: &usize| leader.lead_over(&arms[arm], UTILITY).variance();
    let pooled = rivals.iter().map(variance).sum::<f64>() / rivals.len() as f64;
    let standing = |arm: &usize| {
        let deviation = ((deals * variance(arm) + POOLED * pooled) / (deals + POOLED)).sqrt();
        Standing { arm: *arm, behind: belief(leader, &arms[*arm], trust), deviation }
    };
    let mut standings: Vec<_> = rivals.iter().map(standing).collect();
    standings.sort_by(|a, b| (a.behind / a.deviation).total_cmp(&(b.behind / b.deviation)));

    // Each one that goes leaves more playouts for the others.
    for (ahead, rival) in standings.into_iter().enumerate().rev() {
        let more_deals = playouts_left / (ahead + 2) as f64;
        let known = deals + trust;
        let change = rival.deviation * (1.0 / known - 1.0 / (known + more_deals)).sqrt();
        let is_out_of_reach =
            rival.behind >= (OUT_OF_REACH + PATIENCE / (ahead + 1) as f64) * change;
        arms[rival.arm].is_dropped = is_out_of_reach || change < TRIFLE;
    }
}
