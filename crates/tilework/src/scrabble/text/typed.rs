//! Moves as people type them in a game: in any case, with blanks used where the rack needs them.

use super::notation::{Notation, coordinate, unplayable};
use crate::Result;
use crate::letters::{Case, Token};
use crate::scrabble::{Move, Play, Position, Square, Tile};

impl Position {
    /// Reads a move as a player types it: `8h dog`, `dog 8h`, or a word and its squares counted from
    /// 0, `dog (7 7) (7 8) (7 9)`. Exchanges and passes are as in [`parse_move`](Self::parse_move).
    ///
    /// A blank stands in for any letter that the rack lacks, where it costs least. To choose one,
    /// put `?` before its letter, or type it alone in lower case: `D?OG` or `DoG`.
    ///
    /// # Errors
    /// If the text is no move, or [`check`](Self::check) refuses it.
    pub fn parse_typed(&self, text: &str) -> Result<Move> {
        let notation = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [place, word] if coordinate(place).is_some() => Some(self.typed_word(place, word)?),
            [word, place] if coordinate(place).is_some() => Some(self.typed_word(place, word)?),
            _ => self.word_and_squares(text)?,
        };
        let turn = match notation {
            Some(notation) => {
                Move::Play(self.with_blanks(notation.resolve(&self.board, &self.rules)?))
            }
            None => self.parse_move(text)?,
        };
        self.check(&turn)?;
        Ok(turn)
    }

    fn typed_word(&self, place: &str, word: &str) -> Result<Notation> {
        let alphabet = self.rules.alphabet();
        let mut tokens = alphabet.scan(word, Case::Ignored);
        // Text in one case, or with only its first letter raised, names no blank.
        let raised_later = word.chars().skip(1).any(char::is_uppercase);
        if raised_later && self.rack().blanks() > 0 {
            tokens = alphabet.scan(word, Case::Significant);
        } else {
            tokens = tokens
                .into_iter()
                .map(|token| token.letter().map_or(token, Token::Upper))
                .collect();
        }
        while let Some(at) = tokens.iter().position(|&token| token == Token::Other('?')) {
            let Some(letter) = tokens.get(at + 1).and_then(Token::letter) else {
                return Err(unplayable("put the blank's letter after the ?, as in D?OG"));
            };
            tokens.splice(at..=at + 1, [Token::Lower(letter)]);
        }
        Notation::of_tokens(place, tokens, &self.rules)
    }

    fn word_and_squares(&self, text: &str) -> Result<Option<Notation>> {
        let Some(split) =
            text.find(|c: char| c.is_ascii_digit()).filter(|&at| text[..at].contains('('))
        else {
            return Ok(None);
        };
        let word = text[..split].trim_matches(|c: char| c.is_whitespace() || "\"'‘(".contains(c));
        let numbers =
            text[split..].split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let numbers: Vec<usize> =
            numbers.map(|digits| digits.parse().unwrap_or(usize::MAX)).collect();
        let (pairs, odd) = numbers.as_chunks();
        let squares: Vec<_> = pairs.iter().map(|&[row, column]| Square::new(row, column)).collect();
        let marks = self.typed_word("1A", word)?.marks;
        if !odd.is_empty() || squares.len() != marks.len() {
            return Err(unplayable(format!(
                "give a row and a column for each of the word's {} letters",
                marks.len()
            )));
        }
        Notation::of_squares(&squares.into_iter().zip(marks).collect::<Vec<_>>(), &self.board)
            .map(Some)
    }

    /// Puts a spare blank in place of each tile that the rack lacks, wherever that scores most.
    fn with_blanks(&self, mut play: Play) -> Play {
        for &missing in self.rack().lacking(play.tiles()).iter() {
            let Some(letter) =
                missing.letter().filter(|_| self.rack().without(play.tiles()).blanks() > 0)
            else {
                break;
            };
            let choices =
                (0..play.tiles().len()).filter(|&at| play.tiles()[at] == missing).map(|at| {
                    let mut tiles = play.tiles().to_vec();
                    tiles[at] = Tile::blank_as(letter);
                    Play::new(play.start(), play.direction(), &tiles)
                });
            play =
                choices.max_by_key(|choice| self.board.score(choice, &self.rules)).unwrap_or(play);
        }
        play
    }
}
