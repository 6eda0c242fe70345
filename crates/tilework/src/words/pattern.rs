//! Patterns such as `c?t`, `*zz?` and `q[aeiw]*`, matched against the whole word graph at once.

use crate::letters::{Case, LetterSet, Token};
use crate::lexicon::{Graph, Node};
use crate::{Alphabet, Error, ErrorKind, Letter, Lexicon, Result};

/// A state of the match is a set of places in the pattern, held as bits.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    /// By letter, the places that it passes.
    passes: Box<[u128; Letter::MAX + 1]>,
    /// The places before which there is a `*`.
    runs: u128,
    len: u32,
}

impl Pattern {
    pub(super) fn parse(mut text: &str, alphabet: &Alphabet) -> Result<Self> {
        let malformed = |message: &str| Error::new(ErrorKind::Query, message);
        let mut steps = Vec::new();
        while !text.is_empty() {
            let (plain, rest) =
                text.split_once('[').map_or((text, None), |(plain, rest)| (plain, Some(rest)));
            for token in alphabet.scan(plain, Case::Ignored) {
                steps.push(match token {
                    Token::Other('*') => None,
                    Token::Other('?' | '.' | '_') => Some(LetterSet::ALL),
                    Token::Other(other) if other.is_whitespace() => continue,
                    Token::Other(other) => return Err(alphabet.stranger(other)),
                    Token::Upper(letter) | Token::Lower(letter) => Some(LetterSet::only(letter)),
                });
            }
            let Some(rest) = rest else { break };
            let (choice, rest) =
                rest.split_once(']').ok_or_else(|| malformed("the pattern has a [ with no ]"))?;
            if choice.is_empty() {
                return Err(malformed("the pattern has an empty choice"));
            }
            steps.push(Some(read_choice(choice, alphabet)?));
            text = rest;
        }
        let mut pattern = Self { passes: Box::new([0; _]), runs: 0, len: 0 };
        for step in steps {
            match step {
                None => pattern.runs |= 1 << pattern.len,
                Some(_) if pattern.len as usize == Lexicon::MAX_WORD_LEN => {
                    return Err(Error::new(
                        ErrorKind::Limit,
                        "the pattern is longer than any word",
                    ));
                }
                Some(letters) => {
                    letters.for_each(|letter| pattern.passes[letter.index()] |= 1 << pattern.len);
                    pattern.len += 1;
                }
            }
        }
        Ok(pattern)
    }

    fn step(&self, places: u128, letter: Letter) -> u128 {
        (places & self.passes[letter.index()]) << 1 | places & self.runs
    }

    pub(super) fn matches(&self, word: &[Letter]) -> bool {
        word.iter().fold(1, |places, &letter| self.step(places, letter)) >> self.len & 1 != 0
    }

    /// Visits the words that match, alphabetically.
    pub(super) fn each_word(&self, lexicon: &Lexicon, visit: &mut dyn FnMut(&[Letter])) {
        self.extend(lexicon.graph(), lexicon.graph().root(), 1, &mut Vec::new(), visit);
    }

    fn extend(
        &self,
        graph: Graph,
        node: Node,
        places: u128,
        word: &mut Vec<Letter>,
        visit: &mut dyn FnMut(&[Letter]),
    ) {
        for (letter, edge) in graph.edges(node) {
            let places = self.step(places, letter);
            if places != 0 && word.len() < Lexicon::MAX_WORD_LEN {
                word.push(letter);
                if edge.ends_word() && places >> self.len & 1 != 0 {
                    visit(word);
                }
                self.extend(graph, edge.node(), places, word, visit);
                word.pop();
            }
        }
    }
}

/// Reads `abc`, `a-e`, or either after `^` for the other letters.
fn read_choice(text: &str, alphabet: &Alphabet) -> Result<LetterSet> {
    let (text, negated) = text.strip_prefix(['^', '!']).map_or((text, false), |rest| (rest, true));
    let (mut set, mut last) = (LetterSet::EMPTY, None::<Letter>);
    for part in text.split('-') {
        let letters = alphabet.read(part)?;
        let between = alphabet.letters().filter(|letter| {
            last.is_some_and(|last| last < *letter) && Some(letter) < letters.first()
        });
        set |= between.chain(letters.iter().copied()).collect();
        last = letters.last().copied();
    }
    Ok(if negated { LetterSet::from_bits(!set.bits()) } else { set })
}
