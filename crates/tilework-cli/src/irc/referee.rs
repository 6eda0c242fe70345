//! The channels, their commands and their rounds.
//!
//! Nothing is queued for the server. A line is composed only when one may be sent, from whatever
//! is most pressing then, so no flood of claims can hold up the end of a round.

use std::collections::VecDeque;
use std::time::Duration;

use tilework::{Lexicon, Seed};

use super::config::Config;
use super::game::{Game, Outcome};
use super::message::{self, Casemap, Message};
use crate::store::scores::{Entry, Scores};
use crate::{output, rounds};

/// The answers that may wait on one channel. Requests beyond that are ignored.
const MAX_WAITING: usize = 6;
const HELP: &str = "!boggle starts a round. Claim words with: bog WORD WORD... Also !board, !score, !top and !stop.";

pub(super) struct Referee<'a> {
    config: &'a Config,
    lexicon: Lexicon,
    scores: Scores,
    seed: Seed,
    rounds_dealt: u64,
    pub(super) casemap: Casemap,
    channels: VecDeque<Channel>,
}

#[derive(Default)]
struct Channel {
    name: String,
    joined: bool,
    game: Option<Game>,
    urgent: VecDeque<String>,
    casual: VecDeque<String>,
}

impl<'a> Referee<'a> {
    pub(super) fn new(config: &'a Config, lexicon: Lexicon, scores: Scores, seed: Seed) -> Self {
        let channels = config
            .channels
            .iter()
            .map(|name| Channel { name: name.clone(), ..Channel::default() })
            .collect();
        Self {
            config,
            lexicon,
            scores,
            seed,
            rounds_dealt: 0,
            casemap: Casemap::default(),
            channels,
        }
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.channels
            .iter()
            .position(|channel| self.casemap.fold(&channel.name) == self.casemap.fold(name))
    }

    /// The name of a channel of ours that we are not on.
    pub(super) fn absent_from(&self, name: &str) -> Option<String> {
        self.find(name)
            .map(|at| &self.channels[at])
            .filter(|channel| !channel.joined)
            .map(|channel| channel.name.clone())
    }

    pub(super) fn joined(&mut self, name: &str, now: Duration) {
        let Some(channel) = self.find(name).map(|at| &mut self.channels[at]) else { return };
        output::note(format_args!("Joined {name}"));
        channel.joined = true;
        if let Some(game) = channel.game.as_ref().filter(|game| game.started.is_some()) {
            channel.urgent.extend(message::split(&format!(
                "Back again; the round goes on. {}",
                board(game, &self.lexicon, now)
            )));
        }
    }

    /// A round that we can no longer see is void.
    pub(super) fn removed(&mut self, name: &str, why: &str) {
        if let Some(at) = self.find(name) {
            output::warn(format_args!("not on {name}: {why}"));
            self.channels[at] =
                Channel { name: std::mem::take(&mut self.channels[at].name), ..Channel::default() };
        }
    }

    /// Rounds run on, and their results wait; small talk is dropped.
    pub(super) fn disconnected(&mut self) {
        for channel in &mut self.channels {
            channel.joined = false;
            channel.casual.clear();
            channel.game.as_mut().map(Game::lose_track);
        }
    }

    pub(super) fn renamed(&mut self, nick: &str, new_nick: &str) {
        self.channels
            .iter_mut()
            .flat_map(|channel| &mut channel.game)
            .for_each(|game| game.moved(nick, Some(new_nick), self.casemap));
    }

    /// Somebody has left one channel, or all.
    pub(super) fn left(&mut self, nick: &str, channel: Option<&str>) {
        let only = channel.map(|name| self.find(name));
        let channels = self
            .channels
            .iter_mut()
            .enumerate()
            .filter(|(at, _)| only.is_none_or(|only| only == Some(*at)));
        channels
            .flat_map(|(_, channel)| &mut channel.game)
            .for_each(|game| game.moved(nick, None, self.casemap));
    }

    pub(super) fn heard(&mut self, message: &Message, now: Duration) {
        self.tick(now);
        let Some(at) = self.find(message.param(0)).filter(|_| !message.last().starts_with('\x01'))
        else {
            return;
        };
        let (text, casemap, channel) =
            (message::plain(message.last()), self.casemap, &mut self.channels[at]);
        let mut words =
            text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        let answer =
            match (words.next().unwrap_or_default().to_lowercase().as_str(), &mut channel.game) {
                ("bog", Some(game)) => {
                    // In `bog oat bog rain`, every other word is the command.
                    let words: Vec<_> = words.collect();
                    let repeats = words.len() > 2
                        && words
                            .iter()
                            .skip(1)
                            .step_by(2)
                            .all(|word| word.eq_ignore_ascii_case("bog"));
                    return game.claim(
                        message,
                        words.into_iter().step_by(1 + usize::from(repeats)),
                        casemap,
                        self.config.max_claims,
                        now,
                    );
                }
                ("!boggle", None) => {
                    self.rounds_dealt += 1;
                    match self
                        .config
                        .format
                        .deal(&self.lexicon, self.seed.derive("round", self.rounds_dealt))
                    {
                        Ok(round) => return channel.game = Some(Game::new(round)),
                        Err(error) => format!("No round: {error}"),
                    }
                }
                ("!boggle" | "!board", Some(game)) => board(game, &self.lexicon, now),
                ("!score", Some(_)) if self.config.format.box_rule => {
                    "Under the box rule, scores are known only at the end.".to_owned()
                }
                ("!score", Some(game)) => {
                    format!("Scores so far: {}", ranking(&game.outcomes(casemap)))
                }
                ("!stop", Some(_)) => {
                    return self.finish(at, &format!("Stopped by {}.", message.nick));
                }
                ("bog", None) => "Too late: no round is on. !boggle starts one.".to_owned(),
                ("!board" | "!score" | "!stop", None) => {
                    "No round is on. !boggle starts one.".to_owned()
                }
                ("!top", _) => match self.scores.top(&casemap.fold(&channel.name)) {
                    Ok(top) if top.is_empty() => "Nobody has scored here yet.".to_owned(),
                    Ok(top) => format!(
                        "Top players: {}",
                        top.iter()
                            .map(|(name, points)| format!("{name} {points}"))
                            .collect::<Vec<_>>()
                            .join(", ")
                    ),
                    Err(error) => {
                        return output::warn(format_args!("cannot read the scores: {error:#}"));
                    }
                },
                ("!help", _) => HELP.to_owned(),
                _ => return,
            };
        if channel.casual.len() < MAX_WAITING && !channel.casual.contains(&answer) {
            channel.casual.extend(message::split(&answer));
        }
    }

    /// Ends the rounds whose time is up.
    pub(super) fn tick(&mut self, now: Duration) {
        for at in 0..self.channels.len() {
            if self.channels[at].game.as_ref().is_some_and(|game| game.time_left(now).is_zero()) {
                self.finish(at, "Time up!");
            }
        }
    }

    /// Scores are stored before they are announced.
    fn finish(&mut self, at: usize, why: &str) {
        let channel = &mut self.channels[at];
        let Some(game) = channel.game.take().filter(|game| game.started.is_some()) else { return };
        let outcomes = game.outcomes(self.casemap);
        let entries = outcomes.iter().map(|outcome| Entry {
            identity: &outcome.identity,
            name: &outcome.name,
            points: outcome.points,
            words: outcome.words,
        });
        if let Err(error) = self.scores.add_round(
            &self.casemap.fold(&channel.name),
            &game.round.grid().to_text(self.lexicon.alphabet()),
            entries,
        ) {
            output::warn(format_args!("cannot store a round's scores: {error:#}"));
        }
        channel.urgent.truncate(MAX_WAITING);
        channel
            .urgent
            .extend(message::split(&format!("{why} Final scores: {}", ranking(&outcomes))));
        let missed =
            rounds::best_missed(&game.round, &self.lexicon, self.config.context.allow_slurs, 8);
        let missed = if missed.is_empty() {
            String::new()
        } else {
            format!(" Best missed: {}", missed.join(", "))
        };
        channel.casual = message::split(&(rounds::coverage(&game.round) + &missed)).into();
    }

    /// Results, and then a new board.
    pub(super) fn urgent_line(&mut self, now: Duration) -> Option<String> {
        self.tick(now);
        let lexicon = self.lexicon.clone();
        self.take_turns(|channel| channel.urgent.pop_front()).or_else(|| {
            self.take_turns(|channel| {
                let game = channel.game.as_mut().filter(|game| game.started.is_none())?;
                game.started = Some(now);
                Some(format!(
                    "Go! Say bog WORD, with {} letters or more. {}",
                    game.round.min_len(),
                    board(game, &lexicon, now)
                ))
            })
        })
    }

    pub(super) fn casual_line(&mut self) -> Option<String> {
        self.take_turns(|channel| {
            channel.casual.pop_front().or_else(|| channel.game.as_mut()?.news())
        })
    }

    /// The first channel with something to say says it, and goes to the back.
    fn take_turns(
        &mut self,
        mut say: impl FnMut(&mut Channel) -> Option<String>,
    ) -> Option<String> {
        let mut joined = self.channels.iter_mut().enumerate().filter(|(_, channel)| channel.joined);
        let (at, line) = joined.find_map(|(at, channel)| {
            say(channel).map(|text| (at, format!("PRIVMSG {} :{text}", channel.name)))
        })?;
        self.channels.rotate_left(at + 1);
        Some(line)
    }
}

fn board(game: &Game, lexicon: &Lexicon, now: Duration) -> String {
    let rows: Vec<_> =
        game.round.grid().rows(lexicon.alphabet()).iter().map(|row| row.join(" ")).collect();
    format!("{:.0} seconds left. Board: {}", game.time_left(now).as_secs_f64(), rows.join(" / "))
}

fn ranking(outcomes: &[Outcome]) -> String {
    let scores: Vec<_> =
        outcomes.iter().map(|outcome| format!("{} {}", outcome.name, outcome.points)).collect();
    if scores.is_empty() { "nobody has scored".to_owned() } else { scores.join(", ") }
}
