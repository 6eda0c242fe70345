//! Finds the best plays by asking the anagram index what could fill each promising slot.

use super::builder::PlayBuilder;
use super::index::WordIndex;
use super::line::{Line, SPAN, span};
use super::lines::Lines;
use super::sink::Sink;
use super::slots::{Slot, Slots};
use crate::Letter;
use crate::letters::LetterSet;
use crate::run::cpu::bits;

#[inline(always)]
pub(super) fn search(
    builder: &mut PlayBuilder<impl Sink>,
    lines: &Lines,
    slots: &Slots,
    index: &WordIndex,
    offered: &mut Vec<usize>,
) {
    let rack_len = builder.subracks.rack.len();
    // Bingos come first: they cost one probe a slot, and finding one rules out nearly all else.
    for whole_rack in [true, false] {
        let sizes = if whole_rack { rack_len..rack_len + 1 } else { 1..rack_len };
        let mut order = slots.order(whole_rack);
        while let Some(number) = order.next_reaching(builder.floor()) {
            for tiles in sizes.clone() {
                for gap in bits(slots.promising(number, tiles, builder.floor())) {
                    let slot = slots.slot(number, gap, tiles, builder.subracks);
                    fill(builder, lines.line(number), &slot, tiles, index, offered);
                }
            }
        }
    }
}

#[inline(always)]
fn fill(
    builder: &mut PlayBuilder<impl Sink>,
    line: &Line,
    slot: &Slot,
    tiles: usize,
    index: &WordIndex,
    offered: &mut Vec<usize>,
) {
    offered.clear();
    let len = slot.end - slot.start;
    let subracks = builder.subracks;
    let by_blanks = subracks.group(tiles, len).probes.iter().take(subracks.counts[0] as usize + 1);
    let [first, last] = outer_cross_checks(line, slot);
    for (blanks, probes) in by_blanks.enumerate() {
        for probes in probes.chunks(u64::BITS as usize) {
            let table = index.table(len, blanks);
            let needed = builder.floor().saturating_sub(slot.rest);
            // No branch here depends on the letters, so the loads overlap.
            let mut hits = 0_u64;
            for (at, probe) in probes.iter().enumerate() {
                let is_enough = probe.face_value * slot.word_factor + probe.worth >= needed;
                let may_fit =
                    !(probe.letters & first).is_empty() & !(probe.letters & last).is_empty();
                let may_spell = table.may_hold(probe.key.wrapping_add(slot.key));
                hits |= u64::from(is_enough & may_fit & may_spell) << at;
            }
            for at in bits(hits) {
                for number in table.words(probes[at].key.wrapping_add(slot.key)) {
                    let word = index.word(len, number);
                    // With a blank, several subracks spell one word, and the builder tries them all at once.
                    if fits(line, slot, word) && !offered.contains(&number) {
                        offered.push(number);
                        builder.offer_word(line, slot.start..slot.end, |at| word[at - slot.start]);
                    }
                }
            }
        }
    }
}

/// The first cross-check in a slot and the last. A subrack must have a tile for each.
#[inline(always)]
fn outer_cross_checks(line: &Line, slot: &Slot) -> [LetterSet; 2] {
    let crossed = span(slot.start..slot.end) & line.open & line.crossed;
    let ends = [crossed.trailing_zeros(), (crossed | 1).ilog2()];
    ends.map(|at| if crossed == 0 { LetterSet::ALL } else { line.allowed(at as usize) })
}

#[inline(always)]
fn fits(line: &Line, slot: &Slot, word: &[Letter]) -> bool {
    let squares = span(slot.start..slot.end);
    let letter = |at: usize| word[at - slot.start];
    let mut fits = true;
    for at in bits(squares & line.filled) {
        fits &= line.tiles[at % SPAN].face() == letter(at).index();
    }
    for at in bits(squares & line.open & line.crossed) {
        fits &= line.allowed(at).contains(letter(at));
    }
    fits
}
