//! Defaults and limits, which depend on who asks.

use std::fmt::Display;
use std::time::Duration;

use crate::failure::{Failure, Result};

/// The kind of front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// One person's machine: a search takes what it needs, and `--rules` and `--words` are obeyed.
    CommandLine,
    /// Strangers share the machine, so everything is capped.
    Http,
    /// A program on its owner's machine, such as `tilework ask`: HTTP's defaults without its caps.
    Program,
    /// The static site, in its visitor's own browser: HTTP's defaults and caps, with any equipment.
    Browser,
}

impl Profile {
    /// The time for a search that somebody is typing into.
    pub(crate) fn quick_time(self) -> Duration {
        match self {
            Self::Http => Duration::from_secs(2),
            // A guess, for WebAssembly on a phone.
            Self::Browser => Duration::from_secs(6),
            Self::CommandLine | Self::Program => Duration::MAX,
        }
    }

    /// Refuses an input that is larger than HTTP allows.
    pub fn cap(self, name: &str, size: usize, most_over_http: usize) -> Result<()> {
        if matches!(self, Self::Http | Self::Browser) && size > most_over_http {
            return Err(too_much(name, most_over_http));
        }
        Ok(())
    }
}

/// A number that a request may give, with its default and its limit under each profile.
#[derive(Clone, Copy, Debug)]
pub struct Setting<T> {
    pub name: &'static str,
    pub command_line: Allowance<T>,
    pub http: Allowance<T>,
}

#[derive(Clone, Copy, Debug)]
pub struct Allowance<T> {
    pub usual: T,
    pub most: T,
}

impl<T: Copy + PartialOrd + Display> Setting<T> {
    pub fn allowance(&self, profile: Profile) -> Allowance<T> {
        match profile {
            Profile::CommandLine => self.command_line,
            Profile::Http | Profile::Browser => self.http,
            Profile::Program => Allowance { usual: self.http.usual, most: self.command_line.most },
        }
    }

    /// The number that was asked for, if it is allowed, or else the default.
    pub fn get(&self, asked: Option<T>, profile: Profile) -> Result<T> {
        let Allowance { usual, most } = self.allowance(profile);
        let value = asked.unwrap_or(usual);
        if value > most { Err(too_much(self.name, most)) } else { Ok(value) }
    }
}

impl Setting<f64> {
    /// A setting for a search's time, which HTTP keeps to a minute.
    pub const fn seconds(on_command_line: f64, over_http: f64) -> Self {
        Self {
            name: "seconds",
            command_line: Allowance { usual: on_command_line, most: f64::INFINITY },
            http: Allowance { usual: over_http, most: 60.0 },
        }
    }

    /// As [`get`](Self::get), for a number of seconds.
    pub fn time(&self, asked: Option<f64>, profile: Profile) -> Result<Duration> {
        let seconds = self.get(asked, profile)?;
        if seconds.is_nan() || seconds < 0.0 {
            return Err(Failure::new("limit", format!("{} must be 0 or more", self.name)));
        }
        Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    }
}

impl Setting<usize> {
    /// A setting for the length of a list in a reply, which HTTP keeps to 5,000.
    pub const fn items(name: &'static str, on_command_line: usize, over_http: usize) -> Self {
        Self {
            name,
            command_line: Allowance { usual: on_command_line, most: usize::MAX },
            http: Allowance { usual: over_http, most: 5000 },
        }
    }
}

fn too_much(name: &str, most: impl Display) -> Failure {
    Failure::new("limit", format!("{name} can be at most {most}"))
}
