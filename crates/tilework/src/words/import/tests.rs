use proptest::prelude::*;

use super::*;

fn spelled(list: &Imported) -> String {
    let lexicon = list.lexicon();
    let words: Vec<_> = lexicon.words().map(|word| lexicon.alphabet().spell(&word)).collect();
    words.join(" ")
}

fn english(bytes: impl AsRef<[u8]>) -> Imported {
    Import::new().read(bytes.as_ref()).unwrap()
}

fn score(list: &Imported, word: &str) -> u8 {
    let word = list.lexicon().alphabet().read(word).unwrap();
    list.lexicon().familiarity(&word).unwrap().score()
}

/// The edges of a graph of AB, ABC and C, as (tile, ends a word, last sibling, child).
const EDGES: [(u8, bool, bool, u8); 4] =
    [(1, false, false, 2), (3, true, true, 0), (2, true, true, 3), (3, true, true, 0)];

fn kwg_edge(tile: u8, ends_word: bool, is_last: bool, child: u8) -> [u8; 4] {
    [child, 0, u8::from(ends_word) << 7 | u8::from(is_last) << 6, tile]
}

fn kwg() -> Vec<u8> {
    let edges = EDGES.map(|(tile, ends, last, child)| {
        kwg_edge(tile, ends, last, if child == 0 { 0 } else { child + 2 })
    });
    [&kwg_edge(0, false, true, 2), &kwg_edge(0, false, true, 0), edges.as_flattened()].concat()
}

fn quackle(version: u8) -> Vec<u8> {
    let edges = EDGES.map(|(tile, ends, last, child)| {
        let flags = (tile - 1) | u8::from(last) << 6 | u8::from(ends && version == 0) << 5;
        [0, 0, if child == 0 { 0 } else { child + 1 }, flags, 0, 0, ends.into()]
    });
    let header = [&[1; 17][..], &[0, 0, 3, 3], "A B Ç ".as_bytes()].concat();
    [if version == 0 { &[][..] } else { &header }, &[0, 0, 1, 0x40, 0, 0, 0], edges.as_flattened()]
        .concat()
}

#[test]
fn every_way_of_saving_a_list_gives_the_same_words() {
    let utf16: Vec<u8> = "cafe\ndog\nemu".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        &b"emu\r\n\r\n # pets\r\n dog \r\ncaf\xe9 # with milk\r\nDOG\r\n"[..],
        "\u{feff}CAFÉ\rDOG\rEMU".as_bytes(),
        "Cafe\u{301}\nDog\nEmu\n".as_bytes(),
        &utf16,
        b"CAFE a small restaurant [n -S]\nDOG# to follow; 2 senses\nEMU\n",
        b"cafe\trestaurant\ndog\nemu\n",
        b"word;score\ncafe;50\ndog ; 60;a pet\ne mu;25\n",
        b"\"Word\",\"Count\"\n\"cafe\",\"5\"\n\"dog\",\"600\"\n,\n\"emu\",\"1\"\n",
        b"emu, dog, cafe\ndog\n",
        b"emu dog cafe",
        b"cafe\ndog\ndog's\nemu\nEmu's\nemu\nemu\n",
    ] {
        let list = english(bytes);
        assert_eq!(
            (&*spelled(&list), list.skipped(), list.names()),
            ("cafe dog emu", 0, 0),
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn a_title_or_a_phrase_is_skipped_and_not_cut_to_its_first_word() {
    for text in [
        "my word list\ncat\ndog\n",
        "MY WORDS\nCAT\nDOG\n",
        "My words\nCAT a pet\nDOG a pet\n",
        "My words\ncat;5\ndog;5\n",
    ] {
        let list = english(text);
        assert_eq!(spelled(&list), "cat dog", "{text}");
        assert_eq!(list.skipped() + list.names(), 1, "{text}");
    }
}

#[test]
fn unusable_entries_are_counted_from_the_first() {
    let list = english(format!("cat\n\nr2d2\nice-cream\n{}\ncafé\n", "a".repeat(65)));
    assert_eq!((list.skipped(), list.folded()), (3, 1));
    assert_eq!(
        list.first_skipped().unwrap().to_string(),
        "line 3: '2' is not in the english alphabet"
    );
    let error = Import::new().read("# words\nкот\n".as_bytes()).unwrap_err();
    assert!(error.to_string().starts_with("the list has no usable word (line 2:"), "{error}");
}

#[test]
fn names_are_dropped_only_from_a_lower_case_english_list() {
    let unix = "earth\nheart\noat\nTehran\nNATO\n";
    assert_eq!((&*spelled(&english(unix)), english(unix).names()), ("earth heart oat", 2));
    let kept = Import::new().keep_names(true).read(unix.as_bytes()).unwrap();
    assert_eq!(spelled(&kept), "earth heart nato oat tehran");

    let german = "gehen\nmüde\nschön\nStraße\n";
    assert_eq!(spelled(&english(german)), "gehen mude schon strasse");
    let list = Import::new()
        .with_alphabet(&Alphabet::named("german").unwrap())
        .read(german.as_bytes())
        .unwrap();
    assert_eq!((&*spelled(&list), list.folded()), ("gehen müde schön strasse", 0));
}

#[test]
fn a_list_can_supply_its_own_alphabet() {
    let read = |text: &str| Import::new().with_own_alphabet().read(text.as_bytes()).unwrap();
    assert_eq!(read("ŻAL\nłza\nmaß\n").lexicon().alphabet().to_text(), "a l ł m s z ż");
    assert_eq!(spelled(&read("ток\nКот\n")), "кот ток");
    assert!(read("cat\ndog\n").lexicon().has_familiarity());
    assert!(!read("gatto\nmucca\n").lexicon().has_familiarity());
}

#[test]
fn scores_and_definitions_stay_with_their_words() {
    let scored = english("dog;25\ncat;60\ndog;40\nthe;0\n");
    assert_eq!(["cat", "dog", "the"].map(|word| score(&scored, word)), [60, 40, 0]);
    let counted = english("the 9000\ncat 500\ndog 400\nemu 2\n");
    assert_eq!(["the", "cat", "emu"].map(|word| score(&counted, word)), [100, 75, 25]);

    let defined = english("EMU a bird\nDOG\nCAT a pet\nCAT a whip\nCAT a whip\n");
    let lexicon = Lexicon::from_bytes(defined.lexicon().as_bytes().to_vec()).unwrap();
    let definitions: Vec<_> = lexicon.words().map(|word| lexicon.definition(&word)).collect();
    assert_eq!(definitions, [Some("a pet / a whip"), None, Some("a bird")]);
}

#[test]
fn other_programs_graphs_are_read_and_any_cut_is_refused() {
    for file in [kwg(), quackle(0), quackle(1)] {
        assert_eq!(spelled(&english(&file)), "ab abc c");
        for cut in 4..file.len() {
            assert!(Import::new().read(&file[..cut]).is_err(), "cut at {cut} of {file:?}");
        }
    }
    assert_eq!(spelled(&Import::new().with_own_alphabet().read(&quackle(1)).unwrap()), "ab abç ç");
}

#[test]
fn a_graph_that_loops_or_explodes_is_refused() {
    let looping = [kwg_edge(0, false, true, 1), kwg_edge(1, true, true, 1)];
    assert!(Import::new().read(looping.as_flattened()).unwrap_err().to_string().contains("loop"));

    let mut doubling = vec![kwg_edge(0, false, true, 1)];
    for level in 1..=40 {
        let child = if level == 40 { 0 } else { 2 * level + 1 };
        doubling.extend([kwg_edge(1, true, false, child), kwg_edge(2, true, true, child)]);
    }
    assert_eq!(Import::new().read(doubling.as_flattened()).unwrap_err().kind(), ErrorKind::Limit);
}

proptest! {
    #![proptest_config(crate::run::seeded_cases(600))]

    #[test]
    fn a_mangled_list_is_refused_or_gives_a_sound_lexicon(
        mut bytes in prop::sample::select(vec![kwg(), quackle(0), quackle(1), "CAFÉ a [n]\n\"żal\";50\n# x\nEmu's\na,b,c".into()]),
        edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
        own_alphabet in prop::bool::weighted(0.05),
    ) {
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        let import = if own_alphabet { Import::new().with_own_alphabet() } else { Import::new() };
        if let Ok(list) = import.read(&bytes) {
            prop_assert_eq!(list.lexicon().words().count(), list.lexicon().len());
        }
    }
}

#[test]
fn a_score_may_be_typed_in_full_width() {
    let list = english("cat;５０\ndog;２５\n");
    assert_eq!((score(&list, "cat"), score(&list, "dog")), (50, 25));
}
