//! Times a program at doubling sizes.

use std::borrow::Borrow;
use std::iter;
use std::time::Duration;

use crate::exec::{NoAnswer, Runner, Unrunnable};
use crate::generate::Draw;
use crate::model::{Bound, Curve, Param, Point, Signature, Value};
use crate::run::Outcome;
use crate::suite::{Checker, Judges, SuiteError, TestCase, drawn};

/// Inputs of each size, in different shapes. The slowest counts, for growth is about the worst case.
const SHAPES: usize = 6;
/// The worst shape may be a rare one, so more are tried while that costs few elements and little time.
const MOST_SHAPES: usize = 24;
const ELEMENTS: usize = 1 << 18;
/// A call is repeated until this much time has gone into it, and its best time counts.
const WORTH_MEASURING: Duration = Duration::from_millis(5);
const MOST_REPEATS: usize = 25;
/// No larger size is tried after a call that took this long.
const LONG_ENOUGH: Duration = Duration::from_millis(250);
pub(super) const LONGEST: usize = 1 << 20;

/// Inputs of about one size.
pub struct Inputs {
    size: usize,
    cases: Vec<TestCase>,
}

/// Inputs of about twice the size each time, as far as the constraints allow. Each is drawn when it is asked for.
pub fn doubling_inputs(judges: &Judges<'_>) -> impl Iterator<Item = Result<Inputs, SuiteError>> {
    let (mut checker, mut last) = (Checker::new(judges), 0);
    iter::successors(Some(4), |&length| (length < LONGEST).then_some(2 * length)).map_while(move |length| {
        let shapes = (ELEMENTS / length).clamp(SHAPES, MOST_SHAPES);
        let draws: Vec<Draw> = (0..shapes).map(|shape| Draw::sized(length, shape)).collect();
        let inputs = drawn(&mut checker, &draws, 0, false).map(|cases| {
            let sizes = cases.iter().map(|test| size_of(&judges.kata.signature, &test.case.input, length));
            let size = sizes.max().unwrap_or(0);
            let has_grown = size * 4 >= last * 5;
            last = size;
            has_grown.then_some(Inputs { size, cases })
        });
        inputs.transpose()
    })
}

/// The times of the runner's program, until they are long or the curve `is_enough`.
pub fn curve(
    judges: &Judges<'_>,
    runner: &mut Runner<'_>,
    inputs: impl IntoIterator<Item: Borrow<Inputs>>,
    is_enough: &dyn Fn(&Curve) -> bool,
) -> Result<Curve, Unrunnable> {
    runner.leave_quick_build();
    let path = runner.program.source.path.clone();
    let mut curve = Curve { solution: path.clone(), points: Vec::new(), peak_memory_kb: 0, stopped: None };
    'sizes: for inputs in inputs {
        let Inputs { size, cases } = inputs.borrow();
        judges.engine.working(format!("timing {path} at size {size}"));
        let (mut time, mut spent) = (Duration::ZERO, Duration::ZERO);
        for (shape, test) in cases.iter().enumerate() {
            if shape >= SHAPES && spent > LONG_ENOUGH {
                break;
            }
            match best_time(runner, test, MOST_REPEATS, time)? {
                Ok(best) => (time, spent) = (time.max(best), spent + best),
                Err(words) => {
                    curve.stopped = Some(format!("at size {size} it stopped: {words}"));
                    break 'sizes;
                }
            }
        }
        curve.points.push(Point { size: *size, time });
        if time > LONG_ENOUGH || is_enough(&curve) {
            break;
        }
    }
    curve.peak_memory_kb = runner.peak_memory_kb();
    Ok(curve)
}

/// The best time of up to so many calls, or why one gave no answer. A time below `of_interest` is not improved on.
pub(super) fn best_time(
    runner: &mut Runner<'_>,
    test: &TestCase,
    calls: usize,
    of_interest: Duration,
) -> Result<Result<Duration, String>, Unrunnable> {
    let (mut best, mut spent) = (Duration::MAX, Duration::ZERO);
    for call in 1..=calls {
        let reply = runner.call(&test.request)?.reply;
        if !matches!(reply.outcome, Outcome::Answer(_)) {
            return Ok(Err(NoAnswer::of(&reply.outcome, runner.program.limits).words));
        }
        (best, spent) = (best.min(reply.cpu), spent + reply.cpu);
        // One call alone may have met a garbage collection or the JIT.
        if best < of_interest || best > LONG_ENOUGH || call > 1 && spent > WORTH_MEASURING {
            break;
        }
    }
    Ok(Ok(best))
}

/// The cells of a maze, else the elements of the input, or a number in it, up to `length`, that plays that part.
pub(super) fn size_of(signature: &Signature, input: &[Value], length: usize) -> usize {
    let elements = |(param, value): (&Param, &Value)| match value.as_int() {
        Some(_) if !may_be_a_size(param) => 0,
        Some(number) => usize::try_from(number).ok().filter(|&number| number <= length).unwrap_or(0),
        None => value.weight().saturating_sub(1),
    };
    let of_values = || signature.params().iter().zip(input).map(elements).max().unwrap_or(0).max(1);
    signature.maze_size(input).map_or_else(of_values, |(width, height)| width * height)
}

/// A number that may be negative is a value, such as the target of a sum.
fn may_be_a_size(param: &Param) -> bool {
    !param.constraints.range.as_ref().is_some_and(|range| matches!(range.min, Bound::Int(..0)))
}
