//! The fast searches against the plain one, on games under every set of rules.

use super::*;
use crate::Lexicon;
use crate::scrabble::model::Equity;
use crate::scrabble::testing::{engines, random_game};
use crate::scrabble::{Engine, Generator, MoveQuery, Position, Rack, Rules};

fn assert_agree(engine: &Engine, searchers: &mut [Searcher], position: &Position) {
    let cgp = position.to_cgp();
    for ranking in [Ranking::Score, Ranking::Equity] {
        let query = MoveQuery::all().by(ranking);
        let plain_query = query.clone().with_generator(Generator::AppelJacobson);
        let plain = engine.candidates(position, &plain_query);
        assert_eq!(engine.candidates(position, &query), plain, "{cgp}");
        let valuation = Valuation::of(position, ranking);
        for searcher in &mut *searchers {
            searcher.set_board(position.board());
            assert_eq!(searcher.best(position.rack(), &valuation), plain[0], "{cgp}");
            let top = searcher.top(position.rack(), &valuation, 5);
            assert_eq!(top, plain[..plain.len().min(5)], "{cgp}");
            assert_margins_agree(searcher, position, &valuation, &plain);
            assert_listings_agree(searcher, position, &valuation, &plain);
        }
    }
}

fn assert_listings_agree(
    searcher: &mut Searcher,
    position: &Position,
    valuation: &Valuation,
    plain: &[Candidate],
) {
    let plays = plain.iter().filter_map(|found| Some((*found.turn.play()?, found.score)));
    let mut plays: Vec<_> = plays.collect();
    plays.sort_unstable();
    for is_listed in [false, true] {
        let mut found = Vec::new();
        let sink = &mut EachPlay(|play, score| found.push((play, score)));
        match is_listed {
            true => searcher.list(position.rack(), valuation, sink),
            false => searcher.search(position.rack(), valuation, sink),
        }
        found.sort_unstable();
        assert_eq!(found, plays, "{}", position.to_cgp());
    }
}

fn assert_margins_agree(
    searcher: &mut Searcher,
    position: &Position,
    valuation: &Valuation,
    plain: &[Candidate],
) {
    let margin = Equity::points(6);
    let near = plain.iter().take(40).filter(|found| found.value >= plain[0].value - margin);
    let found = searcher.collect(position.rack(), valuation, Top::new(40).within(margin));
    assert_eq!(found, near.copied().collect::<Vec<_>>(), "{}", position.to_cgp());

    let known = plain[plain.len().min(3) - 1].value;
    let mut regret = Regret::new(known, margin);
    searcher.search(position.rack(), valuation, &mut regret);
    assert_eq!(regret.get(), Some(plain[0].value - known).filter(|&behind| behind <= margin));
}

#[test]
fn every_search_agrees_with_appel_and_jacobson() {
    for engine in engines() {
        let indexed = Engine::new(engine.rules(), engine.lexicon()).unwrap();
        indexed.prepare();
        let mut searchers = [&engine, &indexed, &engine, &indexed].map(Engine::searcher);
        for portable in &mut searchers[2..] {
            portable.make_portable();
        }
        for seed in 0..2 {
            let record = random_game(&engine, 2, seed).record().clone();
            for turn in (0..record.events().len()).step_by(2) {
                let position = record.position_before(turn);
                assert_agree(&engine, &mut searchers, &position);
                let short = Rack::of(position.rack().iter().copied().take(turn % 5));
                assert_agree(&engine, &mut searchers, &position.with_rack(short).unwrap());
            }
        }
    }
}

#[test]
fn pages_of_moves_add_up_to_them_all() {
    let engine = Engine::new(&Rules::english(), &Lexicon::built_in()).unwrap();
    let position = random_game(&engine, 2, 1).record().position_before(2);
    let queries = [
        MoveQuery::top(97),
        MoveQuery::top(97).by(Ranking::Score),
        MoveQuery::top(97).with_generator(Generator::AppelJacobson),
    ];
    for (query, ranking) in queries.iter().zip([Ranking::Equity, Ranking::Score, Ranking::Equity]) {
        let mut page = engine.moves(&position, query).unwrap();
        let mut joined = Vec::new();
        while let Some(&last) = page.last() {
            joined.append(&mut page);
            page = engine.moves(&position, &query.clone().after(last)).unwrap();
        }
        assert!(joined.len() > 2 * 97);
        assert_eq!(joined, engine.moves(&position, &MoveQuery::all().by(ranking)).unwrap());
    }
}

#[test]
fn a_digraph_is_never_built_from_two_tiles() {
    let rules = Rules::named("spanish").unwrap();
    let engine = Engine::new(&rules, &Lexicon::of(rules.alphabet(), "chal ll")).unwrap();
    let plays = |rack| {
        let position = Position::new(&rules).with_rack(rules.read_rack(rack).unwrap()).unwrap();
        engine.count(&position, Generator::Fast).unwrap().plays()
    };
    assert_eq!((plays("C H A L"), plays("[CH]AL"), plays("[LL]")), (0, 3, 0));
}
