//! One connection's side of the protocol: registering, logging in, staying alive, and pacing what is sent.

use std::collections::VecDeque;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::config::Config;
use super::message::{Casemap, Message};
use super::referee::Referee;
use super::throttle::Throttle;

/// The silence after which we ping, and after which we give up.
const QUIET: Duration = Duration::from_secs(120);
const DEAD: Duration = Duration::from_secs(180);
const MAX_NICK_TRIES: u32 = 9;
/// Lines of the burst that small talk leaves for a board or the end of a round.
const RESERVE: u32 = 2;

/// Why a connection ended.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum End {
    /// It is worth trying again.
    Lost(String),
    /// Trying again would only annoy the server.
    Fatal(String),
}

pub(super) struct Session<'a> {
    config: &'a Config,
    nick: String,
    nick_tries: u32,
    capabilities: String,
    logged_in: bool,
    registered: bool,
    pong: Option<String>,
    commands: VecDeque<String>,
    /// Joining waits behind whatever is urgent.
    joins: VecDeque<String>,
    throttle: Throttle,
    heard_at: Duration,
    pinged: bool,
}

impl<'a> Session<'a> {
    pub(super) fn new(config: &'a Config, now: Duration) -> Self {
        Self {
            config,
            nick: config.nick.clone(),
            nick_tries: 0,
            capabilities: String::new(),
            logged_in: false,
            registered: false,
            pong: None,
            commands: [
                "CAP LS 302".to_owned(),
                format!("NICK {}", config.nick),
                "USER tilework 0 * :Boggle referee".to_owned(),
            ]
            .into(),
            joins: VecDeque::new(),
            throttle: Throttle::new(config.burst, config.line_time),
            heard_at: now,
            pinged: false,
        }
    }

    pub(super) fn receive(
        &mut self,
        line: &str,
        referee: &mut Referee,
        now: Duration,
    ) -> Result<(), End> {
        (self.heard_at, self.pinged) = (now, false);
        let message = Message::parse(line);
        let is_us = |nick: &str| referee.casemap.fold(nick) == referee.casemap.fold(&self.nick);
        match message.command.to_ascii_uppercase().as_str() {
            "PING" => self.pong = Some(format!("PONG :{}", message.last())),
            "ERROR" => return Err(End::Lost(format!("the server said: {}", message.last()))),
            "464" | "465" => {
                return Err(End::Fatal(format!("the server turned us away: {}", message.last())));
            }
            "005" => {
                match message.params.iter().find_map(|param| param.strip_prefix("CASEMAPPING=")) {
                    Some("rfc1459") => referee.casemap = Casemap::Rfc1459,
                    Some("rfc1459-strict" | "strict-rfc1459") => referee.casemap = Casemap::Strict,
                    Some(_) => referee.casemap = Casemap::Ascii,
                    None => {}
                }
            }
            _ if !self.registered => return self.register(&message),
            "NICK" if is_us(message.nick) => self.nick = message.last().to_owned(),
            "NICK" => referee.renamed(message.nick, message.last()),
            "JOIN" if is_us(message.nick) => referee.joined(message.param(0), now),
            "KICK" if is_us(message.param(1)) => referee
                .removed(message.param(0), "we were kicked; an invitation will bring us back"),
            "PART" if is_us(message.nick) => {
                referee.removed(message.param(0), "we were made to leave")
            }
            "403" | "405" | "471" | "473" | "474" | "475" | "477" => {
                referee.removed(message.param(1), message.last())
            }
            "KICK" => referee.left(message.param(1), Some(message.param(0))),
            "PART" => referee.left(message.nick, Some(message.param(0))),
            "QUIT" => referee.left(message.nick, None),
            "INVITE" => self.joins.extend(
                referee.absent_from(message.last()).filter(|channel| !self.joins.contains(channel)),
            ),
            "PRIVMSG" if !is_us(message.nick) => referee.heard(&message, now),
            _ => {}
        }
        Ok(())
    }

    fn register(&mut self, message: &Message) -> Result<(), End> {
        let (sasl, no_login) = (self.config.sasl.as_ref(), |why: &str| {
            Err(End::Fatal(format!("cannot log in with SASL: {why}")))
        });
        match (message.command, message.param(1)) {
            ("CAP", "LS") => {
                self.capabilities = format!("{:.8000} {}", self.capabilities, message.last());
                let offers = |wanted: &&str| {
                    self.capabilities
                        .split(' ')
                        .any(|offer| offer.split('=').next() == Some(wanted))
                };
                let wanted: Vec<_> = ["account-tag"]
                    .into_iter()
                    .chain(sasl.map(|_| "sasl"))
                    .filter(offers)
                    .collect();
                match message.param(2) {
                    "*" => {}
                    _ if sasl.is_some() && !wanted.contains(&"sasl") => {
                        return no_login("the server does not offer it");
                    }
                    _ if wanted.is_empty() => self.send("CAP END"),
                    _ => self.send(&format!("CAP REQ :{}", wanted.join(" "))),
                }
            }
            ("CAP", "ACK") if sasl.is_some() => self.send("AUTHENTICATE PLAIN"),
            ("CAP", "NAK") if sasl.is_some() => return no_login("the server refused it"),
            ("CAP", "ACK" | "NAK") => self.send("CAP END"),
            ("AUTHENTICATE", _) => {
                let Some((user, password)) = sasl else { return Ok(()) };
                let encoded = BASE64_STANDARD.encode(format!("{user}\0{user}\0{password}"));
                for start in (0..=encoded.len()).step_by(400) {
                    let piece = &encoded[start..encoded.len().min(start + 400)];
                    self.send(&format!(
                        "AUTHENTICATE {}",
                        if piece.is_empty() { "+" } else { piece }
                    ));
                }
            }
            ("903", _) => {
                self.logged_in = true;
                self.send("CAP END");
            }
            ("902" | "904" | "905" | "906", _) => return no_login(message.last()),
            ("432" | "433" | "436" | "437", _) if self.nick_tries == MAX_NICK_TRIES => {
                return Err(End::Lost("every nick that we tried was taken".to_owned()));
            }
            // A refused nick needs another name altogether. Nine characters fit every server.
            (refusal @ ("432" | "433" | "436" | "437"), _) => {
                self.nick_tries += 1;
                let stem = if refusal == "432" {
                    "bogbot"
                } else if self.nick_tries == 1 {
                    &self.config.nick
                } else {
                    &self.nick
                };
                self.nick = format!(
                    "{:.8}{}",
                    stem.trim_end_matches(|c: char| c.is_ascii_digit()),
                    self.nick_tries
                );
                self.send(&format!("NICK {}", self.nick));
            }
            ("001", _) if sasl.is_some() && !self.logged_in => {
                return no_login("the server does not offer it");
            }
            ("001", _) => {
                (self.registered, self.nick, self.joins) = (
                    true,
                    message.param(0).to_owned(),
                    self.config.channels.iter().cloned().collect(),
                )
            }
            _ => {}
        }
        Ok(())
    }

    fn send(&mut self, line: &str) {
        if self.commands.len() < 100 {
            self.commands.push_back(line.to_owned());
        }
    }

    /// The next line to send, if it may go now.
    pub(super) fn poll(
        &mut self,
        referee: &mut Referee,
        now: Duration,
    ) -> Result<Option<String>, End> {
        let silence = now.saturating_sub(self.heard_at);
        if silence >= DEAD {
            return Err(End::Lost("the server has gone silent".to_owned()));
        } else if silence >= QUIET && !std::mem::replace(&mut self.pinged, true) {
            self.send("PING :tilework");
        }
        let mut line = self.pong.take();
        if line.is_none() && self.throttle.allows(0, now) {
            let join = |channel| format!("JOIN {channel}");
            line = self
                .commands
                .pop_front()
                .or_else(|| referee.urgent_line(now))
                .or_else(|| self.joins.pop_front().map(join));
        }
        if line.is_none() && self.throttle.allows(RESERVE, now) {
            line = referee.casual_line();
        }
        Ok(line.inspect(|_| self.throttle.spend(now)))
    }
}
