//! Follows targets to their files, and gathers each file with its kata, or the problem with it.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;
use std::path::{Path, PathBuf};

use super::recognise::{Doubt, Recogniser};
use super::{Entry, Plan, Selection, people};
use crate::model::{Diagnostic, KataId, Lang};
use crate::workspace::{self, Place, Workspace, shown};

/// Which files of a folder must have a kata, and are a problem without one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    EveryFile,
    /// Someone's own collection holds many problems that are no katas.
    Collection,
}

pub struct Planner<'w> {
    pub workspace: &'w Workspace,
    pub recogniser: Recogniser<'w>,
    pub solutions: PathBuf,
    /// The kata of every file, from `--kata`.
    forced: Option<KataId>,
    lang: Option<Lang>,
    /// Under `--changed-since`. A folder may then have nothing to run, and doubts about other files do not count.
    pub changed: Option<&'w BTreeSet<&'w Path>>,
    pub chosen: BTreeSet<(KataId, PathBuf)>,
    /// The files that were named, or submitted under `solutions/`. A walk met the others.
    named: BTreeSet<PathBuf>,
    unrecognised: BTreeSet<PathBuf>,
    /// By message, so that each is told once.
    problems: BTreeMap<String, Diagnostic>,
}

impl<'w> Planner<'w> {
    pub fn new(workspace: &'w Workspace, selection: &Selection) -> Result<Planner<'w>, Diagnostic> {
        workspace.check_katas_folder()?;
        Ok(Planner {
            workspace,
            recogniser: Recogniser::new(workspace),
            solutions: workspace.solutions_folder(),
            forced: selection.kata.as_deref().map(|kata| workspace.resolve(kata)).transpose()?,
            lang: selection.lang,
            changed: None,
            chosen: BTreeSet::new(),
            named: BTreeSet::new(),
            unrecognised: BTreeSet::new(),
            problems: BTreeMap::new(),
        })
    }

    pub fn add_targets(&mut self, targets: &[String]) {
        match (targets, self.forced.clone()) {
            ([], Some(id)) => self.add_kata(&id),
            ([], None) => self.add_folder(&self.solutions.clone(), Strictness::EveryFile),
            (targets, _) => targets.iter().for_each(|target| self.add_target(target)),
        }
    }

    fn add_target(&mut self, target: &str) {
        if let Err(link) = self.workspace.refuse_links(Path::new(target)) {
            return self.refuse(link);
        }
        match workspace::locate(Path::new(target)) {
            Some(Place::Source(path)) => self.add_file(path),
            Some(Place::Folder(path)) => match self.kata_with_solutions(target) {
                Some(id) => self.add_kata(&id),
                None => self.add_named_folder(&path),
            },
            Some(Place::Other(problem)) => match self.kata_with_solutions(target) {
                Some(id) => self.add_kata(&id),
                None => self.refuse(problem),
            },
            None => match self.workspace.resolve(target) {
                Ok(id) => self.add_kata(&id),
                Err(_) if target.contains(['/', '.']) && workspace::problem_in_url(target).is_none() => {
                    self.refuse(Diagnostic::new(format!("there is no file or folder `{target}`"), "check the path"));
                }
                Err(problem) => self.refuse(problem),
            },
        }
    }

    /// A bare word may be both a kata and a folder here, as it is inside `katas/`.
    fn kata_with_solutions(&self, target: &str) -> Option<KataId> {
        let id = self.workspace.resolve(target).ok()?;
        workspace::locate(&self.solutions.join(&id.0)).map(|_| id)
    }

    fn add_kata(&mut self, id: &KataId) {
        let folder = self.solutions.join(&id.0);
        let problems_before = self.problems.len();
        let mut sources = self.sources_under(&folder);
        sources.retain(|path| !self.recogniser.is_mere_header(path, Some(id)));
        if sources.is_empty() && self.problems.len() == problems_before {
            let help = format!("save one in {}/, or name its file: kata test FILE --kata {id}", shown(&folder));
            self.refuse(Diagnostic::new(format!("nothing to run: `{id}` has no {}", self.wanted()), help));
        }
        let kata = self.forced.as_ref().unwrap_or(id);
        self.chosen.extend(sources.into_iter().map(|path| (kata.clone(), path)));
    }

    fn add_file(&mut self, path: PathBuf) {
        if let Some(lang) = self.lang.filter(|_| !self.is_wanted(&path)) {
            let message = format!("nothing to run: {} is not in {lang}", shown(&path));
            return self.refuse(Diagnostic::new(message, "leave out --lang"));
        }
        match self.forced.clone().map_or_else(|| self.recogniser.lone_file(&path), Ok) {
            Ok(id) => self.choose_named(id, path),
            Err(problem) => self.refuse(problem),
        }
    }

    fn add_named_folder(&mut self, folder: &Path) {
        let problems_before = self.problems.len();
        self.add_folder(folder, Strictness::Collection);
        if self.changed.is_none()
            && self.problems.len() == problems_before
            && !self.chosen.iter().any(|(_, path)| path.starts_with(folder))
        {
            let unrecognised = self.unrecognised.iter().filter(|path| path.starts_with(folder)).count();
            let found = match unrecognised {
                0 => format!("no {}", self.wanted()),
                _ => format!("no {} that matches a kata, among {unrecognised} source files", self.wanted()),
            };
            let help = "put a kata's id or number in each path, or name the kata with --kata; `kata list` shows them";
            self.refuse(Diagnostic::new(format!("nothing to run: {} holds {found}", shown(folder)), help));
        }
    }

    pub fn add_folder(&mut self, folder: &Path, strictness: Strictness) {
        let is_in_solutions = folder.starts_with(&self.solutions);
        for path in self.sources_under(folder) {
            match self.forced.clone().map_or_else(|| self.recogniser.walked_file(&path, folder), Ok) {
                found if self.recogniser.is_mere_header(&path, found.as_ref().ok()) => {}
                Ok(id) => self.choose(id, path),
                Err(_) if self.changed.is_some_and(|changed| !changed.contains(&*path)) => {}
                Err(_) if self.is_optional(&path) => _ = self.unrecognised.insert(path),
                Err(doubt @ Doubt::Several(_)) => self.refuse(doubt.explain(&path)),
                Err(doubt) if is_in_solutions && (strictness == Strictness::EveryFile || doubt == Doubt::Unnamed) => {
                    self.refuse(self.misplaced(&path, &doubt));
                }
                Err(_) => _ = self.unrecognised.insert(path),
            }
        }
    }

    /// A file under `solutions/` that has no kata.
    pub fn misplaced(&self, path: &Path, doubt: &Doubt) -> Diagnostic {
        if let Doubt::UnknownHeader(_) = doubt {
            return doubt.explain(path);
        }
        let top = path.ancestors().find(|top| top.parent() == Some(&self.solutions)).unwrap_or(path);
        let name = top.file_stem().unwrap_or_default().to_string_lossy();
        let suggestion = workspace::suggest(&name, &self.workspace.ids());
        let help = format!("solutions go in solutions/<kata id>/; {suggestion}");
        let among = self.workspace.revision().map(|revision| format!(" of `{revision}`")).unwrap_or_default();
        Diagnostic::new(format!("{} names no kata{among}", shown(top)), help)
    }

    fn sources_under(&mut self, folder: &Path) -> Vec<PathBuf> {
        if let Err(link) = self.workspace.refuse_links(folder) {
            self.refuse(link);
            return Vec::new();
        }
        let mut found = workspace::sources_under(folder);
        let links = found.links.into_iter().filter(|(link, _)| link.starts_with(&self.solutions));
        let problems: Vec<Diagnostic> = links.map(|(_, problem)| problem).chain(found.problems).collect();
        problems.into_iter().for_each(|problem| self.refuse(problem));
        found.sources.retain(|path| self.is_wanted(path));
        found.sources
    }

    pub fn is_wanted(&self, path: &Path) -> bool {
        self.lang.is_none() || self.lang == Lang::of_path(path)
    }

    fn wanted(&self) -> String {
        self.lang.map_or("solution".to_owned(), |lang| format!("solution in {lang}"))
    }

    fn choose(&mut self, kata: KataId, path: PathBuf) {
        self.chosen.insert((kata, path));
    }

    pub fn choose_named(&mut self, kata: KataId, path: PathBuf) {
        self.named.insert(path.clone());
        self.choose(kata, path);
    }

    fn is_optional(&self, path: &Path) -> bool {
        self.lang.is_none() && !self.named.contains(path) && Lang::of_path(path).is_some_and(Lang::is_later_addition)
    }

    pub fn refuse(&mut self, problem: Diagnostic) {
        self.problems.insert(problem.message.clone(), problem);
    }

    pub fn finish(mut self) -> Plan {
        if self.chosen.is_empty() && self.problems.is_empty() {
            let message = format!("nothing to run: there is no {} in {}", self.wanted(), shown(&self.solutions));
            let help = "save one as solutions/<kata id>/<name>.<ext>, or name a file or folder: kata test PATH";
            self.refuse(Diagnostic::new(message, help));
        }
        self.take_plan()
    }

    /// A header would let a submission choose an easier kata than the one it is filed under.
    fn refuse_misfiled(&mut self) {
        for (kata, path) in self.chosen.clone() {
            if let Some(filed) = self.recogniser.filed(&path).filter(|filed| **filed != kata) {
                let message =
                    format!("{} is in the folder of {filed}, but its `@lc` header names {kata}", shown(&path));
                self.refuse(Diagnostic::new(message, "move the file, or fix its header"));
                self.chosen.remove(&(kata, path));
            }
        }
    }

    /// Leaves the planner empty. It keeps the katas that it has read, for another plan.
    pub fn take_plan(&mut self) -> Plan {
        if self.workspace.revision().is_some() && self.forced.is_none() {
            self.refuse_misfiled();
        }
        for (_, path) in &self.chosen {
            self.unrecognised.remove(path);
        }
        let entry = |(kata, path): (KataId, PathBuf)| {
            let is_reference = workspace::is_reference(&path) && path.parent() == Some(&self.solutions.join(&kata.0));
            let (is_reference, person) =
                (is_reference && self.workspace.vouches_for(&path), people::filed(&self.solutions, &path));
            Entry { is_reference, person, is_optional: self.is_optional(&path), ..Entry::plain(kata, path) }
        };
        let entries = self.chosen.iter().cloned().map(entry).collect();
        self.chosen.clear();
        self.named.clear();
        Plan {
            entries,
            problems: take(&mut self.problems).into_values().collect(),
            unrecognised: take(&mut self.unrecognised).iter().map(|path| shown(path)).collect(),
            notices: self.recogniser.notices.take(),
        }
    }
}
