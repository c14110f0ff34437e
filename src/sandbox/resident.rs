//! A compiler that stays between builds, for one that takes much longer to start than to compile.
//!
//! It reads the names of a build's files on descriptor 3, compiles them in its folder, and writes its status as one
//! byte to descriptor 4. It is confined like any compiler, and its limits hold for all its builds together.

use std::fs;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsFd;
use std::path::Path;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use tempfile::TempDir;

use super::compiler::{INTERVAL, LIMITS, Running};
use super::{Author, Command, Compilation};

/// Dropping it kills it.
pub struct Resident {
    compiler: Running,
    requests: PipeWriter,
    statuses: PipeReader,
    folder: TempDir,
}

impl Resident {
    /// It gets a folder of its own in `scratch`.
    pub fn start(command: &Command, scratch: &Path) -> io::Result<Resident> {
        let ((their_requests, requests), (statuses, their_statuses)) = (io::pipe()?, io::pipe()?);
        let (folder, theirs) = (tempfile::tempdir_in(scratch)?, [their_requests.as_fd(), their_statuses.as_fd()]);
        let compiler = Running::start(command, folder.path(), Author::User, LIMITS, &theirs)?;
        Ok(Resident { compiler, requests, statuses, folder })
    }

    /// Compiles these files of a folder, and adds what it makes of them. No file stays behind for the next build to
    /// see. After an error it is of no more use, and says nothing about the files.
    pub fn compile(&mut self, files: &[&str], folder: &Path) -> io::Result<Compilation> {
        for file in files {
            fs::copy(folder.join(file), self.folder.path().join(file))?;
        }
        self.requests.write_all(format!("{}\n", files.join(" ")).as_bytes())?;
        let compilation = match self.status()? {
            0 => Compilation::Succeeded,
            1 => Compilation::Failed(self.compiler.output.take_text()),
            _ => return Err(io::Error::other("the resident compiler failed")),
        };
        self.compiler.output.take_text();
        for entry in fs::read_dir(self.folder.path())? {
            let entry = entry?;
            if entry.file_type()?.is_file() {
                fs::rename(entry.path(), folder.join(entry.file_name()))?;
            }
        }
        Ok(compilation)
    }

    fn status(&mut self) -> io::Result<u8> {
        let patience = Timespec { tv_sec: 0, tv_nsec: INTERVAL.subsec_nanos().into() };
        let excess = self.compiler.until(|Running { output, .. }| {
            let mut pipes = [PollFd::new(&self.statuses, PollFlags::IN), PollFd::new(&output.pipe, PollFlags::IN)];
            rustix::io::retry_on_intr(|| poll(&mut pipes, Some(&patience)))?;
            let has_ended = !pipes[0].revents().is_empty();
            // It prints before it gives its status.
            while output.read(Duration::ZERO)? && has_ended {}
            Ok(has_ended)
        })?;
        let mut status = [0];
        excess.map_or_else(|| self.statuses.read_exact(&mut status), |excess| Err(io::Error::other(excess)))?;
        Ok(status[0])
    }
}
