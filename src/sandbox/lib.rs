//! Limits and confinement (`docs/confinement.md`): the only place that starts solution or compiler processes.

#![allow(unsafe_code)]

mod child;
mod compiler;
mod debugger;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod platform;
mod process;
mod resident;
#[cfg(all(test, target_os = "linux"))]
mod tests;
mod tools;
mod ulimit;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use compiler::{Compilation, compile};
pub use debugger::{Front, Session, WIRE, debug};
pub use process::{Excess, MAX_STACK_MB, Process};
pub use resident::Resident;
pub use tools::{ask, distrust_current_folder, tools_folder};
pub use ulimit::{Symptom, low_limits, survive_large_files, with_low_limits};

/// A program with all that it gets: it inherits no environment.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Command {
    pub program: PathBuf,
    pub args: Vec<String>,
    pub env: Vec<(String, String)>,
    /// Files and folders that it may read and execute, besides itself and the system's libraries.
    /// A symbolic link inside a folder grants nothing: list its target too.
    pub readable: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_memory_kb: u64,
    threads: u64,
}

#[derive(Clone, Copy)]
enum Role<'a> {
    Worker,
    /// It may also start other programs, and write in its folder.
    Compiler {
        folder: &'a Path,
        #[cfg_attr(target_os = "macos", expect(dead_code))]
        author: Author,
    },
}

/// Who wrote what a compiler is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    User,
    Harness,
}

/// What is in force, or else what is missing. Whatever part the kernel has is applied either way.
pub fn confinement() -> Result<String, String> {
    platform::confinement()
}

/// The granted folder, of the system's or of a toolchain's `readable`, through which a submission could read `private`.
pub fn exposure(private: &Path, readable: &[PathBuf]) -> Option<PathBuf> {
    let private = private.canonicalize().ok()?;
    let system = platform::system_grants(Role::Compiler { folder: &private, author: Author::User });
    let mut granted = system.chain(readable.iter().map(PathBuf::as_path)).flat_map(Path::canonicalize);
    granted.find(|folder| private.starts_with(folder))
}
