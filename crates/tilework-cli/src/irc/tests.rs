//! The protocol and the referee, driven line by line with no network.

use std::time::Duration;

use proptest::prelude::*;
use tilework::Lexicon;
use tilework::boggle::{Grid, Rules, Solver};

use super::config::Config;
use super::message;
use super::rig::{Bot, config};
use super::session::End;

impl<'a> Bot<'a> {
    /// A bot in the middle of a round, and the words on its board.
    fn playing(config: &'a Config, casemap: &str) -> (Self, Vec<String>) {
        let mut bot = Self::new(config);
        bot.hear(&format!(
            ":s 001 bogbot :hi\n:s 005 bogbot CASEMAPPING={casemap} :yes\n:bogbot!u@h JOIN #B"
        ));
        bot.wait(20);
        bot.hear(":ann!ann@h PRIVMSG #b :!boggle");
        let lexicon = Lexicon::built_in();
        let grid = Grid::parse(&bot.wait(0)[0], lexicon.alphabet(), None).unwrap();
        let words = Solver::new(&lexicon, Rules::new())
            .solve(&grid)
            .into_iter()
            .filter(|found| found.points() == 1);
        (bot, words.map(|found| lexicon.alphabet().spell(found.word())).collect())
    }

    fn hear(&mut self, lines: &str) {
        self.try_hear(lines).unwrap();
    }

    fn say(&mut self, nick: &str, text: &str) {
        self.hear(&format!(":{nick}!{nick}@h PRIVMSG #b :{text}"));
    }

    /// What is sent now and over the next so many seconds.
    fn wait(&mut self, seconds: u64) -> Vec<String> {
        let (end, mut sent) = (self.now + Duration::from_secs(seconds), Vec::new());
        loop {
            sent.extend(std::iter::from_fn(|| {
                self.session.poll(&mut self.referee, self.now).unwrap()
            }));
            if self.now == end {
                return sent;
            }
            self.now += Duration::from_millis(250);
        }
    }

    fn final_scores(&mut self) -> String {
        self.say("op", "!stop");
        self.wait(0)[0].split_once("Final scores: ").unwrap().1.to_owned()
    }
}

#[test]
fn registration_answers_pings_and_finds_a_free_nick() {
    let config = config("");
    let mut bot = Bot::new(&config);
    bot.hear(
        "PING :early\n:s CAP * LS :multi-prefix\n:s 433 * bogbot :taken\n:s 432 * bogbot1 :refused",
    );
    assert_eq!(
        bot.wait(10),
        [
            "PONG :early",
            "CAP LS 302",
            "NICK bogbot",
            "USER tilework 0 * :Boggle referee",
            "CAP END",
            "NICK bogbot1",
            "NICK bogbot2"
        ]
    );
    bot.hear(":s 001 other :hi\n:other!u@h JOIN #b\n:other!u@h PRIVMSG #b :!help\n:x!u@h NOTICE #b :!help");
    assert_eq!(bot.wait(121), ["JOIN #b", "PING :tilework"]);
    assert!(bot.session.poll(&mut bot.referee, Duration::from_secs(200)).is_err());
}

#[test]
fn sasl_sends_its_password_in_pieces_and_stops_on_failure() {
    let config =
        config(&format!("tls = true\nsasl-user = 'me'\nsasl-password = '{}'", "p".repeat(294)));
    let mut bot = Bot::new(&config);
    bot.hear(":s CAP * LS * :account-tag\n:s CAP * LS :sasl=PLAIN\n:s CAP * ACK :sasl\nAUTHENTICATE +\n:s 903 me :ok");
    let sent = bot.wait(20);
    assert_eq!(
        [&sent[3], &sent[4], &sent[6], &sent[7]],
        ["CAP REQ :account-tag sasl", "AUTHENTICATE PLAIN", "AUTHENTICATE +", "CAP END"]
    );
    assert_eq!((&sent[5][..21], sent[5].len()), ("AUTHENTICATE bWUAbWUA", 413));
    for refusal in [":s 904 me :no", ":s 001 me :hi", ":s CAP * LS :"] {
        assert!(matches!(Bot::new(&config).try_hear(refusal), Err(End::Fatal(_))));
    }
}

#[test]
fn thirty_joins_keep_to_the_rate() {
    let config =
        config(&format!("channels = {:?}", (0..30).map(|n| format!("#c{n}")).collect::<Vec<_>>()));
    let mut bot = Bot::new(&config);
    bot.hear(":s 001 bogbot :hi");
    assert_eq!([0, 2, 10, 60].map(|seconds| bot.wait(seconds).len()), [5, 1, 5, 22]);
}

#[test]
fn a_flood_of_claims_does_not_delay_the_end() {
    let config = config("round-seconds = 30");
    let (mut bot, words) = Bot::playing(&config, "ascii");
    for second in 0..29 {
        (0..40).for_each(|player| {
            bot.say(&format!("p{player}"), &format!("bog {} zz{second} !help", words.join(" ")))
        });
        assert!(bot.wait(1).iter().all(|line| line.len() < 400 && !line.contains("Time up")));
    }
    assert!(
        bot.wait(1)
            .iter()
            .any(|line| line.ends_with(&format!("Time up! Final scores: p0 {}", words.len())))
    );
}

#[test]
fn claims_are_answered_and_can_be_capped() {
    let config = config("max-claims = 4");
    let (mut bot, words) = Bot::playing(&config, "ascii");
    bot.say(
        "ann",
        &format!(
            "\x02BOG\x02 {0} bog {0} bog a bog xxx bog {1}",
            words[0].to_uppercase(),
            words[1]
        ),
    );
    let wanted = format!(
        "ann: +1 for {0}; no: {0} (already taken by ann), a (too short), xxx (not on the board); no claims left this round",
        words[0]
    );
    assert!(bot.wait(0)[0].ends_with(&wanted));
    assert_eq!(bot.final_scores(), "ann 1");
    bot.say("bo", "!top");
    assert!(bot.wait(20).contains(&"PRIVMSG #b :Top players: ann 1".to_owned()));
}

#[test]
fn points_follow_a_new_nick_and_never_pass_to_whoever_takes_an_old_one() {
    let config = config("");
    let (mut bot, words) = Bot::playing(&config, "ascii");
    for (nick, words) in [("x", &words[..3]), ("y", &words[3..5]), ("z", &words[5..6])] {
        bot.say(nick, &format!("bog {}", words.join(" ")));
    }
    bot.hear(":x!x@h QUIT :bye\n:y!y@h NICK x\n:z!z@h NICK :zed");
    assert_eq!(bot.final_scores(), "x 3, y 2, zed 1");
}

#[test]
fn the_servers_case_mapping_says_who_is_who() {
    let config = config("");
    for (casemap, wanted) in [("ascii", "p[1] 1, p{1} 1"), ("rfc1459", "p[1] 2")] {
        let (mut bot, words) = Bot::playing(&config, casemap);
        bot.say("p[1]", &format!("bog {}", words[0]));
        bot.say("p{1}", &format!("bog {}", words[1]));
        assert_eq!(bot.final_scores(), wanted);
    }
}

#[test]
fn after_a_kick_only_an_invitation_brings_us_back() {
    let config = config("");
    let (mut bot, _) = Bot::playing(&config, "ascii");
    bot.hear(":op!u@h KICK #b bogbot :out\n:op!u@h INVITE bogbot #elsewhere");
    assert!(bot.wait(100).is_empty());
    bot.hear(":op!u@h INVITE bogbot #b");
    assert_eq!(bot.wait(0), ["JOIN #b"]);
}

#[test]
fn long_text_is_split_by_bytes_and_loses_nothing() {
    for text in ["Ż".repeat(300), "x".repeat(505)] {
        let lines = message::split(&text);
        assert!(
            lines.len() > 1
                && lines.concat() == text
                && lines.iter().all(|line| line.len() <= message::MAX_TEXT)
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(100))]

    #[test]
    fn no_input_becomes_a_second_command(lines in prop::collection::vec("(@[a-z=;]{0,9} )?(:[a-z\r]{0,3}!u@h )?(PRIVMSG #b :(bog |!stop|!board)|PING |NICK |KICK #b |005 |INVITE )[\\PC\r\0\x03]{0,20}", 1..8)) {
        let config = config("");
        let (mut bot, _) = Bot::playing(&config, "ascii");
        bot.hear(&lines.join("\n"));
        for line in bot.wait(10) {
            let bytes = message::encode(&line);
            prop_assert!(line.starts_with("PRIVMSG #b :") || line.starts_with("PONG :") || line == "JOIN #b");
            prop_assert!(bytes.len() <= 512 && !bytes[..bytes.len() - 2].iter().any(|byte| b"\r\n\0".contains(byte)));
        }
    }
}
