use std::time::Duration;

use super::*;
use crate::scrabble::testing::{english, minimax_chance, position, positions, small_engine};
use crate::scrabble::{Engine, Move, Position};
use crate::{Control, Seed, Stop};

const CAT: &str = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15";

fn options(playouts: u64) -> SimOptions {
    SimOptions::new(Seed::new(1)).with_playouts(playouts)
}

fn simulation(
    engine: &Engine,
    position: &Position,
    options: &SimOptions,
    threads: usize,
) -> Simulation {
    engine.simulate(position, options, &Control::new().with_threads(threads), |_| {}).unwrap()
}

fn dealer(position: &Position, infers: bool) -> Dealer {
    let mut dealer = Dealer::new(position, Seed::new(1));
    if infers {
        dealer.infer(&english(), position, &Control::new());
    }
    dealer
}

#[test]
fn one_seed_gives_one_answer_on_any_threads_and_spends_its_budget() {
    let position = position(&format!("{CAT} EINRSTV/ 0/10 0"));
    let [one, three] =
        [1, 3].map(|threads| simulation(&english(), &position, &options(777), threads));
    assert_eq!(format!("{one:?}"), format!("{three:?}"));
    assert_eq!((one.playouts(), one.moves()[0].ranked().leave().len()), (777, 0));

    let engine = small_engine();
    let late = positions(&engine, 0..30).find(|position| position.bag_len() == 3).unwrap();
    let [one, three] = [1, 3].map(|threads| simulation(&engine, &late, &options(500), threads));
    assert_eq!(format!("{one:?}"), format!("{three:?}"));
}

#[test]
fn with_one_in_the_bag_the_chances_are_those_of_minimax() {
    let engine = small_engine();
    let mut checked = 0;
    for position in positions(&engine, 0..30).filter(|position| position.bag_len() == 1) {
        let options = options(960).with_candidates(3).dropping(false);
        for entry in simulation(&engine, &position, &options, 2).moves() {
            let turn = entry.ranked().turn();
            if turn.play().is_some() {
                let error = entry.win_chance() - minimax_chance(&engine, &position, turn);
                assert!(error.abs() < 1e-3, "{}", position.to_cgp());
                checked += 1;
            }
        }
    }
    assert!(checked > 10);
}

#[test]
fn exchanges_are_simulated_like_plays() {
    let position = position("15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 QUUVVWW/ 0/0 0");
    let best = simulation(&english(), &position, &options(1000), 1).moves()[0];
    assert!(matches!(best.ranked().turn(), Move::Exchange(_)) && best.win_chance() < 0.5);
}

#[test]
fn a_named_move_is_never_dropped() {
    let position = position(&format!("{CAT} EINRSTV/ 0/10 0"));
    let options = options(600).with_moves(&[Move::Pass]);
    let found = simulation(&english(), &position, &options, 1);
    let pass = found.moves().iter().find(|one| one.ranked().turn() == Move::Pass).unwrap();
    assert!(!pass.was_dropped());
    // The last few playouts of the budget do not go round.
    assert!(pass.playouts() + 1 >= found.moves()[0].playouts());
    assert!(found.moves().iter().any(SimMove::was_dropped));
}

#[test]
fn with_no_time_the_static_estimates_stand_with_no_range() {
    let position = position(&format!("{CAT} EINRSTV/ 0/10 0"));
    let control = Control::new().with_time_limit(Duration::ZERO);
    let found = english().simulate(&position, &options(100), &control, |_| {}).unwrap();
    assert_eq!((found.playouts(), found.stop()), (0, Stop::Deadline));
    assert_eq!(found.moves()[0].win_range(), [0.0, 1.0]);
}

#[test]
fn every_deal_holds_the_tiles_that_the_opponent_has_shown() {
    let position = position(&format!("{CAT} EINRSTV/ATZ 0/10 0")).with_last_play("8G CAT").unwrap();
    let dealer = dealer(&position, true);
    for deal in (0..200).map(|number| dealer.deal(number)) {
        assert!(deal.opponent.lacking(&position.racks[1]).is_empty());
        assert_eq!((deal.opponent.len(), deal.bag.len()), (7, 83));
    }
}

#[test]
fn inference_doubts_tiles_that_would_have_made_a_better_play() {
    let position = position(&format!("{CAT} EINRSTV/ 0/10 0")).with_last_play("8G CAT").unwrap();
    let [blind, inferred] = [false, true].map(|infers| {
        let dealer = dealer(&position, infers);
        let values =
            (0..2000).map(|number| position.rules().value_of(&dealer.deal(number).opponent));
        values.sum::<i32>()
    });
    assert!(inferred < blind * 95 / 100, "{inferred} against {blind}");
}
