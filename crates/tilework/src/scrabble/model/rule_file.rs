//! Rules as TOML. Whatever a file leaves out comes from its `base`, or else from the English game.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::rules::Fields;
use super::{Ending, KINDS, Premium, Rules, Tile};
use crate::{Alphabet, Error, ErrorKind, Result};

const VERSION: u32 = 1;
/// With the limit on tile values, this keeps every score far inside 32 bits.
const MAX_LINE_FACTOR: u64 = 256;
const MAX_TILE_VALUE: usize = 50;
const MAX_TILES: usize = 1000;

#[derive(Default, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Option<u32>,
    name: Option<String>,
    base: Option<String>,
    language: Option<String>,
    tiles: Option<String>,
    board: Option<String>,
    rack: Option<usize>,
    bingo: Option<usize>,
    exchange_minimum: Option<usize>,
    scoreless_turns: Option<usize>,
    passes: Option<usize>,
    ends_at_nil: Option<bool>,
    ending: Option<Ending>,
    challenge: Option<String>,
}

impl File {
    fn parse(text: &str) -> Result<Self> {
        toml::from_str(text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or("");
            malformed(error.message()).at_line(before.matches('\n').count() + 1)
        })
    }

    fn over(self, base: Self) -> Self {
        Self {
            language: self.language.or(base.language),
            tiles: self.tiles.or(base.tiles),
            board: self.board.or(base.board),
            rack: self.rack.or(base.rack),
            bingo: self.bingo.or(base.bingo),
            exchange_minimum: self.exchange_minimum.or(base.exchange_minimum),
            scoreless_turns: self.scoreless_turns.or(base.scoreless_turns),
            passes: self.passes.or(base.passes),
            ends_at_nil: self.ends_at_nil.or(base.ends_at_nil),
            ending: self.ending.or(base.ending),
            challenge: self.challenge.or(base.challenge),
            ..self
        }
    }
}

impl Rules {
    /// Reads a rules file, whose keys the manual's page on formats lists.
    ///
    /// # Errors
    /// If it is not TOML, has an unknown key, or has a value out of range.
    pub fn from_toml(text: &str) -> Result<Self> {
        if text.trim().is_empty() {
            return Err(malformed("the rules file is empty"));
        }
        let mut file = File::parse(text)?;
        if file.version.is_some_and(|version| version > VERSION) {
            return Err(malformed("these rules are in a newer format; upgrade tilework"));
        }
        for base in file.base.clone().as_deref().into_iter().chain(["english"]) {
            file = file.over(File::parse(Self::source(base)?)?);
        }

        let name = file.name.unwrap_or_else(|| "custom".to_owned());
        let language = file.language.unwrap_or_default();
        let (alphabet, counts, values) =
            tile_set(&file.tiles.unwrap_or_default(), &language, &name)?;
        let (side, premiums) = layout(&file.board.unwrap_or_default())?;
        let rack = within("rack", file.rack.unwrap_or(7), 2..=Self::MAX_RACK)?;
        let total = counts.iter().map(|&count| usize::from(count)).sum();
        Ok(Self(Arc::new(Fields {
            name,
            alphabet,
            counts,
            values,
            total: within("the number of tiles", total, 2 * rack..=MAX_TILES)?,
            side,
            premiums,
            rack,
            bingo: within("bingo", file.bingo.unwrap_or(50), 0..=1000)? as i32,
            exchange_minimum: within(
                "exchange_minimum",
                file.exchange_minimum.unwrap_or(rack),
                1..=MAX_TILES,
            )?,
            scoreless_turns: within("scoreless_turns", file.scoreless_turns.unwrap_or(6), 2..=100)?,
            passes: file.passes.map(|passes| within("passes", passes, 2..=100)).transpose()?,
            ends_at_nil: file.ends_at_nil.unwrap_or(true),
            ending: file.ending.unwrap_or(Ending::Tournament),
            challenge: file.challenge.as_deref().unwrap_or("void").parse()?,
        })))
    }

    /// The rules as a file that [`from_toml`](Self::from_toml) reads back, with every key spelled out.
    pub fn to_toml(&self) -> String {
        let fields = &*self.0;
        let entry =
            |tile: Tile| format!("{} {}/{}", self.label(tile), self.count(tile), self.value(tile));
        let tiles: Vec<_> = self.tiles().map(entry).collect();
        let tiles: Vec<_> = tiles.chunks(10).map(|row| row.join(", ")).collect();
        let rows = fields.premiums.chunks(fields.side);
        let rows: Vec<String> =
            rows.map(|row| row.iter().map(|square| square.sign()).collect()).collect();
        let quoted = |text: &str| toml::Value::from(text).to_string();
        let lines = [
            format!("version = {VERSION}"),
            format!("name = {}", quoted(&fields.name)),
            format!("language = {}", quoted(fields.alphabet.name())),
            format!("rack = {}\nbingo = {}", fields.rack, fields.bingo),
            format!("exchange_minimum = {}", fields.exchange_minimum),
            format!("scoreless_turns = {}", fields.scoreless_turns),
            fields.passes.map_or(String::new(), |passes| format!("passes = {passes}")),
            format!("ends_at_nil = {}", fields.ends_at_nil),
            format!("ending = \"{:?}\"", fields.ending).to_lowercase(),
            format!("challenge = \"{}\"", fields.challenge),
            format!("tiles = \"\"\"\n{}\n\"\"\"", tiles.join("\n")),
            format!("board = \"\"\"\n{}\n\"\"\"", rows.join("\n")),
        ];
        lines.into_iter().filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
    }

    /// The same rules, with the number that a CGP operation names changed.
    pub(crate) fn with_operation(mut self, opcode: &str, number: usize) -> Result<Self> {
        let fields = Arc::make_mut(&mut self.0);
        match opcode {
            "bb" => fields.bingo = within(opcode, number, 0..=1000)? as i32,
            "etl" => fields.exchange_minimum = within(opcode, number, 1..=MAX_TILES)?,
            _ => fields.scoreless_turns = within(opcode, number, 2..=100)?,
        }
        Ok(self)
    }
}

/// Reads entries such as `A 9/1`. Tiles that are all letters of `language` keep its alphabet, so
/// that its word lists serve; any others make an alphabet of their own.
fn tile_set(
    text: &str,
    language: &str,
    name: &str,
) -> Result<(Alphabet, [u8; KINDS], [u8; KINDS])> {
    let fields: Vec<_> = text
        .split(|c: char| c.is_whitespace() || ",;/".contains(c))
        .filter(|f| !f.is_empty())
        .collect();
    let entry = |fields: &[&str]| match *fields {
        [_, count, value] => count.parse().ok().zip(value.parse().ok()),
        _ => None,
    };
    if let Some(bad) = fields.chunks(3).find(|fields| entry(fields).is_none()) {
        return Err(malformed(format!(
            "cannot read the tiles at {:?}; write letter count/value, as in A 9/1",
            bad.join(" ")
        )));
    }
    let labels = || fields.iter().step_by(3).filter(|&&label| label != "?");
    let covers = |known: &Alphabet| {
        labels().all(|label| {
            known
                .read(label)
                .is_ok_and(|word| word.len() == 1 && known.spell(&word) == label.to_lowercase())
        })
    };
    let alphabet = match Alphabet::named(language) {
        Ok(known) if covers(&known) => known,
        Ok(_) => Alphabet::new(name, labels())?,
        Err(_) => Alphabet::new(language, labels())?,
    };

    let (mut counts, mut values, mut seen) = ([0; KINDS], [0; KINDS], [false; KINDS]);
    for (label, (count, value)) in
        fields.chunks(3).filter_map(|fields| Some((fields[0], entry(fields)?)))
    {
        let kind = if label == "?" {
            0
        } else {
            alphabet.read(label)?.first().map_or(0, |letter| letter.index())
        };
        if std::mem::replace(&mut seen[kind], true) {
            return Err(malformed(format!("the tiles list {label} twice")));
        }
        let most = if kind == 0 { 0 } else { MAX_TILE_VALUE };
        counts[kind] = within(&format!("the count of {label}"), count, 0..=250)? as u8;
        values[kind] = within(&format!("the value of {label}"), value, 0..=most)? as u8;
    }
    Ok((alphabet, counts, values))
}

fn layout(text: &str) -> Result<(usize, Vec<Premium>)> {
    let rows: Vec<_> = text.lines().filter(|row| !row.trim().is_empty()).collect();
    let side = within("the number of rows", rows.len(), 3..=Rules::MAX_SIDE)?;
    let mut premiums = Vec::new();
    for (row, number) in rows.iter().zip(1..) {
        for sign in row.chars().filter(|sign| !sign.is_whitespace()) {
            let unknown =
                || malformed(format!("row {number} of the board has {sign:?}; use . d t q D T Q"));
            premiums.push(Premium::from_sign(sign).ok_or_else(unknown)?);
        }
        if premiums.len() != number * side {
            return Err(malformed(format!(
                "the board has {side} rows, so row {number} needs {side} squares"
            )));
        }
    }
    let factor = |first: usize, step: usize| {
        (0..side).map(|n| premiums[first + n * step].word() as u64).product::<u64>()
    };
    if (0..side).any(|line| factor(line * side, 1).max(factor(line, side)) > MAX_LINE_FACTOR) {
        return Err(malformed(format!(
            "the word premiums of one line can multiply to at most {MAX_LINE_FACTOR}"
        )));
    }
    Ok((side, premiums))
}

fn within(what: &str, number: usize, range: RangeInclusive<usize>) -> Result<usize> {
    if range.contains(&number) {
        return Ok(number);
    }
    Err(malformed(format!(
        "{what} is {number}, and must be from {} to {}",
        range.start(),
        range.end()
    )))
}

fn malformed(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Rules, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_sets_have_their_published_totals_and_read_back() {
        let totals = [
            (100, 187),
            (200, 381),
            (104, 220),
            (102, 197),
            (102, 202),
            (100, 192),
            (100, 190),
            (102, 230),
            (100, 189),
        ];
        for (name, wanted) in Rules::names().zip(totals) {
            let rules = Rules::named(name).unwrap();
            let points: i32 =
                rules.tiles().map(|tile| rules.count(tile) as i32 * rules.value(tile)).sum();
            assert_eq!((rules.tile_count(), points), wanted, "{name}");
            assert_eq!(Rules::from_toml(&rules.to_toml()).unwrap(), rules);
        }
    }

    #[test]
    fn a_few_english_letters_keep_the_english_alphabet() {
        let rules = Rules::from_toml("tiles = 'E 45/1, T 9/1, ? 10/0'").unwrap();
        assert!(rules.alphabet().is_english());
        assert_eq!(rules.tile_count(), 64);
    }

    #[test]
    fn faults_are_named() {
        for (text, wanted) in [
            ("\nbonus = 1", "line 2: unknown field `bonus`"),
            ("rack = 11", "rack is 11, and must be from 2 to 10"),
            ("tiles = 'A 9/1, B two/3'", "at \"B two 3\""),
            ("tiles = 'A 9/1, a 9/1'", "a twice"),
            ("tiles = 'A 300/1'", "from 0 to 250"),
            ("board = '''\n...\n..\n...'''", "row 2 needs 3"),
            ("version = 2", "newer format"),
            ("\n", "is empty"),
        ] {
            let message = Rules::from_toml(text).unwrap_err().to_string();
            assert!(message.contains(wanted), "{message}");
        }
    }
}
