//! The tables that we ship. The manual gives the commands that made them.

use std::borrow::Cow;

use super::Leaves;
use super::files::native;
use crate::scrabble::model::Rules;

static TABLES: [&[u8]; 4] = [
    include_bytes!("../../../data/leaves/english.leaves"),
    include_bytes!("../../../data/leaves/wwf.leaves"),
    include_bytes!("../../../data/leaves/super.leaves"),
    include_bytes!("../../../data/leaves/crossplay.leaves"),
];

impl Leaves {
    /// Our trained values for the tiles of the `english`, `wwf`, `super` and `crossplay` rules, and a
    /// [rule of thumb](Self::rule_of_thumb) for any others. Those but the first take some milliseconds to unpack.
    pub fn built_in(rules: &Rules) -> Self {
        let trained = TABLES.iter().find_map(|&bytes| native(Cow::Borrowed(bytes), rules).ok());
        trained.unwrap_or_else(|| Self::rule_of_thumb(rules))
    }
}
