//! Questions that the command line and the HTTP API both take, turned into the library's terms.

pub(crate) mod anagram;
pub(crate) mod words;
