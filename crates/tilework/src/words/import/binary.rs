//! Other programs' word graphs: KWG (wolges, Macondo, MAGPIE) and Quackle's `.dawg`.
//!
//! Both are arrays of edges in which siblings are adjacent, so one checked walk serves them.

use super::{Import, Imported, MAX_BYTES, MAX_ENTRIES, Tally, too_many_entries};
use crate::{Alphabet, Error, ErrorKind, Letter, Lexicon, Result, Word};

/// A version byte, a hash and a word count come before the number of letters.
const QUACKLE_HEADER: usize = 1 + 16 + 3;

pub(super) struct ForeignGraph<'a> {
    format: Format,
    cells: &'a [u8],
    /// The letters, if the file names them.
    labels: Option<Vec<&'a str>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Kwg,
    Quackle,
    /// Version 0, which has no header.
    OldQuackle,
}

#[derive(Clone, Copy)]
struct ForeignEdge {
    /// Counted from 1.
    tile: usize,
    ends_word: bool,
    is_last: bool,
    /// 0 for none.
    child: usize,
}

/// The graph that these bytes begin like, if any. Only [`read`] tells whether it is sound.
pub(super) fn recognise(bytes: &[u8]) -> Option<ForeignGraph<'_>> {
    let headerless = |format| ForeignGraph { format, cells: bytes, labels: None };
    match bytes {
        [0, 0, 1, _, _, _, _, _, ..] if bytes.len().is_multiple_of(7) => {
            Some(headerless(Format::OldQuackle))
        }
        // The first edge of a KWG only points at the root: it has no tile, and ends no word.
        [_, _, flags, 0, ..] if flags & 0x80 == 0 => {
            quackle(bytes).or(Some(headerless(Format::Kwg)))
        }
        _ => quackle(bytes),
    }
}

fn quackle(bytes: &[u8]) -> Option<ForeignGraph<'_>> {
    let count = usize::from(*bytes.get(QUACKLE_HEADER).filter(|_| bytes[0] == 1)?);
    let mut parts = bytes[QUACKLE_HEADER + 1..].splitn(count + 1, |&byte| byte == b' ');
    let label = |part| Some(str::from_utf8(part).ok()?.trim_matches('|'));
    let labels = Some(parts.by_ref().take(count).map(label).collect::<Option<_>>()?);
    Some(ForeignGraph { format: Format::Quackle, cells: parts.next()?, labels })
}

pub(super) fn read(import: &Import, graph: &ForeignGraph) -> Result<Imported> {
    graph.check()?;
    let alphabet = match (&import.alphabet, &graph.labels) {
        (Some(alphabet), _) => alphabet.clone(),
        (None, Some(labels)) => Alphabet::new("list's own", labels)?,
        (None, None) => {
            return Err(Error::new(
                ErrorKind::Alphabet,
                "this file does not name its letters; choose an alphabet",
            ));
        }
    };
    let spellings = graph.spellings(&alphabet)?;

    // A few edges can spell more words than any memory holds, so count them before keeping any.
    let (mut words, mut letters) = (0, 0);
    graph.each_word(&mut |tiles| {
        (words, letters) = (words + 1, letters + tiles.len());
        if words > MAX_ENTRIES || letters > MAX_BYTES { Err(too_many_entries()) } else { Ok(()) }
    })?;

    let mut tally = Tally::default();
    let mut builder = import.builder(&alphabet);
    let mut word: Vec<Letter> = Vec::new();
    graph.each_word(&mut |tiles| {
        word.clear();
        let spelled = tiles.iter().try_for_each(|&tile| {
            word.extend_from_slice(spellings[tile - 1].as_ref().map_err(Error::clone)?);
            Ok(())
        });
        if let Err(why) = spelled.and_then(|()| builder.insert(&word)) {
            tally.skip(why);
        }
        Ok(())
    })?;
    Ok(Imported { lexicon: tally.build(builder)?, tally })
}

impl ForeignGraph<'_> {
    fn edge_bytes(&self) -> usize {
        if self.format == Format::Kwg { 4 } else { 7 }
    }

    fn edge(&self, index: usize) -> Result<ForeignEdge> {
        let size = self.edge_bytes();
        let bytes = self.cells.get(index * size..(index + 1) * size);
        Ok(match *bytes.unwrap_or_default() {
            [low, middle, flags, tile] => ForeignEdge {
                tile: tile.into(),
                ends_word: flags & 0x80 != 0,
                is_last: flags & 0x40 != 0,
                child: u32::from_le_bytes([low, middle, flags & 0x3f, 0]) as usize,
            },
            [high, middle, low, flags, ref playability @ ..] => {
                let (tile, ends_word) = match self.format {
                    Format::OldQuackle => (flags & 0x1f, flags & 0x20 != 0),
                    _ => (flags & 0x3f, playability != [0; 3]),
                };
                let child = u32::from_be_bytes([0, high, middle, low]) as usize;
                ForeignEdge {
                    tile: usize::from(tile) + 1,
                    ends_word,
                    is_last: flags & 0x40 != 0,
                    child,
                }
            }
            _ => return Err(self.damaged("it is cut short")),
        })
    }

    fn edges(&self) -> impl Iterator<Item = Result<ForeignEdge>> {
        (0..self.cells.len().div_ceil(self.edge_bytes())).map(|index| self.edge(index))
    }

    /// Checks every index, also in the parts that we do not walk, such as a KWG's GADDAG.
    fn check(&self) -> Result<()> {
        self.edges().try_for_each(|edge| self.edge(edge?.child).map(drop))?;
        match self.edges().last() {
            Some(Ok(edge)) if edge.is_last => Ok(()),
            _ => Err(self.damaged("it is cut short")),
        }
    }

    /// How each of the file's tiles is written in `alphabet`.
    fn spellings(&self, alphabet: &Alphabet) -> Result<Vec<Result<Word>>> {
        let highest = self.edges().flatten().map(|edge| edge.tile).max().unwrap_or(0);
        match &self.labels {
            Some(labels) if highest <= labels.len() => {
                Ok(labels.iter().map(|label| alphabet.read(label)).collect())
            }
            None if highest <= alphabet.size() => {
                Ok(alphabet.letters().map(|letter| Ok(vec![letter].into())).collect())
            }
            None if highest <= Letter::MAX => {
                let (name, size) = (alphabet.name(), alphabet.size());
                let message = format!(
                    "this list has {highest} letters and the {name} alphabet has {size}; choose its own alphabet"
                );
                Err(Error::new(ErrorKind::Alphabet, message))
            }
            _ => Err(self.damaged("an edge has no such letter")),
        }
    }

    fn each_word(&self, visit: &mut dyn FnMut(&[usize]) -> Result<()>) -> Result<()> {
        match self.edge(0)?.child {
            0 => Err(self.damaged("it has no plain word graph")),
            root => self.walk(root, &mut Vec::new(), visit),
        }
    }

    fn walk(
        &self,
        first: usize,
        tiles: &mut Vec<usize>,
        visit: &mut dyn FnMut(&[usize]) -> Result<()>,
    ) -> Result<()> {
        if tiles.len() == Lexicon::MAX_WORD_LEN {
            return Err(self.damaged("it has a loop"));
        }
        for index in first..first + Letter::MAX {
            let edge = self.edge(index)?;
            if edge.tile == 0 || (edge.child == 0 && !edge.ends_word) {
                return Err(self.damaged("an edge spells no word"));
            }
            tiles.push(edge.tile);
            if edge.ends_word {
                visit(tiles)?;
            }
            if edge.child != 0 {
                self.walk(edge.child, tiles, visit)?;
            }
            tiles.pop();
            if edge.is_last {
                return Ok(());
            }
        }
        Err(self.damaged("a node has too many edges"))
    }

    fn damaged(&self, how: &str) -> Error {
        let format = if self.format == Format::Kwg { "KWG" } else { "Quackle" };
        Error::new(ErrorKind::WordList, format!("this looks like a damaged {format} file: {how}"))
    }
}
