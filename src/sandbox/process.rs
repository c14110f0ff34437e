//! A worker's process, with the monitor that bounds its memory and threads even while nobody awaits a reply.

use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::AsFd;
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rustix::process::{Pid, Resource};

use super::child::{Child, kill_group};
use super::platform::Gauge;
use super::{Command, Role, Usage};

const MAX_THREADS: u64 = 256;
/// Each open pipe holds memory that is charged to no process.
const MAX_OPEN_FILES: u64 = 128;
/// The first thread's stack may grow past what a driver gives a solution.
pub const MAX_STACK_MB: u64 = 320;
const MONITOR_INTERVAL: Duration = Duration::from_millis(10);

/// A running worker. It reads requests on descriptor 3 and answers on 4. Dropping it kills it.
pub struct Process {
    child: Child,
    gauge: Gauge,
    /// Dropping the sender dismisses it.
    monitor: Option<(Sender<()>, JoinHandle<Option<Excess>>)>,
    excess: Option<Excess>,
    /// None of the three pipes blocks.
    pub requests: PipeWriter,
    pub answers: PipeReader,
    /// Standard output and standard error together.
    pub prints: PipeReader,
}

/// Why the monitor killed a worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Memory { peak_kb: u64 },
    Threads { allowed: u64 },
}

impl Process {
    pub fn start(command: &Command, memory_mb: u64) -> io::Result<Process> {
        let ((their_requests, requests), (answers, their_answers)) = (io::pipe()?, io::pipe()?);
        let (prints, their_prints) = io::pipe()?;
        for end in [requests.as_fd(), answers.as_fd(), prints.as_fd()] {
            rustix::io::ioctl_fionbio(end, true)?;
        }
        let theirs = [their_prints.as_fd(), their_prints.as_fd(), their_requests.as_fd(), their_answers.as_fd()];
        // No limit on address space or data: ASan, V8 and the JVM reserve far more than they touch.
        let limits = [(Resource::Nofile, MAX_OPEN_FILES), (Resource::Stack, MAX_STACK_MB << 20)];
        let child = Child::start(command, Role::Worker, &theirs, &limits)?;
        let (pid, gauge) = (child.pid, Gauge::of(child.pid)?);
        let (dismiss, dismissed) = mpsc::channel();
        let monitor = thread::Builder::new().spawn(move || watch(pid, gauge, memory_mb, &dismissed))?;
        Ok(Process { child, gauge, monitor: Some((dismiss, monitor)), excess: None, requests, answers, prints })
    }

    /// What it has used since it started.
    pub fn usage(&self) -> Usage {
        self.gauge.usage()
    }

    /// Whether every thread waits for something, as against running, or waiting for a CPU, a disk or `SIGCONT`.
    pub fn is_asleep(&self) -> bool {
        self.gauge.is_asleep()
    }

    /// Sends `SIGTERM`, which leaves it time for last words.
    pub fn ask_to_end(&self) {
        self.child.ask_to_end();
    }

    /// Ends it unless it has ended by itself, and says how it ended.
    pub fn end(&mut self) -> io::Result<ExitStatus> {
        // The monitor goes first, for it must never signal an id that has been given up.
        if let Some((dismiss, monitor)) = self.monitor.take() {
            drop(dismiss);
            self.excess = monitor.join().map_err(|_| io::Error::other("a worker's monitor failed"))?;
        }
        Ok(self.child.end())
    }

    /// Known once [`Process::end`] has been called.
    pub fn excess(&self) -> Option<Excess> {
        self.excess
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.end();
    }
}

fn watch(pid: Pid, gauge: Gauge, memory_mb: u64, dismissed: &Receiver<()>) -> Option<Excess> {
    while dismissed.recv_timeout(MONITOR_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let usage = gauge.usage();
        let excess = if usage.threads > MAX_THREADS {
            Excess::Threads { allowed: MAX_THREADS }
        } else if usage.peak_memory_kb > memory_mb.saturating_mul(1024) {
            Excess::Memory { peak_kb: usage.peak_memory_kb }
        } else {
            continue;
        };
        kill_group(pid);
        return Some(excess);
    }
    None
}
