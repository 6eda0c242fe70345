//! The games that training plays against itself.

use crate::Seed;
use crate::scrabble::eval::Engine;
use crate::scrabble::game::Game;
use crate::scrabble::model::ChallengeRule;

/// A new game of two, in which no word is challenged.
pub(super) fn game(engine: &Engine, deal: Seed) -> Game {
    let rules = engine.rules().clone().with_challenge(ChallengeRule::Void);
    Game::new(&rules, engine.lexicon(), &["a", "b"], deal).expect("any rules seat two")
}
