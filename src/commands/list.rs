//! `kata list`: shows the katas, and how far the user is with each.

use super::filter::Filter;
use super::{Place, Problems, console};
use crate::model::Exit;
use crate::practice::{History, Status};
use crate::report;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    filter: Filter,
    /// Only katas with this status; `solved` includes those due for review
    #[arg(long, value_enum)]
    status: Option<Status>,
}

/// Broken katas are reported after the table of the others.
pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let (history, mut katas) = (History::read(&workspace)?, arguments.filter.katas(&workspace)?);
    history.notice().iter().for_each(|notice| console::note(notice));
    let is_wanted = |status| {
        arguments.status.is_none_or(|wanted| wanted == status || (wanted, status) == (Status::Solved, Status::Due))
    };
    katas.retain(|kata| is_wanted(history.status(kata)));
    if katas.is_empty() {
        console::say("No kata has that status. `kata next` starts one.\n");
    } else {
        console::say(&report::catalogue(&history, &katas));
    }
    let problems: Vec<_> = workspace.broken().iter().flat_map(|kata| kata.problems.clone()).collect();
    if problems.is_empty() { Ok(Exit::Success) } else { Err(problems.into()) }
}
