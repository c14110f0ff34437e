//! The arguments that say what a command is about: a kata, a language, or one solution.

use std::path::Path;

use crate::commands::{Problems, console};
use crate::model::{Diagnostic, Kata, KataId, Lang};
use crate::plan::{self, Entry, Selection};
use crate::practice::{Current, History};
use crate::workspace::{Named, Workspace, shown};

/// The kata that the user named. For a near spelling it asks.
pub fn kata(workspace: &Workspace, name: &str) -> Result<KataId, Diagnostic> {
    match workspace.resolve_loosely(name)? {
        Named::Surely(id) => Ok(id),
        Named::Perhaps(id, refusal) => match console::confirm(&format!("There is no kata `{name}`. Use `{id}`?")) {
            Some(true) => Ok(id),
            Some(false) => Err(Diagnostic { help: "`kata list` shows them all".to_owned(), ..refusal }),
            None => Err(refusal),
        },
    }
}

/// The id in place of a kata's other names. Anything else stays as it is, for the plan to use or to refuse.
pub fn as_id(workspace: &Workspace, name: &str) -> String {
    let is_loose = !name.contains(['/', '.']) && workspace.resolve(name).is_err();
    is_loose.then(|| kata(workspace, name).ok()).flatten().map_or_else(|| name.to_owned(), |id| id.0)
}

/// The same for a target, which may also be a file or folder.
pub fn as_target(workspace: &Workspace, target: &str) -> String {
    if Path::new(target).symlink_metadata().is_ok() { target.to_owned() } else { as_id(workspace, target) }
}

#[derive(clap::Args)]
pub struct OneKata {
    /// A kata's id, LeetCode number, title or URL [default: the kata started last]
    #[arg(value_name = "ID")]
    kata: Option<String>,
}

impl OneKata {
    pub fn id(&self, workspace: &Workspace) -> Result<KataId, Diagnostic> {
        match &self.kata {
            Some(name) => kata(workspace, name),
            None => workspace.resolve(&current(&History::read(workspace)?)?.kata.0),
        }
    }
}

#[derive(clap::Args, Default)]
pub struct Language {
    /// python, java, cpp, or another that `kata doctor` lists [default: the last one used, or python]
    #[arg(long, value_name = "L")]
    lang: Option<Lang>,
}

impl Language {
    pub fn is_given(&self) -> bool {
        self.lang.is_some()
    }

    /// With this one in place of none.
    pub fn or(&self, lang: Option<Lang>) -> Language {
        Language { lang: self.lang.or(lang) }
    }

    pub fn chosen(&self, history: &History, kata: &Kata) -> Lang {
        self.lang.or(history.language_for(&kata.id)).unwrap_or(Lang::Python)
    }
}

#[derive(clap::Args)]
pub struct OneSolution {
    /// A solution file, or a kata that has one solution besides its references [default: the kata started last]
    #[arg(value_name = "SOLUTION")]
    pub target: Option<String>,
    /// The kata that the file solves, where its path does not say
    #[arg(long, value_name = "ID")]
    pub kata: Option<String>,
}

impl OneSolution {
    /// A kata that was started stands for the file that it was started in.
    fn target(&self, workspace: &Workspace) -> Result<String, Diagnostic> {
        let Some(target) = &self.target else {
            let history = History::read(workspace)?;
            let Current { kata, lang } = current(&history)?;
            let file = history.person.solution_file(workspace, kata, *lang);
            let gone = || Diagnostic::new(format!("{} is gone", shown(&file)), "`kata start` writes a new one");
            return file.exists().then(|| shown(&file)).ok_or_else(gone);
        };
        let target = as_target(workspace, target);
        let started = workspace.resolve(&target).ok().and_then(|id| {
            let history = History::read(workspace).ok()?;
            let lang = history.of(&id).attempt.as_ref()?.lang;
            Some(history.person.solution_file(workspace, &id, lang)).filter(|file| file.exists())
        });
        Ok(started.map_or(target, |file| shown(&file)))
    }

    /// From then on, `kata` is an id.
    pub fn entry(&mut self, workspace: &Workspace) -> Result<Entry, Problems> {
        self.kata = self.kata.as_deref().map(|name| as_id(workspace, name));
        let target = self.target(workspace)?;
        let mut plan =
            plan::select(workspace, &Selection { targets: vec![target.clone()], kata: self.kata.clone(), lang: None });
        plan.notices.iter().for_each(|notice| console::note(notice));
        if !plan.problems.is_empty() {
            return Err(plan.problems.into());
        }
        if plan.entries.iter().any(|entry| !entry.is_reference) {
            plan.entries.retain(|entry| !entry.is_reference);
        }
        match <[Entry; 1]>::try_from(plan.entries) {
            Ok([entry]) => Ok(entry),
            Err(entries) => {
                let files: Vec<String> = entries.iter().take(5).map(|entry| shown(&entry.path)).collect();
                let message = format!("`{target}` matches {} solutions", entries.len());
                Err(Diagnostic::new(message, format!("name one file, such as {}", files.join(" or "))).into())
            }
        }
    }
}

fn current(history: &History) -> Result<&Current, Diagnostic> {
    let help = "name one, or let `kata next` start one; `kata list` shows them all";
    history.current.as_ref().ok_or_else(|| Diagnostic::new("no kata has been started here", help))
}
