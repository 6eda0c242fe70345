//! The sets of words that read best. Each word has a cost, and the search raises its budget until
//! enough sets come in under it, remembering for each leftover a cost that it cannot beat.

use std::collections::BinaryHeap;

use super::Query;
use super::leftover::Leftover;
use super::list::fit_pattern;
use super::pool::Pool;
use super::prices::{Prices, SCALE};
use super::search::Search;
use crate::run::hash::KeyMap;
use crate::{Familiarity, Letter, Lexicon, Word};

/// What any word costs, and what one of the phrase's own costs on top.
const WORD: u32 = 100;
const OWN_WORD: u32 = 150;
const HOPELESS: u32 = u32::MAX / 2;

fn cost(word: &[Letter], lexicon: &Lexicon, query: &Query) -> u32 {
    let strangeness =
        100 - u32::from(lexicon.familiarity(word).unwrap_or(Familiarity::new(100)).score());
    // A word that only lacks or adds an ending is hardly a new one.
    let echoes = |own: &&Word| {
        ***own == *word
            || (word.len().min(own.len()) >= 4 && (own.starts_with(word) || word.starts_with(own)))
    };
    let echo = query
        .own_words
        .iter()
        .filter(echoes)
        .map(|own| if own.len() == word.len() { OWN_WORD } else { OWN_WORD / 3 })
        .max();
    let shortness = [0, 10, 15, 5].get(word.len()).unwrap_or(&0);
    WORD + strangeness / 3 + strangeness * strangeness / 50 + shortness + echo.unwrap_or(0)
}

struct Ranker<'a> {
    search: &'a mut Search,
    pool: &'a Pool,
    /// By rarest letter: each word's waste at these prices, its cost, letters and number, the least wasteful first.
    files: Vec<Vec<(u32, u32, Leftover, u32)>>,
    prices: Prices,
    /// By packed letters, the cheapest word. By number of letters, the least that any so many could cost.
    cheapest: KeyMap<u128, u32>,
    by_length: Vec<u32>,
    /// By leftover and words allowed, a cost that no solution is under.
    floors: KeyMap<(u128, u8), u32>,
    path: Vec<u32>,
    budget: u32,
    wanted: usize,
    kept: BinaryHeap<(u32, Vec<u32>)>,
}

pub(super) fn best(
    search: &mut Search,
    lexicon: &Lexicon,
    query: &Query,
    wanted: usize,
) -> Vec<Vec<Word>> {
    let pool = &search.pool.clone();
    let (mut files, mut cheapest) = (vec![Vec::new(); pool.files.len()], KeyMap::default());
    let mut by_length = vec![HOPELESS; usize::from(pool.root.len) + 1];
    let ids = pool.free_words();
    let words: Vec<_> = ids
        .iter()
        .map(|&word| (pool.keys[word as usize], cost(pool.letters(word), lexicon, query)))
        .collect();
    let prices = Prices::new(pool, &words);
    for (word, (key, cost)) in ids.into_iter().zip(words) {
        let waste = (i64::from(cost) * SCALE - prices.worth(pool, key)) / SCALE;
        files[pool.layout.pivot(key)].push((waste as u32, cost, key, word));
        cheapest
            .entry(key.counts)
            .and_modify(|least: &mut u32| *least = cost.min(*least))
            .or_insert(cost);
        by_length[usize::from(key.len)] = cost.min(by_length[usize::from(key.len)]);
    }
    files.iter_mut().for_each(|file| {
        file.sort_unstable_by_key(|&(waste, _, key, word)| {
            (waste, std::cmp::Reverse(key.len), word)
        })
    });
    by_length[0] = 0;
    for len in 2..by_length.len() {
        by_length[len] = (1..len)
            .map(|part| by_length[part] + by_length[len - part])
            .fold(by_length[len], u32::min);
    }
    let (budget, path) = (by_length[usize::from(pool.root.len)], pool.required.clone());
    let mut ranker = Ranker {
        search,
        pool,
        files,
        prices,
        cheapest,
        by_length,
        floors: KeyMap::default(),
        path,
        budget,
        wanted,
        kept: BinaryHeap::new(),
    };

    let (roots, words) =
        (pool.layout.settlements(pool.root), pool.most_words.map_or(u8::MAX, |most| most as u8));
    while wanted > 0 && ranker.budget < HOPELESS {
        let before = std::mem::take(&mut ranker.kept);
        let beyond =
            roots.iter().map(|&root| ranker.descend(root, words, 0, 0).1).min().unwrap_or(HOPELESS);
        if ranker.search.stop.is_some() && ranker.kept.len() < before.len() {
            ranker.kept = before;
        }
        if ranker.kept.len() == wanted || ranker.search.stop.is_some() {
            break;
        }
        ranker.budget = beyond.max(ranker.budget + WORD / 4);
    }
    let arrange = |(_, mut path): (u32, Vec<u32>)| {
        path[pool.required.len()..].sort_unstable();
        fit_pattern(pool, &mut path);
        path.into_iter().map(|word| pool.letters(word).into()).collect()
    };
    ranker.kept.into_sorted_vec().into_iter().map(arrange).collect()
}

impl Ranker<'_> {
    /// Keeps the solutions within the budget that start at `first` in the pivot's file. Returns a
    /// total that none of them is under, and one that none of those beyond the budget is under.
    fn descend(&mut self, rest: Leftover, words: u8, first: usize, spent: u32) -> (u32, u32) {
        if rest.len == 0 {
            return self.keep(rest, spent);
        }
        let priced = i64::from(spent) + self.prices.worth(self.pool, rest).div_euclid(SCALE);
        let least_with = |waste: u32| (priced + i64::from(waste)).clamp(0, HOPELESS.into()) as u32;
        let mut floor = least_with(0).max(spent + self.by_length[usize::from(rest.len)]);
        if words <= 1 || spent + 2 * WORD > self.budget {
            let alone = self.cheapest.get(&rest.counts).filter(|_| words > 0).unwrap_or(&HOPELESS);
            floor = floor.max(spent + if words <= 1 { *alone } else { (2 * WORD).min(*alone) });
        }
        let key = (rest.counts, if self.pool.most_words.is_some() { words } else { 0 });
        if floor <= self.budget {
            floor = floor.max(spent + self.floors.get(&key).unwrap_or(&0));
        }
        if floor > self.budget || !self.search.visit() {
            return (floor.min(HOPELESS), floor.min(HOPELESS));
        }

        let (pool, pivot, mut least) =
            (self.pool, self.pool.layout.pivot(rest), (HOPELESS, HOPELESS));
        for at in first..self.files[pivot].len() {
            let (waste, cost, letters, word) = self.files[pivot][at];
            if least_with(waste) > self.budget {
                least = (least.0.min(least_with(waste)), least.1.min(least_with(waste)));
                break;
            }
            let Some(after) = pool.layout.minus(rest, letters) else { continue };
            let next =
                if pool.layout.pivot(after) == pivot { at + usize::from(pool.distinct) } else { 0 };
            self.path.push(word);
            let found = self.descend(after, words - 1, next, spent + cost);
            self.path.pop();
            least = (least.0.min(found.0), least.1.min(found.1));
        }
        if first == 0 && self.floors.len() * 200 < self.search.memory {
            self.floors.insert(
                key,
                if least.0 == HOPELESS { HOPELESS } else { least.0.saturating_sub(spent) },
            );
        }
        least
    }

    fn keep(&mut self, rest: Leftover, spent: u32) -> (u32, u32) {
        debug_assert_eq!(rest.counts, 0);
        if spent > self.budget {
            return (spent, spent);
        }
        self.kept.push((spent, self.path.clone()));
        if self.kept.len() == self.wanted + 1 {
            self.kept.pop();
        }
        // With enough in hand, only a cheaper set is of any use.
        if let Some(&(dearest, _)) = self.kept.peek().filter(|_| self.kept.len() == self.wanted) {
            self.budget = dearest.saturating_sub(1);
        }
        (spent, HOPELESS)
    }
}
