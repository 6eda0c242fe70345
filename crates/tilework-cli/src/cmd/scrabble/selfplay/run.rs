//! Setting up a match, and playing it as a long job.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, ensure};
use cpu_time::ThreadTime;
use tilework::scrabble::{Engine, Match, MatchReport, MatchUnit};
use tilework::{Control, Seed};
use xxhash_rust::xxh3::xxh3_64;

use super::archive::{self, Archive};
use super::report::{report, show};
use super::result::SEQUENTIAL_TEST;
use super::sprt::{Sprt, Verdict};
use crate::cmd::outputs::Outputs;
use crate::cmd::scrabble::computer::Computer;
use crate::cmd::scrabble::player::Player;
use crate::cmd::scrabble::position;
use crate::context::Context;
use crate::jobs::{self, CpuTime, Job, Kind, Progress};
use crate::{output, term};

/// How far a sequential test may go, unless `--games` says.
const SPRT_GAMES: u64 = 1_000_000;

/// Let two computer players play one game, or a match
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  tilework scrabble selfplay random best\n  tilework scrabble selfplay equity best --games 10000\n  tilework scrabble selfplay 'program:time=1,run=python3 bot.py' equity --sprt 50,55"
)]
pub(crate) struct Args {
    /// random, best, equity, learned, sim, beginner, easy, medium or hard, with settings after a colon:
    /// sim:playouts=500. Or any other program: program:run=COMMAND
    #[arg(num_args = 2, required = true, value_name = "PLAYER")]
    players: Vec<Player>,

    /// How many games; one is shown move by move [default: 1, or up to a million with --sprt]
    #[arg(long, value_name = "N")]
    games: Option<u64>,

    /// Stop once it is clear whether the first player wins LOW or HIGH percent of the games, with
    /// a RISK in percent of being wrong [default: 5]
    #[arg(long, value_name = "LOW,HIGH[,RISK]", conflicts_with = "shard")]
    sprt: Option<Sprt>,

    /// Leave values for both players
    #[arg(long, value_name = "FILE")]
    leaves: Option<PathBuf>,

    #[command(flatten)]
    archive: archive::Options,

    /// Write the results here, for `tilework merge`
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    #[command(flatten)]
    job: jobs::Options,

    #[command(flatten)]
    memory: crate::memory::Cap,
}

impl Args {
    fn games(&self) -> u64 {
        self.games.unwrap_or(if self.sprt.is_some() { SPRT_GAMES } else { 1 })
    }
}

/// A match, and all that watches it.
struct Arena<'a> {
    games: Match,
    computers: [Computer; 2],
    test: Option<Sprt>,
    archive: Archive<'a>,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    args.memory.enforce(context);
    let tables = args.players.iter().flat_map(Player::files).chain(&args.leaves);
    let mut outputs = Outputs::new(context).sparing(tables);
    args.archive.check(&mut outputs)?;
    outputs.check_job(&args.job, args.out.as_deref())?;

    let engine = context.engine(&context.rules(None)?, args.leaves.as_deref())?;
    let computers = seat(&args.players, &engine, context)?;
    if args.leaves.is_none() && args.players.iter().any(Player::uses_built_in_leaves) {
        position::name_leaves(&engine);
    }
    // A job that is run in pieces needs the same seed each time.
    let is_in_pieces = args.job.checkpoint_path(args.out.as_deref()).is_some();
    let seed = if is_in_pieces { Seed::new(context.seed.unwrap_or(0)) } else { context.seed()? };
    let games = arrange(&args, &engine, computers.clone(), seed)?;
    let mut archive = Archive::new(&args.archive, args.games(), context.list().name());

    let prints = !args.archive.takes_stdout();
    if args.games() == 1 && !context.json && args.out.is_none() && prints {
        archive.begin(None)?;
        let game = term::while_busy("playing", || games.game(0, &context.control()));
        archive.keep(0, &game)?;
        return show(game.record(), seed);
    }
    let job = describe(&args, &engine, &computers, games.units())
        .with("seed", seed.value())
        .with("setting for slurs", context.allow_slurs);
    let mut arena = Arena { games, computers, test: args.sprt, archive };
    let started = Instant::now();
    let part = args.job.run_with(job, args.out.as_deref(), context, |progress, control| {
        arena.play(progress, control)
    })?;
    let elapsed = started.elapsed();
    ensure!(
        part.as_ref().is_none_or(|part| part.done() > 0),
        "stopped before any game had finished"
    );
    if arena.archive.lacks_first_game() {
        // It belongs to another shard, or to an earlier run.
        let game = term::while_busy("playing", || arena.games.game(0, &context.control()));
        arena.archive.keep_first(&game)?;
    }

    let Some(part) = part.filter(|_| prints) else { return Ok(()) };
    report(&part, context)?;
    if !context.json && !is_in_pieces {
        let rate = MatchReport::new(part.results())?.games() as f64 / elapsed.as_secs_f64();
        output::note(format_args!("{rate:.*} games a second", if rate < 100.0 { 1 } else { 0 }));
    }
    Ok(())
}

/// The two players, with any program started.
fn seat(players: &[Player], engine: &Engine, context: &Context) -> Result<[Computer; 2]> {
    let computer = |player: &Player| {
        let computer = player.computer(engine, context)?;
        computer.context("selfplay is for computer players; people use `scrabble play`")
    };
    let mut computers = [computer(&players[0])?, computer(&players[1])?];
    if let [Computer::Program { name: first, .. }, Computer::Program { name: second, .. }] =
        &mut computers
        && first == second
    {
        first.push('1');
        second.push('2');
    }
    for program in computers.iter_mut().filter_map(Computer::program) {
        program.get_ready()?;
    }
    Ok(computers)
}

fn arrange(args: &Args, engine: &Engine, computers: [Computer; 2], seed: Seed) -> Result<Match> {
    let games = match computers {
        [Computer::Bot(first), Computer::Bot(second)] => {
            Match::new([*first, *second], args.games(), seed)?
        }
        [first, second] => Match::between(engine, first, second, args.games(), seed)?,
    };
    Ok(games
        .with_turn_limits([0, 1].map(|player| args.players[player].turn_limit()))
        .with_cpu_clock(|| ThreadTime::now().as_duration())
        .keeping_games(args.archive.wants_games()))
}

/// A program's command is there to tell one job from another. Nothing ever runs it from there.
fn describe(args: &Args, engine: &Engine, computers: &[Computer; 2], units: u64) -> Job {
    let leaves = computers.each_ref().map(|computer| match computer {
        Computer::Bot(bot) => format!("{:016x}", xxh3_64(&bot.engine().leaves().to_bytes())),
        Computer::Program { .. } => "none".to_owned(),
    });
    let mut job = Job::new(Kind::Selfplay, units)
        .with("number of games", args.games())
        .with("word list", engine.lexicon().fingerprint())
        .with("set of rules", engine.rules().to_toml())
        .with("leave table", leaves.join(" "));
    for ((place, player), computer) in
        ["first", "second"].into_iter().zip(&args.players).zip(computers)
    {
        if let (Some(_), Computer::Bot(bot)) = (&player.model, computer) {
            job = job.with(&format!("{place} model"), xxh3_64(&bot.engine().model().to_bytes()));
        }
        job = job.with(&format!("{place} player"), &player.text);
        if let Some(name) = player.name.as_ref().filter(|_| player.is_program()) {
            job = job.with(&format!("{place} name"), name);
        }
    }
    match args.sprt {
        Some(test) => job.with(SEQUENTIAL_TEST, test),
        None => job,
    }
}

/// What the units so far add up to.
#[derive(Default)]
struct Tally {
    /// Those of earlier runs too.
    pairs: [u64; 5],
    games: u64,
    cpu_times: [Duration; 2],
}

impl Arena<'_> {
    /// Plays the units that remain, until Ctrl-C or the test's verdict.
    fn play(&mut self, progress: &mut Progress, control: &Control) -> Result<()> {
        let units = progress.part.remaining();
        let mut tally = Tally::default();
        let is_resumed = progress.part.done() > 0;
        if is_resumed {
            tally.pairs = MatchReport::new(progress.part.results())?.pairs();
        }
        self.archive.begin(is_resumed.then(|| self.games.first_game_of(units.start)))?;
        if judge(self.test, &tally, progress).is_break() {
            return Ok(());
        }

        let mut outcome = Ok(());
        self.games.run_until(units, control, &mut |unit| {
            outcome = take(&unit, &mut self.archive, &mut tally);
            if outcome.is_err() {
                return ControlFlow::Break(());
            }
            progress.push(unit.results());
            judge(self.test, &tally, progress)
        });

        for (computer, time) in self.computers.iter_mut().zip(&mut tally.cpu_times) {
            if let Some(program) = computer.program() {
                *time = program.take_cpu_time();
            }
        }
        if tally.games > 0 {
            let seconds = tally.cpu_times.map(|time| time.as_secs_f64());
            progress.part.add_cpu_time(CpuTime { games: tally.games, seconds });
        }
        outcome
    }
}

fn take(unit: &MatchUnit, archive: &mut Archive, tally: &mut Tally) -> Result<()> {
    for (number, game) in unit.games() {
        archive.keep(*number, game)?;
    }
    let report = MatchReport::new(unit.results())?;
    tally.games += report.games();
    for (total, more) in tally.pairs.iter_mut().zip(report.pairs()) {
        *total += more;
    }
    for (total, more) in tally.cpu_times.iter_mut().zip(unit.cpu_times()) {
        *total += more;
    }
    Ok(())
}

/// Concludes the job if it has a test, and that has its verdict.
fn judge(test: Option<Sprt>, tally: &Tally, progress: &mut Progress) -> ControlFlow<()> {
    let Some(test) = test else { return ControlFlow::Continue(()) };
    let standing = test.standing(tally.pairs);
    progress.show(format!("LLR {:.2} of ±{:.2}", standing.llr, standing.bound));
    if standing.verdict == Verdict::Undecided {
        return ControlFlow::Continue(());
    }
    progress.part.conclude();
    ControlFlow::Break(())
}
