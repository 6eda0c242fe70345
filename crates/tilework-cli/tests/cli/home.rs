//! Runs the real binary in a scratch folder that is also its home.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn command(&self, args: &[&str]) -> Command {
        self.program(env!("CARGO_BIN_EXE_tilework"), args)
    }

    /// Runs a shell script that can call `tilework`.
    pub(crate) fn shell(&self, script: &str) -> Output {
        let folder =
            std::path::Path::new(env!("CARGO_BIN_EXE_tilework")).parent().unwrap().display();
        self.program("sh", &["-c", script])
            .env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()))
            .output()
            .unwrap()
    }

    /// Writes `cert.pem` and `key.pem` for a name such as `IP:127.0.0.1`, and `ca.pem` for the authority that signed it.
    #[cfg(feature = "irc")]
    pub(crate) fn make_certificate(&self, name: &str) {
        let made = self.shell(&format!(
            "new='openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2'
             $new -subj /CN=authority -keyout ca.key -out ca.pem &&
             $new -subj /CN=server -keyout key.pem -out cert.pem -CA ca.pem -CAkey ca.key \
                 -addext subjectAltName={name} -addext basicConstraints=CA:FALSE && chmod -R a+rX .",
        ));
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
    }

    fn program(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.0.path());
        command.env("HOME", self.0.path());
        for name in ["CACHE", "CONFIG", "DATA", "STATE"] {
            command.env_remove(format!("XDG_{name}_HOME"));
        }
        command
    }

    /// Runs a command to its end with `input` on its standard input.
    pub(crate) fn run(&self, args: &[&str], input: &str) -> Output {
        let mut command = self.command(args);
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.stderr(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        thread::scope(|scope| {
            // The command may well finish without reading it all.
            scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
            child.wait_with_output().unwrap()
        })
    }

    /// The output of a command that must succeed, given this input.
    pub(crate) fn piped(&self, args: &[&str], input: &str) -> String {
        let output = self.run(args, input);
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{args:?} failed: {stderr}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The output of a command that must succeed.
    pub(crate) fn stdout(&self, args: &[&str]) -> String {
        self.piped(args, "")
    }

    pub(crate) fn json(&self, args: &[&str]) -> serde_json::Value {
        serde_json::from_str(&self.stdout(&[args, &["--json"]].concat())).unwrap()
    }

    /// The message of a command that must refuse its input.
    pub(crate) fn refusal(&self, args: &[&str]) -> String {
        let output = self.run(args, "");
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{args:?} said: {stderr}");
        stderr
    }
}

/// Whether a program that a test needs is there. In CI it must be.
#[cfg(any(unix, feature = "irc"))]
pub(crate) fn is_installed(program: &str) -> bool {
    let is_there = std::path::Path::new(program).exists();
    if !is_there {
        assert!(std::env::var_os("CI").is_none(), "CI must install {program}");
        // Straight to the terminal, since the test harness hides what a passing test prints.
        let _ = writeln!(std::io::stderr(), "skipped: a test needs {program}");
    }
    is_there
}

/// A file under `tests/samples`.
pub(crate) fn sample(name: &str) -> String {
    format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// A process that is killed outright when it is dropped.
pub(crate) struct Running(pub(crate) Child);

impl Running {
    pub(crate) fn start(command: &mut Command) -> Self {
        Self(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        )
    }

    /// Reads its output up to the first line that holds this text.
    pub(crate) fn line_with(&mut self, text: &str) -> String {
        BufReader::new(self.0.stdout.as_mut().unwrap())
            .lines()
            .map(Result::unwrap)
            .find(|line| line.contains(text))
            .unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Waits for something that should happen soon.
pub(crate) fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        match look() {
            Some(found) => return found,
            None => assert!(began.elapsed() < Duration::from_secs(90), "it never happened"),
        }
        thread::sleep(Duration::from_millis(5));
    }
}

/// The words of a command line that needs no quoting.
pub(crate) fn args(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}
