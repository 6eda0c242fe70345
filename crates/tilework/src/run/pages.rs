//! Huge pages for large tables that are read at random.
//!
//! With ordinary pages, most reads of such a table must first look up their page. Linux gives huge
//! ones only to programs that ask.

const HUGE_PAGE: usize = 2 << 20;

/// A vector with room for so many more items. If they are many, it starts with the padding
/// that brings them to the edge of a huge page.
pub(crate) fn padded_vec<T: Clone>(room: usize, padding: T) -> Vec<T> {
    let page = HUGE_PAGE / size_of::<T>();
    if room < page / 2 || !cfg!(target_os = "linux") {
        return Vec::with_capacity(room);
    }
    let room = room.next_multiple_of(page);
    let mut items = Vec::<T>::with_capacity(page + room);
    items.resize(items.as_ptr().align_offset(HUGE_PAGE).min(page), padding);
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code)]
    {
        let room = &mut items.spare_capacity_mut()[..room];
        // SAFETY: the memory is the vector's, and this advice changes none of it. If it is refused, the pages are ordinary.
        unsafe { libc::madvise(room.as_mut_ptr().cast(), size_of_val(room), libc::MADV_HUGEPAGE) };
    }
    items
}
