use proptest::prelude::*;

use super::*;

fn respell(alphabet: &str, text: &str) -> String {
    let alphabet = Alphabet::named(alphabet).unwrap();
    alphabet.spell(&alphabet.read(text).unwrap())
}

#[test]
fn accents_fold_only_where_the_alphabet_lacks_them() {
    assert_eq!(respell("english", "Café"), "cafe");
    assert_eq!(respell("english", "cafe\u{301}"), "cafe");
    assert_eq!(respell("german", "GrÖße"), "grösse");
    assert_eq!(respell("german", "gro\u{308}sse"), "grösse");
    assert_eq!(respell("polish", "ŻÓŁĆ"), "żółć");
    assert_eq!(respell("greek", "Λόγος"), "λογοσ");
}

#[test]
fn the_longest_letter_wins_unless_brackets_split_it() {
    let spanish = Alphabet::named("spanish").unwrap();
    assert_eq!(spanish.read("Chal").unwrap().len(), 3);
    assert_eq!(spanish.read("[CH]al").unwrap().len(), 3);
    assert_eq!(spanish.read("[C][H]al").unwrap().len(), 4);
    assert_eq!(respell("spanish", "[C][H]al"), "[c]hal");
    assert_eq!(spanish.scan("Ch", Case::Significant).len(), 2);
    let catalan = Alphabet::named("catalan").unwrap();
    assert_eq!(catalan.scan("L·Lany", Case::Significant).len(), 3);
}

#[test]
fn an_alphabet_can_pair_its_own_cases() {
    let turkish = Alphabet::new("turkish", ["ı/I", "i/İ", "k"]).unwrap();
    assert_eq!(turkish.spell(&turkish.read("IKİ").unwrap()), "ıki");
    assert_eq!(turkish.to_text(), "ı i/İ k");
}

#[test]
fn strangers_are_named() {
    let english = Alphabet::english();
    let message = english.read("r2d2").unwrap_err().to_string();
    assert_eq!(message, "'2' is not in the english alphabet");
    assert_eq!(english.read_phrase(" Raz, ib'er! "), english.read("raziber"));
    assert!(english.read_phrase("λ").is_err());
}

#[test]
fn unsound_alphabets_are_refused() {
    for letters in [&[][..], &["a", "A"], &["a", "1"], &["a", ""], &["abcde"]] {
        assert!(Alphabet::new("mine", letters).is_err(), "{letters:?}");
    }
}

proptest! {
    #![proptest_config(crate::run::seeded_cases(300))]

    #[test]
    fn what_is_spelled_reads_back(picks in prop::collection::vec(0..1000_usize, 0..12)) {
        let tangled = Alphabet::new("tangled", ["l", "ll", "lll", "c", "cl"]).unwrap();
        for alphabet in Alphabet::names().map(|name| Alphabet::named(name).unwrap()).chain([tangled]) {
            let letters: Vec<_> = alphabet.letters().collect();
            let word: Word = picks.iter().map(|pick| letters[pick % letters.len()]).collect();
            prop_assert_eq!(alphabet.read(&alphabet.spell(&word)), Ok(word));
        }
    }
}
