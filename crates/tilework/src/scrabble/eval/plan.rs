//! A two-turn plan for an endgame, from the plays that the board offers now.
//!
//! Most endgames are won by going out in two. With `AEGINRT` and no bingo, `RAG` for 14 beats
//! `GRAIN` for 20 if `TINE` then plays and `ET` does not. So each play is charged the opponent's
//! best reply that it leaves standing, and credited with the best score for just the tiles that it keeps.
//! Nothing is laid on the board, so a plan costs about twice what greedy play to the end does, for half the error.

use super::policy::best_move;
use crate::scrabble::model::{Equity, KINDS, Move, Play, Position};
use crate::scrabble::movegen::{Candidate, EachPlay, Lines, Ranking, Searcher, Valuation, Zone};

/// The opponent's replies that are known. A guess.
const REPLIES: usize = 6;
/// With more blanks than this, a rack has too many plays to list.
const MOST_BLANKS: usize = 1;
/// What planning adds to a rough value. A guess.
const PLANNING: f64 = 15.0;

// These five were fitted to the solver's values for 500 endgames of self-play.
/// What a play gains by spoiling every known reply.
const SPOILS_ALL: f64 = 4.0;
/// The share of a planned way out that is scored, and the chance that the plan's own first play spoils it, if it might.
const WAY_OUT: f64 = 0.8;
const CLASH: f64 = 0.75;
/// What each point of a leave with no way out costs.
const STUCK: f64 = 1.4;
/// What having another turn is worth.
const ANOTHER_TURN: f64 = 1.5;

/// The best move by a two-turn plan.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) turn: Move,
    /// The change in the mover's spread that is expected, from here to the end.
    pub(crate) value: f64,
    /// Whether the move ends the game, so that the value is exact.
    pub(crate) goes_out: bool,
}

/// The rough leads for which a plan is worth its time. Planning can only do better than a rough value.
#[derive(Clone, Copy)]
pub(crate) struct Close {
    ahead: f64,
    behind: f64,
    /// Blocking a way out does much better, so this share of its score is added to `behind`.
    way_out: f64,
}

impl Close {
    /// A guess. The built-in model was trained with it.
    pub(crate) const WIDE: Self = Self { ahead: 15.0, behind: 45.0, way_out: 1.0 };
    /// A race chose a little better with this, and clearly worse with hardly any plans.
    pub(crate) const NARROW: Self = Self { ahead: 0.0, behind: 15.0, way_out: 0.5 };
}

/// One of the mover's plays.
#[derive(Clone, Copy)]
struct Listed {
    play: Play,
    score: i32,
    /// Its tiles, as a number such that those of a subrack and of its leave add up to the whole rack's.
    subrack: usize,
}

/// One of the opponent's best moves.
struct Reply {
    score: i32,
    /// The face value of the tiles that it keeps, or `None` if it goes out.
    kept: Option<i32>,
    /// `None` for a pass.
    zone: Option<Zone>,
}

struct Planner<'a> {
    position: &'a Position,
    lines: &'a Lines,
    replies: Vec<Reply>,
    /// By subrack, the best play of just those tiles, and the best along another line.
    best_of: Vec<[Option<&'a Listed>; 2]>,
}

/// The bag must be empty, both racks known, and the searcher must have the board. There is no plan
/// under rules that count last turns, nor for a rack with several blanks.
pub(crate) fn plan(searcher: &mut Searcher, position: &Position) -> Option<Plan> {
    if !can_plan(position) {
        return None;
    }
    let replies = replies(searcher, position);
    Some(plan_against(replies, searcher, position))
}

/// As [`plan`], but if the best move by equity already decides the game, its rough value will do.
pub(crate) fn plan_if_close(
    searcher: &mut Searcher,
    position: &Position,
    close: Close,
) -> Option<Plan> {
    if !can_plan(position) {
        return None;
    }
    let Candidate { turn, score, value } = best_move(searcher, position);
    let spread = f64::from(position.spread());
    let leave = position.rack().without(turn.tiles());
    if leave.is_empty() && spread + value.as_points() > 0.0 {
        return Some(Plan { turn, value: value.as_points(), goes_out: true });
    }
    let replies = replies(searcher, position);
    let rough = match position.rules().value_of(&leave) {
        _ if leave.is_empty() => value.as_points(),
        kept => f64::from(score) + rest_of_game(&replies[0], kept, None),
    };
    let way_out = if replies[0].kept.is_some() { 0.0 } else { f64::from(replies[0].score) };
    let lead = spread + rough;
    if lead > close.ahead || lead + close.way_out * way_out < -close.behind {
        return Some(Plan { turn, value: rough + PLANNING, goes_out: false });
    }
    Some(plan_against(replies, searcher, position))
}

fn can_plan(position: &Position) -> bool {
    position.turns_left().is_none() && position.rack().blanks() <= MOST_BLANKS
}

fn plan_against(replies: Vec<Reply>, searcher: &mut Searcher, position: &Position) -> Plan {
    let (plays, subracks) = plays(searcher, position);
    let lines = searcher.lines();
    let planner = Planner { position, lines, replies, best_of: best_of(&plays, subracks, lines) };
    let mut best = None;
    for one in &plays {
        let floor = best.map_or(f64::MIN, |best: Plan| best.value);
        best = planner.better_than(floor, one).or(best);
    }
    best.unwrap_or_else(|| planner.pass())
}

impl Planner<'_> {
    fn better_than(&self, floor: f64, one: &Listed) -> Option<Plan> {
        let rules = self.position.rules();
        let leave = self.best_of.len() - 1 - one.subrack;
        let value = match leave {
            0 => f64::from(one.score + 2 * rules.value_of(&self.position.racks[1])),
            _ => self.value(one, self.best_of[leave], floor),
        };
        (value > floor).then_some(Plan { turn: Move::Play(one.play), value, goes_out: leave == 0 })
    }

    /// Of a play that does not go out. One that cannot pass the floor may be overvalued.
    fn value(&self, one: &Listed, ways_out: [Option<&Listed>; 2], floor: f64) -> f64 {
        let rules = self.position.rules();
        let kept = rules.value_of(&self.position.rack()) - rules.value_of(one.play.tiles());
        let place = self.lines.locate(&one.play);
        let stands = |reply: &&Reply| reply.zone.as_ref().is_none_or(|zone| zone.survives(place));
        let (reply, gain) = match self.replies.iter().find(stands) {
            Some(reply) => (reply, 0.0),
            None => (&self.replies[self.replies.len() - 1], SPOILS_ALL),
        };
        let with = |way_out| f64::from(one.score) + gain + rest_of_game(reply, kept, way_out);

        let hoped = with(ways_out[0]);
        let is_clear =
            |next: &&Listed| Zone::new(self.lines, self.lines.locate(&next.play)).survives(place);
        if hoped <= floor || ways_out[0].is_none_or(|next| is_clear(&next)) {
            return hoped;
        }
        hoped + CLASH * (with(ways_out[1].filter(is_clear)) - hoped)
    }

    fn pass(&self) -> Plan {
        let kept = self.position.rules().value_of(&self.position.rack());
        Plan {
            turn: Move::Pass,
            value: rest_of_game(&self.replies[0], kept, None),
            goes_out: false,
        }
    }
}

/// The change in spread from a reply on, for a player who has kept tiles of this face value.
fn rest_of_game(reply: &Reply, kept: i32, way_out: Option<&Listed>) -> f64 {
    let Some(theirs) = reply.kept else { return f64::from(-reply.score - 2 * kept) };
    let next_turn = way_out.map_or(-STUCK * f64::from(kept), |out| WAY_OUT * f64::from(out.score));
    f64::from(2 * theirs - reply.score) + ANOTHER_TURN + next_turn
}

/// Best first, and with the pass if there are no more.
fn replies(searcher: &mut Searcher, position: &Position) -> Vec<Reply> {
    let rules = position.rules();
    let theirs = position.racks[1];
    let others_points = rules.value_of(&position.rack());
    let valuation = Valuation { others_points, ..Valuation::with_bag(rules, 0) };
    let mut found = searcher.top(theirs, &valuation, REPLIES);
    if found.len() < REPLIES {
        found.push(Candidate { turn: Move::Pass, score: 0, value: Equity::ZERO });
    }
    let lines = searcher.lines();
    let reply = |found: Candidate| {
        let kept = theirs.without(found.turn.tiles());
        Reply {
            score: found.score,
            kept: (!kept.is_empty()).then(|| rules.value_of(&kept)),
            zone: found.turn.play().map(|play| Zone::new(lines, lines.locate(play))),
        }
    };
    found.into_iter().map(reply).collect()
}

/// Every play of the mover's, and the number of subracks.
fn plays(searcher: &mut Searcher, position: &Position) -> (Vec<Listed>, usize) {
    let mut strides = [0; KINDS];
    let mut subracks = 1;
    for (tile, count) in position.rack().groups() {
        strides[tile.kind()] = subracks;
        subracks *= count + 1;
    }
    let mut plays = Vec::new();
    let mut sink = EachPlay(|play: Play, score| {
        let subrack = play.tiles().iter().map(|tile| strides[tile.lifted().kind()]).sum();
        plays.push(Listed { play, score, subrack });
    });
    searcher.search(position.rack(), &Valuation::of(position, Ranking::Score), &mut sink);
    (plays, subracks)
}

fn best_of<'a>(
    plays: &'a [Listed],
    subracks: usize,
    lines: &Lines,
) -> Vec<[Option<&'a Listed>; 2]> {
    let line = |one: &Listed| lines.locate(&one.play).0;
    let mut best_of = vec![[None::<&Listed>; 2]; subracks];
    for one in plays {
        let [first, second] = &mut best_of[one.subrack];
        let is_apart = |first: &&Listed| line(first) != line(one);
        if first.is_none_or(|first| one.score > first.score) {
            *second = first.filter(is_apart).or(*second);
            *first = Some(one);
        } else if second.is_none_or(|second| one.score > second.score)
            && first.filter(is_apart).is_some()
        {
            *second = Some(one);
        }
    }
    best_of
}
