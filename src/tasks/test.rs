//! `kata test`: judges every solution of a plan.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::Harness;
use super::kata_run::KataRun;
use super::{Options, parallel};
use crate::model::{Diagnostic, Event, Exit};
use crate::plan::{Entry, Plan};

impl Harness {
    /// Judges every solution of the plan.
    pub fn test(&self, plan: Plan, options: &Options) -> Exit {
        self.engine.emit(Event::Started { seed: options.seed, solutions: plan.entries.len() });
        plan.notices.into_iter().for_each(|notice| self.engine.emit(Event::Notice(notice)));
        let mut exit = self.refuse(plan.problems);
        // A kata's cases are let go when the last of its solutions is done with them.
        let mut kata_runs = HashMap::new();
        let with_kata_run = |entry: Entry| (Arc::clone(kata_runs.entry(entry.kata.clone()).or_default()), entry);
        let work: Vec<(Arc<OnceLock<_>>, _)> = plan.entries.into_iter().map(with_kata_run).collect();
        drop(kata_runs);
        let done = parallel::in_parallel(self, work, options.jobs, |(kata_run, entry), emit| {
            let kata_run = kata_run.get_or_init(|| KataRun::open(self, &entry.kata, options));
            kata_run.as_ref().map_err(Vec::clone)?.judge(&entry, &mut |mut event| {
                if let Event::Judged(judgement) = &mut event {
                    judgement.person.clone_from(&entry.person);
                }
                emit(event);
            })
        });
        exit = exit.max(done.exit);
        if !plan.unrecognised.is_empty() {
            self.engine.emit(Event::Unrecognised(plan.unrecognised));
        }
        if exit == Exit::Success && done.cases_run == 0 && !options.may_be_idle {
            self.engine.emit(Event::Problem(nothing_ran(options)));
            exit = Exit::Unusable;
        }
        self.engine.emit(Event::Finished { exit });
        exit
    }
}

pub fn nothing_ran(options: &Options) -> Diagnostic {
    match &options.case {
        Some(text) => {
            Diagnostic::new(format!("no case has {text:?} in its name"), "give `--case` a part of a case's name")
        }
        None => Diagnostic::new("no case ran", "name a solution that can run here: kata test FILE"),
    }
}
