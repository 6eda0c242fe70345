//! Walks the solutions in order. Large leftovers are searched as they come, so the first lines appear at once.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Break, Continue};

use super::pool::Pool;
use super::prices::LONG;
use super::search::{Node, RECORD, SMALL, Search, State};
use crate::Seed;
use crate::run::Rng;

/// Up to this many solutions are listed and shuffled for a sample.
const FEW: usize = 100_000;

/// Receives solutions as a path that grows and shrinks.
pub(super) trait Sink {
    fn push(&mut self, pool: &Pool, word: u32);
    fn pop(&mut self, pool: &Pool, word: u32);
    /// The path is a solution.
    fn finish(&mut self, pool: &Pool, path: &[u32]) -> ControlFlow<()>;
    /// The path is a solution with each of these endings. `None` if the sink wants them one word at a time.
    fn finish_with(&mut self, _: &[[u8; RECORD]]) -> Option<ControlFlow<()>> {
        None
    }
}

struct Walk<'a, S> {
    search: &'a mut Search,
    pool: &'a Pool,
    sink: &'a mut S,
    path: Vec<u32>,
    /// The required words that have no place yet.
    pending: Vec<u32>,
    /// Whether a word's fitness depends on the path, as it does in order with a pattern or without repeats.
    is_fussy: bool,
}

pub(super) fn walk(search: &mut Search, sink: &mut impl Sink) {
    let pool = &search.pool.clone();
    let is_fussy = pool.ordered && (pool.distinct || !pool.lengths.is_empty());
    let mut walk =
        Walk { search, pool, sink, path: Vec::new(), pending: pool.required.clone(), is_fussy };
    let candidates = if pool.ordered { pool.free_words() } else { Vec::new() };
    if !pool.ordered {
        for word in std::mem::take(&mut walk.pending) {
            walk.path.push(word);
            walk.sink.push(pool, word);
        }
    }
    let _ = starts(pool).into_iter().try_for_each(|state| walk.large(state, 0, &candidates));
}

/// The states from which every solution is reached just once.
fn starts(pool: &Pool) -> Vec<State> {
    let counts =
        (0..=pool.most_words.unwrap_or(pool.root.len.into())).map(|words| Some(words as u8));
    let counts: Vec<_> =
        if pool.ordered || pool.most_words.is_some() { counts.collect() } else { vec![None] };
    let roots = if pool.ordered { vec![pool.root] } else { pool.layout.settlements(pool.root) };
    counts
        .into_iter()
        .flat_map(|words| roots.iter().map(move |&rest| State { rest, words }))
        .collect()
}

impl<S: Sink> Walk<'_, S> {
    fn large(&mut self, state: State, least: u32, candidates: &[u32]) -> ControlFlow<()> {
        if self.pending.is_empty() && state.is_done() {
            return self.sink.finish(self.pool, &self.path);
        } else if self.pending.is_empty()
            && (1..=SMALL).contains(&state.rest.len)
            && !self.pool.layout.has_unknown(state.rest)
        {
            let node = self.search.solve(state, candidates);
            return node
                .map_or(Continue(()), |node| self.small(&node, node.first_edge_from(least)));
        } else if !self.search.can_finish(state) {
            return if self.search.stop.is_some() { Break(()) } else { Continue(()) };
        }
        let choices = self.search.choices(state.rest, candidates);
        let with_pending: BTreeSet<_> = self
            .pending
            .iter()
            .chain(choices.iter().filter(|_| !self.pending.is_empty()))
            .copied()
            .collect();
        for &word in with_pending
            .iter()
            .chain(choices.iter().filter(|&&word| word >= least && with_pending.is_empty()))
        {
            if let Some(at) = self.pending.iter().position(|&pending| pending == word) {
                self.pending.swap_remove(at);
                self.with(word, |walk| walk.large(state, 0, &choices))?;
                self.pending.push(word);
            } else if let Some(rest) = self
                .pool
                .layout
                .take(state.rest, self.pool.keys[word as usize])
                .filter(|_| state.words != Some(0))
            {
                let least = self.search.least_after(word, state.rest, rest);
                self.with(word, |walk| walk.large(state.after(rest), least, &choices))?;
            }
        }
        Continue(())
    }

    fn small(&mut self, node: &Node, from: u32) -> ControlFlow<()> {
        if let Some(flow) = node
            .endings(from)
            .filter(|_| !self.is_fussy)
            .and_then(|endings| self.sink.finish_with(endings))
        {
            return flow;
        }
        for edge in &node.edges[from as usize..] {
            self.with(edge.word, |walk| match &edge.next {
                Some(next) => walk.small(next, edge.from),
                None => walk.sink.finish(walk.pool, &walk.path),
            })?;
        }
        Continue(())
    }

    #[inline]
    fn with(
        &mut self,
        word: u32,
        then: impl FnOnce(&mut Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.is_fussy {
            let misfits = self
                .pool
                .lengths
                .get(self.path.len())
                .is_some_and(|&wanted| wanted != self.pool.letters(word).len());
            if misfits || (self.pool.distinct && self.path.contains(&word)) {
                return Continue(());
            }
        }
        self.path.push(word);
        self.sink.push(self.pool, word);
        let flow = then(self);
        self.sink.pop(self.pool, word);
        self.path.pop();
        flow
    }
}

struct Each<F>(F);

impl<F: FnMut(&Pool, &[u32]) -> ControlFlow<()>> Sink for Each<F> {
    fn push(&mut self, _: &Pool, _: u32) {}
    fn pop(&mut self, _: &Pool, _: u32) {}
    fn finish(&mut self, pool: &Pool, path: &[u32]) -> ControlFlow<()> {
        (self.0)(pool, path)
    }
}

pub(super) fn each(search: &mut Search, found: impl FnMut(&Pool, &[u32]) -> ControlFlow<()>) {
    walk(search, &mut Each(found));
}

/// Whether some solution has this word as well as the required ones.
pub(super) fn can_follow(search: &mut Search, word: u32) -> bool {
    let pool = search.pool.clone();
    let mut path = pool.required.clone();
    let counts: Vec<_> = pool
        .most_words
        .map_or(vec![None], |most| (1..=most).map(|words| Some(words as u8)).collect());
    counts.into_iter().any(|words| {
        complete(search, State { rest: pool.root, words }, &mut [word], &mut path, None)
    })
}

/// Adds one of `choices` to the path, and then any words that finish it, in order or at random.
fn complete(
    search: &mut Search,
    state: State,
    choices: &mut [u32],
    path: &mut Vec<u32>,
    mut rng: Option<&mut Rng>,
) -> bool {
    let pool = search.pool.clone();
    if let Some(rng) = &mut rng {
        rng.shuffle(choices);
    }
    for &word in &*choices {
        let Some(after) =
            pool.layout.take(state.rest, pool.keys[word as usize]).map(|rest| state.after(rest))
        else {
            continue;
        };
        if (pool.distinct && path.contains(&word))
            || state.words == Some(0)
            || !search.can_finish(after)
        {
            continue;
        }
        path.push(word);
        // Without the rule against repeats, knowing that it can be finished is enough for a plain yes.
        if after.is_done()
            || (rng.is_none() && !pool.distinct)
            || complete(search, after, &mut openers(&pool, after), path, rng.as_deref_mut())
        {
            return true;
        }
        path.pop();
    }
    false
}

/// Words of which every way to finish has at least one.
fn openers(pool: &Pool, state: State) -> Vec<u32> {
    if pool.layout.has_unknown(state.rest) {
        pool.free_words()
    } else {
        pool.file(state.rest).iter().flat_map(|class| pool.members(class)).copied().collect()
    }
}

pub(super) fn sample(search: &mut Search, count: usize, seed: Seed) -> Vec<Vec<u32>> {
    let mut rng = seed.stream("sample", 0);
    let is_long = search.pool.root.len > LONG;
    let mut found = if is_long { Vec::new() } else { first(search, FEW + 1) };
    if is_long || found.len() > FEW {
        found = descents(search, count, &mut rng);
    }
    if found.len() < count {
        found = first(search, count);
    }
    rng.shuffle(&mut found);
    found.truncate(count);
    found
}

fn first(search: &mut Search, count: usize) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    each(search, |_, path| {
        found.push(path.to_vec());
        if found.len() < count { Continue(()) } else { Break(()) }
    });
    found
}

/// Up to `count` distinct solutions, each built by choosing words at random.
fn descents(search: &mut Search, count: usize, rng: &mut Rng) -> Vec<Vec<u32>> {
    let (pool, mut found) = (search.pool.clone(), BTreeSet::new());
    for _ in 0..count.saturating_mul(50) {
        let words = pool.most_words.map(|most| 1 + rng.below(most) as u8);
        let (state, mut path) = (State { rest: pool.root, words }, pool.required.clone());
        if found.len() < count
            && search.can_finish(state)
            && complete(search, state, &mut openers(&pool, state), &mut path, Some(rng))
        {
            path.sort_unstable();
            if pool.ordered {
                rng.shuffle(&mut path);
                fit_pattern(&pool, &mut path);
            }
            found.insert(path);
        }
    }
    found.into_iter().collect()
}

/// Puts words in the order of the pattern of lengths, if there is one.
pub(super) fn fit_pattern(pool: &Pool, path: &mut [u32]) {
    for (at, &length) in pool.lengths.iter().enumerate() {
        let fitting = path[at..].iter().position(|&word| pool.letters(word).len() == length);
        path.swap(at, at + fitting.unwrap_or(0));
    }
}
