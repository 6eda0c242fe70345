//! How common each letter is in a word list.

use crate::lexicon::Graph;
use crate::{Letter, Lexicon, Seed};

/// Enough for a common letter's share to be right to a tenth of itself. A guess.
const SAMPLED_WORDS: usize = 1500;

/// By letter, its share of the letters in a sample of the words.
pub(super) fn letter_shares(lexicon: &Lexicon) -> Vec<f64> {
    let mut counts = vec![0.0; lexicon.alphabet().size() + 1];
    let mut rng = Seed::new(0).stream("letters", 0);
    for _ in 0..SAMPLED_WORDS {
        let rank = rng.below(lexicon.len()) as u32;
        spell_nth_word(lexicon.graph(), rank, |letter| counts[letter.index()] += 1.0);
    }
    let total: f64 = counts.iter().sum();
    counts.iter().map(|count| count / total).collect()
}

/// Descends to the word that has `rank` others before it.
fn spell_nth_word(graph: Graph, mut rank: u32, mut each_letter: impl FnMut(Letter)) {
    let mut node = graph.root();
    loop {
        let not_past =
            graph.edges(node).take_while(|&(letter, _)| graph.words_before(node, letter) <= rank);
        let Some((letter, edge)) = not_past.last() else { return };
        each_letter(letter);
        rank -= graph.words_before(node, letter);
        if edge.ends_word() && rank == 0 {
            return;
        }
        rank -= u32::from(edge.ends_word());
        node = edge.node();
    }
}
