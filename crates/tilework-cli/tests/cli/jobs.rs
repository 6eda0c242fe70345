//! Long jobs give one result, whether they are run whole, killed and resumed, or split and merged.

use std::fs;

use crate::home::{Home, Running, args, eventually, sample};

const RULES: &str = "rack = 5\ntiles = '? 2/0, A 9/1, E 9/1, I 4/1, N 4/1, R 6/1, S 4/1, T 6/1'";

/// Kills a job once its checkpoint shows some progress, and then runs it again.
fn kill_and_resume(home: &Home, line: &str, checkpoint: &str) -> String {
    let line = format!("{line} --threads 1 --checkpoint-every 0");
    let job = Running::start(&mut home.command(&args(&line)));
    eventually(|| {
        fs::read(home.path(checkpoint))
            .ok()
            .filter(|bytes| !String::from_utf8_lossy(bytes).contains("\"done\":0}"))
    });
    drop(job);
    let output = home.run(&args(&line), "");
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("Resuming")
            && !home.path(checkpoint).exists()
    );
    String::from_utf8(output.stdout).unwrap()
}

fn split_and_merge(home: &Home, line: &str) -> String {
    for shard in 1..=3 {
        home.stdout(&args(&format!("{line} --shard {shard}/3 --out part{shard}")));
    }
    home.stdout(&args("merge part3 part1 part2"))
}

#[test]
fn proofs_and_matches_resume_and_merge() {
    for line in [
        "boggle prove --size 2x3 --min-points 110",
        "scrabble selfplay best random --games 400 --seed 7",
    ] {
        let home = Home::new();
        let whole = home.stdout(&args(line));
        assert!(whole.lines().count() > 2);
        assert_eq!(kill_and_resume(&home, &format!("{line} --checkpoint saved"), "saved"), whole);
        assert_eq!(split_and_merge(&home, line), whole);
    }
}

#[test]
fn training_resumes_and_merges() {
    let (home, line) = (Home::new(), "scrabble train --rules rules.toml --samples 30000");
    home.write("rules.toml", RULES);
    let whole = home.stdout(&args(&format!("{line} --rounds 2 --out whole")));
    assert_eq!(
        kill_and_resume(&home, &format!("{line} --rounds 2 --out resumed"), "resumed.checkpoint.1"),
        whole
    );
    assert_eq!(fs::read(home.path("whole")).unwrap(), fs::read(home.path("resumed")).unwrap());
    assert_eq!(
        split_and_merge(&home, line),
        home.stdout(&args(&format!("{line} --rounds 1 --out one")))
    );
}

#[test]
fn a_shard_is_done_again_only_if_its_file_does_not_hold_it() {
    let home = Home::new();
    let is_kept = |options: &str| {
        let line = format!("scrabble selfplay best best --games 4 --out part {options}");
        let output = home.run(&args(&line), "");
        assert!(output.status.success());
        String::from_utf8_lossy(&output.stderr).contains("already holds")
    };
    assert!(!is_kept("--shard 1/2"));
    assert!(is_kept("--shard 1/2"));
    assert!(!is_kept("--shard 2/2"));
    assert!(!is_kept("--shard 2/2 --seed 9"));
    let whole = fs::read(home.path("part")).unwrap();
    home.write("part", &whole[..whole.len() - 1]);
    assert!(!is_kept("--shard 2/2 --seed 9"));
    assert!(is_kept("--shard 2/2 --seed 9"));
}

#[test]
fn a_job_keeps_to_its_memory_or_says_that_it_cannot() {
    let home = Home::new();
    home.write("few", "oaanetriihkriflv\n");
    home.write("many", "oaanetriihkriflv\n".repeat(1_000_000));
    let score = |file| ["boggle", "score", "--file", file, "--memory", "32", "--json"];
    assert!(home.stdout(&score("few")).contains("points"));
    let refusal: serde_json::Value = serde_json::from_str(&home.refusal(&score("many"))).unwrap();
    assert_eq!(refusal["error"]["code"], "limit");
    assert!(refusal["error"]["message"].as_str().unwrap().contains("more than 32 MB"));
}

#[test]
fn moves_that_do_not_fit_in_memory_come_in_pages() {
    let home = Home::new();
    let moves =
        |options: &str| home.stdout(&args(&format!("scrabble moves --rack AEIRS?? {options}")));
    // A page then holds 32,768.
    let paged = moves("--top 34000 --memory 32");
    assert!(paged.lines().count() > 34_000);
    assert!(paged == moves("--top 34000"));
    let listed: serde_json::Value = serde_json::from_str(&moves("--top 5000 --json")).unwrap();
    assert_eq!(listed["moves"].as_array().unwrap().len(), 5000);
}

#[test]
fn a_merge_names_the_part_that_is_wrong() {
    let home = Home::new();
    for (name, options) in
        [("one", "1/2 --seed 1"), ("two", "2/2 --seed 1"), ("foreign", "2/2 --seed 2")]
    {
        home.stdout(&args(&format!(
            "scrabble selfplay best best --games 40 --out {name} --shard {options}"
        )));
    }
    let bytes = fs::read(home.path("two")).unwrap();
    home.write("cut", &bytes[..bytes.len() - 20]);
    for (parts, cause) in [
        ("one", "missing part 2/2"),
        ("one two one", "1/2 is repeated"),
        ("one cut", "cut: the file is truncated"),
        ("one foreign", "foreign is not from the same job as one: it has another seed"),
    ] {
        assert!(home.refusal(&args(&format!("merge {parts}"))).contains(cause), "{parts}");
    }
}

#[test]
fn parts_of_version_1_merge() {
    assert_eq!(
        Home::new().stdout(&["merge", &sample("prove-v1.part2"), &sample("prove-v1.part1")]),
        "aest\t24\t24\naets\t24\t24\naste\t24\t24\n"
    );
}
