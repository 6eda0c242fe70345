//! The tiles, the board and the other numbers that make one game of the family.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{ChallengeRule, KINDS, Premium, Rack, Square, Tile};
use crate::{Alphabet, Error, ErrorKind, Lexicon, Result};

/// A set of rules. Cloning is cheap. Two are equal only if all that they say is, so an edited copy
/// is never taken for its namesake.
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

    /// What the rules are called. It is only a label: compare the rules themselves.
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
        if square.column() >= self.side() {
            return Premium::PLAIN;
        }
        let at = square.row() * self.side() + square.column();
        self.0.premiums.get(at).copied().unwrap_or(Premium::PLAIN)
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
        match self.0.ending {
            Ending::Tournament if players > 2 => Ending::Box,
            ending => ending,
        }
    }

    #[inline]
    pub(crate) fn has_last_turns(&self) -> bool {
        self.0.ending == Ending::LastTurns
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

    /// The number of ways to draw just these tiles from the whole set.
    pub(crate) fn ways_to_draw(&self, tiles: &Rack) -> f64 {
        let mut ways = 1.0;
        for (tile, copies) in tiles.groups() {
            for drawn in 0..copies {
                ways = ways * self.count(tile).saturating_sub(drawn) as f64 / (drawn + 1) as f64;
            }
        }
        ways
    }

    /// Whether both have the same tiles, whatever their boards.
    pub(crate) fn has_tiles_of(&self, other: &Self) -> bool {
        self.0.alphabet == other.0.alphabet
            && self.0.counts == other.0.counts
            && self.0.values == other.0.values
    }

    /// Whether both have the same tiles, board and size of rack, so that one engine serves both.
    pub fn has_equipment_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.has_tiles_of(other)
                && self.0.premiums == other.0.premiums
                && self.0.rack == other.0.rack)
    }

    pub(crate) fn check_lexicon(&self, lexicon: &Lexicon) -> Result<()> {
        if lexicon.alphabet() == self.alphabet() {
            return Ok(());
        }
        let message = format!(
            "the word list is in the {} alphabet, and the tiles are in the {} one",
            lexicon.alphabet().name(),
            self.alphabet().name()
        );
        Err(Error::new(ErrorKind::Alphabet, message))
    }
}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.counts.hash(state);
        self.0.values.hash(state);
        self.0.premiums.hash(state);
        self.0.rack.hash(state);
        self.0.bingo.hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({})", self.name())
    }
}

/// How a game ends once the bag is empty, and how the tiles left on the racks then count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    /// The player who went out gains twice their value.
    Tournament,
    /// Their holders lose their value, and the player who went out gains it.
    Box,
    /// Each player has one more turn, whoever goes out, and tiles left over count for nothing.
    LastTurns,
}
