//! A kata with the programs that judge it: its rules and its oracle.

use std::sync::Arc;

use super::case::TestCase;
use super::error::SuiteError;
use crate::cache::Key;
use crate::exec::{Engine, Program};
use crate::language;
use crate::model::{BuildRole, Diagnostic, Interface, Kata, Limits, Rule, Signature, Source};
use crate::reader::bundle::Bundle;

pub struct Judges<'a> {
    pub engine: &'a Engine,
    pub kata: Kata,
    /// The functions that the rules program defines, in the order of its interface.
    pub defined: Vec<Rule>,
    false_rules: Vec<Diagnostic>,
    pub rules: Option<Arc<Program<'a>>>,
    pub references: Vec<Arc<Program<'a>>>,
    pub brute_force: Option<Source>,
    pub wrong: Vec<Source>,
    /// Whether the reference is a file that the user named for this run, and no more to be trusted than the solution.
    pub is_against: bool,
    /// Stands for everything that decides which cases are generated and how they are judged.
    pub key: Key,
}

impl<'a> Judges<'a> {
    pub fn new(engine: &'a Engine, bundle: &Bundle) -> Judges<'a> {
        let mut judges = Judges::of(engine, bundle);
        // An earlier release passed these over, and judged by the written cases.
        let is_idle =
            |reference: &Arc<Program<'_>>| reference.source.lang.is_later_addition() && reference.can_run().is_err();
        if judges.references.iter().all(is_idle) {
            judges.references.clear();
        }
        judges
    }

    fn of(engine: &'a Engine, bundle: &Bundle) -> Judges<'a> {
        let kata = bundle.kata.clone();
        let (defined, false_rules) = bundle.rules.as_ref().map(|rules| read_rules(rules, &kata)).unwrap_or_default();
        // They are not what is being tested.
        let lenient = |times| Limits { time: kata.limits.time * times, memory_mb: kata.limits.memory_mb.max(1024) };
        let program =
            |source: &Source, interface, limits| Arc::new(Program::new(engine, source.clone(), interface, limits));
        let functions = Interface::Functions(defined.iter().map(|rule| rule.function(&kata)).collect());
        let texts: Vec<&str> = bundle.rules.iter().chain(&bundle.references).map(|source| &*source.text).collect();
        Judges {
            engine,
            rules: bundle.rules.as_ref().map(|rules| program(rules, functions, lenient(10))),
            references: bundle
                .references
                .iter()
                .map(|source| program(source, kata.signature.interface(), lenient(2)))
                .collect(),
            brute_force: bundle.brute_force.clone(),
            wrong: bundle.wrong.clone(),
            is_against: false,
            key: Key::of_this_build(&(&bundle.definition, texts)),
            defined,
            false_rules,
            kata,
        }
    }

    /// With `other` in place of the kata's references.
    pub fn against(engine: &'a Engine, bundle: &mut Bundle, other: Source) -> Judges<'a> {
        bundle.references = vec![other];
        Judges { is_against: true, ..Judges::of(engine, bundle) }
    }

    pub fn solution(&self, source: Source) -> Arc<Program<'a>> {
        Arc::new(Program::new(self.engine, source, self.kata.signature.interface(), self.kata.limits))
    }

    /// Whether it is the oracle, and nothing but its own answer would judge it on a new input.
    pub fn is_own_judge(&self, source: &Source) -> bool {
        !self.judges_by_itself() && matches!(self.oracle(), Ok(Some(oracle)) if oracle.source == *source)
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.defined.contains(&rule)
    }

    /// None if the rules define no `build`.
    pub fn build_role(&self) -> Option<BuildRole> {
        let unstated = if self.has(Rule::Validate) { BuildRole::Always } else { BuildRole::Required };
        self.has(Rule::Build).then(|| self.kata.generation.build.unwrap_or(unstated))
    }

    /// Whether an input that keeps the constraints can still be illegal.
    pub fn may_object(&self) -> bool {
        self.has(Rule::Validate) || self.kata.judging.answer_range.is_some()
    }

    /// The first reference that can run here. It is an error that there are some and none can.
    pub fn oracle(&self) -> Result<Option<&Arc<Program<'a>>>, SuiteError> {
        match (self.references.iter().find(|reference| reference.can_run().is_ok()), self.references.first()) {
            (None, Some(first)) => first.can_run().map(|()| None).map_err(|why| SuiteError::of(first, why)),
            (oracle, _) => Ok(oracle),
        }
    }

    /// The oracle, unless judging needs no right answer.
    pub fn needed_oracle(&self) -> Result<Option<&Arc<Program<'a>>>, SuiteError> {
        if self.wants_right_answer() { self.oracle() } else { Ok(None) }
    }

    /// Whether judging takes a right answer that only a case or the oracle can give.
    pub fn wants_right_answer(&self) -> bool {
        let by_invariants_alone = self.references.is_empty() && !self.kata.judging.invariants.is_empty();
        !self.is_round_trip() && (self.has(Rule::Check) || (self.kata.judging.compares && !by_invariants_alone))
    }

    /// Whether anything besides equality with the oracle can find fault with an answer.
    fn judges_by_itself(&self) -> bool {
        self.is_round_trip() || self.has(Rule::Check) || !self.kata.judging.invariants.is_empty()
    }

    /// Whether an answer must equal the right one.
    pub fn wants_equality(&self) -> bool {
        self.kata.judging.compares && (!self.kata.judging.several_answers || self.lacks_check())
    }

    /// Whether equality judges answers of which several may be right.
    pub fn lacks_check(&self) -> bool {
        self.kata.judging.several_answers && !self.judges_by_itself()
    }

    /// Whether something can judge the answer to an input that no case has.
    pub fn can_judge_new_inputs(&self) -> bool {
        let has_oracle = !self.references.is_empty() && (self.is_against || !self.lacks_check());
        has_oracle || !self.wants_right_answer()
    }

    /// Whether the oracle's answers to new inputs are of use.
    pub fn asks_oracle(&self) -> bool {
        self.wants_right_answer() && self.can_judge_new_inputs()
    }

    /// Whether something judges the answer to this case. If not, it can only show a crash or an exceeded limit.
    pub fn compares(&self, test: &TestCase) -> bool {
        test.right_answer(&self.kata.signature).is_some() || !self.wants_right_answer()
    }

    /// Whether cases are generated and their answers judged.
    pub fn can_generate(&self) -> bool {
        self.kata.generation.enabled && self.can_judge_new_inputs()
    }

    /// What it takes until [`Judges::can_generate`].
    pub fn step_to_generation(&self) -> Option<String> {
        let id = &self.kata.id;
        Some(match () {
            () if self.can_generate() => return None,
            () if !self.kata.generation.enabled => {
                format!("settle the points listed in katas/{id}/kata.toml, if any, and remove `enabled = false`")
            }
            () if self.references.is_empty() => {
                format!("save a brute force as solutions/{id}/reference.<ext>, or name one with `--against FILE`")
            }
            () => format!("define `check` in katas/{id}/rules.<ext>, because several answers can be right"),
        })
    }

    /// For commands that have nothing but generated cases to work with.
    pub fn require_generation(&self) -> Result<(), Vec<Diagnostic>> {
        let (id, mut problems) = (&self.kata.id, self.problems());
        problems
            .extend(self.step_to_generation().map(|help| Diagnostic::new(format!("{id} generates no cases"), help)));
        if problems.is_empty() { Ok(()) } else { Err(problems) }
    }

    pub fn is_round_trip(&self) -> bool {
        matches!(self.kata.signature, Signature::RoundTrip(_))
    }

    /// What is wrong in how `kata.toml` and the rules program fit together.
    pub fn problems(&self) -> Vec<Diagnostic> {
        let id = &self.kata.id;
        let mut problems = self.false_rules.clone();
        let mut problem = |message: String, help: &str| problems.push(Diagnostic::new(message, help));
        if let Some(rules) = self.rules.as_ref().filter(|_| self.defined.is_empty() && self.false_rules.is_empty()) {
            problem(
                format!("{} defines no rule", rules.source.path),
                "define validate, build, check or explain, or remove the file",
            );
        }
        if !self.kata.judging.compares && !self.judges_by_itself() {
            problem(
                format!("{id} has `compare = \"none\"`, so nothing judges its answers"),
                "list `invariants`, or define `check` in a rules program",
            );
        }
        match (self.has(Rule::Build), self.kata.generation.raw.is_empty()) {
            (true, true) => problem(
                format!("the rules of {id} define `build`, but no random values are generated for it"),
                "add a [[generate.param]] for each of its parameters",
            ),
            (false, false) => problem(
                format!("{id} has [[generate.param]] tables, but no `build` takes them"),
                "define `build` in its rules program",
            ),
            _ => {}
        }
        problems
    }
}

/// The rules of a program, and a problem for each that is written in a way that cannot be called.
fn read_rules(rules: &Source, kata: &Kata) -> (Vec<Rule>, Vec<Diagnostic>) {
    let outline = language::of(rules.lang).outline(&rules.text);
    let count = |rule: Rule| rule.function(kata).passed_params().count();
    let problems = outline.false_rules(count).into_iter().map(|found| {
        let (name, line) = (found.name, outline.line(found));
        Diagnostic::new(
            format!("`{name}` on line {line} of {} is a variable or an import, so it cannot be a rule", rules.path),
            format!("define `{name}` as a plain function, which may call another; if it is not a rule, rename it"),
        )
    });
    (outline.rules(count), problems.collect())
}
