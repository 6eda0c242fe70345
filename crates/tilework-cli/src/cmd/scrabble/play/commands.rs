//! What a person can type during a game.

use std::io::Write;

use anyhow::{Context as _, Result, bail, ensure};
use tilework::Seed;
use tilework::scrabble::{Action, Bot, Move, MoveQuery, Position, Rack, Ranking, Strategy};
use tilework_api::scrabble::moves::MoveList;

use super::sitting::Sitting;
use super::{advice, screen};
use crate::cmd::scrabble::draw;
use crate::cmd::scrabble::position::Marks;
use crate::cmd::scrabble::prompt::Prompt;

/// What follows a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Ask,
    Redraw,
    Quit,
}

/// Each command as it is typed, and what it does.
pub(super) const COMMANDS: [(&str, &str); 21] = [
    ("8H DOG", "play across from row 8, column H; H8 DOG plays down"),
    ("8H D?OG", "make the O a blank; one is used anyway if the rack needs it"),
    ("dog (7 7) (7 8) (7 9)", "play a word on these squares, counted from 0"),
    ("trade UUV", "exchange tiles; also by place, trade 1 3, or from 0, trade (0 2)"),
    ("pass", "give up the turn"),
    ("challenge [WORD...]", "challenge the last play, or some of its words"),
    ("check WORD...", "say whether they are words"),
    ("hint [MOVE]", "say if there is a bingo, or how far your move is from the best"),
    ("best", "show the highest-scoring move"),
    ("top [N]", "show the best moves by equity"),
    ("play best", "make the highest-scoring move"),
    ("play random", "make any legal move"),
    ("shuffle", "mix the rack"),
    ("undo", "take back your last move"),
    ("board", "show the board again"),
    ("history", "show the score sheet"),
    ("save FILE", "write the game as GCG"),
    ("load FILE", "carry on from a GCG record"),
    ("rules", "explain the game"),
    ("commands", "show this list"),
    ("quit", "leave; --resume carries on"),
];

/// Whether what follows a word is its place: `pass 8h` and `best (7 7) (7 8) ...` are plays of
/// words that are also commands.
fn is_place(text: &str) -> bool {
    let is_square = text.len() <= "15AA".len()
        && text.contains(char::is_numeric)
        && text.contains(char::is_alphabetic)
        && !text.contains(['.', ' ']);
    let has_squares = text.contains(") (") || text.contains(")(");
    is_square || (has_squares && !text.starts_with(char::is_alphabetic))
}

impl Sitting {
    pub(super) fn command(
        &mut self,
        line: &str,
        prompt: &mut Prompt,
        out: &mut impl Write,
    ) -> Result<Next> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        if is_place(rest) {
            return self.make(self.position()?.parse_typed(line)?);
        }
        match word.to_lowercase().as_str() {
            "" => {}
            "quit" | "exit" => return Ok(Next::Quit),
            "board" => return Ok(Next::Redraw),
            "rules" => writeln!(out, "{}", screen::rules(&self.game))?,
            "commands" | "help" | "?" => {
                for (command, effect) in COMMANDS {
                    writeln!(out, "  {command:22} {effect}")?;
                }
            }
            "history" => draw::sheet(out, &self.game.record_for(self.game.to_move()))?,
            "check" => writeln!(out, "{}", advice::check(self.engine.lexicon(), rest)?)?,
            "hint" if rest.is_empty() => {
                writeln!(out, "{}", advice::hint(&self.engine, &self.position()?)?)?;
            }
            "hint" => writeln!(out, "{}", advice::rate(&self.engine, &self.position()?, rest)?)?,
            "best" => self.suggest(MoveQuery::top(1).by(Ranking::Score), out)?,
            "top" if rest.is_empty() => self.suggest(MoveQuery::top(10), out)?,
            "top" => {
                let count = rest.parse().ok().context("top takes a number, as in: top 5")?;
                self.suggest(MoveQuery::top(count), out)?;
            }
            "shuffle" => {
                self.shuffle();
                self.draw_rack(out)?;
            }
            "save" => self.save(rest, prompt, out)?,
            "load" => {
                self.load(rest)?;
                return Ok(Next::Redraw);
            }
            "undo" => return self.undo(),
            "challenge" => return self.challenge(rest),
            "pass" => return self.make(Move::Pass),
            "trade" | "exchange" | "swap" => {
                return self.make(Move::Exchange(self.tiles_named(rest)?));
            }
            "play" => return self.make(self.chosen(rest)?),
            _ if rest.is_empty() && !word.starts_with('-') => bail!(
                "{word:?} is no command, and a move needs a square, as in 8H DOG; type `commands` for the list"
            ),
            _ => return self.make(self.position()?.parse_typed(line)?),
        }
        Ok(Next::Ask)
    }

    fn make(&mut self, turn: Move) -> Result<Next> {
        self.act(Action::Move(turn))?;
        Ok(Next::Redraw)
    }

    fn challenge(&mut self, words: &str) -> Result<Next> {
        let words = words.split_whitespace().map(|word| self.game.rules().alphabet().read(word));
        self.act(Action::Challenge(words.collect::<Result<_, _>>()?))?;
        Ok(Next::Redraw)
    }

    fn shuffle(&mut self) {
        let seed = Seed::new(self.now().as_nanos() as u64);
        let keys = (0..).map(|place| seed.derive("rack", place).value());
        let mut keyed: Vec<_> = keys.zip(self.rack.iter().copied()).collect();
        keyed.sort_unstable();
        self.rack = keyed.into_iter().map(|(_, tile)| tile).collect();
    }

    fn position(&self) -> Result<Position> {
        Ok(self.game.position(Some(self.game.to_move().context("the game is over")?)))
    }

    fn suggest(&self, query: MoveQuery, out: &mut impl Write) -> Result<()> {
        let position = self.position()?;
        let list = MoveList::new(&position, &self.engine.moves(&position, &query)?);
        Ok(draw::moves(out, &list.moves, &Marks::default())?)
    }

    /// The move that a computer player would make, or the one spelled out.
    fn chosen(&self, text: &str) -> Result<Move> {
        let position = self.position()?;
        let Ok(strategy) = text.parse::<Strategy>() else {
            return Ok(position.parse_typed(text)?);
        };
        let mut bot = Bot::new(&self.engine, strategy);
        Ok(bot.choose(&position, self.seed, &self.context.control())?)
    }

    /// Tiles by their letters, or by their places: from 1, or in brackets from 0.
    fn tiles_named(&self, text: &str) -> Result<Rack> {
        if !text.contains(|c: char| c.is_ascii_digit()) {
            return Ok(self.game.rules().read_rack(text)?);
        }
        let first = usize::from(!text.contains('('));
        let last = (self.rack.len() + first).saturating_sub(1);
        let is_separator = |c: char| c.is_whitespace() || "(),'‘".contains(c);
        let mut untaken: Vec<_> = self.rack.iter().copied().map(Some).collect();
        let mut tiles = Vec::new();
        for place in text.split(is_separator).filter(|place| !place.is_empty()) {
            let index = place.parse::<usize>().ok().and_then(|place| place.checked_sub(first));
            let Some(slot) = index.and_then(|index| untaken.get_mut(index)) else {
                bail!("{place} is no place on the rack; they run from {first} to {last}");
            };
            tiles.push(slot.take().with_context(|| format!("place {place} is named twice"))?);
        }
        Ok(Rack::new(&tiles).unwrap_or_default())
    }

    fn undo(&mut self) -> Result<Next> {
        let mut game = self.game.clone();
        ensure!(game.undo(), "there is nothing to undo");
        while game.to_move().is_some_and(|seat| self.computers[seat].is_some()) {
            ensure!(game.undo(), "there is nothing of yours to undo");
        }
        self.replace(game);
        Ok(Next::Redraw)
    }
}
