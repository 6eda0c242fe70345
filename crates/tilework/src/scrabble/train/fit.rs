//! Fits a network to lessons, by Adam.
//!
//! Only the differences between the moves of one lesson count in full, since those decide a choice.

use crate::Seed;
use crate::run::cpu::{Avx2, with_cpu};
use crate::scrabble::learned::{Features, HIDDEN, INPUTS, Network};
use crate::scrabble::win;

/// The passes over the lessons, and what each step takes of them. Held-out lessons were fitted
/// about as well with five passes, three times this decay, or three times either weight below.
const EPOCHS: usize = 8;
const BATCH: usize = 64;
const RATE: f32 = 0.004;
const DECAY: f32 = 0.08;
/// What an error in the spread counts for beside one in the chance, and an error that all the moves of a lesson share.
const SPREAD_WEIGHT: f32 = 0.5;
const LEVEL_WEIGHT: f32 = 0.1;
/// Adam's own usual values.
const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
/// While it learns, the network counts in so many points, so that its weights are near 1.
const UNIT: f32 = 10.0;

/// A move, and how it did on average.
pub(super) struct Example {
    pub(super) features: Features,
    pub(super) win: f32,
    /// The final lead.
    pub(super) lead: f32,
}

/// The moves of one position.
pub(super) type Lesson = Vec<Example>;

pub(super) fn fit(mut lessons: Vec<Lesson>, seed: Seed) -> Network {
    let scales = standardise(&mut lessons);
    let mut rng = seed.stream("fit", 0);
    let mut network = Network::ZERO;
    for weight in network.0[..INPUTS].as_flattened_mut() {
        *weight = (rng.fraction() as f32 - 0.5) * 2.0 / (INPUTS as f32).sqrt();
    }
    let mut adam = Adam { means: Network::ZERO, squares: Network::ZERO, seen: 0.0 };
    let steps = EPOCHS * lessons.len().div_ceil(BATCH);
    let mut step = 0;
    for _ in 0..EPOCHS {
        rng.shuffle(&mut lessons);
        for batch in lessons.chunks(BATCH) {
            let mut gradient = Network::ZERO;
            for lesson in batch {
                with_cpu!(Avx2::detect(), add_gradient(&network, lesson, &mut gradient));
            }
            adam.step(&mut network, &gradient, RATE * (1.0 - step as f32 / steps as f32));
            step += 1;
        }
    }
    in_points(network, &scales)
}

#[derive(Clone, Copy)]
struct Scale {
    mean: f32,
    deviation: f32,
}

/// Brings each input to a mean of 0 and a deviation of 1, unless it hardly varies.
fn standardise(lessons: &mut [Lesson]) -> [Scale; INPUTS] {
    let mut count = f64::MIN_POSITIVE;
    let mut sums = [[0.0; 2]; INPUTS];
    for example in lessons.iter().flatten() {
        count += 1.0;
        for ([sum, squares], input) in sums.iter_mut().zip(example.features.inputs.map(f64::from)) {
            *sum += input;
            *squares += input * input;
        }
    }
    let scales = sums.map(|[sum, squares]| {
        let mean = sum / count;
        let variance = (squares / count - mean * mean).max(0.0);
        Scale {
            mean: mean as f32,
            deviation: if variance > 1e-9 { variance.sqrt() as f32 } else { 1.0 },
        }
    });
    for example in lessons.iter_mut().flatten() {
        for (input, scale) in example.features.inputs.iter_mut().zip(scales) {
            *input = (*input - scale.mean) / scale.deviation;
        }
    }
    scales
}

/// The same network for inputs as they come, and with outputs in points.
fn in_points(mut network: Network, scales: &[Scale; INPUTS]) -> Network {
    for (input, scale) in scales.iter().enumerate() {
        for unit in 0..HIDDEN {
            network.0[input][unit] /= scale.deviation;
            network.0[Network::BIASES][unit] -= network.0[input][unit] * scale.mean;
        }
    }
    for output in Network::OUTPUTS {
        network.0[output] = network.0[output].map(|weight| weight * UNIT);
    }
    network
}

/// How the network did on one example. Errors are in its own unit.
struct Pass {
    hidden: [f32; HIDDEN],
    lead_error: f32,
    chance_error: f32,
    /// What the error in the chance gains for each unit of output.
    slope: f32,
}

#[inline(always)]
fn pass(network: &Network, example: &Example, usual_scale: f32) -> Pass {
    let Features { inputs, lead, bag } = &example.features;
    let hidden = network.hidden(inputs);
    let [points, for_winning] = network.outputs(&hidden).map(|output| f64::from(output * UNIT));
    // Lessons deal the opponent a fresh rack.
    let chance = win::against_leave(lead + points + for_winning, 0.0, *bag) as f32;
    // In a level game, a chance rises by a quarter for each scale of lead.
    let points_per_win = 4.0 * usual_scale;
    Pass {
        hidden,
        lead_error: ((lead + points) as f32 - example.lead) / UNIT,
        chance_error: (chance - example.win) * points_per_win / UNIT,
        slope: chance * (1.0 - chance) * points_per_win / win::scale(*bag) as f32,
    }
}

#[inline(always)]
fn add_gradient(network: &Network, lesson: &Lesson, gradient: &mut Network) {
    let usual_scale = win::scale(lesson[0].features.bag) as f32;
    let mut passes = Vec::with_capacity(lesson.len());
    for example in lesson {
        passes.push(pass(network, example, usual_scale));
    }
    let mean =
        |error: fn(&Pass) -> f32| passes.iter().map(error).sum::<f32>() / passes.len() as f32;
    let shared_lead_error = mean(|pass| pass.lead_error);
    let shared_chance_error = (1.0 - LEVEL_WEIGHT) * mean(|pass| pass.chance_error);

    for (example, pass) in lesson.iter().zip(&passes) {
        let by_chance = (pass.chance_error - shared_chance_error) * pass.slope;
        let by_lead = SPREAD_WEIGHT * (pass.lead_error - shared_lead_error);
        let mut blame = [0.0; HIDDEN];
        for (row, error) in Network::OUTPUTS.into_iter().zip([by_lead + by_chance, by_chance]) {
            add_scaled(&mut gradient.0[row], &pass.hidden, error);
            add_scaled(&mut blame, &network.0[row], error);
        }
        for (blame, unit) in blame.iter_mut().zip(pass.hidden) {
            *blame *= f32::from(unit > 0.0);
        }
        add_scaled(&mut gradient.0[Network::BIASES], &blame, 1.0);
        for (row, &input) in gradient.0.iter_mut().zip(&example.features.inputs) {
            add_scaled(row, &blame, input);
        }
    }
}

#[inline(always)]
fn add_scaled(sums: &mut [f32; HIDDEN], terms: &[f32; HIDDEN], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

/// Running means of each weight's gradient, and of its square.
struct Adam {
    means: Network,
    squares: Network,
    /// The share of those squares that comes from gradients, and not from their start at zero.
    seen: f32,
}

impl Adam {
    fn step(&mut self, network: &mut Network, gradient: &Network, rate: f32) {
        self.seen = MEMORY * self.seen + (1.0 - MEMORY);
        let weights = network.0.as_flattened_mut().iter_mut().zip(gradient.0.as_flattened());
        let moments =
            self.means.0.as_flattened_mut().iter_mut().zip(self.squares.0.as_flattened_mut());
        for ((weight, gradient), (mean, square)) in weights.zip(moments) {
            // The small terms keep a dead unit's numbers from fading to the slow subnormal floats.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * gradient + 1e-20;
            *square = MEMORY * *square + (1.0 - MEMORY) * gradient * gradient + 1e-12;
            *weight -= rate * (*mean / (*square / self.seen).sqrt() + DECAY * *weight);
        }
    }
}
