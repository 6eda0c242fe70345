//! Anagrams, Boggle and word lists.

use std::fs;

use crate::home::{Home, args, sample};

#[test]
fn a_file_of_phrases_becomes_an_out_file_or_nothing() {
    let home = Home::new();
    home.write("list", "a\nbiz\nerr\nbizarre\n");
    home.write("data1.dat", "\u{feff}Raz iber\r\n\r\n---\r\n");
    home.stdout(&args("anagram --file data1.dat --words list --sets --max-words 1"));
    assert_eq!(home.read("data1.dat.out"), "Raz iber:\nbizarre\n\n---:\n\n");
    for (phrases, cause) in
        [("cat\nr2d2", "line 2: '2'"), ("william shakespeare", "more than 1 GB")]
    {
        home.write("bad", phrases);
        assert!(
            home.refusal(&args("anagram --file bad")).contains(cause)
                && !home.path("bad.out").exists()
        );
    }
}

#[test]
fn json_has_its_fixed_shapes() {
    let home = Home::new();
    assert_eq!(
        home.stdout(&args("anagram raziber --limit 1 --json")),
        "{\"words\":[\"bizarre\"]}\n"
    );
    assert!(home.json(&args("anagram raziber --count"))["count"].is_string());
    assert_eq!(
        home.piped(&args("boggle score --file - --json"), "qzix\n"),
        "{\"board\":\"qzix\",\"points\":1,\"words\":1}\n"
    );
    for (line, code) in [("boggle solve abc --json", "board"), ("anagram --bogus --json", "usage")]
    {
        assert_eq!(
            serde_json::from_str::<serde_json::Value>(&home.refusal(&args(line))).unwrap()["error"]
                ["code"],
            code
        );
    }
    assert_eq!(home.run(&args("words check qi qz"), "").status.code(), Some(1));
}

#[test]
fn a_bad_board_in_a_file_is_named_by_its_line() {
    let home = Home::new();
    home.write("boards", "cats\n".repeat(20_000) + "cat\n");
    assert!(
        home.refusal(&args("boggle score --file boards"))
            .contains("boards: line 20001: the board has 3 cells")
    );
}

#[test]
fn a_round_of_boggle_can_be_played_from_a_pipe() {
    let home = Home::new();
    let board = home.stdout(&args("boggle roll --seed 1 --min-words 50"));
    let solved: serde_json::Value =
        serde_json::from_str(&home.piped(&args("boggle solve --json"), &board)).unwrap();
    let round = home.piped(
        &args("boggle play --seed 1 --min-words 50"),
        &(home.piped(&args("boggle solve --bog"), &board) + "zzz"),
    );
    assert!(
        round.contains("not on the board")
            && round.contains(&format!("Final score: {}\n", solved["points"]))
            && round.contains("(100%)")
    );
}

#[test]
fn lists_are_installed_chosen_and_removed() {
    let home = Home::new();
    home.write("list", "żaba\nżal\nłza\n42\n");
    for _ in ["compiled", "cached"] {
        let said =
            String::from_utf8(home.run(&args("words list --words list"), "").stderr).unwrap();
        assert!(
            said.contains("skipped 1 entry (first at line 4") && said.contains("--alphabet auto"),
            "{said}"
        );
    }
    home.stdout(&args("words add pl list --alphabet polish"));
    home.stdout(&args("words default pl"));
    assert_eq!(home.stdout(&args("anagram laż")), "żal\n");
    home.stdout(&args("words check cat --words built-in"));
    home.stdout(&args("words remove pl"));
    home.stdout(&args("words check cat"));
}

#[test]
fn an_english_default_list_does_not_pass_for_french() {
    let home = Home::new();
    home.write("list", "cat\nact\n");
    home.stdout(&args("words add mine list"));
    home.stdout(&args("words default mine"));
    home.stdout(&args("scrabble moves --rack CAT"));
    assert!(
        home.refusal(&args("scrabble moves --rack CAT --rules french"))
            .contains("not in the french alphabet")
    );
}

#[test]
fn an_installed_list_of_version_1_opens() {
    let home = Home::new();
    fs::create_dir_all(home.path(".local/share/tilework/lists")).unwrap();
    fs::copy(sample("de-v1.list"), home.path(".local/share/tilework/lists/de.list")).unwrap();
    assert_eq!(
        home.json(&args("words check BÄR --words de"))["words"][0]["definition"],
        "ein Tier"
    );
}
