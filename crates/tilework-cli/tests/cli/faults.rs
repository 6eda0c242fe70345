//! Limits, and a machine that does not cooperate.

use std::fs;

use crate::home::{Home, Running, args, eventually};

#[test]
fn input_past_a_limit_is_refused_within_a_cap_on_memory_and_time() {
    let home = Home::new();
    fs::File::create(home.path("huge")).unwrap().set_len(4 << 30).unwrap();
    home.write("long", "a".repeat(500_000));
    home.write("many.gcg", "#player1 a\n".to_owned() + &">a: - +0 0\n".repeat(3000));
    for (line, cause) in [
        ("words list --words huge", "limit of 256 MB"),
        ("boggle score --file huge", "limit of 1024 MB"),
        ("merge huge", "limit of 1024 MB"),
        ("scrabble replay /dev/zero", "limit of 4 MB"),
        ("scrabble replay many.gcg", "at most 2000 events"),
        ("scrabble moves --rack A --rules ./huge", "limit of 1 MB"),
        ("scrabble moves --rack A --board huge", "limit of 1 MB"),
        ("scrabble moves --rack A --leaves huge", "limit of 256 MB"),
        ("scrabble play < long", "at most 4096 bytes"),
        ("boggle solve < long", "at most 32x32"),
        ("anagram --file long", "the limit is 120"),
        (
            "anagram the quick brown fox jumps over the lazy dog again and again --count",
            "more memory",
        ),
    ] {
        let output = home.shell(&format!("ulimit -v 400000; ulimit -t 20; tilework {line}"));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(cause), "{line}: {said}");
    }
}

#[test]
fn a_full_disk_leaves_the_old_file_and_no_other() {
    let home = Home::new();
    home.write("data", "astronomer");
    home.write("data.out", "old");
    assert_eq!(
        home.shell("trap '' XFSZ; ulimit -f 8; tilework anagram --file data").status.code(),
        Some(2)
    );
    assert_eq!(home.shell("tilework words list > /dev/full").status.code(), Some(2));
    assert_eq!(
        (home.read("data.out"), fs::read_dir(home.path("")).unwrap().count()),
        ("old".to_owned(), 2)
    );
}

#[test]
fn ctrl_c_leaves_no_half_written_file() {
    let home = Home::new();
    home.write("data", "william shakespeare");
    let (mut job, files) = (
        Running::start(
            &mut home.command(&args("anagram --file data --force --engine sorted --min-len 2")),
        ),
        || fs::read_dir(home.path("")).unwrap().count(),
    );
    eventually(|| (files() == 2).then_some(()));
    home.shell(&format!("kill -INT {}", job.0.id()));
    eventually(|| job.0.try_wait().unwrap());
    assert_eq!(files(), 1);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for line in [
        "anagram william shakespeare",
        "anagram william shakespeare --json",
        "words list",
        "words list --json",
        "boggle roll --count 1000000",
    ] {
        let output = Home::new().shell(&format!("(tilework {line}; echo $? >&2) | head -1"));
        assert_eq!(String::from_utf8_lossy(&output.stderr), "0\n", "{line}");
    }
}

#[test]
fn the_cache_may_be_raced_for_damaged_or_out_of_reach() {
    let home = Home::new();
    home.write("list", "cat\nact\n");
    let run = "tilework anagram tac --words list";
    let scripts = [
        format!("{run} > /dev/null & {run}; wait"),
        format!("truncate -s 100 .cache/tilework/*.image; {run}"),
        format!(
            "for image in .cache/tilework/*.image; do printf xx | dd of=$image bs=1 seek=260 conv=notrunc; done; {run}"
        ),
        format!("HOME=/dev/null/nowhere {run}"),
    ];
    for script in scripts {
        assert_eq!(home.shell(&script).stdout, b"act\ncat\n", "{script}");
    }
}
