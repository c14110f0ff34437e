//! Finds the cases that `kata add --extremes` stores.

use super::Harness;
use crate::model::{BuildRole, Case, Diagnostic, KataId};
use crate::suite::{self, Checker, Judges, Selection, Suite, SuiteError};

impl Harness {
    /// Without names or answers.
    pub fn extremes(&self, id: &KataId) -> Result<Vec<Case>, SuiteError> {
        let bundle = self.workspace.load(id).map_err(SuiteError::Unusable)?;
        let judges = Judges::new(&self.engine, &bundle);
        judges.require_generation().map_err(SuiteError::Unusable)?;
        if judges.build_role() == Some(BuildRole::Required) {
            let help = "if its constraints and `validate` say it too, set `build = \"steers\"` under [generate]";
            return Err(Diagnostic::new(format!("only the `build` of {id} knows which inputs are legal"), help).into());
        }
        let suite =
            Suite::new(&judges, bundle.cases, bundle.problems, Selection { case: None, generate: None, seed: 0 })?;
        let found = suite::extremes(&mut Checker::new(&judges), &suite.cases, 0)?;
        Ok(found.into_iter().map(|test| Case { name: String::new(), expect: None, ..test.case }).collect())
    }
}
