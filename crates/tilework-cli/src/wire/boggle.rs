//! JSON shapes: boggle.
