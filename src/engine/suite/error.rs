//! What keeps a kata from judging, and what ends a run early.

use crate::exec::{Program, Unrunnable};
use crate::model::Diagnostic;

/// Why a kata cannot judge.
#[derive(Clone, Debug)]
pub enum SuiteError {
    /// Something that the user can fix in a file or by installing a tool.
    Unusable(Vec<Diagnostic>),
    /// The reference or the rules failed.
    Judge(String),
}

impl SuiteError {
    /// For a notice, where the run goes on without what failed.
    pub fn words(&self) -> String {
        match self {
            SuiteError::Unusable(problems) => {
                problems.iter().take(1).map(|problem| format!("{}; {}", problem.message, problem.help)).collect()
            }
            SuiteError::Judge(words) => words.clone(),
        }
    }

    pub fn of(program: &Program<'_>, why: Unrunnable) -> SuiteError {
        let path = &program.source.path;
        match why {
            Unrunnable::Missing(help) => {
                Diagnostic::new(format!("{path} is needed to judge, and cannot run here"), help).into()
            }
            Unrunnable::Rejected { message, .. } => {
                Diagnostic::new(format!("{path} is needed to judge, and does not compile:\n{message}"), "fix that file")
                    .into()
            }
            Unrunnable::Failed { no_answer, .. } => {
                SuiteError::Judge(format!("{path} failed as it was loaded: {}", no_answer.located()))
            }
            Unrunnable::Broken(message) => SuiteError::Judge(message),
        }
    }
}

/// What ends a run early: the program that is being run, or those that judge it.
pub enum Stop {
    Program(Unrunnable),
    Judge(SuiteError),
}

impl From<Unrunnable> for Stop {
    fn from(why: Unrunnable) -> Stop {
        Stop::Program(why)
    }
}

impl From<SuiteError> for Stop {
    fn from(error: SuiteError) -> Stop {
        Stop::Judge(error)
    }
}

impl From<Diagnostic> for SuiteError {
    fn from(problem: Diagnostic) -> SuiteError {
        SuiteError::Unusable(vec![problem])
    }
}
