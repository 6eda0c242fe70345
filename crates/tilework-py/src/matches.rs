//! Matches, in which Python's functions can face our bots.
//!
//! A match runs as a [`Task`], and Python collects each of a function's turns from it. Rust never
//! calls the function: an interpreter that is closing may end a thread inside any Python code.

use std::error::Error;
use std::sync::mpsc::{self, Sender, SyncSender};

use pyo3::prelude::*;
use tilework::scrabble::{Bot, Engine, Match, MatchReport, Move, Player, Position};
use tilework::{Control, Seed};

use crate::bots::BotSettings;
use crate::engines;
use crate::error::Result;
use crate::lexicon::{self, PyLexicon};
use crate::position::PyPosition;
use crate::rules::PyRules;
use crate::seed;
use crate::task::Task;

#[pyclass(name = "Match", module = "tilework._native")]
pub(crate) struct PyMatch {
    task: Task<Message>,
    engine: Engine,
    /// The position that a function is thinking about, and where its move goes.
    waiting: Option<(Py<PyPosition>, Sender<Move>)>,
}

#[derive(IntoPyObject)]
enum Step {
    /// A function's number and its position.
    Turn(usize, Py<PyPosition>),
    /// The fields of Python's `MatchResult`, in order: games, wins, ties, mean scores and margin.
    Over(u64, (u64, u64), u64, (f64, f64), f64),
}

#[pymethods]
impl PyMatch {
    /// A player that is no bot is a function.
    #[new]
    fn new(
        py: Python<'_>,
        bots: [Option<BotSettings>; 2],
        games: u64,
        rules: &PyRules,
        lexicon: Option<&PyLexicon>,
        seed: Option<u64>,
        threads: usize,
    ) -> Result<Self> {
        let engine = engines::get(py, &rules.0, &lexicon::for_tiles(lexicon, &rules.0)?)?;
        let seed = seed::given_or_random(seed)?;
        let [first, second] = bots.map(|bot| bot.map(|settings| settings.bot(&engine)).transpose());
        let bots = [first?, second?];
        let referee = engine.clone();
        let task = Task::start(1, move |control, python| {
            let arranged = arrange(&referee, bots, &python, games, seed);
            let report = arranged.and_then(|games| games.report(&control.with_threads(threads)));
            // Nobody is listening if Python has raised an exception.
            let _ = python.send(Message::Over(report));
        })?;
        Ok(Self { task, engine, waiting: None })
    }

    /// Plays on until a function is to move, or to the end.
    fn step(&mut self, py: Python<'_>) -> Result<Step> {
        Ok(match self.task.next(py)?.expect("a match ends with its report") {
            Message::Turn { player, position, reply } => {
                let position = Py::new(py, PyPosition::with_engine(*position, &self.engine))?;
                self.waiting = Some((position.clone_ref(py), reply));
                Step::Turn(player, position)
            }
            Message::Over(report) => {
                let report = report?;
                let wins = report.wins().into();
                let mean_scores = report.mean_scores().into();
                Step::Over(report.games(), wins, report.ties(), mean_scores, report.margin())
            }
        })
    }

    /// Makes the function's move.
    fn play(&mut self, text: &str) -> Result<()> {
        let (position, reply) = self.waiting.take().expect("a function is to move");
        reply.send(position.get().read_legal(text)?).expect("the match is waiting");
        Ok(())
    }

    fn close(&mut self) {
        self.task.close();
        self.waiting = None;
    }
}

enum Message {
    Turn { player: usize, position: Box<Position>, reply: Sender<Move> },
    Over(tilework::Result<MatchReport>),
}

/// Either kind of player, as the match sees it.
#[derive(Clone)]
enum Seat {
    Bot(Box<Bot>),
    Function { player: usize, python: SyncSender<Message> },
}

impl Player for Seat {
    fn name(&self) -> String {
        match self {
            Self::Bot(bot) => bot.name(),
            Self::Function { .. } => "python".to_owned(),
        }
    }

    fn choose(
        &mut self,
        position: &Position,
        seed: Seed,
        control: &Control,
    ) -> std::result::Result<Move, Box<dyn Error>> {
        match self {
            Self::Bot(bot) => Ok(Bot::choose(bot, position, seed, control)?),
            Self::Function { player, python } => {
                let (reply, replies) = mpsc::channel();
                let position = Box::new(position.clone());
                python.send(Message::Turn { player: *player, position, reply })?;
                Ok(replies.recv()?)
            }
        }
    }
}

fn arrange(
    engine: &Engine,
    bots: [Option<Bot>; 2],
    python: &SyncSender<Message>,
    games: u64,
    seed: Seed,
) -> tilework::Result<Match> {
    let seat = |player, bot: Option<Bot>| match bot {
        Some(bot) => Seat::Bot(Box::new(bot)),
        None => Seat::Function { player, python: python.clone() },
    };
    match bots {
        [Some(first), Some(second)] => Match::new([first, second], games, seed),
        [first, second] => Match::between(engine, seat(0, first), seat(1, second), games, seed),
    }
}
