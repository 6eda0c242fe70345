//! The real binary, used as people use it.

mod advice;
mod ask;
#[cfg(unix)]
mod bots;
mod docs;
mod edit;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(feature = "web")]
mod games;
mod home;
#[cfg(all(feature = "web", unix))]
mod hosting;
#[cfg(feature = "irc")]
mod irc;
mod jobs;
mod lists;
mod matches;
mod meaning;
#[cfg(all(feature = "web", feature = "irc"))]
mod proxy;
mod quiz;
mod scrabble;
#[cfg(feature = "web")]
mod server;
#[cfg(feature = "web")]
mod web;
mod words;
