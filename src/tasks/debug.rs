//! One case without a time limit, with its prints shown as they come, or under a debugger.

use std::net::{Ipv4Addr, TcpListener};

use super::Harness;
use super::Options;
use super::kata_run::KataRun;
use crate::exec::{Attempt, Program, Unrunnable};
use crate::grade::{Depth, Grader, Miss, Tally};
use crate::language::{Job, Profile};
use crate::model::{Case, Diagnostic, Judgement, Signature};
use crate::plan::Entry;
use crate::run::{Reply, Solo, Stage};
use crate::suite::{Stop, SuiteError, TestCase};
use crate::workspace;

pub struct Debugging<'a> {
    pub entry: &'a Entry,
    pub options: &'a Options,
    pub has_debugger: bool,
    pub show: &'a (dyn Fn(Shown<'_>) + Sync),
}

/// What the user sees before the verdict.
pub enum Shown<'a> {
    Case(&'a Signature, &'a Case),
    Advice(&'a str),
    Printed(&'a str),
}

impl Harness {
    /// None if the user left the debugger before there was an answer.
    pub fn debug(&self, debugging: &Debugging<'_>) -> Result<Option<Judgement>, SuiteError> {
        let Debugging { entry, options, show, .. } = debugging;
        let kata_run = KataRun::open(self, &entry.kata, options).map_err(SuiteError::Unusable)?;
        let cases = &kata_run.suite()?.cases;
        let named = cases.iter().find(|test| Some(&test.case.name) == options.case.as_ref());
        let absent = || if options.case.is_some() { super::test::nothing_ran(options) } else { kata_run.no_cases() };
        let test = named.or(cases.first()).ok_or_else(absent)?;
        let signature = &kata_run.judges.kata.signature;
        show(Shown::Case(signature, &Case { expect: test.right_answer(signature).cloned(), ..test.case.clone() }));

        let mut grader = Grader::new(&kata_run.judges, workspace::read_solution(&entry.path)?);
        match debugging.grade(&mut grader, test) {
            Ok(has_ended) => Ok(has_ended.then_some(grader.judgement)),
            Err(stop) => grader.stopped(stop).map(|()| Some(grader.judgement)).map_err(SuiteError::Unusable),
        }
    }
}

impl Debugging<'_> {
    fn grade(&self, grader: &mut Grader<'_, '_>, test: &TestCase) -> Result<bool, Stop> {
        let program = grader.tester.runner.program.clone();
        let Some((reply, stage)) = self.reply(&program, test)? else { return Ok(false) };
        if stage == Stage::Starting {
            return Err(program.unstarted(&reply).into());
        }
        let reply = Reply { printed: String::new(), ..program.explained(reply, Profile::Debug)? };
        if stage == Stage::Loading {
            return Err(program.unready(reply).into());
        }
        let mut tally = Tally::default();
        (tally.slowest, grader.judgement.total) = (reply.cpu, 1);
        match grader.tester.checker.check(test, &reply, program.limits)? {
            Some(rejection) => {
                tally.record(0, Miss::new(test, Attempt { reply, overflow: None, cost_a_worker: false }, rejection))
            }
            None => tally.passed = 1,
        }
        grader.conclude(&[test], tally, Depth::FirstFailure).map(|_| true)
    }

    /// The last reply, and whether the solution had been loaded by then.
    fn reply(&self, program: &Program<'_>, test: &TestCase) -> Result<Option<(Reply, Stage)>, Stop> {
        let (interface, memory_mb) = (&program.interface, program.limits.memory_mb);
        let solo =
            Solo { interface, memory_mb, request: &test.request, show: &|text| (self.show)(Shown::Printed(text)) };
        let worker = program.command(Profile::Debug)?;
        if !self.has_debugger {
            return Ok(Some(solo.confined(worker).map_err(Unrunnable::from)?));
        }
        let port = || Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port());
        let toolchain = program.toolchain().map_err(Unrunnable::Missing)?;
        let job = Job { source: &program.source.text, interface, profile: Profile::Debug, toolchain, memory_mb };
        let debugger = program.language.debugger(&job, program, &port).map_err(|why| {
            SuiteError::from(Diagnostic::new(
                format!("no debugger can be started: {why}"),
                "install it, or leave out `--debugger`",
            ))
        })?;
        (self.show)(Shown::Advice(debugger.advice));
        let folder = format!("{}/", debugger.session.folder.display());
        let show = |text: &str| (self.show)(Shown::Printed(&program.in_users_terms(&text.replace(&folder, ""))));
        Ok(Solo { show: &show, ..solo }.debugged(&debugger.session).map_err(Unrunnable::from)?)
    }
}
