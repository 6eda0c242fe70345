//! A libFuzzer target for each parser, which `scripts/fuzz` builds and runs. It is an example so
//! that the repository has no second package with a binary, which would break `cargo install --git`.
//!
//! In an ordinary build, it lists the parsers and writes their samples under a folder.
#![cfg_attr(fuzzing, no_main)]
#![allow(dead_code)]

#[path = "../tests/parsers/mod.rs"]
mod parsers;

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    static CHOSEN: std::sync::LazyLock<&parsers::Parser> = std::sync::LazyLock::new(|| {
        let name = std::env::var("PARSER").expect("PARSER names a parser");
        parsers::PARSERS.iter().find(|parser| parser.name == name).expect("there is such a parser")
    });
    let _ = (CHOSEN.read)(bytes);
});

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    let root =
        std::path::PathBuf::from(std::env::args_os().nth(1).unwrap_or_else(|| "corpus".into()));
    for parser in parsers::PARSERS {
        std::fs::create_dir_all(root.join(parser.name))?;
        for (number, sample) in parser.samples.iter().enumerate() {
            std::fs::write(root.join(parser.name).join(format!("sample-{number}")), sample)?;
        }
        println!("{}", parser.name);
    }
    Ok(())
}
