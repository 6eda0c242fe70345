use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::Ranks;
use super::bound::Bounder;
use super::chain::Chains;
use super::layout::{Layout, POINT_BITS, points_of};
use super::search::Goal;
use super::spelling::Spelling;
use super::tree::{Store, Tree};
use crate::boggle::grid::{Face, qu};
use crate::boggle::{Grid, Rules, Size, Solver};
use crate::run::Rng;
use crate::run::cpu::Avx2;
use crate::{Alphabet, Control, Lexicon, Seed};

/// The bound of terms that agree before a place, by its definition.
fn plain_bound(terms: &[u64], layout: &Layout, place: usize) -> u32 {
    if place == layout.letters.len() {
        return terms.iter().map(|&term| u32::from(points_of(term))).sum();
    }
    let digit = |term: &u64| term & layout.mask(place);
    let (unused, used) = terms.split_at(terms.partition_point(|term| digit(term) == 0));
    let rivals = used.chunk_by(|a, b| digit(a) == digit(b));
    let best = rivals.map(|rival| plain_bound(rival, layout, place + 1)).max();
    plain_bound(unused, layout, place + 1) + best.unwrap_or(0)
}

/// Sorted terms that all have the first letter in the first place.
fn random_terms(layout: &Layout, count: usize, most_points: usize, rng: &mut Rng) -> Vec<u64> {
    let term = |_| {
        let digits = layout.letters.iter().enumerate().map(|(place, letters)| {
            let digit = if place == 0 { 1 } else { rng.below(2) * rng.below(letters.len() + 1) };
            (digit as u64) << layout.shift(place)
        });
        digits.sum::<u64>() + 1 + rng.below(most_points) as u64
    };
    let mut terms: Vec<_> = (0..count).map(term).collect();
    terms.sort_by_key(|term| term >> POINT_BITS);
    terms
}

#[test]
fn chains_and_trees_have_the_plain_bound() {
    let mut store = Store::default();
    for case in 0..600 {
        let rng = &mut Seed::new(1).stream("terms", case);
        let letters = (0..1 + rng.below(16)).map(|_| 1..2 + rng.below(7) as u8).collect();
        let layout = Layout::new(letters).unwrap();
        let most_points = [2, 11, 127][rng.below(3)];
        let terms = random_terms(&layout, 1 + rng.below(300), most_points, rng);
        let wanted = plain_bound(&terms, &layout, 0);

        for avx2 in [None, Avx2::detect()] {
            let fitting = (wanted < 255).then_some((wanted as u8, terms.len()));
            assert_eq!(
                Chains::new(&layout).bound(avx2, &terms, layout.shift(0)),
                fitting,
                "{case}"
            );
        }
        let mut tree = Tree::new(&layout, &terms, &mut store);
        let root = tree.grow_root();
        assert_eq!(u32::from(tree.gains(root)[0].bound), wanted, "{case}");
    }
}

/// Every board of a class, as ranks.
fn boards_of(class: &[Ranks]) -> Vec<Vec<u8>> {
    class.iter().fold(vec![Vec::new()], |boards, letters| {
        let longer = |board: &Vec<u8>, rank| [board, &[rank][..]].concat();
        letters
            .clone()
            .flat_map(|rank| boards.iter().map(move |board| longer(board, rank)))
            .collect()
    })
}

/// Searches for the five best boards of a class, which must survive, and returns the share of all that do.
/// A cell is a letter, `v` for one of three vowels, or `c` for one of Qu, S, T and R.
fn share_that_survives(size: &str, cells: &str) -> f64 {
    let lexicon = Lexicon::built_in();
    let alphabet = lexicon.alphabet();
    let solver = Solver::new(&lexicon, Rules::new());
    let size: Size = size.parse().unwrap();
    let letters = "aeiqstrnbcdfghjklmopuvwxyz";
    let by_rank = alphabet.read(letters).unwrap();
    let ranks = |cell| match cell {
        'v' => 1..4,
        'c' => 4..8,
        letter => letters.find(letter).map(|at| at as u8 + 1..at as u8 + 2).unwrap(),
    };
    let class: Vec<_> = cells.chars().map(ranks).collect();
    let grid = |ranks: &[u8]| {
        let face = |&rank: &u8| Face::usual(by_rank[usize::from(rank) - 1], qu(alphabet));
        Grid { size, faces: ranks.iter().map(face).collect() }.canonical()
    };
    let all: BTreeSet<_> = boards_of(&class).iter().map(|ranks| grid(ranks)).collect();
    let mut scorer = solver.scorer();
    let mut scored: Vec<_> = all.iter().map(|grid| (scorer.score(grid).points(), grid)).collect();
    scored.sort();
    let best = &scored[scored.len() - 5..];

    let mut survivors = BTreeSet::new();
    let survivor = &mut |ranks: &[u8]| {
        survivors.insert(grid(ranks));
        ControlFlow::Continue(())
    };
    let mut goal = Goal { least: best[0].0, control: &Control::new(), survivor };
    let words = Spelling::all(&solver, size, &by_rank);
    assert!(Bounder::new(&words, size).search(class, &mut goal).is_continue());
    assert!(best.iter().all(|(_, grid)| survivors.contains(grid)), "{cells}");
    survivors.len() as f64 / all.len() as f64
}

#[test]
fn the_best_boards_of_a_class_survive_and_most_others_do_not() {
    assert!(share_that_survives("3x3", "cdlvcmgvn") < 0.25);
    // Its symmetries make twins.
    assert!(share_that_survives("3x3", "cvcvnvcvc") < 0.5);
    assert!(share_that_survives("4x4", "pobcgvlmdcvnhuck") < 0.5);
}

#[test]
fn a_class_too_wide_for_a_term_is_searched_in_parts() {
    let alphabet = Alphabet::english();
    let solver = Solver::new(&Lexicon::of(&alphabet, "abcdefghijklmnop"), Rules::new());
    let (size, by_rank) = ("2x8".parse().unwrap(), alphabet.letters().collect::<Vec<_>>());
    let snake: Vec<u8> = (1..=8).chain((9..=16).rev()).collect();
    let class: Vec<_> = snake.iter().map(|&rank| rank..rank + 8).collect();
    assert!(Layout::new(class.clone()).is_none());

    let mut survivors = Vec::new();
    let survivor = &mut |ranks: &[u8]| {
        survivors.push(ranks.to_vec());
        ControlFlow::Continue(())
    };
    let mut goal = Goal { least: 1, control: &Control::new(), survivor };
    let words = Spelling::all(&solver, size, &by_rank);
    assert!(Bounder::new(&words, size).search(class, &mut goal).is_continue());
    assert!(survivors.contains(&snake));
    assert!(survivors.into_iter().all(|ranks| BTreeSet::from_iter(ranks).into_iter().eq(1..=16)));
}
