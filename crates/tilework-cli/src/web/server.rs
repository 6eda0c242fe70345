//! Starts the server, and stops it cleanly.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, bail};
use axum::Router;
use axum::extract::DefaultBodyLimit;
use tokio::net::{TcpListener, TcpSocket};

use super::app::App;
use super::guard::{MAX_BODY_BYTES, guard};
use super::options::Options;
use super::{api, assets, listener};
use crate::context::{Context, ctrl_c};
use crate::{files, output};

/// How long requests that are under way have to finish, once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);
/// How long each later step of stopping may take.
const MOMENT: Duration = Duration::from_millis(500);
const POLL: Duration = Duration::from_millis(50);
/// Open files that are not connections: the database, word lists, and those being turned away.
const OTHER_FILES: usize = 128;
/// After a restart, every client comes back at once. This is the most that Linux allows by default.
const BACKLOG: u32 = 4096;
/// For work that waits on the disk. Each thread that has been used keeps some memory.
const BLOCKING_THREADS: usize = 64;

pub(crate) fn run(options: Options, context: &Context) -> Result<()> {
    let folder = options.data_dir.clone().map_or_else(files::data_dir, Ok)?;
    let _lock = lock_folder(&folder)?;
    let max_connections = room_for_connections(options.max_connections as usize);
    let app = Arc::new(App::new(&options, context, &folder, max_connections)?);

    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime = runtime.enable_all().max_blocking_threads(BLOCKING_THREADS).build()?;
    runtime.block_on(serve(&app, &options, context.json))?;
    runtime.shutdown_timeout(MOMENT);
    app.log.close(MOMENT);
    app.games.store.checkpoint()
}

async fn serve(app: &Arc<App>, options: &Options, as_json: bool) -> Result<()> {
    let stop = ctrl_c();
    let Options { bind, port, .. } = *options;
    let listener = listen(options)
        .with_context(|| format!("cannot listen on port {port} of {bind}; try another --port"))?;
    announce(&listener, as_json)?;

    tokio::select! {
        () = listener::accept(listener, app, routes(app)) => {}
        () = until(|| stop.is_cancelled()) => {}
    }
    app.stopping.begin();
    let began = Instant::now();
    until(|| app.connections.is_empty() || began.elapsed() > GRACE).await;
    Ok(())
}

async fn until(is_so: impl Fn() -> bool) {
    while !is_so() {
        tokio::time::sleep(POLL).await;
    }
}

fn routes(app: &Arc<App>) -> Router {
    api::routes()
        .fallback(assets::serve)
        .layer(axum::middleware::from_fn_with_state(app.clone(), guard))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .with_state(app.clone())
}

fn listen(options: &Options) -> io::Result<TcpListener> {
    let socket = if options.bind.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind((options.bind, options.port).into())?;
    socket.listen(BACKLOG)
}

fn announce(listener: &TcpListener, as_json: bool) -> Result<()> {
    let url = format!("http://{}/", listener.local_addr()?);
    let line = if as_json { serde_json::json!({ "url": url }).to_string() } else { url };
    writeln!(io::stdout(), "{line}")?;
    output::note(
        "Open that address in a browser. Ctrl-C stops the server; games are saved as they go.",
    );
    Ok(())
}

/// Each server keeps its games in memory, so two on one folder would overwrite each other's moves.
/// The system lets go of the lock however the process ends.
fn lock_folder(folder: &Path) -> Result<File> {
    let path = folder.join("games.lock");
    let failed = || format!("cannot lock {}", path.display());
    fs::create_dir_all(folder).with_context(failed)?;
    // Windows may refuse to truncate a file that is locked.
    let file = File::options().write(true).create(true).truncate(false).open(&path);
    let file = file.with_context(failed)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!(
            "another tilework is serving the games in {}; stop it, or give this one another --data-dir",
            folder.display()
        ),
        Err(TryLockError::Error(error)) => Err(error).with_context(failed),
    }
}

/// Raises the limit on open files, and returns how many of the wanted connections fit under it.
fn room_for_connections(wanted: usize) -> usize {
    let files = allow_open_files(wanted + OTHER_FILES);
    let fitting = files.saturating_sub(OTHER_FILES).clamp(4, wanted);
    if fitting < wanted {
        output::warn(format_args!(
            "the system allows {files} open files, so at most {fitting} connections"
        ));
    }
    fitting
}

#[cfg(unix)]
fn allow_open_files(wanted: usize) -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let limit = getrlimit(Resource::Nofile);
    let raised = limit.maximum.unwrap_or(u64::MAX).min(wanted as u64);
    let current = limit.current.unwrap_or(u64::MAX);
    if current < raised
        && setrlimit(Resource::Nofile, Rlimit { current: Some(raised), ..limit }).is_ok()
    {
        return raised as usize;
    }
    current.try_into().unwrap_or(usize::MAX)
}

#[cfg(not(unix))]
fn allow_open_files(wanted: usize) -> usize {
    wanted
}
