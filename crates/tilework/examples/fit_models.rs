//! Fits the constants of the win model and of the nearly empty bag to games of equity against
//! itself, and measures how well the built-in win model is calibrated.
//!
//! `cargo run --release --example fit_models -- GAMES SEED`

use std::time::Duration;

use tilework::scrabble::{Action, Engine, Game, MoveQuery, Position, Rules, SimOptions};
use tilework::{Control, Lexicon, Result, Seed};

/// The terms are for plays that leave fewer than this many tiles in the bag.
const NEARLY_EMPTY: usize = 8;

/// A turn, as the win model sees it.
struct Turn {
    lead: f64,
    /// The tiles left in the bag by the move, or `None` if it was empty already.
    bag: Option<usize>,
    predicted: f64,
    won: f64,
}

/// For each candidate in a position: the tiles that it leaves in the bag, and how much better it did than its equity.
type Residuals = Vec<(usize, f64)>;

fn main() -> Result<()> {
    let mut numbers = std::env::args().skip(1).filter_map(|arg| arg.parse().ok());
    let (games, seed) = (numbers.next().unwrap_or(20_000), Seed::new(numbers.next().unwrap_or(1)));
    let engine = Engine::new(&Rules::english(), &Lexicon::built_in())?;
    engine.prepare();
    let (mut turns, mut endings) = (Vec::new(), Vec::new());
    for number in 0..games {
        let late = play(&engine, seed.derive("game", number), &mut turns)?;
        for position in late.iter().filter(|_| number % 8 == 0) {
            endings.push(residuals(&engine, position, seed.derive("sim", number))?);
        }
    }
    fit_win_model(&turns);
    report_calibration(&turns);
    fit_bag_terms(&endings);
    Ok(())
}

/// Plays a game, and returns its positions in which a play could nearly empty the bag.
fn play(engine: &Engine, seed: Seed, turns: &mut Vec<Turn>) -> Result<Vec<Position>> {
    let mut game = Game::new(engine.rules(), engine.lexicon(), &["a", "b"], seed)?;
    let (mut seats, mut late, first) = (Vec::new(), Vec::new(), turns.len());
    while let Some(seat) = game.to_move() {
        let position = game.position(Some(seat));
        let (best, bag) = (engine.moves(&position, &MoveQuery::top(1))?[0], position.bag_len());
        if bag > 0 || !best.leave().is_empty() {
            let bag = (bag > 0).then(|| {
                bag.saturating_sub(best.turn().play().map_or(0, |play| play.tiles().len()))
            });
            turns.push(Turn {
                lead: f64::from(position.spread()) + best.equity(),
                bag,
                predicted: position.win_chance(&best),
                won: 0.5,
            });
            seats.push(seat);
        }
        late.extend((1..NEARLY_EMPTY + 5).contains(&bag).then_some(position));
        game.apply(seat, Action::Move(best.turn()), Duration::ZERO)?;
    }
    if let &[winner] = game.winners() {
        turns[first..]
            .iter_mut()
            .zip(seats)
            .for_each(|(turn, seat)| turn.won = f64::from(seat == winner));
    }
    Ok(late)
}

fn residuals(engine: &Engine, position: &Position, seed: Seed) -> Result<Residuals> {
    let options =
        SimOptions::new(seed).with_candidates(8).with_plies(20).with_playouts(48).dropping(false);
    let found = engine.simulate(position, &options, &Control::new().with_threads(1), |_| {})?;
    let residual = |entry: &tilework::scrabble::SimMove| {
        let left = position.bag_len().saturating_sub(entry.ranked().turn().play()?.tiles().len());
        Some((left.min(NEARLY_EMPTY), entry.equity() - entry.ranked().equity()))
    };
    Ok(found.moves().iter().filter_map(residual).collect())
}

/// Coordinate descent on the log loss.
fn fit_win_model(turns: &[Turn]) {
    let loss = |[tempo, base, per_tile, endgame_tempo, endgame_scale]: [f64; 5]| -> f64 {
        let odds = |turn: &Turn| match turn.bag {
            Some(bag) => (turn.lead - tempo) / (base + per_tile * bag as f64).sqrt(),
            None => (turn.lead - endgame_tempo) / endgame_scale,
        };
        turns.iter().map(|turn| odds(turn).exp().ln_1p() - turn.won * odds(turn)).sum()
    };
    let mut best = [20.0, 600.0, 35.0, 5.0, 15.0];
    let mut least = loss(best);
    for step in [0.3, 0.3, 0.1, 0.1, 0.03, 0.03, 0.01] {
        for (at, factor) in (0..best.len()).flat_map(|at| [(at, 1.0 + step), (at, 1.0 - step)]) {
            loop {
                let mut tried = best;
                tried[at] *= factor;
                match loss(tried) {
                    less if less < least - 0.01 => (best, least) = (tried, less),
                    _ => break,
                }
            }
        }
    }
    println!("tempo, base, per tile, endgame tempo, endgame scale: {best:.1?}");
}

fn report_calibration(turns: &[Turn]) {
    println!("turns  predicted  won");
    for tenth in 0..10 {
        let band: Vec<_> = turns
            .iter()
            .filter(|turn| ((turn.predicted * 10.0) as usize).min(9) == tenth)
            .collect();
        let mean = |measure: fn(&Turn) -> f64| {
            100.0 * band.iter().map(|turn| measure(turn)).sum::<f64>() / band.len() as f64
        };
        println!(
            "{:6} {:6.1}% {:6.1}%",
            band.len(),
            mean(|turn| turn.predicted),
            mean(|turn| turn.won)
        );
    }
}

/// Least squares, with a free level for each position.
fn fit_bag_terms(endings: &[Residuals]) {
    let mut terms = [0.0; NEARLY_EMPTY + 1];
    for _ in 0..500 {
        let mut sums = [(0.0, 0.0); NEARLY_EMPTY + 1];
        for candidates in endings {
            let level =
                candidates.iter().map(|&(left, residual)| residual - terms[left]).sum::<f64>()
                    / candidates.len() as f64;
            candidates.iter().for_each(|&(left, residual)| {
                sums[left] = (sums[left].0 + residual - level, sums[left].1 + 1.0)
            });
        }
        terms = sums.map(|(sum, count)| sum / count);
    }
    println!(
        "to add to the terms for 0, 1, 2... tiles left: {:.1?}",
        terms.map(|term| term - terms[NEARLY_EMPTY])
    );
}
