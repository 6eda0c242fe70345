//! A running program that answers a line with a line. Threads do all the reading, writing and
//! waiting, so that nothing it does or fails to do can hold us up.

use std::io::{self, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use tilework::{Control, Stop};
use wait4::Wait4;

use super::family::Family;
use super::protocol::{self, Line, MAX_LINE_BYTES};

/// How long a program has to end by itself once its input is closed.
const FAREWELL: Duration = Duration::from_secs(1);
/// How often a wait looks out for Ctrl-C.
const GLANCE: Duration = Duration::from_millis(50);
/// How much of a line a message shows.
const QUOTED_CHARS: usize = 200;

/// The CPU time of processes that have ended, with that of the children that they waited for.
#[derive(Clone, Default)]
pub(super) struct CpuAccount(Arc<Mutex<Duration>>);

impl CpuAccount {
    fn add(&self, spent: Duration) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) += spent;
    }

    pub(super) fn take(&self) -> Duration {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

pub(super) struct Process {
    family: Arc<Family>,
    /// `None` once its input is closed.
    questions: Option<Sender<String>>,
    answers: Receiver<Line>,
    ending: Receiver<ExitStatus>,
    pub(super) has_answered: bool,
}

impl Process {
    pub(super) fn start(program: &str, args: &[String], account: CpuAccount) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped());
        let (mut child, family) = Family::start(&mut command)?;
        let family = Arc::new(family);

        let input = child.stdin.take().expect("it is piped");
        let (questions, unwritten) = mpsc::channel();
        thread::Builder::new().spawn(|| write_lines(unwritten, input))?;

        let output = child.stdout.take().expect("it is piped");
        let (lines, answers) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(|| read_lines(output, lines))?;

        let (ended, ending) = mpsc::channel();
        let orphans = family.clone();
        thread::Builder::new().spawn(move || {
            let end = child.wait4();
            orphans.kill();
            if let Ok(end) = end {
                account.add(end.rusage.utime + end.rusage.stime);
                let _ = ended.send(end.status);
            }
        })?;
        Ok(Self { family, questions: Some(questions), answers, ending, has_answered: false })
    }

    /// Sends a line, and waits so long for one in return. After an error it is of no more use.
    pub(super) fn ask(
        &mut self,
        question: String,
        patience: Duration,
        control: &Control,
    ) -> Result<String> {
        if self.has_answered
            && let Ok(Line::Whole(line)) = self.answers.try_recv()
        {
            self.family.kill();
            bail!("it wrote {} without being asked", quoted(&line));
        }
        if let Some(questions) = &self.questions {
            // A program that has stopped reading is found out below, by its end or its silence.
            let _ = questions.send(question);
        }
        let answer = self.await_answer(patience, control);
        self.has_answered = true;
        answer
    }

    fn await_answer(&mut self, patience: Duration, control: &Control) -> Result<String> {
        let began = Instant::now();
        let fault = loop {
            let left = patience.saturating_sub(began.elapsed());
            match self.answers.recv_timeout(left.min(GLANCE)) {
                Ok(Line::Whole(line)) => return Ok(line),
                Ok(Line::TooLong) => {
                    break anyhow!("its answer is over {MAX_LINE_BYTES} bytes long");
                }
                Err(RecvTimeoutError::Disconnected) => match self.finish() {
                    Some(status) => bail!("it ended without answering ({status})"),
                    None => bail!("it closed its output without answering"),
                },
                Err(RecvTimeoutError::Timeout) if left.is_zero() => {
                    let seconds = patience.as_secs_f64();
                    break anyhow!(
                        "no answer came within {seconds} s; it must end and flush each line, or be given more with grace="
                    );
                }
                Err(RecvTimeoutError::Timeout) => {
                    if control.interrupted() == Some(Stop::Cancelled) {
                        bail!("it was interrupted");
                    }
                }
            }
        };
        self.family.kill();
        Err(fault)
    }

    /// Closes its input, and kills it unless it then ends by itself. If it does, this says how.
    fn finish(&mut self) -> Option<ExitStatus> {
        self.questions = None;
        let status = self.ending.recv_timeout(FAREWELL).ok();
        self.family.kill();
        // This waits for its CPU time to be counted.
        let _ = self.ending.recv_timeout(FAREWELL);
        status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.finish();
    }
}

fn write_lines(lines: Receiver<String>, mut input: ChildStdin) -> io::Result<()> {
    for line in lines {
        input.write_all((line + "\n").as_bytes())?;
    }
    Ok(())
}

fn read_lines(output: ChildStdout, lines: SyncSender<Line>) {
    let mut output = BufReader::new(output);
    while let Ok(Some(line)) = protocol::next_line(&mut output) {
        if lines.send(line).is_err() {
            break;
        }
    }
}

/// The start of what a program wrote, for a message.
pub(super) fn quoted(line: &str) -> String {
    match line.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("`{}`...", &line[..end]),
        None => format!("`{line}`"),
    }
}
