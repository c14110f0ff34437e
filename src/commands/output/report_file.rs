//! The file that `--report` names. A report replaces only a report, and one that is cut short is not left behind.

use std::env;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::ValueEnum;

use crate::model::{Diagnostic, Lang};
use crate::practice::DEFAULT_PROGRESS_FILE;
use crate::report::{self, Format, Report};
use crate::workspace::{self, Workspace};

#[derive(Clone)]
pub struct ReportFile {
    format: Format,
    path: PathBuf,
}

impl FromStr for ReportFile {
    type Err = String;

    fn from_str(text: &str) -> Result<ReportFile, String> {
        let (name, path) =
            text.split_once('=').filter(|(_, path)| !path.is_empty()).ok_or("write it like json=results.json")?;
        let format = Format::from_str(name, true).map_err(|_| {
            let known = Format::value_variants().iter().flat_map(Format::to_possible_value);
            let known: Vec<String> = known.map(|format| format.get_name().to_owned()).collect();
            format!("`{name}` is not a format; use one of {}", known.join(", "))
        })?;
        Ok(ReportFile { format, path: path.into() })
    }
}

impl ReportFile {
    /// Refuses a file that is the user's, or among those `taken`, to which it adds its own.
    pub fn claim(&self, workspace: &Workspace, taken: &mut Vec<PathBuf>) -> Result<(), Diagnostic> {
        let path = &self.path;
        // An interview opens its files only at the end, when it is too late to name others.
        if !Path::new(".").join(path).parent().is_some_and(Path::is_dir) {
            return Err(refusal(format!("{} cannot be written: its folder does not exist", path.display())));
        }
        let is_progress = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(DEFAULT_PROGRESS_FILE));
        let why = match workspace::absolute(path) {
            _ if self.is_device() => return Ok(()),
            _ if workspace::is_toml(path) || Lang::of_path(path).is_some() => {
                "is named like a solution or a kata's file"
            }
            _ if is_progress => "is the name of the file that keeps your progress",
            _ if workspace.is_for_katas(path) => "is inside katas/ or solutions/",
            _ if path.is_symlink() => "is a symbolic link",
            real if taken.contains(&real) => "is already read or written by this command",
            _ if !self.is_added_to() && holds_other_text(path) => "holds something other than a report",
            real => {
                taken.push(real);
                return Ok(());
            }
        };
        Err(refusal(format!("no report is written to {}, which {why}", path.display())))
    }

    pub fn open(&self) -> Result<Box<dyn Report>, Diagnostic> {
        let is_added_to = self.is_added_to();
        let file = File::options().create(true).write(true).append(is_added_to).truncate(!is_added_to).open(&self.path);
        let file = file.map_err(|error| refusal(format!("{} cannot be written: {error}", self.path.display())))?;
        let unstyled = anstream::StripStream::new(Box::new(BufWriter::new(file)) as Box<dyn Write>);
        Ok(self.format.report(Box::new(unstyled)))
    }

    /// Removes a report that could not be finished.
    pub fn discard(&self) {
        if !self.is_added_to() && self.path.is_file() {
            _ = fs::remove_file(&self.path);
        }
    }

    /// A device may lead to a log, and other commands write to GitHub's step summary too.
    fn is_added_to(&self) -> bool {
        self.is_device() || env::var_os("GITHUB_STEP_SUMMARY").is_some_and(|summary| self.path == Path::new(&summary))
    }

    fn is_device(&self) -> bool {
        matches!(self.path.parent().and_then(Path::to_str), Some("/dev" | "/dev/fd"))
    }
}

/// A file that cannot be read may hold anything. A pipe is not read, for that would wait.
fn holds_other_text(path: &Path) -> bool {
    let is_replaceable = || -> io::Result<bool> {
        let mut opening = Vec::new();
        File::open(path)?.take(report::OPENING_BYTES).read_to_end(&mut opening)?;
        Ok(opening.is_empty() || report::is_report(&String::from_utf8_lossy(&opening)))
    };
    path.is_file() && !is_replaceable().unwrap_or(false)
}

fn refusal(message: String) -> Diagnostic {
    Diagnostic::new(message, "give `--report` another file")
}
