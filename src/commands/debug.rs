//! `kata debug`: one case with its prints shown live, or under a debugger.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, mpsc};

use super::reports::Reports;
use super::subject::OneSolution;
use super::{Place, Problems, console};
use crate::model::{Event, Exit};
use crate::report;
use crate::tasks::Harness;
use crate::tasks::{Debugging, Options, Shown};
use crate::workspace::LastFailure;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    solution: OneSolution,
    /// The case whose name is or contains this text [default: the solution's last failure, or the smallest case]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    case: Option<String>,
    /// The last failure
    #[arg(long, conflicts_with = "case")]
    last: bool,
    /// Stop in your function, in pdb, gdb or lldb, jdb, or node inspect; the solution then runs without the sandbox
    #[arg(long, short)]
    debugger: bool,
}

pub fn run(mut arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let entry = arguments.solution.entry(&workspace)?;
    let last = LastFailure::newest(&workspace, Some(&entry.kata), Some(&entry.path));
    let last = match &arguments.case {
        Some(_) => None,
        None if arguments.last => Some(last?),
        None => last.ok().filter(|last| entry.path.canonicalize().is_ok_and(|path| path == last.solution)),
    };
    let is_generated = arguments.case.as_ref().is_some_and(|name| name.starts_with("generated"));
    let options = Options { case: arguments.case, last, generate: (!is_generated).then_some(0), ..Options::default() };
    if arguments.debugger {
        // Ctrl-C is then for the debugger.
        _ = signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::new(AtomicBool::new(false)));
    }
    // No progress line is drawn, for it would be in the way of the prints.
    let (sender, _events) = mpsc::channel();
    let harness = Harness::new(workspace, sender)?;
    let debugging = Debugging { entry: &entry, options: &options, has_debugger: arguments.debugger, show: &show };
    let Some(judgement) = harness.debug(&debugging)? else {
        console::say("\nIt was stopped before it answered.\n");
        return Ok(Exit::NotAccepted);
    };
    console::say("\n");
    let exit = judgement.verdict.exit();
    Reports::default().replay(
        &harness.workspace,
        &[],
        vec![Event::Judged(Box::new(judgement)), Event::Finished { exit }],
    )
}

fn show(shown: Shown<'_>) {
    console::say(&match shown {
        Shown::Case(signature, case) => report::case(signature, case) + "\n",
        Shown::Advice(words) => report::paragraph(words) + "\n",
        Shown::Printed(text) => report::plain(text),
    });
}
