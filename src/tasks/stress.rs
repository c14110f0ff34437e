//! `kata stress`: tries fresh cases until one fails, and reports it as `kata test` would.

use super::kata_run::KataRun;
use super::mistake::looks_like;
use super::{Harness, Options};
use crate::grade::{Cause, Deadline, Depth, Grader, Searched};
use crate::model::{Diagnostic, Event, Exit, Verdict};
use crate::plan::Entry;
use crate::suite::TestCase;
use crate::workspace;

impl Harness {
    /// Goes on until a case fails or the deadline has come.
    pub fn stress(&self, entry: &Entry, options: &Options, deadline: Deadline<'_>) -> Exit {
        self.engine.emit(Event::Started { seed: options.seed, solutions: 1 });
        let exit = self.search(entry, options, deadline).unwrap_or_else(|problems| self.refuse(problems));
        self.engine.emit(Event::Finished { exit });
        exit
    }

    fn search(&self, entry: &Entry, options: &Options, deadline: Deadline<'_>) -> Result<Exit, Vec<Diagnostic>> {
        let kata_run = KataRun::open(self, &entry.kata, options)?;
        let source = workspace::read_solution(&entry.path).map_err(|problem| vec![problem])?;
        kata_run.judges.require_generation()?;
        if kata_run.judges.is_own_judge(&source) {
            let message = format!("{} is the reference, so there is nothing to compare it with", source.path);
            return Err(vec![Diagnostic::new(message, "stress another solution against it")]);
        }
        self.engine.working(format!("building {}", source.path));
        let (lang, mut grader) = (source.lang, Grader::new(&kata_run.judges, source));
        let (Searched { cases, tally, peak_memory_kb, time }, stop) =
            match grader.tester.stress(options.seed, options.jobs, deadline) {
                Ok(searched) => (searched, None),
                Err(stop) => (Searched::default(), Some(stop)),
            };
        let cases: Vec<&TestCase> = cases.iter().collect();
        let concluded = stop.map_or_else(|| grader.conclude(&cases, tally, Depth::Shrunk), Err);
        let tally = concluded.map(Some).or_else(|stop| grader.stopped(stop).map(|()| None))?;
        let mut judgement = grader.judgement;
        (judgement.total, judgement.peak_memory_kb) = (judgement.passed + judgement.failed, peak_memory_kb);
        if judgement.verdict == Verdict::Accepted && judgement.total == 0 {
            return Err(vec![Diagnostic::new("the time was up before any case ran", "give it more time with `--for`")]);
        }
        if let Some(miss) =
            tally.as_ref().and_then(|tally| tally.misses.first()).filter(|miss| miss.cause == Cause::Input)
        {
            kata_run.offer_commands(&mut judgement, entry, miss);
        }
        let (exit, total) = (judgement.verdict.exit(), judgement.total);
        self.engine.emit(Event::Judged(Box::new(judgement)));
        if let Some(mistake) = tally.and_then(|tally| looks_like(&kata_run.judges, lang, &cases, &tally)) {
            self.engine.emit(Event::LooksLike(mistake));
        }
        if exit == Exit::Success {
            let seconds = time.as_secs_f64();
            let rate = total as f64 / seconds;
            self.engine.emit(Event::Notice(format!(
                "no failure in {seconds:.1} s, at {rate:.0} cases a second, from seed {}",
                options.seed
            )));
        }
        Ok(exit)
    }
}
