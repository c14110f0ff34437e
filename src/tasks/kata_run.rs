//! One kata's part in a run: what its solutions share, and the events that judging one of them gives.

use std::sync::{Mutex, OnceLock};
use std::{mem, thread};

use super::Harness;
use super::Options;
use super::mistake::{breach, looks_like};
use crate::exec::Runner;
use crate::grade::{Cause, Depth, Grader, Miss, PrivateCases, Tally};
use crate::language::Profile;
use crate::model::{Case, Diagnostic, Event, Exit, Judgement, KataId, Origin, Source, Value, Verdict};
use crate::plan::Entry;
use crate::practice;
use crate::suite::{Judges, Stop, Suite, SuiteError, TestCase};
use crate::workspace::{self, LastFailure, Workspace};

pub struct KataRun<'a> {
    pub judges: Judges<'a>,
    workspace: &'a Workspace,
    options: &'a Options,
    is_attempt: bool,
    /// The written cases and their problems, until the suite is made of them.
    written: Mutex<(Vec<Case>, Vec<Diagnostic>)>,
    suite: OnceLock<Result<Suite, SuiteError>>,
    private: OnceLock<Result<PrivateCases, SuiteError>>,
}

type Graded<'c> = (Vec<&'c TestCase>, Tally);

impl<'a> KataRun<'a> {
    pub fn open(harness: &'a Harness, id: &KataId, options: &'a Options) -> Result<KataRun<'a>, Vec<Diagnostic>> {
        let mut bundle = harness.workspace.load(id).map_err(Diagnostic::abridged)?;
        // A verdict that sets the kata's own reference aside is not one to record.
        let is_attempt = options.is_attempt && (options.against.is_none() || bundle.references.is_empty());
        let other = options.against.as_deref().map(workspace::read_solution).transpose().map_err(|why| vec![why])?;
        Ok(KataRun {
            judges: match other {
                Some(other) => Judges::against(&harness.engine, &mut bundle, other),
                None => Judges::new(&harness.engine, &bundle),
            },
            is_attempt,
            workspace: &harness.workspace,
            options,
            written: Mutex::new((bundle.cases, bundle.problems)),
            suite: OnceLock::new(),
            private: OnceLock::new(),
        })
    }

    pub fn suite(&self) -> Result<&Suite, SuiteError> {
        self.suite.get_or_init(|| self.make_suite()).as_ref().map_err(SuiteError::clone)
    }

    fn make_suite(&self) -> Result<Suite, SuiteError> {
        let (kata, options) = (&self.judges.kata, self.options);
        let (mut cases, mut problems) = mem::take(&mut *self.written.lock().expect("taking the cases cannot panic"));
        for file in &options.case_files {
            let (more_cases, more_problems) = workspace::read_cases(kata, file);
            cases.extend(more_cases);
            problems.extend(more_problems);
        }
        cases.retain(|case| !options.examples || case.is_example(&kata.id));
        if let Some(last) = &options.last {
            let input = last.input_for(kata)?;
            let written = cases.into_iter().find(|case| case.input == input);
            let name = "the last failure".to_owned();
            cases = vec![written.unwrap_or(Case { name, origin: Origin::Remembered, input, expect: None })];
        }
        Suite::new(&self.judges, cases, problems, options.selection(&kata.id))
    }

    /// Judges one of the user's solutions: a failure is shrunk, stored and named.
    pub fn judge(&self, entry: &Entry, emit: &mut dyn FnMut(Event)) -> Result<Exit, Vec<Diagnostic>> {
        let source = workspace::read_solution(&entry.path).map_err(|problem| vec![problem])?;
        if entry.is_mistake {
            let judgement = self.grade_mistake(&source)?;
            let (exit, breach) = (judgement.standing().exit(), breach(&judgement));
            emit(Event::Judged(Box::new(judgement)));
            breach.into_iter().map(Event::Problem).for_each(emit);
            return Ok(exit);
        }
        let mut grader = Grader::new(&self.judges, source.clone());
        grader.tester.runner.is_awaited = true;
        let graded =
            self.grade(&mut grader, if self.options.examples { Depth::FirstFailure } else { Depth::Shrunk })?;
        grader.tester.runner.is_awaited = false;
        if let Some(file) = self.options.private_files.get(&entry.kata).filter(|_| graded.is_some()) {
            match self.private.get_or_init(|| PrivateCases::read(&self.judges, file)) {
                Ok(private) => private.grade(&mut grader),
                Err(error) => grader.stopped(error.clone().into())?,
            }
        }
        // A few chosen cases are too little to tell growth or name a mistake by.
        let is_whole = self.options.last.is_none() && self.options.case.is_none() && !self.options.examples;
        if let Some((cases, tally)) = &graded {
            self.qualify(&mut grader, cases, entry);
            if is_whole {
                grader.warn_of_growth(cases, tally);
            }
        }
        let Grader { mut judgement, tester } = grader;
        drop(tester);
        match self.suite() {
            // The filter may be meant for another kata of the run.
            Ok(suite) if suite.cases.is_empty() && self.options.case.is_some() => {
                let exit = if judgement.verdict == Verdict::Skipped { Exit::Success } else { judgement.verdict.exit() };
                emit(Event::Judged(Box::new(judgement)));
                return Ok(exit);
            }
            Ok(suite) if suite.cases.is_empty() => return Err(vec![self.no_cases()]),
            Ok(suite) => suite.notices.iter().for_each(|notice| emit(Event::Notice(notice.clone()))),
            Err(_) => {}
        }
        if let Some(miss) = graded.as_ref().and_then(|(_, tally)| tally.misses.first()) {
            self.offer_commands(&mut judgement, entry, miss);
        }
        let verdict = judgement.verdict;
        if self.is_attempt
            && let Err(problem) =
                practice::record_run(self.workspace, &self.judges.kata, &entry.path, &source, &judgement)
        {
            emit(Event::Notice(format!("this run is not in your progress: {}; {}", problem.message, problem.help)));
        }
        emit(Event::Judged(Box::new(judgement)));
        let whole = graded.filter(|_| is_whole);
        if let Some(mistake) = whole.and_then(|(cases, tally)| looks_like(&self.judges, source.lang, &cases, &tally)) {
            emit(Event::LooksLike(mistake));
        }
        let may_be_skipped = entry.is_reference || entry.is_optional;
        Ok(if may_be_skipped && verdict == Verdict::Skipped { Exit::Success } else { verdict.exit() })
    }

    /// Says how much an acceptance rests on, and warns of what the inputs without a judge bring to light.
    fn qualify(&self, grader: &mut Grader<'_, '_>, cases: &[&TestCase], entry: &Entry) {
        let is_written = |test: &&TestCase| test.case.location().is_some() || !self.judges.compares(test);
        if grader.judgement.verdict != Verdict::Accepted || !cases.iter().all(is_written) {
            return;
        }
        let step = self.judges.step_to_generation().or_else(|| match self.options {
            Options { case: Some(_), .. } => Some("leave out `--case`".to_owned()),
            Options { generate: Some(0), .. } => Some("leave out `--generate 0`".to_owned()),
            _ => None,
        });
        let step = step.filter(|_| !entry.is_reference && !self.options.examples && self.options.last.is_none());
        grader.judgement.written_only = true;
        grader.judgement.next_step = step.map(|step| format!("To judge generated inputs too, {step}."));
        if let Some(unjudged) = self.suite().ok().and_then(|suite| suite.unjudged.as_ref()) {
            grader.warn_of_crashes(unjudged);
        }
    }

    /// The written case with this input.
    pub fn written_case(&self, input: &[Value]) -> Option<Case> {
        let (cases, _) = &*self.written.lock().expect("reading the cases cannot panic");
        cases.iter().find(|case| case.input == input).cloned()
    }

    /// Fills in the grader's judgement, and returns the cases with their tally if they were run.
    pub fn grade(&self, grader: &mut Grader<'_, '_>, depth: Depth) -> Result<Option<Graded<'_>>, Vec<Diagnostic>> {
        self.judges.engine.working(format!("building {}", grader.judgement.solution));
        // The cases are made ready while the solution builds and loads, and so is the build for the large ones.
        let program = grader.tester.runner.program.clone();
        let warmed = thread::scope(|scope| {
            scope.spawn(|| {
                let has_large = |suite: &Suite| !suite.cases.iter().all(|test| Runner::is_small(&test.request));
                if self.suite().is_ok_and(has_large) && depth == Depth::Shrunk {
                    _ = program.command(Profile::Optimised);
                }
            });
            grader.tester.runner.warm_up()
        });
        let graded = self.suite().map_err(Stop::from).and_then(|suite| {
            warmed?;
            let cases = grader.fair_cases(&suite.cases);
            if cases.is_empty() {
                Ok(None)
            } else {
                grader.grade_suite(suite, &cases, depth).map(|tally| Some((cases, tally)))
            }
        });
        graded.or_else(|stop| grader.stopped(stop).map(|()| None))
    }

    pub fn grade_mistake(&self, source: &Source) -> Result<Judgement, Vec<Diagnostic>> {
        let declared = source.mistake().map_err(|why| {
            vec![Diagnostic::new(format!("{} declares no mistake: {why}", source.path), "fix its first line")]
        })?;
        let mut grader = Grader::new(&self.judges, source.clone());
        self.grade(&mut grader, Depth::FirstFailure)?;
        Ok(Judgement { declared: declared.verdicts, ..grader.judgement })
    }

    /// Stores the failure, and says how to repeat and keep it.
    pub fn offer_commands(&self, judgement: &mut Judgement, entry: &Entry, miss: &Miss) {
        let (case, options, repeats) = (&miss.test.case, self.options, miss.cause == Cause::Input);
        let is_stored = repeats && LastFailure::new(&entry.kata, &entry.path, &case.input).store(self.workspace);
        let is_written = case.location().is_some() && !miss.shrunk;
        let (seed, count) = (options.seed.to_string(), options.generate.map(|count| count.to_string()));
        let mut words = vec!["kata", "test", &judgement.solution];
        words.extend(options.repeated_flags.iter().map(String::as_str));
        if is_written && repeats {
            words.extend(["--case", &case.name]);
        } else if is_stored {
            words.push("--last");
        } else {
            words.extend(["--seed", &seed].into_iter().filter(|_| options.seed != 0));
            words.extend(count.iter().flat_map(|count| ["--generate", count]));
        }
        judgement.again = shlex::try_join(words).ok();
        let root = options.repeated_flags.chunks(2).filter(|flag| flag[0] == "--root").flatten().map(String::as_str);
        let keep = ["kata", "add", &entry.kata.0, "--last"].into_iter().chain(root);
        judgement.keep = shlex::try_join(keep).ok().filter(|_| is_stored && !is_written);
    }

    pub fn no_cases(&self) -> Diagnostic {
        let id = &self.judges.kata.id;
        Diagnostic::new(format!("{id} has no cases to run"), format!("add a [[case]] to katas/{id}/kata.toml"))
    }
}
