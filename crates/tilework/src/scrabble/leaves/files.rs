//! Leave tables in files: our own format, KLV, KLV2, and what `spreadsheet` reads.
//!
//! Ours is five little-endian 8-byte fields (the magic, the version, a hash of the tile set, the
//! word list's fingerprint and the most tiles in a leave), and then an `i16` for each rank.

use std::borrow::Cow;

use xxhash_rust::xxh3::xxh3_64;

use super::filling::{Filling, unusable};
use super::{Leaves, Ranks, spreadsheet};
use crate::scrabble::model::{Equity, Rack, Rules, Tile};
use crate::{DecodedText, Error, Result};

const MAGIC: &[u8; 8] = b"TWLEAVES";
const VERSION: u64 = 1;
const HEADER: usize = 40;

impl Leaves {
    /// Our trained values for the standard English tiles, and a [rule of thumb](Self::rule_of_thumb) for any others.
    pub fn built_in(rules: &Rules) -> Self {
        let english = crate::host::table!(bytes "leaves/english.leaves");
        native(Cow::Borrowed(english), rules).unwrap_or_else(|_| Self::rule_of_thumb(rules))
    }

    /// Reads a table made for these tiles, recognising its format by its content: our own, KLV,
    /// KLV2, or lines of `leave,value`. A leave that the table lacks is worth nothing.
    ///
    /// # Errors
    /// If it is damaged, or was made for other tiles.
    pub fn read(bytes: &[u8], rules: &Rules) -> Result<Self> {
        Self::import(bytes, rules, None).map(|(leaves, _)| leaves)
    }

    /// As [`read`](Self::read), with a remark for each guess and for each kind of row that was skipped.
    ///
    /// In a spreadsheet, `column` is the heading or number of the values' column, or of the
    /// leaves', or both with a comma between.
    ///
    /// # Errors
    /// Also, with [`ErrorKind::Column`](crate::ErrorKind::Column), if several columns could be meant.
    pub fn import(
        bytes: &[u8],
        rules: &Rules,
        column: Option<&str>,
    ) -> Result<(Self, Vec<String>)> {
        if bytes.starts_with(MAGIC) {
            return Ok((native(Cow::Owned(bytes.to_vec()), rules)?, Vec::new()));
        }
        let mut table = Filling::new(rules);
        let mut remarks = Vec::new();
        if let Some(klv) = Klv::recognise(bytes) {
            klv.read(&mut table)?;
        } else {
            let text = DecodedText::new(bytes)
                .map_err(|_| unusable("it is no KLV, KLV2 or CSV file, or it is cut short"))?;
            remarks.extend(text.remark());
            remarks.extend(spreadsheet::read(&text.into_text(), column, &mut table)?);
        }
        Ok((Self::from_values(rules, table.ranks, table.values, None), remarks))
    }

    /// The table in our own format, which every later release reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let fields =
            [VERSION, tile_hash(self.rules()), self.trained_on().unwrap_or(0), self.depth() as u64];
        [MAGIC, fields.map(u64::to_le_bytes).as_flattened(), self.cells()].concat()
    }
}

fn tile_hash(rules: &Rules) -> u64 {
    let tiles = rules
        .tiles()
        .map(|tile| format!("{} {}/{},", rules.label(tile), rules.count(tile), rules.value(tile)));
    xxh3_64(tiles.collect::<String>().as_bytes())
}

fn native(bytes: Cow<'static, [u8]>, rules: &Rules) -> Result<Leaves> {
    let Some(&fields) = bytes.as_chunks().0.first_chunk() else {
        return Err(unusable("it is cut short"));
    };
    let [_, version, tiles, lexicon, depth] = fields.map(u64::from_le_bytes);
    let ranks = Ranks::new(rules, depth as usize);
    if version != VERSION {
        return Err(unusable("a newer release wrote it; upgrade tilework"));
    } else if tiles != tile_hash(rules) || depth >= rules.rack_size() as u64 {
        return Err(other_tiles(rules));
    } else if bytes.len() != HEADER + 2 * ranks.len() {
        return Err(unusable("it is cut short or damaged"));
    }
    let table = match bytes {
        Cow::Borrowed(bytes) => Cow::Borrowed(&bytes[HEADER..]),
        Cow::Owned(mut bytes) => Cow::Owned(bytes.split_off(HEADER)),
    };
    Ok(Leaves::new(rules, ranks, table, (lexicon != 0).then_some(lexicon)))
}

struct Klv<'a> {
    nodes: &'a [[u8; 4]],
    values: &'a [u8],
    /// Four bytes for KLV2 and two for KLV.
    width: usize,
}

impl<'a> Klv<'a> {
    fn recognise(bytes: &'a [u8]) -> Option<Self> {
        let number = |bytes: &'a [u8]| {
            bytes
                .split_first_chunk()
                .map(|(&field, rest)| (u32::from_le_bytes(field) as usize, rest))
        };
        let (nodes, rest) = number(bytes)?;
        let (nodes, rest) = rest.split_at_checked(nodes.checked_mul(4)?)?;
        let (count, values) = number(rest)?;
        let width = [4, 2]
            .into_iter()
            .find(|&width| count > 0 && count.checked_mul(width) == Some(values.len()))?;
        Some(Self { nodes: nodes.as_chunks().0, values, width })
    }

    fn read(mut self, table: &mut Filling) -> Result<()> {
        self.walk(self.node(0)? & 0x3f_ffff, Rack::EMPTY, table)?;
        // The file does not name its tiles, but the keys of a whole table run to as many of each as its set has.
        let matches =
            |tile: Tile| table.widest[tile.kind()] == table.rules.count(tile).min(table.longest);
        let is_whole = table.values.iter().filter(|&&value| value != Equity::ZERO).count()
            > table.ranks.len() / 10;
        match self.values {
            [] if is_whole && !table.rules.tiles().all(matches) => Err(other_tiles(table.rules)),
            [] => Ok(()),
            _ => Err(unusable("it has more values than leaves")),
        }
    }

    fn node(&self, index: u32) -> Result<u32> {
        self.nodes
            .get(index as usize)
            .copied()
            .map(u32::from_le_bytes)
            .ok_or_else(|| unusable("it is damaged"))
    }

    /// Every edge must lead to a value, so the walk is no longer than the file.
    fn walk(&mut self, first: u32, before: Rack, table: &mut Filling) -> Result<()> {
        for index in first.. {
            let node = self.node(index)?;
            let (kind, ends_key, child) =
                ((node >> 24) as usize, node >> 23 & 1 != 0, node & 0x3f_ffff);
            if kind > table.rules.alphabet().size() {
                return Err(other_tiles(table.rules));
            } else if before.len() == Rules::MAX_RACK || (!ends_key && child == 0) {
                return Err(unusable("it is damaged"));
            }
            let mut leave = before;
            leave.add(Tile::of_kind(kind));
            if ends_key {
                table.set(
                    &leave,
                    match self.values.split_off(..self.width) {
                        Some(&[a, b]) => f64::from(i16::from_le_bytes([a, b])) / 256.0,
                        Some(&[a, b, c, d]) => f32::from_le_bytes([a, b, c, d]).into(),
                        _ => return Err(unusable("it has more leaves than values")),
                    },
                )?;
            }
            if child != 0 {
                self.walk(child, leave, table)?;
            }
            if node >> 22 & 1 != 0 {
                break;
            }
        }
        Ok(())
    }
}

fn other_tiles(rules: &Rules) -> Error {
    unusable(format!("it was made for other tiles than the {} ones", rules.name()))
}
