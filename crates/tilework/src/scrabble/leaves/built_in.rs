//! The tables that we ship. The manual gives the commands that made them.

use std::borrow::Cow;

use super::Leaves;
use super::files::native;
use crate::host::table;
use crate::scrabble::model::Rules;

/// The static site downloads each when it is called for.
const TABLES: [fn() -> &'static [u8]; 4] = [
    || table!(bytes "leaves/english.leaves"),
    || table!(bytes "leaves/wwf.leaves"),
    || table!(bytes "leaves/super.leaves"),
    || table!(bytes "leaves/crossplay.leaves"),
];

impl Leaves {
    /// Our trained values for the tiles of the `english`, `wwf`, `super` and `crossplay` rules, and a
    /// [rule of thumb](Self::rule_of_thumb) for any others. Those but the first take some milliseconds to unpack.
    pub fn built_in(rules: &Rules) -> Self {
        let trained = TABLES.iter().find_map(|bytes| native(Cow::Borrowed(bytes()), rules).ok());
        trained.unwrap_or_else(|| Self::rule_of_thumb(rules))
    }
}
