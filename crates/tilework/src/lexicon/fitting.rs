//! The words that some letters can make.

use super::graph::{Graph, Node};
use super::list::Lexicon;
use crate::Letter;

/// Where a stock counts its blanks. No letter has this index.
const BLANK: usize = 0;

impl Lexicon {
    /// Visits each word, alphabetically. It is quicker than [`words`](Self::words).
    pub(crate) fn each_word(&self, visit: &mut dyn FnMut(&[Letter])) {
        self.each_word_from(&[], Self::MAX_WORD_LEN, visit);
    }

    /// Visits, alphabetically, each word that uses only these letters and so many blanks.
    pub(crate) fn each_word_from(
        &self,
        letters: &[Letter],
        blanks: usize,
        visit: &mut dyn FnMut(&[Letter]),
    ) {
        let mut stock = [0; Letter::MAX + 1];
        stock[BLANK] = blanks;
        for letter in letters {
            stock[letter.index()] += 1;
        }
        extend(self.graph(), self.graph().root(), &mut stock, &mut Vec::new(), visit);
    }
}

fn extend(
    graph: Graph,
    node: Node,
    stock: &mut [usize; Letter::MAX + 1],
    word: &mut Vec<Letter>,
    visit: &mut dyn FnMut(&[Letter]),
) {
    for letter in graph.letters(node) {
        let source = if stock[letter.index()] > 0 { letter.index() } else { BLANK };
        if stock[source] > 0 && word.len() < Lexicon::MAX_WORD_LEN {
            let edge = graph.known_edge(node, letter);
            stock[source] -= 1;
            word.push(letter);
            if edge.ends_word() {
                visit(word);
            }
            extend(graph, edge.node(), stock, word, visit);
            word.pop();
            stock[source] += 1;
        }
    }
}
