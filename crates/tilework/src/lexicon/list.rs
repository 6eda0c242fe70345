//! An image and the questions that it answers.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::compile;
use super::graph::Graph;
use super::image::{self, Header, Section};
use crate::host::table;
use crate::{Alphabet, Error, ErrorKind, Letter, Result, Word};

type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

/// A word list, compiled for searching. Cloning is cheap, and threads can share one.
///
/// ```
/// use tilework::Lexicon;
///
/// let lexicon = Lexicon::built_in();
/// assert_eq!(lexicon.len(), 198_422);
/// assert!(lexicon.contains(&lexicon.alphabet().read("qi")?));
/// # Ok::<(), tilework::Error>(())
/// ```
#[derive(Clone)]
pub struct Lexicon(Arc<Inner>);

struct Inner {
    image: Bytes,
    header: Header,
    alphabet: Alphabet,
    /// Compiled on first use, if the image has none.
    late_gaddag: OnceLock<Vec<u8>>,
}

impl Lexicon {
    /// The most letters in a word.
    pub const MAX_WORD_LEN: usize = 64;

    /// Wordnik's English word list, plus `a` and `i`. It is part of the program, so this takes microseconds.
    pub fn built_in() -> Self {
        Self::embedded(table!(image "built-in.image"))
    }

    pub(super) fn embedded(image: &'static [u8]) -> Self {
        Self::open(Box::new(image)).expect("the build script writes sound images")
    }

    /// Opens bytes from [`as_bytes`](Self::as_bytes), such as a mapped file, without copying them.
    ///
    /// # Errors
    /// If they are damaged or another release wrote them. Keep the word list, and compile it again.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        let lexicon = Self::open(Box::new(bytes))?;
        if !image::is_intact(lexicon.as_bytes()) {
            return Err(unusable("it is damaged"));
        }
        Ok(lexicon)
    }

    pub(super) fn open(image: Bytes) -> Result<Self> {
        let bytes = (*image).as_ref();
        let header = Header::read(bytes).map_err(unusable)?;
        let text = String::from_utf8_lossy(&bytes[header.section(Section::Alphabet)]);
        let alphabet = match text.rsplit_once('\n') {
            Some((name, letters)) => Alphabet::new(name, letters.split(' '))?,
            None => Alphabet::english(),
        };
        Ok(Self(Arc::new(Inner { image, header, alphabet, late_gaddag: OnceLock::new() })))
    }

    /// The compiled image, for caching. Its layout may change in any release.
    pub fn as_bytes(&self) -> &[u8] {
        (*self.0.image).as_ref()
    }

    /// The letters that the words are made of.
    pub fn alphabet(&self) -> &Alphabet {
        &self.0.alphabet
    }

    /// The number of words, which is at least one.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.0.header.summary.words
    }

    /// A hash of the words alone, the same however they were ordered or stored.
    pub fn fingerprint(&self) -> u64 {
        self.0.header.summary.fingerprint
    }

    /// Whether these letters are a word.
    pub fn contains(&self, word: &[Letter]) -> bool {
        let graph = self.graph();
        let last = graph.follow(graph.root(), word.iter().copied());
        last.is_some_and(|edge| edge.ends_word())
    }

    /// A word's place in [`words`](Self::words), from 0.
    pub(crate) fn id(&self, word: &[Letter]) -> Option<u32> {
        let graph = self.graph();
        let mut edge = graph.follow(graph.root(), [])?;
        let mut id = 0_u32;
        for &letter in word {
            let skipped = graph.words_before(edge.node(), letter);
            id = id.checked_add(skipped)?.checked_add(edge.ends_word().into())?;
            edge = graph.edge(edge.node(), letter)?;
        }
        edge.ends_word().then_some(id)
    }

    /// The word with this [`id`](Self::id).
    pub(crate) fn word(&self, mut id: u32) -> Option<Word> {
        let graph = self.graph();
        let mut node = graph.root();
        let mut word = Vec::new();
        while word.len() < Self::MAX_WORD_LEN {
            let edges = graph.edges(node);
            let (letter, edge) =
                edges.take_while(|&(letter, _)| graph.words_before(node, letter) <= id).last()?;
            word.push(letter);
            id -= graph.words_before(node, letter);
            if edge.ends_word() && id == 0 {
                return Some(word.into());
            }
            id -= u32::from(edge.ends_word());
            node = edge.node();
        }
        None
    }

    /// Every word, in alphabetical order.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        let graph = self.graph();
        let mut branches = vec![graph.edges(graph.root())];
        let mut word = Vec::new();
        std::iter::from_fn(move || {
            loop {
                let depth = branches.len().checked_sub(1)?;
                match branches[depth].next() {
                    Some((letter, edge)) if depth < Self::MAX_WORD_LEN => {
                        word.truncate(depth);
                        word.push(letter);
                        branches.push(graph.edges(edge.node()));
                        if edge.ends_word() {
                            return Some(Word::from(&word[..]));
                        }
                    }
                    _ => drop(branches.pop()),
                }
            }
        })
    }

    /// The minimised word graph.
    pub(crate) fn graph(&self) -> Graph<'_> {
        let cells = self.section(Section::Graph);
        let ranks = self.section(Section::Ranks);
        Graph::new(cells, ranks, self.alphabet().size())
    }

    /// The graph that reads a word backwards from any letter, [turns](Graph::turn), and reads the rest.
    pub(crate) fn gaddag(&self) -> Graph<'_> {
        let letters = self.alphabet().size();
        let compile = || compile::gaddag(self.section(Section::Graph), letters);
        let cells = match self.section(Section::Gaddag) {
            [] => self.0.late_gaddag.get_or_init(compile),
            cells => cells,
        };
        Graph::new(cells, &[], letters)
    }

    /// The same words, in an image that also has these sections.
    pub(super) fn with_sections(&self, added: &[(Section, &[u8])]) -> Result<Self> {
        let kept = [Section::Alphabet, Section::Graph, Section::Ranks, Section::Gaddag];
        let kept = kept.map(|kind| (kind, self.section(kind)));
        Self::open(Box::new(image::write(self.0.header.summary, &[&kept, added].concat())))
    }

    pub(super) fn section(&self, section: Section) -> &[u8] {
        &self.as_bytes()[self.0.header.section(section)]
    }
}

fn unusable(reason: &str) -> Error {
    let message = format!("the compiled word list cannot be used: {reason}");
    Error::new(ErrorKind::WordList, message)
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lexicon({} words, {})", self.len(), self.alphabet().name())
    }
}
