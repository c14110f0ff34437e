//! The flags of `kata test` that serve a CI job which judges other people's solutions (`docs/ci.md`).

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use crate::cache::Key;
use crate::commands::console;
use crate::model::{Diagnostic, Event, KataId, Lang, Shard, Share};
use crate::plan::{self, Plan, Selection};
use crate::tasks::Harness;
use crate::tasks::Options;
use crate::workspace::{self, Workspace, shown};

#[derive(clap::Args)]
#[command(next_help_heading = "In CI")]
pub struct Submissions {
    /// Refuse to run unless solutions are fully confined
    #[arg(long)]
    untrusted: bool,
    /// Only what changed since the merge base with this git revision
    #[arg(long, value_name = "REF", conflicts_with = "last")]
    pub changed_since: Option<String>,
    /// Take katas, cases, rules and references from this git revision
    #[arg(long, value_name = "REF", conflicts_with = "last")]
    pub judge_from: Option<String>,
    /// More cases, of which reports show only a verdict and a count; a folder holds an <id>.toml for each kata
    #[arg(long, value_name = "FILE", conflicts_with_all = ["last", "case"])]
    pub private_cases: Option<PathBuf>,
    /// Only this part of the work; `kata merge` joins the parts
    #[arg(long, value_name = "I/N", allow_hyphen_values = true, conflicts_with = "last")]
    pub shard: Option<Shard>,
}

impl Submissions {
    /// Whether the solutions are the user's, and not sent in by others.
    pub fn are_own(&self) -> bool {
        !self.untrusted && self.judge_from.is_none()
    }

    pub fn select(&self, harness: &Harness, selection: &Selection) -> Result<Plan, Diagnostic> {
        let workspace = &harness.workspace;
        let Some(reference) = &self.changed_since else { return Ok(plan::select(workspace, selection)) };
        let plan = plan::select_changed(workspace, selection, &workspace.changed_since(reference)?);
        if plan.entries.is_empty() && plan.problems.is_empty() {
            harness
                .engine
                .emit(Event::Notice(format!("nothing to test: no change since {reference} affects a solution")));
        }
        Ok(plan)
    }

    /// Whether a run of no case is in order.
    pub fn may_be_idle(&self, plan: &Plan) -> bool {
        self.shard.is_some() || self.changed_since.is_some() && plan.entries.is_empty()
    }

    /// Why no code may be run.
    pub fn dangers(&self, harness: &Harness, plan: &Plan) -> Vec<Diagnostic> {
        let mut dangers = Vec::new();
        if self.judge_from.is_some() && harness.workspace.tracks(harness.engine.cache.path()) {
            dangers.push(Diagnostic::new(
                format!(
                    "the cache, {}, contains committed files, which could fake a result",
                    shown(harness.engine.cache.path())
                ),
                "set KATA_CACHE_DIR to a folder outside the repository",
            ));
        }
        if self.untrusted {
            let languages: BTreeSet<Lang> =
                plan.entries.iter().filter_map(|entry| Lang::of_path(&entry.path)).collect();
            let folders: BTreeSet<&Path> = plan.entries.iter().filter_map(|entry| entry.path.parent()).collect();
            let elsewhere = folders.into_iter().filter(|folder| !folder.starts_with(harness.workspace.root()));
            let secrets: Vec<&Path> = elsewhere.chain(self.private_cases.as_deref()).collect();
            dangers.extend(harness.confinement().err().into_iter().chain(harness.exposures(languages, &secrets)));
        }
        dangers
    }

    pub fn private_files(&self, workspace: &Workspace, plan: &Plan) -> Result<HashMap<KataId, PathBuf>, Diagnostic> {
        let Some(path) = &self.private_cases else { return Ok(HashMap::new()) };
        let unreadable =
            |error| Diagnostic::new(format!("cannot read {}: {error}", shown(path)), "check `--private-cases`");
        if fs::metadata(path).map_err(unreadable)?.is_dir() {
            let files = fs::read_dir(path).map_err(unreadable)?.flatten().map(|file| file.path());
            return by_kata(path, files.filter(|file| !workspace::is_hidden(file)), &workspace.ids());
        }
        let files: HashMap<_, _> = plan.entries.iter().map(|entry| (entry.kata.clone(), path.clone())).collect();
        if files.len() > 1 {
            return Err(Diagnostic::new(
                "a file of private cases is for one kata, and several are under test",
                "give `--private-cases` a folder that holds an <id>.toml for each kata",
            ));
        }
        Ok(files)
    }

    /// Keeps this shard's part of the plan.
    pub fn take_shard(&self, harness: &Harness, plan: &mut Plan, options: &Options) {
        let Some(shard) = self.shard else { return };
        let (solutions, run) = (plan.entries.len(), digest(&harness.workspace, plan, options));
        harness.engine.emit(Event::Sharded(Share { shard, solutions, run }));
        plan.entries = plan.entries.drain(shard.of(solutions)).collect();
        if plan.entries.is_empty() {
            console::note(&format!("shard {shard} is empty: there are fewer solutions than shards"));
        }
    }
}

/// A misspelt name must not leave a kata without its private cases unnoticed.
fn by_kata(
    folder: &Path,
    files: impl Iterator<Item = PathBuf>,
    ids: &[KataId],
) -> Result<HashMap<KataId, PathBuf>, Diagnostic> {
    let katas: HashMap<PathBuf, &KataId> = ids.iter().map(|id| (folder.join(format!("{id}.toml")), id)).collect();
    let with_kata = |file: PathBuf| match katas.get(&file) {
        Some(&id) => Ok((id.clone(), file)),
        None => Err(Diagnostic::new(format!("{} is not named after a kata", shown(&file)), "name it <id>.toml")),
    };
    let found: HashMap<_, _> = files.map(with_kata).collect::<Result<_, _>>()?;
    if found.is_empty() {
        return Err(Diagnostic::new(format!("{} holds no private cases", shown(folder)), "put an <id>.toml in it"));
    }
    Ok(found)
}

/// Stands for all that the shards of one run must agree on. Of private cases it holds no more than which katas have some.
fn digest(workspace: &Workspace, plan: &Plan, options: &Options) -> String {
    let text = |path: &Path| workspace::read_solution(path).ok().map(|source| source.text);
    let solutions: Vec<_> = plan
        .entries
        .iter()
        .map(|entry| (&entry.kata, entry.path.strip_prefix(workspace.root()).ok(), Key::of(&text(&entry.path))))
        .collect();
    let katas: BTreeSet<&KataId> = plan.entries.iter().map(|entry| &entry.kata).collect();
    let judges: Vec<_> =
        katas.into_iter().map(|id| (workspace.digest(id), options.private_files.contains_key(id))).collect();
    let more_cases: Vec<_> = options.case_files.iter().map(|file| Key::of(&fs::read(file).ok())).collect();
    Key::of(&(env!("CARGO_PKG_VERSION"), solutions, judges, more_cases, options.seed, options.generate, &options.case))
        .to_string()
}
