//! A network with one hidden layer of rectifiers.

pub(crate) const INPUTS: usize = 76;
pub(crate) const HIDDEN: usize = 48;

/// A number for each hidden unit.
pub(crate) type Hidden = [f32; HIDDEN];

/// A row of weights for each input, one of biases, and one for each output.
#[derive(Clone, PartialEq)]
pub(crate) struct Network(pub(crate) [Hidden; INPUTS + 3]);

impl Network {
    pub(crate) const ZERO: Self = Self([[0.0; _]; _]);
    pub(crate) const BIASES: usize = INPUTS;
    pub(crate) const OUTPUTS: [usize; 2] = [INPUTS + 1, INPUTS + 2];

    #[inline(always)]
    pub(crate) fn hidden(&self, inputs: &[f32; INPUTS]) -> Hidden {
        let mut sums = self.0[Self::BIASES];
        for (row, &input) in self.0.iter().zip(inputs) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += weight * input;
            }
        }
        for sum in &mut sums {
            *sum = sum.max(0.0);
        }
        sums
    }

    /// The points to add to a move's equity, and how many more to add for its chance of winning.
    #[inline(always)]
    pub(crate) fn outputs(&self, hidden: &Hidden) -> [f32; 2] {
        Self::OUTPUTS
            .map(|row| self.0[row].iter().zip(hidden).map(|(weight, unit)| weight * unit).sum())
    }
}
