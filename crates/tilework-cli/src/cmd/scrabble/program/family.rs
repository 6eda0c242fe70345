//! A child and whatever it starts, as one thing that can be killed.

use std::io;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};

/// Killed when it is dropped, at the latest.
pub(super) struct Family(Mutex<Option<Keeper>>);

impl Family {
    pub(super) fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        // Where a pipe is made and hidden in two steps, as on macOS, a child that another thread
        // started between them would hold it open.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let (child, keeper) = Keeper::start(command)?;
        Ok((child, Self(Mutex::new(Some(keeper)))))
    }

    pub(super) fn kill(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

/// A shell leads the child's process group, and kills it when its own input closes. That happens however
/// we end: even by `kill -9`, when no code of ours could run, and even while the child is being started.
/// It is also told the child's number, since a program such as `timeout` makes a group of its own.
#[cfg(unix)]
struct Keeper(Child);

#[cfg(unix)]
impl Keeper {
    fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        use std::io::Write;
        use std::os::unix::process::CommandExt;

        const SCRIPT: &str = r#"trap '' HUP INT TERM; read child && read end; kill -s KILL -- "-$child"; kill -s KILL 0"#;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let no_shell = |error| io::Error::other(format!("/bin/sh must watch over it: {error}"));
        let mut keeper = Self(shell.spawn().map_err(no_shell)?);
        let child = command.process_group(keeper.0.id().cast_signed()).spawn()?;
        let orders = keeper.0.stdin.as_mut().expect("it is piped");
        orders.write_all(format!("{}\n", child.id()).as_bytes())?;
        Ok((child, keeper))
    }
}

#[cfg(unix)]
impl Drop for Keeper {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.0.wait();
    }
}

/// The child's number. It shares our console, so Ctrl-C reaches it directly.
#[cfg(not(unix))]
struct Keeper(u32);

#[cfg(not(unix))]
impl Keeper {
    fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = command.spawn()?;
        let keeper = Self(child.id());
        Ok((child, keeper))
    }
}

#[cfg(not(unix))]
impl Drop for Keeper {
    fn drop(&mut self) {
        let mut kill = Command::new("taskkill");
        kill.args(["/F", "/T", "/PID", &self.0.to_string()]);
        let _ = kill.stdout(Stdio::null()).stderr(Stdio::null()).status();
    }
}
