//! A round on one channel: who its players are, and what they have yet to be told.

use std::time::Duration;

use tilework::boggle::{Round, Standing, Verdict};

use super::message::{Casemap, MAX_TEXT, Message};
use crate::rounds;

const MAX_PLAYERS: usize = 1000;
/// The words that are named in one reply to a player. The rest are counted.
const NAMED: usize = 5;

pub(super) struct Game {
    pub(super) round: Round,
    /// When the board was sent, which starts the clock.
    pub(super) started: Option<Duration>,
    players: Vec<Player>,
    /// The player whose news goes first in the next reply.
    next_to_tell: usize,
}

struct Player {
    first_nick: String,
    nick: String,
    mask: String,
    account: Option<String>,
    present: bool,
    claims: u32,
    news: News,
}

/// What has come of a player's claims since they were last told.
#[derive(Default)]
struct News {
    points: u32,
    accepted: Few,
    refused: Few,
    capped: bool,
}

/// The first few of some things, and their number.
#[derive(Default)]
struct Few(Vec<String>, usize);

/// What a player made of a round.
pub(super) struct Outcome {
    pub(super) name: String,
    /// Who they are from round to round.
    pub(super) identity: String,
    pub(super) points: u32,
    pub(super) words: usize,
}

impl Game {
    pub(super) fn new(round: Round) -> Self {
        Self { round, started: None, players: Vec::new(), next_to_tell: 0 }
    }

    pub(super) fn time_left(&self, now: Duration) -> Duration {
        self.round.deadline().saturating_sub(
            self.started.map_or(Duration::ZERO, |started| now.saturating_sub(started)),
        )
    }

    /// Somebody who has left is the same player on returning, and whoever merely takes their nick is not.
    fn player(&mut self, message: &Message, casemap: Casemap) -> Option<usize> {
        let nick = casemap.fold(message.nick);
        let find = |is_it: &dyn Fn(&Player) -> bool| {
            self.players
                .iter()
                .position(|player| is_it(player) && casemap.fold(&player.nick) == nick)
        };
        let number = find(&|player| player.present)
            .or_else(|| find(&|player| player.mask == message.mask))
            .or_else(|| {
                let (nick, mask) = (message.nick.to_owned(), message.mask.to_owned());
                self.players.extend((self.players.len() < MAX_PLAYERS).then(|| Player {
                    first_nick: nick.clone(),
                    nick,
                    mask,
                    account: None,
                    present: true,
                    claims: 0,
                    news: News::default(),
                }));
                self.players
                    .iter()
                    .rposition(|player| player.present && player.nick == message.nick)
            })?;
        let player = &mut self.players[number];
        (player.present, player.account) =
            (true, message.account.map(str::to_owned).or(player.account.take()));
        Some(number)
    }

    /// Follows a player to a new nick, or out of the channel.
    pub(super) fn moved(&mut self, nick: &str, new_nick: Option<&str>, casemap: Casemap) {
        for player in self
            .players
            .iter_mut()
            .filter(|player| player.present && casemap.fold(&player.nick) == casemap.fold(nick))
        {
            player.present = new_nick.is_some();
            player.nick = new_nick.unwrap_or(nick).to_owned();
        }
    }

    /// After a break in the connection, nobody is known to be here.
    pub(super) fn lose_track(&mut self) {
        self.players
            .iter_mut()
            .for_each(|player| (player.present, player.news) = (false, News::default()));
    }

    pub(super) fn claim<'a>(
        &mut self,
        message: &Message,
        words: impl Iterator<Item = &'a str>,
        casemap: Casemap,
        max_claims: u32,
        now: Duration,
    ) {
        let Some((started, number)) = self.started.zip(self.player(message, casemap)) else {
            return;
        };
        for word in words {
            let claims = self.players[number].claims;
            self.players[number].claims = claims.saturating_add(1);
            if claims >= max_claims {
                self.players[number].news.capped |= claims == max_claims;
                continue;
            }
            let verdict = self.round.claim(number, word, now.saturating_sub(started));
            let why = rounds::describe(verdict, |holder| self.players[holder].nick.clone());
            // Only letters are repeated to the channel.
            let word: String = word
                .chars()
                .filter(|c| c.is_alphabetic())
                .take(20)
                .flat_map(char::to_lowercase)
                .collect();
            let news = &mut self.players[number].news;
            if let Verdict::Accepted(points) = verdict {
                news.points += points;
                news.accepted.add(word);
            } else {
                news.refused.add(format!("{word} ({why})"));
            }
        }
    }

    /// One line with the news of as many players as fit.
    pub(super) fn news(&mut self) -> Option<String> {
        let mut line = String::new();
        for number in (self.next_to_tell..self.players.len()).chain(0..self.next_to_tell) {
            let Player { nick, news, .. } = &mut self.players[number];
            let parts = [
                news.accepted.text(&format!("+{} for", news.points)),
                news.refused.text("no:"),
                news.capped.then(|| "no claims left this round".to_owned()),
            ];
            let text = parts.into_iter().flatten().collect::<Vec<_>>().join("; ");
            if text.is_empty() {
                continue;
            } else if !line.is_empty() && line.len() + nick.len() + text.len() + 5 > MAX_TEXT {
                self.next_to_tell = number;
                break;
            }
            line += &format!("{}{nick}: {text}", if line.is_empty() { "" } else { " | " });
            *news = News::default();
        }
        (!line.is_empty()).then(|| line[..line.floor_char_boundary(MAX_TEXT)].to_owned())
    }

    /// The highest score first. A player whose nick is also another's goes by the one that they began with.
    pub(super) fn outcomes(&self, casemap: Casemap) -> Vec<Outcome> {
        let mut names: Vec<String> = Vec::new();
        for player in &self.players {
            let is_shared = self
                .players
                .iter()
                .filter(|other| casemap.fold(&other.nick) == casemap.fold(&player.nick))
                .count()
                > 1;
            let mut name = if is_shared { player.first_nick.clone() } else { player.nick.clone() };
            while names.iter().any(|other| casemap.fold(other) == casemap.fold(&name)) {
                name.push('*');
            }
            names.push(name);
        }
        let outcome = |standing: &Standing| {
            let name = names[standing.player()].clone();
            let identity = self.players[standing.player()]
                .account
                .as_ref()
                .map_or_else(|| casemap.fold(&name), |account| format!("account {account}"));
            Outcome { name, identity, points: standing.points(), words: standing.words().len() }
        };
        self.round.standings().iter().map(outcome).collect()
    }
}

impl Few {
    fn add(&mut self, item: String) {
        self.1 += 1;
        self.0.extend((self.1 <= NAMED).then_some(item));
    }

    fn text(&self, label: &str) -> Option<String> {
        let more = self
            .1
            .checked_sub(NAMED)
            .filter(|&more| more > 0)
            .map_or(String::new(), |more| format!(" and {more} more"));
        (self.1 > 0).then(|| format!("{label} {}{more}", self.0.join(", ")))
    }
}
