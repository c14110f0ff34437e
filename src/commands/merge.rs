//! `kata merge`: joins the reports of a run's shards.

use std::path::PathBuf;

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
}

pub fn run(Arguments { files, reports }: Arguments, place: &Place) -> Result<Exit, Problems> {
    let refused = |problem| vec![Event::Problem(problem), Event::Finished { exit: Exit::Unusable }];
    reports.replay(&place.workspace()?, &files, report::merge(&files).unwrap_or_else(refused))
}
