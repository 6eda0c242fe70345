//! Moves to and from Python.

use pyo3::IntoPyObject;
use tilework::Result;
use tilework::scrabble::{Move, Position, RankedMove, Tile};

use crate::tuple::Tuple;

/// The fields of Python's `Move`, in order: notation, score, equity, leave, words, and each new
/// tile's row, column and face.
#[derive(IntoPyObject)]
pub(crate) struct MoveFields(
    String,
    i32,
    f64,
    String,
    Tuple<String>,
    Tuple<(usize, usize, String)>,
);

impl MoveFields {
    pub(crate) fn new(position: &Position, found: &RankedMove) -> Self {
        let rules = position.rules();
        let turn = found.turn();
        let mut words = Vec::new();
        let mut tiles = Vec::new();
        if let Some(play) = turn.play() {
            for word in position.board().words_made(play) {
                let letters: Vec<_> = word.iter().copied().map(Tile::of).collect();
                words.push(rules.write_tiles(&letters));
            }
            for (square, tile) in position.board().placements(play) {
                tiles.push((square.row(), square.column(), rules.label(tile).to_owned()));
            }
        }
        let leave = rules.write_tiles(&found.leave());
        Self(
            position.notation(&turn),
            found.score(),
            found.equity(),
            leave,
            Tuple(words),
            Tuple(tiles),
        )
    }
}

/// A move from the mover's rack, as records write it or else as a player would type it.
pub(crate) fn read(position: &Position, text: &str) -> Result<Move> {
    match read_written(position, text) {
        Ok(turn) if position.check(&turn).is_ok() => Ok(turn),
        _ => position.parse_typed(text),
    }
}

/// A move as records write it, whatever the rack. With no capital at all, lower case marks no blanks.
pub(crate) fn read_written(position: &Position, text: &str) -> Result<Move> {
    if text.trim().eq_ignore_ascii_case("pass") {
        Ok(Move::Pass)
    } else if text.contains(char::is_uppercase) {
        position.parse_move(text)
    } else {
        position.parse_move(&text.to_uppercase())
    }
}
