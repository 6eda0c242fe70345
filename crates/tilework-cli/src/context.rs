//! The options that every command accepts, and what follows from them.

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use clap::Args;
use tilework::scrabble::{Engine, Leaves, Rules};
use tilework::{Alphabet, Cancel, Control, Lexicon, Seed};

use crate::lists::{self, Purpose};
use crate::{files, output};

/// The exit status by which shells report Ctrl-C.
const INTERRUPTED: i32 = 130;

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Options for every command", about = None, long_about = None)]
pub(crate) struct Context {
    /// An installed word list, or a file [default: the built-in list]
    #[arg(long, global = true, value_name = "LIST")]
    pub(crate) words: Option<String>,

    /// The list's letters: a language, a file, or auto to take them from the list
    #[arg(long, global = true, value_name = "NAME|FILE|auto")]
    pub(crate) alphabet: Option<String>,

    /// Keep the capitalised entries of a mostly lower-case list
    #[arg(long, global = true)]
    pub(crate) names: bool,

    /// Scrabble tiles and board: english, super, wwf, french, german, spanish, polish, dutch, catalan, or a TOML file
    #[arg(long, global = true, value_name = "NAME|FILE")]
    pub(crate) rules: Option<String>,

    /// Let slurs appear among the words that the program volunteers
    #[arg(long, global = true)]
    pub(crate) allow_slurs: bool,

    /// Machine-readable output
    #[arg(long, global = true)]
    pub(crate) json: bool,

    /// Threads to use [default: every core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,

    /// Repeat a deal, a roll or a result [default: random]
    #[arg(long, global = true, value_name = "N")]
    pub(crate) seed: Option<u64>,
}

impl Context {
    /// The word list, for anagrams, Boggle and the word finder.
    pub(crate) fn lexicon(&self) -> Result<Lexicon> {
        lists::open(self, self.rules_alphabet()?.as_ref(), Purpose::Words)
    }

    /// The word list for Scrabble with these tiles.
    pub(crate) fn scrabble_lexicon(&self, tiles: &Alphabet) -> Result<Lexicon> {
        lists::open(self, Some(tiles), Purpose::Scrabble)
    }

    /// The alphabet of `--rules`, if that was given.
    pub(crate) fn rules_alphabet(&self) -> Result<Option<Alphabet>> {
        self.rules.as_ref().map(|_| Ok(self.rules(None)?.alphabet().clone())).transpose()
    }

    /// The rules that `--rules` names, or else those that the input implies, or else the English ones.
    pub(crate) fn rules(&self, implied: Option<Rules>) -> Result<Rules> {
        let Some(name) = &self.rules else {
            return Ok(implied.unwrap_or_else(Rules::english));
        };
        let path = Path::new(name);
        Rules::named(name).or_else(|unknown| {
            if !path.exists() && !name.contains(['.', '/']) {
                return Err(unknown.into());
            }
            Rules::from_toml(&files::read_text(path, files::MB)?).with_context(|| name.clone())
        })
    }

    /// An engine for these rules and the chosen list, with the leave values in a file or else the built-in ones.
    pub(crate) fn engine(&self, rules: &Rules, leaves: Option<&Path>) -> Result<Engine> {
        with_leaves(Engine::new(rules, &self.scrabble_lexicon(rules.alphabet())?)?, leaves)
    }

    /// The seed that was given, or else a new random one on every call.
    pub(crate) fn seed(&self) -> Result<Seed> {
        let random = || getrandom::u64().map_err(|error| anyhow::anyhow!("{error}"));
        let value = self.seed.map_or_else(random, Ok);
        Ok(Seed::new(value.context("the system gave no random seed; pass --seed")?))
    }

    pub(crate) fn control(&self) -> Control {
        Control::new().with_threads(self.threads.map_or(0, usize::from))
    }

    /// A control for a search that gives its best answer so far on Ctrl-C or after `time`.
    pub(crate) fn interruptible(&self, time: Option<Duration>) -> Control {
        let control = self.control().with_cancel(ctrl_c());
        control.with_time_limit(time.unwrap_or(Duration::MAX))
    }
}

/// The engine with the leave values in a file, if one is named.
pub(crate) fn with_leaves(engine: Engine, path: Option<&Path>) -> Result<Engine> {
    let Some(path) = path else { return Ok(engine) };
    let leaves = Leaves::read(&files::read(path, 256 * files::MB)?, engine.rules());
    Ok(engine.with_leaves(&leaves.with_context(|| files::name(path))?)?)
}

/// The flag that Ctrl-C or a termination signal raises from now on. A second signal ends the program.
pub(crate) fn ctrl_c() -> Cancel {
    static FLAG: OnceLock<Cancel> = OnceLock::new();
    let install = || {
        let cancel = Cancel::new();
        let flag = cancel.clone();
        let installed = ctrlc::set_handler(move || {
            if flag.is_cancelled() {
                std::process::exit(INTERRUPTED);
            }
            flag.cancel();
        });
        if let Err(error) = installed {
            output::warn(format_args!("Ctrl-C will not wait for an answer: {error}"));
        }
        cancel
    };
    FLAG.get_or_init(install).clone()
}

pub(crate) fn check_lengths(min_len: Option<usize>, max_len: Option<usize>) -> Result<()> {
    ensure!(min_len <= max_len.or(min_len), "--min-len is more than --max-len");
    Ok(())
}

/// Parses the value of an option such as `--time 2.5`.
pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let duration = (text.parse().ok()).and_then(|n| Duration::try_from_secs_f64(n).ok());
    duration.ok_or_else(|| "expected a number of seconds, such as 10 or 2.5".to_owned())
}
