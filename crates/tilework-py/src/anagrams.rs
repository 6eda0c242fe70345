//! A phrase's anagrams, found while Python reads them.

use std::ops::ControlFlow;
use std::sync::mpsc::SyncSender;

use pyo3::prelude::*;
use tilework::anagram::Anagrams;
use tilework::{Alphabet, Control, Stop};
use tilework_api::anagram::phrase::{Phrase, Scope};
use tilework_api::{Failure, read_fields};

use crate::error::Result;
use crate::service::{PyService, parse_fields};
use crate::task::Task;

/// How far the search runs ahead of its reader. A guess.
const LINES_AHEAD: usize = 1024;

#[pyclass(module = "tilework._native")]
pub(crate) struct Listing {
    waiting: Option<(Anagrams, Alphabet)>,
    running: Option<Task<Result<String>>>,
}

#[pymethods]
impl Listing {
    /// `fields` are those of `anagram/list`, in JSON. The search waits until a solution is wanted.
    #[new]
    fn new(py: Python<'_>, service: &PyService, fields: &str) -> Result<Self> {
        let phrase: Phrase = read_fields(&parse_fields(fields)?)?;
        let anagrams = py.detach(|| phrase.open(Scope::Every, &service.0, &Control::new()))?;
        let waiting = Some((anagrams, phrase.alphabet(&service.0)?));
        Ok(Self { waiting, running: None })
    }

    /// The next solutions. There are none only at the end.
    fn more(&mut self, py: Python<'_>) -> Result<Vec<String>> {
        if let Some((anagrams, alphabet)) = self.waiting.take() {
            let work =
                move |control, lines| list(anagrams.with_control(&control), &alphabet, &lines);
            self.running = Some(Task::start(LINES_AHEAD, work)?);
        }
        let Some(task) = &mut self.running else { return Ok(Vec::new()) };
        let first = task.next(py)?;
        first.into_iter().chain(task.ready().take(LINES_AHEAD)).collect()
    }

    /// Ends the search, as dropping the listing does.
    fn close(&mut self) {
        self.running = None;
    }
}

fn list(mut anagrams: Anagrams, alphabet: &Alphabet, lines: &SyncSender<Result<String>>) {
    anagrams.each(|words| {
        let words: Vec<_> = words.iter().map(|word| alphabet.spell(word)).collect();
        match lines.send(Ok(words.join(" "))) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    });
    if anagrams.interrupted() == Some(Stop::Budget) {
        // If the reader has gone, there is nobody to tell.
        let _ = lines.send(Err(Failure::new("limit", "the search ran out of memory").into()));
    }
}
