//! `tilework._native`: the library and its questions, for the Python package in `python/tilework`.
//!
//! Nothing here is promised. The package's classes hold these values, and `_native.pyi` has their
//! types. Moves, racks and words cross as text, and other answers as tuples or JSON.

mod anagrams;
mod boggle;
mod bots;
mod engines;
mod error;
mod game;
mod installed;
mod lexicon;
mod matches;
mod moves;
mod position;
mod rules;
mod seed;
mod service;
mod task;
mod tuple;

#[pyo3::pymodule(module = "tilework")]
mod _native {
    #[pymodule_export]
    use crate::{
        anagrams::Listing,
        boggle::{Scorer, read_board, roll},
        bots::{check_strategy, choose},
        game::PyGame,
        lexicon::PyLexicon,
        matches::PyMatch,
        position::PyPosition,
        rules::PyRules,
        service::PyService,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
