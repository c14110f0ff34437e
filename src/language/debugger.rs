//! What the languages' debuggers have in common, and the one for machine code.

use std::io;
use std::path::{Path, PathBuf};

use super::toolchain::owned;
use super::{BuildError, Job, SOLUTION};
use crate::model::Lang;
use crate::sandbox::{Command, Front, Session, WIRE};

pub struct Debugger {
    pub session: Session,
    /// The few commands that someone new to it needs.
    pub advice: &'static str,
}

/// Finds a free port on this machine's own address, for a debugger that has no other way to its worker.
pub type FreePort<'a> = &'a dyn Fn() -> io::Result<u16>;

/// Where the kata's functions start, each as `file:line`.
pub fn stops(job: &Job<'_>, lang: Lang) -> Vec<String> {
    let outline = super::of(lang).outline(job.source);
    let lines = outline.entry_points(job.interface).into_iter().map(|found| outline.line(found));
    lines.map(|line| format!("{SOLUTION}.{}:{line}", lang.extensions()[0])).collect()
}

/// gdb, or failing that lldb, on a worker that is the solution's program, or whose argument is its library.
pub fn native(job: &Job<'_>, lang: Lang, worker: Command) -> Result<Debugger, String> {
    let mut start: Vec<_> = stops(job, lang).iter().map(|place| format!("tbreak {place}")).collect();
    start.push("run".to_owned());

    let mut front = gdb(lang, &start).or_else(|| lldb(lang, &start)).ok_or("neither gdb nor lldb is installed")?;
    front.args.push(worker.program.display().to_string());
    front.args.extend(worker.args.clone());
    front.env.push(("SHELL".to_owned(), "/bin/sh".to_owned()));
    let folder = folder_of(worker.args.first().map_or(&*worker.program, Path::new));
    let advice = "n: next line, s: step in, p NAME: print, c: continue, q: quit";
    Ok(Debugger { session: Session { worker, front: Front::Launches(front), folder }, advice })
}

/// Its arguments end where the worker's command goes.
fn gdb(lang: Lang, start: &[String]) -> Option<Command> {
    let program = find("gdb", lang)?;
    let wrapper = format!("set exec-wrapper /bin/sh \"${WIRE}\"");
    let mut orders = vec![&*wrapper, "set breakpoint pending on", "set print thread-events off", "set confirm off"];
    orders.extend(start.iter().map(String::as_str));
    if program.ends_with("rust-gdb") {
        // Only a program asks for Rust's printers by itself, and the solution is a library.
        orders.push("source -s gdb_load_rust_pretty_printers.py");
    }
    let mut args: Vec<_> = orders.into_iter().flat_map(|order| ["-ex", order]).collect();
    args.extend(["-q", "--args"]);
    Some(Command { program, args: owned(&args), ..Command::default() })
}

/// Likewise.
fn lldb(lang: Lang, start: &[String]) -> Option<Command> {
    let program = find("lldb", lang)?;
    let wrapper = format!("exec /bin/sh \"${WIRE}\" \"$@\"");
    let mut orders = vec!["settings set target.process.stop-on-exec false", "settings set target.disable-aslr false"];
    orders.extend(start.iter().map(String::as_str));
    let mut args: Vec<_> = orders.into_iter().flat_map(|order| ["-o", order]).collect();
    args.extend(["--", "/bin/sh", "-c", &wrapper, "sh"]);
    Some(Command { program, args: owned(&args), ..Command::default() })
}

/// Rust comes with a wrapper for each debugger, which shows its types better.
fn find(name: &str, lang: Lang) -> Option<PathBuf> {
    let plain = which::which(name).ok()?;
    Some(if lang == Lang::Rust { which::which(format!("rust-{name}")).unwrap_or(plain) } else { plain })
}

pub fn folder_of(file: impl AsRef<Path>) -> PathBuf {
    file.as_ref().parent().unwrap_or(Path::new("/")).to_owned()
}

/// For a build that has just succeeded once, and so fails only through the machine.
pub fn unbuilt(error: BuildError) -> String {
    let (BuildError::Missing(message) | BuildError::Broken(message) | BuildError::Rejected { message, .. }) = error;
    message
}
