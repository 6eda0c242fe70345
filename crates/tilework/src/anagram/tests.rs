use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::{Alphabet, Lexicon, Seed, Word};

fn lines(lexicon: &Lexicon, query: &Query) -> Vec<String> {
    let mut text = Vec::new();
    Anagrams::new(lexicon, query).unwrap().write(&mut text, u64::MAX).unwrap();
    String::from_utf8(text).unwrap().lines().map(str::to_owned).collect()
}

fn as_set(line: &str) -> String {
    let mut words: Vec<_> = line.split(' ').collect();
    words.sort_unstable();
    words.join(" ")
}

#[test]
fn every_engine_gives_the_classic_example_in_order() {
    let lexicon =
        Lexicon::of(&Alphabet::english(), "a biz bizarre brazier err rare raze rear rib zebras");
    let wanted = "bizarre,brazier,biz rare,biz rear,rare biz,raze rib,rear biz,rib raze,a biz err,a err biz,biz a err,biz err a,err a biz,err biz a";
    for engine in [Engine::Fast, Engine::Dlb, Engine::Sorted] {
        assert_eq!(
            lines(
                &lexicon,
                &Query::new("Raz iber", lexicon.alphabet()).unwrap().with_engine(engine)
            )
            .join(","),
            wanted
        );
    }
}

#[test]
fn a_count_is_exact_or_says_why_not() {
    let lexicon = Lexicon::of(&Alphabet::english(), "a aa b bb");
    let count = |phrase: String| {
        Anagrams::new(&lexicon, &Query::new(&phrase, lexicon.alphabet()).unwrap()).unwrap().count()
    };
    assert_eq!(count("a".repeat(100)), Ok(573_147_844_013_817_084_101), "a Fibonacci number");
    assert!(count("ab".repeat(60)).unwrap_err().to_string().contains("too many"));

    let query = Query::new("the quick brown fox jumps over the lazy dog", lexicon.alphabet())
        .unwrap()
        .with_memory_limit(0);
    assert!(
        Anagrams::new(&Lexicon::built_in(), &query)
            .unwrap()
            .count()
            .unwrap_err()
            .to_string()
            .contains("memory")
    );
}

#[test]
fn long_phrases_list_what_they_count_even_when_memory_is_short() {
    let lexicon = Lexicon::built_in();
    for query in [
        Query::new("rhythms myths crypts", lexicon.alphabet()).unwrap(),
        Query::new("the quick brown foxy", lexicon.alphabet()).unwrap().sets(),
    ] {
        let mut anagrams = Anagrams::new(&lexicon, &query).unwrap();
        let count = anagrams.count().unwrap() as usize;
        anagrams.search.memory = 200_000;
        let mut text = Vec::new();
        anagrams.write(&mut text, u64::MAX).unwrap();
        assert_eq!(
            (
                text.split_inclusive(|&byte| byte == b'\n').collect::<BTreeSet<_>>().len(),
                lines(&lexicon, &query).len()
            ),
            (count, count)
        );
    }
}

#[test]
fn famous_anagrams_rank_high_and_slurs_can_be_kept_out() {
    let lexicon = Lexicon::built_in();
    let best = |phrase, slurs| {
        let mut anagrams = Anagrams::new(
            &lexicon,
            &Query::new(phrase, lexicon.alphabet()).unwrap().allowing_slurs(slurs),
        )
        .unwrap();
        anagrams.best(10).iter().map(|words| anagrams.spell(words)).collect::<Vec<_>>()
    };
    assert!(best("debit card", false).contains(&"bad credit".to_owned()));
    assert_ne!(best("listen", false)[0], "listen");
    assert_eq!((best("pyg", true), best("pyg", false)), (vec!["gyp".to_owned()], vec![]));
}

#[test]
fn excluding_a_phrases_own_words_leaves_only_new_ones() {
    let lexicon = Lexicon::of(&Alphabet::english(), "dirty room moor dormitory");
    let query = Query::new("dirty room", lexicon.alphabet()).unwrap().excluding_own_words();
    assert_eq!(lines(&lexicon, &query), ["dormitory"]);
}

proptest! {
    #![proptest_config(crate::run::seeded_cases(400))]

    /// The judge is the plain listing of the bare phrase, filtered line by line.
    #[test]
    fn every_condition_is_a_filter_on_the_plain_listing(
        list in prop::collection::vec("[abc]{1,4}", 4..14),
        picks in prop::collection::vec(0..100_usize, 1..4),
        unknown in 0..3_usize,
        chosen in prop::array::uniform8(prop::bool::weighted(0.3)),
        sets: bool,
    ) {
        let (alphabet, [include, twice, exclude, min_len, max_len, max_words, pattern, distinct]) = (Alphabet::new("abc", ["a", "b", "c"]).unwrap(), chosen);
        let (lexicon, words) = (Lexicon::of(&alphabet, &list.join(" ")), picks.iter().map(|pick| &*list[pick % list.len()]).collect::<Vec<_>>());
        let unknown = unknown.min(words.concat().len());
        let bare = Query::new(&(words.concat()[unknown..].to_owned() + &"?".repeat(unknown)), &alphabet).unwrap();
        let required = &words[..usize::from(include) * words.len().min(1 + usize::from(twice))];
        let lengths: Vec<_> = words.iter().map(|word| word.len()).collect();

        let mut query = required.iter().fold(bare.clone().without_repeats(distinct), |query, word| query.including(&alphabet.read(word).unwrap()));
        if exclude { query = query.excluding(&alphabet.read(&list[0]).unwrap()) }
        if min_len { query = query.with_min_len(2) }
        if max_len { query = query.with_max_len(3) }
        if max_words { query = query.with_max_words(3) }
        if pattern { query = query.with_lengths(&lengths) }
        let passes = |line: &String| {
            let found: Vec<_> = line.split(' ').collect();
            let copies = |words: &[&str], word: &str| words.iter().filter(|&&other| other == word).count();
            required.iter().all(|word| copies(&found, word) >= copies(required, word))
                && found.iter().all(|word| !(exclude && *word == list[0] || min_len && word.len() < 2 || max_len && word.len() > 3 || distinct && copies(&found, word) > 1))
                && !(max_words && found.len() > 3 || pattern && found.iter().map(|word| word.len()).ne(lengths.iter().copied()))
        };
        let in_order: Vec<_> = lines(&lexicon, &bare.with_engine(Engine::Sorted)).into_iter().filter(passes).collect();
        let as_sets: Vec<_> = in_order.iter().map(|line| as_set(line)).collect::<BTreeSet<_>>().into_iter().collect();
        let query = if sets { query.sets() } else { query };
        let Ok(mut anagrams) = Anagrams::new(&lexicon, &query) else {
            prop_assert!(include && in_order.is_empty());
            return Ok(());
        };

        let sorted_sets = |lines: Vec<String>| {
            let mut sets: Vec<_> = lines.iter().map(|line| as_set(line)).collect();
            sets.sort();
            sets
        };
        let wanted = if sets { &as_sets } else { &in_order };
        for engine in [Engine::Fast, Engine::Dlb] {
            let listed = lines(&lexicon, &query.clone().with_engine(engine));
            prop_assert_eq!(&if sets { sorted_sets(listed) } else { listed }, wanted);
        }
        prop_assert_eq!(anagrams.count(), Ok(wanted.len() as u128));
        prop_assert_eq!(anagrams.sample(3, Seed::new(1)).len(), wanted.len().min(3));
        let ranked = anagrams.best(usize::MAX - 1);
        prop_assert_eq!(&sorted_sets(ranked.iter().map(|words| anagrams.spell(words)).collect()), &as_sets);

        let spare = |line: &String| {
            let mut found: Vec<_> = line.split(' ').map(str::to_owned).collect();
            required.iter().for_each(|word| drop(found.remove(found.iter().position(|other| other == word).unwrap())));
            found
        };
        let next: BTreeSet<_> = anagrams.next_words(usize::MAX).iter().map(|word| alphabet.spell(word)).collect();
        prop_assert_eq!(next, as_sets.iter().flat_map(spare).collect());
    }
}

#[test]
fn prices_lose_no_solution_of_a_long_phrase() {
    let lexicon = Lexicon::of(
        &Alphabet::english(),
        "aaabbc abbbcc aabbcc abcabca ccccab aaaaab bbbbbc aaabbbccc ab cc",
    );
    let query = Query::new(&"abc".repeat(10), lexicon.alphabet()).unwrap().with_max_words(5);
    assert_eq!(lines(&lexicon, &query), lines(&lexicon, &query.clone().with_engine(Engine::Dlb)));
    let mut anagrams = Anagrams::new(&lexicon, &query.sets()).unwrap();
    let all = anagrams.best(usize::MAX - 1);
    assert_eq!(all.len(), 6);
    assert_eq!(anagrams.count(), Ok(6));
    // The best of a long phrase is found by local search, so it is only sure to be a solution.
    let sorted = |mut words: Vec<Word>| {
        words.sort();
        words
    };
    let sets: BTreeSet<_> = all.into_iter().map(sorted).collect();
    assert_eq!(sets.len(), 6);
    assert!(sets.contains(&sorted(anagrams.best(1).remove(0))));
}
