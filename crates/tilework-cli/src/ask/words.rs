//! The orders in which words can be listed.

use tilework::scrabble::Rules;
use tilework::words::{Finder, Order};
use tilework::{Result, Word};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum Sort {
    Alphabet,
    Length,
    Score,
    Probability,
    Familiarity,
}

impl Sort {
    pub(crate) fn words(self, finder: &Finder, tiles: Rules) -> Result<Vec<Word>> {
        finder.words_by(&match self {
            Self::Alphabet => return Ok(finder.words()),
            Self::Length => Order::Length,
            Self::Score => Order::Score(tiles),
            Self::Probability => Order::Probability(tiles),
            Self::Familiarity => Order::Familiarity,
        })
    }
}
