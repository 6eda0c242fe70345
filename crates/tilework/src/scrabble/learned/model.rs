//! A trained network, and its file.
//!
//! The file is the magic, the version as a little-endian `u64`, the weights as little-endian `f32`s,
//! and the XXH3 hash of all that.

use std::fmt;
use std::sync::{Arc, LazyLock};

use xxhash_rust::xxh3::xxh3_64;

use super::network::Network;
use crate::host::table;
use crate::scrabble::model::Rules;
use crate::{Error, ErrorKind, Result};

const MAGIC: &[u8; 8] = b"TWMODEL\0";
const VERSION: u64 = 1;
/// Trained weights are thousands of times smaller, and no sum of such as these can overflow.
const MAX_WEIGHT: f32 = 1e6;

static BUILT_IN: LazyLock<Model> =
    LazyLock::new(|| Model::read(table!(bytes "models/english.model")).expect("a test reads it"));

/// What [`Strategy::Learned`](crate::scrabble::Strategy::Learned) and the simulating players add to
/// equity. [`ModelTraining`](crate::scrabble::ModelTraining) makes one. Cloning is cheap.
#[derive(Clone, PartialEq)]
pub struct Model(Arc<Network>);

impl Model {
    pub(crate) fn new(network: Network) -> Self {
        Self(Arc::new(network))
    }

    /// The model that was trained on the built-in list under the English rules. It serves any
    /// rules with racks of seven, a bingo worth up to 100 and no tile worth over 15. Others are too
    /// unlike those, and get a model that adds nothing.
    pub fn built_in(rules: &Rules) -> Self {
        let is_alike = rules.rack_size() == 7
            && rules.bingo_bonus() <= 100
            && rules.tiles().all(|tile| rules.value(tile) <= 15);
        if is_alike { BUILT_IN.clone() } else { Self::new(Network::ZERO) }
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    /// If it is no model, is damaged, or comes from a newer release.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let refuse =
            |why| Error::new(ErrorKind::Leaves, format!("the model cannot be used: {why}"));
        let damaged = || refuse("it is cut short or damaged");
        let rest = bytes.strip_prefix(MAGIC);
        let rest = rest.ok_or_else(|| refuse("it was not made by `scrabble train --model`"))?;
        let (&version, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
        if u64::from_le_bytes(version) != VERSION {
            return Err(refuse("a newer release wrote it; upgrade tilework"));
        }
        let mut network = Network::ZERO;
        for (weight, &stored) in network.0.as_flattened_mut().iter_mut().zip(rest.as_chunks().0) {
            *weight = f32::from_le_bytes(stored);
        }
        let is_sound = network.0.as_flattened().iter().all(|weight| weight.abs() < MAX_WEIGHT);
        let model = Self::new(network);
        if is_sound && model.to_bytes() == bytes { Ok(model) } else { Err(damaged()) }
    }

    /// The model in our own format, which every later release reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [*MAGIC, VERSION.to_le_bytes()].concat();
        bytes.extend(self.0.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()));
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        bytes
    }

    pub(crate) fn network(&self) -> &Network {
        &self.0
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Model")
    }
}
