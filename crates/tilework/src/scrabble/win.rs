//! The chance of winning from a lead, as fitted to our own games by the example `fit_models`.

/// What the turn is worth, in points, and the scale of what is still to come: the square root of
/// a base, and so much for each tile in the bag.
const TEMPO: f64 = 24.0;
const BASE: f64 = 385.0;
const PER_TILE: f64 = 34.0;
/// The same for a move that is made with the bag empty, whose equity allows for the racks.
pub(crate) const ENDGAME_TEMPO: f64 = 0.5;
const ENDGAME_SCALE: f64 = 8.6;
/// What the opponent's unseen leave is worth on average. The tempo includes it.
pub(crate) const USUAL_LEAVE: f64 = 4.1;
/// What the turn is worth between two players whose leaves are both counted.
pub(crate) const TURN: f64 = TEMPO - USUAL_LEAVE;
/// The scale of a two-turn plan's error, from 500 endgames that were also solved.
const PLAN_SCALE: f64 = 2.9;
/// What a point of spread is worth in wins. It decides only between moves that win equally often.
pub(crate) const SPREAD_WORTH: f64 = 1e-4;

/// The chance for a player who has just moved, drawn from a bag that now holds `bag`, and leads by this much with their leave.
pub(crate) fn chance(lead: f64, bag: usize) -> f64 {
    logistic(log_odds(lead, bag))
}

/// The same when the opponent's leave is known to be worth so many points.
pub(crate) fn against_leave(lead: f64, their_leave: f64, bag: usize) -> f64 {
    chance(lead + USUAL_LEAVE - their_leave, bag)
}

/// The natural logarithm of the odds of that [`chance`].
pub(crate) fn log_odds(lead: f64, bag: usize) -> f64 {
    (lead - TEMPO) / scale(bag)
}

/// The lead that multiplies the odds by `e`.
pub(crate) fn scale(bag: usize) -> f64 {
    (BASE + PER_TILE * bag as f64).sqrt()
}

/// The chance for a finished game.
pub(crate) fn result(lead: i32) -> f64 {
    f64::from(lead.signum() + 1) / 2.0
}

pub(crate) fn logistic(odds: f64) -> f64 {
    1.0 / (1.0 + (-odds).exp())
}

/// The chance for a player who expects to finish with this lead, with the bag empty.
pub(crate) fn in_endgame(lead: f64) -> f64 {
    logistic(lead / ENDGAME_SCALE)
}

/// The same by a two-turn plan.
pub(crate) fn by_plan(lead: f64) -> f64 {
    logistic(lead / PLAN_SCALE)
}
