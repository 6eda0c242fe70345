//! Divides the alphabet into a few buckets of letters that behave alike, such as the vowels.

use crate::boggle::frequency::letter_shares;
use crate::run::cpu::bits;
use crate::{Letter, Lexicon};

/// About how many words are read to tell the vowels. A guess.
const SAMPLED_WORDS: usize = 5000;

/// The vowels and up to `count - 1` sets of consonants, each as bits.
pub(super) fn buckets(lexicon: &Lexicon, count: usize) -> Vec<u32> {
    let letters = lexicon.alphabet().letters().map(|letter| 1 << letter.index()).sum();
    let vowels = vowels(lexicon, letters);
    let shares = letter_shares(lexicon);
    let mut consonants: Vec<_> = bits(letters & !vowels).collect();
    consonants.sort_by(|&a, &b| shares[b].total_cmp(&shares[a]));
    // The sets' sizes are as 1 to 2 to 3, and the commonest consonants go in the smallest.
    let end_of = |set: usize| consonants.len() * set * (set + 1) / (count * (count - 1));
    let set = |set: usize| {
        consonants[end_of(set - 1)..end_of(set)].iter().map(|letter| 1 << letter).sum()
    };
    (1..count).map(set).chain([vowels]).filter(|&set| set != 0).collect()
}

/// Sukhotin's algorithm: a vowel stands beside consonants more often than beside other vowels.
fn vowels(lexicon: &Lexicon, letters: u32) -> u32 {
    let beside = adjacency(lexicon);
    let mut vowels = 0_u32;
    loop {
        let sign = |other: usize| if vowels >> other & 1 == 0 { 1 } else { -1 };
        let gain =
            |letter: usize| (0..32).map(|other| beside[letter][other] * sign(other)).sum::<i64>();
        match bits(letters & !vowels).max_by_key(|&letter| gain(letter)) {
            Some(best) if gain(best) > 0 => vowels |= 1 << best,
            _ => return vowels,
        }
    }
}

/// How often each two different letters stand side by side.
fn adjacency(lexicon: &Lexicon) -> [[i64; 32]; 32] {
    let mut beside = [[0; 32]; 32];
    for word in lexicon.words().step_by(lexicon.len() / SAMPLED_WORDS + 1) {
        for pair in word.array_windows::<2>() {
            let [a, b] = pair.map(Letter::index);
            if a != b {
                beside[a][b] += 1;
                beside[b][a] += 1;
            }
        }
    }
    beside
}
