//! Engines and games for tests.

use std::time::Duration;

use super::{Action, Bot, Engine, Game, Position, Rules, Strategy};
use crate::{Control, Letter, Lexicon, LexiconBuilder, Seed};

pub(crate) fn english() -> Engine {
    Engine::new(&Rules::english(), &Lexicon::built_in()).unwrap()
}

pub(crate) fn position(cgp: &str) -> Position {
    Position::from_cgp(cgp, &Rules::english()).unwrap()
}

/// An engine for each built-in set of rules, and for one that strains every limit. Other languages
/// get short English words with their letters changed, so that all their tiles are in use.
pub(crate) fn engines() -> impl Iterator<Item = Engine> {
    let odd = "rack = 9\nbingo = 900\ntiles = 'A 9/50, E 9/0, R 6/1, S 6/30, T 6/2, ? 4/0'\nboard = '''\n\
               Q.q.Q.Q\n.tD....\nq..T..d\n.D.Q.Q.\n......q\nT.d....\nQ..Q..Q'''";
    let rules = Rules::names()
        .map(|name| Rules::named(name).unwrap())
        .chain([Rules::from_toml(odd).unwrap()]);
    rules.map(|rules| {
        if rules.alphabet().is_english() {
            return Engine::new(&rules, &Lexicon::built_in()).unwrap();
        }
        let (mut builder, size) = (LexiconBuilder::new(rules.alphabet()), rules.alphabet().size());
        for (number, word) in
            Lexicon::built_in().words().filter(|word| word.len() < 8).enumerate().step_by(3)
        {
            let change =
                |letter: &Letter| Letter::new(((letter.index() + number % 2 * 9) % size) as u8 + 1);
            builder.insert(&word.iter().map(change).collect::<Vec<_>>()).unwrap();
        }
        Engine::new(&rules, &builder.build().unwrap()).unwrap()
    })
}

/// A finished game in which the first seat plays by equity and the others at random.
pub(crate) fn random_game(engine: &Engine, players: usize, seed: u64) -> Game {
    let (seed, names) = (Seed::new(seed), ["a", "b", "c", "d"]);
    let mut game = Game::new(engine.rules(), engine.lexicon(), &names[..players], seed).unwrap();
    let mut bots = [Strategy::Equity, Strategy::Random].map(|strategy| Bot::new(engine, strategy));
    while let Some(seat) = game.to_move() {
        let turn =
            bots[seat.min(1)].choose(&game.position(Some(seat)), seed, &Control::new()).unwrap();
        game.apply(seat, Action::Move(turn), Duration::ZERO).unwrap();
    }
    game
}
