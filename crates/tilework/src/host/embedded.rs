//! The system's clock, and tables that are part of the program.

pub(crate) use std::time::Instant;

/// Whether to use a table that an answer could do without.
pub(crate) fn may_use(_name: &str) -> bool {
    true
}

/// A `static` keeps to one copy, however often the caller is inlined.
macro_rules! table {
    (bytes $name:literal) => {{
        static BYTES: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $name));
        BYTES
    }};
    (text $name:literal) => {{
        static TEXT: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $name));
        TEXT
    }};
    (image $name:literal) => {{
        static IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/", $name));
        IMAGE
    }};
}
pub(crate) use table;
