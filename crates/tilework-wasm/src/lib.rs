//! The static site's engine: `tilework-api` as a WebAssembly module, for a Web Worker.
//!
//! The Worker calls [`answer`], which reads one job and sends back its outcome. The module keeps
//! nothing but caches. Games and lists come with each job, so the page may end a Worker at any time,
//! which is the only way to stop a search where memory cannot be shared.
//!
//! The other side is `assets/site/worker/engine.js` in `tilework-cli`.
#![cfg(target_arch = "wasm32")]

mod games;
mod import;
mod job;
mod lists;
mod selfplay;
mod session;
mod worker;

use std::sync::LazyLock;

use crate::session::Session;
use crate::worker::Channel;

static SESSION: LazyLock<Session> = LazyLock::new(|| {
    worker::install();
    Session::new()
});

/// Carries out the job that the Worker holds.
// SAFETY: nothing else in the module has this name.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
pub extern "C" fn answer() {
    match job::carry_out(&worker::read("job"), &SESSION) {
        Ok(reply) => worker::send(Channel::Reply, reply),
        Err(failure) => worker::send(Channel::Failure, failure.to_json()),
    }
}
