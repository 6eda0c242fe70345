//! Finding moves.
//!
//! `lines` keeps the board with its cross-checks, and `subracks` what each part of the rack is worth
//! by a `valuation`. `slots` bounds what could be scored anywhere, so that a search tries the best
//! places first and stops early. Words for a place come from `walk`, which follows the GADDAG, or in
//! long jobs from `lookup`, which asks the anagram `index` about the `probes` that could fill it. The `builder` makes plays of them, for
//! a `sink`. A `searcher` does all that in turn, and `appel` is its plain judge.

pub(crate) mod appel;
mod builder;
mod candidate;
mod cross_checks;
mod free_words;
mod gaps;
mod habits;
mod index;
mod line;
mod lines;
mod lookup;
mod probes;
mod searcher;
mod sink;
mod slots;
mod subracks;
mod tables;
#[cfg(test)]
mod tests;
mod valuation;
mod walk;
mod zone;

pub(crate) use candidate::Candidate;
pub(crate) use habits::{FIRST, Habits, LAST, MIDDLE};
pub(crate) use line::{Line, SPAN};
pub(crate) use lines::Lines;
pub(crate) use searcher::{FEW_BLANKS, Searcher, each_play_in_line};
pub(crate) use sink::{EachPlay, EachValuedPlay, Regret, Sink, Top};
pub(crate) use subracks::Subracks;
pub(crate) use tables::SearchTables;
pub use valuation::Ranking;
pub(crate) use valuation::Valuation;
pub(crate) use walk::Walk;
pub(crate) use zone::Zone;
