//! Times a solution and the reference at doubling sizes.

use std::time::Duration;

use super::Harness;
use super::Options;
use super::kata_run::KataRun;
use crate::exec::{NoAnswer, Runner};
use crate::generate::Draw;
use crate::model::{Curve, Diagnostic, Point, Signature, Value};
use crate::plan::Entry;
use crate::run::Outcome;
use crate::suite::{Checker, SuiteError, TestCase, drawn};
use crate::workspace;

/// Inputs of each size, in different shapes. The slowest counts, for growth is about the worst case.
const SHAPES: usize = 4;
/// A call is repeated until this much time has gone into it, and its best time counts.
const WORTH_MEASURING: Duration = Duration::from_millis(10);
const MOST_REPEATS: usize = 25;
/// No larger size is tried after a call that took this long.
const LONG_ENOUGH: Duration = Duration::from_millis(250);

impl Harness {
    /// The solution's curve, then the reference's if there is one that runs here.
    pub fn growth(&self, entry: &Entry, options: &Options) -> Result<Vec<Curve>, SuiteError> {
        let kata_run = KataRun::open(self, &entry.kata, options).map_err(SuiteError::Unusable)?;
        let (judges, source) = (&kata_run.judges, workspace::read_solution(&entry.path)?);
        judges.require_generation().map_err(SuiteError::Unusable)?;
        let sizes = sizes(&mut Checker::new(judges), options.seed)?;
        // Constant factors belong to the language, so a reference in the same one is the fairer comparison.
        let others =
            judges.references.iter().filter(|reference| reference.source != source && reference.can_run().is_ok());
        let reference = others.min_by_key(|reference| reference.source.lang != source.lang);
        let sources = [source].into_iter().chain(reference.map(|reference| reference.source.clone()));
        sources.map(|source| self.curve(Runner::optimised(judges.solution(source)), &sizes)).collect()
    }

    fn curve(&self, mut runner: Runner<'_>, sizes: &[(usize, Vec<TestCase>)]) -> Result<Curve, SuiteError> {
        let program = runner.program.clone();
        let path = &program.source.path;
        let cannot_run = |why| match SuiteError::of(&program, why) {
            SuiteError::Judge(message) => SuiteError::Judge(message),
            SuiteError::Unusable(_) => {
                Diagnostic::new(format!("{path} cannot run"), "`kata test` on it says why").into()
            }
        };
        let mut curve = Curve { solution: path.clone(), points: Vec::new(), peak_memory_kb: 0, stopped: None };
        'sizes: for (size, cases) in sizes {
            self.engine.working(format!("timing {path} at size {size}"));
            let mut time = Duration::ZERO;
            for test in cases {
                let (mut best, mut spent) = (Duration::MAX, Duration::ZERO);
                for _ in 0..MOST_REPEATS {
                    let reply = runner.call(&test.request).map_err(cannot_run)?.reply;
                    if !matches!(reply.outcome, Outcome::Answer(_)) {
                        let words = NoAnswer::of(&reply.outcome, program.limits).words;
                        curve.stopped = Some(format!("at size {size} it stopped: {words}"));
                        break 'sizes;
                    }
                    (best, spent) = (best.min(reply.cpu), spent + reply.cpu);
                    if spent > WORTH_MEASURING {
                        break;
                    }
                }
                time = time.max(best);
            }
            curve.points.push(Point { size: *size, time });
            if time > LONG_ENOUGH {
                break;
            }
        }
        curve.peak_memory_kb = runner.peak_memory_kb();
        Ok(curve)
    }
}

/// Inputs of about twice the size each time, as far as the constraints allow.
fn sizes(checker: &mut Checker<'_, '_>, seed: u64) -> Result<Vec<(usize, Vec<TestCase>)>, SuiteError> {
    let signature = &checker.judges.kata.signature;
    let mut sizes: Vec<(usize, Vec<TestCase>)> = Vec::new();
    for length in (2..=20).map(|power| 1 << power) {
        let draws: Vec<Draw> = (0..SHAPES).map(|shape| Draw::sized(length, shape)).collect();
        let cases = drawn(checker, &draws, seed, false)?;
        let size = cases.iter().map(|test| size_of(signature, &test.case.input, length)).max().unwrap_or(0);
        if sizes.last().is_some_and(|(last, _)| size * 4 < last * 5) {
            break;
        }
        sizes.push((size, cases));
    }
    Ok(sizes)
}

/// The cells of a maze, else the elements of the input, or a number in it that plays the part of a length.
fn size_of(signature: &Signature, input: &[Value], length: usize) -> usize {
    let elements = |value: &Value| {
        value.as_int().map_or(value.weight().saturating_sub(1), |number| {
            usize::try_from(number).ok().filter(|&number| number <= length).unwrap_or(0)
        })
    };
    let of_values = || input.iter().map(elements).max().unwrap_or(0).max(1);
    signature.maze_size(input).map_or_else(of_values, |(width, height)| width * height)
}
