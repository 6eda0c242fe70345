//! JSON shapes: words.
