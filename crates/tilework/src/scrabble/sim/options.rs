//! What a simulation is asked.

use crate::Seed;
use crate::scrabble::model::Move;

/// Results take twelve bytes a playout.
const MAX_PLAYOUTS: u64 = 50_000_000;
/// Enough for the default budget to solve most endings with one tile in the bag.
const NODES_PER_PLAYOUT: u64 = 50;

/// What to simulate, and for how long.
#[derive(Clone, Debug)]
pub struct SimOptions {
    pub(super) candidates: usize,
    pub(super) plies: usize,
    pub(super) playouts: u64,
    pub(super) seed: Seed,
    pub(super) infers: bool,
    pub(super) drops: bool,
    pub(super) named: Vec<Move>,
    /// Whether the engine's model picks the candidates and judges where playouts stop.
    pub(super) is_learned: bool,
    /// The endgame solver's share of the budget.
    pub(super) nodes_per_playout: u64,
}

impl SimOptions {
    /// Ten candidates, two plies and 10,000 playouts.
    pub fn new(seed: Seed) -> Self {
        Self {
            candidates: 10,
            plies: 2,
            playouts: 10_000,
            seed,
            infers: false,
            drops: true,
            named: Vec::new(),
            is_learned: false,
            nodes_per_playout: NODES_PER_PLAYOUT,
        }
    }

    /// Tries this many of the best moves by equity.
    #[must_use]
    pub fn with_candidates(mut self, candidates: usize) -> Self {
        self.candidates = candidates.max(1);
        self
    }

    /// Plays this many replies after each candidate. Once the bag holds less than a rack, play goes on to the end.
    #[must_use]
    pub fn with_plies(mut self, plies: usize) -> Self {
        self.plies = plies;
        self
    }

    /// Stops after this many playouts in all, and at 50 million at most. Each candidate gets at least one, if time allows.
    #[must_use]
    pub fn with_playouts(mut self, playouts: u64) -> Self {
        self.playouts = playouts.min(MAX_PLAYOUTS);
        self
    }

    /// Tries these moves too, whatever they spell, and never drops them.
    #[must_use]
    pub fn with_moves(mut self, moves: &[Move]) -> Self {
        self.named = moves.to_vec();
        self
    }

    /// Whether to weigh the opponent's tiles by how well their last play would have used them.
    #[must_use]
    pub fn inferring(mut self, wanted: bool) -> Self {
        self.infers = wanted;
        self
    }

    /// Lets the engine's model pick the candidates, and judge where playouts stop.
    pub(crate) fn learned(mut self) -> Self {
        self.is_learned = true;
        self
    }

    /// Whether to stop trying candidates that are clearly worse than the leader. The default is to.
    #[must_use]
    pub fn dropping(mut self, wanted: bool) -> Self {
        self.drops = wanted;
        self
    }
}
