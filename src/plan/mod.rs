//! Turns the targets of a command into which solution runs against which kata.

mod changes;
mod fit;
mod names;
mod people;
mod planner;
mod recognise;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::model::{Diagnostic, KataId, Lang};
use crate::workspace::{self, Workspace, shown};
pub use changes::{changed_katas, select_changed};
use planner::Planner;

pub struct Selection {
    /// Kata ids, LeetCode numbers, files and folders. With none, every solution in the workspace.
    pub targets: Vec<String>,
    pub kata: Option<String>,
    pub lang: Option<Lang>,
}

#[derive(Default)]
pub struct Plan {
    /// Each once, sorted by kata and then by path.
    pub entries: Vec<Entry>,
    pub problems: Vec<Diagnostic>,
    /// Source files in a walked folder that match no kata.
    pub unrecognised: Vec<String>,
    pub notices: Vec<String>,
}

impl Plan {
    pub fn refused(problem: Diagnostic) -> Plan {
        Plan { problems: vec![problem], ..Plan::default() }
    }

    /// Takes out the optional files outside `solutions/` whose toolchain is missing, with a notice for each language.
    pub fn drop_unsupported(&mut self, solutions: &Path, missing: impl Fn(Lang) -> Option<String>) {
        for lang in Lang::ALL {
            let is_theirs = |entry: &Entry| {
                entry.is_optional && !entry.path.starts_with(solutions) && Lang::of_path(&entry.path) == Some(lang)
            };
            let Some(why) = self.entries.iter().any(is_theirs).then(|| missing(lang)).flatten() else { continue };
            let dropped = self.entries.extract_if(.., |entry| is_theirs(entry));
            let files: Vec<String> = dropped.map(|entry| shown(&entry.path)).collect();
            let count = if files.len() == 1 { "1 file is".to_owned() } else { format!("{} files are", files.len()) };
            let names = workspace::first_notices(files.into_iter()).join(", ");
            self.notices.push(format!("{count} unsupported here, and not tested: {names}\n{why}"));
        }
    }

    /// The katas of which only unchanged copies of built-in references are to run, if they are many, with a notice.
    /// Their generated cases would take minutes, and show nothing new.
    pub fn spare_copies(&mut self, workspace: &Workspace) -> BTreeSet<KataId> {
        const FEW: usize = 20;
        let katas = self.entries.chunk_by(|a, b| a.kata == b.kata);
        let katas = katas.filter(|entries| entries.iter().all(|entry| entry.is_reference));
        let copies: BTreeSet<KataId> =
            katas.map(|entries| entries[0].kata.clone()).filter(|id| workspace.has_unchanged_copy(id)).collect();
        if copies.len() <= FEW {
            return BTreeSet::new();
        }
        self.notices.push(format!(
            "{} katas are unchanged copies of built-in ones, so their references get only the written cases; \
             name a kata, or run `kata check`, for the generated cases too",
            copies.len()
        ));
        copies
    }
}

#[derive(Clone)]
pub struct Entry {
    pub kata: KataId,
    pub path: PathBuf,
    /// Whether it is the workspace's `solutions/<id>/reference.*`, and not a submission of that name.
    pub is_reference: bool,
    /// Whether it must get the verdict that it declares, and not be accepted.
    pub is_mistake: bool,
    /// Whether the run can succeed though it cannot be tried here: a walk met it, in a language that came later.
    pub is_optional: bool,
    pub person: Option<String>,
}

impl Entry {
    /// A solution that is neither a reference nor a known mistake.
    pub fn plain(kata: KataId, path: PathBuf) -> Entry {
        Entry { kata, path, is_reference: false, is_mistake: false, is_optional: false, person: None }
    }
}

pub fn select(workspace: &Workspace, selection: &Selection) -> Plan {
    let mut planner = match Planner::new(workspace, selection) {
        Ok(planner) => planner,
        Err(problem) => return Plan::refused(problem),
    };
    planner.add_targets(&selection.targets);
    planner.finish()
}
