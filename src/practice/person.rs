//! Who is practising. Each person has solution files and a progress file of their own.

use std::path::PathBuf;
use std::str::FromStr;
use std::{fmt, fs};

use crate::model::{Diagnostic, KataId, Lang};
use crate::workspace::{Workspace, replace_file};

pub const DEFAULT_PROGRESS_FILE: &str = "progress.jsonl";
/// Lines for `.gitattributes`, so that git keeps both sides of a merge.
pub const MERGE_RULES: &str = "progress.jsonl merge=union\nprogress/*.jsonl merge=union\n";
const DEFAULT: &str = "mine";
/// In the folder of local state, which git ignores.
const REMEMBERED: &str = "person";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person(String);

impl Person {
    /// The one who was named last in this checkout.
    pub fn of(workspace: &Workspace) -> Person {
        let text = fs::read_to_string(workspace.root().join(".kata").join(REMEMBERED)).unwrap_or_default();
        text.trim_start_matches('\u{feff}').trim().parse().unwrap_or_else(|_| Person(DEFAULT.to_owned()))
    }

    pub fn remember(&self, workspace: &Workspace) -> Result<(), Diagnostic> {
        let written = workspace.local_state().and_then(|folder| replace_file(&folder.join(REMEMBERED), &self.0));
        written.map_err(|error| {
            Diagnostic::new(format!("cannot remember your name in .kata/: {error}"), "check that you may write here")
        })
    }

    /// Where this person solves a kata, whether or not the file is there.
    pub fn solution_file(&self, workspace: &Workspace, id: &KataId, lang: Lang) -> PathBuf {
        workspace.solutions_folder().join(&id.0).join(format!("{self}.{}", lang.extensions()[0]))
    }

    /// From the top of the workspace. With a file each, two people's pull requests never conflict.
    pub fn progress_file(&self) -> PathBuf {
        if self.0 == DEFAULT { DEFAULT_PROGRESS_FILE.into() } else { format!("progress/{self}.jsonl").into() }
    }
}

impl FromStr for Person {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Person, &'static str> {
        let is_plain = name.chars().all(|sign| sign.is_alphanumeric() || "-_".contains(sign));
        if !is_plain || !name.starts_with(char::is_alphanumeric) || name.chars().count() > 40 {
            Err("use up to 40 letters, digits, `-` and `_`, and begin with a letter or a digit")
        } else if ["reference", "wrong"].iter().any(|taken| name.eq_ignore_ascii_case(taken)) {
            Err("kata gives that name a meaning of its own; choose another")
        } else {
            Ok(Person(name.to_owned()))
        }
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
