//! A person's progress file: a line of JSON for each thing done. Lines are only ever added.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::ops::RangeInclusive;
use std::os::unix::fs::FileExt;
use std::path::Path;

use chrono::{DateTime, Datelike, SubsecRound, Utc};
use serde::{Deserialize, Serialize};

use super::Person;
use crate::model::{Diagnostic, KataId, Lang, Verdict};
use crate::workspace::{Workspace, is_ci, shown};

const VERSION: u32 = 1;
const YEARS: RangeInclusive<i32> = 1970..=9999;
/// Of hints, and of an interview's seconds.
const MAX_COUNT: u64 = 1_000_000;

#[derive(Serialize, Deserialize)]
pub struct Record {
    v: u32,
    pub at: DateTime<Utc>,
    pub kata: KataId,
    #[serde(flatten)]
    pub activity: Activity,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Activity {
    Start {
        language: Lang,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        interview_seconds: Option<u64>,
    },
    Resume {
        language: Lang,
    },
    Run {
        language: Lang,
        verdict: Verdict,
        /// Of the file's text, so that running one version twice counts once.
        digest: String,
        /// It was accepted, but only written cases were compared.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        written_only: bool,
    },
    /// An interview ran the examples.
    Examples,
    Hint {
        number: usize,
    },
    Reveal,
    /// An interview was handed in.
    Submit,
    /// From now on `kata next` follows this study list, or none.
    List {
        name: Option<String>,
    },
}

#[derive(Default)]
pub struct Journal {
    /// In the order of time, which a merge does not keep.
    pub records: Vec<Record>,
    /// The numbers of the lines that this release cannot read.
    pub unread: Vec<usize>,
}

pub fn read(file: &Path) -> Result<Journal, Diagnostic> {
    let bytes = match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        bytes => bytes.map_err(|error| failed(file, "read", &error))?,
    };
    let mut journal = Journal::default();
    for (number, line) in (1..).zip(String::from_utf8_lossy(&bytes).lines()) {
        // A lone CR ends a line too, and JSON has none inside a string.
        let parts = line.split('\r').map(|part| part.trim_start_matches('\u{feff}').trim());
        for part in parts.filter(|part| !part.is_empty()) {
            match serde_json::from_str(part).ok().filter(Record::is_usable) {
                Some(record) => journal.records.push(record),
                None => journal.unread.push(number),
            }
        }
    }
    journal.unread.dedup();
    journal.records.sort_by_key(|record| record.at);
    Ok(journal)
}

/// In CI it does nothing.
pub fn record(workspace: &Workspace, kata: &KataId, activity: Activity) -> Result<(), Diagnostic> {
    if is_ci() {
        return Ok(());
    }
    let record = Record { v: VERSION, at: Utc::now().trunc_subsecs(3), kata: kata.clone(), activity };
    let file = workspace.root().join(Person::of(workspace).progress_file());
    append(&file, &record).map_err(|error| failed(&file, "write", &error))
}

/// If the line cannot be written whole, the file is left as it was.
fn append(path: &Path, record: &Record) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let is_new = path.symlink_metadata().is_err();
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    file.lock()?;
    let (length, mut last) = (file.metadata()?.len(), [b'\n']);
    if let Some(end) = length.checked_sub(1) {
        file.read_exact_at(&mut last, end)?;
    }
    // A line that was cut off must not swallow this one.
    let gap = if last == [b'\n'] { "" } else { "\n" };
    let written = file.write_all(format!("{gap}{}\n", serde_json::to_string(record)?).as_bytes());
    written.inspect_err(|_| _ = if is_new && length == 0 { fs::remove_file(path) } else { file.set_len(length) })
}

impl Record {
    /// Dates and counts are added up later, and must leave room for that.
    fn is_usable(&self) -> bool {
        let id = &self.kata.0;
        let is_folder_name = !id.is_empty() && !id.starts_with('.') && !id.contains('/');
        let count = match self.activity {
            Activity::Start { interview_seconds, .. } => interview_seconds.unwrap_or(0),
            Activity::Hint { number } => number as u64,
            _ => 0,
        };
        self.v == VERSION && is_folder_name && YEARS.contains(&self.at.year()) && count <= MAX_COUNT
    }
}

fn failed(file: &Path, verb: &str, error: &io::Error) -> Diagnostic {
    let file = shown(file);
    Diagnostic::new(format!("cannot {verb} {file}: {error}"), "check its permissions, and that the disk has room")
}
