//! `kata check`: proves that katas are sound.

use super::flags::Cases;
use super::reports::Reports;
use super::{Place, Problems, subject};
use crate::model::{Diagnostic, Event, Exit, Lang};

#[derive(clap::Args)]
pub struct Arguments {
    /// Ids or LeetCode numbers [default: the workspace's own katas, or else the whole catalogue]
    #[arg(value_name = "ID")]
    katas: Vec<String>,
    /// Try only this language's starter [default: those of all installed languages]
    #[arg(long, value_name = "L")]
    lang: Option<Lang>,
    #[command(flatten)]
    cases: Cases,
}

pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let mut ids = arguments.katas.iter().map(|name| subject::kata(&workspace, name)).collect::<Result<Vec<_>, _>>()?;
    if ids.is_empty() {
        let own = workspace.own_ids();
        ids = if own.is_empty() { workspace.ids() } else { own };
    }
    let languages = arguments.lang.map_or(Lang::ALL.to_vec(), |lang| vec![lang]);
    if let Some(lang) = arguments.lang {
        let found =
            place.with_harness(|harness| harness.engine.toolchains.get(lang, &harness.engine.cache).map(drop))?;
        found.map_err(|help| Diagnostic::new(format!("the {lang} starter cannot be tried here"), help))?;
    }
    Reports::default().of(place, |harness| {
        harness.workspace.strays(&ids, &[]).into_iter().for_each(|notice| harness.engine.emit(Event::Notice(notice)));
        harness.check(ids, &languages, &arguments.cases.options(harness))
    })
}
