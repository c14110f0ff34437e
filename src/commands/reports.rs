//! Does a command's work on a thread of its own, while its events go to the reports that were asked for.

use std::fs::{self, File};
use std::io::{BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use clap::ValueEnum;

use super::console::{complain, note};
use super::{Place, Problems};
use crate::model::{Diagnostic, Event, Exit, Lang};
use crate::pipeline::Harness;
use crate::report::{Format, ProgressLine, Report};
use crate::workspace::{self, Workspace};

const ANOTHER_FILE: &str = "give `--report` another file";

#[derive(clap::Args, Default)]
pub struct Reports {
    /// What to print
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
    /// Also write a report to a file; may be given several times
    #[arg(long, value_name = "FORMAT=FILE", value_parser = report_file)]
    report: Vec<ReportFile>,
}

#[derive(Clone)]
struct ReportFile {
    format: Format,
    path: PathBuf,
}

fn report_file(text: &str) -> Result<ReportFile, String> {
    let (name, path) =
        text.split_once('=').filter(|(_, path)| !path.is_empty()).ok_or("write it like json=results.json")?;
    let format = Format::from_str(name, true).map_err(|_| {
        let known = Format::value_variants().iter().flat_map(Format::to_possible_value);
        let known: Vec<String> = known.map(|format| format.get_name().to_owned()).collect();
        format!("`{name}` is no format; use one of {}", known.join(", "))
    })?;
    Ok(ReportFile { format, path: path.into() })
}

impl Reports {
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
        let (exit, written) = attend(workspace, || self.open(), work)?;
        Ok(exit.max(written))
    }

    /// Reports a run that has already ended.
    pub fn replay(&self, workspace: &Workspace, inputs: &[PathBuf], events: Vec<Event>) -> Result<Exit, Problems> {
        self.check_files(workspace, inputs)?;
        let exit = if let Some(Event::Finished { exit }) = events.last() { *exit } else { Exit::Unusable };
        Ok(exit.max(deliver(events, self.open()?)))
    }

    fn check_files(&self, workspace: &Workspace, inputs: &[PathBuf]) -> Result<(), Diagnostic> {
        let is_device = |path: &Path| matches!(path.parent().and_then(Path::to_str), Some("/dev" | "/dev/fd"));
        let mut taken: Vec<PathBuf> = inputs.iter().flat_map(fs::canonicalize).collect();
        for path in self.report.iter().map(|report| &report.path).filter(|path| !is_device(path)) {
            let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
            let why = match workspace::absolute(path) {
                _ if is_toml || Lang::of_path(path).is_some() => "is named like a solution or a kata's file",
                _ if workspace.is_for_katas(path) => "lies among the katas and solutions",
                _ if path.is_symlink() => "is a symbolic link",
                real if taken.contains(&real) => "is already read or written by this command",
                real => {
                    taken.push(real);
                    continue;
                }
            };
            return Err(Diagnostic::new(
                format!("no report is written to {}, which {why}", path.display()),
                ANOTHER_FILE,
            ));
        }
        Ok(())
    }

    fn open(&self) -> Result<Vec<Box<dyn Report>>, Diagnostic> {
        let mut reports = vec![self.format.report(Box::new(anstream::stdout()))];
        for ReportFile { format, path } in &self.report {
            let file = File::create(path).map_err(|error| {
                Diagnostic::new(format!("{} cannot be written: {error}", path.display()), ANOTHER_FILE)
            })?;
            let unstyled = anstream::StripStream::new(Box::new(BufWriter::new(file)) as Box<dyn Write>);
            reports.push(format.report(Box::new(unstyled)));
        }
        Ok(reports)
    }
}

impl Place {
    /// Does work that has a result of its own, and only progress and notices for events.
    pub fn with_harness<T: Send>(&self, work: impl FnOnce(&Harness) -> T + Send) -> Result<T, Problems> {
        attend(self.workspace()?, || Ok(Vec::new()), work).map(|(result, _)| result)
    }
}

/// Gives the result of the work, and whether the reports could be written.
fn attend<T: Send>(
    workspace: Workspace,
    open: impl FnOnce() -> Result<Vec<Box<dyn Report>>, Diagnostic>,
    work: impl FnOnce(&Harness) -> T + Send,
) -> Result<(T, Exit), Problems> {
    let (sender, events) = mpsc::channel();
    let harness = Harness::new(workspace, sender)?;
    let reports = open()?;
    thread::scope(|scope| {
        let worker = scope.spawn(move || work(&harness));
        let written = deliver(events, reports);
        let failed =
            |_| Problems::of_the_judge(Diagnostic::new("kata itself failed", "please report it, with the words above"));
        Ok((worker.join().map_err(failed)?, written))
    })
}

fn deliver(events: impl IntoIterator<Item = Event>, mut reports: Vec<Box<dyn Report>>) -> Exit {
    let (mut progress, mut exit) = (ProgressLine::new(), Exit::Success);
    for event in events {
        progress.event(&event, || {
            reports.retain_mut(|report| match report.event(&event) {
                Ok(()) => true,
                // A reader that has seen enough is no fault, and the exit code still tells the verdict.
                Err(error) if error.kind() == ErrorKind::BrokenPipe => false,
                Err(error) => {
                    complain(&Diagnostic::new(
                        format!("a report was cut short: {error}"),
                        "make room for it, and run again",
                    ));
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
