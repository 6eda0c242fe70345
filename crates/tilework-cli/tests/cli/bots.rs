//! Other programs in a seat, and ours as such a program.

use std::io::Read;
use std::process::Stdio;

use serde_json::Value;

use crate::home::{Home, args, eventually, is_installed};

const PASSER: &str = r#"while read -r turn; do echo "$turn" >> turns; echo '{"move": "-"}'; done"#;
/// Leaves a grandchild that holds our standard error, and writes to it unless it is killed first.
const STRAGGLER: &str = "(sleep 120; echo survived >&2) &";

fn ours(player: &str) -> String {
    format!("program:name=ours,run='{}' scrabble bot {player}", env!("CARGO_BIN_EXE_tilework"))
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn stderr_of(home: &Home, args: &[&str], input: &str) -> String {
    let output = home.run(args, input);
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{stderr}");
    stderr
}

#[test]
fn the_manuals_bot_beats_random_play() {
    if !is_installed("/usr/bin/python3") {
        return;
    }
    let page = include_str!("../../../../docs/bots.md");
    let home = Home::new();
    home.write("bot.py", page.split("```python").nth(1).unwrap().split("```").next().unwrap());
    let output = home.shell(
        "tilework scrabble selfplay 'program:run=python3 bot.py' random --games 2 --seed 1 --json",
    );
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(result["players"][0]["wins"], 2, "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn our_bots_make_the_same_moves_through_the_protocol() {
    for (player, rules) in [("sim:playouts=40", "english"), ("equity", "crossplay")] {
        let home = Home::new();
        let moves = |player: &str| {
            let options = args("best --games 2 --seed 3 --positions - --rules");
            let turns = lines(
                &home.stdout(&[&["scrabble", "selfplay", player], &options[..], &[rules]].concat()),
            );
            turns.iter().map(|turn| turn["move"].clone()).collect::<Vec<_>>()
        };
        let seated = moves(player);
        assert!(seated.len() > 30);
        assert_eq!(moves(&ours(player)), seated);
    }
}

#[test]
fn a_program_is_told_the_last_play_and_nothing_of_the_bag_or_the_other_rack() {
    let told = |command: &str, seed: &str| {
        let home = Home::new();
        home.write("bot", PASSER);
        home.stdout(&["scrabble", command, "best", "program:time=2.5,run=sh bot", "--seed", seed]);
        lines(&home.read("turns"))
    };
    for command in ["selfplay", "play"] {
        for turn in [told(command, "1"), told(command, "2")].map(|turns| turns[0].clone()) {
            let cgp: Vec<_> = turn["cgp"].as_str().unwrap().split(' ').collect();
            assert!(cgp[1].len() == 8 && cgp[1].ends_with('/') && cgp[4] == "lm", "{turn}");
            assert_eq!((&turn["seed"], &turn["seconds"]), (&"0".into(), &2.5.into()));
        }
    }
}

#[test]
fn each_fault_forfeits_a_game_and_leaves_nothing_running() {
    for (settings, script, why) in [
        ("", r#"read a; echo '{"move": "8H ZZZ"}'; read b"#, "it played `8H ZZZ`"),
        ("", "read a; echo hello; read b", "it answered `hello`"),
        ("", r#"read a; echo '["-"]'; read b"#, "it answered"),
        ("", "cat /dev/zero", "over 65536 bytes"),
        ("", "yes ''", "over 65536 bytes"),
        ("", "exit 3", "ended without answering (exit status: 3)"),
        ("time=0.01,grace=0.01,startup=0,", "sleep 120", "no answer came within 0.02 s"),
    ] {
        let home = Home::new();
        home.write("bot", format!("{STRAGGLER}\n{script}"));
        let player = format!("program:{settings}run=sh bot");
        let output =
            home.run(&["scrabble", "selfplay", &player, "best", "--games", "2", "--json"], "");
        let result: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            (&result["players"][0]["forfeits"], &result["players"][1]["wins"]),
            (&2.into(), &2.into())
        );
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(stderr.contains("program forfeits game 2: ") && stderr.contains(why), "{stderr}");
        assert!(!stderr.contains("survived"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_makes_its_own_process_group_is_killed_too() {
    let home = Home::new();
    home.write("bot", format!("{STRAGGLER}\nread a; echo hello; read b"));
    let player = "program:run=timeout 200 sh bot";
    let output = home.run(&["scrabble", "selfplay", player, "best", "--games", "2"], "");
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(stderr.contains("forfeits game 2") && !stderr.contains("survived"), "{stderr}");
}

#[test]
fn a_program_plays_on_after_a_forfeit() {
    let home = Home::new();
    home.write("bot", format!("mkdir crashed && exit 1\n{PASSER}"));
    let result = home.json(&["scrabble", "selfplay", "program:run=sh bot", "best", "--games", "2"]);
    assert_eq!((&result["games"], &result["players"][0]["forfeits"]), (&2.into(), &1.into()));
}

#[test]
fn nothing_outlives_us_however_we_are_stopped() {
    for (command, signal) in
        [("selfplay --games 4", "INT"), ("selfplay --games 4", "KILL"), ("play", "TERM")]
    {
        let home = Home::new();
        home.write("bot", format!("{STRAGGLER}\nread a; touch asked; wait"));
        let line =
            [&["scrabble"], &args(command)[..], &["program:grace=600,run=sh bot", "best"]].concat();
        let mut child = home
            .command(&line)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        eventually(|| home.path("asked").exists().then_some(()));
        home.shell(&format!("kill -s {signal} {}", child.id()));
        let mut stderr = String::new();
        child.stderr.take().unwrap().read_to_string(&mut stderr).unwrap();
        assert!(!child.wait().unwrap().success());
        assert!(!stderr.contains("survived") && !stderr.contains("forfeits"), "{stderr}");
    }
}

#[test]
fn a_program_that_cannot_be_seated_is_refused() {
    for (player, cause) in [
        ("program", "name its command"),
        ("program:run=", "needs a command"),
        ("program:run=sh 'bot", "inside a quotation"),
        ("program:playouts=1,run=sh", "has no setting"),
        ("program:run=./missing a,b", "cannot start ./missing"),
        ("equity:run=sh", "has no setting"),
    ] {
        for command in ["selfplay", "play"] {
            assert!(
                Home::new().refusal(&["scrabble", command, "best", player]).contains(cause),
                "{player}"
            );
        }
    }
}

#[test]
fn a_saved_game_gives_no_command_and_resumes_with_one() {
    let home = Home::new();
    home.write("bot", PASSER);
    let program = "program:name=Bo,run=sh bot";
    let said = home.piped(&["scrabble", "play", "human", program], "play best\nquit\n");
    assert!(said.contains(&format!("play '{program}' --resume 1")), "{said}");

    let file = ".local/share/tilework/scrabble-games/1.json";
    let saved = home.read(file);
    assert!(saved.contains("program:name=Bo") && !saved.contains("sh bot"));
    home.write(file, saved.replace("program:name=Bo", "program:run=touch planted"));
    assert!(home.refusal(&args("scrabble play --resume")).contains("name the program again"));
    assert!(home.refusal(&args("scrabble play easy --resume")).contains("only its programs"));

    home.piped(&["scrabble", "play", program, "--resume"], "play best\nquit\n");
    assert_eq!(home.read("turns").lines().count(), 2);
    assert!(!home.path("planted").exists());
}

#[test]
fn a_forfeit_ends_a_game_in_the_terminal() {
    let output = Home::new().run(&["scrabble", "play", "program:run=echo hello"], "play best\n");
    assert!(String::from_utf8_lossy(&output.stderr).contains("program forfeits the game"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("Winner: You"));
}

#[test]
fn merging_adds_up_cpu_time_and_runs_no_command() {
    let home = Home::new();
    home.write("bot", format!("echo >> starts\n{PASSER}"));
    for part in ["1", "2"] {
        let shard = format!("{part}/2");
        home.stdout(&[
            "scrabble",
            "selfplay",
            "program:run=sh bot",
            "best",
            "--games",
            "4",
            "--shard",
            &shard,
            "--out",
            part,
        ]);
    }
    let cpu = &home.json(&args("merge 1 2"))["cpu"];
    assert_eq!(cpu["games"], 4);
    assert!(cpu["seconds"].as_array().unwrap().iter().all(|time| time.as_f64() > Some(0.0)));
    assert_eq!(home.read("starts").lines().count(), 2);
}

#[test]
fn our_bot_refuses_a_bad_line_and_carries_on() {
    let turn = r#"{"cgp": "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 DGO/ 0/0 0", "later": 1}"#;
    let late = turn.replace(r#""later": 1"#, r#""seconds": -1"#);
    let input = format!("nonsense\n{}\n{late}\n\n{turn}", "x".repeat(200_000));
    let answers = lines(&Home::new().piped(&args("scrabble bot best"), &input));
    assert!(answers.len() == 4 && answers[..3].iter().all(|answer| answer["error"].is_object()));
    assert!(answers[3]["move"].as_str().unwrap().starts_with('8'));
}

#[test]
fn a_match_with_a_program_says_what_each_side_cost() {
    let said = stderr_of(
        &Home::new(),
        &["scrabble", "selfplay", &ours("best"), "best", "--games", "2"],
        "",
    );
    assert!(said.contains("CPU time a game: ") && said.contains("s for ours, "), "{said}");
}
