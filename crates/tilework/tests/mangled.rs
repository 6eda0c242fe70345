//! No parser panics, however its input is damaged; and what earlier releases stored still opens.

mod parsers;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tilework::Lexicon;
use tilework::scrabble::{Game, Leaves, Model, Record, Rules};

use self::parsers::PARSERS;

#[test]
fn every_sample_is_sound() {
    for parser in PARSERS {
        for (number, sample) in parser.samples.iter().enumerate() {
            assert_eq!((parser.read)(sample), Ok(()), "{} {number}", parser.name);
        }
    }
}

#[test]
fn stored_formats_of_version_1_open() {
    let game = Game::resume(include_str!("samples/game-v1.toml"), &Lexicon::built_in()).unwrap();
    let written = Record::from_gcg(include_str!("samples/game-v1.gcg"), game.rules()).unwrap();
    assert_eq!(game.record().to_gcg(), written.to_gcg());
    assert!(written.to_gcg().ends_with("#note tilework: rack2 DGLNRUV\n#rack1 ?AOORTU\n"));
    let rules = Rules::from_toml(include_str!("samples/rules-v1.toml")).unwrap();
    let leaves = Leaves::read(include_bytes!("samples/tiny-v1.leaves"), &rules).unwrap();
    assert_eq!(
        (rules.bingo_bonus(), (100.0 * leaves.value(&rules.read_rack("T").unwrap())).round()),
        (9, -10.0)
    );
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn damage_never_causes_a_panic(edits in prop::collection::vec((0..5_u8, any::<usize>(), any::<usize>(), any::<u8>()), 1..5)) {
        for (parser, sample) in PARSERS.iter().flat_map(|parser| parser.samples.iter().map(move |sample| (parser, sample))) {
            let mut bytes = sample.to_vec();
            for &(kind, at, from, byte) in &edits {
                let (at, from) = (at % (bytes.len() + 1), from % sample.len());
                let end = bytes.len().min(at + 1);
                match kind {
                    0 => bytes.truncate(at),
                    1 => drop(bytes.drain(at..end)),
                    2 => drop(bytes.splice(at..end, [byte])),
                    3 => drop(bytes.splice(at..end, [sample[from]])),
                    _ => drop(bytes.splice(at..at, sample[from..].iter().copied().take(byte.into()))),
                }
            }
            if let Err(error) = (parser.read)(&bytes) {
                prop_assert!(!error.message().is_empty(), "{}", parser.name);
            }
        }
    }
}

#[test]
fn a_stored_model_and_compact_table_open() {
    let model = include_bytes!("samples/english-v1.model");
    assert_eq!(Model::read(model).unwrap().to_bytes(), model);
    let rules = Rules::named("wwf").unwrap();
    let leaves = Leaves::read(include_bytes!("samples/wwf-v2.leaves"), &rules).unwrap();
    let value = |text| (leaves.value(&rules.read_rack(text).unwrap()) * 10.0).round() / 10.0;
    assert_eq!(["?", "AERS", "EEIIO", "AEINST"].map(value), [23.0, 11.2, -24.6, 17.4]);
}
