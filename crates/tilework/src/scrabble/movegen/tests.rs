//! The fast searches against the plain one, on games under every set of rules.

use super::*;
use crate::scrabble::testing::{engines, random_game};
use crate::scrabble::{Generator, MoveQuery, Position, Ranking};

fn assert_agree(searchers: &mut [Searcher], position: &Position) {
    let (engine, cgp) = (searchers[0].engine.clone(), position.to_cgp());
    for ranking in [Ranking::Score, Ranking::Equity] {
        let query = MoveQuery::all().by(ranking);
        let plain =
            engine.candidates(position, &query.clone().with_generator(Generator::AppelJacobson));
        assert_eq!(engine.candidates(position, &query), plain, "{cgp}");
        let stakes = Stakes::of(position, ranking);
        for searcher in &mut *searchers {
            searcher.set_board(position.board());
            assert_eq!(searcher.best(position.rack(), &stakes), plain[0], "{cgp}");
            assert_eq!(
                searcher.top(position.rack(), &stakes, 5),
                plain[..plain.len().min(5)],
                "{cgp}"
            );
        }
    }
}

#[test]
fn every_search_agrees_with_appel_and_jacobson() {
    for engine in engines() {
        let indexed = Engine::new(engine.rules(), engine.lexicon()).unwrap();
        indexed.prepare();
        let portable = |engine| Searcher { avx2: None, ..Searcher::new(engine) };
        let mut searchers = [
            Searcher::new(&engine),
            portable(&engine),
            Searcher::new(&indexed),
            portable(&indexed),
        ];
        for seed in 0..2 {
            let record = random_game(&engine, 2, seed).record().clone();
            for turn in (0..record.events().len()).step_by(2) {
                let position = record.position_before(turn);
                assert_agree(&mut searchers, &position);
                let short = Rack::of(position.rack().iter().copied().take(turn % 5));
                assert_agree(&mut searchers, &position.with_rack(short).unwrap());
            }
        }
    }
}

#[test]
fn a_digraph_is_never_built_from_two_tiles() {
    let rules = crate::scrabble::Rules::named("spanish").unwrap();
    let engine = Engine::new(&rules, &crate::Lexicon::of(rules.alphabet(), "chal ll")).unwrap();
    let plays = |rack| {
        let position = Position::new(&rules).with_rack(rules.read_rack(rack).unwrap()).unwrap();
        engine.count(&position, Generator::Fast).unwrap().plays()
    };
    assert_eq!((plays("C H A L"), plays("[CH]AL"), plays("[LL]")), (0, 3, 0));
}
