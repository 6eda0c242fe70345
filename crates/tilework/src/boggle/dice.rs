//! The dice of the four editions.

use std::fmt;
use std::str::FromStr;

use super::{Grid, Solver};
use crate::{Error, ErrorKind, Result, Seed, names};

/// After so many rolls without enough words, the wish is taken to be hopeless.
const MAX_ROLLS: u64 = 20_000;

/// A set of dice. It reads and displays as `classic`, `modern`, `big` or `super-big`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dice {
    /// The 4x4 game of 1976 to 1986.
    Classic,
    /// The 4x4 game since 1987.
    #[default]
    Modern,
    /// Big Boggle, 5x5.
    Big,
    /// Super Big Boggle, 6x6, which has faces of two letters and blocked ones.
    SuperBig,
}

/// Each set's dice. A face is a character, or two in brackets.
#[rustfmt::skip]
const SETS: [&str; 4] = [
    "aaciot abilty abjmoq acdemp acelrs adenvz ahmors biforx denosw dknotu eefhiy egkluy egintv ehinps elpstu gilruw",
    "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz",
    "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccnstw ceiilt ceilpt ceipst ddlnor ddhnot dhhlor \
      dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry nootuw ooottu",
    "aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn aeilmn aeinou afirsy [an][er][he][in][qu][th] bbjkxz \
      ccenst cddlnn ceiitt ceipst cfgnuy ddhnot dhhlor dhhnow dhlnor ehilrs eiilst eilpst eio### emttto ensssu gorrvw \
      hirstv hoprst iprsyy jkqwxz nootuw ooottu",
];

impl Dice {
    const NAMES: [(&str, Self); 4] = [
        ("classic", Self::Classic),
        ("modern", Self::Modern),
        ("big", Self::Big),
        ("super-big", Self::SuperBig),
    ];

    /// Rolls until the solver finds at least `min_words` words. One seed always gives one board.
    ///
    /// # Errors
    /// If the list's alphabet lacks the dice's letters, or 20,000 rolls have too few words.
    pub fn roll(self, solver: &Solver, min_words: usize, seed: Seed) -> Result<Grid> {
        let mut scorer = None;
        for attempt in 0..MAX_ROLLS {
            let mut rng = seed.stream("dice", attempt);
            let mut dice: Vec<_> = SETS[self as usize].split(' ').collect();
            rng.shuffle(&mut dice);
            let faces: Vec<_> = dice
                .iter()
                .map(|die| &die[rng.below(6) * (die.len() / 6)..][..die.len() / 6])
                .collect();
            let grid = Grid::parse(&faces.join(" "), solver.lexicon().alphabet(), None).map_err(
                |error| {
                    Error::new(ErrorKind::Alphabet, format!("the dice are English, and {error}"))
                },
            )?;
            let words = match attempt {
                _ if min_words == 0 => 0,
                ..100 => solver.solve(&grid).len(),
                _ => scorer.get_or_insert_with(|| solver.scorer()).score(&grid).words() as usize,
            };
            if words >= min_words {
                return Ok(grid);
            }
        }
        Err(Error::new(
            ErrorKind::Limit,
            format!("none of {MAX_ROLLS} rolls had {min_words} words; ask for fewer"),
        ))
    }
}

impl FromStr for Dice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(names::choose(&Self::NAMES, text, "set of dice", ErrorKind::Rules)?.1)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize].0)
    }
}
