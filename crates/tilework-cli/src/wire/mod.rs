//! The JSON shapes that `--json` and the HTTP API share. They may gain fields, and never lose one.

pub(crate) mod anagram;
pub(crate) mod boggle;
pub(crate) mod endgame;
pub(crate) mod engine;
pub(crate) mod error;
pub(crate) mod game;
pub(crate) mod review;
pub(crate) mod round;
pub(crate) mod words;
