//! Turns the generator's draws into legal cases with right answers, and caches them.

use std::collections::HashSet;

use super::case::{RawDraw, TestCase, brief};
use super::checker::Checker;
use super::error::SuiteError;
use super::judges::Judges;
use crate::cache::Key;
use crate::generate::{self, Draw, Space};
use crate::model::{Case, Diagnostic, Exact, Origin, Value};

/// How often a place in the schedule is drawn again after an illegal or repeated input.
const ATTEMPTS: u32 = 20;
/// How many cases a slow oracle is waited for in vain.
const MOST_LOST: usize = 48;
const PASSES: usize = 16;
/// How many of the smallest inputs the oracle must answer.
const SMALLEST: usize = 5;
const HUGE_INTEGERS: &str = "integers that the language of the reference or the rules cannot hold";
/// The start of the names of the cases that must not all get one answer.
pub const VARIED: &str = "generated variation";

pub struct Batch {
    pub cases: Vec<TestCase>,
    pub notices: Vec<String>,
}

/// A case as it is cached: its name, input, raw draw and answer.
type Stored<V> = (String, Vec<V>, Option<RawDraw>, Vec<V>);

pub fn generated(checker: &mut Checker<'_, '_>, count: usize, seed: u64) -> Result<Batch, SuiteError> {
    let judges = checker.judges;
    let oracle = judges.needed_oracle()?;
    let key = Key::of(&("generated", &judges.key, oracle.map(|oracle| oracle.source.lang), count, seed));
    if let Some((stored, notices)) = judges.engine.cache.recall::<(Vec<Stored<Value>>, Vec<String>)>(&key) {
        let restore = |(name, input, raw_draw, mut answer): Stored<Value>| {
            let case = Case { name, origin: Origin::Generated, input, expect: None };
            TestCase { oracle_answer: answer.pop(), raw_draw, ..TestCase::new(case, &judges.kata.signature) }
        };
        return Ok(Batch { cases: stored.into_iter().map(restore).collect(), notices });
    }
    let batch = generate_afresh(checker, count, seed)?;
    judges.engine.cache.remember(&key, &(batch.cases.iter().map(store).collect::<Vec<_>>(), &batch.notices));
    Ok(batch)
}

/// The answer goes in a list, for an `Option` would come back empty where the answer is null.
fn store(TestCase { case, oracle_answer, raw_draw, .. }: &TestCase) -> Stored<Exact<'_>> {
    (case.name.clone(), case.input.iter().map(Exact).collect(), *raw_draw, oracle_answer.iter().map(Exact).collect())
}

fn generate_afresh(checker: &mut Checker<'_, '_>, count: usize, seed: u64) -> Result<Batch, SuiteError> {
    let kata = &checker.judges.kata;
    checker.judges.engine.working(format!("generating cases for {}", kata.id));
    let affordable = generate::affordable(kata, count);
    let mut cases = drawn(checker, &generate::schedule(affordable), seed, true)?;
    for (index, test) in cases.iter_mut().enumerate() {
        test.case.name = format!("generated {}", index + 1);
    }
    if let Some(param) = kata.judging.varies_with {
        let large = drawn(checker, &[Draw::large(0)], seed, false)?;
        let inputs = large.iter().flat_map(|test| generate::vary(kata, &test.case.input, param, seed)).collect();
        for (index, mut test) in legal(checker, Space::Input, inputs)?.into_iter().flatten().enumerate() {
            test.case.name = format!("{VARIED} {}", index + 1);
            cases.push(test);
        }
    }
    cases.sort_by_cached_key(|test| Value::size_of(&test.case.input));
    let mut notices = match answer(checker, &mut cases, MOST_LOST)? {
        0 => Vec::new(),
        left_out => {
            vec![format!(
                "{}: {left_out} generated cases are left out, because the reference cannot finish them",
                kata.id
            )]
        }
    };
    if checker.met_huge_integer {
        notices.push(format!("{}: no generated case has {HUGE_INTEGERS}", kata.id));
    }
    if affordable < count {
        notices.push(format!(
            "{}: {affordable} cases are generated, not {count}, because its smallest input is large",
            kata.id
        ));
    }
    Ok(Batch { cases, notices })
}

/// A legal input for each draw, as far as one is found; if they must be `distinct`, a small kata has fewer.
pub fn drawn(
    checker: &mut Checker<'_, '_>,
    draws: &[Draw],
    seed: u64,
    distinct: bool,
) -> Result<Vec<TestCase>, SuiteError> {
    let kata = &checker.judges.kata;
    let space = if kata.generation.raw.is_empty() { Space::Input } else { Space::Raw };
    let cannot =
        |why: String, help: &str| Diagnostic::new(format!("no cases can be generated for {}: {why}", kata.id), help);
    let mut places: Vec<Option<TestCase>> = vec![None; draws.len()];
    let (mut seen, mut ever_legal, mut objection) = (HashSet::new(), vec![false; draws.len()], String::new());
    for attempt in 0..ATTEMPTS {
        let open: Vec<usize> = (0..draws.len()).filter(|&place| places[place].is_none()).collect();
        let raw_draw = |place: usize| RawDraw(draws[place], seed, attempt);
        let values = open.iter().map(|&place| raw_draw(place).values(kata)).collect::<Result<_, _>>();
        let values = values.map_err(|why| cannot(why, "loosen that constraint in kata.toml"))?;
        for (place, candidate) in open.into_iter().zip(legal(checker, space, values)?) {
            ever_legal[place] |= candidate.is_ok();
            match candidate {
                Ok(test) if distinct && !seen.insert(Key::of(&test.request)) => {}
                Ok(test) => {
                    places[place] = Some(TestCase { raw_draw: (space == Space::Raw).then(|| raw_draw(place)), ..test })
                }
                Err(why) => objection = why,
            }
        }
    }
    if ever_legal.iter().filter(|&&legal| legal).count() * 4 < draws.len() {
        let help =
            "define `build` in the rules program to make legal inputs, or set `enabled = false` under [generate]";
        return Err(cannot(format!("nearly all random inputs are illegal ({objection})"), help).into());
    }
    Ok(places.into_iter().flatten().collect())
}

/// Each candidate as a nameless case without an answer, or why it is illegal.
pub fn legal(
    checker: &mut Checker<'_, '_>,
    space: Space,
    candidates: Vec<Vec<Value>>,
) -> Result<Vec<Result<TestCase, String>>, SuiteError> {
    let judges = checker.judges;
    let signature = &judges.kata.signature;
    let inputs = if space == Space::Raw { checker.build(&candidates)? } else { candidates };
    let oracle = judges.needed_oracle()?;
    let pose = |input: Vec<Value>| match signature.violation(&input) {
        Some(violation) => Err(violation.reason),
        None if !oracle.into_iter().chain(&judges.rules).all(|judge| judge.can_hold(&input)) => {
            checker.met_huge_integer = true;
            Err(HUGE_INTEGERS.to_owned())
        }
        None => {
            Ok(TestCase::new(Case { name: String::new(), origin: Origin::Generated, input, expect: None }, signature))
        }
    };
    let mut tests: Vec<Result<TestCase, String>> = inputs.into_iter().map(pose).collect();
    let objections = checker.objections(tests.iter().flatten().map(|test| &test.case))?;
    for (candidate, objection) in tests.iter_mut().filter(|candidate| candidate.is_ok()).zip(objections) {
        if let Some(why) = objection {
            *candidate = Err(why);
        }
    }
    Ok(tests)
}

/// Gives the cases the oracle's answers, drops those that it cannot finish, and counts them. After `most_lost` of
/// those, the cases that it has not been asked are dropped too.
pub fn answer(checker: &mut Checker<'_, '_>, cases: &mut Vec<TestCase>, most_lost: usize) -> Result<usize, SuiteError> {
    if !checker.judges.wants_right_answer() {
        return Ok(0);
    }
    let (count, mut open): (usize, Vec<usize>) = (cases.len(), (0..cases.len()).collect());
    for lost in 1..=most_lost {
        let answers = checker.oracle_answers(&open.iter().map(|&index| &cases[index]).collect::<Vec<_>>())?;
        for (index, answer) in open.drain(..answers.len()).zip(answers) {
            cases[index].oracle_answer = Some(answer);
        }
        if open.is_empty() {
            break;
        }
        refuse_if_smallest(checker.judges, cases, open.remove(0))?;
        if lost < most_lost {
            checker.hurry_the_oracle();
            // In several passes, so that cases of all sizes are kept if it loses too many.
            open.sort_by_key(|index| index % PASSES);
        }
    }
    cases.retain(|test| test.oracle_answer.is_some());
    Ok(count - cases.len())
}

/// An oracle that cannot finish one of the smallest inputs is not slow, but wrong.
fn refuse_if_smallest(judges: &Judges<'_>, cases: &[TestCase], lost: usize) -> Result<(), SuiteError> {
    let input = &cases[lost].case.input;
    let size = Value::size_of(input);
    let smaller = cases.iter().filter(|test| Value::size_of(&test.case.input) < size).count();
    let Some(oracle) = judges.oracle()?.filter(|_| smaller < (cases.len() / 20).clamp(1, SMALLEST)) else {
        return Ok(());
    };
    let (path, input) = (&oracle.source.path, brief(input));
    Err(SuiteError::Judge(format!(
        "the reference in {path} cannot finish ({input}) within its limits, though that is one of the smallest \
         inputs.\nCorrect the reference, or add a constraint to kata.toml if the input is illegal."
    )))
}
