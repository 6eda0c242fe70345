//! What questions are answered from: word lists, rules, engines and seeds.

use std::sync::LazyLock;

use tilework::scrabble::{Engine, Rules};
use tilework::{Alphabet, Lexicon, Seed};

use crate::engines::{Engines, LeaveFile};
use crate::failure::{Failure, Result};
use crate::lists::{BUILT_IN, ListSummary, WordList, WordLists};
use crate::profile::Profile;

/// What a front end provides.
pub struct Setup {
    pub profile: Profile,
    pub lists: Box<dyn WordLists>,
    /// The rules that it was started with, if any.
    pub rules: Option<Rules>,
    /// Whether slurs may be among the words that an answer volunteers.
    pub allow_slurs: bool,
    /// Gives the seed for each search.
    pub seeds: Box<dyn Fn() -> Result<Seed> + Send + Sync>,
}

/// Threads can share one.
pub struct Service {
    setup: Setup,
    engines: Engines,
}

impl Service {
    pub fn new(setup: Setup) -> Self {
        Self { setup, engines: Engines::new() }
    }

    pub fn profile(&self) -> Profile {
        self.setup.profile
    }

    pub fn allows_slurs(&self) -> bool {
        self.setup.allow_slurs
    }

    pub fn seed(&self) -> Result<Seed> {
        (self.setup.seeds)()
    }

    pub fn lists(&self) -> Vec<ListSummary> {
        self.setup.lists.summaries()
    }

    /// The list of this name, or else the default one, for anagrams, Boggle and the word finder.
    pub fn lexicon(&self, list: Option<&str>) -> Result<Lexicon> {
        Ok(self.setup.lists.open(given(list), None)?.lexicon)
    }

    /// The list of this name, or else the default one, for Scrabble.
    ///
    /// If the default is in another language than the tiles, the first list that suits them stands
    /// in, except on the command line, where the user can be told to choose.
    pub fn scrabble_list(&self, list: Option<&str>, tiles: &Alphabet) -> Result<WordList> {
        let list = given(list);
        if list.is_some()
            || self.profile() == Profile::CommandLine
            || is_same_language(self.lexicon(None)?.alphabet(), tiles)
        {
            return self.setup.lists.open(list, Some(tiles));
        }
        self.setup.lists.open(Some(&self.first_list_for(tiles)?), Some(tiles))
    }

    fn first_list_for(&self, tiles: &Alphabet) -> Result<String> {
        if tiles.is_english() {
            return Ok(BUILT_IN.to_owned());
        }
        let language = tiles.name();
        let found = self.lists().into_iter().find(|list| list.alphabet == language);
        found.map(|list| list.name).ok_or_else(|| {
            let remedy = match self.profile() {
                Profile::Browser => "add one under “Your data”".to_owned(),
                _ => {
                    format!("install one with: tilework words add NAME FILE --alphabet {language}")
                }
            };
            Failure::new("word_list", format!("there is no {language} word list; {remedy}"))
        })
    }

    /// An engine with the [list](Self::scrabble_list) for these rules. Without `leaves`, it has the
    /// built-in values.
    pub fn engine(
        &self,
        rules: &Rules,
        list: Option<&str>,
        leaves: Option<&LeaveFile>,
    ) -> Result<Engine> {
        let list = self.scrabble_list(list, rules.alphabet())?;
        self.engines.get(rules, &list.lexicon, leaves)
    }

    /// The built-in rules of this name, or else those that the input implies, or else the front
    /// end's own, or else the English ones. On the command line, its own outrank the input's.
    pub fn rules(&self, name: Option<&str>, implied: Option<Rules>) -> Result<Rules> {
        if let Some(name) = given(name) {
            return Ok(Rules::named(name)?);
        }
        let own = self.setup.rules.clone();
        let chosen = match (self.profile(), implied) {
            (Profile::CommandLine, implied) => own.or(implied),
            (Profile::Http, Some(implied)) if !self.has_equipment_for(&implied) => {
                let message = "this server plays only with the built-in tiles, boards and racks, \
                               and its own; use the command line for others";
                return Err(Failure::new("rules", message));
            }
            (_, implied) => implied.or(own),
        };
        Ok(chosen.unwrap_or_else(Rules::english))
    }

    /// A server's limits are measured for the equipment that it knows: a stranger's rack of ten
    /// blanks on a board of 31 would hold a thread for hours.
    fn has_equipment_for(&self, rules: &Rules) -> bool {
        static BUILT_IN_RULES: LazyLock<Vec<Rules>> =
            LazyLock::new(|| Rules::names().flat_map(Rules::named).collect());
        let mut known = self.setup.rules.iter().chain(BUILT_IN_RULES.iter());
        known.any(|known| known.has_equipment_of(rules))
    }

    /// The tiles by which to score a list's words: usually those of its language.
    pub fn tiles_for(&self, lexicon: &Lexicon) -> Result<Rules> {
        self.rules(None, Rules::named(lexicon.alphabet().name()).ok())
    }
}

/// A form sends an empty name for a choice that was not made.
fn given(name: Option<&str>) -> Option<&str> {
    name.filter(|name| !name.is_empty())
}

/// Dutch has the same letters as English, and is told from it only by name.
fn is_same_language(first: &Alphabet, second: &Alphabet) -> bool {
    first == second && first.is_english() == second.is_english()
}
