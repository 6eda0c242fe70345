//! The Boggle referee for IRC.
//!
//! Only `net` does I/O. `session` speaks the protocol and `referee` runs the channels, both on a
//! clock that is handed to them, so that tests can drive them line by line.

mod config;
mod game;
mod message;
mod net;
mod referee;
#[cfg(any(test, fuzzing))]
pub(crate) mod rig;
mod session;
#[cfg(test)]
mod tests;
mod throttle;

pub(crate) use config::Options;
pub(crate) use net::run;
