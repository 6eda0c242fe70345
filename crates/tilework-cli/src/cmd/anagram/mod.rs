//! `tilework anagram`.

mod file;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use tilework::anagram::Anagrams;
use tilework::{Control, Lexicon, Word};

use crate::ask::anagram::Conditions;
use crate::context::{self, Context};
use crate::wire::anagram::{Comparison, NextWords, Solution, spelled};
use crate::{output, term};

/// A listing on a terminal that is longer than this earns a hint.
const MANY_LINES: u128 = 5000;

/// Rearrange letters into words
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  tilework anagram raziber\n  tilework anagram clint eastwood --best 10\n  tilework anagram dormitory --include dirty --next\n  tilework anagram --file data1.dat"
)]
#[command(group = clap::ArgGroup::new("task").args(["count", "best", "sample", "next", "compare"]))]
pub(crate) struct Args {
    /// The phrase; ? is any letter, and spaces and punctuation are skipped
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    letters: Vec<String>,

    /// Solve each line of FILE into FILE.out, or with - from standard input to standard output
    #[arg(long, conflicts_with_all = ["next", "compare"])]
    file: Option<PathBuf>,

    /// Write a .out file even if it would pass 1 GB
    #[arg(long, requires = "file")]
    force: bool,

    /// Print only the number of solutions
    #[arg(long)]
    count: bool,

    /// The N sets that read best, best first
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    best: Option<u32>,

    /// N solutions at random, which --seed repeats
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
    sample: Option<u32>,

    /// Show the letters that --include leaves, and the words that could come next
    #[arg(long)]
    next: bool,

    /// Test the phrase against another, and show the letters left over
    #[arg(long, value_name = "PHRASE")]
    compare: Option<String>,

    /// At most N lines for each phrase
    #[arg(long, value_name = "N")]
    limit: Option<u64>,

    /// Report the nodes visited and the comparisons made
    #[arg(long)]
    stats: bool,

    #[command(flatten)]
    conditions: Conditions,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<()> {
    context::check_lengths(args.conditions.min_len, args.conditions.max_len)?;
    let (lexicon, phrase) = (context.lexicon()?, args.letters.join(" "));
    if args.conditions.common && !lexicon.has_familiarity() {
        output::warn(
            "this list says nothing of which words are common, so --common keeps them all",
        );
    }
    if let Some(path) = &args.file {
        return file::run(path, &args, &lexicon, context);
    } else if let Some(other) = &args.compare {
        return compare(&Comparison::new(&phrase, other, lexicon.alphabet())?, context);
    }
    if phrase.trim_end().ends_with('?') && phrase.contains(' ') && io::stderr().is_terminal() {
        output::hint("the ? stands for an unknown letter");
    }
    let (mut anagrams, mut out) = (args.open(&phrase, &lexicon, context)?, io::stdout().lock());
    let hint = (args.lists() && args.limit.is_none() && out.is_terminal())
        .then(|| args.hint(&phrase, &lexicon, context))
        .flatten();
    if let Some(hint) = &hint {
        output::hint(hint);
    }
    args.answer(&mut anagrams, &lexicon, context, &mut out)?;
    // Freeing its many small tables would only delay the exit.
    std::mem::forget(anagrams);
    // By now the first one has scrolled away.
    hint.into_iter().for_each(output::hint);
    Ok(())
}

impl Args {
    /// Whether the task is to list every solution.
    fn lists(&self) -> bool {
        !(self.count || self.next || self.best.is_some() || self.sample.is_some())
    }

    fn open(&self, phrase: &str, lexicon: &Lexicon, context: &Context) -> Result<Anagrams> {
        let query = self.conditions.query(phrase, lexicon.alphabet())?;
        Ok(Anagrams::new(
            lexicon,
            &query.allowing_slurs(context.allow_slurs || self.lists() || self.count),
        )?)
    }

    fn hint(&self, phrase: &str, lexicon: &Lexicon, context: &Context) -> Option<String> {
        let query =
            self.conditions.query(phrase, lexicon.alphabet()).ok()?.with_engine(Default::default());
        let control = Control::new().with_time_limit(Duration::from_millis(300));
        let total = match Anagrams::new(lexicon, &query).ok()?.with_control(&control).count() {
            Ok(..MANY_LINES) => return None,
            Ok(count) => count.to_string(),
            Err(_) => "a vast number of".to_owned(),
        };
        (!context.json).then(|| format!("there are {total} solutions; --best 20 picks those that read well, and --sets drops the reorderings"))
    }

    fn answer(
        &self,
        anagrams: &mut Anagrams,
        lexicon: &Lexicon,
        context: &Context,
        out: &mut dyn Write,
    ) -> Result<()> {
        let (alphabet, limit) = (lexicon.alphabet(), self.limit.unwrap_or(u64::MAX));
        let mut out = io::BufWriter::new(out);
        let line = |out: &mut io::BufWriter<_>, words: &[Word]| match spelled(words, alphabet) {
            words if context.json => output::json_line(out, &Solution { words }),
            words => writeln!(out, "{}", words.join(" ")),
        };
        let most = |count: u32| u64::from(count).min(limit) as usize;
        if self.count {
            let count = anagrams.count()?;
            writeln!(
                out,
                "{}",
                if context.json { format!("{{\"count\":\"{count}\"}}") } else { count.to_string() }
            )?;
        } else if let Some(count) = self.best {
            anagrams.best(most(count)).iter().try_for_each(|words| line(&mut out, words))?;
        } else if let Some(count) = self.sample {
            anagrams
                .sample(most(count), context.seed()?)
                .iter()
                .try_for_each(|words| line(&mut out, words))?;
        } else if self.next {
            let next = NextWords {
                letters: anagrams.letters_left(),
                next: spelled(&anagrams.next_words(most(u32::MAX)), alphabet),
            };
            if context.json {
                output::json_line(&mut out, &next)?;
            } else {
                writeln!(
                    out,
                    "Letters left: {}",
                    if next.letters.is_empty() { "none" } else { &next.letters }
                )?;
                term::wrapped(&mut out, "", next.next)?;
            }
        } else if context.json {
            let (mut left, mut written) = (limit, Ok(()));
            anagrams.each(|words| {
                if left > 0 {
                    (left, written) = (left - 1, line(&mut out, words));
                }
                if left > 0 && written.is_ok() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
            written?;
        } else {
            anagrams.write(&mut out, limit)?;
        }
        out.flush()?;
        if self.stats {
            output::note(format_args!(
                "{} nodes visited, {} comparisons",
                anagrams.stats().nodes(),
                anagrams.stats().comparisons()
            ));
        }
        Ok(())
    }
}

fn compare(comparison: &Comparison, context: &Context) -> Result<()> {
    if context.json {
        return Ok(output::json(comparison)?);
    }
    let mut out = output::plain();
    writeln!(
        out,
        "{}",
        if comparison.anagrams { "They are anagrams." } else { "They are not anagrams." }
    )?;
    for (which, over) in [("first", &comparison.first), ("second", &comparison.second)]
        .into_iter()
        .filter(|(_, over)| !over.is_empty())
    {
        writeln!(out, "Left over in the {which}: {over}")?;
    }
    Ok(out.flush()?)
}
