//! The squares on which another tile could spoil a play or change its score.

use super::line::SPAN;
use super::lines::Lines;
use crate::run::cpu::bits;

/// By line, the squares of a play and those at the ends of all its words.
pub(crate) struct Zone([u32; 2 * SPAN]);

impl Zone {
    /// For a play on some squares of a line, as [`Lines::locate`] gives them.
    pub(crate) fn new(lines: &Lines, (number, squares): (usize, u32)) -> Self {
        let mut zone = Self([0; _]);
        for at in bits(squares) {
            zone.guard_run(lines, number, at);
            let (number, at) = lines.across(number, at);
            zone.guard_run(lines, number, at);
        }
        zone
    }

    /// Adds a square, and those at the ends of its run along one line.
    fn guard_run(&mut self, lines: &Lines, number: usize, at: usize) {
        let line = lines.line(number);
        for at in bits((1 << at | line.run_ends(at)) & line.open) {
            for (number, at) in [(number, at), lines.across(number, at)] {
                self.0[number] |= 1 << at;
            }
        }
    }

    /// Whether the play is sure to be as it was after another on these squares.
    #[inline]
    pub(crate) fn survives(&self, (number, squares): (usize, u32)) -> bool {
        self.0[number % (2 * SPAN)] & squares == 0
    }
}
