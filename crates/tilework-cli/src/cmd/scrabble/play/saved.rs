//! A game as `--resume` carries it on, with who was playing it and with what.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use tilework::Seed;
use tilework::scrabble::Game;

use crate::cmd::scrabble::player::Player;
use crate::context::Context;
use crate::lists;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    version: u32,
    pub(super) players: Vec<String>,
    pub(super) seed: String,
    /// `None` is the built-in list.
    words: Option<String>,
    alphabet: Option<String>,
    names: bool,
    column: Option<String>,
    encoding: Option<String>,
    pub(super) leaves: Option<PathBuf>,
    /// As `Game::save` writes it.
    pub(super) game: String,
    /// The earliest files have none.
    pub(super) standing: Option<Standing>,
}

/// Enough to tell a game in a list, without opening its word list.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Standing {
    pub(super) names: Vec<String>,
    pub(super) scores: Vec<i32>,
    pub(super) turns: usize,
    pub(super) finished: bool,
}

impl SavedGame {
    pub(super) fn new(
        game: &Game,
        players: Vec<String>,
        seed: Seed,
        leaves: Option<&Path>,
        context: &Context,
    ) -> Self {
        let absolute = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let standing = Standing {
            names: game.names().into_iter().map(str::to_owned).collect(),
            scores: game.scores().to_vec(),
            turns: game.record().events().iter().filter(|event| event.kind().is_turn()).count(),
            finished: game.to_move().is_none(),
        };
        Self {
            version: VERSION,
            players,
            seed: seed.value().to_string(),
            words: context.list().lasting_name(),
            alphabet: context.alphabet.clone(),
            names: context.names,
            column: context.column.clone(),
            encoding: context.encoding.clone(),
            leaves: leaves.map(absolute),
            game: game.save(),
            standing: Some(standing),
        }
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self> {
        let saved: Self = serde_json::from_slice(bytes)?;
        ensure!(saved.version == VERSION, "a newer release saved this game; upgrade tilework");
        Ok(saved)
    }

    /// The players, with each program's seat going to the next program among those `named`.
    pub(super) fn seat(&self, named: &[Player]) -> Result<Vec<Player>> {
        let players = self.players.iter().map(|text| Player::without_command(text));
        let mut players = players.collect::<Result<Vec<_>>>()?;
        if named.is_empty() {
            return Ok(players);
        }
        let seats = players.iter().filter(|player| player.is_program()).count();
        let programs: Vec<_> = named.iter().filter(|player| player.is_program()).collect();
        let is_seated =
            |player: &Player| player.is_program() || self.players.contains(&player.text);
        ensure!(
            programs.len() == seats && named.iter().all(is_seated),
            "this game is between {}; with --resume, name only its programs, each in order",
            self.players.join(" and ")
        );
        for (seat, program) in players.iter_mut().filter(|player| player.is_program()).zip(programs)
        {
            *seat = program.clone();
        }
        Ok(players)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.standing.as_ref().is_some_and(|standing| standing.finished)
    }

    /// The options that the game was played with, but for those that are given now.
    pub(super) fn context(&self, given: &Context) -> Context {
        let words = given.words.as_deref().or(self.words.as_deref()).unwrap_or(lists::BUILT_IN);
        Context {
            words: Some(words.to_owned()),
            alphabet: given.alphabet.clone().or(self.alphabet.clone()),
            names: given.names || self.names,
            column: given.column.clone().or(self.column.clone()),
            encoding: given.encoding.clone().or(self.encoding.clone()),
            ..given.clone()
        }
    }
}
