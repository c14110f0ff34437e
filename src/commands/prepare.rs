//! Has another `kata` build what a language needs, while the user reads or types.

use std::io::{self, IsTerminal, Read};
use std::os::unix::process::CommandExt;
use std::process::{self, Command, Stdio};
use std::{env, thread};

use crate::model::Lang;
use crate::tasks;

/// With a language in this variable, `kata` only prepares for it.
const IN_BACKGROUND: &str = "KATA_PREPARE";
/// With one in this, it prepares until a byte comes on its standard input, and then runs its command.
pub const STANDBY: &str = "KATA_STANDBY";

/// Only for someone at a terminal: a script or a CI job expects no process to outlive the command.
pub fn in_background(lang: Lang) {
    if let Some(kata) = env::current_exe().ok().filter(|_| io::stdout().is_terminal()) {
        let mut command = Command::new(kata);
        command.env(IN_BACKGROUND, lang.name()).process_group(0);
        // It is only a help: the first run that needs a part builds it anyway.
        _ = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    }
}

/// Does what the two variables ask for. It returns only if there is a command to run.
pub fn if_asked() {
    let asked = |variable| env::var(variable).ok()?.parse::<Lang>().ok();
    if let Some(lang) = asked(IN_BACKGROUND) {
        _ = rustix::process::nice(10);
        tasks::prepare(lang);
        process::exit(0);
    }
    if let Some(lang) = asked(STANDBY) {
        thread::spawn(move || tasks::prepare(lang));
        if io::stdin().read_exact(&mut [0]).is_err() {
            process::exit(0);
        }
    }
}
