//! Questions by name, as `tilework ask` answers them.

use std::sync::Arc;

use pyo3::prelude::*;
use tilework::{Alphabet, Lexicon};
use tilework_api::{
    BUILT_IN, Failure, Fields, ListSummary, Profile, Progress, Service, Setup, WordList, WordLists,
};

use crate::error::Result;
use crate::lexicon::PyLexicon;
use crate::rules::PyRules;
use crate::task::interruptible;
use crate::{installed, seed};

/// What replies call a list that Python has given.
const GIVEN: &str = "custom";

#[pyclass(name = "Service", module = "tilework._native", frozen)]
pub(crate) struct PyService(pub(crate) Arc<Service>);

#[pymethods]
impl PyService {
    #[new]
    fn new(
        lexicon: Option<&PyLexicon>,
        rules: Option<&PyRules>,
        seed: Option<u64>,
        allow_slurs: bool,
    ) -> Self {
        Self(Arc::new(Service::new(Setup {
            profile: Profile::Program,
            lists: Box::new(Lists { given: lexicon.map(|lexicon| lexicon.0.clone()) }),
            rules: rules.map(|rules| rules.0.clone()),
            allow_slurs,
            seeds: Box::new(move || seed::given_or_random(seed)),
        })))
    }

    /// The fields and the reply are JSON.
    fn ask(&self, py: Python<'_>, route: &str, fields: &str, threads: usize) -> Result<String> {
        let request = tilework_api::route(route)?.read(parse_fields(fields)?)?;
        let service = self.0.clone();
        interruptible(py, move |control| {
            Ok(request.answer(&service, &control.with_threads(threads), Progress::unwatched())?)
        })?
    }
}

pub(crate) fn parse_fields(json: &str) -> Result<Fields> {
    Ok(serde_json::from_str(json).map_err(|error| Failure::new("usage", error.to_string()))?)
}

/// The default is the list that Python has given, or else the built-in one.
struct Lists {
    given: Option<Lexicon>,
}

impl WordLists for Lists {
    fn summaries(&self) -> Vec<ListSummary> {
        let mut lists =
            vec![ListSummary::new(BUILT_IN, &Lexicon::built_in(), self.given.is_none())];
        lists.extend(self.given.iter().map(|lexicon| ListSummary::new(GIVEN, lexicon, true)));
        lists.extend(installed::summaries());
        lists
    }

    fn open(&self, name: Option<&str>, _: Option<&Alphabet>) -> tilework_api::Result<WordList> {
        let (name, lexicon) = match (name, &self.given) {
            (None | Some(GIVEN), Some(given)) => (GIVEN, given.clone()),
            (None | Some(BUILT_IN), _) => (BUILT_IN, Lexicon::built_in()),
            (Some(name), _) => (name, installed::open(name)?),
        };
        Ok(WordList { name: name.to_owned(), lexicon })
    }
}
