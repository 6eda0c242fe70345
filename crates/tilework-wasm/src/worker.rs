//! All that the module asks of its Worker: the time, bytes by name, and a way to send bytes back.

use std::time::Duration;

use tilework::Host;

/// What a message is. The Worker knows these by their numbers.
#[derive(Clone, Copy)]
pub(crate) enum Channel {
    /// JSON: a search's answer so far.
    Progress = 0,
    /// JSON: the answer.
    Reply = 1,
    /// JSON: why there is none.
    Failure = 2,
    /// A compiled word list.
    Image = 3,
    /// Text: the message of a panic.
    Panic = 4,
}

#[allow(unsafe_code)]
mod imported {
    #[link(wasm_import_module = "worker")]
    unsafe extern "C" {
        pub(super) safe fn steady_milliseconds() -> f64;
        pub(super) safe fn unix_milliseconds() -> f64;
        pub(super) safe fn may_use(name: *const u8, name_len: usize) -> bool;
        /// Gives the length. If the page has yet to supply those bytes, it throws, and the Worker
        /// discards this instance.
        pub(super) safe fn open(name: *const u8, name_len: usize) -> usize;
        /// Writes the bytes that were last opened.
        pub(super) unsafe fn copy_to(buffer: *mut u8);
        pub(super) safe fn send(channel: u32, bytes: *const u8, len: usize);
    }
}

/// Gives the library its clock and its tables, and has panics reported.
pub(crate) fn install() {
    std::panic::set_hook(Box::new(|panic| send(Channel::Panic, panic.to_string())));
    let host = Host {
        clock: || duration(imported::steady_milliseconds()),
        table: read,
        may_use: |name| imported::may_use(name.as_ptr(), name.len()),
    };
    host.install();
}

/// The time since the Unix epoch, which goes on while the page is closed.
pub(crate) fn now() -> Duration {
    duration(imported::unix_milliseconds())
}

fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

/// The `job`, the `file` that came with it, a table or a compiled list.
#[allow(unsafe_code)]
pub(crate) fn read(name: &str) -> Vec<u8> {
    let mut bytes = vec![0; imported::open(name.as_ptr(), name.len())];
    // SAFETY: the buffer has the length that `open` gave.
    unsafe { imported::copy_to(bytes.as_mut_ptr()) };
    bytes
}

pub(crate) fn send(channel: Channel, message: impl AsRef<[u8]>) {
    let bytes = message.as_ref();
    imported::send(channel as u32, bytes.as_ptr(), bytes.len());
}
