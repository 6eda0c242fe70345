use super::*;
use crate::scrabble::testing::{english, position};

const CAT: &str = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15";

#[test]
fn one_seed_gives_one_answer_on_any_threads_and_spends_its_budget() {
    let (engine, position) = (english(), position(&format!("{CAT} EINRSTV/ 0/10 0")));
    let [one, three] = [1, 3].map(|threads| {
        let options = SimOptions::new(Seed::new(1)).with_playouts(777);
        engine.simulate(&position, &options, &Control::new().with_threads(threads), |_| {}).unwrap()
    });
    assert_eq!(format!("{one:?}"), format!("{three:?}"));
    assert_eq!((one.playouts(), one.moves()[0].ranked().leave().len()), (777, 0));
}

#[test]
fn exchanges_are_simulated_like_plays() {
    let position = position("15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 QUUVVWW/ 0/0 0");
    let found = english()
        .simulate(
            &position,
            &SimOptions::new(Seed::new(1)).with_playouts(100),
            &Control::new(),
            |_| {},
        )
        .unwrap();
    assert!(
        matches!(found.moves()[0].ranked().turn(), Move::Exchange(_))
            && found.moves()[0].win_chance() < 0.5
    );
}

#[test]
fn every_deal_holds_the_tiles_that_the_opponent_has_shown() {
    let position = position(&format!("{CAT} EINRSTV/ATZ 0/10 0 lm 8g.CAT;"));
    let dealer = Dealer::new(&english(), &position, Seed::new(1), true);
    for deal in (0..200).map(|number| dealer.deal(number)) {
        assert_eq!(
            (deal.opponent.lacking(&position.racks[1]).len(), deal.opponent.len(), deal.bag.len()),
            (0, 7, 83)
        );
    }
}

#[test]
fn inference_doubts_tiles_that_would_have_made_a_better_play() {
    let position = position(&format!("{CAT} EINRSTV/ 0/10 0 lm 8g.CAT;"));
    let [blind, inferred] = [false, true].map(|infers| {
        let dealer = Dealer::new(&english(), &position, Seed::new(1), infers);
        (0..2000)
            .map(|number| position.rules().value_of(&dealer.deal(number).opponent))
            .sum::<i32>()
    });
    assert!(inferred < blind * 95 / 100, "{inferred} against {blind}");
}
