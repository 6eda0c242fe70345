//! The engine: rules, words and leave values together, and the ranking of moves.

use std::fmt;
use std::sync::Arc;

use super::query::{Generator, MoveQuery, PlayCount};
use super::ranked::RankedMove;
use super::spares::Spares;
use crate::run::cpu::bits;
use crate::scrabble::learned::Model;
use crate::scrabble::leaves::Leaves;
use crate::scrabble::model::{Move, Position, Rack, Rules};
use crate::scrabble::movegen::{
    Candidate, EachPlay, Ranking, SearchTables, Searcher, Sink, Top, Valuation, appel,
};
use crate::{Control, Error, ErrorKind, Lexicon, Result};

/// A search with a deadline builds the anagram index only if it has this long for each word of the
/// list. That is about twice what the building takes.
const SECONDS_PER_INDEXED_WORD: f64 = 4e-7;

/// Finds and judges moves under one set of rules. Cloning is cheap, and threads can share one.
///
/// ```
/// use tilework::Lexicon;
/// use tilework::scrabble::{Engine, MoveQuery, Position, Ranking, Rules};
///
/// let rules = Rules::english();
/// let engine = Engine::new(&rules, &Lexicon::built_in())?;
/// let position = Position::new(&rules).with_rack(rules.read_rack("EEIJKOR")?)?;
/// let best = engine.moves(&position, &MoveQuery::top(1).by(Ranking::Score))?[0];
/// assert_eq!(best.score(), 50);
/// # Ok::<(), tilework::Error>(())
/// ```
#[derive(Clone)]
pub struct Engine {
    tables: SearchTables,
    /// `None` is the built-in one.
    model: Option<Model>,
    spares: Arc<Spares>,
}

impl Engine {
    /// An engine with the [built-in](Leaves::built_in) leave values. Under the English rules it is ready in microseconds.
    ///
    /// # Errors
    /// If the list and the tiles have different alphabets.
    pub fn new(rules: &Rules, lexicon: &Lexicon) -> Result<Self> {
        rules.check_lexicon(lexicon)?;
        Ok(Self { tables: SearchTables::new(rules, lexicon), model: None, spares: Arc::default() })
    }

    /// The same engine with other leave values.
    ///
    /// # Errors
    /// If they are for other tiles.
    pub fn with_leaves(mut self, leaves: &Leaves) -> Result<Self> {
        if !leaves.rules().has_tiles_of(self.rules()) {
            return Err(Error::new(ErrorKind::Leaves, "the leave values are for other tiles"));
        }
        self.tables.leaves = leaves.clone();
        self.spares = Arc::default();
        Ok(self)
    }

    /// The same engine with another model, for the learned and simulating players and for analysis.
    #[must_use]
    pub fn with_model(mut self, model: &Model) -> Self {
        self.model = Some(model.clone());
        self
    }

    /// Builds the anagram index, which finds the best moves several times as fast and repays itself after
    /// some hundreds of turns. Matches, simulations and training call this themselves, and so does
    /// [`moves`](Self::moves) once it has been asked that often.
    pub fn prepare(&self) {
        self.tables.build_index();
    }

    /// Builds the index if a search with this much time can afford to.
    pub(crate) fn prepare_within(&self, control: &Control) {
        let needed = SECONDS_PER_INDEXED_WORD * self.lexicon().len() as f64;
        if control.time_left().is_none_or(|left| left.as_secs_f64() >= needed) {
            self.prepare();
        }
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.tables.rules
    }

    /// The words.
    #[inline]
    pub fn lexicon(&self) -> &Lexicon {
        self.tables.lexicon()
    }

    /// The leave values.
    #[inline]
    pub fn leaves(&self) -> &Leaves {
        &self.tables.leaves
    }

    /// The model.
    pub fn model(&self) -> Model {
        self.model.clone().unwrap_or_else(|| Model::built_in(self.rules()))
    }

    pub(crate) fn tables(&self) -> &SearchTables {
        &self.tables
    }

    /// Refuses rules that this engine cannot search under.
    pub(crate) fn accept(&self, rules: &Rules) -> Result<()> {
        if rules.has_equipment_of(self.rules()) {
            return Ok(());
        }
        let message = format!(
            "this engine is for the {} rules, and the game has other tiles or another board ({})",
            self.rules().name(),
            rules.name()
        );
        Err(Error::new(ErrorKind::Rules, message))
    }

    /// A search state with an empty board.
    pub(crate) fn searcher(&self) -> Searcher {
        Searcher::new(&self.tables)
    }

    /// A search state that is set to a position.
    pub(crate) fn searcher_at(&self, position: &Position) -> Searcher {
        let mut searcher = self.searcher();
        searcher.set_board(position.board());
        searcher
    }

    /// The plays and exchanges, best first; or a pass, if there is none.
    ///
    /// # Errors
    /// If the position has other tiles or another board than the engine.
    pub fn moves(&self, position: &Position, query: &MoveQuery) -> Result<Vec<RankedMove>> {
        self.accept(position.rules())?;
        let rack = position.rack();
        let valuation = Valuation::of(position, Ranking::Equity);
        let by_equity = |found: Candidate| match query.ranking {
            Ranking::Equity => found,
            Ranking::Score => valuation.appraise(&self.tables, rack, found.turn, found.score),
        };
        let ranked = |found| RankedMove::new(by_equity(found), rack);
        Ok(self.candidates(position, query).into_iter().map(ranked).collect())
    }

    pub(crate) fn candidates(&self, position: &Position, query: &MoveQuery) -> Vec<Candidate> {
        let rack = position.rack();
        let valuation = Valuation::of(position, query.ranking);
        let appraise = |turn, score| valuation.appraise(&self.tables, rack, turn, score);
        let after = query.after.map(|last| appraise(last.turn(), last.score()));
        let mut top = Top::new(query.count).after(after);
        let is_fast = query.generator == Generator::Fast;
        if is_fast && top.is_choosy() {
            self.tables.expect_choosy_search();
            self.with_searcher(position, |searcher| searcher.search(rack, &valuation, &mut top));
        } else if is_fast && query.count < usize::MAX {
            // A page of many moves may need all the memory that a spare searcher would hold.
            self.searcher_at(position).search(rack, &valuation, &mut top);
        } else {
            for tiles in subracks(rack) {
                if (1..=valuation.exchange_limit).contains(&tiles.len()) {
                    top.take(appraise(Move::Exchange(tiles), 0));
                }
            }
            self.each_play(position, query.generator, |turn, score| {
                top.take(appraise(turn, score))
            });
        }
        let mut found = top.into_sorted();
        if found.is_empty() && query.count > 0 && after.is_none() {
            found.push(appraise(Move::Pass, 0));
        }
        found
    }

    fn with_searcher(&self, position: &Position, search: impl FnOnce(&mut Searcher)) {
        let mut searcher = self.spares.take().unwrap_or_else(|| self.searcher());
        searcher.set_board(position.board());
        search(&mut searcher);
        self.spares.put_by(searcher);
    }

    fn each_play(
        &self,
        position: &Position,
        generator: Generator,
        mut found: impl FnMut(Move, i32),
    ) {
        let mut found = |play, score| found(Move::Play(play), score);
        match generator {
            Generator::AppelJacobson => appel::each_play(position, self.lexicon(), &mut found),
            Generator::Fast => {
                let valuation = Valuation::of(position, Ranking::Score);
                let sink = &mut EachPlay(found);
                self.with_searcher(position, |searcher| {
                    searcher.list(position.rack(), &valuation, sink)
                });
            }
        }
    }

    /// Goes through every play, and adds them up.
    ///
    /// # Errors
    /// As [`moves`](Self::moves).
    pub fn count(&self, position: &Position, generator: Generator) -> Result<PlayCount> {
        self.accept(position.rules())?;
        let mut count = PlayCount::default();
        self.each_play(position, generator, |_, score| count.add(score));
        Ok(count)
    }

    /// The score and equity of any one move, whatever it spells.
    ///
    /// # Errors
    /// If the mover cannot make it.
    pub fn appraise(&self, position: &Position, turn: Move) -> Result<RankedMove> {
        self.accept(position.rules())?;
        position.check(&turn)?;
        Ok(RankedMove::new(self.candidate(position, position.canonical(&turn)), position.rack()))
    }

    /// A move that the mover can make, with its score and equity.
    pub(crate) fn candidate(&self, position: &Position, turn: Move) -> Candidate {
        let valuation = Valuation::of(position, Ranking::Equity);
        valuation.appraise(&self.tables, position.rack(), turn, position.score(&turn))
    }

    pub(crate) fn is_phony(&self, position: &Position, turn: &Move) -> bool {
        !position.phonies(turn, self.lexicon()).is_empty()
    }

    /// Moves that a user has named, checked and in the form that the generators give them.
    pub(crate) fn named(&self, position: &Position, turns: &[Move]) -> Result<Vec<Candidate>> {
        let mut named = Vec::new();
        for turn in turns {
            position.check(turn)?;
            let found = self.candidate(position, position.canonical(turn));
            if !named.contains(&found) {
                named.push(found);
            }
        }
        Ok(named)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Engine({:?}, {:?}, {:?})", self.rules(), self.lexicon(), self.leaves())
    }
}

/// Every distinct choice of a rack's tiles.
fn subracks(rack: Rack) -> Vec<Rack> {
    let subrack = |mask: u32| Rack::of(bits(mask).map(|at| rack[at]));
    let mut subracks: Vec<_> = (0..1 << rack.len()).map(subrack).collect();
    subracks.sort_unstable();
    subracks.dedup();
    subracks
}
