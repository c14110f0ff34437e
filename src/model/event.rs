//! The one stream of events from which every report is made.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Diagnostic, Exit, KataId, Lang, Location, Share, Source, Type, Value, Verdict, Witness};

/// Judgements come in the order of the plan, however many run at once.
#[derive(Clone, Debug)]
pub enum Event {
    Started {
        seed: u64,
        solutions: usize,
    },
    /// What is going on now, for a progress line. It is no part of the result.
    Working(String),
    /// The same, for a wait of seconds that the user is told of even where there is no progress line.
    Waiting(String),
    Notice(String),
    Problem(Diagnostic),
    Judged(Box<Judgement>),
    /// The known mistake that the solution just judged answers like. It comes apart, so as not to delay the verdict.
    LooksLike(String),
    /// `kata check` found the kata sound, having tried so many of each.
    Proved {
        kata: KataId,
        cases: usize,
        references: usize,
        mistakes: usize,
        starters: usize,
        /// How many cases the brute force finished, if there is one.
        brute_forced: Option<usize>,
    },
    /// `kata check --mutants` is done with a kata.
    Mutated(Box<Mutants>),
    /// It is done with all of them.
    MutantsCounted(MutantCounts),
    /// Source files in a walked folder that match no kata.
    Unrecognised(Vec<String>),
    /// The reports are to show how each person is doing. It comes before any judgement.
    ByPerson(Board),
    /// More for the reports that are pages, such as a part of an interview's debrief.
    Appendix {
        title: &'static str,
        text: String,
    },
    /// The run is one shard of a larger one.
    Sharded(Share),
    Finished {
        exit: Exit,
    },
}

#[derive(Clone, Debug)]
pub struct Board {
    /// The title and katas of the study list that people are measured by.
    pub list: Option<(String, Vec<KataId>)>,
}

/// All that was found about one solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub kata: KataId,
    /// The path as reports show it.
    pub solution: String,
    /// Whose it is, where its path says so.
    pub person: Option<String>,
    pub language: Lang,
    pub verdict: Verdict,
    /// About the solution as a whole: the compiler's words, why it was skipped, what failed in the judge.
    pub message: Option<String>,
    /// The line of the solution that `message` speaks of.
    pub line: Option<usize>,
    pub warnings: Vec<String>,
    pub passed: usize,
    pub failed: usize,
    /// Cases that neither passed nor failed were not run.
    pub total: usize,
    /// How many of the cases that ran had something to judge their answer.
    pub compared: usize,
    /// Whether it is accepted on the strength of written cases alone.
    pub written_only: bool,
    /// How to have generated cases judged too.
    pub next_step: Option<String>,
    /// The smallest first. There may be fewer than `failed`.
    pub failures: Vec<Failure>,
    /// CPU time of the slowest case.
    pub slowest: Duration,
    pub peak_memory_kb: u64,
    /// Commands to copy, ready for a shell: one repeats the first failure, and one stores it as a case.
    pub again: Option<String>,
    pub keep: Option<String>,
    /// The line that defines the kata's function or class.
    pub definition_line: Option<usize>,
    /// The part of the counts that is of private cases.
    pub private: Option<Count>,
    /// For a known mistake that is held to its first line: the verdicts that it may get.
    pub declared: Vec<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub passed: usize,
    pub failed: usize,
    pub total: usize,
}

impl Judgement {
    /// Before any case has run.
    pub fn new(kata: &KataId, solution: &Source) -> Judgement {
        Judgement {
            kata: kata.clone(),
            solution: solution.path.clone(),
            person: None,
            language: solution.lang,
            verdict: Verdict::Skipped,
            message: None,
            line: None,
            warnings: Vec::new(),
            passed: 0,
            failed: 0,
            total: 0,
            compared: 0,
            written_only: false,
            next_step: None,
            failures: Vec::new(),
            slowest: Duration::ZERO,
            peak_memory_kb: 0,
            again: None,
            keep: None,
            definition_line: None,
            private: None,
            declared: Vec::new(),
        }
    }

    /// The verdict as it counts in a run: a known mistake is right when it fails as it declares.
    pub fn standing(&self) -> Verdict {
        match self.verdict {
            verdict @ (Verdict::Skipped | Verdict::JudgeError) => verdict,
            Verdict::Accepted if !self.declared.is_empty() => Verdict::WrongAnswer,
            verdict if self.declared.contains(&verdict) => Verdict::Accepted,
            verdict => verdict,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub case: String,
    pub location: Option<Location>,
    /// Whether `input` was reduced from that of the case.
    pub shrunk: bool,
    pub verdict: Verdict,
    pub input: Vec<Argument>,
    /// None for a class, whose input is `calls` and `args`, and whose answers hold a result for each call.
    pub answer_type: Option<Type>,
    pub expected: Option<Value>,
    /// It may be of any type, or absent when nothing came back that is a value.
    pub actual: Option<Value>,
    pub message: String,
    pub witness: Option<Witness>,
    /// The solution's own lines that led to an error, the innermost first.
    pub trace: Vec<Frame>,
    pub printed: String,
    /// From the rules program's `explain`.
    pub explanation: Option<String>,
    /// What else is known: a likely cause, or that the case passes when run alone.
    pub notes: Vec<String>,
    pub caveats: Caveats,
}

/// Where a failure is not simply an input, its one right answer, and what was returned instead.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caveats {
    /// Other answers than `expected` may be right too.
    pub one_of_many: bool,
    /// `actual` was not returned: it is the argument of this name after the call.
    pub in_place: Option<String>,
    /// The input alone does not bring the failure about, so no smaller one was looked for.
    pub passes_alone: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    pub name: String,
    pub ty: Type,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub line: usize,
    #[serde(default)]
    pub function: Option<String>,
    /// The text of that line.
    #[serde(default)]
    pub code: String,
}

/// What became of the faults that were planted in a kata's reference.
#[derive(Clone, Debug)]
pub struct Mutants {
    pub kata: KataId,
    /// The reference's path as reports show it.
    pub file: String,
    pub counts: MutantCounts,
    /// Faults that the plain run accepts, each with an input that shows it.
    pub holes: Vec<(ChangedLine, Failure)>,
    /// Empty unless the list was asked for.
    pub harmless: Vec<ChangedLine>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MutantCounts {
    pub caught: usize,
    pub holes: usize,
    pub harmless: usize,
}

impl MutantCounts {
    pub fn plus(self, MutantCounts { caught, holes, harmless }: MutantCounts) -> MutantCounts {
        MutantCounts { caught: self.caught + caught, holes: self.holes + holes, harmless: self.harmless + harmless }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangedLine {
    pub line: usize,
    pub before: String,
    pub after: String,
}
