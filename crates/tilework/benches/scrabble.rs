//! Every play with each generator, and the best play, over the positions of a few games.
#![allow(missing_docs)]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use tilework::scrabble::{Bot, Engine, Generator, Match, MoveQuery, Position, Rules, Strategy};
use tilework::{Control, Lexicon, Seed};

fn moves(criterion: &mut Criterion) {
    let (engine, control) =
        (Engine::new(&Rules::english(), &Lexicon::built_in()).unwrap(), Control::new());
    let mut bot = Bot::new(&engine, Strategy::Equity);
    let games = Match::new([bot.clone(), bot.clone()], 20, Seed::new(1)).unwrap();
    let records: Vec<_> =
        (0..10).map(|deal| games.game(2 * deal, &control).record().clone()).collect();
    let positions: Vec<Position> = records
        .iter()
        .flat_map(|record| (0..record.events().len() - 2).map(|turn| record.position_before(turn)))
        .collect();

    let mut group = criterion.benchmark_group("scrabble");
    group.sample_size(10).throughput(Throughput::Elements(positions.len() as u64));
    let count = |generator| {
        positions
            .iter()
            .map(|position| engine.count(position, generator).unwrap().score_sum())
            .sum::<u64>()
    };
    let total = count(Generator::AppelJacobson);
    for generator in [Generator::Fast, Generator::AppelJacobson] {
        group.bench_function(format!("every play/{generator:?}"), |bencher| {
            bencher.iter(|| assert_eq!(count(generator), total))
        });
    }
    let best: Vec<_> = positions
        .iter()
        .map(|position| engine.moves(position, &MoveQuery::all()).unwrap()[0].turn())
        .collect();
    for name in ["best play/graph", "best play/index"] {
        let mut choose = |position| bot.choose(position, Seed::new(1), &control).unwrap();
        group.bench_function(name, |bencher| {
            bencher.iter(|| assert!(positions.iter().map(&mut choose).eq(best.iter().copied())))
        });
        engine.prepare();
    }
}

criterion_group!(benches, moves);
criterion_main!(benches);
