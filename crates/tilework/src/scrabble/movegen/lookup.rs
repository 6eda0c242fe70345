//! Finds the best plays by asking the anagram index what could fill each promising slot.
//!
//! The index is seldom in cache, so questions are saved up. Each pass over them asks for the memory
//! that the next will read, and drops those that have failed without a branch.

use super::builder::{Finder, PlayBuilder};
use super::index::{Address, KEYS, Shelf, WordIndex};
use super::line::{Line, span};
use super::lines::Lines;
use super::probes::Probes;
use super::sink::Sink;
use super::slots::{Slot, SlotOrder, Slots, Window};
use crate::Letter;
use crate::letters::LetterSet;
use crate::run::cpu::{Avx2, bits, with_cpu};
use crate::run::pile::Pile;
use crate::scrabble::model::Equity;

/// The index serves racks with at most this many blanks.
pub(super) const MOST_BLANKS: usize = 2;
/// The questions that are saved up before they are answered. From 16 to 40 were quickest: with more, the floor rises too late.
const BATCH: usize = 24;

/// Whether some words have the letters of a subrack and of the tiles that a slot plays through.
#[derive(Clone, Copy, Default)]
struct Question {
    slot: Slot,
    address: Address,
}

/// A word that has those letters, by where it starts in the index.
#[derive(Clone, Copy, Default, PartialEq)]
struct Answer {
    slot: Slot,
    word: u32,
}

/// The space that a search needs.
#[derive(Default)]
pub(super) struct Lookup {
    questions: Pile<Question>,
    likely: Pile<Question>,
    answers: Pile<Answer>,
    /// The answers that fit their slots, each once.
    fitting: Vec<Answer>,
}

/// What a search reads.
#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    pub(super) lines: &'a Lines,
    pub(super) slots: &'a Slots,
    pub(super) probes: &'a Probes,
    pub(super) index: &'a WordIndex,
    pub(super) avx2: Option<Avx2>,
}

impl Lookup {
    #[inline(always)]
    pub(super) fn search(&mut self, builder: &mut PlayBuilder<impl Sink>, sources: Sources) {
        // Bingos come first: they cost one question a slot, and finding one rules out nearly all else.
        for whole_rack in [true, false] {
            let mut order = sources.slots.order(builder.subracks.rack.len(), whole_rack);
            let mut has_more = true;
            while has_more {
                has_more = self.find_batch(&sources, &mut order, builder.floor());
                for &Answer { slot, word } in &self.fitting {
                    let line = sources.lines.line(slot.line());
                    let start = slot.squares().start;
                    let word = sources.index.word(word, slot.len());
                    builder.offer_word(line, slot.squares(), Finder::Index, |at| word[at - start]);
                }
            }
        }
    }

    /// Finds the words for the next few slots, and says whether there may be more slots.
    #[inline(never)]
    fn find_batch(&mut self, sources: &Sources, order: &mut SlotOrder, floor: Equity) -> bool {
        with_cpu!(sources.avx2, {
            while self.questions.len() < BATCH
                && let Some(window) = order.next_reaching(sources.slots, floor)
            {
                self.ask(sources, window, floor);
            }
            let is_full = self.questions.len() >= BATCH;
            self.answer(sources.index);
            self.keep_fitting(sources);
            is_full
        })
    }

    /// Asks about each subrack that could reach the floor in a slot.
    #[inline(always)]
    fn ask(&mut self, sources: &Sources, window: Window, floor: Equity) {
        let Sources { slots, probes, index, .. } = *sources;
        let group = probes.of_size(window.tiles);
        let needs = slots.needs(window, group, floor);
        let (slot, played_through) = slots.slot(window);
        let shelf = index.shelf(slot.len());
        for block in group.blocks() {
            let key = |lane: usize| played_through.wrapping_add(block.keys[lane]);
            let meeting = block.meeting(&needs);
            let [with_blank, with_two] = block.more_blanks_than;
            let with_too_many = meeting & if shelf.blanks == 0 { with_blank } else { with_two };
            let mut questions = self.questions.fill(block.keys.len());
            for lane in bits(meeting ^ with_too_many) {
                let address = shelf.address(key(lane), (with_blank >> lane & 1) as usize);
                index.prefetch_bucket(address);
                questions.push_if(true, Question { slot, address });
            }
            drop(questions);
            for lane in bits(with_too_many) {
                let blanks = 1 + (with_two >> lane & 1) as usize;
                self.ask_for_each_letter(index, shelf, slot, key(lane), blanks);
            }
        }
    }

    /// Tries every letter for each blank beyond those that the shelf allows for.
    fn ask_for_each_letter(
        &mut self,
        index: &WordIndex,
        shelf: &Shelf,
        slot: Slot,
        key: u32,
        blanks: usize,
    ) {
        let mut ask = |key: u32, letters: LetterSet| {
            let mut questions = self.questions.fill(letters.len());
            for letter in letters {
                let address = shelf.address(key.wrapping_add(KEYS[letter.index()]), shelf.blanks);
                index.prefetch_bucket(address);
                questions.push_if(true, Question { slot, address });
            }
        };
        let mut letters = index.alphabet();
        if blanks == shelf.blanks + 1 {
            return ask(key, letters);
        }
        for first in index.alphabet() {
            ask(key.wrapping_add(KEYS[first.index()]), letters);
            letters.next();
        }
    }

    #[inline(always)]
    fn answer(&mut self, index: &WordIndex) {
        let questions = self.questions.take();
        let mut likely = self.likely.fill(questions.len());
        for &question in questions {
            likely.push_if(index.may_hold(question.address), question);
        }
        drop(likely);

        let likely = self.likely.take();
        for question in likely {
            index.prefetch_entries(question.address);
        }
        for &Question { slot, address } in likely {
            let words = index.words(index.shelf(slot.len()), address);
            let mut answers = self.answers.fill(words.len());
            for (word, has_key) in words {
                index.prefetch_word(word);
                answers.push_if(has_key, Answer { slot, word });
            }
        }
    }

    #[inline(always)]
    fn keep_fitting(&mut self, sources: &Sources) {
        self.fitting.clear();
        for &answer in self.answers.take() {
            let Answer { slot, word } = answer;
            let word = sources.index.word(word, slot.len());
            let mut in_this_slot = self.fitting.iter().rev().take_while(|other| other.slot == slot);
            // With a blank, several subracks spell one word, and the builder tries them all at once.
            if fits(sources.lines.line(slot.line()), slot.squares().start, word)
                && !in_this_slot.any(|&other| other == answer)
            {
                self.fitting.push(answer);
            }
        }
    }
}

#[inline(always)]
fn fits(line: &Line, start: usize, word: &[Letter]) -> bool {
    let last = start + word.len() - 1;
    let checked = span(start..last + 1) & (line.filled | line.crossed);
    let is_allowed = |at: usize| line.allowed(at).contains(word[at - start]);
    // Few words pass both of the outer checks, which need no branch.
    let first_checked = (checked | 1 << last).trailing_zeros() as usize;
    let last_checked = (checked | 1 << start).ilog2() as usize;
    (is_allowed(first_checked) & is_allowed(last_checked)) && bits(checked).all(is_allowed)
}
