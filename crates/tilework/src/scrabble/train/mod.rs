//! Learns leave values, and a model, by self-play.
//!
//! A round measures every possible rack: the equity of its best move, on boards from games that
//! are played with the values so far. A leave is then worth the mean of the racks that it can
//! draw to, less the mean of all racks. A few rounds settle the values.
//!
//! For a `model`, the `lessons` of many games are played out, and a network is `fit` to them.

mod derive;
mod fit;
mod lessons;
mod measure;
mod model;
mod practice;
mod racks;
mod round;

pub use model::ModelTraining;
pub use round::TrainingRound;
