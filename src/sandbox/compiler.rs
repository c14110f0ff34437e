//! Runs a compiler, and whatever it starts, within limits on time, memory, processes, disk and output.

use std::fs::{self, Permissions};
use std::io::{self, PipeReader, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::{Duration, Instant};
use std::{mem, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Resource};
use walkdir::WalkDir;

use super::child::Child;
use super::{Author, Command, Role, platform};

pub(super) const INTERVAL: Duration = Duration::from_millis(25);

/// For a compiler and all that it starts, together.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub cpu: Duration,
    /// How long it may go without using any CPU time.
    pub standstill: Duration,
    pub wall: Duration,
    pub memory_mb: u64,
    pub processes: usize,
    pub disk_mb: u64,
    pub kept_bytes: usize,
}

pub(super) const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    standstill: Duration::from_secs(20),
    wall: Duration::from_secs(600),
    memory_mb: 2048,
    processes: 32,
    disk_mb: 512,
    kept_bytes: 256 << 10,
};

#[derive(Debug, PartialEq, Eq)]
pub enum Compilation {
    Succeeded,
    /// With what the compiler printed, or the limit that it passed.
    Failed(String),
}

/// Runs a compiler in `folder`, the only place where it may write. A failure that is the machine's is an error.
pub fn compile(command: &Command, folder: &Path, author: Author) -> io::Result<Compilation> {
    compile_within(command, folder, author, LIMITS)
}

pub(super) fn compile_within(
    command: &Command,
    folder: &Path,
    author: Author,
    limits: Limits,
) -> io::Result<Compilation> {
    let mut compiler = Running::start(command, folder, author, limits, &[])?;
    if let Some(excess) = compiler.until(|compiler| {
        compiler.output.read(INTERVAL)?;
        compiler.child.has_exited()
    })? {
        return Ok(Compilation::Failed(format!("the compiler {excess}")));
    }
    let Running { mut child, mut output, watch } = compiler;
    let status = child.end();
    while output.read(Duration::ZERO)? {}
    if let Some(excess) = watch.disk_excess() {
        Ok(Compilation::Failed(format!("the compiler {excess}")))
    } else if status.success() {
        make_executable(folder).map(|()| Compilation::Succeeded)
    } else {
        failure(&command.program, status, output.take_text(), folder)
    }
}

/// A compiler's process, with what it has printed and used.
pub(super) struct Running {
    pub child: Child,
    pub output: Output,
    watch: Watch,
}

impl Running {
    /// `more` become its descriptors from 3 on.
    pub fn start(
        command: &Command,
        folder: &Path,
        author: Author,
        limits: Limits,
        more: &[BorrowedFd<'_>],
    ) -> io::Result<Running> {
        let (pipe, their_pipe) = io::pipe()?;
        // These hold between two looks, and so are looser than what a look enforces.
        let backstops = [(Resource::Cpu, 2 * limits.cpu.as_secs() + 1), (Resource::Fsize, (2 * limits.disk_mb) << 20)];
        let descriptors = [&[their_pipe.as_fd(); 2], more].concat();
        let child = Child::start(command, Role::Compiler { folder, author }, &descriptors, &backstops)?;
        let output = Output { pipe, kept: Vec::new(), room: limits.kept_bytes, left_out: 0 };
        let (folder, waited) = (folder.to_owned(), Duration::ZERO);
        let watch = Watch { limits, leader: child.pid, folder, waited, progress: Default::default() };
        Ok(Running { child, output, watch })
    }

    /// Repeats a step until that says it is done, or gives the limit that was passed. A step waits one interval at most.
    pub fn until(&mut self, mut step: impl FnMut(&mut Running) -> io::Result<bool>) -> io::Result<Option<String>> {
        let mut looked = Instant::now();
        while !step(self)? {
            if looked.elapsed() >= INTERVAL {
                if let excess @ Some(_) = self.watch.excess()? {
                    return Ok(excess);
                }
                looked = Instant::now();
            }
        }
        Ok(None)
    }
}

fn failure(program: &Path, status: ExitStatus, printed: String, folder: &Path) -> io::Result<Compilation> {
    // A source can have these words printed, so the disk is asked as well.
    if printed.contains("No space left on device") && is_nearly_full(folder) {
        return Err(io::Error::other(format!("the disk that holds {} is full", folder.display())));
    }
    if matches!(status.signal(), Some(libc::SIGKILL | libc::SIGTERM | libc::SIGINT | libc::SIGHUP))
        || tells_of_a_killed_stage(program, &printed)
    {
        return Err(io::Error::other("the compiler was killed from outside, perhaps because memory ran out"));
    }
    Ok(Compilation::Failed(match status.signal() {
        Some(libc::SIGXFSZ) => "the compiler wrote a file that is too large".to_owned(),
        Some(libc::SIGXCPU) => "the compiler used too much CPU time".to_owned(),
        _ if printed.trim().is_empty() => format!("the compiler exited with no message ({status})"),
        _ => printed,
    }))
}

/// A compiler removes what it could not finish, so some room is free again by now.
fn is_nearly_full(folder: &Path) -> bool {
    rustix::fs::statvfs(folder).is_ok_and(|disk| {
        disk.f_bavail.saturating_mul(disk.f_frsize) < LIMITS.disk_mb << 20 || (disk.f_files > 0 && disk.f_favail < 100)
    })
}

/// GCC and Clang say so under their own name.
fn tells_of_a_killed_stage(program: &Path, printed: &str) -> bool {
    let heading = format!("{}: ", program.file_name().unwrap_or_default().display());
    let mut own_words = printed.lines().filter_map(|line| line.strip_prefix(&heading));
    own_words.any(|words| words.contains(": Killed") || words.contains(": Terminated"))
}

struct Watch {
    limits: Limits,
    leader: Pid,
    folder: PathBuf,
    /// Counted in looks, so that the time for which the harness was suspended is left out.
    waited: Duration,
    /// The CPU time last seen, and how long we had waited by then.
    progress: (Duration, Duration),
}

impl Watch {
    /// A compiler that does not get on, though it is within its limits, is held up by the machine.
    fn excess(&mut self) -> io::Result<Option<String>> {
        let Limits { cpu, standstill, wall, memory_mb, processes, .. } = self.limits;
        let group = platform::group_usage(self.leader);
        let used = group.iter().map(|process| process.cpu).sum();
        self.waited += INTERVAL;
        if used != self.progress.0 {
            self.progress = (used, self.waited);
        }
        let held_up =
            |words| io::Error::other(format!("the compiler {words}; try again when the machine is less busy"));
        Ok(if used > cpu {
            Some(format!("used more than {cpu:?} of CPU time"))
        } else if group.iter().map(|process| process.peak_memory_kb).sum::<u64>() > memory_mb << 10 {
            Some(format!("used more than {memory_mb} MB of memory"))
        } else if group.len() > processes {
            Some(format!("ran more than {processes} processes at once"))
        } else if self.waited - self.progress.1 > standstill {
            return Err(held_up(format!("made no progress for {standstill:?}")));
        } else if self.waited > wall {
            return Err(held_up(format!("did not finish in {wall:?}")));
        } else {
            self.disk_excess()
        })
    }

    fn disk_excess(&self) -> Option<String> {
        let entries = WalkDir::new(&self.folder).into_iter().flatten().filter_map(|entry| entry.metadata().ok());
        let bytes: u64 = entries.map(|entry| entry.len().max(4096)).sum();
        (bytes > self.limits.disk_mb << 20).then(|| format!("wrote more than {} MB", self.limits.disk_mb))
    }
}

/// The start of what a compiler prints, where the first error is.
pub(super) struct Output {
    pub pipe: PipeReader,
    kept: Vec<u8>,
    room: usize,
    left_out: usize,
}

impl Output {
    /// Whether anything came in that time.
    pub fn read(&mut self, patience: Duration) -> io::Result<bool> {
        let patience = Timespec { tv_sec: 0, tv_nsec: patience.subsec_nanos().into() };
        if rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(&self.pipe, PollFlags::IN)], Some(&patience)))? == 0 {
            return Ok(false);
        }
        let mut buffer = [0; 16 << 10];
        let length = self.pipe.read(&mut buffer)?;
        if length == 0 {
            // The pipe closes a moment before the process can be waited for.
            thread::sleep(Duration::from_micros(100));
        }
        let kept = length.min(self.room - self.kept.len());
        self.kept.extend(&buffer[..kept]);
        self.left_out += length - kept;
        Ok(length > 0)
    }

    pub fn take_text(&mut self) -> String {
        if self.left_out > 0 {
            self.kept.extend(format!("\n… {} bytes left out …\n", self.left_out).bytes());
        }
        self.left_out = 0;
        String::from_utf8_lossy(&mem::take(&mut self.kept)).into_owned()
    }
}

/// A confined linker cannot change a file's mode, since Landlock would not keep that to its folder.
fn make_executable(folder: &Path) -> io::Result<()> {
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            fs::set_permissions(entry.path(), Permissions::from_mode(entry.metadata()?.permissions().mode() | 0o100))?;
        }
    }
    Ok(())
}
