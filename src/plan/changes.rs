//! Narrows a plan to what a change touches, and lets no changed file under `solutions/` go unjudged.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::planner::{Planner, Strictness};
use super::{Entry, Plan, Selection};
use crate::model::{Diagnostic, KataId, Lang};
use crate::workspace::{self, Place, Workspace, shown};

/// Notes and pictures, which may lie beside a solution.
const NOTES: &str = "md markdown txt rst adoc org pdf png jpg jpeg gif svg webp bmp heic drawio excalidraw";
const NOTE_NAMES: &str = "readme notes license .gitkeep .ds_store";

/// The changed solutions, and all those of a changed kata. `changed` also holds what was deleted.
pub fn select_changed(workspace: &Workspace, selection: &Selection, changed: &[PathBuf]) -> Plan {
    let planned = || -> Result<Plan, Diagnostic> {
        let katas: BTreeSet<KataId> = changed.iter().filter_map(|path| workspace.kata_judged_by(path)).collect();
        let present: BTreeSet<&Path> =
            changed.iter().map(PathBuf::as_path).filter(|path| path.symlink_metadata().is_ok()).collect();
        let (mut planner, solutions) = (Planner::new(workspace, selection)?, workspace.solutions_folder());
        katas.iter().for_each(|id| planner.add_changed_kata(id));
        present.iter().filter(|path| path.starts_with(&solutions)).for_each(|path| planner.add_submitted(path));
        let mut plan = planner.take_plan();
        plan.entries.iter_mut().for_each(|entry| entry.is_mistake = workspace::is_mistake(&solutions, &entry.path));
        if !selection.targets.is_empty() || selection.kata.is_some() {
            planner.changed = Some(&present);
            planner.add_targets(&selection.targets);
            plan.narrow_to(planner.take_plan(), |entry| {
                present.contains(&*entry.path)
                    || katas.contains(&entry.kata)
                    || !entry.path.starts_with(workspace.root())
            });
        }
        plan.notices.extend(planner.left_out(&plan, &present));
        Ok(plan)
    };
    planned().unwrap_or_else(Plan::refused)
}

impl Plan {
    /// Of what the targets name, it keeps what may have changed, and the changed mistakes of its katas.
    fn narrow_to(&mut self, mut named: Plan, may_have_changed: impl Fn(&Entry) -> bool) {
        for entry in &mut named.entries {
            entry.is_optional &= !self.entries.iter().any(|changed| changed.path == entry.path && !changed.is_optional);
        }
        self.entries.retain(|entry| entry.is_mistake && named.entries.iter().any(|other| other.kata == entry.kata));
        self.entries.extend(named.entries.into_iter().filter(may_have_changed));
        self.entries.sort_by(|left, right| (&left.kata, &left.path).cmp(&(&right.kata, &right.path)));
        self.entries.dedup_by(|left, right| left.path == right.path);
        self.problems.retain(|problem| !named.problems.contains(problem));
        self.problems.extend(named.problems);
        (self.unrecognised, self.notices) = (named.unrecognised, named.notices);
    }
}

fn is_note(path: &Path) -> bool {
    let is_among = |words: &str, part: Option<&OsStr>| {
        part.is_some_and(|part| words.split(' ').any(|word| part.eq_ignore_ascii_case(word)))
    };
    is_among(NOTES, path.extension()) && !workspace::is_saved_as_text(path) || is_among(NOTE_NAMES, path.file_name())
}

/// The katas whose folder, references or known mistakes are among the `changed` paths.
pub fn changed_katas(workspace: &Workspace, changed: &[PathBuf]) -> BTreeSet<KataId> {
    let solutions = workspace.solutions_folder();
    let of_mistake = |path: &Path| {
        let id = path.strip_prefix(&solutions).ok()?.iter().next()?.to_str()?;
        workspace::is_mistake(&solutions, path).then(|| KataId(id.to_owned()))
    };
    changed.iter().filter_map(|path| workspace.kata_judged_by(path).or_else(|| of_mistake(path))).collect()
}

impl Planner<'_> {
    fn add_changed_kata(&mut self, id: &KataId) {
        self.add_folder(&self.solutions.join(&id.0), Strictness::EveryFile);
        // With no solution to judge, nothing else would read it.
        if self.workspace.own_ids().contains(id) && !self.chosen.iter().any(|(kata, _)| kata == id) {
            let problems = self.workspace.load(id).map_or_else(|problems| problems, |bundle| bundle.problems);
            Diagnostic::abridged(problems).into_iter().for_each(|problem| self.refuse(problem));
        }
    }

    /// A notice for each changed file that looks like a kata's solution, and that the plan does not judge.
    fn left_out(&self, plan: &Plan, changed: &BTreeSet<&Path>) -> Vec<String> {
        let judged: BTreeSet<&Path> = plan.entries.iter().map(|entry| &*entry.path).collect();
        let root = self.workspace.root();
        let notice = |path: &&Path| {
            let is_regular = path.symlink_metadata().is_ok_and(|file| file.is_file());
            let is_source = Lang::of_path(path).is_some();
            let top = Path::new(path.strip_prefix(root).ok()?.iter().next()?);
            // Under `solutions/`, any other file is refused or passed over.
            let is_told = !is_source && path.starts_with(&self.solutions);
            let is_aside = top == Path::new(workspace::KATAS) || workspace::is_hidden(top) || workspace::is_toml(path);
            if !is_regular || is_told || is_aside || is_note(path) || !self.is_wanted(path) {
                return None;
            }
            let id = self.recogniser.walked_file(path, root).ok()?;
            let step = match is_source {
                true => "name its folder as a target, which is `targets` in the GitHub action",
                false => "kata runs no language with that ending",
            };
            Some(format!("{} changed and matches {id}, but was not tested; {step}", shown(path)))
        };
        workspace::first_notices(changed.difference(&judged).filter_map(notice))
    }

    fn add_submitted(&mut self, path: &Path) {
        if let Err(link) = self.workspace.refuse_links(path) {
            return self.refuse(link);
        }
        let recognised = match workspace::locate(path) {
            Some(Place::Source(_)) if path.is_file() => {
                self.recogniser.walked_file(path, &self.solutions).map_err(|doubt| self.misplaced(path, &doubt))
            }
            Some(Place::Other(_)) if is_note(path) => return,
            Some(Place::Other(problem)) => return self.refuse(problem),
            // A folder that took the place of a file has its own files listed too.
            Some(Place::Folder(_)) if !path.join(".git").exists() && holds_anything(path) => return,
            _ => Err(Diagnostic::new("it is a submodule, or not a regular file", "commit the solution's own file")),
        };
        match recognised {
            Ok(id) if self.is_wanted(path) => self.choose_named(id, path.to_owned()),
            Ok(_) => {}
            Err(Diagnostic { message, help, .. }) => {
                self.refuse(Diagnostic::new(format!("{} cannot be judged: {message}", shown(path)), help));
            }
        }
    }
}

fn holds_anything(folder: &Path) -> bool {
    folder.read_dir().is_ok_and(|mut entries| entries.next().is_some())
}
