//! The work of each command that runs code, in a file named after the command. What it finds goes out as events.

mod bless;
mod check;
mod debug;
mod doctor;
mod exposure;
mod extremes;
mod growth;
mod harness;
mod kata_run;
mod mistake;
mod mutants;
mod parallel;
mod prepare;
mod run;
mod samples;
mod stress;
mod test;

use std::collections::{BTreeSet, HashMap};
use std::num::NonZeroUsize;
use std::path::PathBuf;

pub use bless::Opinion;
pub use debug::{Debugging, Shown};
pub use harness::Harness;
pub use prepare::prepare;
pub use run::Ran;

use crate::model::KataId;
use crate::suite::Selection;
use crate::workspace::LastFailure;

#[derive(Clone, Debug)]
pub struct Options {
    /// Only cases whose name holds this.
    pub case: Option<String>,
    /// Only the examples of the statement, and no word of any other input.
    pub examples: bool,
    /// Whether a verdict goes into the user's progress.
    pub is_attempt: bool,
    /// Only this failure.
    pub last: Option<LastFailure>,
    pub case_files: Vec<PathBuf>,
    /// A solution that takes the place of the kata's references.
    pub against: Option<PathBuf>,
    /// For each kata that has some, the file of its private cases.
    pub private_files: HashMap<KataId, PathBuf>,
    /// Whether the plan is a part of the work, in which it is no fault that no case runs.
    pub may_be_idle: bool,
    /// In place of the kata's own count.
    pub generate: Option<usize>,
    /// The katas for which no case is generated.
    pub written_only: BTreeSet<KataId>,
    pub seed: u64,
    pub jobs: NonZeroUsize,
    /// The flags, each followed by its value, without which a command to repeat a failure would not work.
    pub repeated_flags: Vec<String>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            case: None,
            examples: false,
            is_attempt: false,
            last: None,
            case_files: Vec::new(),
            against: None,
            private_files: HashMap::new(),
            may_be_idle: false,
            generate: None,
            written_only: BTreeSet::new(),
            seed: 0,
            jobs: NonZeroUsize::MIN,
            repeated_flags: Vec::new(),
        }
    }
}

impl Options {
    fn selection(&self, kata: &KataId) -> Selection<'_> {
        let generate = if self.written_only.contains(kata) { Some(0) } else { self.generate };
        Selection { case: self.case.as_deref(), generate, seed: self.seed }
    }
}
