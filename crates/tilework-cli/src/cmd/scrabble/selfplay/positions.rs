//! `--positions`: each turn of a match and how its game came out, as JSON Lines.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;
use tilework::scrabble::{EventKind, Game};

use crate::cmd::scrabble::program::protocol::MAX_LINE_BYTES;
use crate::output;

const VERSION: u32 = 1;

/// Outcomes are the mover's.
#[derive(Serialize)]
struct Line<'a> {
    /// From 1. It comes first, where [`game_of`] looks for it.
    game: u64,
    turn: usize,
    player: &'a str,
    cgp: String,
    #[serde(rename = "move")]
    notation: String,
    score: i32,
    /// 1 for a win, a half for a tie and 0 for a loss.
    result: f64,
    final_spread: i32,
    forfeited: bool,
    version: u32,
}

pub(super) struct Positions {
    path: PathBuf,
    out: Box<dyn Write>,
}

impl Positions {
    /// A match that is resumed after so many games keeps their lines, and drops any later ones.
    pub(super) fn open(path: &Path, resumed_after: Option<u64>) -> Result<Self> {
        let failed = || format!("cannot write {}", path.display());
        let out: Box<dyn Write> = match resumed_after {
            _ if path == "-" => Box::new(io::stdout()),
            Some(games) if path.is_file() => Box::new(cut_after(path, games).with_context(failed)?),
            _ => {
                if let Some(games) = resumed_after {
                    output::warn(format_args!(
                        "{} will begin with game {}",
                        path.display(),
                        games + 1
                    ));
                }
                Box::new(File::create(path).with_context(failed)?)
            }
        };
        Ok(Self { path: path.to_owned(), out })
    }

    /// Writes a game at once, so that no checkpoint is ahead of the file.
    pub(super) fn write(&mut self, number: u64, game: &Game) -> Result<()> {
        let record = game.record();
        let names = record.names();
        let mut bytes = Vec::new();
        for (turn, (event, position)) in (1..).zip(record.events().iter().zip(record.positions())) {
            let EventKind::Turn(made) = event.kind() else { continue };
            let seat = event.seat();
            let winners = game.winners();
            let line = Line {
                game: number + 1,
                turn,
                player: names[seat],
                cgp: position.to_cgp(),
                notation: position.notation(&made),
                score: event.score(),
                result: if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 },
                final_spread: game.scores()[seat] - game.scores()[1 - seat],
                forfeited: game.forfeit().is_some(),
                version: VERSION,
            };
            output::json_line(&mut bytes, &line)?;
        }
        let written = self.out.write_all(&bytes).and_then(|()| self.out.flush());
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// Opens a file to write on from the end of a game.
fn cut_after(path: &Path, last_game: u64) -> Result<File> {
    let mut file = File::options().read(true).write(true).open(path)?;
    let mut lines = BufReader::new(&file);
    let mut kept = 0;
    loop {
        let mut line = Vec::new();
        lines.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)?;
        let game = game_of(&line);
        let is_ours = kept > 0 || game.is_some() || line.is_empty();
        ensure!(is_ours, "it holds something other than this match's positions");
        if !line.ends_with(b"\n") || game.is_none_or(|game| game > last_game) {
            break;
        }
        kept += line.len() as u64;
    }
    file.set_len(kept)?;
    file.seek(SeekFrom::End(0))?;
    Ok(file)
}

fn game_of(line: &[u8]) -> Option<u64> {
    let digits = line.strip_prefix(br#"{"game":"#)?.split(|&byte| byte == b',').next()?;
    str::from_utf8(digits).ok()?.parse().ok()
}
