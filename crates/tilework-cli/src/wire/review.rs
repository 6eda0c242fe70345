//! Reviews of Scrabble games.

use tilework::Word;
use tilework::scrabble::{Record, TurnReview};

use super::analysis::{PlacedTile, RatedMove};
use super::record::{SheetLine, Warning};
use super::rounded;

shapes! {
    /// A turn. Without a whole rack it has no `best`, and stays out of the totals.
    struct ReviewedTurn {
        /// Counted from 1.
        event: usize,
        #[serde(flatten)]
        made: SheetLine,
        tiles: Vec<PlacedTile>,
        cgp: String,
        best: Option<RatedMove>,
        equity_lost: Option<f64>,
        /// The mover's, after the move.
        win_chance: Option<f64>,
        win_chance_lost: Option<f64>,
        missed_bingos: Vec<String>,
        phonies: Vec<String>,
        withdrawn: bool,
    }

    struct ReviewedGame {
        file: String,
        players: Vec<String>,
        totals: Vec<i32>,
        warnings: Vec<Warning>,
        turns: Vec<ReviewedTurn>,
    }

    /// One player's totals over the turns that could be judged.
    #[derive(Default)]
    struct PlayerTotals {
        name: String,
        games: usize,
        turns: usize,
        turns_skipped: usize,
        best_moves: usize,
        equity_lost: f64,
        win_chance_lost: f64,
        missed_bingos: usize,
        phonies: usize,
    }

    struct FailedFile {
        file: String,
        message: String,
    }

    struct Review {
        /// The word list that was used.
        lexicon: String,
        games: Vec<ReviewedGame>,
        players: Vec<PlayerTotals>,
        failed: Vec<FailedFile>,
    }
}

impl ReviewedGame {
    /// `lexicon` names the word list that the turns were reviewed with.
    pub(crate) fn new(file: String, record: &Record, turns: &[TurnReview], lexicon: &str) -> Self {
        let spell = |words: &[Word]| {
            words.iter().map(|word| record.rules().alphabet().spell(word).to_uppercase()).collect()
        };
        let turn = |turn: &TurnReview| ReviewedTurn {
            event: turn.event() + 1,
            made: SheetLine::new(record, turn.event()),
            tiles: turn
                .made()
                .map(|made| PlacedTile::of_move(turn.position(), &made))
                .unwrap_or_default(),
            cgp: turn.position().to_cgp(),
            best: turn.verdict().map(|verdict| RatedMove::new(turn.position(), verdict.best())),
            equity_lost: turn.verdict().map(|verdict| rounded(verdict.equity_lost(), 2)),
            win_chance: turn
                .verdict()
                .and_then(|verdict| verdict.win_chance())
                .map(|chance| rounded(chance, 4)),
            win_chance_lost: turn
                .verdict()
                .and_then(|verdict| verdict.win_chance_lost())
                .map(|chance| rounded(chance, 4)),
            missed_bingos: turn
                .verdict()
                .map_or(Vec::new(), |verdict| spell(verdict.missed_bingos())),
            phonies: spell(turn.phonies()),
            withdrawn: turn.was_withdrawn(),
        };
        let mut warnings = Warning::all(record);
        if let Some(named) =
            record.pragma("lexicon").filter(|named| !named.eq_ignore_ascii_case(lexicon))
        {
            warnings.push(Warning {
                line: None,
                message: format!(
                    "the record names the word list {named}, and is reviewed with {lexicon}"
                ),
            });
        }
        let players = record.names().into_iter().map(str::to_owned).collect();
        Self {
            file,
            players,
            totals: record.totals(),
            warnings,
            turns: turns.iter().map(turn).collect(),
        }
    }
}

impl Review {
    pub(crate) fn new(lexicon: String, games: Vec<ReviewedGame>, failed: Vec<FailedFile>) -> Self {
        let mut players = std::collections::BTreeMap::<&str, PlayerTotals>::new();
        for (game, seat, name) in games.iter().flat_map(|game| {
            game.players.iter().enumerate().map(move |(seat, name)| (game, seat, name))
        }) {
            let totals = players
                .entry(name)
                .or_insert_with(|| PlayerTotals { name: name.clone(), ..Default::default() });
            totals.games += 1;
            for turn in game.turns.iter().filter(|turn| turn.made.seat == seat) {
                let Some(lost) = turn.equity_lost else {
                    totals.turns_skipped += 1;
                    continue;
                };
                totals.turns += 1;
                totals.best_moves += usize::from(lost == 0.0);
                totals.equity_lost = rounded(totals.equity_lost + lost, 2);
                totals.win_chance_lost =
                    rounded(totals.win_chance_lost + turn.win_chance_lost.unwrap_or(0.0), 4);
                totals.missed_bingos += usize::from(!turn.missed_bingos.is_empty());
                totals.phonies += usize::from(!turn.phonies.is_empty());
            }
        }
        let mut players: Vec<_> = players.into_values().collect();
        players.sort_by_key(|totals| std::cmp::Reverse(totals.games));
        Self { lexicon, games, players, failed }
    }
}
