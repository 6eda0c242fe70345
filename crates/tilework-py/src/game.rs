//! A refereed game of Scrabble, with no clock.

use std::time::Duration;

use pyo3::prelude::*;
use tilework::Lexicon;
use tilework::scrabble::{Action, Engine, Event, EventKind, Game, Position, Record, Rules};
use tilework_api::Failure;

use crate::engines;
use crate::error::Result;
use crate::lexicon::{self, PyLexicon};
use crate::moves::{self, MoveFields};
use crate::position::PyPosition;
use crate::rules::{self, PyRules};
use crate::seed;

#[pyclass(name = "Game", module = "tilework._native")]
pub(crate) struct PyGame {
    game: Game,
    engine: Engine,
}

/// The fields of Python's `Event`, in order: seat, rack, move, score and total.
#[derive(IntoPyObject)]
struct EventFields(usize, String, String, i32, i32);

impl EventFields {
    fn new(event: &Event, before: &Position) -> Self {
        let rules = before.rules();
        let notation = match event.kind() {
            EventKind::Turn(turn) => before.notation(&turn),
            EventKind::HiddenExchange(tiles) => format!("-{tiles}"),
            EventKind::Withdrawal => "--".to_owned(),
            EventKind::ChallengeBonus => "(challenge)".to_owned(),
            EventKind::OutBonus(tiles) | EventKind::RackPenalty(tiles) => {
                format!("({})", rules.write_tiles(&tiles))
            }
            EventKind::TimePenalty => "(time)".to_owned(),
            _ => "(other)".to_owned(),
        };
        let rack = rules.write_tiles(&event.rack());
        Self(event.seat(), rack, notation, event.score(), event.total())
    }
}

impl PyGame {
    fn with_engine(py: Python<'_>, game: Game, lexicon: &Lexicon) -> Result<Self> {
        Ok(Self { engine: engines::get(py, game.rules(), lexicon)?, game })
    }

    fn mover(&self) -> Result<usize> {
        Ok(self.game.to_move().ok_or_else(|| Failure::new("move", "the game is over"))?)
    }
}

#[pymethods]
impl PyGame {
    #[new]
    fn new(
        py: Python<'_>,
        names: Vec<String>,
        rules: &PyRules,
        lexicon: Option<&PyLexicon>,
        seed: Option<u64>,
    ) -> Result<Self> {
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let lexicon = &lexicon::for_tiles(lexicon, &rules.0)?;
        let game = Game::new(&rules.0, lexicon, &names, seed::given_or_random(seed)?)?;
        Self::with_engine(py, game, lexicon)
    }

    /// The game, and what is wrong with its record.
    #[staticmethod]
    fn from_gcg(
        py: Python<'_>,
        content: &[u8],
        rules: Option<&PyRules>,
        lexicon: Option<&PyLexicon>,
        seed: Option<u64>,
    ) -> Result<(Self, Vec<String>)> {
        let text = tilework::decode_text(content)?;
        let rules = rules::choose(rules, || Rules::implied_by_gcg(&text));
        let record = Record::from_gcg(&text, &rules)?;
        let lexicon = &lexicon::for_tiles(lexicon, record.rules())?;
        let game = Game::from_record(&record, lexicon, seed::given_or_random(seed)?)?;
        let warnings = record.warnings().iter().map(ToString::to_string).collect();
        Ok((Self::with_engine(py, game, lexicon)?, warnings))
    }

    #[staticmethod]
    fn resume(py: Python<'_>, saved: &str, lexicon: &PyLexicon) -> Result<Self> {
        Self::with_engine(py, Game::resume(saved, &lexicon.0)?, &lexicon.0)
    }

    fn save(&self) -> String {
        self.game.save()
    }

    fn copy(&self) -> Self {
        Self { game: self.game.clone(), engine: self.engine.clone() }
    }

    fn gcg(&self) -> String {
        self.game.record().to_gcg()
    }

    fn position(&self) -> PyPosition {
        PyPosition::with_engine(self.game.position(self.game.to_move()), &self.engine)
    }

    fn names(&self) -> Vec<&str> {
        self.game.names()
    }

    fn scores(&self) -> Vec<i32> {
        self.game.scores().to_vec()
    }

    fn turn(&self) -> Option<usize> {
        self.game.to_move()
    }

    fn winners(&self) -> Vec<usize> {
        self.game.winners().to_vec()
    }

    fn events(&self) -> Vec<EventFields> {
        let record = self.game.record();
        let events = record.events().iter().zip(record.positions());
        events.map(|(event, before)| EventFields::new(event, &before)).collect()
    }

    fn push(&mut self, text: &str) -> Result<MoveFields> {
        let seat = self.mover()?;
        let before = self.position();
        let turn = moves::read(&before.position, text)?;
        let described = before.describe(turn)?;
        self.game.apply(seat, Action::Move(turn), Duration::ZERO)?;
        Ok(described)
    }

    /// Whether the play came off.
    fn challenge(&mut self) -> Result<bool> {
        let seat = self.mover()?;
        let events = self.game.apply(seat, Action::Challenge(Vec::new()), Duration::ZERO)?;
        Ok(events.iter().any(|event| event.kind() == EventKind::Withdrawal))
    }

    fn undo(&mut self) -> bool {
        self.game.undo()
    }
}
