//! A list that is filled without branching: each item is written, and counts only if it is wanted.

/// A slim pile has no more bytes than this. A guess.
const SLIM: usize = 4 << 20;

#[derive(Default)]
pub(crate) struct Pile<T> {
    /// Only the first `len` are current.
    items: Vec<T>,
    len: usize,
}

/// A pile while it grows. Its own copy of the length can stay in a register.
pub(crate) struct Filler<'a, T> {
    items: &'a mut [T],
    len: usize,
    home: &'a mut usize,
}

impl<T: Copy + Default> Pile<T> {
    /// Makes room to keep `more` items, and to be offered any number of others.
    #[inline(always)]
    pub(crate) fn fill(&mut self, more: usize) -> Filler<'_, T> {
        if self.items.len() <= self.len + more {
            self.items.resize(self.len + more + 1, T::default());
        }
        Filler { items: &mut self.items, len: self.len, home: &mut self.len }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Empties the pile if it is large, and frees its memory.
    pub(crate) fn slim(&mut self) {
        if size_of_val(self.items.as_slice()) > SLIM {
            *self = Self::default();
        }
    }

    /// Empties the pile, and returns what it held.
    #[inline(always)]
    pub(crate) fn take(&mut self) -> &[T] {
        &self.items[..std::mem::take(&mut self.len)]
    }
}

impl<T> Filler<'_, T> {
    #[inline(always)]
    pub(crate) fn push_if(&mut self, is_wanted: bool, item: T) {
        self.items[self.len] = item;
        self.len += usize::from(is_wanted);
    }
}

impl<T> Drop for Filler<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.home = self.len;
    }
}
