//! Turns the entries of a text list into words, scores and definitions.

use unicode_normalization::UnicodeNormalization;

use super::entries::{Entry, Layout};
use super::{Import, Imported, MAX_ENTRIES, Tally, too_many_entries};
use crate::lexicon::Annotations;
use crate::{Alphabet, Error, ErrorKind, Familiarity, Lexicon, Result, Word};

/// Longer than any word can be written, so that a huge line is refused before it is scanned.
const MAX_ENTRY_BYTES: usize = 2048;
/// How many entries are looked at to tell whether a list is English.
const SAMPLE: usize = 1000;

pub(super) fn read(import: &Import, text: &str) -> Result<Imported> {
    let layout = Layout::of(text);
    let entries = || layout.entries(text);
    let census = Census::of(entries())?;
    let alphabet = match &import.alphabet {
        Some(alphabet) => alphabet.clone(),
        None => own_alphabet(entries, census.entries)?,
    };
    let drops_names = !import.keep_names && alphabet.is_english() && census.capitals_mark_names();
    let is_title = |entry: &Entry| entry.score.is_none() && entry.word.contains(' ');
    let is_name =
        |entry: &Entry| drops_names && entry.word.contains(char::is_uppercase) && !is_title(entry);
    let wanted = || entries().filter(|entry| !is_name(entry) && !is_possessive(entry.word));

    let mut tally = Tally::default();
    let mut builder = import.builder(&alphabet);
    for entry in wanted() {
        match letters(&alphabet, &entry).and_then(|word| builder.insert(&word)) {
            Ok(()) => tally.folded += usize::from(loses_accent(&alphabet, entry.word)),
            Err(why) => tally.skip(why.at_line(entry.line)),
        }
    }
    let mut lexicon = tally.build(builder)?;
    if drops_names {
        let names = entries().filter(|entry| is_name(entry) && !is_possessive(entry.word));
        let is_missing =
            |entry: &Entry| letters(&alphabet, entry).is_ok_and(|word| !lexicon.contains(&word));
        tally.names = names.filter(is_missing).count();
    }
    if census.annotated {
        lexicon = annotate(lexicon, wanted(), &Scale::of(census.scores))?;
    }
    Ok(Imported { lexicon, tally })
}

#[derive(Default)]
struct Census {
    entries: usize,
    lower_case: usize,
    german: usize,
    annotated: bool,
    scores: Vec<f64>,
}

impl Census {
    fn of<'a>(entries: impl Iterator<Item = Entry<'a>>) -> Result<Self> {
        let mut census = Self::default();
        for entry in entries {
            census.entries += 1;
            census.lower_case += usize::from(!entry.word.contains(char::is_uppercase));
            census.german += usize::from(
                !entry.word.is_ascii() && entry.word.contains(['ä', 'ö', 'ü', 'ß', '\u{308}']),
            );
            census.annotated |= entry.score.is_some() || entry.definition.is_some();
            census.scores.extend(entry.score);
            if census.entries > MAX_ENTRIES {
                return Err(too_many_entries());
            }
        }
        Ok(census)
    }

    /// German capitalises every noun, and shows itself by its umlauts even when it is read as English.
    fn capitals_mark_names(&self) -> bool {
        2 * self.lower_case > self.entries && 20 * self.german < self.entries
    }
}

/// A list in the letters A to Z is English if a good part of it is in the built-in list.
fn own_alphabet<'a, I: Iterator<Item = Entry<'a>>>(
    entries: impl Fn() -> I,
    count: usize,
) -> Result<Alphabet> {
    let words = entries().map(|entry| entry.word);
    let alphabet = Alphabet::infer(words.filter(|word| word.len() <= MAX_ENTRY_BYTES))?;
    let english = Lexicon::built_in();
    let is_known = |entry: Entry| {
        letters(english.alphabet(), &entry).is_ok_and(|word| english.contains(&word))
    };
    let sample: Vec<bool> = entries().step_by(count / SAMPLE + 1).map(is_known).collect();
    let is_english = alphabet == *english.alphabet()
        && 3 * sample.iter().filter(|&&known| known).count() > sample.len();
    Ok(if is_english { english.alphabet().clone() } else { alphabet })
}

fn letters(alphabet: &Alphabet, entry: &Entry) -> Result<Word> {
    if entry.word.len() > MAX_ENTRY_BYTES {
        Err(Error::new(ErrorKind::WordList, "the entry is too long to be a word"))
    } else if entry.score.is_some() {
        // A crossword runs the words of a phrase together.
        alphabet.read_phrase(entry.word)
    } else if entry.word.contains(char::is_whitespace) {
        Err(Error::new(ErrorKind::WordList, "the entry is more than one word"))
    } else {
        alphabet.read(entry.word)
    }
}

fn is_possessive(word: &str) -> bool {
    word.strip_suffix(['s', 'S']).is_some_and(|stem| stem.ends_with(['\'', '’']))
}

fn loses_accent(alphabet: &Alphabet, word: &str) -> bool {
    // These two are other ways of writing a letter, and every alphabet folds them.
    let is_foreign = |c: char| {
        !c.is_ascii() && c.is_alphabetic() && !alphabet.uses(c) && !matches!(c, 'ß' | 'ς')
    };
    !word.chars().all(|c| c.is_ascii() || alphabet.uses(c)) && word.nfc().any(is_foreign)
}

fn annotate<'a>(
    lexicon: Lexicon,
    entries: impl Iterator<Item = Entry<'a>>,
    scale: &Scale,
) -> Result<Lexicon> {
    let alphabet = lexicon.alphabet().clone();
    let mut annotations = Annotations::new(lexicon);
    for entry in entries {
        let Ok(word) = letters(&alphabet, &entry) else { continue };
        if let Some(score) = entry.score {
            annotations.score(&word, scale.familiarity(score));
        }
        if let Some(definition) = entry.definition {
            annotations.define(&word, definition);
        }
    }
    annotations.finish()
}

/// How a list's numbers become familiarities.
enum Scale {
    /// Crossword scores, from 0 to 100, stand as they are.
    Scores,
    /// Counts and frequencies become percentiles. These are all of them, sorted.
    Ranks(Vec<f64>),
}

impl Scale {
    fn of(mut numbers: Vec<f64>) -> Self {
        let off_scale = numbers.iter().filter(|&&n| n > 100.0 || (0.0 < n && n < 1.0)).count();
        if 20 * off_scale <= numbers.len() {
            return Self::Scores;
        }
        numbers.sort_unstable_by(f64::total_cmp);
        Self::Ranks(numbers)
    }

    fn familiarity(&self, number: f64) -> Familiarity {
        Familiarity::new(match self {
            Self::Scores => number as u8,
            Self::Ranks(sorted) => {
                (100 * sorted.partition_point(|&n| n <= number) / sorted.len()) as u8
            }
        })
    }
}
