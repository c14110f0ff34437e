//! Attaches `node inspect` to a worker, with a stop in each of the kata's functions.

use super::toolchain;
use crate::debugger::{Debugger, FreePort, unbuilt};
use crate::outline::Kind;
use crate::sandbox::{Command, Front, Session};
use crate::toolchain::within;
use crate::{Builder, Job, Language, edit};

pub fn node_inspect(
    language: &dyn Language,
    job: &Job<'_>,
    builder: &dyn Builder,
    port: FreePort<'_>,
) -> Result<Debugger, String> {
    let (outline, port) = (language.outline(job.source), port().map_err(|error| error.to_string())?);
    let called = outline.entry_points(job.interface);
    // A class has a place to stop only if it is written as a function.
    let functions = outline.all(Kind::Function).filter(|function| called.iter().any(|found| found.at == function.at));
    let braces = functions.filter_map(|function| Some(outline.tokens[function.body.as_ref()?.start - 1]));
    let source = edit::splice(job.source, braces.map(|brace| edit::insertion(brace.end(), " debugger;")).collect());
    let folder = toolchain::driver(builder).map_err(unbuilt)?;
    let mut worker = language.prepare(&Job { source: &source, ..*job }, builder).map_err(unbuilt)?;
    worker.args.insert(0, format!("--require={}", within(&folder, "debug.js")));
    worker.env.push(("KATA_PORT".to_owned(), port.to_string()));
    let args = vec!["inspect".to_owned(), format!("127.0.0.1:{port}")];
    let front = Front::Attaches(Command { program: worker.program.clone(), args, ..Command::default() });
    let advice = "n: next line, s: step in, exec NAME: print, c: continue, .exit: quit";
    Ok(Debugger { session: Session { worker, front, folder }, advice })
}
