//! `kata check`: a kata's references and brute force must pass, and its starters and known mistakes must fail.

use std::collections::HashMap;

use super::Harness;
use super::kata_run::KataRun;
use super::mistake::{breach, is_for_its_language_only};
use super::{Options, parallel};
use crate::grade::{Depth, Grader};
use crate::language;
use crate::model::{Diagnostic, Event, Exit, Judgement, KataId, Lang, Source, Verdict};
use crate::suite::{SuiteError, TestCase};

/// A reference should pass with this many times its time to spare.
const HEADROOM: u32 = 3;
/// A brute force should finish at least so many.
const FEW_CASES: usize = 20;

struct Check<'p, 'a> {
    kata_run: &'p KataRun<'a>,
    emit: &'p mut dyn FnMut(Event),
    exit: Exit,
}

impl Harness {
    /// Starters are tried in each of `languages` that is installed.
    pub fn check(&self, ids: Vec<KataId>, languages: &[Lang], options: &Options) -> Exit {
        self.engine.emit(Event::Started { seed: options.seed, solutions: 0 });
        let done = parallel::in_parallel(self, ids, options.jobs, |id, emit| {
            Check { kata_run: &KataRun::open(self, &id, options)?, emit, exit: Exit::Success }.make(languages)
        });
        self.engine.emit(Event::Finished { exit: done.exit });
        done.exit
    }
}

impl Check<'_, '_> {
    fn make(mut self, languages: &[Lang]) -> Result<Exit, Vec<Diagnostic>> {
        let judges = &self.kata_run.judges;
        let suite = match self.kata_run.suite() {
            Ok(suite) if suite.cases.is_empty() => return Err(vec![self.kata_run.no_cases()]),
            Ok(suite) => suite,
            Err(SuiteError::Unusable(problems)) => return Err(problems),
            Err(SuiteError::Judge(message)) => {
                self.fault(Exit::JudgeError, Diagnostic::new(message, "fix the reference or the rules"));
                return Ok(self.exit);
            }
        };
        suite.notices.iter().for_each(|notice| (self.emit)(Event::Notice(notice.clone())));
        self.note_monotony(&suite.cases);
        if judges.references.is_empty() {
            let id = &judges.kata.id;
            (self.emit)(Event::Notice(format!(
                "{id} has no reference to confirm its answers, so they are taken as written, and no generated answer is \
                 compared. Its files, constraints, rules, mistakes and starters are checked. For the rest, write \
                 solutions/{id}/reference.<ext>"
            )));
        }
        let mut references = 0;
        for reference in &judges.references {
            references += usize::from(self.prove_reference(&reference.source)?);
        }
        let brute_forced = match &judges.brute_force {
            Some(source) => self.prove_brute_force(source, &suite.cases)?,
            None => None,
        };
        let mut mistakes = 0;
        for wrong in &judges.wrong {
            mistakes += usize::from(self.prove_mistake(wrong)?);
        }
        let mut starters = 0;
        for &lang in languages {
            starters += usize::from(self.prove_starter(lang)?);
        }
        if self.exit == Exit::Success {
            let (kata, cases) = (judges.kata.id.clone(), suite.cases.len());
            (self.emit)(Event::Proved { kata, cases, references, mistakes, starters, brute_forced });
        }
        Ok(self.exit)
    }

    /// How many cases it finished, if it could be tried here and passed them.
    fn prove_brute_force(&mut self, source: &Source, cases: &[TestCase]) -> Result<Option<usize>, Vec<Diagnostic>> {
        let mut grader = Grader::new(&self.kata_run.judges, source.clone());
        grader.grade_brute_force(cases).or_else(|stop| grader.stopped(stop))?;
        let Some(judgement) = self.unless_skipped(grader.judgement) else { return Ok(None) };
        if judgement.verdict != Verdict::Accepted {
            self.show(judgement);
            return Ok(None);
        }
        if judgement.passed < FEW_CASES.min(cases.len() / 4).max(1) {
            let finished = judgement.passed;
            (self.emit)(Event::Notice(format!(
                "{} finishes only {finished} of the cases in time, so it proves little; make it faster",
                source.path
            )));
        }
        Ok(Some(judgement.passed))
    }

    /// This and the next two say whether the program could be tried here.
    fn prove_reference(&mut self, source: &Source) -> Result<bool, Vec<Diagnostic>> {
        let Some(judgement) = self.grade(source, Depth::Shrunk)? else { return Ok(false) };
        let limit = self.kata_run.judges.kata.limits.for_language(source.lang).time;
        if judgement.verdict != Verdict::Accepted {
            self.show(judgement);
            return Ok(true);
        }
        if judgement.slowest * HEADROOM > limit {
            let (used, limit) = (judgement.slowest.as_millis(), limit.as_millis());
            (self.emit)(Event::Notice(format!(
                "{} is near the time limit: {used} of {limit} ms; raise `time_ms`",
                source.path
            )));
        }
        for warning in &judgement.warnings {
            (self.emit)(Event::Notice(format!("{}: {warning}", source.path)));
        }
        Ok(true)
    }

    fn prove_mistake(&mut self, source: &Source) -> Result<bool, Vec<Diagnostic>> {
        let judgement = self.kata_run.grade_mistake(source)?;
        let Some(judgement) = self.unless_skipped(judgement) else {
            if is_for_its_language_only(&self.kata_run.judges.kata.id, source) {
                return Ok(false);
            }
            let message = format!("{} cannot be tried here, so nothing shows that it is caught", source.path);
            self.fault(Exit::Unusable, Diagnostic::new(message, "`kata doctor` says how to install its toolchain"));
            return Ok(false);
        };
        if let Some(problem) = breach(&judgement) {
            if judgement.verdict != Verdict::Accepted {
                self.show(judgement);
            }
            self.fault(Exit::NotAccepted, problem);
        }
        Ok(true)
    }

    fn prove_starter(&mut self, lang: Lang) -> Result<bool, Vec<Diagnostic>> {
        let judges = &self.kata_run.judges;
        if judges.engine.toolchains.get(lang, &judges.engine.cache).is_err() {
            return Ok(false);
        }
        let text = language::of(lang).starter(&judges.kata.signature);
        let source = Source { path: format!("starter.{}", lang.extensions()[0]), lang, text: text.into() };
        let Some(judgement) = self.grade(&source, Depth::FirstFailure)? else { return Ok(false) };
        if judgement.verdict == Verdict::Accepted {
            let message = format!("the empty {lang} starter passes every case of {}", judges.kata.id);
            self.fault(Exit::NotAccepted, Diagnostic::new(message, "add a case that takes some work"));
        } else if judgement.failures.is_empty() {
            self.show(judgement);
        }
        Ok(true)
    }

    fn grade(&mut self, source: &Source, depth: Depth) -> Result<Option<Judgement>, Vec<Diagnostic>> {
        let mut grader = Grader::new(&self.kata_run.judges, source.clone());
        self.kata_run.grade(&mut grader, depth)?;
        Ok(self.unless_skipped(grader.judgement))
    }

    /// None, with a notice, when it had to be skipped.
    fn unless_skipped(&mut self, judgement: Judgement) -> Option<Judgement> {
        if judgement.verdict != Verdict::Skipped {
            return Some(judgement);
        }
        let why = judgement.message.unwrap_or_default();
        (self.emit)(Event::Notice(format!("{} was skipped: {why}", judgement.solution)));
        None
    }

    /// Generated cases that nearly all have one answer would pass a solution that only ever gives it.
    fn note_monotony(&mut self, cases: &[TestCase]) {
        let answers: Vec<_> = cases
            .iter()
            .filter(|test| test.case.is_generated())
            .filter_map(|test| test.oracle_answer.as_ref())
            .collect();
        let mut counts: HashMap<String, usize> = HashMap::new();
        answers
            .iter()
            .filter(|answer| answer.weight() < 10)
            .for_each(|answer| *counts.entry(answer.brief()).or_default() += 1);
        if let Some((answer, count)) =
            counts.into_iter().find(|(_, count)| answers.len() >= 50 && count * 10 > answers.len() * 9)
        {
            let (id, all) = (&self.kata_run.judges.kata.id, answers.len());
            (self.emit)(Event::Notice(format!(
                "{id}: {count} of {all} generated cases have the answer {answer}; a `build` rule could reach others"
            )));
        }
    }

    fn show(&mut self, judgement: Judgement) {
        self.exit = self.exit.max(judgement.verdict.exit());
        (self.emit)(Event::Judged(Box::new(judgement)));
    }

    fn fault(&mut self, exit: Exit, problem: Diagnostic) {
        self.exit = self.exit.max(exit);
        (self.emit)(Event::Problem(problem));
    }
}
