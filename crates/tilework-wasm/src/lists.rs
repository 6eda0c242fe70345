//! The built-in word list, and those that the visitor has added.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Deserialize;
use tilework::{Alphabet, Lexicon};
use tilework_api::{BUILT_IN, Failure, ListSummary, Recent, Result, WordList, WordLists};

use crate::worker;

/// Each takes some megabytes of a phone's memory. A guess.
const MOST_OPEN: usize = 6;

/// The built-in list with its GADDAG, as the library's build script writes it.
const SCRABBLE_IMAGE: &str = "scrabble.image";

/// A list that the browser keeps.
#[derive(Deserialize)]
pub(crate) struct OwnList {
    name: String,
    words: usize,
    alphabet: String,
    /// The name under which the page supplies it, compiled. No other list ever has it.
    image: String,
}

/// Clones share their lists.
#[derive(Clone)]
pub(crate) struct Lists {
    own: Arc<Mutex<Vec<OwnList>>>,
    by_image: Arc<Recent<String, Lexicon>>,
}

impl Lists {
    pub(crate) fn new() -> Self {
        Self { own: Arc::default(), by_image: Arc::new(Recent::new(MOST_OPEN)) }
    }

    pub(crate) fn replace_own(&self, lists: Vec<OwnList>) {
        *self.own() = lists;
    }

    fn own(&self) -> MutexGuard<'_, Vec<OwnList>> {
        self.own.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn image_of(&self, name: &str) -> Result<String> {
        let image = self.own().iter().find(|list| list.name == name).map(|list| list.image.clone());
        image.ok_or_else(|| {
            let message = "no word list of that name is in this browser; add it under “Your data”";
            Failure::new("word_list", message)
        })
    }

    fn open_image(&self, image: &str) -> Result<Lexicon> {
        Ok(self
            .by_image
            .get_or_make(image.to_owned(), || Lexicon::from_bytes(worker::read(image)))?)
    }
}

impl WordLists for Lists {
    fn summaries(&self) -> Vec<ListSummary> {
        let mut lists = vec![ListSummary::new(BUILT_IN, &Lexicon::built_in(), true)];
        for OwnList { name, words, alphabet, .. } in self.own().iter() {
            lists.push(ListSummary {
                name: name.clone(),
                words: *words,
                alphabet: alphabet.clone(),
                default: false,
            });
        }
        lists
    }

    fn open(&self, name: Option<&str>, tiles: Option<&Alphabet>) -> Result<WordList> {
        let name = name.unwrap_or(BUILT_IN);
        let lexicon = match (name, tiles) {
            (BUILT_IN, None) => Lexicon::built_in(),
            (BUILT_IN, Some(_)) => self.open_image(SCRABBLE_IMAGE)?,
            _ => self.open_image(&self.image_of(name)?)?,
        };
        Ok(WordList { name: name.to_owned(), lexicon })
    }
}
