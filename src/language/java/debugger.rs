//! Attaches jdb to a worker, with a stop in each of the kata's methods.

use crate::language::debugger::{Debugger, entry_points, unbuilt};
use crate::language::toolchain::owned;
use crate::language::{Builder, Job, Recipe, SOLUTION, stubs};
use crate::model::same_name;
use crate::sandbox::{Command, Front, Session};

pub fn jdb(job: &Job<'_>, builder: &dyn Builder, mut worker: Command, port: u16) -> Result<Debugger, String> {
    let address = format!("127.0.0.1:{port}");
    worker.args.insert(0, format!("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address={address}"));
    let (owner, _) = stubs::of(job.interface);
    let stop = |name| format!("stop in {owner}.{}\n", if same_name(name, owner) { "<init>" } else { name });
    // `cont` would be refused, for jdb has not yet heard that the worker waits.
    let orders = entry_points(job).into_iter().map(stop).collect::<String>() + "resume\n";
    // jdb takes its first commands, and the source, from the folder that it runs in.
    let file = format!("{SOLUTION}.java");
    let files = vec![("jdb.ini", orders.as_str()), (&file, job.source)];
    let folder = builder.build(&Recipe { files, ..Recipe::default() }).map_err(unbuilt)?;
    let args = owned(&["-sourcepath", ".", "-attach", &address]);
    let front = Front::Attaches(Command { program: worker.program.with_file_name("jdb"), args, ..Command::default() });
    let advice = "next: next line, step: step in, dump NAME: print, cont: continue, exit: quit";
    Ok(Debugger { session: Session { worker, front, folder }, advice })
}
