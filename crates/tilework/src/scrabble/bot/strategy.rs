//! The computer players by name.

use std::fmt;
use std::str::FromStr;

use crate::{Error, ErrorKind, Result, names};

/// How a [`Bot`](super::Bot) chooses. It reads and displays as its name in lower case.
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
    /// A casual player, who knows common words and overlooks many plays.
    Easy,
    /// A good casual player, who knows everyday words and the two-letter ones, and overlooks some plays.
    Medium,
    /// A learner, who knows only the commonest words and overlooks most plays.
    Beginner,
    /// A club player, who knows all but the obscurest words, and overlooks few plays.
    Hard,
    /// Equity, corrected by a [`Model`](crate::scrabble::Model), and a two-turn plan once the bag is empty. With more than two players, equity.
    Learned,
}

const STRATEGIES: [(&str, Strategy); 9] = [
    ("random", Strategy::Random),
    ("best", Strategy::Best),
    ("equity", Strategy::Equity),
    ("sim", Strategy::Sim),
    ("easy", Strategy::Easy),
    ("medium", Strategy::Medium),
    ("beginner", Strategy::Beginner),
    ("hard", Strategy::Hard),
    ("learned", Strategy::Learned),
];

impl Strategy {
    /// The levels of play, each of which beats the one before it. A later release may add more.
    pub const LADDER: &[Self] =
        &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Equity, Self::Sim];
}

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
