//! What is known of positions already searched. Threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The depth of a result that no deeper search can change.
pub(super) const PROVEN: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) value: i32,
    pub(super) depth: u8,
    /// Whether the true value is at least this, and whether at most.
    pub(super) at_least: bool,
    pub(super) at_most: bool,
    /// The tag of the best move.
    pub(super) tag: u32,
}

/// The bits of a move's tag.
pub(super) const TAG_MASK: u32 = (1 << 22) - 1;

/// Each bucket has a place for a proof and one for an estimate. A place holds its key xor its
/// data, and then the data, so that half of a write does not match any key.
pub(super) struct Table(Vec<Bucket>);

#[derive(Default)]
#[repr(align(32))]
struct Bucket([[AtomicU64; 2]; 2]);

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        Self((0..(bytes / size_of::<Bucket>()).max(256)).map(|_| Bucket::default()).collect())
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize]
    }

    /// The proof and the estimate.
    #[inline]
    pub(super) fn get(&self, key: u64) -> [Option<Entry>; 2] {
        self.bucket(key).0.each_ref().map(|[check, data]| {
            let data = data.load(Relaxed);
            (check.load(Relaxed) ^ data == key).then_some(Entry {
                value: (data >> 32) as i32,
                depth: (data >> 24) as u8,
                at_least: data >> 23 & 1 != 0,
                at_most: data >> 22 & 1 != 0,
                tag: data as u32 & TAG_MASK,
            })
        })
    }

    #[inline]
    pub(super) fn put(&self, key: u64, entry: Entry) {
        let low = u32::from(entry.depth) << 24
            | u32::from(entry.at_least) << 23
            | u32::from(entry.at_most) << 22
            | entry.tag;
        let packed = u64::from(entry.value as u32) << 32 | u64::from(low);
        let [check, data] = &self.bucket(key).0[usize::from(entry.depth != PROVEN)];
        check.store(key ^ packed, Relaxed);
        data.store(packed, Relaxed);
    }
}
