//! Scoring rolled boards with each engine.
#![allow(missing_docs)]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use tilework::boggle::{Dice, Engine, Rules, Score, Solver};
use tilework::{Lexicon, Seed};

fn scoring(criterion: &mut Criterion) {
    let (solver, mut group) =
        (Solver::new(&Lexicon::built_in(), Rules::new()), criterion.benchmark_group("boggle"));
    let grids: Vec<_> =
        (0..500).map(|seed| Dice::Modern.roll(&solver, 0, Seed::new(seed)).unwrap()).collect();
    let scores: Vec<_> = grids.iter().map(|grid| Score::of(&solver.solve(grid))).collect();
    group.sample_size(10).throughput(Throughput::Elements(grids.len() as u64));
    for engine in [Engine::Fast, Engine::Portable, Engine::BinarySearch] {
        let solver = solver.clone().with_engine(engine);
        let mut scorer = solver.scorer();
        group.bench_function(format!("{engine:?}"), |bencher| {
            bencher.iter(|| assert_eq!(scorer.score_all(&grids), scores))
        });
    }
}

criterion_group!(benches, scoring);
criterion_main!(benches);
