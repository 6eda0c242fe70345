//! One candidate, played on by equity.

use super::deal::Deal;
use crate::scrabble::equity::{POINT, Stakes, points};
use crate::scrabble::movegen::{Candidate, Lines, Searcher};
use crate::scrabble::{Move, Position, win};

/// How one playout went for the mover.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outcome {
    pub(super) win: f32,
    /// The change in spread, with the last leaves.
    pub(super) equity: f32,
}

pub(super) fn run(
    searcher: &mut Searcher,
    position: &Position,
    start: &Lines,
    first: &Candidate,
    deals: &[Deal],
    plies: usize,
) -> Vec<Outcome> {
    searcher.restore(start);
    first.turn.play().inspect(|play| searcher.place(play));
    let after = searcher.lines().clone();
    let play = |deal: &Deal| {
        searcher.restore(&after);
        play_on(searcher, position, *first, deal.clone(), plies)
    };
    deals.iter().map(play).collect()
}

/// The board already holds the first move.
fn play_on(
    searcher: &mut Searcher,
    position: &Position,
    mut found: Candidate,
    deal: Deal,
    plies: usize,
) -> Outcome {
    let (rules, mut bag) = (position.rules(), deal.bag);
    let (mut racks, mut gains, mut kept) = ([position.rack(), deal.opponent], [0; 2], [0; 2]);
    let mut scoreless = position.scoreless;
    for ply in 0.. {
        let (seat, other) = (ply % 2, 1 - ply % 2);
        gains[seat] += found.score;
        racks[seat] = racks[seat].without(found.turn.tiles());
        let leave = racks[seat];
        bag.refill(seat, &mut racks[seat], rules.rack_size());
        if let Move::Exchange(tiles) = found.turn {
            bag.put_back(&tiles);
        }
        scoreless = if found.turn.play().is_some() { 0 } else { scoreless + 1 };

        let held = racks.map(|rack| rules.value_of(&rack));
        if racks[seat].is_empty() || scoreless >= rules.scoreless_limit(2) {
            gains[seat] +=
                if racks[seat].is_empty() { 2 * held[other] } else { held[other] - held[seat] };
            let gain = gains[0] - gains[1];
            return Outcome {
                win: win::result(position.spread() + gain) as f32,
                equity: gain as f32,
            };
        }
        if ply + 1 >= plies {
            kept[seat] = searcher.engine().leaves().value_of(&leave);
        }
        if ply >= plies && bag.len() > 0 {
            let equity = points((gains[0] - gains[1]) * POINT + kept[0] - kept[1]);
            let lead = f64::from(position.spread()) + equity;
            let win = if seat == 0 {
                win::chance(lead, bag.len())
            } else {
                1.0 - win::chance(-lead, bag.len())
            };
            return Outcome { win: win as f32, equity: equity as f32 };
        }
        found.turn.play().filter(|_| ply > 0).inspect(|play| searcher.place(play));
        found = searcher.best(racks[other], &Stakes::new(rules, bag.len(), held[seat]));
    }
    unreachable!("every game ends")
}
