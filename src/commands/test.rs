//! `kata test`: judges solutions.

use std::path::PathBuf;

use super::flags::{Against, Cases};
use super::group::Group;
use super::reports::Reports;
use super::submissions::Submissions;
use super::{Place, Problems, subject};
use crate::model::{Diagnostic, Event, Exit, Lang};
use crate::plan::{Plan, Selection};
use crate::tasks::Harness;
use crate::tasks::Options;
use crate::workspace::LastFailure;

#[derive(clap::Args)]
pub struct Arguments {
    /// A kata's id or LeetCode number, a solution file, or a folder of them [default: the whole workspace]
    #[arg(value_name = "TARGET")]
    targets: Vec<String>,
    /// The kata that the files solve, if their paths do not show it
    #[arg(long, value_name = "ID")]
    kata: Option<String>,
    /// Only solutions in this language
    #[arg(long, value_name = "L")]
    lang: Option<Lang>,
    #[command(flatten)]
    cases: Cases,
    /// Only the last failure
    #[arg(long, conflicts_with_all = ["case", "generate", "seed"])]
    last: bool,
    /// Only the examples of the statement
    #[arg(long, conflicts_with_all = ["last", "generate", "seed", "case_files"])]
    examples: bool,
    /// More cases, for the one kata under test
    #[arg(long = "cases", value_name = "FILE")]
    case_files: Vec<PathBuf>,
    #[command(flatten)]
    against: Against,
    #[command(flatten)]
    reports: Reports,
    #[command(flatten)]
    group: Group,
    #[command(flatten)]
    submissions: Submissions,
}

pub fn run(mut arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let submissions = &arguments.submissions;
    if submissions.shard.is_some() && arguments.cases.seed.is_random {
        let help = "choose one number, and give it to every shard as `--seed N`";
        return Err(Diagnostic::new("with `--seed random`, each shard would run different cases", help).into());
    }
    if !submissions.are_own() {
        crate::sandbox::distrust_current_folder();
    }
    let mut workspace = place.workspace()?;
    let judges = submissions.judge_from.iter().try_for_each(|reference| workspace.judge_from(reference));
    if judges.is_ok() {
        arguments.targets.iter_mut().for_each(|target| *target = subject::as_target(&workspace, target));
        arguments.kata.iter_mut().for_each(|name| *name = subject::as_id(&workspace, name));
    }
    let list = arguments.group.list(&workspace)?;
    let inputs: Vec<PathBuf> = arguments.case_files.iter().chain(&submissions.private_cases).cloned().collect();
    arguments.reports.over(workspace, &inputs, |harness| {
        let mut options = arguments.options(harness, place);
        let mut plan = judges.and_then(|()| arguments.prepare(harness, &mut options)).unwrap_or_else(Plan::refused);
        if let Some((title, katas)) = &list {
            plan.entries.retain(|entry| katas.contains(&entry.kata));
            if plan.entries.is_empty() && plan.problems.is_empty() && !submissions.may_be_idle(&plan) {
                let message = format!("nothing to run: no solution is for a kata of the list {title}");
                plan.problems.push(Diagnostic::new(message, "leave out `--list`, or name another list"));
            }
        }
        let (toolchains, solutions) = (&harness.engine.toolchains, harness.workspace.solutions_folder());
        plan.drop_unsupported(&solutions, |lang| toolchains.get(lang, &harness.engine.cache).err());
        options.may_be_idle = submissions.may_be_idle(&plan);
        if arguments.group.by_person {
            plan.name_people_below(&arguments.targets, &solutions);
        }
        arguments.group.event(list).into_iter().for_each(|event| harness.engine.emit(event));
        let dangers = submissions.dangers(harness, &plan);
        if !dangers.is_empty() {
            plan = Plan { problems: dangers, ..Plan::default() };
        }
        let strays = harness.workspace.strays(plan.entries.iter().map(|entry| &entry.kata), &inputs);
        strays.into_iter().for_each(|notice| harness.engine.emit(Event::Notice(notice)));
        submissions.take_shard(harness, &mut plan, &options);
        let exit = harness.test(plan, &options);
        // In other people's files, even the choice of a toolchain is not to be trusted.
        if submissions.are_own() {
            harness.engine.put_off().into_iter().for_each(super::prepare::in_background);
        }
        exit
    })
}

impl Arguments {
    fn options(&self, harness: &Harness, place: &Place) -> Options {
        let options = self.cases.options(harness);
        let mut repeated_flags = place.repeated_flags(self.kata.as_deref(), &self.case_files);
        repeated_flags.extend(
            self.submissions.judge_from.iter().flat_map(|reference| ["--judge-from".to_owned(), reference.clone()]),
        );
        let generate = if self.last || self.examples { Some(0) } else { options.generate };
        let is_attempt = generate.is_none() && options.case.is_none() && self.submissions.are_own();
        Options {
            examples: self.examples,
            is_attempt,
            generate,
            case_files: self.case_files.clone(),
            repeated_flags,
            ..options
        }
    }

    /// Makes the plan, and fills in the options that depend on it.
    fn prepare(&self, harness: &Harness, options: &mut Options) -> Result<Plan, Diagnostic> {
        let (mut plan, last) = self.plan(harness)?;
        options.last = last;
        self.against.add_to(options, &plan.entries)?;
        options.private_files = self.submissions.private_files(&harness.workspace, &plan)?;
        let is_whole_workspace = self.targets.is_empty() && self.submissions.changed_since.is_none();
        if is_whole_workspace && options.is_attempt && options.seed == 0 && options.against.is_none() {
            options.written_only = plan.spare_copies(&harness.workspace);
        }
        Ok(plan)
    }

    fn plan(&self, harness: &Harness) -> Result<(Plan, Option<LastFailure>), Diagnostic> {
        let workspace = &harness.workspace;
        let mut selection = Selection { targets: self.targets.clone(), kata: self.kata.clone(), lang: self.lang };
        if self.last && self.targets.is_empty() {
            let kata = self.kata.as_deref().map(|name| workspace.resolve(name)).transpose()?;
            let last = LastFailure::newest(workspace, kata.as_ref(), None)?;
            (selection.targets, selection.kata) = (vec![last.solution.display().to_string()], Some(last.kata.0));
        }
        let plan = self.submissions.select(harness, &selection)?;
        let Some(first) = plan.entries.first() else { return Ok((plan, None)) };
        let is_one_kata = plan.entries.iter().all(|entry| entry.kata == first.kata);
        if !is_one_kata && (self.last || !self.case_files.is_empty()) {
            let flag = if self.last { "--last" } else { "--cases" };
            return Err(Diagnostic::new(
                format!("`{flag}` is for one kata, and several are under test"),
                format!("name one: kata test {} {flag} …", first.kata),
            ));
        }
        let solution = Some(first.path.as_path()).filter(|_| plan.entries.len() == 1);
        let last = self.last.then(|| LastFailure::newest(workspace, Some(&first.kata), solution)).transpose()?;
        Ok((plan, last))
    }
}
