//! What a match writes besides its table, and when it stops.

use std::fs;

use serde_json::{Value, json};

use crate::home::{Home, args, sample};

#[test]
fn a_sequential_test_stops_at_one_point_on_any_number_of_threads() {
    let home = Home::new();
    let result = |options: &str| {
        let mut result = home.json(&args(&format!("scrabble selfplay {options} --seed 1")));
        result["cpu"].take();
        result
    };
    let passed = result("equity best --sprt 50,55 --threads 1");
    assert!(passed["sprt"]["verdict"] == "high" && passed["games"].as_u64() < Some(1000));
    assert_eq!(result("equity best --sprt 50,55 --threads 4 --checkpoint saved"), passed);
    assert_eq!(result("best equity --sprt 50,55")["sprt"]["verdict"], "low");
    assert_eq!(result("best equity --sprt 50,55 --games 2")["sprt"]["verdict"], "undecided");
}

#[test]
fn a_sequential_test_needs_two_shares_and_the_whole_match() {
    for (options, cause) in [
        ("50", "two shares"),
        ("52,50", "the lower first"),
        ("0,5", "from 1 to 99"),
        ("50,NaN", "from 1 to 99"),
        ("50,52,50", "the risk"),
        ("50,52 --shard 1/2 --out part", "cannot be used with"),
    ] {
        let line = format!("scrabble selfplay best best --sprt {options}");
        assert!(Home::new().refusal(&args(&line)).contains(cause), "{options}");
    }
}

#[test]
fn records_and_positions_agree_with_each_other() {
    let home = Home::new();
    home.stdout(&args("scrabble selfplay best random --games 10 --seed 1 --records a/b --positions turns --write first.gcg"));
    assert_eq!(fs::read_dir(home.path("a/b")).unwrap().count(), 10);
    assert_eq!(home.read("first.gcg"), home.read("a/b/game-01.gcg"));

    let text = home.read("turns");
    let mut turns = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let turn = turns.find(|turn| turn["game"] == 10 && turn["turn"] == 5).unwrap();
    let cgp = home.stdout(&args("scrabble replay a/b/game-10.gcg --turn 5 --cgp"));
    assert_eq!(turn["cgp"], cgp.trim());
    let totals = &home.json(&args("scrabble replay a/b/game-10.gcg"))["totals"];
    let spread = totals[0].as_i64().unwrap() - totals[1].as_i64().unwrap();
    let outcome = json!([turn["player"], turn["result"], turn["final_spread"], turn["version"]]);
    assert_eq!(outcome, json!(["random", 0.0, spread, 1]));
}

#[test]
fn a_match_that_cannot_write_a_record_stops_and_resumes_with_each_position_once() {
    let home = Home::new();
    let line = "scrabble selfplay best best --games 40 --seed 1";
    home.stdout(&args(&format!("{line} --positions whole")));

    let line = format!("{line} --positions turns --records games --checkpoint saved");
    fs::create_dir_all(home.path("games/game-25.gcg")).unwrap();
    assert!(home.refusal(&args(&line)).contains("cannot write"));
    fs::remove_dir(home.path("games/game-25.gcg")).unwrap();
    let unfinished = home.read("turns");

    home.write("turns", "my notes\n");
    assert!(home.refusal(&args(&line)).contains("something other than"));
    home.write("turns", &unfinished[..unfinished.len() - 10]);
    assert_eq!(home.json(&args(&line))["cpu"]["games"], 40);
    assert!(home.read("turns") == home.read("whole"));
}

#[test]
fn matches_of_version_1_merge() {
    let home = Home::new();
    let unmeasured = home.json(&["merge", &sample("match-v1.part2"), &sample("match-v1.part1")]);
    assert_eq!((&unmeasured["players"][0]["wins"], &unmeasured["cpu"]), (&40.into(), &Value::Null));
    let concluded = home.json(&["merge", &sample("match-v1.concluded")]);
    let found =
        json!([concluded["games"], concluded["sprt"]["verdict"], concluded["cpu"]["games"]]);
    assert_eq!(found, json!([100, "high", 100]));
}
