//! Another program as a player.

mod family;
mod process;
pub(super) mod protocol;
mod seat;
mod settings;

pub(super) use seat::Program;
pub(super) use settings::Settings;
