use super::*;
use crate::scrabble::model::{Equity, Rack, Rules};

fn value(leaves: &Leaves, text: &str) -> f64 {
    leaves.value(&leaves.rules().read_rack(text).unwrap())
}

/// The keys `?`, `?A` and `B`.
fn klv(values: &[u8]) -> Vec<u8> {
    let node =
        |tile: u32, ends: u32, last: u32, child: u32| tile << 24 | ends << 23 | last << 22 | child;
    let fields = [4, node(0, 0, 1, 1), node(0, 1, 0, 3), node(2, 1, 1, 0), node(1, 1, 1, 0), 3];
    [fields.map(u32::to_le_bytes).as_flattened(), values].concat()
}

#[test]
fn every_format_reads_alike() {
    let rules = Rules::english();
    for bytes in [
        klv([25.0, 26.5, -2.0].map(f32::to_le_bytes).as_flattened()),
        klv([6400, 6784, -512].map(i16::to_le_bytes).as_flattened()),
        b"?,25\nA?,26.5\nB,-2".to_vec(),
        b"My leaves\r\nleave;value\r\n\"?\";25\r\n\r\n?a;26,5\r\nb;-2;\r\n".to_vec(),
    ] {
        let leaves = Leaves::read(&bytes, &rules).unwrap();
        let again = Leaves::read(&leaves.to_bytes(), &rules).unwrap();
        assert_eq!(
            ["?", "?A", "B", "C", ""].map(|leave| value(&again, leave)),
            [25.0, 26.5, -2.0, 0.0, 0.0]
        );
    }
}

fn imported(text: &str, column: Option<&str>) -> crate::Result<([f64; 3], Vec<String>)> {
    let (leaves, remarks) = Leaves::import(text.as_bytes(), &Rules::english(), column)?;
    Ok((["?", "?A", "B"].map(|leave| value(&leaves, leave)), remarks))
}

#[test]
fn exports_are_read_from_their_plain_columns() {
    for (text, said) in [
        ("? 25\n?A   26,5\nB −2", ""),
        ("leave,value\n?,25\n?A,\"26,5\"\nleave,value\nB,-2", ""),
        ("25\t?\n26.5\t?A\n-2\tB", ""),
        ("0,?,25\n1,?A,26.5\n2,B,-2", "values from 3"),
        ("?|1|25\n?A|2|26.5\nB|1|-2", "values from 3"),
        (",mean,ev,synergy\n?,55,25,\n?A,56,26.5,1\nB,35,-2,", "values from 3 (\"ev\")"),
        (
            "Leaves,2024\nLeave,Value\n?,25\n?A,26.5\nB,-2\nTotal,49.5",
            "skipped: 2, first at line 1",
        ),
        ("?,25\n?A,1\nB,-2\nA?,26.5", "last value stands: 1, first at line 4"),
        ("?,25\n?A,26.5\nB,-2\nAEINRST,50", "nobody could keep under these rules: 1"),
    ] {
        let (values, remarks) = imported(text, None).unwrap();
        assert_eq!(values, [25.0, 26.5, -2.0], "{text}");
        assert!(remarks.concat().contains(said), "{text}: {remarks:?}");
        assert_eq!(remarks.is_empty(), said.is_empty(), "{text}: {remarks:?}");
    }
}

#[test]
fn rival_columns_are_named_and_can_be_chosen() {
    let text = "tiles,old,new\n?,20,25\n?A,21,26.5\nB,-1,-2";
    let error = imported(text, None).unwrap_err();
    assert_eq!(error.kind(), crate::ErrorKind::Column);
    assert!(error.message().ends_with("2 (\"old\"), 3 (\"new\")"), "{error}");
    for column in ["New", "3", "1,new"] {
        assert_eq!(imported(text, Some(column)).unwrap().0, [25.0, 26.5, -2.0]);
    }
    assert!(imported(text, Some("4")).unwrap_err().message().contains("no column"));
}

#[test]
fn two_spanish_rs_in_a_leave_are_two_tiles() {
    let leaves = Leaves::read(b"RR,-5\n[RR],-9", &Rules::named("spanish").unwrap()).unwrap();
    assert_eq!([value(&leaves, "R R"), value(&leaves, "[RR]")], [-5.0, -9.0]);
}

#[test]
fn a_bad_line_is_named() {
    assert_eq!(Leaves::read(b"A,1\nB,one", &Rules::english()).unwrap_err().line(), Some(2));
    assert_eq!(Leaves::read(b"A,1x\nB,1", &Rules::english()).unwrap_err().line(), Some(1));
    assert_eq!(imported("Ä,1\nA,1\nB,1", None).unwrap_err().line(), Some(1));
}

#[test]
fn ranks_number_every_set_once() {
    let ranks = Ranks::new(&Rules::english(), 3);
    for size in 1..=3 {
        for rank in ranks.of_size(size) {
            assert_eq!(ranks.rank(&ranks.tiles(size, rank)), rank);
        }
    }
}

#[test]
fn the_built_in_values_are_not_stretched_to_other_tiles() {
    let english = Leaves::built_in(&Rules::english());
    assert_eq!(english.trained_on(), Some(crate::Lexicon::built_in().fingerprint()));
    assert!(
        value(&english, "?") > value(&english, "S")
            && value(&english, "S") > 0.0
            && value(&english, "Q") < 0.0
    );

    let blanks = Rules::from_toml("tiles = 'A 9/1, E 9/1, R 9/1, T 9/1, ? 10/0'").unwrap();
    assert!(Leaves::read(&english.to_bytes(), &blanks).is_err());
    assert!(value(&Leaves::built_in(&blanks), "???") < 10.0);
}

#[test]
fn each_shipped_table_serves_its_own_tiles() {
    for name in ["wwf", "super", "crossplay"] {
        let leaves = Leaves::built_in(&Rules::named(name).unwrap());
        assert_eq!(leaves.trained_on(), Some(crate::Lexicon::built_in().fingerprint()), "{name}");
        assert!(value(&leaves, "?AERST") > 20.0 && value(&leaves, "QUUVVW") < -20.0, "{name}");
    }
}

#[test]
fn the_compact_form_keeps_a_table_that_is_made_of_triples() {
    let rules = Rules::from_toml("tiles = '? 2/0, A 9/1, B 2/3, E 9/1, S 4/1'").unwrap();
    let ranks = Ranks::new(&rules, 6);
    // A term for each tile, one for each pair, and one for each `AES`.
    let worth = |leave: &Rack| {
        let [blanks, a, b, e, s] = ["?", "A", "B", "E", "S"]
            .map(|tile| leave.count(rules.read_rack(tile).unwrap()[0]) as i32);
        Equity::points(20 * blanks - 3 * b - a * a - e * e + 2 * a * e * s)
    };
    let leaves: Vec<_> =
        (0..=6).flat_map(|size| ranks.of_size(size).map(move |rank| (size, rank))).collect();
    let leaves: Vec<_> = leaves.into_iter().map(|(size, rank)| ranks.tiles(size, rank)).collect();
    let whole = Leaves::from_values(&rules, ranks, leaves.iter().map(worth), Some(7));

    let bytes = whole.to_compact_bytes();
    let read = Leaves::read(&bytes, &rules).unwrap();
    assert_eq!((bytes.len(), read.trained_on()), (30_084, Some(7)));
    for leave in leaves.iter().filter(|leave| rules.ways_to_draw(leave) > 0.0) {
        assert!((read.value(leave) - whole.value(leave)).abs() < 0.1, "{leave:?}");
    }
    assert!(Leaves::read(&bytes[..bytes.len() - 2], &rules).is_err());
}
