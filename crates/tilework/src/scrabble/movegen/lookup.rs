//! Finds the best play by asking the anagram index what could fill each promising slot.

use super::Sink;
use super::index::WordIndex;
use super::lines::{Line, Lines, SPAN, span};
use super::offer::Offerer;
use super::slots::{Slot, Slots};
use crate::Letter;
use crate::letters::LetterSet;
use crate::run::cpu::bits;

#[inline(always)]
pub(super) fn search(
    offerer: &mut Offerer<impl Sink>,
    lines: &Lines,
    slots: &Slots,
    index: &WordIndex,
) {
    let rack_len = offerer.hand.rack.len();
    // Bingos come first: they cost one probe a slot, and finding one rules out nearly all else.
    for whole_rack in [true, false] {
        let mut order = slots.order(whole_rack);
        while let Some(number) = order.next_reaching(offerer.floor()) {
            for tiles in if whole_rack { rack_len..rack_len + 1 } else { 1..rack_len } {
                for gap in bits(slots.promising(number, tiles, offerer.floor())) {
                    let slot = slots.slot(number, gap, tiles, offerer.hand);
                    fill(offerer, lines.line(number), &slot, tiles, index);
                }
            }
        }
    }
}

#[inline(always)]
fn fill(
    offerer: &mut Offerer<impl Sink>,
    line: &Line,
    slot: &Slot,
    tiles: usize,
    index: &WordIndex,
) {
    let (len, hand) = (slot.end - slot.start, offerer.hand);
    let group = &hand.groups[tiles][usize::from(len > tiles)];
    // A part must have a tile for the first cross-check in the slot, and one for the last.
    let crossed = span(slot.start..slot.end) & line.open & line.crossed;
    let [first, last] = [crossed.trailing_zeros(), (crossed | 1).ilog2()]
        .map(|at| if crossed == 0 { LetterSet::ALL } else { line.allowed(at as usize) });
    for (blanks, probes) in group.probes.iter().enumerate().take(hand.counts[0] as usize + 1) {
        for probes in probes.chunks(64) {
            let (table, needed) =
                (index.table(len, blanks), offerer.floor().saturating_sub(slot.rest));
            // No branch here depends on the letters, so the loads overlap.
            let mut hits = 0_u64;
            for (at, probe) in probes.iter().enumerate() {
                let is_enough = probe.points * slot.word_factor + probe.worth >= needed;
                let may_fit =
                    !(probe.letters & first).is_empty() & !(probe.letters & last).is_empty();
                hits |= u64::from(
                    is_enough & may_fit & table.may_hold(probe.key.wrapping_add(slot.key)),
                ) << at;
            }
            for at in bits(hits) {
                for number in table.words(probes[at].key.wrapping_add(slot.key)) {
                    try_word(offerer, line, slot, index.word(len, number));
                }
            }
        }
    }
}

#[inline(always)]
fn try_word(offerer: &mut Offerer<impl Sink>, line: &Line, slot: &Slot, word: &[Letter]) {
    let span = span(slot.start..slot.end);
    let letter = |at: usize| word[at - slot.start];
    let matches = bits(span & line.filled)
        .fold(true, |fits, at| fits & (line.tiles[at % SPAN].face() == letter(at).index()));
    if bits(span & line.open & line.crossed)
        .fold(matches, |fits, at| fits & line.allowed(at).contains(letter(at)))
    {
        offerer.offer_word(line, slot.start..slot.end, letter);
    }
}
