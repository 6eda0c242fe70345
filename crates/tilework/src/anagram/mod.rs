//! Anagrams of a word or a phrase.
