//! A round of Boggle.
