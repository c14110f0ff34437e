//! Chooses the generated cases that `kata show --generated` prints.

use super::Harness;
use crate::model::{Case, KataId};
use crate::suite::{Judges, Selection, Suite, SuiteError};

impl Harness {
    /// At most `count` of a plain run's cases, from small to large, each with its answer where one is known.
    pub fn samples(&self, id: &KataId, count: usize) -> Result<Vec<Case>, SuiteError> {
        let bundle = self.workspace.load(id).map_err(SuiteError::Unusable)?;
        let judges = Judges::new(&self.engine, &bundle);
        judges.require_generation().map_err(SuiteError::Unusable)?;
        let generate = (count > judges.kata.generation.count).then_some(count);
        let cases =
            Suite::new(&judges, Vec::new(), bundle.problems, Selection { case: None, generate, seed: 0 })?.cases;
        // The largest quarter would fill the screen, so it comes only if it is needed.
        let (readable, count) = ((cases.len() * 3 / 4).max(count).min(cases.len()), count.min(cases.len()));
        let chosen = (1..=count).map(|number| &cases[number * readable / count - 1]);
        Ok(chosen.map(|test| Case { expect: test.oracle_answer.clone(), ..test.case.clone() }).collect())
    }
}
