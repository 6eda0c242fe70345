//! `tilework scrabble bot`.

use std::io::{self, BufRead, IsTerminal, Write};
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow, ensure};
use tilework::Seed;
use tilework::scrabble::{Bot, Position, Rules};
use tilework_api::Service;

use super::player::Player;
use super::program::protocol::{self, Answer, Line, MAX_LINE_BYTES, Turn};
use crate::context::Context;
use crate::{failure, output};

/// Be a bot for another program: a position in, and a move out, each a line of JSON
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  tilework scrabble selfplay 'program:run=tilework scrabble bot best' equity"
)]
pub(crate) struct Args {
    /// A computer player, as in selfplay: equity, or sim:playouts=500
    #[arg(value_name = "PLAYER")]
    player: Player,
}

struct Session<'a> {
    player: Player,
    context: &'a Context,
    service: Service,
    /// It serves for as long as the turns are alike.
    seated: Option<Seated>,
}

struct Seated {
    bot: Bot,
    rules: Rules,
    is_timed: bool,
}

pub(crate) fn run(Args { player }: Args, context: &Context) -> Result<()> {
    ensure!(player.strategy.is_some(), "name one of our computer players, such as equity or sim");
    let service = context.service()?;
    // A file that cannot be opened is the fault of the command, and not of each turn.
    service.lexicon(None)?;
    context.read_leaves(player.leaves.as_deref())?;
    let mut session = Session { player, context, service, seated: None };

    let mut input = io::stdin().lock();
    if input.is_terminal() {
        output::note(r#"Type a turn such as {"cgp": "POSITION"}. Ctrl-D ends."#);
    }
    let mut out = output::plain();
    while let Some(line) = protocol::next_line(&mut input)? {
        let answer = match line {
            Line::Whole(line) => session.answer(&line),
            Line::TooLong => {
                input.skip_until(b'\n')?;
                Err(anyhow!("a turn can be at most {MAX_LINE_BYTES} bytes long"))
            }
        };
        match answer {
            Ok(answer) => output::json_line(&mut out, &answer)?,
            Err(error) => writeln!(out, "{}", failure::of(&error).to_json())?,
        }
        out.flush()?;
    }
    Ok(())
}

impl Session<'_> {
    fn answer(&mut self, line: &str) -> Result<Answer> {
        let turn: Turn = serde_json::from_str(line).context(
            r#"expected a line such as {"cgp": "POSITION", "seed": "1", "seconds": 0.1}"#,
        )?;
        let seed = match turn.seed {
            Some(digits) => Seed::new(digits.parse().context("the seed is no whole number")?),
            None => self.context.seed()?,
        };
        let limit = turn.seconds.map(Duration::try_from_secs_f64).transpose();
        let player = self.player.within(limit.ok().context("that is no number of seconds")?);

        let rules = self.service.rules(None, Rules::implied_by_cgp(&turn.cgp))?;
        let position = Position::from_cgp(&turn.cgp, &rules)?;
        let control = self.context.control();
        let bot = self.bot(&player, position.rules())?;
        let chosen = bot.choose(&position, seed, &control.with_time_limit(player.turn_limit()))?;
        Ok(Answer { notation: position.notation(&chosen) })
    }

    fn bot(&mut self, player: &Player, rules: &Rules) -> Result<&mut Bot> {
        let is_timed = player.turn_limit() < Duration::MAX;
        let seated = match self.seated.take() {
            Some(seated) if seated.rules == *rules && seated.is_timed == is_timed => seated,
            _ => {
                let engine = self.service.engine(rules, None, None)?;
                let bot = player.bot(&engine, self.context)?.expect("it has a strategy");
                // No timed turn could spare the time for this.
                bot.engine().prepare();
                Seated { bot, rules: rules.clone(), is_timed }
            }
        };
        Ok(&mut self.seated.insert(seated).bot)
    }
}
