//! Word lists.

use std::hash::{Hash, Hasher};

use pyo3::prelude::*;
use tilework::scrabble::Rules;
use tilework::words::{Import, Imported, Remedy};
use tilework::{Alphabet, Lexicon, LexiconBuilder};
use tilework_api::Failure;

use crate::error::Result;
use crate::installed;
use crate::rules::PyRules;
use crate::task::interruptible;

#[pyclass(name = "Lexicon", module = "tilework._native", frozen, eq, hash)]
pub(crate) struct PyLexicon(pub(crate) Lexicon);

/// Equal lists have the same scores and definitions too, so that either can stand in a cache.
impl PartialEq for PyLexicon {
    fn eq(&self, other: &Self) -> bool {
        let ours = self.0.as_bytes();
        let theirs = other.0.as_bytes();
        std::ptr::eq(ours, theirs) || ours == theirs
    }
}

impl Hash for PyLexicon {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.fingerprint().hash(state);
    }
}

/// An alphabet as Python gives it.
#[derive(FromPyObject)]
enum Letters<'py> {
    OfTiles(Bound<'py, PyRules>),
    Named(String),
    Listed(Vec<String>),
}

impl Letters<'_> {
    fn alphabet(&self) -> tilework::Result<Alphabet> {
        match self {
            Self::OfTiles(rules) => Ok(rules.get().0.alphabet().clone()),
            Self::Named(name) => Alphabet::named(name),
            Self::Listed(letters) => Alphabet::new("custom", letters),
        }
    }

    /// An import in these letters, or for `auto` in those of the list.
    fn import(&self) -> tilework::Result<Import> {
        Ok(match self {
            Self::Named(name) if name == "auto" => Import::new().with_own_alphabet(),
            given => Import::new().with_alphabet(&given.alphabet()?),
        })
    }
}

#[pymethods]
impl PyLexicon {
    #[staticmethod]
    fn built_in() -> Self {
        Self(Lexicon::built_in())
    }

    /// These words, of which none is skipped.
    #[staticmethod]
    fn of_words(py: Python<'_>, words: Vec<String>, alphabet: Letters<'_>) -> Result<Self> {
        let alphabet = alphabet.alphabet()?;
        let compile = move |_| {
            let mut builder = LexiconBuilder::new(&alphabet);
            for (index, word) in words.iter().enumerate() {
                let added = alphabet.read(word.trim()).and_then(|word| builder.insert(&word));
                added.map_err(|why| Failure::from(why).within(&format!("words[{index}]")))?;
            }
            Ok(Self(builder.build()?))
        };
        interruptible(py, compile)?
    }

    /// The list in a file's bytes, and what there is to say about it.
    #[staticmethod]
    fn of_file(
        py: Python<'_>,
        content: &[u8],
        alphabet: Option<Letters<'_>>,
        column: Option<&str>,
        encoding: Option<&str>,
        names: bool,
    ) -> Result<(Self, Vec<String>)> {
        let mut import = match alphabet {
            Some(letters) => letters.import()?,
            None => Import::new().presuming_english(),
        };
        if let Some(column) = column {
            import = import.with_column(column);
        }
        if let Some(encoding) = encoding {
            import = import.with_encoding(encoding);
        }
        let content = content.to_vec();
        let list = interruptible(py, move |_| import.keep_names(names).read(&content))??;
        Ok((Self(list.lexicon().clone()), remarks(&list)))
    }

    #[staticmethod]
    fn installed(py: Python<'_>, name: String) -> Result<Self> {
        Ok(Self(interruptible(py, move |_| installed::open(&name))??))
    }

    #[staticmethod]
    fn of_image(image: &[u8]) -> Result<Self> {
        Ok(Self(Lexicon::from_bytes(image.to_vec())?))
    }

    /// The compiled list, unless it is the built-in one.
    fn image(&self) -> Option<&[u8]> {
        (*self != Self::built_in()).then(|| self.0.as_bytes())
    }

    fn language(&self) -> &str {
        self.0.alphabet().name()
    }

    fn letters(&self) -> Vec<&str> {
        let alphabet = self.0.alphabet();
        alphabet.letters().map(|letter| alphabet.label(letter)).collect()
    }

    fn fingerprint(&self) -> u64 {
        self.0.fingerprint()
    }

    fn size(&self) -> usize {
        self.0.len()
    }

    fn contains(&self, word: &str) -> bool {
        self.0.alphabet().read(word).is_ok_and(|word| self.0.contains(&word))
    }

    fn words(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        let list = self.0.clone();
        interruptible(py, move |_| list.words().map(|word| list.alphabet().spell(&word)).collect())
    }
}

/// The list that was given, or else the built-in one, if the tiles are English too.
pub(crate) fn for_tiles(given: Option<&PyLexicon>, rules: &Rules) -> Result<Lexicon> {
    match given {
        Some(lexicon) => Ok(lexicon.0.clone()),
        None if rules.alphabet().is_english() => Ok(Lexicon::built_in()),
        None => {
            let language = rules.alphabet().name();
            let message = format!(
                "the built-in word list is English; give one in the {language} alphabet as lexicon="
            );
            Err(Failure::new("word_list", message).into())
        }
    }
}

fn remarks(list: &Imported) -> Vec<String> {
    let advice = |remedy| match remedy {
        Some(Remedy::Alphabet) => "; try alphabet='auto', or the list's language",
        Some(Remedy::Column) => "; column= takes a number, a heading, 'all' or 'first-word'",
        Some(Remedy::Encoding) => "; if letters come out wrong, give encoding=",
        Some(Remedy::Names) => "; names=True keeps them",
        _ => "",
    };
    list.remarks().iter().map(|remark| format!("{remark}{}", advice(remark.remedy()))).collect()
}
