//! How well known a word is, and whether it is fit to volunteer.

use std::sync::LazyLock;

use super::image::Section;
use super::list::Lexicon;
use crate::Letter;
use crate::host::table;

static SCOWL: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::embedded(table!(image "scowl.image")));
static SLURS: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::embedded(table!(image "slurs.image")));

/// How well known a word is, from 0 (obscure) to 100, on the scale of crossword setters' lists.
///
/// ```
/// use tilework::Lexicon;
///
/// let lexicon = Lexicon::built_in();
/// let [house, hovel, howff] = ["house", "hovel", "howff"].map(|text| {
///     lexicon.familiarity(&lexicon.alphabet().read(text).unwrap()).unwrap()
/// });
/// assert!(house > hovel && hovel > howff);
/// assert!(hovel.is_everyday() && !howff.is_everyday());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Familiarity(u8);

impl Familiarity {
    /// The least familiar that an everyday word can be: 50.
    pub const EVERYDAY: Self = Self(50);

    /// The familiarity with this score. Anything over 100 is 100.
    pub const fn new(score: u8) -> Self {
        Self(if score > 100 { 100 } else { score })
    }

    /// The score, from 0 to 100.
    pub const fn score(self) -> u8 {
        self.0
    }

    /// Whether most speakers know the word.
    pub fn is_everyday(self) -> bool {
        self >= Self::EVERYDAY
    }
}

impl Lexicon {
    /// Whether [`familiarity`](Self::familiarity) has answers: the list has scores of its own, or is English.
    pub fn has_familiarity(&self) -> bool {
        self.scored().is_some()
    }

    /// How well known a word is: its score in this list if the list has scores, and otherwise,
    /// in English, one that follows from its size level in SCOWL. `None` if the list has neither.
    ///
    /// It costs one walk along the word.
    pub fn familiarity(&self, word: &[Letter]) -> Option<Familiarity> {
        let scored = self.scored()?;
        let scores = scored.section(Section::Scores);
        let score = scored.id(word).and_then(|id| scores.get(id as usize));
        Some(Familiarity::new(score.copied().unwrap_or(0)))
    }

    /// Whether most speakers know a word. In a list with no familiarity data, every word counts.
    pub fn is_everyday(&self, word: &[Letter]) -> bool {
        self.familiarity(word).is_none_or(Familiarity::is_everyday)
    }

    /// Whether a word is on a model-labelled list of English slurs. Such words are as valid as any
    /// other; this is for keeping them out of what a program volunteers.
    pub fn is_slur(&self, word: &[Letter]) -> bool {
        self.alphabet().is_english() && SLURS.contains(word)
    }

    fn scored(&self) -> Option<&Self> {
        if self.section(Section::Scores).is_empty() {
            self.alphabet().is_english().then(|| &*SCOWL)
        } else {
            Some(self)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Alphabet;

    fn score(lexicon: &Lexicon, text: &str) -> Option<u8> {
        let word = lexicon.alphabet().read(text).unwrap();
        lexicon.familiarity(&word).map(Familiarity::score)
    }

    #[test]
    fn any_english_list_has_the_scowl_levels() {
        let own =
            Lexicon::of(&Alphabet::english(), "a i colour abandon aardvark abbey aalii zoo zzz es");
        for lexicon in [Lexicon::built_in(), own] {
            for (text, wanted) in [
                ("a", 100),
                ("i", 100),
                ("colour", 100),
                ("abandon", 80),
                ("abbey", 60),
                ("aalii", 20),
                ("zzz", 0),
                ("es", 0),
            ] {
                assert_eq!(score(&lexicon, text), Some(wanted), "{text}");
            }
        }
    }

    #[test]
    fn another_language_has_no_data_even_in_the_same_letters() {
        let french = Lexicon::of(&Alphabet::named("french").unwrap(), "chat retard");
        assert!(!french.has_familiarity());
        assert_eq!(score(&french, "chat"), None);
        assert!(french.words().all(|word| french.is_everyday(&word) && !french.is_slur(&word)));
    }

    #[test]
    fn slurs_are_whole_words_with_their_inflections() {
        let lexicon = Lexicon::built_in();
        let is_slur = |text| lexicon.is_slur(&lexicon.alphabet().read(text).unwrap());
        assert!(["gyp", "gyps", "gypped", "gypping"].into_iter().all(is_slur));
        assert!(!["gypsum", "spice", "raccoon", "the", "list"].into_iter().any(is_slur));
    }
}
