//! `tilework scrabble review`.

mod html;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context as _, Result, bail, ensure};
use tilework::scrabble::{Engine, Record, ReviewOptions};

use super::{draw, position, replay};
use crate::context::{Context, seconds};
use crate::term::{self, BOLD, printable, row};
use crate::wire::review::{FailedFile, Review, ReviewedGame, ReviewedTurn};
use crate::{files, lists, output};

const MAX_FILES: usize = 20_000;

/// Compare each turn of your games with the best move
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  tilework scrabble review game.gcg --time 60 --html game.html\n  tilework scrabble review games/ --player Ann --missed-bingos study.txt"
)]
pub(crate) struct Args {
    /// Records, or folders of them
    #[arg(required = true, value_name = "FILE.gcg|FOLDER")]
    paths: Vec<PathBuf>,

    /// Review deeply, by simulation and the endgame solvers, for about this long in all
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,

    /// Write a report with boards and charts, as one file
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,

    /// Write the bingos that were missed, as a word list to study
    #[arg(long, value_name = "OUT")]
    missed_bingos: Option<PathBuf>,

    /// Keep the totals and the missed bingos to this player
    #[arg(long, value_name = "NAME")]
    player: Option<String>,

    /// Leave values: a table from `train`, or a KLV, KLV2 or CSV file
    #[arg(long, value_name = "FILE")]
    leaves: Option<PathBuf>,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    let paths = records(&args.paths)?;
    let (control, list, seed) =
        (context.interruptible(None), lists::name(context), context.seed()?);
    let depth = ReviewOptions::new().deep(args.time.unwrap_or_default() / paths.len() as u32, seed);
    let (mut engines, mut records, mut games, mut failed) =
        (Vec::<Engine>::new(), Vec::new(), Vec::new(), Vec::new());
    let bar = term::progress_bar(paths.len() as u64, "games");
    for path in bar.wrap_iter(paths.iter()) {
        let mut review = || -> Result<(Record, ReviewedGame)> {
            let record = replay::read(path, context)?;
            if !engines.iter().any(|engine| engine.rules() == record.rules()) {
                engines.push(
                    context
                        .engine(record.rules(), args.leaves.as_deref())
                        .with_context(|| files::name(path))?,
                );
                engines.last().filter(|_| args.leaves.is_none()).map(position::name_leaves);
            }
            let engine = engines
                .iter()
                .find(|engine| engine.rules() == record.rules())
                .context("no engine has these rules")?;
            let game = ReviewedGame::new(
                files::name(path),
                &record,
                &engine.review(&record, &depth, &control)?,
                &list,
            );
            Ok((record, game))
        };
        match review() {
            Ok((record, game)) => {
                records.push(record);
                games.push(game);
            }
            Err(error) if paths.len() == 1 => return Err(error),
            Err(error) => {
                failed.push(FailedFile { file: files::name(path), message: format!("{error:#}") })
            }
        }
    }
    drop(bar);
    failed.iter().for_each(|failure| output::warn(format_args!("skipped {}", failure.message)));
    ensure!(!games.is_empty(), "none of the {} records could be reviewed", paths.len());

    let mut review = Review::new(list, games, failed);
    let is_wanted = |name: &str| {
        args.player.as_ref().is_none_or(|wanted| name.to_lowercase() == wanted.to_lowercase())
    };
    if !review.players.iter().any(|player| is_wanted(&player.name)) {
        let names: Vec<_> =
            review.players.iter().take(10).map(|player| player.name.as_str()).collect();
        bail!("nobody of that name played; the players include {}", names.join(", "));
    }
    review.players.retain(|player| is_wanted(&player.name));
    if let Some(path) = &args.missed_bingos {
        let turns = review.games.iter().flat_map(|game| {
            game.turns.iter().filter(|turn| is_wanted(&game.players[turn.made.seat]))
        });
        let words: BTreeSet<_> = turns
            .flat_map(|turn| &turn.missed_bingos)
            .map(|word| word.to_lowercase() + "\n")
            .collect();
        files::write(path, words.into_iter().collect::<String>())?;
    }
    args.html.map(|path| files::write(&path, html::report(&review, &records))).transpose()?;
    if context.json { Ok(output::json(&review)?) } else { print(&review) }
}

/// The files named, and the GCG files in the folders named and below.
fn records(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let (mut found, mut folders): (Vec<_>, Vec<_>) =
        paths.iter().cloned().partition(|path| !path.is_dir());
    let named = found.len();
    while let Some(folder) = folders.pop() {
        for entry in folder
            .read_dir()
            .with_context(|| format!("cannot read {}", folder.display()))?
            .flatten()
        {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(entry.path());
            } else if entry
                .path()
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("gcg"))
            {
                found.push(entry.path());
            }
        }
        ensure!(found.len() <= MAX_FILES, "a review can have at most {MAX_FILES} records");
    }
    ensure!(!found.is_empty(), "there is no .gcg file in {}", paths[0].display());
    found[named..].sort();
    Ok(found)
}

fn print(review: &Review) -> Result<()> {
    let mut out = output::styled();
    for game in &review.games {
        let scores: Vec<_> = game
            .players
            .iter()
            .zip(&game.totals)
            .map(|(name, total)| format!("{name} {total}"))
            .collect();
        writeln!(
            out,
            "{BOLD}{}{BOLD:#}: {}",
            printable(&game.file),
            printable(&scores.join(", "))
        )?;
        out.flush()?;
        for warning in &game.warnings {
            output::warn(format_args!(
                "{}: {}{}",
                game.file,
                warning.line.map_or(String::new(), |line| format!("line {line}: ")),
                warning.message
            ));
        }
        let mut rows =
            vec![row!["", "Player", "Rack", "Played", "", "Best", "", "Lost", "Win lost", ""]];
        for turn in &game.turns {
            let best = turn.best.as_ref().filter(|_| turn.equity_lost != Some(0.0));
            let lost = turn
                .equity_lost
                .filter(|&lost| lost > 0.0)
                .map_or(String::new(), |lost| format!("{lost:.1}"));
            let win = turn
                .win_chance_lost
                .filter(|&lost| lost > 0.0)
                .map_or(String::new(), |lost| format!("{:.1}%", 100.0 * lost));
            let (made, player) = (&turn.made, &game.players[turn.made.seat]);
            let (best, best_score) = best.map_or_else(Default::default, |best| {
                (draw::move_name(best), best.score.to_string())
            });
            rows.push(row![
                turn.event,
                player,
                made.rack,
                made.text,
                made.score,
                best,
                best_score,
                lost,
                win,
                remarks(turn)
            ]);
        }
        term::table(&mut out, "><<<><>>><", &rows)?;
        writeln!(out)?;
    }
    term::table(&mut out, "<>>>>>>>>", &totals(review))?;
    writeln!(out, "Word list: {}", printable(&review.lexicon))?;
    Ok(out.flush()?)
}

fn remarks(turn: &ReviewedTurn) -> String {
    let listed = |label: &str, words: &[String]| {
        (!words.is_empty()).then(|| format!("{label} {}", words[..words.len().min(4)].join(", ")))
    };
    let unjudged = turn
        .best
        .is_none()
        .then(|| "not judged: the rack or the move is not fully known".to_owned());
    let phony = if turn.withdrawn { "withdrawn phony" } else { "phony" };
    [listed("missed", &turn.missed_bingos), listed(phony, &turn.phonies), unjudged]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("; ")
}

fn totals(review: &Review) -> Vec<Vec<String>> {
    let mut rows = vec![row![
        "Player",
        "Games",
        "Turns",
        "Best",
        "Equity lost",
        "Per turn",
        "Wins lost",
        "Missed bingos",
        "Phonies"
    ]];
    for player in &review.players {
        let [lost, per_turn] = [1, player.turns.max(1)]
            .map(|turns| format!("{:.1}", player.equity_lost / turns as f64));
        let wins = format!("{:.2}", player.win_chance_lost);
        rows.push(row![
            player.name,
            player.games,
            player.turns,
            player.best_moves,
            lost,
            per_turn,
            wins,
            player.missed_bingos,
            player.phonies
        ]);
    }
    rows
}
