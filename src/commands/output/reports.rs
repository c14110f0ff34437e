//! Does a command's work on a thread of its own, while its events go to the reports that were asked for.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::{fs, thread};

use super::console::{complain, note};
use super::report_file::ReportFile;
use crate::commands::{Place, Problems};
use crate::model::{Diagnostic, Event, Exit};
use crate::report::{Format, ProgressLine, Report};
use crate::tasks::Harness;
use crate::workspace::Workspace;

#[derive(clap::Args, Default)]
pub struct Reports {
    /// What to print
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
    /// Also write a report to a file; may be given several times
    #[arg(long, value_name = "FORMAT=FILE")]
    report: Vec<ReportFile>,
    #[arg(skip)]
    prints_nothing: bool,
}

/// A report that is being written, with its file unless it goes to standard output.
type Open<'r> = (Box<dyn Report>, Option<&'r ReportFile>);

impl Reports {
    pub fn only(files: Vec<ReportFile>) -> Reports {
        Reports { report: files, prints_nothing: true, ..Reports::default() }
    }

    /// Does the work with a harness, while its events go to every report.
    pub fn of(&self, place: &Place, work: impl FnOnce(&Harness) -> Exit + Send) -> Result<Exit, Problems> {
        self.over(place.workspace()?, &[], work)
    }

    /// The same in a given workspace. No report may replace one of the `inputs`.
    pub fn over(
        &self,
        workspace: Workspace,
        inputs: &[PathBuf],
        work: impl FnOnce(&Harness) -> Exit + Send,
    ) -> Result<Exit, Problems> {
        self.check_files(&workspace, inputs)?;
        let (harness, events) = harness(workspace)?;
        let reports = self.open()?;
        let (exit, written) = in_background(harness, work, || deliver(events, reports))?;
        Ok(exit.max(written))
    }

    /// Reports a run that has already ended.
    pub fn replay(&self, workspace: &Workspace, inputs: &[PathBuf], events: Vec<Event>) -> Result<Exit, Problems> {
        self.check_files(workspace, inputs)?;
        let exit = if let Some(Event::Finished { exit }) = events.last() { *exit } else { Exit::Unusable };
        Ok(exit.max(deliver(events, self.open()?)))
    }

    pub fn check_files(&self, workspace: &Workspace, inputs: &[PathBuf]) -> Result<(), Diagnostic> {
        let mut taken: Vec<PathBuf> = inputs.iter().flat_map(fs::canonicalize).collect();
        self.report.iter().try_for_each(|file| file.claim(workspace, &mut taken))
    }

    fn open(&self) -> Result<Vec<Open<'_>>, Diagnostic> {
        let mut reports =
            Vec::from_iter((!self.prints_nothing).then(|| (self.format.report(Box::new(anstream::stdout())), None)));
        for (index, file) in self.report.iter().enumerate() {
            let report = file.open().inspect_err(|_| self.report[..index].iter().for_each(ReportFile::discard))?;
            reports.push((report, Some(file)));
        }
        Ok(reports)
    }
}

impl Place {
    /// Does work that has a result of its own, and only progress and notices for events.
    pub fn with_harness<T: Send>(&self, work: impl FnOnce(&Harness) -> T + Send) -> Result<T, Problems> {
        let (harness, events) = harness(self.workspace()?)?;
        in_background(harness, work, || deliver(events, Vec::new())).map(|(result, _)| result)
    }

    /// Does the work with only a progress line, and keeps its events for [`Reports::replay`].
    pub fn events_of(&self, work: impl FnOnce(&Harness) -> Exit + Send) -> Result<Vec<Event>, Problems> {
        let (harness, events) = harness(self.workspace()?)?;
        let mut progress = ProgressLine::new();
        let keep = || events.iter().inspect(|event| progress.event(event, || ())).collect();
        in_background(harness, work, keep).map(|(_, events)| events)
    }
}

fn harness(workspace: Workspace) -> Result<(Harness, Receiver<Event>), Diagnostic> {
    let (sender, events) = mpsc::channel();
    Ok((Harness::new(workspace, sender)?, events))
}

/// The harness is dropped with the work's thread, which ends its events.
fn in_background<T: Send, U>(
    harness: Harness,
    work: impl FnOnce(&Harness) -> T + Send,
    meanwhile: impl FnOnce() -> U,
) -> Result<(T, U), Problems> {
    thread::scope(|scope| {
        let worker = scope.spawn(move || work(&harness));
        let other = meanwhile();
        let failed =
            |_| Problems::of_the_judge(Diagnostic::new("kata itself failed", "please report it, with the words above"));
        Ok((worker.join().map_err(failed)?, other))
    })
}

fn deliver(events: impl IntoIterator<Item = Event>, mut reports: Vec<Open<'_>>) -> Exit {
    let (mut progress, mut exit) = (ProgressLine::new(), Exit::Success);
    for event in events {
        progress.event(&event, || {
            reports.retain_mut(|(report, file)| match report.event(&event) {
                Ok(()) => true,
                // A reader that has seen enough is no fault, and the exit code still tells the verdict.
                Err(error) if error.kind() == ErrorKind::BrokenPipe => false,
                Err(error) => {
                    complain(&Diagnostic::new(
                        format!("a report was cut short: {error}"),
                        "make room for it, and run again",
                    ));
                    file.inspect(|file| file.discard());
                    exit = Exit::Unusable;
                    false
                }
            });
            match &event {
                Event::Problem(problem) => complain(problem),
                Event::Notice(text) => note(text),
                _ => {}
            }
        });
    }
    exit
}
