//! JSON shapes: engine.
