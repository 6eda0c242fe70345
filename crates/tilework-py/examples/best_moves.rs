//! The native side of `python/benchmark.py`. It reads a position on each line, finds the best moves
//! one by one, and prints the seconds that reading and searching took, and then the moves.

use std::error::Error;
use std::io;
use std::time::Instant;

use tilework::Lexicon;
use tilework::scrabble::{Engine, MoveQuery, Position, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let lines = io::read_to_string(io::stdin())?;
    let rules = Rules::english();
    let engine = Engine::new(&rules, &Lexicon::built_in())?;
    let read = || lines.lines().map(|line| Position::from_cgp(line, &rules)).collect();
    let search = |positions: &[Position]| {
        positions.iter().map(|position| engine.moves(position, &MoveQuery::top(1))).collect()
    };

    let (positions, _): (Vec<_>, _) = timed(read)?;
    // The first pass only brings the word list into memory.
    let (_, _): (Vec<_>, _) = timed(|| search(&positions))?;
    let (positions, reading): (Vec<_>, _) = timed(read)?;
    let (moves, searching): (Vec<_>, _) = timed(|| search(&positions))?;
    println!("{reading} {searching}");
    for (position, best) in positions.iter().zip(moves) {
        println!("{}", position.notation(&best[0].turn()));
    }
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> tilework::Result<T>) -> tilework::Result<(T, f64)> {
    let began = Instant::now();
    Ok((work()?, began.elapsed().as_secs_f64()))
}
