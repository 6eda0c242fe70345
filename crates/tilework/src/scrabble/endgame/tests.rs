use super::*;
use crate::scrabble::testing::{english, position, random_game};
use crate::scrabble::{Generator, MoveQuery};

/// Tries every move, with no pruning and no memory.
fn minimax(engine: &Engine, position: &Position, pass_ends: bool) -> i32 {
    let rules = engine.rules();
    let (mine, theirs) = (rules.value_of(&position.rack()), rules.value_of(&position.unseen()));
    let plays =
        engine.moves(position, &MoveQuery::all().with_generator(Generator::AppelJacobson)).unwrap();
    let plays = plays.iter().filter(|found| found.turn() != Move::Pass).map(|found| {
        match found.leave().len() {
            0 => found.score() + 2 * theirs,
            _ => found.score() - minimax(engine, &position.after(&found.turn()), false),
        }
    });
    plays.fold(
        if pass_ends {
            theirs - mine
        } else {
            -minimax(engine, &position.after(&Move::Pass), true)
        },
        i32::max,
    )
}

fn positions(engine: &Engine, seeds: std::ops::Range<u64>) -> impl Iterator<Item = Position> {
    seeds.flat_map(|seed| {
        let record = random_game(engine, 2, seed).record().clone();
        (0..record.events().len())
            .filter(|&at| record.events()[at].kind().is_turn())
            .map(|at| record.position_before(at))
            .collect::<Vec<_>>()
    })
}

/// A game small enough for minimax, with tiles that get stuck.
fn small_engine() -> Engine {
    let text = "rack = 3\ntiles = 'A 3/1, E 2/1, O 2/1, T 2/1, N 2/1, Q 1/10, V 2/4, C 1/3, S 1/1'\nboard = '''\nT..d.\n.t...\n..D..\nd..t.\n....T'''";
    Engine::new(&crate::scrabble::Rules::from_toml(text).unwrap(), &crate::Lexicon::built_in())
        .unwrap()
}

#[test]
fn the_solver_agrees_with_minimax_and_its_line_earns_its_value() {
    let (engine, mut solved) = (small_engine(), 0);
    for position in positions(&engine, 0..60)
        .filter(|position| position.bag_len() == 0 && position.scoreless == 0)
    {
        let (control, options) = (
            Control::new().with_threads(1 + solved % 2),
            EndgameOptions::new().with_table_megabytes(1),
        );
        let found = engine.solve_endgame(&position, &options, &control, |_| {}).unwrap();
        assert_eq!(
            (found.value(), found.is_proven()),
            (minimax(&engine, &position, false), true),
            "{}",
            position.to_cgp()
        );

        let end = found.line().iter().fold(position.clone(), |position, turn| position.after(turn));
        let [left, other] = [end.rack(), end.racks[1]].map(|rack| engine.rules().value_of(&rack));
        let last_spread =
            end.spread() + if end.racks[1].is_empty() { -2 * left } else { other - left };
        assert_eq!(
            if found.line().len() % 2 == 0 { last_spread } else { -last_spread },
            position.spread() + found.value()
        );
        solved += 1;
    }
    assert!(solved > 50);
}

#[test]
fn a_short_search_is_only_an_estimate() {
    let engine = english();
    let position = positions(&engine, 0..9)
        .find(|position| position.bag_len() == 0 && position.unseen().len() == 7)
        .unwrap();
    let found = engine
        .solve_endgame(
            &position,
            &EndgameOptions::new().with_nodes(1),
            &Control::new().with_threads(1),
            |_| {},
        )
        .unwrap();
    assert_eq!(
        (found.is_proven(), found.stop(), found.line().is_empty()),
        (false, Stop::Budget, false)
    );
}

#[test]
fn other_positions_are_refused_with_the_reason() {
    let refusal = |racks| {
        let position = position(&format!("15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 {racks} 0"));
        english()
            .solve_endgame(&position, &EndgameOptions::new(), &Control::new(), |_| {})
            .unwrap_err()
            .to_string()
    };
    assert!(
        refusal("A/B 0/0").contains("holds 86") && refusal("A/B/C 0/0/0").contains("two players")
    );
}

#[test]
fn proven_pre_endgames_count_the_draws_that_minimax_wins() {
    let (engine, mut checked) = (small_engine(), 0);
    for position in positions(&engine, 0..20).filter(|position| position.bag_len() == 1) {
        let report = engine
            .pre_endgame(
                &position,
                &PreEndgameOptions::new().with_candidates(3),
                &Control::new(),
                |_| {},
            )
            .unwrap();
        for entry in report.moves().iter().filter(|entry| entry.is_proven()) {
            let (turn, unseen) = (entry.ranked().turn(), Rack::of(position.unseen()));
            let wins = unseen.iter().filter(|&&drawn| {
                let mut next = position.after(&turn);
                next.racks[0] = unseen.without(&[drawn]);
                next.spread() + minimax(&engine, &next, false) < 0
            });
            assert_eq!(entry.wins_ties_draws().0, wins.count() as u64, "{}", position.to_cgp());
            checked += 1;
        }
    }
    assert!(checked > 5);
}
