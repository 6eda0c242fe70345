//! A Scrabble position, with the engine that searches it.

use std::time::Duration;

use pyo3::prelude::*;
use tilework::scrabble::{
    AnalysedMove, AnalysisOptions, Certainty, Engine, Move, MoveQuery, Position, Ranking, Rules,
    Tile,
};

use crate::engines;
use crate::error::Result;
use crate::lexicon::{self, PyLexicon};
use crate::moves::{self, MoveFields};
use crate::rules::{self, PyRules};
use crate::seed;
use crate::task::interruptible;
use crate::tuple::Tuple;

/// With no more blanks than this, the best few moves are found too soon for Ctrl-C to matter.
const FEW_BLANKS: usize = 2;
const FEW_MOVES: usize = 100;
/// A simulation that is given no time has this many, as `scrabble/analyse` does.
const USUAL_PLAYOUTS: u64 = 20_000;
/// A solver that is given no time has this much, as there too.
const USUAL_TIME: Duration = Duration::from_secs(10);

#[pyclass(name = "Position", module = "tilework._native", frozen)]
pub(crate) struct PyPosition {
    pub(crate) position: Position,
    pub(crate) engine: Engine,
}

/// The fields of Python's `Advice`, in order: the move; and its chance of winning, its equity,
/// whether those are proven, and its line.
#[derive(IntoPyObject)]
struct AdviceFields(MoveFields, (Option<f64>, f64, bool, Tuple<String>));

impl AdviceFields {
    fn new(position: &Position, found: &AnalysedMove) -> Self {
        let is_proven = found.certainty() == Certainty::Proven;
        let line = found.written_line().iter().map(|(notation, _)| notation.clone()).collect();
        let verdict = (found.win_chance(), found.equity(), is_proven, Tuple(line));
        Self(MoveFields::new(position, found.ranked()), verdict)
    }
}

impl PyPosition {
    pub(crate) fn with_engine(position: Position, engine: &Engine) -> Self {
        Self { position, engine: engine.clone() }
    }

    /// A move that the mover can make, and whose words are in the list.
    pub(crate) fn read_legal(&self, text: &str) -> Result<Move> {
        let turn = moves::read(&self.position, text)?;
        self.position.check_words(&turn, self.engine.lexicon())?;
        Ok(turn)
    }

    pub(crate) fn describe(&self, turn: Move) -> Result<MoveFields> {
        Ok(MoveFields::new(&self.position, &self.engine.appraise(&self.position, turn)?))
    }
}

#[pymethods]
impl PyPosition {
    #[new]
    fn new(
        py: Python<'_>,
        cgp: Option<&str>,
        rules: Option<&PyRules>,
        lexicon: Option<&PyLexicon>,
    ) -> Result<Self> {
        let rules = rules::choose(rules, || Rules::implied_by_cgp(cgp?));
        let position = match cgp {
            Some(cgp) => Position::from_cgp(cgp, &rules)?,
            None => Position::new(&rules),
        };
        let lexicon = lexicon::for_tiles(lexicon, position.rules())?;
        Ok(Self { engine: engines::get(py, position.rules(), &lexicon)?, position })
    }

    fn with_rack(&self, rack: &str) -> Result<Self> {
        let rack = self.position.rules().read_rack(rack)?;
        Ok(Self::with_engine(self.position.clone().with_rack(rack)?, &self.engine))
    }

    fn after(&self, text: &str, draw: &str) -> Result<Self> {
        let mut position = self.position.clone();
        let turn =
            moves::read(&position, text).or_else(|_| moves::read_written(&position, text))?;
        position.apply(turn, &position.rules().read_rack(draw)?)?;
        self.position.check_words(&turn, self.engine.lexicon())?;
        Ok(Self::with_engine(position, &self.engine))
    }

    fn cgp(&self) -> String {
        self.position.to_cgp()
    }

    fn rules(&self) -> PyRules {
        PyRules(self.position.rules().clone())
    }

    fn lexicon(&self) -> PyLexicon {
        PyLexicon(self.engine.lexicon().clone())
    }

    fn board(&self) -> Vec<Vec<&str>> {
        let rules = self.position.rules();
        let board = self.position.board();
        let face = |square| board.get(square).map_or("", |tile| rules.label(tile));
        let faces: Vec<_> = board.squares().map(face).collect();
        faces.chunks(rules.side()).map(<[_]>::to_vec).collect()
    }

    fn last_squares(&self) -> Vec<(usize, usize)> {
        self.position.last_squares().iter().map(|square| (square.row(), square.column())).collect()
    }

    fn rack(&self) -> String {
        self.position.rules().write_tiles(&self.position.rack())
    }

    fn rack_faces(&self) -> Vec<&str> {
        self.position.rack().iter().map(|&tile| self.position.rules().label(tile)).collect()
    }

    fn unseen(&self) -> String {
        self.position.rules().write_tiles(&self.position.unseen())
    }

    fn scores(&self) -> Vec<i32> {
        self.position.scores().to_vec()
    }

    fn bag_size(&self) -> usize {
        self.position.bag_len()
    }

    fn is_over(&self) -> bool {
        self.position.is_over()
    }

    fn parse_move(&self, text: &str) -> Result<MoveFields> {
        self.describe(self.read_legal(text)?)
    }

    fn moves(&self, py: Python<'_>, top: Option<usize>, by_score: bool) -> Result<Vec<MoveFields>> {
        if self.position.is_over() {
            return Ok(vec![self.describe(Move::Pass)?]);
        }
        let top = top.unwrap_or(usize::MAX);
        let query = MoveQuery::top(top).by(if by_score { Ranking::Score } else { Ranking::Equity });
        let blanks = self.position.rack().iter().filter(|&&tile| tile == Tile::BLANK).count();
        let position = self.position.clone();
        let engine = self.engine.clone();
        let search = move || {
            let found = engine.moves(&position, &query)?;
            Ok(found.iter().map(|found| MoveFields::new(&position, found)).collect())
        };
        // Starting a thread takes as long as a short search does.
        if top <= FEW_MOVES && blanks <= FEW_BLANKS {
            py.detach(search)
        } else {
            interruptible(py, move |_| search())?
        }
    }

    fn analyse(
        &self,
        py: Python<'_>,
        top: usize,
        named: Vec<String>,
        seconds: Option<f64>,
        seed: Option<u64>,
        threads: usize,
    ) -> Result<Vec<AdviceFields>> {
        let named: Vec<_> =
            named.iter().map(|text| self.read_legal(text)).collect::<Result<_>>()?;
        let options =
            AnalysisOptions::new(seed::given_or_random(seed)?).with_count(top).with_moves(&named);
        let (options, time) = match seconds {
            Some(seconds) => {
                (options, Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
            }
            None => (options.with_playouts(USUAL_PLAYOUTS), USUAL_TIME),
        };
        let position = self.position.clone();
        let engine = self.engine.clone();
        interruptible(py, move |control| {
            let control = control.with_threads(threads).with_time_limit(time);
            let analysis = engine.analyse(&position, &options, &control, |_| {})?;
            Ok(analysis.moves().iter().map(|found| AdviceFields::new(&position, found)).collect())
        })?
    }
}
