//! The options that every command accepts, and what follows from them.

use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use clap::Args;
use clap::builder::RangedU64ValueParser;
use tilework::scrabble::{Engine, Rules};
use tilework::{Alphabet, Cancel, Control, Lexicon, Seed};
use tilework_api::{BUILT_IN, LeaveFile, Profile, Service, Setup};

use crate::lists::{Catalog, Choice, Purpose, Reading};
use crate::{failure, files, output};

/// The exit status by which shells report Ctrl-C.
const INTERRUPTED: i32 = 130;
const MAX_LEAVES_BYTES: u64 = 256 * files::MB;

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

    /// Where a list's words are: a column's number or heading, all, or first-word [default: found]
    #[arg(long, global = true, value_name = "COLUMN")]
    pub(crate) column: Option<String>,

    /// Where a leave table's values are: a column's number or heading, or LEAVES,VALUES [default: found]
    #[arg(long, global = true, value_name = "COLUMN")]
    pub(crate) leave_column: Option<String>,

    /// A list's encoding, such as utf-8 or windows-1250 [default: found]
    #[arg(long, global = true, value_name = "NAME")]
    pub(crate) encoding: Option<String>,

    /// Scrabble tiles and board: english, super, wwf, wwf-fast, crossplay, french, german, spanish, polish, dutch, catalan, norwegian, swedish, slovene, or a TOML file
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

    /// Repeat a deal, a roll or a result [default: random, but 0 in training]
    #[arg(long, global = true, value_name = "N")]
    pub(crate) seed: Option<u64>,
}

impl Context {
    /// What answers a command's questions.
    pub(crate) fn service(&self) -> Result<Service> {
        self.service_for(Profile::CommandLine)
    }

    pub(crate) fn service_for(&self, profile: Profile) -> Result<Service> {
        let rules = self.given_rules()?;
        let usual_alphabet = rules.as_ref().map(|rules| rules.alphabet().clone());
        let context = self.clone();
        Ok(Service::new(Setup {
            profile,
            lists: Box::new(Catalog::new(self.list(), usual_alphabet)),
            rules,
            allow_slurs: self.allow_slurs,
            seeds: Box::new(move || context.seed().map_err(|error| failure::of(&error))),
        }))
    }

    /// The word list that the options choose.
    pub(crate) fn list(&self) -> Choice {
        let reading = Reading {
            names: self.names,
            column: self.column.clone(),
            encoding: self.encoding.clone(),
        };
        Choice { words: self.words.clone(), alphabet: self.alphabet.clone(), reading }
    }

    /// The word list, for anagrams, Boggle and the word finder.
    pub(crate) fn lexicon(&self) -> Result<Lexicon> {
        self.list().open(self.rules_alphabet()?.as_ref(), Purpose::Words)
    }

    /// The alphabet of `--rules`, if that was given.
    pub(crate) fn rules_alphabet(&self) -> Result<Option<Alphabet>> {
        Ok(self.given_rules()?.map(|rules| rules.alphabet().clone()))
    }

    fn given_rules(&self) -> Result<Option<Rules>> {
        let Some(name) = &self.rules else { return Ok(None) };
        let rules = match Rules::named(name) {
            Err(_) if files::could_be_file(name) => {
                let text = files::read_text(Path::new(name), files::MB)?;
                Rules::from_toml(&text).with_context(|| name.clone())?
            }
            named => named?,
        };
        Ok(Some(rules))
    }

    /// The rules that `--rules` names, or else those that the input implies, or else the English ones.
    pub(crate) fn rules(&self, implied: Option<Rules>) -> Result<Rules> {
        Ok(self.service()?.rules(None, implied)?)
    }

    /// An engine for these rules and the chosen list, with the leave values in a file or else the built-in ones.
    pub(crate) fn engine(&self, rules: &Rules, leaves: Option<&Path>) -> Result<Engine> {
        Ok(self.service()?.engine(rules, None, self.read_leaves(leaves)?.as_ref())?)
    }

    /// The leave values in a file, if one is named.
    pub(crate) fn read_leaves(&self, path: Option<&Path>) -> Result<Option<LeaveFile>> {
        let Some(path) = path else { return Ok(None) };
        // The built-in list has no columns, so then `--column` can only mean the table's.
        let spare_column = self.column.clone().filter(|_| self.list().name() == BUILT_IN);
        Ok(Some(LeaveFile {
            name: files::name(path),
            bytes: Arc::new(files::read(path, MAX_LEAVES_BYTES)?),
            column: self.leave_column.clone().or(spare_column),
            remark: output::warn,
        }))
    }

    /// The engine with the leave values in a file, if one is named.
    pub(crate) fn with_leaves(&self, engine: Engine, path: Option<&Path>) -> Result<Engine> {
        match self.read_leaves(path)? {
            Some(file) => Ok(file.fit(engine)?),
            None => Ok(engine),
        }
    }

    /// The seed that was given, or else a new random one on every call.
    pub(crate) fn seed(&self) -> Result<Seed> {
        let value = self.seed.or_else(|| getrandom::u64().ok());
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

/// Parses a whole number from `least` to `most`.
pub(crate) fn between(least: usize, most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least as u64..=most as u64)
}
