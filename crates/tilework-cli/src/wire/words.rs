//! Words, and what there is to know about one.

use tilework::scrabble::{Rules, Tile};
use tilework::words::{Finder, hooks};
use tilework::{Letter, Lexicon};

shapes! {
    struct ListedWord {
        word: String,
    }

    struct CheckedWord {
        word: String,
        valid: bool,
        /// The face value, if the tiles have the list's letters.
        score: Option<i32>,
        front_hooks: Vec<String>,
        back_hooks: Vec<String>,
        anagrams: Vec<String>,
        /// From 0 to 100.
        familiarity: Option<u8>,
        definition: Option<String>,
    }

    struct WordCheck {
        /// Whether all of the words are.
        valid: bool,
        words: Vec<CheckedWord>,
    }
}

impl WordCheck {
    pub(crate) fn new<'a>(
        texts: impl Iterator<Item = &'a str>,
        lexicon: &Lexicon,
        rules: &Rules,
    ) -> tilework::Result<Self> {
        let alphabet = lexicon.alphabet();
        let check = |text: &str| {
            // Something with a stray character is simply no word.
            let word = alphabet.read(text).unwrap_or_default();
            let spelled = if word.is_empty() { text.to_lowercase() } else { alphabet.spell(&word) };
            let labels = |letters: Vec<Letter>| {
                letters
                    .into_iter()
                    .filter(|_| !word.is_empty())
                    .map(|letter| alphabet.label(letter).to_owned())
                    .collect()
            };
            let [front_hooks, back_hooks] = hooks(&word, lexicon).map(labels);
            let anagrams = Finder::new(lexicon)
                .from_letters(&alphabet.spell(&word), true)?
                .words()
                .into_iter()
                .filter(|other| *other != word);
            Ok(CheckedWord {
                word: spelled,
                valid: lexicon.contains(&word),
                score: (rules.alphabet() == alphabet && !word.is_empty())
                    .then(|| word.iter().map(|&letter| rules.value(Tile::of(letter))).sum()),
                front_hooks,
                back_hooks,
                anagrams: anagrams.map(|other| alphabet.spell(&other)).collect(),
                familiarity: lexicon.familiarity(&word).map(|level| level.score()),
                definition: lexicon.definition(&word).map(str::to_owned),
            })
        };
        let words = texts.map(check).collect::<tilework::Result<Vec<_>>>()?;
        Ok(Self { valid: words.iter().all(|word| word.valid), words })
    }
}
