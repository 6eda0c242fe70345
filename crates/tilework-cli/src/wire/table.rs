//! Scrabble positions and games, spelled out for a page to draw.

use tilework::scrabble::{Game, Position, Tile};

use super::record::SheetLine;

shapes! {
    struct TileKind {
        /// `?` for the blank.
        label: String,
        value: i32,
    }

    struct PositionView {
        cgp: String,
        rules: String,
        tiles: Vec<TileKind>,
        /// A string for each row, with the signs of a rules file.
        premiums: Vec<String>,
        /// Each square's tile, or an empty string. Lower case is a blank.
        board: Vec<Vec<String>>,
        /// The squares of the last play.
        last: Vec<[usize; 2]>,
        rack: Vec<String>,
        unseen: Vec<String>,
        bag: usize,
        /// In order of play, the mover's first.
        scores: Vec<i32>,
    }

    struct Seat {
        name: String,
        /// `human`, or the name of a computer player.
        kind: String,
        score: i32,
    }

    /// A game as one seat may see it.
    struct GameView {
        you: usize,
        seats: Vec<Seat>,
        /// Null once the game is over.
        to_move: Option<usize>,
        winners: Vec<usize>,
        position: PositionView,
        sheet: Vec<SheetLine>,
    }
}

impl PositionView {
    pub(crate) fn new(position: &Position) -> Self {
        let (rules, squares) = (position.rules(), position.board().squares().collect::<Vec<_>>());
        let label = |tile: &Tile| rules.label(*tile).to_owned();
        let kinds = rules.tiles().filter(|&tile| !tile.is_blank() || rules.count(tile) > 0);
        Self {
            cgp: position.to_cgp(),
            rules: rules.name().to_owned(),
            tiles: kinds
                .map(|tile| TileKind { label: label(&tile), value: rules.value(tile) })
                .collect(),
            premiums: squares
                .chunks(rules.side())
                .map(|row| row.iter().map(|&square| rules.premium(square).sign()).collect())
                .collect(),
            board: squares
                .chunks(rules.side())
                .map(|row| {
                    row.iter()
                        .map(|&square| {
                            position.board().get(square).as_ref().map(label).unwrap_or_default()
                        })
                        .collect()
                })
                .collect(),
            last: position
                .last_squares()
                .iter()
                .map(|square| [square.row(), square.column()])
                .collect(),
            rack: position.rack().iter().map(label).collect(),
            unseen: position.unseen().iter().map(label).collect(),
            bag: position.bag_len(),
            scores: position.scores().to_vec(),
        }
    }
}

impl GameView {
    pub(crate) fn new(game: &Game, you: usize, seats: Vec<Seat>) -> Self {
        let (position, sheet) = (
            PositionView::new(&game.position(Some(you))),
            SheetLine::all(&game.record_for(Some(you))),
        );
        Self {
            you,
            seats,
            to_move: game.to_move(),
            winners: game.winners().to_vec(),
            position,
            sheet,
        }
    }
}
