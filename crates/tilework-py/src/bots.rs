//! Our computer players.

use pyo3::prelude::*;
use tilework::scrabble::{Bot, Engine, Move, Strategy};

use crate::error::Result;
use crate::moves::MoveFields;
use crate::position::PyPosition;
use crate::seed;
use crate::task::interruptible;

#[pyfunction]
pub(crate) fn check_strategy(name: &str) -> Result<()> {
    name.parse::<Strategy>()?;
    Ok(())
}

/// A bot's strategy, and its playouts if they are not the usual number.
#[derive(FromPyObject)]
pub(crate) struct BotSettings(String, Option<u64>);

impl BotSettings {
    pub(crate) fn bot(&self, engine: &Engine) -> tilework::Result<Bot> {
        let bot = Bot::new(engine, self.0.parse()?);
        Ok(match self.1 {
            Some(playouts) => bot.with_playouts(playouts),
            None => bot,
        })
    }
}

#[pyfunction]
pub(crate) fn choose(
    py: Python<'_>,
    bot: BotSettings,
    position: &PyPosition,
    seed: Option<u64>,
) -> Result<MoveFields> {
    if position.position.is_over() {
        return position.describe(Move::Pass);
    }
    let seed = seed::given_or_random(seed)?;
    let shown = position.position.clone();
    let engine = position.engine.clone();
    let search = move |control| bot.bot(&engine)?.choose(&shown, seed, &control);
    position.describe(interruptible(py, search)??)
}
