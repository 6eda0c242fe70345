//! Scrabble's tiles, board and rules.

use pyo3::prelude::*;
use tilework::scrabble::{Rules, Square};

use crate::error::Result;

#[pyclass(name = "Rules", module = "tilework._native", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyRules(pub(crate) Rules);

#[pymethods]
impl PyRules {
    #[staticmethod]
    fn named(name: &str) -> Result<Self> {
        Ok(Self(Rules::named(name)?))
    }

    #[staticmethod]
    fn from_toml(text: &str) -> Result<Self> {
        Ok(Self(Rules::from_toml(text)?))
    }

    fn to_toml(&self) -> String {
        self.0.to_toml()
    }

    fn name(&self) -> &str {
        self.0.name()
    }

    fn is_built_in(&self) -> bool {
        Rules::named(self.0.name()).is_ok_and(|namesake| namesake == self.0)
    }

    fn rack_size(&self) -> usize {
        self.0.rack_size()
    }

    /// Each kind of tile, with its count and its value.
    fn tiles(&self) -> Vec<(&str, usize, i32)> {
        let rules = &self.0;
        rules
            .tiles()
            .map(|tile| (rules.label(tile), rules.count(tile), rules.value(tile)))
            .collect()
    }

    /// Each row's premiums, as a rules file has them.
    fn board(&self) -> Vec<String> {
        let lines = 0..self.0.side();
        let sign = |row, column| self.0.premium(Square::new(row, column)).sign();
        lines.clone().map(|row| lines.clone().map(|column| sign(row, column)).collect()).collect()
    }

    fn centre(&self) -> (usize, usize) {
        (self.0.centre().row(), self.0.centre().column())
    }
}

/// The rules that were given, or else those that the input implies, or else the English ones.
pub(crate) fn choose(given: Option<&PyRules>, implied: impl FnOnce() -> Option<Rules>) -> Rules {
    given.map(|rules| rules.0.clone()).or_else(implied).unwrap_or_else(Rules::english)
}
