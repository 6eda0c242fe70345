//! The manual's examples. In a `console` block, `$ ` starts a command and the lines after it are its output.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::home::{Home, args};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[test]
fn every_console_example_prints_what_it_shows() {
    let pages =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in pages
        .filter(|page| page.extension().is_some_and(|kind| kind == "md"))
        .chain([Path::new(ROOT).join("README.md")])
    {
        let (home, text) = (Home::new(), fs::read_to_string(&page).unwrap());
        for block in text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap())
        {
            for example in block.split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let output = home.shell(&format!("exec 2>&1; {command}"));
                assert_eq!(
                    String::from_utf8_lossy(&output.stdout).trim_end(),
                    shown.trim_end(),
                    "{}: {command}",
                    page.display()
                );
                examples += 1;
            }
        }
    }
    assert!(examples > 15);
}

#[test]
fn the_example_games_are_what_their_seed_gives() {
    for pairing in ["random random", "random best", "best best"] {
        let kept =
            fs::read_to_string(format!("{ROOT}/docs/games/{}.txt", pairing.replace(' ', "-")))
                .unwrap();
        assert!(
            Home::new().stdout(&args(&format!("scrabble selfplay {pairing} --seed 1"))) == kept,
            "{pairing}"
        );
    }
}
