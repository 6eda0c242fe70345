//! Letter counts packed into one number, so that one subtraction both tests for a word and removes it.
//!
//! Each letter has a field just wide enough, with a guard bit above it that a shortage would borrow.
//! The rarest letter is lowest, so the lowest set bit names the rarest letter left. Further fields
//! count the unknown letters, and the words of each length that a pattern still wants.
//!
//! For the phrase "banana", with a guard bit written as `^` while it stands:
//!
//! ```text
//!                    a     n    b
//! banana          ^ 11  ^ 10  ^ 1
//! less "nab"      ^ 10  ^ 01  ^ 0    every guard stands, so "ana" is left
//! less "nab"      ^ 01  ^ 00  . 1    a second time, the B borrows its guard: it does not fit
//! ```

use crate::{Error, ErrorKind, Letter, Result};

/// Some letters, and how many they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Leftover {
    pub(super) counts: u128,
    pub(super) len: u8,
}

impl Leftover {
    /// For parts of one phrase, whose sum fits the fields.
    pub(super) fn plus(self, other: Self) -> Self {
        Self { counts: self.counts + other.counts, len: self.len + other.len }
    }
}

#[derive(Clone, Copy, Default)]
struct Field {
    /// The lowest bit, and all the bits. Both are 0 if there is no such field.
    one: u128,
    mask: u128,
}

#[derive(Clone)]
pub(super) struct Packing {
    /// The letters that have a field, the rarest first.
    pub(super) order: Vec<Letter>,
    letters: [Field; Letter::MAX + 1],
    /// By place in `order`, where the field starts, and its bits once shifted down.
    by_place: Vec<(u32, u32)>,
    unknown: Field,
    /// By length of word, if there is a pattern of lengths.
    lengths: Vec<Field>,
    guards: u128,
    /// By bit, the place in `order` of the letter whose field holds it.
    places: [u8; 129],
}

impl Packing {
    /// `letters` are the rarest first, each with the most that there can be.
    pub(super) fn new(
        letters: &[(Letter, usize)],
        unknown: usize,
        lengths: &[usize],
    ) -> Result<Self> {
        let order = letters.iter().map(|&(letter, _)| letter).collect();
        let mut packing = Self {
            order,
            letters: [Field::default(); _],
            by_place: Vec::new(),
            unknown: Field::default(),
            lengths: Vec::new(),
            guards: 0,
            places: [u8::MAX; _],
        };
        for (place, &(letter, most)) in letters.iter().enumerate() {
            let first = packing.bits_used();
            packing.letters[letter.index()] = packing.add_field(most)?;
            packing.by_place.push((first, (packing.letters[letter.index()].mask >> first) as u32));
            let end = packing.bits_used();
            packing.places[first as usize..end as usize].fill(place as u8);
        }
        packing.unknown = packing.add_field(unknown)?;
        for length in 0..lengths.iter().max().map_or(0, |longest| longest + 1) {
            let words = lengths.iter().filter(|&&wanted| wanted == length).count();
            let field = packing.add_field(words)?;
            packing.lengths.push(field);
        }
        Ok(packing)
    }

    /// Counts a letter that has no field as if it were one that has.
    pub(super) fn count_as(&mut self, letter: Letter, other: Letter) {
        self.letters[letter.index()] = self.letters[other.index()];
    }

    fn bits_used(&self) -> u32 {
        u128::BITS - self.guards.leading_zeros()
    }

    fn add_field(&mut self, most: usize) -> Result<Field> {
        let Some(top) = most.checked_ilog2() else { return Ok(Field::default()) };
        let first = self.bits_used();
        let guard = 1_u128.checked_shl(first + top + 1).ok_or_else(|| {
            Error::new(ErrorKind::Limit, "the phrase has too many different letters; shorten it")
        })?;
        self.guards |= guard;
        Ok(Field { one: 1 << first, mask: guard - (1 << first) })
    }

    pub(super) fn phrase(&self, letters: &[Letter], unknown: usize, lengths: &[usize]) -> Leftover {
        let counts = letters
            .iter()
            .map(|letter| self.letters[letter.index()].one)
            .chain(lengths.iter().map(|&length| self.lengths[length].one));
        Leftover {
            counts: counts.sum::<u128>() + self.unknown.one * unknown as u128,
            len: (letters.len() + unknown) as u8,
        }
    }

    pub(super) fn word(&self, letters: &[Letter]) -> Leftover {
        let lengths: &[usize] = if self.lengths.is_empty() { &[] } else { &[letters.len()] };
        self.phrase(letters, 0, lengths)
    }

    /// What is left after a word, if there are the letters for it without using unknown ones.
    #[inline]
    pub(super) fn minus(&self, from: Leftover, word: Leftover) -> Option<Leftover> {
        let counts = (from.counts | self.guards) - word.counts;
        (counts & self.guards == self.guards)
            .then(|| Leftover { counts: counts ^ self.guards, len: from.len - word.len })
    }

    /// As [`minus`](Self::minus), with unknown letters making up any shortage.
    #[inline]
    pub(super) fn take(&self, mut from: Leftover, word: Leftover) -> Option<Leftover> {
        loop {
            let short = !((from.counts | self.guards) - word.counts) & self.guards;
            if short == 0 || !self.has_unknown(from) {
                return self.minus(from, word);
            }
            let place = usize::from(self.places[short.trailing_zeros() as usize]);
            from = self.settle(from, *self.order.get(place)?);
        }
    }

    #[inline]
    pub(super) fn has_unknown(&self, leftover: Leftover) -> bool {
        leftover.counts & self.unknown.mask != 0
    }

    /// Turns one unknown letter into this one.
    pub(super) fn settle(&self, leftover: Leftover, letter: Letter) -> Leftover {
        Leftover {
            counts: leftover.counts - self.unknown.one + self.letters[letter.index()].one,
            ..leftover
        }
    }

    /// Every distinct way to settle all the unknown letters.
    pub(super) fn settlements(&self, leftover: Leftover) -> Vec<Leftover> {
        let mut all = vec![leftover];
        while all.first().is_some_and(|&first| self.has_unknown(first)) {
            all = all
                .iter()
                .flat_map(|&leftover| {
                    self.order.iter().map(move |&letter| self.settle(leftover, letter))
                })
                .collect();
            all.sort_unstable();
            all.dedup();
        }
        all
    }

    /// The place in `order` of the rarest letter left. Some word of every solution holds it.
    #[inline]
    pub(super) fn pivot(&self, leftover: Leftover) -> usize {
        self.places[leftover.counts.trailing_zeros() as usize].into()
    }

    /// How many there are of the letter at a place in `order`.
    #[inline]
    pub(super) fn copies(&self, leftover: Leftover, place: usize) -> u32 {
        let (shift, mask) = self.by_place[place];
        (leftover.counts >> shift) as u32 & mask
    }

    /// The known letters, sorted, and the number of unknown ones.
    pub(super) fn letters(&self, leftover: Leftover) -> (Vec<Letter>, usize) {
        let copies =
            |(place, &letter)| std::iter::repeat_n(letter, self.copies(leftover, place) as usize);
        let mut letters: Vec<_> = self.order.iter().enumerate().flat_map(copies).collect();
        letters.sort_unstable();
        let unknown = usize::from(leftover.len) - letters.len();
        (letters, unknown)
    }
}
