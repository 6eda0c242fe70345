//! Computer players. They are shown a [`Position`], so they know only what a person in their seat would.

use std::fmt;
use std::str::FromStr;

use super::equity::{POINT, Stakes};
use super::movegen::{Candidate, EachPlay, Searcher};
use super::{EndgameOptions, Engine, Move, Position, PreEndgameOptions, Rack, Ranking, SimOptions};
use crate::run::Rng;
use crate::run::cpu::mix;
use crate::{Control, Error, ErrorKind, Familiarity, Result, Seed, names};

/// How a [`Bot`] chooses. It reads and displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Any legal play.
    Random,
    /// The highest score.
    Best,
    /// The highest score and leave together.
    Equity,
    /// Simulation with inference, and then the pre-endgame and endgame solvers. With more than two players, equity.
    Sim,
    /// A beginner, who knows common words and overlooks most plays.
    Easy,
    /// A good casual player, who knows everyday words and the two-letter ones, and overlooks some plays.
    Medium,
}

const STRATEGIES: [(&str, Strategy); 6] = [
    ("random", Strategy::Random),
    ("best", Strategy::Best),
    ("equity", Strategy::Equity),
    ("sim", Strategy::Sim),
    ("easy", Strategy::Easy),
    ("medium", Strategy::Medium),
];

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(names::choose(&STRATEGIES, text, "computer player", ErrorKind::Player)?.1)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(STRATEGIES[*self as usize].0)
    }
}

/// The habits of a player who is not a machine.
struct Person {
    /// The least familiar word that they play, and the same for words of two letters.
    knows: [Familiarity; 2],
    /// The chance of noticing a play of one tile, and the factor for each further tile and each cross-word.
    notices: f64,
    per_tile: f64,
    per_cross_word: f64,
    ranking: Ranking,
}

const EASY: Person = Person {
    knows: [Familiarity::new(80); 2],
    notices: 0.3,
    per_tile: 0.6,
    per_cross_word: 0.3,
    ranking: Ranking::Score,
};
const MEDIUM: Person = Person {
    knows: [Familiarity::EVERYDAY, Familiarity::new(0)],
    notices: 0.7,
    per_tile: 0.75,
    per_cross_word: 0.6,
    ranking: Ranking::Equity,
};

/// The endgame positions that `sim` may search for each playout of its budget.
const NODES_PER_PLAYOUT: u64 = 5;

/// A computer player. It is quickest when it is shown the turns of one game in order.
///
/// What it chooses in a given position may change from one release to the next.
pub struct Bot {
    searcher: Searcher,
    strategy: Strategy,
    playouts: u64,
    allows_slurs: bool,
}

impl Bot {
    /// A player with this strategy.
    pub fn new(engine: &Engine, strategy: Strategy) -> Self {
        Self { searcher: Searcher::new(engine), strategy, playouts: 3000, allows_slurs: false }
    }

    /// Sets the budget of [`Strategy::Sim`] for each turn. The default is 3,000 playouts.
    #[must_use]
    pub fn with_playouts(mut self, playouts: u64) -> Self {
        self.playouts = playouts;
        self
    }

    /// Whether the easy and medium players may play slurs. The default is that they may not.
    #[must_use]
    pub fn allowing_slurs(mut self, allowed: bool) -> Self {
        self.allows_slurs = allowed;
        self
    }

    /// How it chooses.
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// The engine that it plays by.
    pub fn engine(&self) -> &Engine {
        self.searcher.engine()
    }

    /// Chooses a legal move. One seed gives one choice in one position, unless `control` cuts it short.
    ///
    /// # Errors
    /// If the position has other tiles or another board than the engine.
    pub fn choose(&mut self, position: &Position, seed: Seed, control: &Control) -> Result<Move> {
        self.engine().accept(position.rules())?;
        self.searcher.set_board(position.board());
        let turn = || {
            position
                .rack()
                .iter()
                .fold((position.board().len() << 8 | position.scoreless) as u64, |key, tile| {
                    mix(key) ^ u64::from(tile.bits())
                })
        };
        Ok(match self.strategy {
            Strategy::Best => self.best(position, Ranking::Score),
            Strategy::Random => self.random(position, seed.stream("random", turn())),
            Strategy::Easy => self.like(&EASY, position, seed.stream("easy", turn())),
            Strategy::Medium => self.like(&MEDIUM, position, seed.stream("medium", turn())),
            // Whatever the searches refuse, such as three players, is played by equity.
            Strategy::Sim => self
                .search(position, seed.derive("sim", turn()), control)
                .unwrap_or_else(|_| self.best(position, Ranking::Equity)),
            Strategy::Equity => self.best(position, Ranking::Equity),
        })
    }

    fn best(&mut self, position: &Position, ranking: Ranking) -> Move {
        self.searcher.best(position.rack(), &Stakes::of(position, ranking)).turn
    }

    fn random(&mut self, position: &Position, mut rng: Rng) -> Move {
        let (mut seen, mut choice) = (0, give_up(position));
        let mut sink = EachPlay(|play, _, _| {
            seen += 1;
            if rng.below(seen) == 0 {
                choice = Move::Play(play);
            }
        });
        self.searcher.search(position.rack(), &Stakes::of(position, Ranking::Score), &mut sink);
        choice
    }

    fn like(&mut self, person: &Person, position: &Position, mut rng: Rng) -> Move {
        let mut plays = Vec::new();
        let mut sink = EachPlay(|play, score, value| {
            plays.push(Candidate { turn: Move::Play(play), score, value })
        });
        self.searcher.search(position.rack(), &Stakes::of(position, person.ranking), &mut sink);
        plays.sort_unstable();

        let (lexicon, mut overlooked) = (self.engine().lexicon(), None);
        let knows = |word: &crate::Word| {
            let is_familiar = lexicon
                .familiarity(word)
                .is_none_or(|level| level >= person.knows[usize::from(word.len() == 2)]);
            is_familiar && (self.allows_slurs || !lexicon.is_slur(word))
        };
        for found in plays {
            let words =
                found.turn.play().map(|play| position.board().words_made(play)).unwrap_or_default();
            if words.iter().all(knows) {
                // Each way of using a blank is listed apart, and should not be one more chance to see the word.
                let blanks = found.turn.tiles().iter().filter(|tile| tile.is_blank()).count();
                let steps = (found.turn.tiles().len() + 3 * blanks) as i32 - 1;
                if rng.fraction()
                    < person.notices
                        * person.per_tile.powi(steps)
                        * person.per_cross_word.powi(words.len() as i32 - 1)
                {
                    return found.turn;
                }
                // Before giving up a turn, anybody looks again for some small play.
                overlooked = overlooked.filter(|_| found.value < 5 * POINT).or(Some(found.turn));
            }
        }
        overlooked.unwrap_or_else(|| give_up(position))
    }

    fn search(&self, position: &Position, seed: Seed, control: &Control) -> Result<Move> {
        let (engine, nodes) = (self.engine(), self.playouts.saturating_mul(NODES_PER_PLAYOUT));
        Ok(match position.bag_len() {
            0 => engine
                .solve_endgame(
                    position,
                    &EndgameOptions::new().with_nodes(nodes),
                    &control.clone().with_threads(1),
                    |_| {},
                )?
                .line()[0],
            1 => engine
                .pre_endgame(
                    position,
                    &PreEndgameOptions::new()
                        .with_nodes(nodes.saturating_mul(6))
                        .with_candidates(20),
                    control,
                    |_| {},
                )?
                .moves()[0]
                .ranked()
                .turn(),
            bag => {
                let mut options =
                    SimOptions::new(seed).with_playouts(self.playouts).inferring(true);
                options.is_choosing = true;
                // Near the end, playouts run to the last tile and more moves are worth a look.
                let options =
                    if bag < 12 { options.with_plies(8).with_candidates(20) } else { options };
                engine.simulate(position, &options, control, |_| {})?.choice().ranked().turn()
            }
        })
    }
}

/// Exchanges as much as the rules allow, or else passes.
fn give_up(position: &Position) -> Move {
    let tiles = Rack::of(
        position
            .rack()
            .iter()
            .copied()
            .rev()
            .take(position.rules().exchange_limit(position.bag_len())),
    );
    if tiles.is_empty() { Move::Pass } else { Move::Exchange(tiles) }
}

impl Clone for Bot {
    fn clone(&self) -> Self {
        Self { searcher: Searcher::new(self.engine()), ..*self }
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bot({})", self.strategy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scrabble::Rules;
    use crate::{Alphabet, Lexicon};

    #[test]
    fn a_person_volunteers_neither_obscure_words_nor_slurs() {
        let rules = Rules::english();
        let engine =
            Engine::new(&rules, &Lexicon::of(&Alphabet::english(), "gyp aalii cat")).unwrap();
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
}
