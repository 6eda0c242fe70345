//! Whether a leftover can be finished, and with which words. Each is solved once, within a cap on memory.

use std::sync::Arc;

use super::Stats;
use super::leftover::Leftover;
use super::pool::{Class, Pool};
use super::prices::{LONG, Prices, SCALE};
use crate::run::cpu::bits;
use crate::run::hash::KeyMap;
use crate::{Control, Stop};

/// A leftover of at most this many letters is solved whole and kept.
pub(super) const SMALL: u8 = 14;
/// The endings of a leftover are kept as text if there are at most this many, and they fit a record.
const MAX_ENDINGS: u64 = 192;
pub(super) const RECORD: usize = 16;
/// The ending of a solution that needs no more words.
pub(super) const LINE_END: [u8; RECORD] = {
    let mut record = [b'\n'; RECORD];
    record[RECORD - 1] = 1;
    record
};

/// A leftover, and the number of words that it must make, if that is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) rest: Leftover,
    pub(super) words: Option<u8>,
}

impl State {
    pub(super) fn after(self, rest: Leftover) -> Self {
        Self { rest, words: self.words.map(|words| words.saturating_sub(1)) }
    }

    pub(super) fn is_done(self) -> bool {
        self.rest.counts == 0 && self.words.unwrap_or(0) == 0
    }

    fn key(self) -> (u128, u8) {
        (self.rest.counts, self.words.unwrap_or(u8::MAX))
    }
}

/// A word that leads to a solution.
pub(super) struct Edge {
    pub(super) word: u32,
    /// For sets, the first of the next node's edges that may follow, so that no set comes twice.
    pub(super) from: u32,
    /// The solutions through this node's earlier edges, up to a large number.
    pub(super) before: u64,
    /// `None` if the word finishes the solution.
    pub(super) next: Option<Arc<Node>>,
}

/// A solved leftover.
#[derive(Default)]
pub(super) struct Node {
    pub(super) edges: Vec<Edge>,
    solutions: u64,
    /// The bytes in the longest of them, as a line of text.
    widest: usize,
    /// If not empty, every solution as a line of text. A record's last byte is its length.
    endings: Vec<[u8; RECORD]>,
}

impl Node {
    // Most callers ask about the first edge, and are spared a look at edges that are seldom in cache.
    #[inline]
    fn before(&self, edge: u32) -> u64 {
        if edge == 0 {
            return 0;
        }
        self.edges.get(edge as usize).map_or(self.solutions, |edge| edge.before)
    }

    /// The text of the solutions from an edge on, if it is kept.
    #[inline]
    pub(super) fn endings(&self, from: u32) -> Option<&[[u8; RECORD]]> {
        self.endings.get(self.before(from) as usize..).filter(|_| !self.endings.is_empty())
    }

    #[inline]
    pub(super) fn first_edge_from(&self, word: u32) -> u32 {
        if word == 0 {
            return 0;
        }
        self.edges.partition_point(|edge| edge.word < word) as u32
    }
}

/// What every word costs, when only their number matters.
const WORD: u32 = 100;

/// Prices under which every word costs the same, and by rarest letter the classes, the least wasteful first.
struct Thrift {
    prices: Prices,
    files: Vec<Vec<(i64, Leftover)>>,
}

impl Thrift {
    fn new(pool: &Pool) -> Self {
        let prices = Prices::new(
            pool,
            &pool.files.iter().flatten().map(|class| (class.key, WORD)).collect::<Vec<_>>(),
        );
        let waste =
            |class: &Class| (i64::from(WORD) * SCALE - prices.worth(pool, class.key), class.key);
        let mut files: Vec<Vec<_>> =
            pool.files.iter().map(|file| file.iter().map(waste).collect()).collect();
        files.iter_mut().for_each(|file| file.sort_by_key(|&(waste, _)| waste));
        Self { prices, files }
    }
}

pub(super) struct Search {
    pub(super) pool: Arc<Pool>,
    pub(super) stats: Stats,
    pub(super) control: Control,
    pub(super) stop: Option<Stop>,
    /// The bytes that may be remembered.
    pub(super) memory: usize,
    /// Made when a number of words is first fixed.
    thrift: Option<Arc<Thrift>>,
    possible: KeyMap<(u128, u8), bool>,
    /// `None` for a leftover that has no solution.
    nodes: KeyMap<(u128, u8), Option<Arc<Node>>>,
    node_bytes: usize,
}

impl Search {
    pub(super) fn new(pool: Pool, memory: usize) -> Self {
        // What is left of the cap after the program itself and the pool.
        let memory = memory.saturating_sub((12 << 20) + 200 * pool.len()).max(4 << 20);
        Self {
            pool: Arc::new(pool),
            stats: Stats::default(),
            control: Control::new(),
            stop: None,
            memory,
            thrift: None,
            possible: KeyMap::default(),
            nodes: KeyMap::default(),
            node_bytes: 0,
        }
    }

    /// Counts a step of work, and says whether to carry on.
    #[inline]
    pub(super) fn visit(&mut self) -> bool {
        self.stats.nodes += 1;
        if self.stats.nodes.is_multiple_of(256) {
            self.stop = self.stop.or_else(|| self.control.interrupted());
        }
        self.stop.is_none()
    }

    pub(super) fn forget(&mut self) {
        (self.possible, self.nodes, self.node_bytes) = Default::default();
    }

    /// Whether some words use up the leftover. It may be that only repeated words do.
    pub(super) fn can_finish(&mut self, state: State) -> bool {
        let State { rest, words } = state;
        let (len, words) = (usize::from(rest.len), words.map(usize::from));
        if len == 0 || words.is_some_and(|words| words > len || words * self.pool.longest < len) {
            return state.is_done();
        } else if words == Some(1) && !self.pool.layout.has_unknown(rest) {
            return self.pool.classes.contains_key(&rest.counts);
        } else if let Some(&known) = self.possible.get(&state.key()) {
            return known;
        } else if !self.visit() {
            return false;
        }
        let pool = self.pool.clone();
        let possible = if pool.layout.has_unknown(rest) {
            pool.layout.order.iter().rev().any(|&letter| {
                self.can_finish(State { rest: pool.layout.settle(rest, letter), ..state })
            })
        } else if let Some(words) = words.filter(|_| pool.root.len > LONG && rest.len > SMALL) {
            let thrift = self.thrift.get_or_insert_with(|| Arc::new(Thrift::new(&pool))).clone();
            let slack = words as i64 * i64::from(WORD) * SCALE - thrift.prices.worth(&pool, rest);
            let mut frugal = thrift
                .files
                .get(pool.layout.pivot(rest))
                .into_iter()
                .flatten()
                .take_while(|&&(waste, _)| waste <= slack);
            frugal.any(|&(_, letters)| {
                pool.layout
                    .minus(rest, letters)
                    .is_some_and(|rest| self.can_finish(state.after(rest)))
            })
        } else {
            let shortest = words.map_or(0, |words| len.saturating_sub((words - 1) * pool.longest));
            pool.file(rest).iter().take_while(|class| usize::from(class.key.len) >= shortest).any(
                |class| {
                    self.stats.comparisons += 1;
                    pool.layout
                        .minus(rest, class.key)
                        .is_some_and(|rest| self.can_finish(state.after(rest)))
                },
            )
        };
        // An entry takes 49 bytes, and a growing table briefly needs three times its size.
        if self.possible.len() * 400 > self.memory {
            self.possible.clear();
        }
        self.possible.insert(state.key(), possible);
        possible
    }

    /// The words among `candidates` that fit a leftover. For sets, only those that hold its rarest letter.
    pub(super) fn choices(&mut self, rest: Leftover, candidates: &[u32]) -> Vec<u32> {
        let pool = &*self.pool;
        if pool.ordered {
            self.stats.comparisons += candidates.len() as u64;
            return candidates
                .iter()
                .copied()
                .filter(|&id| pool.layout.take(rest, pool.keys[id as usize]).is_some())
                .collect();
        }
        self.stats.comparisons += pool.file(rest).len() as u64;
        let mut ids = Vec::with_capacity(64);
        for classes in pool.file(rest).chunks(64) {
            // First a mask of those that fit, which needs no branch.
            let fits = |class: &Class| u64::from(pool.layout.minus(rest, class.key).is_some());
            let fitting = classes.iter().rev().fold(0, |mask, class| mask << 1 | fits(class));
            bits(fitting).for_each(|at| ids.extend(pool.members(&classes[at])));
        }
        ids.sort_unstable();
        ids
    }

    /// For sets, the first word that may follow `word`: while the rarest letter lasts, words come in order.
    #[inline]
    pub(super) fn least_after(&self, word: u32, before: Leftover, after: Leftover) -> u32 {
        let pool = &self.pool;
        if pool.ordered || pool.layout.pivot(before) != pool.layout.pivot(after) {
            0
        } else {
            word + u32::from(pool.distinct)
        }
    }

    /// Solves a small leftover that is not empty. `candidates` hold every word that fits it.
    #[inline]
    pub(super) fn solve(&mut self, state: State, candidates: &[u32]) -> Option<Arc<Node>> {
        match self.nodes.get(&state.key()) {
            Some(known) => known.clone(),
            None => self.solve_anew(state, candidates),
        }
    }

    fn solve_anew(&mut self, state: State, candidates: &[u32]) -> Option<Arc<Node>> {
        let mut node = Node::default();
        if self.visit() && (state.words.is_none() || self.can_finish(state)) {
            self.add_edges(&mut node, state, candidates);
            if node.solutions <= MAX_ENDINGS && node.widest < RECORD {
                node.endings = self.render(&node).unwrap_or_default();
            }
        }
        self.node_bytes +=
            250 + node.edges.capacity() * size_of::<Edge>() + size_of_val(&node.endings[..]);
        if self.node_bytes > self.memory / 3 {
            (self.nodes, self.node_bytes) = Default::default();
        }
        let node = (node.solutions > 0).then(|| Arc::new(node));
        self.nodes.insert(state.key(), node.clone());
        node
    }

    fn add_edges(&mut self, node: &mut Node, state: State, candidates: &[u32]) {
        let choices = self.choices(state.rest, candidates);
        node.edges.reserve_exact(choices.len());
        for &word in &choices {
            let Some(after) = self
                .pool
                .layout
                .take(state.rest, self.pool.keys[word as usize])
                .map(|rest| state.after(rest))
            else {
                continue;
            };
            let next = match after {
                _ if after.is_done() => None,
                State { rest: Leftover { len: 0, .. }, .. } | State { words: Some(0), .. } => {
                    continue;
                }
                _ => match self.solve(after, &choices) {
                    None => continue,
                    next => next,
                },
            };
            let from = next.as_ref().map_or(0, |next| {
                next.first_edge_from(self.least_after(word, state.rest, after.rest))
            });
            let solutions = next.as_ref().map_or(1, |next| next.solutions - next.before(from));
            if solutions > 0 {
                let after = next.as_ref().map_or(0, |next| next.widest);
                node.widest = node.widest.max(self.pool.text(word).len() + 1 + after);
                node.edges.push(Edge { word, from, before: node.solutions, next });
                node.solutions += solutions.min(u32::MAX.into());
            }
        }
    }

    /// `None` if the text of some node that it leads to is not kept.
    fn render(&self, node: &Node) -> Option<Vec<[u8; RECORD]>> {
        // Copies of fixed size run over into the next record, so there is one to spare.
        let (mut endings, mut at) = (vec![[0; RECORD]; node.solutions as usize + 1], 0);
        for edge in &node.edges {
            let (text, mut word) = (self.pool.text(edge.word), [b' '; RECORD]);
            word[..text.len()].copy_from_slice(text);
            let start = text.len() + usize::from(edge.next.is_some());
            for tail in
                edge.next.as_ref().map_or(Some(&[LINE_END][..]), |next| next.endings(edge.from))?
            {
                let line = endings[at..][..2].as_flattened_mut();
                line[..RECORD].copy_from_slice(&word);
                line[start..][..RECORD].copy_from_slice(tail);
                line[RECORD - 1] = start as u8 + tail[RECORD - 1];
                at += 1;
            }
        }
        endings.pop();
        Some(endings)
    }
}
