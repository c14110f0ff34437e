//! Has Delve start a worker, with a stop in each of the kata's functions.

use crate::debugger::{self, Debugger, unbuilt};
use crate::model::Lang;
use crate::sandbox::{Command, Front, Session, WIRE};
use crate::toolchain::owned;
use crate::{Builder, Job, Recipe, SOLUTION};

pub fn delve_or_native(job: &Job<'_>, builder: &dyn Builder, worker: Command) -> Result<Debugger, String> {
    // A debugger lists the source from the folder that it runs in.
    let orders: String = debugger::stops(job, Lang::Go).iter().map(|place| format!("break {place}\n")).collect();
    let (file, orders) = (format!("{SOLUTION}.go"), orders + "continue\n");
    let files = vec![("orders", orders.as_str()), (&file, job.source)];
    let folder = builder.build(&Recipe { files, ..Recipe::default() }).map_err(unbuilt)?;
    let Ok(delve) = which::which("dlv") else {
        let native = debugger::native(job, Lang::Go, worker).map_err(|_| "none of dlv, gdb and lldb is installed")?;
        return Ok(Debugger { session: Session { folder, ..native.session }, ..native });
    };
    // Delve starts only a Go program, so it gets the worker's descriptors itself, and hands them on.
    let script = format!(
        "files=${{{WIRE}%/*}}; exec \"$0\" exec \"$1\" --init orders --check-go-version=false \
         --allow-non-terminal-interactive -r stdin:/dev/null -r \"stdout:$files/prints\" -r \"stderr:$files/prints\" \
         3<\"$files/requests\" 4>\"$files/replies\""
    );
    let args = owned(&["-c", &script, &delve.to_string_lossy(), &worker.program.to_string_lossy()]);
    let front = Front::Launches(Command { program: "/bin/sh".into(), args, ..Command::default() });
    let advice = "n: next line, s: step in, p NAME: print, c: continue, q: quit";
    Ok(Debugger { session: Session { worker, front, folder }, advice })
}
