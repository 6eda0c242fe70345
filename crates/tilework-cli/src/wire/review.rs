//! JSON shapes: review.
