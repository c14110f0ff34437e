//! The resident compilers that this process has started, and that have nothing to do now.

use std::io;
use std::path::Path;
use std::sync::{Mutex, MutexGuard};

use crate::cache::Cache;
use crate::sandbox::{Command, Compilation, Resident};

/// They belong to no run, so that one can be started before the run that needs it. They end with the process.
static IDLE: Mutex<Vec<(Command, Resident)>> = Mutex::new(Vec::new());

/// Makes sure that one is ready.
pub fn start(command: &Command, cache: &Cache) -> io::Result<()> {
    let resident = take(command, cache)?;
    idle().push((command.clone(), resident));
    Ok(())
}

pub fn compile(command: &Command, files: &[&str], folder: &Path, cache: &Cache) -> io::Result<Compilation> {
    let mut resident = take(command, cache)?;
    let compilation = resident.compile(files, folder)?;
    idle().push((command.clone(), resident));
    Ok(compilation)
}

fn take(command: &Command, cache: &Cache) -> io::Result<Resident> {
    let known = idle().extract_if(.., |(own, _)| own == command).next();
    known.map_or_else(|| Resident::start(command, &cache.scratch()), |(_, resident)| Ok(resident))
}

fn idle() -> MutexGuard<'static, Vec<(Command, Resident)>> {
    IDLE.lock().expect("no holder of the list can panic")
}
