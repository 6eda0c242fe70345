//! A clock and tables that the static site's adapter supplies.

use std::ops::Sub;
use std::sync::OnceLock;
use std::time::Duration;

static HOST: OnceLock<Host> = OnceLock::new();

/// What stands in for the system. It is not promised: only `tilework-wasm` may use it.
#[doc(hidden)]
pub struct Host {
    /// The time since any fixed moment.
    pub clock: fn() -> Duration,
    /// A table, by its name. Each is asked for once.
    pub table: fn(&str) -> Vec<u8>,
    /// Whether to use a table that an answer could do without. It must not change during a search.
    pub may_use: fn(&str) -> bool,
}

impl Host {
    /// Must come before any other use of the library. Only the first counts.
    pub fn install(self) {
        HOST.get_or_init(|| self);
    }
}

fn host() -> &'static Host {
    HOST.get().expect("the adapter installs a host first")
}

/// As much of `std::time::Instant` as the library uses. That one panics in a browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Instant(Duration);

impl Instant {
    pub(crate) fn now() -> Self {
        Self((host().clock)())
    }

    pub(crate) fn checked_add(self, time: Duration) -> Option<Self> {
        self.0.checked_add(time).map(Self)
    }

    pub(crate) fn saturating_duration_since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

impl Sub for Instant {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        self.saturating_duration_since(earlier)
    }
}

pub(crate) fn may_use(name: &str) -> bool {
    (host().may_use)(name)
}

pub(crate) fn load(name: &str) -> Vec<u8> {
    (host().table)(name)
}

macro_rules! table {
    (bytes $name:literal) => {{
        static BYTES: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();
        BYTES.get_or_init(|| $crate::host::load($name)).as_slice()
    }};
    (text $name:literal) => {{
        static TEXT: std::sync::OnceLock<String> = std::sync::OnceLock::new();
        let read = || String::from_utf8($crate::host::load($name)).expect("this table is text");
        TEXT.get_or_init(read).as_str()
    }};
    (image $name:literal) => {
        $crate::host::table!(bytes $name)
    };
}
pub(crate) use table;
