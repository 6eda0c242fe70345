//! JSON shapes: anagram.
