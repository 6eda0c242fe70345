use super::*;
use crate::scrabble::testing::{
    engines, english, minimax, minimax_chance, position, positions, small_engine,
};
use crate::scrabble::{Engine, Match, Move, Position, Rules};
use crate::{Alphabet, Control, Lexicon, Seed};

fn choice(engine: &Engine, strategy: Strategy, position: &Position) -> Move {
    let mut bot = Bot::new(engine, strategy).with_playouts(400);
    bot.choose(position, Seed::new(1), &Control::new().with_threads(1)).unwrap()
}

#[test]
fn a_person_volunteers_neither_obscure_words_nor_slurs() {
    let rules = Rules::english();
    let engine = Engine::new(&rules, &Lexicon::of(&Alphabet::english(), "gyp aalii cat")).unwrap();
    let plays = |rack, strategy| {
        let position = Position::new(&rules).with_rack(rules.read_rack(rack).unwrap()).unwrap();
        Bot::new(&engine, strategy)
            .choose(&position, Seed::new(1), &Control::new())
            .unwrap()
            .play()
            .is_some()
    };
    for (rack, wanted) in [("GYP", false), ("AALII", false), ("CAT", true)] {
        assert_eq!(
            [Strategy::Easy, Strategy::Medium, Strategy::Best]
                .map(|strategy| plays(rack, strategy)),
            [wanted, wanted, true]
        );
    }
}

#[test]
fn each_level_beats_the_one_below_and_the_lowest_beats_random() {
    let engine = english();
    let quick = Strategy::LADDER.iter().filter(|&&level| level != Strategy::Sim);
    let mut below = Strategy::Random;
    for &level in quick {
        let bots = [level, below].map(|strategy| Bot::new(&engine, strategy));
        let report = Match::new(bots, 20, Seed::new(1)).unwrap().report(&Control::new()).unwrap();
        let [upper, lower] = report.wins();
        assert!(upper > lower, "{level} won {upper} games, and {below} won {lower}");
        below = level;
    }
}

#[test]
fn sim_finds_the_best_endgame_move_where_equity_does_not() {
    let engine = small_engine();
    let mut improved = 0;
    for position in positions(&engine, 0..20).filter(|position| position.bag_len() == 0) {
        let value =
            |strategy| minimax(&engine, &position, Some(choice(&engine, strategy, &position)));
        assert_eq!(
            value(Strategy::Sim),
            minimax(&engine, &position, None),
            "{}",
            position.to_cgp()
        );
        improved += usize::from(value(Strategy::Sim) > value(Strategy::Equity));
    }
    assert!(improved > 0);
}

#[test]
fn sim_wins_more_draws_than_equity_with_one_in_the_bag() {
    let engine = small_engine();
    let mut gain = 0.0;
    for position in positions(&engine, 0..60).filter(|position| position.bag_len() == 1) {
        let turns = [Strategy::Sim, Strategy::Equity].map(|by| choice(&engine, by, &position));
        if turns.iter().all(|turn| turn.play().is_some()) {
            let [sim, equity] = turns.map(|turn| minimax_chance(&engine, &position, turn));
            assert!(sim >= equity, "{}", position.to_cgp());
            gain += sim - equity;
        }
    }
    assert!(gain > 0.0);
}

#[test]
fn sim_blocks_what_it_knows_the_opponent_to_hold() {
    // The opponent's whole rack is known, and SQUEEZE needs a hook that equity leaves open.
    let cgp = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 DEGOSVW/EEEQSUZ 0/10 0";
    let position = position(cgp);
    let engine = english();
    let reply_to = |strategy| {
        let mut after = position.clone();
        after.apply(choice(&engine, strategy, &position), &[]).unwrap();
        after.score(&choice(&engine, Strategy::Best, &after))
    };
    assert!(reply_to(Strategy::Sim) + 20 < reply_to(Strategy::Equity));
}

#[test]
fn sim_plays_by_equity_where_no_search_applies() {
    let three = position("15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 EEIJKOR// 0/0/0 0");
    let [sim, equity] = [Strategy::Sim, Strategy::Equity].map(|by| choice(&english(), by, &three));
    assert_eq!(sim, equity);
}

#[test]
fn learned_beats_equity() {
    let bots = [Strategy::Learned, Strategy::Equity].map(|by| Bot::new(&english(), by));
    let report = Match::new(bots, 2000, Seed::new(1)).unwrap().report(&Control::new()).unwrap();
    let [learned, equity] = report.wins();
    assert!(learned > equity, "{learned} against {equity}");
}

#[test]
fn learned_and_sim_move_legally_under_any_rules() {
    for engine in engines() {
        for position in positions(&engine, 0..1).step_by(3) {
            for strategy in [Strategy::Learned, Strategy::Sim] {
                let mut bot = Bot::new(&engine, strategy).with_playouts(20);
                let turn = bot.choose(&position, Seed::new(1), &Control::new()).unwrap();
                position.check(&turn).unwrap();
                position.check_words(&turn, engine.lexicon()).unwrap();
            }
        }
    }
}

#[test]
fn sim_chooses_alike_on_any_threads() {
    let engine = english();
    for position in positions(&engine, 0..1) {
        let [one, three] = [1, 3].map(|threads| {
            let mut bot = Bot::new(&engine, Strategy::Sim).with_playouts(300);
            bot.choose(&position, Seed::new(1), &Control::new().with_threads(threads)).unwrap()
        });
        assert_eq!(one, three, "{}", position.to_cgp());
    }
}
