//! Scrabble moves and what the engine makes of them.

use tilework::scrabble::{
    Endgame, MatchReport, Move, PlayCount, Position, PreEndgame, RankedMove, Simulation,
};

use super::rounded;

shapes! {
    /// A tile on a square. Lower case is a blank.
    #[derive(serde::Deserialize)]
    struct PlacedTile {
        row: usize,
        column: usize,
        tile: String,
    }

    struct RatedMove {
        /// As in GCG: `8D JOK.R`, `-UUV` or `-`.
        notation: String,
        /// With the tiles played through in brackets: `8D JOK(E)R`.
        spelled: String,
        score: i32,
        leave: String,
        equity: f64,
        tiles: Vec<PlacedTile>,
    }

    struct MoveList {
        moves: Vec<RatedMove>,
    }

    struct Count {
        plays: u64,
        score_sum: u64,
        top_score: i32,
    }

    /// A candidate. Its `equity` is the mean over its playouts.
    struct SimulatedMove {
        #[serde(flatten)]
        rated: RatedMove,
        static_equity: f64,
        equity_error: f64,
        win_chance: f64,
        win_error: f64,
        playouts: u64,
        dropped: bool,
    }

    struct SimReport {
        playouts: u64,
        moves: Vec<SimulatedMove>,
    }

    struct EndgameReport {
        /// The change in spread from here to the end.
        value: i32,
        proven: bool,
        line: Vec<String>,
        scores: Vec<i32>,
        depth: usize,
        nodes: u64,
    }

    struct DrawnMove {
        #[serde(flatten)]
        rated: RatedMove,
        win_chance: f64,
        wins: u64,
        ties: u64,
        draws: u64,
        proven: bool,
    }

    struct PreEndgameReport {
        moves: Vec<DrawnMove>,
    }

    struct MatchPlayer {
        name: String,
        wins: u64,
        ties: u64,
        /// The share of the games, with a tie as half.
        share: f64,
        /// Half the width of the share's 95% confidence interval.
        margin: f64,
        mean_score: f64,
        mean_bingos: f64,
    }

    struct MatchResult {
        games: u64,
        seed: String,
        players: Vec<MatchPlayer>,
    }
}

impl PlacedTile {
    pub(crate) fn of_move(position: &Position, turn: &Move) -> Vec<Self> {
        let placed = turn.play().into_iter().flat_map(|play| position.board().placements(play));
        placed
            .map(|(square, tile)| Self {
                row: square.row(),
                column: square.column(),
                tile: position.rules().label(tile).to_owned(),
            })
            .collect()
    }
}

impl RatedMove {
    pub(crate) fn new(position: &Position, found: &RankedMove) -> Self {
        Self {
            notation: position.notation(&found.turn()),
            spelled: position.spelled_out(&found.turn()),
            score: found.score(),
            leave: position.rules().write_tiles(&found.leave()),
            equity: rounded(found.equity(), 3),
            tiles: PlacedTile::of_move(position, &found.turn()),
        }
    }
}

impl MoveList {
    pub(crate) fn new(position: &Position, moves: &[RankedMove]) -> Self {
        Self { moves: moves.iter().map(|found| RatedMove::new(position, found)).collect() }
    }
}

impl From<PlayCount> for Count {
    fn from(count: PlayCount) -> Self {
        Self { plays: count.plays(), score_sum: count.score_sum(), top_score: count.top_score() }
    }
}

impl SimReport {
    pub(crate) fn new(position: &Position, simulation: &Simulation) -> Self {
        let moves = simulation.moves().iter().map(|entry| SimulatedMove {
            rated: RatedMove {
                equity: rounded(entry.equity(), 3),
                ..RatedMove::new(position, entry.ranked())
            },
            static_equity: rounded(entry.ranked().equity(), 3),
            equity_error: rounded(entry.equity_error(), 3),
            win_chance: entry.win_chance(),
            win_error: rounded(entry.win_error(), 4),
            playouts: entry.playouts(),
            dropped: entry.was_dropped(),
        });
        Self { playouts: simulation.playouts(), moves: moves.collect() }
    }
}

impl From<&Endgame> for EndgameReport {
    fn from(endgame: &Endgame) -> Self {
        let (line, scores) = endgame.written_line().iter().cloned().unzip();
        Self {
            value: endgame.value(),
            proven: endgame.is_proven(),
            line,
            scores,
            depth: endgame.depth(),
            nodes: endgame.nodes(),
        }
    }
}

impl PreEndgameReport {
    pub(crate) fn new(position: &Position, found: &PreEndgame) -> Self {
        let moves = found.moves().iter().map(|entry| {
            let (wins, ties, draws) = entry.wins_ties_draws();
            DrawnMove {
                rated: RatedMove::new(position, entry.ranked()),
                win_chance: rounded(entry.win_chance(), 4),
                wins,
                ties,
                draws,
                proven: entry.is_proven(),
            }
        });
        Self { moves: moves.collect() }
    }
}

impl MatchResult {
    pub(crate) fn new(names: &[String; 2], seed: &str, report: &MatchReport) -> Self {
        let player = |at: usize| MatchPlayer {
            name: names[at].clone(),
            wins: report.wins()[at],
            ties: report.ties(),
            share: rounded(report.shares()[at], 5),
            margin: rounded(report.margin(), 5),
            mean_score: rounded(report.mean_scores()[at], 2),
            mean_bingos: rounded(report.mean_bingos()[at], 3),
        };
        Self { games: report.games(), seed: seed.to_owned(), players: vec![player(0), player(1)] }
    }
}
