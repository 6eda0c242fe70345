//! Alpha-beta with iterative deepening, in which every value knows whether it is proven.
//!
//! Two things make it quick. A subtree that ended only in finished games is stored as good at any
//! depth, so the search stops the moment that the root is proven. And a move that leaves the
//! opponent a known way out has a known ceiling, so most moves are refuted without being made.

use std::cmp::Reverse;

use super::moves::{List, Moves, NO_TILES, RackId, zone};
use super::table::{Entry, PROVEN, TAG_MASK, Table};
use crate::run::cpu::{bits, mix};
use crate::scrabble::movegen::{Lines, SPAN};
use crate::scrabble::{Engine, Move, Rack};
use crate::{Cancel, Control};

const INFINITY: i32 = 1 << 28;
pub(super) const ANY_VALUE: (i32, i32) = (-INFINITY, INFINITY);
/// How many of the opponent's ways out are tested against each move.
const THREATS: usize = 8;
/// A pass, where a step's number is expected.
const PASS: u32 = u32::MAX;

pub(super) struct Root {
    pub(super) lines: Lines,
    /// The mover's first.
    pub(super) racks: [Rack; 2],
    pub(super) pass_ends: bool,
    /// The position's own, which may not be the engine's.
    pub(super) bingo: i32,
}

#[derive(Clone, Debug)]
pub(super) struct Outcome {
    pub(super) value: i32,
    pub(super) proven: bool,
    pub(super) depth: u8,
    pub(super) line: Vec<Move>,
}

#[derive(Clone, Copy)]
struct Node {
    ply: usize,
    board_key: u64,
    /// The mover's first.
    racks: [RackId; 2],
    pass_ends: bool,
    /// The step that led here, which is laid only if the table has no answer.
    arrival: u32,
}

#[derive(Clone, Copy)]
struct Value {
    points: i32,
    proven: bool,
}

/// The scratch space of one ply.
struct Frame {
    lines: Lines,
    line_keys: [u64; 2 * SPAN],
    /// The lines that may differ from those of the ply before.
    stale: u64,
    lists: Vec<List>,
    choices: Vec<Choice>,
    line: Vec<Move>,
}

#[derive(Clone, Copy)]
struct Choice {
    promise: i32,
    /// The most that it can be worth.
    ceiling: i32,
    step: u32,
}

pub(super) struct Solver<'a> {
    engine: &'a Engine,
    table: &'a Table,
    control: &'a Control,
    moves: Moves<'a>,
    frames: Vec<Frame>,
    /// By rack, the best score here for playing just those tiles.
    best_scores: Vec<i32>,
    nodes: u64,
    budget: u64,
    done: Cancel,
    /// Varies the order of moves between threads.
    salt: u64,
    /// False during the first iteration, which always finishes, so that there is an answer.
    may_stop: bool,
}

impl<'a> Solver<'a> {
    pub(super) fn new(
        engine: &'a Engine,
        table: &'a Table,
        control: &'a Control,
        budget: u64,
    ) -> Self {
        let (moves, done) = (Moves::new(engine), Cancel::new());
        Self {
            engine,
            table,
            control,
            moves,
            frames: Vec::new(),
            best_scores: Vec::new(),
            nodes: 0,
            budget,
            done,
            salt: 0,
            may_stop: false,
        }
    }

    pub(super) fn sharing(self, done: &Cancel, salt: u64) -> Self {
        Self { done: done.clone(), salt, ..self }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Searches ever deeper. A value outside the window is only a bound, and comes with no line.
    pub(super) fn solve(
        &mut self,
        root: &Root,
        window: (i32, i32),
        mut progress: impl FnMut(&Outcome, u64),
    ) -> Outcome {
        let racks = self.moves.start(root.racks, root.bingo);
        let mut line_keys = [0; 2 * SPAN];
        (0..root.lines.len())
            .for_each(|number| line_keys[number] = self.moves.line_key(&root.lines, number));
        self.frames = vec![Frame::new(&root.lines, line_keys)];
        let node = Node { ply: 0, board_key: 0, racks, pass_ends: root.pass_ends, arrival: PASS };

        let mut outcome = Outcome { value: 0, proven: false, depth: 0, line: Vec::new() };
        while !outcome.proven {
            self.may_stop = outcome.depth > 0;
            match self.search(node, outcome.depth + 1, window.0, window.1) {
                Some(Value { points, proven }) => {
                    outcome = Outcome {
                        value: points,
                        proven,
                        depth: outcome.depth + 1,
                        line: self.frames[0].line.clone(),
                    };
                    progress(&outcome, self.nodes);
                }
                None if self.must_stop() => break,
                // The table still holds what this iteration had done.
                None => self.moves.forget_steps(),
            }
        }
        outcome
    }

    fn must_stop(&self) -> bool {
        self.nodes >= self.budget
            || self.done.is_cancelled()
            || self.control.interrupted().is_some()
    }

    /// `None` if the search was cut short.
    fn search(&mut self, node: Node, depth: u8, alpha: i32, beta: i32) -> Option<Value> {
        self.nodes += 1;
        if self.may_stop
            && self.nodes.is_multiple_of(256)
            && (self.must_stop() || self.moves.is_full())
        {
            return None;
        }
        let [mine, theirs] = node.racks.map(|id| &self.moves.racks[usize::from(id)]);
        let key =
            node.board_key ^ mine.key ^ theirs.key.rotate_left(17) ^ u64::from(node.pass_ends);
        let (my_points, their_points) = (mine.points, theirs.points);

        // The main line is always searched, so that its moves are known.
        let entries = self.table.get(key);
        for entry in
            entries.into_iter().flatten().filter(|entry| entry.depth >= depth && beta - alpha == 1)
        {
            if (entry.at_least && entry.value >= beta) || (entry.at_most && entry.value <= alpha) {
                return Some(Value { points: entry.value, proven: entry.depth == PROVEN });
            }
        }
        self.enter(node);

        // Going out, and a pass that ends the game, need no search.
        let best_out = self.list_moves(node);
        let out =
            best_out.map(|step| (self.moves.steps[step].score + 2 * their_points, step as u32));
        let (mut best, mut best_step) = out
            .max(node.pass_ends.then_some((their_points - my_points, PASS)))
            .unwrap_or((-INFINITY, PASS));
        if best > -INFINITY {
            self.set_line(node.ply, best_step, false);
        }
        let mut proven = true;
        if best < beta {
            let hint = entries[1].or(entries[0]).filter(|_| depth > 0).map(|entry| entry.tag);
            let (mut choices, ceiling) = self.choices(node, alpha.max(best), hint);
            best = best.max(ceiling);
            if depth == 0 && !choices.is_empty() {
                let promise = choices.iter().map(|choice| choice.promise.min(choice.ceiling)).max();
                self.frames[node.ply].choices = choices;
                return Some(Value { points: best.max(promise.unwrap_or(0)), proven: false });
            }
            // Most nodes are settled by their first move or two, so the rest are sorted late.
            for at in 0..choices.len() {
                if at < 2 {
                    choices[at..].select_nth_unstable_by_key(0, |choice| Reverse(choice.promise));
                } else if at == 2 {
                    choices[at..].sort_unstable_by_key(|choice| Reverse(choice.promise));
                }
                let (choice, floor) = (choices[at], alpha.max(best));
                if choice.ceiling <= floor {
                    best = best.max(choice.ceiling);
                    continue;
                }
                // A forced pass costs no depth.
                let depth = depth - u8::from(choices.len() > 1 || choice.step != PASS);
                let mut value = self.try_step(
                    node,
                    choice.step,
                    depth,
                    floor,
                    if at == 0 { beta } else { floor + 1 },
                )?;
                if at > 0 && floor < value.points && value.points < beta && beta - floor > 1 {
                    value = self.try_step(node, choice.step, depth, floor, beta)?;
                }
                proven &= value.proven;
                if value.points > best {
                    (best, best_step) = (value.points, choice.step);
                    self.set_line(node.ply, best_step, alpha < best && best < beta);
                }
                if best >= beta {
                    proven = value.proven;
                    break;
                }
            }
            self.frames[node.ply].choices = choices;
        }
        let depth = if proven { PROVEN } else { depth };
        self.table.put(
            key,
            Entry {
                value: best,
                depth,
                at_least: best > alpha,
                at_most: best < beta,
                tag: self.tag(best_step),
            },
        );
        Some(Value { points: best, proven })
    }

    fn try_step(
        &mut self,
        node: Node,
        arrival: u32,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Option<Value> {
        let step = self.moves.steps.get(arrival as usize);
        let (score, key, rest) =
            step.map_or((0, 0, node.racks[0]), |step| (step.score, step.key, step.rest));
        let child = Node {
            ply: node.ply + 1,
            board_key: node.board_key ^ key,
            racks: [node.racks[1], rest],
            pass_ends: arrival == PASS,
            arrival,
        };
        let reply = self.search(child, depth, score - beta, score - alpha)?;
        Some(Value { points: score - reply.points, ..reply })
    }

    fn tag(&self, step: u32) -> u32 {
        self.moves.steps.get(step as usize).map_or(0, |step| step.key as u32 & TAG_MASK)
    }

    fn set_line(&mut self, ply: usize, step: u32, has_replies: bool) {
        let (frame, later) =
            self.frames[ply..].split_first_mut().expect("the ply has been entered");
        frame.line.clear();
        frame.line.push(
            self.moves.steps.get(step as usize).map_or(Move::Pass, |step| Move::Play(step.play)),
        );
        frame
            .line
            .extend(later.first().filter(|_| has_replies).into_iter().flat_map(|next| &next.line));
    }

    /// Brings a ply's board up to date, copying only the lines that differ.
    fn enter(&mut self, node: Node) {
        if node.ply == self.frames.len() {
            let last = &self.frames[node.ply - 1];
            self.frames.push(Frame::new(&last.lines, last.line_keys));
        }
        self.frames[node.ply].line.clear();
        let Some([before, frame, later @ ..]) = self.frames.get_mut(node.ply.wrapping_sub(1)..)
        else {
            return;
        };
        let copied = frame.stale;
        frame.lines.copy_lines(&before.lines, copied);
        frame.line_keys = before.line_keys;
        if let Some(step) = self.moves.steps.get(node.arrival as usize) {
            frame.lines.lay(&step.play, self.engine);
        }
        frame.stale = frame.lines.take_changes();
        bits(frame.stale)
            .for_each(|number| frame.line_keys[number] = self.moves.line_key(&frame.lines, number));
        if let Some(next) = later.first_mut() {
            next.stale |= copied | frame.stale;
        }
    }

    /// Gathers the mover's lists, and returns the best way out.
    fn list_moves(&mut self, node: Node) -> Option<usize> {
        let frame = &mut self.frames[node.ply];
        frame.lists.clear();
        for number in
            (0..frame.lines.len()).filter(|&number| frame.lines.line(number).anchors() != 0)
        {
            frame.lists.push(self.moves.list(
                &frame.lines,
                number,
                frame.line_keys[number],
                node.racks[0],
            ));
        }
        frame
            .lists
            .iter()
            .filter_map(|list| list.outs().next())
            .max_by_key(|&step| self.moves.steps[step].score)
    }

    /// The moves that go on and could beat `floor`, and the most that any of the others is worth.
    fn choices(&mut self, node: Node, floor: i32, hint: Option<u32>) -> (Vec<Choice>, i32) {
        let (frame, moves) = (&mut self.frames[node.ply], &mut self.moves);
        let (mut outs, mut their_best) = (Vec::new(), None);
        for number in
            (0..frame.lines.len()).filter(|&number| frame.lines.line(number).anchors() != 0)
        {
            let list = moves.list(&frame.lines, number, frame.line_keys[number], node.racks[1]);
            outs.extend(list.outs().take(2).map(|step| moves.steps[step]));
            their_best = their_best.max(list.others().next().map(|step| moves.steps[step].score));
        }
        outs.sort_unstable_by_key(|step| Reverse(step.score));
        let threats: Vec<_> =
            outs.iter().take(THREATS).map(|step| (step.score, zone(&frame.lines, step))).collect();

        let steps = || frame.lists.iter().flat_map(|list| list.others());
        self.best_scores.clear();
        self.best_scores.resize(moves.racks.len(), -1);
        for step in frame
            .lists
            .iter()
            .flat_map(|list| list.outs().take(1))
            .chain(steps())
            .map(|step| &moves.steps[step])
        {
            let best = &mut self.best_scores[usize::from(step.used)];
            *best = step.score.max(*best);
        }

        let points = |id: RackId| moves.racks[usize::from(id)].points;
        let (mut choices, mut refuted) = (std::mem::take(&mut frame.choices), -INFINITY);
        choices.clear();
        let plays = steps().map(|number| {
            let step = &moves.steps[number];
            (number as u32, step.score, step.rest, usize::from(step.line), step.squares, step.key)
        });
        for (step, score, rest, line, squares, key) in
            plays.chain((!node.pass_ends).then_some((PASS, 0, node.racks[0], 0, 0, 0)))
        {
            debug_assert_ne!(rest, NO_TILES);
            let threat = threats.iter().find(|(_, zone)| zone[line % (2 * SPAN)] & squares == 0);
            let ceiling = threat.map_or(INFINITY, |(out, _)| score - out - 2 * points(rest));
            if ceiling <= floor {
                refuted = refuted.max(ceiling);
                continue;
            }
            // Unless the opponent goes out, they take their best score, and then perhaps we go out.
            let after = match self.best_scores[usize::from(rest)] {
                -1 => points(node.racks[1]) - points(rest),
                out => out + points(node.racks[1]),
            };
            let promise = match hint {
                Some(tag) if tag == key as u32 & TAG_MASK => INFINITY,
                _ => ceiling.min(score - their_best.unwrap_or(0) + after),
            };
            let noise = if self.salt == 0 { 0 } else { (mix(key ^ self.salt) % 8) as i32 };
            choices.push(Choice { promise: promise + noise, ceiling, step });
        }
        (choices, refuted)
    }
}

impl Frame {
    fn new(lines: &Lines, line_keys: [u64; 2 * SPAN]) -> Self {
        let mut lines = lines.clone();
        lines.take_changes();
        Self {
            lines,
            line_keys,
            stale: 0,
            lists: Vec::new(),
            choices: Vec::new(),
            line: Vec::new(),
        }
    }
}
