//! `kata run`: runs inputs of the user's own, as LeetCode's Run button does.

use std::path::Path;

use super::add::given_cases;
use super::flags::Against;
use super::reports::Reports;
use super::subject::OneSolution;
use super::{Place, Problems, console};
use crate::model::{Case, Event, Exit, Origin, Verdict};
use crate::report;
use crate::tasks::{Options, Ran};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    solution: OneSolution,
    /// The input, with its answer as expect=VALUE if you know it [default: LeetCode's test box on standard input]
    #[arg(value_name = "NAME=VALUE")]
    values: Vec<String>,
    #[command(flatten)]
    against: Against,
}

pub fn run(mut arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let first_value = arguments.solution.target.take_if(|word| word.contains('=') && !Path::new(word).exists());
    arguments.values.splice(..0, first_value);
    let entry = arguments.solution.entry(&workspace)?;
    let (kata, mut options) = (workspace.kata(&entry.kata)?, Options::default());
    arguments.against.add_to(&mut options, [&entry])?;
    let own = |case| Case { name: "your input".to_owned(), origin: Origin::Remembered, ..case };
    let cases = given_cases(&arguments.values, &kata)?.into_iter().map(own).collect();

    let (all, mut worst) = (place.with_harness(|harness| harness.run(&entry, &options, cases))??, Exit::Success);
    for (index, Ran { case, printed, mut judgement }) in all.into_iter().enumerate() {
        console::say(&format!("{}{}", if index > 0 { "\n" } else { "" }, report::printed(&printed)));
        if judgement.verdict == Verdict::Accepted {
            console::say(&report::answer(&kata.signature, &case, &judgement));
            continue;
        }
        if let Some(failure) = judgement.failures.first_mut().filter(|failure| failure.actual.is_some()) {
            failure.notes.push(format!("It took {} ms.", judgement.slowest.as_millis()));
        }
        let exit = judgement.verdict.exit();
        let events = vec![Event::Judged(Box::new(judgement)), Event::Finished { exit }];
        worst = worst.max(Reports::default().replay(&workspace, &[], events)?);
    }
    Ok(worst)
}
