//! `kata growth`: times a solution and the reference at doubling sizes.

use super::Harness;
use super::Options;
use super::kata_run::KataRun;
use crate::exec::Runner;
use crate::grade::{curve, doubling_inputs};
use crate::model::{Curve, Diagnostic};
use crate::plan::Entry;
use crate::suite::SuiteError;
use crate::workspace;

impl Harness {
    /// The solution's curve, then the reference's if there is one that runs here.
    pub fn growth(&self, entry: &Entry, options: &Options) -> Result<Vec<Curve>, SuiteError> {
        let kata_run = KataRun::open(self, &entry.kata, options).map_err(SuiteError::Unusable)?;
        let (judges, source) = (&kata_run.judges, workspace::read_solution(&entry.path)?);
        judges.require_generation().map_err(SuiteError::Unusable)?;
        let inputs = doubling_inputs(judges).collect::<Result<Vec<_>, _>>()?;
        // Constant factors belong to the language, so a reference in the same one is the fairer comparison.
        let others =
            judges.references.iter().filter(|reference| reference.source != source && reference.can_run().is_ok());
        let reference = others.min_by_key(|reference| reference.source.lang != source.lang);
        let sources = [source].into_iter().chain(reference.map(|reference| reference.source.clone()));
        let timed = sources.map(|source| {
            let program = judges.solution(source);
            let cannot_run = |why| match SuiteError::of(&program, why) {
                SuiteError::Judge(message) => SuiteError::Judge(message),
                SuiteError::Unusable(_) => {
                    Diagnostic::new(format!("{} cannot run", program.source.path), "`kata test` on it says why").into()
                }
            };
            curve(judges, &mut Runner::new(program.clone()), &inputs, &|_| false).map_err(cannot_run)
        });
        timed.collect()
    }
}
