//! The three anagram engines on one phrase, and the fast one on a long one.
#![allow(missing_docs)]

use criterion::{Criterion, criterion_group, criterion_main};
use tilework::Lexicon;
use tilework::anagram::{Anagrams, Engine, Query};

fn anagrams(criterion: &mut Criterion) {
    let (lexicon, mut group) = (Lexicon::built_in(), criterion.benchmark_group("anagram"));
    let short = Query::new("dormitory", lexicon.alphabet()).unwrap();
    let long = Query::new("statue of liberty", lexicon.alphabet()).unwrap().sets();
    let cases = [Engine::Fast, Engine::Dlb, Engine::Sorted]
        .map(|engine| (format!("dormitory/{engine:?}"), short.clone(), engine));
    for (name, query, engine) in
        cases.into_iter().chain([("statue of liberty/Fast".to_owned(), long, Engine::Fast)])
    {
        let count = Anagrams::new(&lexicon, &query).unwrap().count().unwrap();
        let query = query.with_engine(engine);
        let list = || {
            Anagrams::new(&lexicon, &query).unwrap().write(&mut std::io::sink(), u64::MAX).unwrap()
        };
        group
            .sample_size(10)
            .bench_function(name, |bencher| bencher.iter(|| assert_eq!(u128::from(list()), count)));
    }
}

criterion_group!(benches, anagrams);
criterion_main!(benches);
