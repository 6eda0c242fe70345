//! Choosing among a few things by name.

use crate::error::quoted;
use crate::{Error, ErrorKind, Result};

/// The row of a table that has this name, in any case. The error says `what` was wanted, and lists the choices.
pub(crate) fn choose<'a, T>(
    table: &'a [(&'static str, T)],
    name: &str,
    what: &str,
    kind: ErrorKind,
) -> Result<&'a (&'static str, T)> {
    table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let known: Vec<_> = table.iter().map(|&(known, _)| known).collect();
        Error::new(kind, format!("{} is no {what}; choose from {}", quoted(name), known.join(", ")))
    })
}
