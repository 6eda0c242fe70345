//! The game as the player to move sees it.

use super::{Board, Laid, Move, Rack, Rules, Tile};
use crate::{Error, ErrorKind, Lexicon, Result, Word};

pub(crate) const MAX_PLAYERS: usize = 4;

/// What the player to move knows: the board, their rack, the scores, and any tiles that others have shown.
///
/// ```
/// use tilework::scrabble::{Position, Rules};
///
/// let cgp = "15/15/15/15/15/15/15/6CAt6/15/15/15/15/15/15/15 DEILOS?/ 0/8 0";
/// let position = Position::from_cgp(cgp, &Rules::english())?;
/// let cats = position.parse_move("8G ...S")?;
/// assert_eq!((position.score(&cats), position.bag_len()), (5, 83));
/// # Ok::<(), tilework::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    pub(crate) players: usize,
    /// In order of play, the mover first.
    pub(crate) racks: [Rack; MAX_PLAYERS],
    pub(crate) scores: [i32; MAX_PLAYERS],
    pub(crate) scoreless: usize,
    /// The play just made, if it is known.
    pub(crate) last: Option<Laid>,
}

impl Position {
    /// An empty board and empty racks, for two players.
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            board: Board::new(rules),
            players: 2,
            racks: [Rack::EMPTY; MAX_PLAYERS],
            scores: [0; MAX_PLAYERS],
            scoreless: 0,
            last: None,
        }
    }

    /// The same position with this rack to move.
    ///
    /// # Errors
    /// If the rack is too long, or has tiles that the set has run out of.
    pub fn with_rack(mut self, rack: Rack) -> Result<Self> {
        self.racks[0] = rack;
        self.check_tiles()?;
        Ok(self)
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The tiles in play.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The mover's tiles.
    pub fn rack(&self) -> Rack {
        self.racks[0]
    }

    /// The scores in order of play, the mover's first.
    pub fn scores(&self) -> &[i32] {
        &self.scores[..self.players]
    }

    /// The mover's lead over the best of the others.
    pub fn spread(&self) -> i32 {
        self.scores[0] - self.scores()[1..].iter().max().unwrap_or(&0)
    }

    /// The number of tiles in the bag.
    pub fn bag_len(&self) -> usize {
        let dealt = self.board.len() + self.players * self.rules.rack_size();
        self.rules.tile_count().saturating_sub(dealt)
    }

    /// The tiles in the bag and on the other racks, sorted.
    pub fn unseen(&self) -> Vec<Tile> {
        let left = |tile: Tile| {
            let held = self.racks[0].iter().filter(|&&held| held == tile).count();
            self.rules.count(tile).saturating_sub(self.board.count(tile) + held)
        };
        self.rules.tiles().flat_map(|tile| std::iter::repeat_n(tile, left(tile))).collect()
    }

    /// What a move scores here.
    pub fn score(&self, turn: &Move) -> i32 {
        turn.play().map_or(0, |play| self.board.score(play, &self.rules))
    }

    /// The words that a move would make and that the list lacks.
    pub fn phonies(&self, turn: &Move, lexicon: &Lexicon) -> Vec<Word> {
        let words = turn.play().map(|play| self.board.words_made(play)).unwrap_or_default();
        words.into_iter().filter(|word| !lexicon.contains(word)).collect()
    }

    /// Checks that every word that a move would make is in the list.
    ///
    /// # Errors
    /// Naming those that are not.
    pub fn check_words(&self, turn: &Move, lexicon: &Lexicon) -> Result<()> {
        let phonies: Vec<_> = self
            .phonies(turn, lexicon)
            .iter()
            .map(|word| self.rules.alphabet().spell(word).to_uppercase())
            .collect();
        let verb = match phonies.len() {
            0 => return Ok(()),
            1 => "is",
            _ => "are",
        };
        Err(Error::new(
            ErrorKind::Move,
            format!("{} {verb} not in the word list", phonies.join(" and ")),
        ))
    }

    /// Checks that the mover can make this move, whatever it spells.
    ///
    /// # Errors
    /// If the rack lacks a tile, the play cannot lie there, or the bag is too low for an exchange.
    pub fn check(&self, turn: &Move) -> Result<()> {
        let refuse = |message: String| Err(Error::new(ErrorKind::Move, message));
        let missing = self.rack().lacking(turn.tiles());
        if !missing.is_empty() {
            let (rack, missing) =
                (self.rules.write_tiles(&self.rack()), self.rules.write_tiles(&missing));
            return refuse(format!("the rack {rack} is missing {missing}"));
        }
        let bag = self.bag_len();
        match turn {
            Move::Play(play) => self.board.check(play, &self.rules),
            Move::Exchange(tiles) if tiles.is_empty() => {
                refuse("name the tiles to exchange".to_owned())
            }
            Move::Exchange(tiles) if tiles.len() > self.rules.exchange_limit(bag) => {
                let needed = self.rules.exchange_minimum().max(tiles.len());
                refuse(format!("this exchange needs {needed} tiles in the bag, and it holds {bag}"))
            }
            _ => Ok(()),
        }
    }

    /// Checks that the racks are not overfull, and that the set has all the tiles in sight.
    pub(crate) fn check_tiles(&self) -> Result<()> {
        let size = self.rules.rack_size();
        if let Some(rack) = self.racks.iter().find(|rack| rack.len() > size) {
            let message = format!(
                "the rack {} has {} tiles, and a rack holds {size}",
                self.rules.write_tiles(rack),
                rack.len()
            );
            return Err(Error::new(ErrorKind::Rack, message));
        }
        let held = || self.racks.iter().flat_map(|rack| rack.iter().copied());
        if held().any(|tile| tile.kind() > self.rules.alphabet().size()) {
            return Err(Error::new(ErrorKind::Rack, "the rack is in another alphabet"));
        }
        for tile in self.rules.tiles() {
            let seen = self.board.count(tile) + held().filter(|&other| other == tile).count();
            if seen > self.rules.count(tile) {
                let name = if tile.is_blank() {
                    "blanks".to_owned()
                } else {
                    format!("of {}", self.rules.label(tile))
                };
                let (set, most) = (self.rules.name(), self.rules.count(tile));
                let message =
                    format!("the board and racks have {seen} {name}, and the {set} set has {most}");
                return Err(Error::new(ErrorKind::Position, message));
            }
        }
        Ok(())
    }

    /// Refuses analysis that would have to guess the mover's other tiles.
    pub(crate) fn require_full_rack(&self) -> Result<()> {
        if self.unseen().len() <= self.bag_len() + (self.players - 1) * self.rules.rack_size()
            && !self.rack().is_empty()
        {
            return Ok(());
        }
        Err(Error::new(ErrorKind::Unsupported, "this analysis needs the mover's whole rack"))
    }

    /// The opponent's position after a move, in a game of two with the bag empty.
    pub(crate) fn after(&self, turn: &Move) -> Self {
        let mut next = self.clone();
        next.racks[..2]
            .copy_from_slice(&[Rack::of(self.unseen()), self.rack().without(turn.tiles())]);
        next.scores[..2].copy_from_slice(&[self.scores[1], self.scores[0] + self.score(turn)]);
        next.last = turn.play().map(|play| next.board.place(play));
        next.scoreless = if next.last.is_some() { 0 } else { self.scoreless + 1 };
        next
    }

    /// Refuses analysis that is written for two players.
    pub(crate) fn require_two_players(&self, analysis: &str) -> Result<()> {
        if self.players == 2 {
            return Ok(());
        }
        let message =
            format!("{analysis} needs two players, and this position has {}", self.players);
        Err(Error::new(ErrorKind::Unsupported, message))
    }
}
