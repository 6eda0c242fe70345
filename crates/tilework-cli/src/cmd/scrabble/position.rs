//! The arguments that name a position, for every command that analyses one.

use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use tilework::scrabble::{Engine, Position, Rules};

use crate::context::Context;
use crate::{files, output};

#[derive(Debug, clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The position as a CGP line, or - to read one from standard input
    #[arg(value_name = "POSITION", required_unless_present_any = ["board", "rack"], conflicts_with = "board")]
    cgp: Vec<String>,

    /// A file with the board as a grid, a dot for each empty square
    #[arg(long, value_name = "FILE", requires = "rack")]
    board: Option<PathBuf>,

    /// The tiles to play, with ? for a blank; alone, they open a game
    #[arg(long, value_name = "TILES")]
    rack: Option<String>,

    /// Leave values: a table from `train`, or a KLV, KLV2 or CSV file
    #[arg(long, value_name = "FILE")]
    leaves: Option<PathBuf>,
}

impl Args {
    pub(crate) fn load(&self, context: &Context) -> Result<(Engine, Position)> {
        let mut position = match (&self.board, self.cgp.join(" ")) {
            (Some(path), _) => {
                Position::from_grid(&files::read_text(path, files::MB)?, &context.rules(None)?)
                    .with_context(|| files::name(path))?
            }
            (None, _) if self.cgp.is_empty() => Position::new(&context.rules(None)?),
            (None, cgp) => {
                let cgp = if cgp == "-" { files::read_text("-".as_ref(), files::MB)? } else { cgp };
                Position::from_cgp(&cgp, &context.rules(Rules::implied_by_cgp(&cgp))?)?
            }
        };
        if let Some(text) = &self.rack {
            let rack = position.rules().read_rack(text)?;
            position = position.with_rack(rack)?;
        }
        ensure!(
            !position.rack().is_empty(),
            "the player to move has no tiles; give them in the position, or with --rack"
        );
        let engine = context.engine(position.rules(), self.leaves.as_deref())?;
        let strangers =
            position.board().words().into_iter().filter(|word| !engine.lexicon().contains(word));
        let strangers: Vec<_> =
            strangers.map(|word| engine.lexicon().alphabet().spell(&word).to_uppercase()).collect();
        if !strangers.is_empty() {
            output::warn(format_args!(
                "on the board but not in the word list: {}",
                strangers.join(", ")
            ));
        }
        if self.leaves.is_none() && position.bag_len() > 0 {
            name_leaves(&engine);
        }
        Ok((engine, position))
    }
}

/// Says which built-in leave values are in use, unless they were made for this very game.
pub(crate) fn name_leaves(engine: &Engine) {
    match engine.leaves().trained_on() {
        Some(list) if list == engine.lexicon().fingerprint() => {}
        Some(_) => output::hint(
            "the leave values were trained on the built-in word list; `scrabble train` makes some for this one",
        ),
        None => output::hint(
            "leaves are valued by a rule of thumb under these rules; `scrabble train` makes better values",
        ),
    }
}
