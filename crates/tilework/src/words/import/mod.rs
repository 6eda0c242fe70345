//! Reading the word lists that people already own.

mod binary;
mod entries;
#[cfg(test)]
mod tests;
mod text;

use crate::{Alphabet, Error, ErrorKind, Lexicon, LexiconBuilder, Result, decode_text};

/// The most entries in a list. The largest real ones, for Polish, have under five million.
const MAX_ENTRIES: usize = 10_000_000;
const MAX_BYTES: usize = 256 << 20;

/// Compiles a word list, recognising its format by its content: plain text, a Zyzzyva list with
/// definitions, a crossword list of `word;score`, a system dictionary, a KWG or a Quackle `.dawg`.
///
/// ```
/// use tilework::words::Import;
///
/// let list = Import::new().read(b"# animals\r\nCAT a small feline\r\nR2D2 a droid\r\n")?;
/// let cat = list.lexicon().alphabet().read("cat")?;
/// assert_eq!(list.lexicon().definition(&cat), Some("a small feline"));
/// assert_eq!(list.skipped(), 1);
/// assert_eq!(list.first_skipped().and_then(|why| why.line()), Some(3));
/// # Ok::<(), tilework::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Import {
    /// `None` takes the letters from the list.
    alphabet: Option<Alphabet>,
    keep_names: bool,
    for_scrabble: bool,
}

impl Default for Import {
    fn default() -> Self {
        Self::new()
    }
}

impl Import {
    /// An import in the English alphabet.
    pub fn new() -> Self {
        Self { alphabet: Some(Alphabet::english()), keep_names: false, for_scrabble: false }
    }

    /// Reads the words in this alphabet.
    #[must_use]
    pub fn with_alphabet(mut self, alphabet: &Alphabet) -> Self {
        self.alphabet = Some(alphabet.clone());
        self
    }

    /// Takes the alphabet from the list itself.
    #[must_use]
    pub fn with_own_alphabet(mut self) -> Self {
        self.alphabet = None;
        self
    }

    /// Whether to keep the capitalised entries of a mostly lower-case English list.
    #[must_use]
    pub fn keep_names(mut self, wanted: bool) -> Self {
        self.keep_names = wanted;
        self
    }

    /// As [`LexiconBuilder::for_scrabble`].
    #[must_use]
    pub fn for_scrabble(mut self, wanted: bool) -> Self {
        self.for_scrabble = wanted;
        self
    }

    /// Compiles the bytes of a file, which takes about a second for each million words.
    ///
    /// # Errors
    /// If the file is damaged, has no usable word, or has more than ten million entries or 256 MB.
    pub fn read(&self, bytes: &[u8]) -> Result<Imported> {
        if bytes.len() > MAX_BYTES {
            return Err(Error::new(ErrorKind::Limit, "a word list can be at most 256 MB"));
        }
        let Some(graph) = binary::recognise(bytes) else {
            return text::read(self, &decode_text(bytes)?);
        };
        // UTF-16 without a mark can begin as a graph does.
        binary::read(self, &graph).or_else(|damage| match decode_text(bytes) {
            Ok(text) if !text.contains(|c: char| c.is_control() && !c.is_whitespace()) => {
                text::read(self, &text)
            }
            _ => Err(damage),
        })
    }

    fn builder(&self, alphabet: &Alphabet) -> LexiconBuilder {
        LexiconBuilder::new(alphabet).for_scrabble(self.for_scrabble)
    }
}

/// A compiled list, and what became of the entries that did not go into it as they stood.
#[derive(Clone, Debug)]
pub struct Imported {
    lexicon: Lexicon,
    tally: Tally,
}

impl Imported {
    /// The words.
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// The number of entries that could not be used.
    pub fn skipped(&self) -> usize {
        self.tally.skipped
    }

    /// Why the first of those could not, and its line.
    pub fn first_skipped(&self) -> Option<&Error> {
        self.tally.first_skipped.as_ref()
    }

    /// The number of entries that lost an accent because the alphabet has no such letter.
    pub fn folded(&self) -> usize {
        self.tally.folded
    }

    /// The number of entries that are missing because they were taken for names.
    pub fn names(&self) -> usize {
        self.tally.names
    }
}

#[derive(Clone, Debug, Default)]
struct Tally {
    skipped: usize,
    first_skipped: Option<Error>,
    folded: usize,
    names: usize,
}

impl Tally {
    fn skip(&mut self, why: Error) {
        self.skipped += 1;
        self.first_skipped.get_or_insert(why);
    }

    fn build(&self, builder: LexiconBuilder) -> Result<Lexicon> {
        builder.build().map_err(|empty| match &self.first_skipped {
            Some(why) => Error::new(ErrorKind::WordList, format!("{empty} ({why})")),
            None => empty,
        })
    }
}

fn too_many_entries() -> Error {
    Error::new(ErrorKind::Limit, "a word list can have at most ten million entries")
}
