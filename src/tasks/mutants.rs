//! `kata check --mutants`: the cases of a plain run must catch each small fault that is planted in the reference.

use std::mem;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use super::kata_run::KataRun;
use super::{Harness, Options, parallel};
use crate::exec::{Pace, Pacing};
use crate::grade::{Depth, Grader, Hunt};
use crate::language::python_mutants::{Mutant, plant};
use crate::model::{Diagnostic, Event, Exit, Failure, Judgement, KataId, Lang, MutantCounts, Mutants, Source, Verdict};
use crate::suite::Stop;

/// What the mutants of one reference share.
struct Mutation<'p, 'a> {
    kata_run: &'p KataRun<'a>,
    reference: &'p Source,
    pace: Arc<Pace>,
    hunt: Hunt,
}

enum Finding {
    DoesNotLoad,
    Caught,
    Hole(Box<Failure>),
    Harmless,
}

/// Why the mutants of a kata say nothing.
enum Obstacle {
    /// The words follow "because".
    Skipped(String),
    /// The unchanged reference is not accepted, or something could not be judged.
    Failed(Box<Judgement>),
    Unusable(Vec<Diagnostic>),
}

impl Harness {
    pub fn check_mutants(&self, ids: Vec<KataId>, lists_harmless: bool, options: &Options) -> Exit {
        self.engine.emit(Event::Started { seed: options.seed, solutions: 0 });
        let jobs_each = NonZeroUsize::new(options.jobs.get() / ids.len().max(1)).unwrap_or(NonZeroUsize::MIN);
        let counted = Mutex::new(Vec::new());
        let done = parallel::in_parallel(self, ids, options.jobs, |id, emit| {
            let (event, exit) = match try_mutants(&KataRun::open(self, &id, options)?, options.seed, jobs_each) {
                Ok(mut mutants) => {
                    counted.lock().expect("counting cannot panic").push(mutants.counts);
                    mutants.harmless.retain(|_| lists_harmless);
                    let exit = if mutants.holes.is_empty() { Exit::Success } else { Exit::NotAccepted };
                    (Event::Mutated(Box::new(mutants)), exit)
                }
                Err(Obstacle::Skipped(why)) => {
                    (Event::Notice(format!("{id} is skipped, because {why}")), Exit::Success)
                }
                Err(Obstacle::Failed(judgement)) => {
                    let exit = judgement.verdict.exit();
                    (Event::Judged(judgement), exit)
                }
                Err(Obstacle::Unusable(problems)) => return Err(problems),
            };
            emit(event);
            Ok(exit)
        });
        let (counted, mut exit) = (counted.into_inner().expect("counting cannot panic"), done.exit);
        if counted.is_empty() && exit == Exit::Success && !options.may_be_idle {
            let help = "`--mutants` needs a kata that generates cases and has a reference in Python";
            exit = self.refuse(vec![Diagnostic::new("no mutant was tried", help)]);
        }
        self.engine.emit(Event::MutantsCounted(counted.into_iter().fold(MutantCounts::default(), MutantCounts::plus)));
        self.engine.emit(Event::Finished { exit });
        exit
    }
}

fn try_mutants(kata_run: &KataRun<'_>, seed: u64, jobs: NonZeroUsize) -> Result<Mutants, Obstacle> {
    let (judges, id) = (&kata_run.judges, &kata_run.judges.kata.id);
    let reference = judges.references.iter().map(|program| &program.source).find(|source| source.lang == Lang::Python);
    let Some(reference) = reference else {
        return Err(Obstacle::Skipped(format!("it has no Python reference; write solutions/{id}/reference.py")));
    };
    if !judges.can_generate() {
        return Err(Obstacle::Skipped("it generates no cases, so nothing can search for a hole".to_owned()));
    }
    let (mutation, planted) = (Mutation::prepare(kata_run, reference, seed)?, plant(&reference.text));
    let findings = parallel::map(&planted, jobs, |mutant| mutation.try_mutant(mutant));
    let (mut caught, mut holes, mut harmless) = (0, Vec::new(), Vec::new());
    for (Mutant { change, .. }, finding) in planted.into_iter().zip(findings) {
        match finding? {
            Finding::DoesNotLoad => {}
            Finding::Caught => caught += 1,
            Finding::Hole(failure) => holes.push((change, *failure)),
            Finding::Harmless => harmless.push(change),
        }
    }
    let counts = MutantCounts { caught, holes: holes.len(), harmless: harmless.len() };
    if counts == MutantCounts::default() {
        return Err(Obstacle::Skipped(format!("{} has no place for a fault", reference.path)));
    }
    Ok(Mutants { kata: id.clone(), file: reference.path.clone(), counts, holes, harmless })
}

impl<'p, 'a> Mutation<'p, 'a> {
    /// Runs the unchanged reference on every case, which it must pass, and takes its times.
    fn prepare(kata_run: &'p KataRun<'a>, reference: &'p Source, seed: u64) -> Result<Mutation<'p, 'a>, Obstacle> {
        if kata_run.suite().is_ok_and(|suite| suite.cases.is_empty()) {
            return Err(vec![kata_run.no_cases()].into());
        }
        // The oracle itself would get only the written cases. With one more line it is a solution like any other.
        let copy = Source { text: format!("{}\n", reference.text).into(), ..reference.clone() };
        let mut grader = Grader::new(&kata_run.judges, copy);
        grader.tester.runner.pacing = Pacing::Records(Pace::default());
        kata_run.grade(&mut grader, Depth::Shrunk)?;
        let hunt = match grader.judgement.verdict {
            Verdict::Accepted => Hunt::prepare(&mut grader, seed).map_err(|stop| stopped(&mut grader, stop))?,
            _ => None,
        };
        match (hunt, mem::take(&mut grader.tester.runner.pacing)) {
            (Some(hunt), Pacing::Records(pace)) => Ok(Mutation { kata_run, reference, pace: Arc::new(pace), hunt }),
            _ => Err(Obstacle::Failed(Box::new(grader.judgement))),
        }
    }

    fn try_mutant(&self, mutant: &Mutant) -> Result<Finding, Obstacle> {
        let mut grader = self.plain_run(mutant, Pacing::Follows(self.pace.clone()))?;
        let Judgement { verdict, passed, failed, total, .. } = grader.judgement;
        // It may be merely slower, and the kata's own limits may let it pass.
        let was_cut_short = verdict.is_limit() && passed * 2 > total;
        if verdict != Verdict::Accepted && !was_cut_short {
            return Ok(if failed == 0 { Finding::DoesNotLoad } else { Finding::Caught });
        }
        let failure = self.hunt.search(&mut grader, !was_cut_short).map_err(|stop| stopped(&mut grader, stop))?;
        Ok(match failure {
            None if was_cut_short => Finding::Caught,
            None => Finding::Harmless,
            Some(_) if was_cut_short && self.plain_run(mutant, Pacing::None)?.judgement.failed > 0 => Finding::Caught,
            Some(failure) => Finding::Hole(Box::new(failure)),
        })
    }

    fn plain_run(&self, mutant: &Mutant, pacing: Pacing) -> Result<Grader<'p, 'a>, Obstacle> {
        let source = Source { text: mutant.text.as_str().into(), ..self.reference.clone() };
        let mut grader = Grader::new(&self.kata_run.judges, source);
        grader.tester.runner.pacing = pacing;
        self.kata_run.grade(&mut grader, Depth::FirstFailure)?;
        match grader.judgement.verdict {
            Verdict::JudgeError | Verdict::Skipped => Err(Obstacle::Failed(Box::new(grader.judgement))),
            _ => Ok(grader),
        }
    }
}

fn stopped(grader: &mut Grader<'_, '_>, stop: Stop) -> Obstacle {
    grader.stopped(stop).map_or_else(Obstacle::Unusable, |()| Obstacle::Failed(Box::new(grader.judgement.clone())))
}

impl From<Vec<Diagnostic>> for Obstacle {
    fn from(problems: Vec<Diagnostic>) -> Obstacle {
        Obstacle::Unusable(problems)
    }
}
