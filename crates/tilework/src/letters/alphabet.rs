//! The letters of a language, their order and their two cases.

use std::fmt;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::scan::{Case, Scanner, Token};
use super::{Letter, Word};
use crate::{Error, ErrorKind, Result, names};

const LATIN: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z";

/// The Scrabble languages are in the order by which KWG and KLV files number their tiles.
#[rustfmt::skip]
const NAMED: &[(&str, &str)] = &[
    ("english", LATIN),
    ("catalan", "a b c ç d e f g h i j l l·l m n ny o p qu r s t u v x z"),
    ("dutch", LATIN),
    ("french", LATIN),
    ("german", "a ä b c d e f g h i j k l m n o ö p q r s t u ü v w x y z"),
    ("greek", "α β γ δ ε ζ η θ ι κ λ μ ν ξ ο π ρ σ τ υ φ χ ψ ω"),
    ("polish", "a ą b c ć d e ę f g h i j k l ł m n ń o ó p r s ś t u w y z ź ż"),
    ("russian", "а б в г д е ё ж з и й к л м н о п р с т у ф х ц ч ш щ ъ ы ь э ю я"),
    ("spanish", "a b c ch d e f g h i j l ll m n ñ o p q r rr s t u v x y z"),
];

/// The names under which the letters A to Z spell some language other than English.
const OTHER_LATIN: [&str; 3] = ["dutch", "french", "latin"];

/// The most characters in one letter.
const MAX_LABEL: usize = 4;

/// Up to 63 letters in order, each of one or more characters. Cloning is cheap.
///
/// ```
/// use tilework::Alphabet;
///
/// let spanish = Alphabet::named("spanish")?;
/// let word = spanish.read("Chillón")?;
/// assert_eq!(word.len(), 5); // ch, i, ll, o, n
/// assert_eq!(spanish.spell(&word), "chillon");
/// # Ok::<(), tilework::Error>(())
/// ```
#[derive(Clone)]
pub struct Alphabet(Arc<Inner>);

struct Inner {
    name: String,
    labels: Vec<Label>,
    scanner: Scanner,
    is_english: bool,
}

/// How a letter is written.
#[derive(PartialEq, Eq)]
pub(super) struct Label {
    pub(super) lower: String,
    pub(super) upper: String,
}

impl Alphabet {
    /// The letters A to Z.
    pub fn english() -> Self {
        Self::named("english").expect("the built-in alphabets are sound")
    }

    /// The names that [`named`](Self::named) knows.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(|&(name, _)| name)
    }

    /// A built-in alphabet.
    ///
    /// # Errors
    /// If none has that name.
    pub fn named(name: &str) -> Result<Self> {
        let (name, letters) = names::choose(NAMED, name, "alphabet", ErrorKind::Alphabet)?;
        Self::new(name, letters.split(' '))
    }

    /// An alphabet of the given letters, in order and in either case. Where Unicode's pairing of
    /// the cases does not suit a language, write both, as in Turkish `ı/I` and `i/İ`.
    ///
    /// # Errors
    /// If there are no letters or more than 63, or one is repeated or holds a digit or a sign.
    pub fn new(name: &str, letters: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let mut labels: Vec<Label> = Vec::new();
        for text in letters {
            let label = Label::parse(text.as_ref())?;
            let clashes = |other: &Label| other.lower == label.lower || other.upper == label.upper;
            if labels.iter().any(clashes) {
                return Err(malformed(format!("the alphabet has {} twice", label.upper)));
            }
            if labels.len() == Letter::MAX {
                return Err(malformed("an alphabet can have at most 63 letters"));
            }
            labels.push(label);
        }
        if labels.is_empty() {
            return Err(malformed("the alphabet has no letters"));
        }
        let is_latin = labels.iter().map(|label| &*label.lower).eq(LATIN.split(' '));
        Ok(Self(Arc::new(Inner {
            is_english: is_latin && !OTHER_LATIN.contains(&name),
            name: name.to_owned(),
            scanner: Scanner::new(&labels),
            labels,
        })))
    }

    /// The alphabet's name, for messages.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Whether these are the letters A to Z, and not under the name of another language.
    pub fn is_english(&self) -> bool {
        self.0.is_english
    }

    /// Whether a character is written in some letter, as opposed to being folded or refused.
    pub(crate) fn uses(&self, character: char) -> bool {
        self.0.scanner.uses(character)
    }

    /// Every letter, in order.
    pub fn letters(&self) -> impl ExactSizeIterator<Item = Letter> + Clone + use<> {
        (1..self.size() as u8 + 1).map(Letter::new)
    }

    pub(crate) fn size(&self) -> usize {
        self.0.labels.len()
    }

    /// A letter in lower case, or `?` if this alphabet is too short to have it.
    pub fn label(&self, letter: Letter) -> &str {
        let label = self.0.labels.get(letter.index() - 1);
        label.map_or("?", |label| &label.lower)
    }

    /// A letter in upper case, or `?` if this alphabet is too short to have it.
    pub fn upper(&self, letter: Letter) -> &str {
        let label = self.0.labels.get(letter.index() - 1);
        label.map_or("?", |label| &label.upper)
    }

    /// Whether any letter is written with several characters.
    pub(crate) fn has_digraphs(&self) -> bool {
        self.0.scanner.has_digraphs()
    }

    /// Reads one word in any case. The longest letter that fits is taken first, and brackets
    /// force a split: `[c][h]`. An accent is dropped where the alphabet has no such letter.
    ///
    /// # Errors
    /// If the text holds anything but letters of this alphabet.
    pub fn read(&self, text: &str) -> Result<Word> {
        self.read_skipping(text, |_| false)
    }

    /// Reads the letters of a phrase as [`read`](Self::read) does, skipping spaces and punctuation.
    ///
    /// # Errors
    /// If the text holds a digit, or a letter that the alphabet lacks.
    pub fn read_phrase(&self, text: &str) -> Result<Word> {
        self.read_skipping(text, |other| !other.is_alphanumeric())
    }

    fn read_skipping(&self, text: &str, skip: impl Fn(char) -> bool) -> Result<Word> {
        let tokens = self.0.scanner.scan(text, Case::Ignored).into_iter();
        tokens
            .filter_map(|token| match token {
                Token::Upper(letter) | Token::Lower(letter) => Some(Ok(letter)),
                Token::Other(other) if skip(other) => None,
                Token::Other(other) => Some(Err(self.stranger(other))),
            })
            .collect()
    }

    /// Splits text into letters and other characters, for notations in which case has a meaning.
    pub(crate) fn scan(&self, text: &str, case: Case) -> Vec<Token> {
        self.0.scanner.scan(text, case)
    }

    /// The error for a character that is not one of these letters.
    pub(crate) fn stranger(&self, character: char) -> Error {
        let message = format!("{character:?} is not in the {} alphabet", self.name());
        Error::new(ErrorKind::Letter, message)
    }

    /// Writes letters in lower case, with brackets wherever plain text would read back differently.
    pub fn spell(&self, letters: &[Letter]) -> String {
        if !self.has_digraphs() {
            return letters.iter().map(|&letter| self.label(letter)).collect();
        }
        let tokens: Vec<_> = letters.iter().copied().map(Token::Lower).collect();
        self.write(&tokens, false)
    }

    /// The inverse of [`scan`](Self::scan), bracketing the letters that would be misread and, if
    /// asked, every letter of several characters.
    pub(crate) fn write(&self, tokens: &[Token], bracket_digraphs: bool) -> String {
        let text_of = |token: Token| match token {
            Token::Upper(letter) => self.upper(letter).to_owned(),
            Token::Lower(letter) => self.label(letter).to_owned(),
            Token::Other(other) => other.to_string(),
        };
        let mut pieces: Vec<String> = tokens.iter().copied().map(text_of).collect();
        if self.has_digraphs() {
            // From the end, since a bracket settles what the letter before it can run into.
            for at in (0..tokens.len()).rev() {
                let ahead = pieces[at..tokens.len().min(at + MAX_LABEL)].concat();
                let read = self.scan(&ahead, Case::Ignored).first().map(Token::letter);
                if read != Some(tokens[at].letter())
                    || (bracket_digraphs && pieces[at].chars().count() > 1)
                {
                    pieces[at] = format!("[{}]", pieces[at]);
                }
            }
        }
        pieces.concat()
    }

    /// The letters in the form that [`new`](Self::new) takes, separated by spaces.
    pub fn to_text(&self) -> String {
        let texts = self.0.labels.iter().map(|label| {
            if label.upper == upper_case(&label.lower) {
                label.lower.clone()
            } else {
                format!("{}/{}", label.lower, label.upper)
            }
        });
        texts.collect::<Vec<_>>().join(" ")
    }
}

impl Label {
    fn parse(text: &str) -> Result<Self> {
        let text: String = text.trim().trim_matches(['[', ']']).nfc().collect();
        let (lower, upper) = match text.split_once('/') {
            Some((lower, upper)) => (lower.to_owned(), upper.to_owned()),
            None => {
                let lower: String = text.chars().flat_map(char::to_lowercase).collect();
                let upper = upper_case(&lower);
                (lower, upper)
            }
        };
        let length = lower.chars().count();
        let is_sign = |c: char| {
            c.is_whitespace() || c.is_control() || (c.is_ascii() && !c.is_ascii_alphabetic())
        };
        if !(1..=MAX_LABEL).contains(&length)
            || upper.chars().count() != length
            || lower.chars().chain(upper.chars()).any(is_sign)
        {
            let shown: String = text.chars().take(20).collect();
            return Err(malformed(format!(
                "{shown:?} cannot be a letter: it needs 1 to {MAX_LABEL} characters, with no digits or signs"
            )));
        }
        Ok(Self { lower, upper })
    }
}

/// Upper case, character for character: `ß` does not grow into `SS`.
fn upper_case(lower: &str) -> String {
    let raise = |c: char| match c.to_uppercase() {
        mut upper if upper.len() == 1 => upper.next().unwrap_or(c),
        _ if c == 'ß' => 'ẞ',
        _ => c,
    };
    lower.chars().map(raise).collect()
}

fn malformed(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Alphabet, message)
}

/// Alphabets are equal when they have the same letters in the same order, whatever their names.
impl PartialEq for Alphabet {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.labels == other.0.labels
    }
}

impl Eq for Alphabet {}

impl fmt::Debug for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Alphabet({}: {})", self.name(), self.to_text())
    }
}
