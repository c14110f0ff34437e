//! `kata check`: proves that katas are sound.

use super::flags::Cases;
use super::reports::Reports;
use super::{Place, Problems, console, subject};
use crate::model::{Diagnostic, Event, Exit, KataId, Lang, Shard};
use crate::plan;
use crate::tasks::Options;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Arguments {
    /// Ids or LeetCode numbers [default: the workspace's own katas, or else the whole catalogue]
    #[arg(value_name = "ID")]
    katas: Vec<String>,
    /// Try only this language's starter [default: those of all installed languages]
    #[arg(long, value_name = "L")]
    lang: Option<Lang>,
    /// Test the cases instead: plant small faults in the Python reference, and show those that get through
    #[arg(long, conflicts_with = "lang")]
    mutants: bool,
    /// Also show each fault that no input could tell from the reference
    #[arg(long, requires = "mutants")]
    list_harmless: bool,
    #[command(flatten)]
    cases: Cases,
    /// Only katas whose folder, references or known mistakes changed since the merge base with this git revision
    #[arg(long, value_name = "REF", help_heading = "In CI")]
    changed_since: Option<String>,
    /// Only this part of the katas
    #[arg(long, value_name = "I/N", allow_hyphen_values = true, help_heading = "In CI")]
    shard: Option<Shard>,
}

pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let ids = arguments.chosen_katas(&place.workspace()?)?;
    let languages = arguments.lang.map_or(Lang::ALL.to_vec(), |lang| vec![lang]);
    if let Some(lang) = arguments.lang {
        let found =
            place.with_harness(|harness| harness.engine.toolchains.get(lang, &harness.engine.cache).map(drop))?;
        found.map_err(|help| Diagnostic::new(format!("the {lang} starter cannot be tried here"), help))?;
    }
    Reports::default().of(place, |harness| {
        harness.workspace.strays(&ids, &[]).into_iter().for_each(|notice| harness.engine.emit(Event::Notice(notice)));
        let may_be_idle = arguments.shard.is_some() || arguments.changed_since.is_some();
        let options = Options { may_be_idle, ..arguments.cases.options(harness) };
        if arguments.mutants {
            harness.check_mutants(ids, arguments.list_harmless, &options)
        } else {
            harness.check(ids, &languages, &options)
        }
    })
}

impl Arguments {
    fn chosen_katas(&self, workspace: &Workspace) -> Result<Vec<KataId>, Problems> {
        let mut ids = self.katas.iter().map(|name| subject::kata(workspace, name)).collect::<Result<Vec<_>, _>>()?;
        if ids.is_empty() {
            // A change may also add cases or mistakes to a built-in kata.
            let own = workspace.own_ids();
            ids = if own.is_empty() || self.changed_since.is_some() { workspace.ids() } else { own };
        }
        if let Some(reference) = &self.changed_since {
            let changed = plan::changed_katas(workspace, &workspace.changed_since(reference)?);
            ids.retain(|id| changed.contains(id));
            if ids.is_empty() {
                console::note(&format!("nothing to check: no change since {reference} affects these katas"));
            }
        }
        if let Some(shard) = self.shard.filter(|_| !ids.is_empty()) {
            ids = ids.drain(shard.of(ids.len())).collect();
            if ids.is_empty() {
                console::note(&format!("shard {shard} is empty: there are fewer katas than shards"));
            }
        }
        Ok(ids)
    }
}
