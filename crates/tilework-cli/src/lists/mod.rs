//! Finds, compiles and caches the word list that the options name.

pub(crate) mod installed;

use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use tilework::words::{Import, Imported};
use tilework::{Alphabet, Lexicon};

use crate::context::Context;
use crate::{cache, files, output};

pub(crate) const MAX_LIST_BYTES: u64 = 256 * files::MB;
/// The name by which the built-in list can be asked for when another is the default.
pub(crate) const BUILT_IN: &str = "built-in";

/// Which parts of a list need compiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Words,
    Scrabble,
}

/// The list that was asked for or made the default. `None` is the built-in one.
fn chosen(context: &Context) -> Option<String> {
    context.words.clone().or_else(installed::default).filter(|name| name != BUILT_IN)
}

/// What to call the chosen list in a report or a record.
pub(crate) fn name(context: &Context) -> String {
    match chosen(context) {
        None => BUILT_IN.to_owned(),
        Some(name) if installed::find(&name).is_some() => name,
        Some(file) => Path::new(&file)
            .file_stem()
            .map_or(file.clone(), |stem| stem.to_string_lossy().into_owned()),
    }
}

/// A name that will find the chosen list again from any folder.
pub(crate) fn lasting_name(context: &Context) -> Option<String> {
    let name = chosen(context)?;
    let path = std::path::absolute(&name).ok().filter(|_| installed::find(&name).is_none());
    Some(path.map_or(name, |path| path.display().to_string()))
}

/// The list by which to look for phonies, unless there is none for this language.
pub(crate) fn for_phonies(context: &Context, tiles: &Alphabet) -> Result<Option<Lexicon>> {
    match open(context, Some(tiles), Purpose::Words) {
        Ok(lexicon)
            if lexicon.alphabet() == tiles
                && lexicon.alphabet().is_english() == tiles.is_english() =>
        {
            Ok(Some(lexicon))
        }
        Err(error) if context.words.is_some() => Err(error),
        _ => Ok(None),
    }
}

/// Opens the chosen list. `usual` is the alphabet to assume when no other is given.
pub(crate) fn open(
    context: &Context,
    usual: Option<&Alphabet>,
    purpose: Purpose,
) -> Result<Lexicon> {
    let Some(list) = chosen(context) else {
        let alphabet = alphabet(context, usual)?.unwrap_or_else(Alphabet::english);
        ensure!(
            alphabet.is_english(),
            "the built-in word list is English; give one in the {} alphabet with --words FILE",
            alphabet.name()
        );
        return Ok(Lexicon::built_in());
    };
    if installed::find(&list).is_none() {
        return compile(
            &files::read(Path::new(&list), MAX_LIST_BYTES)?,
            &list,
            alphabet(context, usual)?,
            context.names,
            purpose,
        );
    }
    let (header, bytes) = installed::read(&list)?;
    let own = Alphabet::new(&header.alphabet.0, header.alphabet.1.split(' '))?;
    if let Some(tiles) = usual.filter(|_| context.words.is_none()) {
        ensure!(
            own.is_english() == tiles.is_english() || context.alphabet.is_some(),
            "the default word list, {list}, is not in the {} alphabet; name one that is with --words",
            tiles.name()
        );
    }
    // What there was to say about an installed list was said when it was installed.
    Ok(cached(
        &bytes,
        &list,
        alphabet(context, Some(&own))?,
        context.names || header.names,
        purpose,
    )?
    .0)
}

/// The alphabet in which to read a list. `None` takes it from the list.
pub(crate) fn alphabet(context: &Context, usual: Option<&Alphabet>) -> Result<Option<Alphabet>> {
    Ok(match context.alphabet.as_deref() {
        None => Some(usual.cloned().unwrap_or_else(Alphabet::english)),
        Some("auto") => None,
        Some(name)
            if Alphabet::named(name).is_ok()
                || !(Path::new(name).exists() || name.contains(['.', '/'])) =>
        {
            Some(Alphabet::named(name)?)
        }
        Some(file) => {
            let text = files::read_text(Path::new(file), files::MB)?;
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            let mut letters: Vec<String> = lines
                .flat_map(|line| line.split([' ', '\t', ',', ';']))
                .filter(|letter| !letter.is_empty())
                .map(str::to_owned)
                .collect();
            if let [run] = &letters[..] {
                letters = run.chars().map(String::from).collect();
            }
            let name = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
            Some(Alphabet::new(&name, letters).with_context(|| file.to_owned())?)
        }
    })
}

/// Compiles a list or finds it in the cache, and says what it could not use.
pub(crate) fn compile(
    bytes: &[u8],
    name: &str,
    alphabet: Option<Alphabet>,
    names: bool,
    purpose: Purpose,
) -> Result<Lexicon> {
    let (lexicon, remarks) = cached(bytes, name, alphabet, names, purpose)?;
    for remark in remarks.lines() {
        match remark.strip_prefix('?') {
            Some(hint) => output::hint(hint),
            None => output::warn(format_args!("{name}: {remark}")),
        }
    }
    Ok(lexicon)
}

fn cached(
    bytes: &[u8],
    name: &str,
    alphabet: Option<Alphabet>,
    names: bool,
    purpose: Purpose,
) -> Result<(Lexicon, String)> {
    let settings = format!("{alphabet:?} {names} {purpose:?}");
    let import = Import::new().keep_names(names).for_scrabble(purpose == Purpose::Scrabble);
    let import = alphabet
        .as_ref()
        .map_or(import.clone().with_own_alphabet(), |alphabet| import.with_alphabet(alphabet));
    let compile = || {
        let list = import.read(bytes).map_err(|error| {
            let is_foreign = alphabet.is_some() && error.message().contains("is not in the");
            anyhow::Error::new(error).context(if is_foreign {
                format!("{name} (try --alphabet auto)")
            } else {
                name.to_owned()
            })
        })?;
        Ok((list.lexicon().clone(), remarks(&list, alphabet.is_some())))
    };
    cache::lexicon(&[bytes, settings.as_bytes()], compile)
}

/// A warning and a hint, a line each. The hint starts with a question mark.
fn remarks(list: &Imported, alphabet_was_given: bool) -> String {
    let mut remarks = String::new();
    if let Some(why) = list.first_skipped() {
        let entries = if list.skipped() == 1 {
            "1 entry".to_owned()
        } else {
            format!("{} entries", list.skipped())
        };
        remarks += &format!("skipped {entries} (first at {why})\n");
    }
    if alphabet_was_given
        && 20 * (list.skipped() + list.folded()) > list.lexicon().len()
        && list.skipped() + list.folded() >= 3
    {
        let (count, name) = (list.skipped() + list.folded(), list.lexicon().alphabet().name());
        remarks += &format!(
            "?{count} entries lost accents or did not fit the {name} alphabet; --alphabet auto takes the letters from the list\n"
        );
    }
    remarks
}
