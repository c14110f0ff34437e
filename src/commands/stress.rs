//! `kata stress`: searches for a failing input until it finds one or is told to stop.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::flags::{Against, Seed, every_core, jobs, seed};
use super::reports::Reports;
use super::subject::OneSolution;
use super::{Place, Problems};
use crate::grade::Deadline;
use crate::model::{Diagnostic, Exit};
use crate::tasks::Options;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    solution: OneSolution,
    /// Stop after this long, such as 10s or 2m [default: at a failure or Ctrl-C]
    #[arg(long = "for", value_name = "TIME", value_parser = duration, allow_hyphen_values = true)]
    duration: Option<Duration>,
    /// The seed of the generated cases
    #[arg(long, value_name = "N|random", default_value = "random", value_parser = seed, allow_negative_numbers = true)]
    seed: Seed,
    /// How many cores to use [default: all]
    #[arg(long, short, value_name = "N", value_parser = jobs, allow_negative_numbers = true)]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    against: Against,
    #[command(flatten)]
    reports: Reports,
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    humantime::parse_duration(text).map_err(|_| "give a time with its unit, such as 10s or 2m")
}

pub fn run(mut arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let entry = arguments.solution.entry(&place.workspace()?)?;
    let mut options = Options {
        seed: arguments.seed.number,
        jobs: arguments.jobs.unwrap_or_else(every_core),
        repeated_flags: place.repeated_flags(arguments.solution.kata.as_deref(), &[]),
        ..Options::default()
    };
    arguments.against.add_to(&mut options, [&entry])?;
    // The first Ctrl-C stops it in good order, and a second ends the program at once.
    let interrupted = Arc::new(AtomicBool::new(false));
    flag::register_conditional_default(SIGINT, interrupted.clone())
        .and_then(|_| flag::register(SIGINT, interrupted.clone()))
        .map_err(|error| Diagnostic::new(format!("Ctrl-C cannot be caught: {error}"), "run it again"))?;
    let deadline = Deadline { after: arguments.duration, is_interrupted: &interrupted };
    arguments.reports.of(place, |harness| harness.stress(&entry, &options, deadline))
}
