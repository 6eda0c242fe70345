//! The program's own parsers on damaged input: as a property test, and as libFuzzer targets for `scripts/fuzz`.

use anyhow::Result;
use tilework::Alphabet;
use tilework::scrabble::MatchReport;
use xxhash_rust::xxh3::xxh3_64;

use crate::cmd::scrabble::player::Player;
use crate::irc::rig;
use crate::jobs::Part;
use crate::lists::installed;

/// `parser` is the name of a folder of sound input under `tests/seeds`.
fn read(parser: &str, bytes: &[u8]) -> Result<()> {
    if parser == "irc" { rig::hear_lines(bytes) } else { settings(bytes) }
}

/// Reads the bytes as each kind of setting or header. It is enough that one of them is sound.
fn settings(bytes: &[u8]) -> Result<()> {
    let text = String::from_utf8_lossy(bytes);
    let part = || -> Result<()> {
        // With its checksum mended, so that the damage gets past that.
        let part = Part::parse(&[bytes, &xxh3_64(bytes).to_le_bytes()].concat())?;
        assert!(part.remaining().start <= part.remaining().end);
        Ok(MatchReport::new(part.results()).map(drop)?)
    };
    let list = || -> Result<()> {
        let (name, letters) = installed::parse("list", bytes.to_vec())?.0.alphabet;
        Ok(Alphabet::new(&name, letters.split(' ')).map(drop)?)
    };
    part().or(list()).or(text.parse::<Player>().map(drop)).or(rig::check_options(&text))
}

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = read(&std::env::var("PARSER").expect("PARSER names a parser"), bytes);
});

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::seeded_cases(200))]

    #[test]
    fn damage_never_causes_a_panic(at: usize, cut in 0..9_usize, patch in "[ -~\n\0é]{0,3}") {
        for name in ["irc", "settings"] {
            let folder = format!("{}/tests/seeds/{name}", env!("CARGO_MANIFEST_DIR"));
            for file in std::fs::read_dir(folder).unwrap() {
                let mut bytes = std::fs::read(file.unwrap().path()).unwrap();
                read(name, &bytes).unwrap();
                let at = at % bytes.len();
                bytes.splice(at..bytes.len().min(at + cut), patch.bytes());
                let _ = read(name, &bytes);
            }
        }
    }
}
