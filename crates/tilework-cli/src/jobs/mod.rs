//! Long jobs as lists of numbered units.
