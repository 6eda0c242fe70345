//! A table in a seventieth of the room: a long leave is the sum of a term for each three of its tiles.
//!
//! `AEST` is `AES + AET + AST + EST`, with terms that serve every leave of four tiles. Leaves of up to three
//! are kept as they are. Fitting the terms also smooths away most of a short training's noise.

use super::ranks::Ranks;
use crate::scrabble::model::{KINDS, Rack, Rules, Tile};

const TRIPLE: usize = 3;
/// Steps of the fit. A guess.
const STEPS: usize = 40;

/// The number of values in the compact form: those of the short leaves, and then each longer size's terms.
pub(super) fn len(ranks: &Ranks) -> usize {
    let short = ranks.of_size(ranks.depth().min(TRIPLE)).end;
    short + ranks.depth().saturating_sub(TRIPLE) * ranks.of_size(TRIPLE).len()
}

/// The whole table, by rank, from as many values as [`len`] says.
pub(super) fn expand(ranks: &Ranks, compact: &[i16]) -> Vec<i16> {
    let (short, terms) = compact.split_at(ranks.of_size(ranks.depth().min(TRIPLE)).end);
    let mut table = Vec::with_capacity(ranks.len());
    table.extend(short);
    for (terms, size) in terms.chunks(ranks.of_size(TRIPLE).len()).zip(TRIPLE + 1..) {
        let mut expansion = Expansion { ranks, terms, size, chosen: Vec::new(), table: &mut table };
        expansion.go_on(0, &[0; KINDS][..ranks.kinds()]);
    }
    table
}

/// Goes through the leaves of one size in order of rank, which is by their highest tile first.
struct Expansion<'a> {
    ranks: &'a Ranks,
    terms: &'a [i16],
    size: usize,
    chosen: Vec<Tile>,
    table: &'a mut Vec<i16>,
}

impl Expansion<'_> {
    /// The chosen tiles are worth `sum`, and each tile that could come next would add its gain.
    fn go_on(&mut self, sum: i16, gains: &[i16]) {
        if self.chosen.len() + 1 == self.size {
            return self.table.extend(gains.iter().map(|gain| sum.wrapping_add(*gain)));
        }
        let mut later = [0; KINDS];
        for (kind, &gain) in gains.iter().enumerate() {
            let tile = Tile::of_kind(kind);
            let later = &mut later[..=kind];
            later.copy_from_slice(&gains[..=kind]);
            for &higher in &self.chosen {
                let row = &self.terms[term(self.ranks, [Tile::BLANK, tile, higher])..];
                for (later, term) in later.iter_mut().zip(row) {
                    *later = later.wrapping_add(*term);
                }
            }
            self.chosen.push(tile);
            self.go_on(sum.wrapping_add(gain), later);
            self.chosen.pop();
        }
    }
}

/// The number of the term for three tiles in rising order.
#[inline]
fn term(ranks: &Ranks, tiles: [Tile; TRIPLE]) -> usize {
    let step = |len: usize| ranks.step(len, tiles[len]) - ranks.step(len, Tile::BLANK);
    (step(0) + step(1) + step(2)) as usize
}

/// The compact form that is nearest to a whole table, where likelier leaves count for more.
pub(super) fn fit(rules: &Rules, ranks: &Ranks, table: &[i16]) -> Vec<i16> {
    let mut compact = table[..ranks.of_size(ranks.depth().min(TRIPLE)).end].to_vec();
    for size in TRIPLE + 1..=ranks.depth() {
        let known = |rank| {
            let leave = ranks.tiles(size, rank);
            Known { leave, weight: rules.ways_to_draw(&leave).sqrt(), value: table[rank].into() }
        };
        let known: Vec<_> = ranks.of_size(size).map(known).filter(|one| one.weight > 0.0).collect();
        compact.extend(least_squares(ranks, &known).into_iter().map(|term| term.round() as i16));
    }
    compact
}

struct Known {
    leave: Rack,
    weight: f64,
    value: f64,
}

/// Conjugate gradients, with each term scaled by how much of the table it serves.
fn least_squares(ranks: &Ranks, known: &[Known]) -> Vec<f64> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let uses = spread(ranks, known, |_, _| 1.0);
    let scaled = |errors: &[f64]| -> Vec<f64> {
        errors.iter().zip(&uses).map(|(error, uses)| error / uses.max(1.0)).collect()
    };
    let mut terms = vec![0.0; uses.len()];
    let mut errors = spread(ranks, known, |one, _| one.value);
    let mut direction = scaled(&errors);
    let mut size = dot(&errors, &direction);
    for _ in 0..STEPS {
        let effect = spread(ranks, known, |_, own| own.iter().map(|&term| direction[term]).sum());
        let stride = size / dot(&direction, &effect);
        if !stride.is_normal() {
            break;
        }
        for at in 0..terms.len() {
            terms[at] += stride * direction[at];
            errors[at] -= stride * effect[at];
        }
        let downhill = scaled(&errors);
        let last_size = std::mem::replace(&mut size, dot(&errors, &downhill));
        for (direction, downhill) in direction.iter_mut().zip(downhill) {
            *direction = downhill + size / last_size * *direction;
        }
    }
    terms
}

/// By term, the weighed sum of an amount for each leave that has it. `amount` is given the leave's terms.
fn spread(ranks: &Ranks, known: &[Known], amount: impl Fn(&Known, &[usize]) -> f64) -> Vec<f64> {
    let mut sums = vec![0.0; ranks.of_size(TRIPLE).len()];
    let mut own = Vec::new();
    for one in known {
        own.clear();
        for (third, &high) in one.leave.iter().enumerate() {
            for (second, &middle) in one.leave[..third].iter().enumerate() {
                own.extend(one.leave[..second].iter().map(|&low| term(ranks, [low, middle, high])));
            }
        }
        let weighed = one.weight * amount(one, &own);
        for &term in &own {
            sums[term] += weighed;
        }
    }
    sums
}
