//! `tilework boggle play`.

mod keyboard;
mod screen;

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use anyhow::{Result, ensure};
use tilework::Lexicon;
use tilework::boggle::{Dice, Round, Verdict};
use tilework_api::boggle::rounds::{self, Format};

use self::keyboard::{Keyboard, Typed};
use self::screen::StatusLine;
use super::draw;
use crate::cmd::glossary;
use crate::context::{Context, ctrl_c, seconds};
use crate::output;
use crate::term::{self, BOLD, END_OF_INPUT, printable};

const YOU: usize = 0;
const RIVAL: usize = 1;
const NAMES: [&str; 2] = ["you", "the rival"];
/// Above the status line are the board, the instructions and two empty lines.
const LINES_BESIDE_BOARD: usize = 3;
/// With the scores, they fit a terminal of 24 lines.
const MISSED_SHOWN: usize = 15;

/// Play a timed round in the terminal
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  tilework boggle play --rival")]
pub(crate) struct Args {
    /// classic, modern, big or super-big; or fitted, fitted-big or fitted-super-big, whose letters suit the list
    #[arg(long, value_name = "SET", default_value = "modern")]
    dice: Dice,

    /// The length of the round
    #[arg(long, visible_alias = "round-seconds", value_name = "SECONDS", default_value = "180", value_parser = seconds)]
    time: Duration,

    /// Race a computer that finds everyday words at a human pace
    #[arg(long)]
    rival: bool,

    /// A word that both find counts for neither
    #[arg(long)]
    box_rule: bool,

    /// Roll again until the board has this many words
    #[arg(long, value_name = "N")]
    min_words: Option<usize>,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    ensure!(
        !context.json,
        "play is for people; programs can use `boggle solve --json`, or the API of `tilework serve`"
    );
    let lexicon = context.lexicon()?;
    let seed = context.seed()?;
    let format = Format {
        dice: args.dice,
        length: args.time,
        box_rule: args.box_rule,
        min_words: args.min_words,
    };
    let round = format.deal(&lexicon, seed)?;
    let rival = args.rival.then(|| Rival { plan: round.rival_plan(seed).into(), last_word: None });
    let mut race = Race { round, lexicon, rival, box_rule: args.box_rule };

    let mut out = output::styled();
    let status = race.introduce(&mut out)?;
    race.play(status, &mut out)?;
    Ok(race.conclude(context.allow_slurs, &mut out)?)
}

/// A round against the clock, and perhaps against a rival.
struct Race {
    round: Round,
    lexicon: Lexicon,
    rival: Option<Rival>,
    box_rule: bool,
}

struct Rival {
    /// The words that it has yet to claim, and when.
    plan: VecDeque<(Duration, String)>,
    last_word: Option<String>,
}

impl Race {
    /// Shows the board. On a terminal, returns the line under it.
    fn introduce(&self, out: &mut impl Write) -> io::Result<Option<StatusLine>> {
        let is_interactive = screen::is_interactive();
        if is_interactive {
            screen::clear()?;
        }
        let letters = self.round.min_len();
        writeln!(
            out,
            "Type words of {letters} letters or more, each followed by Enter. {END_OF_INPUT} ends the round.\n"
        )?;
        let rows = self.round.grid().rows(self.lexicon.alphabet());
        draw::board(out, &rows)?;
        writeln!(out)?;
        out.flush()?;
        if !is_interactive {
            return Ok(None);
        }
        Ok(Some(StatusLine::pin(rows.len() + LINES_BESIDE_BOARD + 1)?))
    }

    fn play(&mut self, mut status: Option<StatusLine>, out: &mut impl Write) -> io::Result<()> {
        let keyboard = Keyboard::listen();
        let cancel = ctrl_c();
        let started = Instant::now();
        while started.elapsed() < self.round.deadline() && !cancel.is_cancelled() {
            let typed = keyboard.wait();
            let now = started.elapsed();
            self.let_rival_claim(now);
            match typed {
                Typed::Nothing => {}
                Typed::EndOfInput => break,
                Typed::Lines(lines) => {
                    // The verdicts take the place of what was typed.
                    if let Some(status) = &status {
                        status.erase_typed(lines.len())?;
                    }
                    for line in &lines {
                        self.judge(line, now, out)?;
                    }
                }
            }
            if let Some(status) = &mut status {
                status.show(self.status(now))?;
            }
        }
        if status.is_some() && started.elapsed() >= self.round.deadline() {
            // This also swallows a half-typed word, which would otherwise reach the shell.
            writeln!(io::stdout(), "\nTime up! Press Enter.")?;
            while matches!(keyboard.wait(), Typed::Nothing) && !cancel.is_cancelled() {}
        }
        Ok(())
    }

    fn let_rival_claim(&mut self, now: Duration) {
        let Some(rival) = &mut self.rival else { return };
        while let Some((time, word)) = rival.plan.pop_front_if(|(time, _)| *time <= now) {
            if let Verdict::Accepted(_) = self.round.claim(RIVAL, &word, time) {
                rival.last_word = Some(word);
            }
        }
    }

    fn judge(&mut self, line: &str, now: Duration, out: &mut impl Write) -> io::Result<()> {
        let words = line.split(|c: char| c.is_whitespace() || c == ',');
        let mut words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        if words.len() > 1 && words[0].eq_ignore_ascii_case("bog") {
            words.remove(0);
        }
        for word in words {
            let verdict = self.round.claim(YOU, word, now);
            let colour = match verdict {
                Verdict::Accepted(_) => AnsiColor::Green.on_default(),
                _ => AnsiColor::Red.on_default(),
            };
            let said = rounds::describe(verdict, |player| NAMES[player].to_owned());
            writeln!(out, "{:16} {colour}{said}{colour:#}", printable(word))?;
        }
        out.flush()
    }

    fn status(&self, now: Duration) -> String {
        let clock = term::clock(self.round.deadline().saturating_sub(now).as_secs_f64());
        let yours = self.points(YOU);
        match &self.rival {
            None => format!("  {clock}   {}", term::counted(yours, "point")),
            // Under the box rule, a running score would give away which words the rival has.
            Some(_) if self.box_rule => format!("  {clock}"),
            Some(rival) => {
                let last = rival.last_word.as_ref().map(|word| format!(" ({word})"));
                format!(
                    "  {clock}   you {yours}, rival {}{}",
                    self.points(RIVAL),
                    last.unwrap_or_default()
                )
            }
        }
    }

    fn points(&self, player: usize) -> u32 {
        let standings = self.round.standings();
        let standing = standings.iter().find(|standing| standing.player() == player);
        standing.map_or(0, |standing| standing.points())
    }

    fn words(&self, player: usize) -> Vec<String> {
        let standings = self.round.standings();
        let standing = standings.iter().find(|standing| standing.player() == player);
        let words = standing.into_iter().flat_map(|standing| standing.words());
        words.map(|found| self.lexicon.alphabet().spell(found.word())).collect()
    }

    fn conclude(&self, allow_slurs: bool, out: &mut impl Write) -> io::Result<()> {
        let yours = self.points(YOU);
        if self.rival.is_some() {
            let theirs = self.points(RIVAL);
            let result = match yours.cmp(&theirs) {
                Ordering::Less => "The rival wins.",
                Ordering::Equal => "A tie.",
                Ordering::Greater => "You win.",
            };
            writeln!(out, "{BOLD}Final scores: you {yours}, rival {theirs}. {result}{BOLD:#}")?;
            term::wrapped(out, "The rival's words: ", self.words(RIVAL))?;
        } else {
            writeln!(out, "{BOLD}Final score: {yours}{BOLD:#}")?;
        }
        writeln!(out, "{}", rounds::coverage(&self.round))?;
        self.show_missed(allow_slurs, out)?;
        out.flush()
    }

    fn show_missed(&self, allow_slurs: bool, out: &mut impl Write) -> io::Result<()> {
        let labels = rounds::best_missed(&self.round, &self.lexicon, allow_slurs, MISSED_SHOWN);
        let labels: Vec<_> = labels.iter().map(|label| format!("  {label}")).collect();
        if !labels.is_empty() {
            writeln!(out, "Best missed:")?;
        }
        let indent = glossary::indent_for(&labels);
        for (label, found) in labels.iter().zip(self.round.missed(allow_slurs)) {
            glossary::line(out, label, indent, found.word(), &self.lexicon)?;
        }
        Ok(())
    }
}
