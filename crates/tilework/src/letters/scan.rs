//! Splits text into letters: case, accents, letters of several characters, and brackets.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::Letter;
use super::alphabet::Label;

/// The table of direct characters stops after Latin, Greek and Cyrillic.
const LAST_DIRECT: char = '\u{52f}';

/// A piece of scanned text. Letters of a script that has no case count as upper case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Upper(Letter),
    Lower(Letter),
    Other(char),
}

impl Token {
    pub(crate) fn letter(&self) -> Option<Letter> {
        match *self {
            Self::Upper(letter) | Self::Lower(letter) => Some(letter),
            Self::Other(_) => None,
        }
    }
}

/// Whether a change of case ends a letter: Spanish `Ch` starts a name, but on a board it is a C
/// and a blank H.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Case {
    Ignored,
    Significant,
}

/// A character after folding, and how it was typed.
#[derive(Clone, Copy)]
struct Folded {
    lower: char,
    /// `None` for a character that has no case.
    was_lower: Option<bool>,
    typed: char,
}

pub(super) struct Scanner {
    /// The lower-case characters of each letter, longest first.
    spellings: Vec<(Vec<char>, Letter)>,
    /// Each character that the letters use, as (upper case, lower case).
    cases: Vec<(char, char)>,
    /// By code point, the characters that need no folding and no look at their neighbours.
    direct: Vec<Option<Token>>,
}

impl Scanner {
    pub(super) fn new(labels: &[Label]) -> Self {
        let mut scanner = Self {
            spellings: Vec::new(),
            cases: Vec::new(),
            direct: (0..128)
                .map(|byte| (byte != b'[').then_some(Token::Other(byte.into())))
                .collect(),
        };
        for (label, index) in labels.iter().zip(1..) {
            let letter = Letter::new(index);
            (scanner.spellings).push((label.lower.chars().collect(), letter));
            (scanner.cases).extend(label.upper.chars().zip(label.lower.chars()));
            scanner.add_direct(&label.lower, Token::Lower(letter));
            scanner.add_direct(&label.upper, Token::Upper(letter));
        }
        (scanner.spellings).sort_by_key(|(chars, _)| std::cmp::Reverse(chars.len()));
        scanner
    }

    fn add_direct(&mut self, label: &str, token: Token) {
        if let Ok(character) = label.parse::<char>()
            && character <= LAST_DIRECT
        {
            let at = character as usize;
            self.direct.resize(self.direct.len().max(at + 1), None);
            self.direct[at] = Some(token);
        }
    }

    pub(super) fn uses(&self, character: char) -> bool {
        (self.cases.iter()).any(|&(upper, lower)| character == upper || character == lower)
    }

    pub(super) fn has_digraphs(&self) -> bool {
        self.spellings[0].0.len() > 1
    }

    pub(super) fn scan(&self, text: &str, case: Case) -> Vec<Token> {
        if let Some(tokens) = self.scan_directly(text) {
            return tokens;
        }

        let mut folded = Vec::with_capacity(text.len());
        for typed in text.nfc() {
            self.fold(typed, &mut folded);
        }
        let mut tokens = Vec::with_capacity(folded.len());
        let mut rest = &folded[..];
        while let [first, ..] = rest {
            let (token, length) = (self.bracketed(rest))
                .or_else(|| self.longest_letter(rest, case))
                .unwrap_or((Token::Other(first.typed), 1));
            tokens.push(token);
            rest = &rest[length..];
        }
        tokens
    }

    /// The quick way, which serves nearly every line of a word list.
    fn scan_directly(&self, text: &str) -> Option<Vec<Token>> {
        if self.has_digraphs() {
            return None;
        }
        let mut tokens = Vec::with_capacity(text.len());
        for character in text.chars() {
            tokens.push((*self.direct.get(character as usize)?)?);
        }
        Some(tokens)
    }

    /// One letter in square brackets, and the number of characters that it takes up.
    fn bracketed(&self, text: &[Folded]) -> Option<(Token, usize)> {
        let inside = text.get(1..).filter(|_| text[0].lower == '[')?;
        let (token, length) = self.longest_letter(inside, Case::Ignored)?;
        (inside.get(length)?.lower == ']').then_some((token, length + 2))
    }

    fn longest_letter(&self, text: &[Folded], case: Case) -> Option<(Token, usize)> {
        let was_lower = text.first()?.was_lower;
        let fits = |(wanted, found): (&char, &Folded)| {
            let same_case = found.was_lower.is_none() || found.was_lower == was_lower;
            *wanted == found.lower && (same_case || case == Case::Ignored)
        };
        let (chars, letter) = (self.spellings.iter())
            .find(|(chars, _)| chars.len() <= text.len() && chars.iter().zip(text).all(fits))?;
        let token = match was_lower {
            Some(true) => Token::Lower(*letter),
            _ => Token::Upper(*letter),
        };
        Some((token, chars.len()))
    }

    /// Appends a character in lower case, without its accent if the alphabet has no use for it.
    fn fold(&self, typed: char, out: &mut Vec<Folded>) {
        let was_lower =
            (typed.is_lowercase() || typed.is_uppercase()).then(|| typed.is_lowercase());
        let mut push = |lower| {
            out.push(Folded { lower, was_lower, typed });
        };
        if let Some(&(_, lower)) = (self.cases.iter()).find(|&&(u, l)| typed == u || typed == l) {
            return push(lower);
        }
        for lower in typed.to_lowercase() {
            if self.cases.iter().any(|&(_, known)| known == lower) {
                push(lower);
            } else if let Some(plain) = plain_spelling(lower) {
                plain.chars().for_each(&mut push);
            } else if lower.is_alphabetic() || is_combining_mark(lower) {
                decompose_compatible(lower, |part| {
                    if !is_combining_mark(part) {
                        push(part);
                    }
                });
            } else if !is_invisible(lower) {
                push(lower);
            }
        }
    }
}

/// The usual spelling of characters that Unicode does not take apart into a letter and an accent.
pub(super) fn plain_spelling(lower: char) -> Option<&'static str> {
    Some(match lower {
        'ß' => "ss",
        'æ' => "ae",
        'œ' => "oe",
        'ø' => "o",
        'ł' => "l",
        'đ' => "d",
        'ı' => "i",
        'ς' => "σ",
        'ʼ' => "'",
        _ => return None,
    })
}

/// Soft hyphens, zero-width spaces and stray byte-order marks, which pasted text brings along.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
