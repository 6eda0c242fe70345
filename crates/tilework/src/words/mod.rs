//! Finding words by their letters or their shape.
