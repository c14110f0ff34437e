//! Narrows a plan to what a change touches, and lets no changed file under `solutions/` go unjudged.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::{Entry, Plan, Planner, Selection, Strictness, select};
use crate::model::{Diagnostic, KataId};
use crate::workspace::{self, Place, Workspace, shown};

/// The changed solutions, and all those of a changed kata. `changed` also holds what was deleted.
pub fn select_changed(workspace: &Workspace, selection: &Selection, changed: &[PathBuf]) -> Plan {
    let mut planner = match Planner::new(workspace, selection) {
        Ok(planner) => planner,
        Err(problem) => return Plan::refused(problem),
    };
    let katas: BTreeSet<KataId> = changed.iter().filter_map(|path| workspace.kata_judged_by(path)).collect();
    katas.iter().for_each(|id| planner.add_changed_kata(id));
    let submitted = changed.iter().filter(|path| path.starts_with(workspace.solutions_folder()));
    submitted.filter(|path| path.symlink_metadata().is_ok()).for_each(|path| planner.add_submitted(path));
    let mut plan = planner.into_plan();
    let is_mistake = |entry: &Entry| workspace::is_mistake(&workspace.solutions_folder(), &entry.path);
    plan.entries.iter_mut().for_each(|entry| entry.is_mistake = is_mistake(entry));
    if selection.targets.is_empty() && selection.kata.is_none() {
        return plan;
    }

    // Of what the targets name, keep what may have changed, and the changed mistakes of its katas.
    let named = select(workspace, selection);
    let changed: HashSet<&PathBuf> = changed.iter().collect();
    let may_have_changed = |entry: &Entry| {
        changed.contains(&entry.path) || katas.contains(&entry.kata) || !entry.path.starts_with(workspace.root())
    };
    plan.entries.retain(|entry| entry.is_mistake && named.entries.iter().any(|other| other.kata == entry.kata));
    plan.entries.extend(named.entries.into_iter().filter(may_have_changed));
    plan.entries.sort_by(|left, right| (&left.kata, &left.path).cmp(&(&right.kata, &right.path)));
    plan.entries.dedup_by(|left, right| left.path == right.path);
    plan.problems.retain(|problem| !named.problems.contains(problem));
    plan.problems.extend(named.problems);
    plan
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

    fn add_submitted(&mut self, path: &Path) {
        if let Err(link) = self.workspace.refuse_links(path) {
            return self.refuse(link);
        }
        let recognised = match workspace::locate(path) {
            Some(Place::Source(_)) if path.is_file() => {
                self.recogniser.walked_file(path, &self.solutions).map_err(|doubt| self.misplaced(path, &doubt))
            }
            Some(Place::Other(problem)) => return self.refuse(problem),
            // A folder that took the place of a file has its own files listed too.
            Some(Place::Folder(_)) if !path.join(".git").exists() && holds_anything(path) => return,
            _ => Err(Diagnostic::new("it is a submodule, or not a regular file", "commit the solution's own file")),
        };
        match recognised {
            Ok(id) if self.is_wanted(path) => self.choose(id, path.to_owned()),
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
