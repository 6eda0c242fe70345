//! Players who are not machines: they know only some words, and overlook plays.

use crate::run::Rng;
use crate::scrabble::model::{Equity, Move, Play, Position, Rack};
use crate::scrabble::movegen::{Candidate, EachPlay, EachValuedPlay, Ranking, Searcher, Valuation};
use crate::{Familiarity, Lexicon, Word};

/// A blank makes a play as hard to see as so many more tiles. Each way of using one is listed apart,
/// and should not be one more chance to see the word. A guess.
const TILES_PER_BLANK: usize = 3;
/// Before giving up a turn, anybody looks again for some small play of at least this value. A guess.
const SMALL_PLAY: Equity = Equity::points(5);

/// A player's habits. Those here were set by hand, for the mean scores that the manual gives.
pub(super) struct Habits {
    /// The least familiar word that they play, and the same for words of two letters.
    knows: Familiarity,
    knows_twos: Familiarity,
    /// The chance of noticing a play of one tile, and the factor for each further tile and each cross-word.
    notices: f64,
    per_tile: f64,
    per_cross_word: f64,
    ranking: Ranking,
}

pub(super) const BEGINNER: Habits = Habits {
    knows: Familiarity::new(80),
    knows_twos: Familiarity::new(80),
    notices: 0.65,
    per_tile: 0.72,
    per_cross_word: 0.45,
    ranking: Ranking::Score,
};

pub(super) const EASY: Habits = Habits {
    knows: Familiarity::new(60),
    knows_twos: Familiarity::EVERYDAY,
    notices: 0.65,
    per_tile: 0.72,
    per_cross_word: 0.5,
    ranking: Ranking::Score,
};

pub(super) const MEDIUM: Habits = Habits {
    knows: Familiarity::EVERYDAY,
    knows_twos: Familiarity::new(0),
    notices: 0.7,
    per_tile: 0.75,
    per_cross_word: 0.6,
    ranking: Ranking::Equity,
};

pub(super) const HARD: Habits = Habits {
    knows: Familiarity::new(20),
    knows_twos: Familiarity::new(0),
    notices: 0.85,
    per_tile: 0.86,
    per_cross_word: 0.75,
    ranking: Ranking::Equity,
};

impl Habits {
    /// The best play that the player knows and happens to notice. The searcher must have the position's board.
    pub(super) fn choose(
        &self,
        searcher: &mut Searcher,
        position: &Position,
        allows_slurs: bool,
        mut rng: Rng,
    ) -> Move {
        let plays = ranked_plays(searcher, position, self.ranking);
        let lexicon = searcher.tables().lexicon();
        let would_play =
            |word: &Word| self.knows(word, lexicon) && (allows_slurs || !lexicon.is_slur(word));
        let mut small_play = None;
        for found in plays {
            let Move::Play(play) = found.turn else { continue };
            let words = position.board().words_made(&play);
            if !words.iter().all(would_play) {
                continue;
            }
            if rng.fraction() < self.chance_of_noticing(&play, words.len() - 1) {
                return found.turn;
            }
            if small_play.is_none() || found.value >= SMALL_PLAY {
                small_play = Some(found.turn);
            }
        }
        small_play.unwrap_or_else(|| give_up(position))
    }

    fn knows(&self, word: &Word, lexicon: &Lexicon) -> bool {
        let least = if word.len() == 2 { self.knows_twos } else { self.knows };
        lexicon.familiarity(word).is_none_or(|level| level >= least)
    }

    fn chance_of_noticing(&self, play: &Play, cross_words: usize) -> f64 {
        let blanks = play.tiles().iter().filter(|tile| tile.is_blank()).count();
        let further_tiles = play.tiles().len() + TILES_PER_BLANK * blanks - 1;
        self.notices
            * self.per_tile.powi(further_tiles as i32)
            * self.per_cross_word.powi(cross_words as i32)
    }
}

fn ranked_plays(searcher: &mut Searcher, position: &Position, ranking: Ranking) -> Vec<Candidate> {
    let mut plays = Vec::new();
    let mut sink = EachValuedPlay(|play, score, value| {
        plays.push(Candidate { turn: Move::Play(play), score, value });
    });
    searcher.search(position.rack(), &Valuation::of(position, ranking), &mut sink);
    plays.sort_unstable();
    plays
}

/// Any legal play, each as likely as another. The searcher must have the position's board.
pub(super) fn random(searcher: &mut Searcher, position: &Position, mut rng: Rng) -> Move {
    let mut seen = 0;
    let mut choice = give_up(position);
    let mut sink = EachPlay(|play, _| {
        seen += 1;
        if rng.below(seen) == 0 {
            choice = Move::Play(play);
        }
    });
    searcher.search(position.rack(), &Valuation::of(position, Ranking::Score), &mut sink);
    choice
}

/// Exchanges as much as the rules allow, or else passes.
fn give_up(position: &Position) -> Move {
    let most = position.rules().exchange_limit(position.bag_len());
    let tiles = Rack::of(position.rack().iter().copied().rev().take(most));
    if tiles.is_empty() { Move::Pass } else { Move::Exchange(tiles) }
}
