//! Lasting Boggle scores.
