//! The `tilework` program: the command line over the library's three games.
#![cfg_attr(fuzzing, no_main, allow(dead_code))]

mod cache;
mod cmd;
mod context;
mod failure;
mod files;
#[cfg(feature = "irc")]
mod irc;
mod jobs;
mod lists;
#[cfg(all(feature = "irc", any(test, fuzzing)))]
mod mangled;
mod memory;
mod output;
#[cfg(any(feature = "irc", feature = "web"))]
mod store;
mod term;
#[cfg(feature = "web")]
mod web;
#[cfg(feature = "web")]
mod wire;

use std::io;
use std::process::ExitCode;

use tilework_api::Failure;

use crate::cmd::Cli;

fn main() -> ExitCode {
    // A Windows console prints escape codes as text until it is told otherwise.
    anstyle_query::windows::enable_ansi_colors();
    let cli = match Cli::read() {
        Ok(cli) => cli,
        Err(usage) if usage.use_stderr() && std::env::args_os().any(|arg| arg == "--json") => {
            return refuse(&failure::of_usage(&usage), true);
        }
        Err(usage) => usage.exit(),
    };
    let json = cli.context.json;
    match cli.run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => refuse(&failure::of(&error), json),
    }
}

fn refuse(failure: &Failure, json: bool) -> ExitCode {
    failure::report(failure, json);
    ExitCode::from(failure::REFUSED)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|c| c.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Settings for a property test that tries the same cases on every run.
#[cfg(all(test, feature = "irc"))]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
