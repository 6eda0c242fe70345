//! The Boggle referee on IRC.
