//! Scrabble engines, which positions and games share without Python's knowing.

use pyo3::Python;
use tilework::Lexicon;
use tilework::scrabble::{Engine, Rules};
use tilework_api::Recent;

use crate::error::Result;
use crate::lexicon::PyLexicon;

/// Room for every built-in set of rules. A guess.
const MOST_ENGINES: usize = 16;

/// An engine keeps the anagram index that its first simulation or match builds.
static ENGINES: Recent<(Rules, PyLexicon), Engine> = Recent::new(MOST_ENGINES);

/// The first for a list may have to compile its GADDAG.
pub(crate) fn get(py: Python<'_>, rules: &Rules, lexicon: &Lexicon) -> Result<Engine> {
    let key = (rules.clone(), PyLexicon(lexicon.clone()));
    Ok(py.detach(|| ENGINES.get_or_make(key, || Engine::new(rules, lexicon)))?)
}
