//! Whoever plays without a keyboard: one of our bots, or another program.

use std::error::Error;

use tilework::scrabble::{self, Bot, Move, Position};
use tilework::{Control, Seed};

use super::program::Program;
use crate::{output, term};

#[derive(Clone)]
pub(super) enum Computer {
    Bot(Box<Bot>),
    Program {
        program: Program,
        name: String,
        /// The number of the game that it last moved in, from 0.
        game: u64,
    },
}

impl Computer {
    pub(super) fn program(&mut self) -> Option<&mut Program> {
        match self {
            Self::Bot(_) => None,
            Self::Program { program, .. } => Some(program),
        }
    }
}

impl scrabble::Player for Computer {
    fn name(&self) -> String {
        match self {
            Self::Bot(bot) => bot.name(),
            Self::Program { name, .. } => name.clone(),
        }
    }

    fn choose(
        &mut self,
        position: &Position,
        seed: Seed,
        control: &Control,
    ) -> Result<Move, Box<dyn Error>> {
        match self {
            Self::Bot(bot) => Ok(Bot::choose(bot, position, seed, control)?),
            Self::Program { program, game, .. } => {
                *game = seed.value();
                Ok(program.choose(position, seed, control).map_err(|why| format!("{why:#}"))?)
            }
        }
    }

    fn forfeited(&mut self, why: &str) {
        if let Self::Program { program, name, game } = self {
            program.dismiss();
            term::clear_line();
            output::warn(format_args!("{name} forfeits game {}: {why}", *game + 1));
        }
    }

    fn takes_public_seed(&self) -> bool {
        match self {
            Self::Bot(bot) => bot.takes_public_seed(),
            Self::Program { .. } => true,
        }
    }
}
