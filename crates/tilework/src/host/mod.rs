//! The clock and the large tables. They are the system's and part of the program, except on the
//! static site: a browser has its own clock, and downloads each table apart.
//!
//! | Macro | Gives |
//! |---|---|
//! | `table!(bytes "leaves/english.leaves")` | A file of `data`, as `&'static [u8]` |
//! | `table!(text "meanings/english.txt")` | The same, as `&'static str` |
//! | `table!(image "scowl.image")` | A file that the build script wrote |

#[cfg(not(supplied))]
mod embedded;
#[cfg(supplied)]
mod supplied;

#[cfg(not(supplied))]
pub(crate) use embedded::{Instant, may_use, table};
#[cfg(supplied)]
pub use supplied::Host;
#[cfg(supplied)]
pub(crate) use supplied::{Instant, load, may_use, table};
