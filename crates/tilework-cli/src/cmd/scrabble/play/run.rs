//! Starting or resuming a game, and the loop that plays it.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use tilework::scrabble::{ChallengeRule, Game};

use super::commands::{COMMANDS, Next};
use super::sitting::Sitting;
use super::slots::Kept;
use super::{list, screen};
use crate::cmd::scrabble::player::Player;
use crate::cmd::scrabble::position;
use crate::cmd::scrabble::prompt::Prompt;
use crate::context::Context;
use crate::output;
use crate::term::printable;

/// Play a game in the terminal
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  tilework scrabble play human easy\n  tilework scrabble play human:name=Ann human:name=Bo --challenge 5pt --clock 25\n  tilework scrabble play --resume\n  tilework scrabble play --list"
)]
pub(crate) struct Args {
    /// Two to four, in order of play: human; a level, from beginner through easy, medium, hard
    /// and equity to sim; best (the highest score); random; or program:run=COMMAND
    /// [default: human equity]
    #[arg(value_name = "PLAYER")]
    players: Vec<Player>,

    /// Carry on with the latest unfinished game, or with game N of the list. Name any program
    /// again, before this option
    #[arg(long, value_name = "N", conflicts_with_all = ["challenge", "clock"])]
    resume: Option<Option<u32>>,

    /// List the saved games
    #[arg(long, conflicts_with_all = ["players", "challenge", "clock"])]
    list: bool,

    /// What becomes of invalid words: void (refused), single, double, 5pt or 10pt
    #[arg(long, value_name = "RULE")]
    challenge: Option<ChallengeRule>,

    /// Each player's time; every started minute over costs 10 points
    #[arg(long, value_name = "MINUTES", value_parser = minutes)]
    clock: Option<Duration>,

    /// Leave values: a table from `train`, or a KLV, KLV2 or CSV file
    #[arg(long, value_name = "FILE")]
    leaves: Option<PathBuf>,
}

fn minutes(text: &str) -> Result<Duration, String> {
    crate::context::seconds(text)
        .map(|time| time.saturating_mul(60))
        .map_err(|_| "expected a number of minutes, such as 25".to_owned())
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    if args.list {
        return list::print(context);
    }
    ensure!(
        !context.json,
        "play is for people; programs can use `scrabble moves --json`, or the API of `tilework serve`"
    );
    let mut sitting = match args.resume {
        Some(Some(number)) => Sitting::resume(Kept::read(number)?, &args.players, context)?,
        Some(None) => Sitting::resume(latest_game()?, &args.players, context)?,
        None => deal(args, context)?,
    };
    sitting.start_programs()?;
    if sitting.leaves.is_none() && sitting.players.iter().any(Player::uses_built_in_leaves) {
        position::name_leaves(&sitting.engine);
    }
    let mut out = output::styled();
    writeln!(out, "{}\n", screen::WELCOME)?;
    play(&mut sitting, &mut out)?;
    if let Some(slot) = &sitting.slot
        && sitting.is_saving
        && sitting.game.to_move().is_some()
    {
        let programs = sitting.players.iter().filter(|player| player.is_program());
        let named =
            programs.map(|player| shlex::try_quote(&player.text).map(|word| format!(" {word}")));
        let named = named.collect::<Result<String, _>>()?;
        let command = format!("tilework scrabble play{} --resume", printable(&named));
        writeln!(out, "The game is saved. Carry on with: {command} {}", slot.number)?;
    }
    Ok(out.flush()?)
}

fn latest_game() -> Result<Kept> {
    let mut games = Kept::all()?.into_iter();
    let latest = games.next();
    let latest =
        latest.context("there is no game to resume; start one with: tilework scrabble play")?;
    if latest.saved.is_finished() {
        output::hint("every saved game is finished; this is the latest");
    } else if games.any(|game| !game.saved.is_finished()) {
        output::hint("other games are unfinished too; see: tilework scrabble play --list");
    }
    Ok(latest)
}

fn play(sitting: &mut Sitting, out: &mut impl Write) -> Result<()> {
    let mut prompt = Prompt::new(&COMMANDS)?;
    // The seat whose rack is on the screen.
    let mut shown = None;
    let mut next = Next::Redraw;
    while next != Next::Quit {
        sitting.let_computers_move(out)?;
        let seat = sitting.game.to_move();
        if next == Next::Redraw {
            if let Some(seat) = seat.filter(|&seat| sitting.people() > 1 && shown != Some(seat)) {
                out.flush()?;
                let wipes = shown.is_some();
                sitting
                    .while_paused(|sitting| prompt.hand_over(sitting.game.names()[seat], wipes))?;
            }
            shown = seat;
            sitting.tell(out)?;
            sitting.draw(out)?;
        }
        out.flush()?;
        if sitting.people() == 0 {
            break;
        }
        let name = seat.map_or("", |seat| sitting.game.names()[seat]);
        let Some(line) = prompt.read(name)? else { break };
        next = match sitting.command(&line, &mut prompt, out) {
            Ok(next) => next,
            Err(refusal) => {
                out.flush()?;
                output::error(format_args!("{refusal:#}"));
                Next::Ask
            }
        };
    }
    Ok(())
}

fn deal(args: Args, context: &Context) -> Result<Sitting> {
    let mut rules = context.rules(None)?;
    if let Some(challenge) = args.challenge {
        rules = rules.with_challenge(challenge);
    }
    let engine = context.engine(&rules, args.leaves.as_deref())?;
    let seed = context.seed()?;
    let players = match &args.players[..] {
        [] => vec!["human".parse()?, "equity".parse()?],
        [only] if only.kind().is_some() => vec!["human".parse()?, only.clone()],
        [only] => vec![only.clone(), "equity".parse()?],
        _ => args.players,
    };
    let names: Vec<_> = (0..players.len()).map(|seat| name(seat, &players)).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let mut game = Game::new(&rules, engine.lexicon(), &names, seed)?;
    if let Some(allowance) = args.clock {
        game = game.with_clock(allowance);
    }
    Sitting::new(context.clone(), engine, game, players, args.leaves, seed)
}

/// The name that was given, or else one that tells the player from others of their kind.
fn name(seat: usize, players: &[Player]) -> String {
    let player = &players[seat];
    let alike = players.iter().filter(|other| other.kind() == player.kind()).count();
    player.name.clone().unwrap_or_else(|| match (player.kind(), alike) {
        (None, 1) => "You".to_owned(),
        (None, _) => format!("Player {}", seat + 1),
        (Some(kind), 1) => kind,
        (Some(kind), _) => format!("{kind} {}", seat + 1),
    })
}
