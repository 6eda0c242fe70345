//! Work on a thread of its own, so that Python's thread is free to notice Ctrl-C.
//!
//! The work holds no Python object. So an interrupted caller need not wait for it to wind down,
//! and it is harmless if the interpreter ends first.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use pyo3::prelude::*;
use tilework::{Cancel, Control};

/// How long Ctrl-C may go unnoticed.
const POLL: Duration = Duration::from_millis(50);

/// Work that sends messages. Dropping this cancels it.
pub(crate) struct Task<M> {
    /// The mutex only makes it `Sync`, as all that Python holds must be. There is none once it is closed.
    messages: Option<Mutex<Receiver<M>>>,
    cancel: Cancel,
    thread: Option<JoinHandle<()>>,
}

impl<M: Send + 'static> Task<M> {
    /// The work is held up whenever `backlog` of its messages are unread.
    pub(crate) fn start(
        backlog: usize,
        work: impl FnOnce(Control, SyncSender<M>) + Send + 'static,
    ) -> PyResult<Self> {
        let (sender, messages) = mpsc::sync_channel(backlog);
        let cancel = Cancel::new();
        let control = Control::new().with_cancel(cancel.clone());
        let thread = thread::Builder::new().spawn(move || work(control, sender))?;
        Ok(Self { messages: Some(Mutex::new(messages)), cancel, thread: Some(thread) })
    }

    /// Waits, without the GIL, for the next message. There is none once the work is over.
    pub(crate) fn next(&mut self, py: Python<'_>) -> PyResult<Option<M>> {
        loop {
            let Some(messages) = self.messages() else { return Ok(None) };
            match py.detach(move || messages.recv_timeout(POLL)) {
                Ok(message) => return Ok(Some(message)),
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        if let Some(Err(panic)) = self.thread.take().map(JoinHandle::join) {
            std::panic::resume_unwind(panic);
        }
        Ok(None)
    }

    /// The messages that need no waiting for.
    pub(crate) fn ready(&mut self) -> impl Iterator<Item = M> {
        self.messages().into_iter().flat_map(|messages| messages.try_iter())
    }

    /// Cancels the work now, for an owner that a traceback may keep alive for long.
    pub(crate) fn close(&mut self) {
        self.cancel.cancel();
        self.messages = None;
    }

    fn messages(&mut self) -> Option<&mut Receiver<M>> {
        self.messages.as_mut()?.get_mut().ok()
    }
}

impl<M> Drop for Task<M> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// The outcome of some work, unless a signal's handler raises an exception first.
pub(crate) fn interruptible<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(Control) -> T + Send + 'static,
) -> PyResult<T> {
    let mut task = Task::start(1, |control, sender| {
        // Nobody is listening if the caller was interrupted.
        let _ = sender.send(work(control));
    })?;
    Ok(task.next(py)?.expect("work that does not panic sends its outcome"))
}
