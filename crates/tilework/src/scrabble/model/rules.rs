//! The tiles, the board and the other numbers that make one game of the family.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::{KINDS, Square, Tile};
use crate::{Alphabet, Error, ErrorKind, Result, names};

macro_rules! built_in {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../data/rules/", $name, ".toml")))),*]
    };
}

const BUILT_IN: &[(&str, &str)] = built_in![
    "english", "super", "wwf", "french", "german", "spanish", "polish", "dutch", "catalan"
];

/// A set of rules. Cloning is cheap.
///
/// ```
/// use tilework::scrabble::Rules;
///
/// assert_eq!(Rules::named("super")?.side(), 21);
/// let house = Rules::from_toml("name = 'house'\nbingo = 35")?;
/// assert_eq!((house.side(), house.bingo_bonus()), (15, 35));
/// # Ok::<(), tilework::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Rules(pub(super) Arc<Fields>);

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Fields {
    pub(super) name: String,
    pub(super) alphabet: Alphabet,
    pub(super) counts: [u8; KINDS],
    pub(super) values: [u8; KINDS],
    pub(super) total: usize,
    pub(super) side: usize,
    pub(super) premiums: Vec<Premium>,
    pub(super) rack: usize,
    pub(super) bingo: i32,
    pub(super) exchange_minimum: usize,
    pub(super) scoreless_turns: usize,
    pub(super) passes: Option<usize>,
    pub(super) ends_at_nil: bool,
    pub(super) ending: Ending,
    pub(super) challenge: ChallengeRule,
}

impl Rules {
    pub(crate) const MAX_SIDE: usize = 31;
    pub(crate) const MAX_RACK: usize = 10;

    /// The standard English game.
    pub fn english() -> Self {
        Self::named("english").expect("the built-in rules are sound")
    }

    /// The names that [`named`](Self::named) knows.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    /// A built-in set of rules.
    ///
    /// # Errors
    /// If none has that name.
    pub fn named(name: &str) -> Result<Self> {
        Self::from_toml(Self::source(name)?)
    }

    pub(super) fn source(name: &str) -> Result<&'static str> {
        Ok(names::choose(BUILT_IN, name, "set of rules", ErrorKind::Rules)?.1)
    }

    /// The rules' name.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The letters on the tiles.
    pub fn alphabet(&self) -> &Alphabet {
        &self.0.alphabet
    }

    /// Each kind of tile: the blank, and then the letters in order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        (0..=self.alphabet().size()).map(Tile::of_kind)
    }

    /// How many such tiles the set has.
    #[inline]
    pub fn count(&self, tile: Tile) -> usize {
        self.0.counts[tile.kind()].into()
    }

    /// What a tile scores.
    #[inline]
    pub fn value(&self, tile: Tile) -> i32 {
        self.0.values[tile.kind()].into()
    }

    /// What each kind of tile scores.
    #[inline]
    pub(crate) fn values(&self) -> &[u8; KINDS] {
        &self.0.values
    }

    /// What these tiles score together.
    #[inline]
    pub fn value_of(&self, tiles: &[Tile]) -> i32 {
        tiles.iter().map(|&tile| self.value(tile)).sum()
    }

    /// The number of tiles in the set.
    pub fn tile_count(&self) -> usize {
        self.0.total
    }

    /// The number of squares along a side of the board.
    #[inline]
    pub fn side(&self) -> usize {
        self.0.side
    }

    /// The square that the first play must cover.
    pub fn centre(&self) -> Square {
        Square::new(self.side() / 2, self.side() / 2)
    }

    /// What a square multiplies. One off the board is plain.
    #[inline]
    pub fn premium(&self, square: Square) -> Premium {
        let at =
            (square.column() < self.side()).then(|| square.row() * self.side() + square.column());
        at.and_then(|at| self.0.premiums.get(at).copied()).unwrap_or(Premium::PLAIN)
    }

    /// The number of tiles on a full rack.
    #[inline]
    pub fn rack_size(&self) -> usize {
        self.0.rack
    }

    /// The bonus for playing a full rack.
    pub fn bingo_bonus(&self) -> i32 {
        self.0.bingo
    }

    /// The bonus for a play of this many tiles.
    #[inline]
    pub(crate) fn bonus(&self, tiles: usize) -> i32 {
        if tiles == self.rack_size() { self.bingo_bonus() } else { 0 }
    }

    /// The fewest tiles that the bag must hold for an exchange.
    pub fn exchange_minimum(&self) -> usize {
        self.0.exchange_minimum
    }

    /// The most tiles that can be exchanged with a bag of this size.
    #[inline]
    pub(crate) fn exchange_limit(&self, bag: usize) -> usize {
        if bag >= self.exchange_minimum() { bag } else { 0 }
    }

    /// The scoreless turns in a row that end a game of this many players.
    pub fn scoreless_limit(&self, players: usize) -> usize {
        if players > 2 { 2 * players } else { self.0.scoreless_turns }
    }

    /// The passes in a row that end a game of two, where that is fewer.
    pub(crate) fn pass_limit(&self) -> Option<usize> {
        self.0.passes
    }

    /// Whether scoreless turns end a game in which nobody has scored.
    pub(crate) fn ends_at_nil(&self) -> bool {
        self.0.ends_at_nil
    }

    pub(crate) fn ending(&self, players: usize) -> Ending {
        if players > 2 { Ending::Box } else { self.0.ending }
    }

    /// What becomes of invalid words.
    pub fn challenge(&self) -> ChallengeRule {
        self.0.challenge
    }

    /// The same rules with another way of challenging.
    #[must_use]
    pub fn with_challenge(mut self, rule: ChallengeRule) -> Self {
        Arc::make_mut(&mut self.0).challenge = rule;
        self
    }

    /// Whether a play across scores the same as its mirror image down.
    pub(crate) fn is_symmetric(&self) -> bool {
        let mirrored = |r, c| self.premium(Square::new(r, c)) == self.premium(Square::new(c, r));
        (0..self.side()).all(|row| (0..row).all(|column| mirrored(row, column)))
    }

    /// Whether both have the same tiles, whatever their boards.
    pub(crate) fn has_tiles_of(&self, other: &Self) -> bool {
        let (a, b) = (&self.0, &other.0);
        a.alphabet == b.alphabet && a.counts == b.counts && a.values == b.values
    }

    /// Whether both have the same tiles and board, so that one search state serves both.
    pub(crate) fn has_equipment_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.has_tiles_of(other) && self.0.premiums == other.0.premiums)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({})", self.name())
    }
}

/// What a square multiplies, on the turn that it is covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Premium {
    letter: u8,
    word: u8,
}

impl Premium {
    pub(crate) const PLAIN: Self = Self { letter: 1, word: 1 };

    /// The factor for the tile on the square.
    #[inline]
    pub fn letter(self) -> i32 {
        self.letter.into()
    }

    /// The factor for each word through the square.
    #[inline]
    pub fn word(self) -> i32 {
        self.word.into()
    }

    pub(super) fn from_sign(sign: char) -> Option<Self> {
        let factor = ".dtq".find(sign.to_ascii_lowercase())? as u8 + 1;
        Some(if sign.is_uppercase() {
            Self { letter: 1, word: factor }
        } else {
            Self { letter: factor, word: 1 }
        })
    }

    /// The square's sign in a rules file: `.`, or `d`, `t`, `q` for a letter and `D`, `T`, `Q` for a word.
    pub fn sign(self) -> char {
        let signs = if self.word > 1 { b".DTQ" } else { b".dtq" };
        signs[usize::from(self.letter * self.word) - 1].into()
    }
}

/// How the tiles left on the racks count when somebody goes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ending {
    /// The player who went out gains twice their value.
    Tournament,
    /// Their holders lose their value, and the player who went out gains it.
    Box,
}

/// What becomes of invalid words. It reads and displays as `void`, `single`, `double`, `5pt` or `10pt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ChallengeRule {
    /// They are refused outright.
    #[default]
    Void,
    /// They stand unless challenged, and a wrong challenge costs nothing.
    Single,
    /// A wrong challenger loses a turn.
    Double,
    /// A wrong challenge gives the player five points.
    FivePoints,
    /// A wrong challenge gives the player ten points.
    TenPoints,
}

impl ChallengeRule {
    const NAMES: [(&str, Self); 5] = [
        ("void", Self::Void),
        ("single", Self::Single),
        ("double", Self::Double),
        ("5pt", Self::FivePoints),
        ("10pt", Self::TenPoints),
    ];
}

impl FromStr for ChallengeRule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(names::choose(&Self::NAMES, text, "challenge rule", ErrorKind::Rules)?.1)
    }
}

impl fmt::Display for ChallengeRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize].0)
    }
}
