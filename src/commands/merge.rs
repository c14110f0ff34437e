//! `kata merge`: joins the reports of a run's shards.

use std::path::PathBuf;

use super::group::Group;
use super::reports::Reports;
use super::{Place, Problems};
use crate::model::{Event, Exit};
use crate::report;

#[derive(clap::Args)]
pub struct Arguments {
    /// The JSON report of every shard
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reports: Reports,
    #[command(flatten)]
    group: Group,
}

pub fn run(Arguments { files, reports, group }: Arguments, place: &Place) -> Result<Exit, Problems> {
    let refused = |problem| vec![Event::Problem(problem), Event::Finished { exit: Exit::Unusable }];
    let workspace = place.workspace()?;
    let events = group.event(group.list(&workspace)?).into_iter().chain(report::merge(&files).unwrap_or_else(refused));
    reports.replay(&workspace, &files, events.collect())
}
