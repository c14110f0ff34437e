//! Names a low `ulimit` that stops the harness itself. Those that stop a worker or compiler are named in its result.

use std::{panic, process};

use crate::commands::console;
use crate::model::{Diagnostic, Exit};
use crate::sandbox::{self, Symptom, low_limits};

pub fn name_when_met() {
    sandbox::survive_large_files();
    // The standard library panics when it is refused a thread.
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match low_limits(Symptom::Words(&panic.to_string())) {
        Some(cause) => {
            console::complain(&Diagnostic::new(
                "the system did not give kata the thread or memory that it needs",
                cause,
            ));
            process::exit(Exit::JudgeError as i32);
        }
        None => usual(panic),
    }));
}

pub fn with_cause(problem: Diagnostic) -> Diagnostic {
    match low_limits(Symptom::Words(&problem.message)) {
        Some(cause) if !problem.message.contains(&cause) => Diagnostic { help: cause, ..problem },
        _ => problem,
    }
}
