//! Turns the generator's draws into legal cases.

use std::collections::HashSet;

use super::case::{RawDraw, TestCase};
use super::checker::Checker;
use super::error::SuiteError;
use crate::cache::Key;
use crate::generate::{self, Draw, Space};
use crate::model::{BuildRole, Case, Diagnostic, Origin, Random, Value};

/// How often a place in the schedule is drawn again after an illegal or repeated input.
const ATTEMPTS: u32 = 20;
pub const HUGE_INTEGERS: &str = "integers that the language of the reference or the rules cannot hold";

/// What came of some draws.
pub struct Placed {
    /// One place for each draw.
    pub cases: Vec<Option<TestCase>>,
    /// Whether each draw gave a legal input, if only one that another had given.
    ever_legal: Vec<bool>,
    /// Why the last illegal input was so.
    objection: String,
}

/// A legal input for each draw, as far as one is found; if they must be `distinct`, a small kata has fewer.
pub fn drawn(
    checker: &mut Checker<'_, '_>,
    draws: &[Draw],
    seed: u64,
    distinct: bool,
) -> Result<Vec<TestCase>, SuiteError> {
    let Placed { cases, ever_legal, objection } = placed(checker, draws, seed, distinct, ATTEMPTS)?;
    if ever_legal.iter().filter(|&&legal| legal).count() * 4 < draws.len() {
        let help =
            "define `build` in the rules program to make legal inputs, or set `enabled = false` under [generate]";
        return Err(cannot(checker, &format!("nearly all random inputs are illegal ({objection})"), help));
    }
    Ok(cases.into_iter().flatten().collect())
}

pub fn placed(
    checker: &mut Checker<'_, '_>,
    draws: &[Draw],
    seed: u64,
    distinct: bool,
    attempts: u32,
) -> Result<Placed, SuiteError> {
    let count = draws.len();
    let mut placed = Placed { cases: vec![None; count], ever_legal: vec![false; count], objection: String::new() };
    let mut seen = HashSet::new();
    for attempt in 0..attempts {
        let open: Vec<usize> = (0..count).filter(|&place| placed.cases[place].is_none()).collect();
        let asked = open.iter().map(|&place| RawDraw(draws[place].clone(), seed, attempt)).collect();
        let (inputs, raw_draws) = inputs(checker, asked)?;
        for ((place, candidate), raw_draw) in open.into_iter().zip(legal(checker, Space::Input, inputs)?).zip(raw_draws)
        {
            placed.ever_legal[place] |= candidate.is_ok();
            match candidate {
                Ok(test) if distinct && !seen.insert(Key::of(&test.request)) => {}
                Ok(test) => placed.cases[place] = Some(TestCase { raw_draw, ..test }),
                Err(why) => placed.objection = why,
            }
        }
    }
    Ok(placed)
}

type Inputs = (Vec<Vec<Value>>, Vec<Option<RawDraw>>);

/// An input for each draw, and the draw again if the rules' `build` made that input of it.
fn inputs(checker: &mut Checker<'_, '_>, asked: Vec<RawDraw>) -> Result<Inputs, SuiteError> {
    let (kata, role) = (&checker.judges.kata, checker.judges.build_role());
    let (mut direct, mut raws) = (Vec::new(), Vec::new());
    for raw_draw @ RawDraw(draw, seed, attempt) in &asked {
        // An aimed draw that proves illegal goes through `build` the next time.
        let may_skip_build = role == Some(BuildRole::Steers) && draw.is_aimed() && attempt % 2 == 0;
        let input = may_skip_build.then(|| generate::draw(kata, Space::Input, draw, *seed, *attempt).ok()).flatten();
        if input.is_none() {
            raws.push(
                raw_draw.values(kata).map_err(|why| cannot(checker, &why, "loosen that constraint in kata.toml"))?,
            );
        }
        direct.push(input);
    }
    let mut built = if role.is_some() { checker.build(&raws)? } else { raws }.into_iter();
    let may_edit = matches!(role, None | Some(BuildRole::Steers));
    let finish = |(place, (direct, raw_draw)): (usize, (Option<Vec<Value>>, RawDraw))| {
        let is_built = role.is_some() && direct.is_none();
        let mut input = direct.or_else(|| built.next()).unwrap_or_default();
        let RawDraw(draw, seed, attempt) = &raw_draw;
        let is_edited = may_edit && draw.is_edited() && *attempt < 2;
        if is_edited {
            generate::edit(kata, &mut input, &mut Random::new(*seed, place as u64));
        }
        (input, (is_built && !is_edited).then_some(raw_draw))
    };
    Ok(direct.into_iter().zip(asked).enumerate().map(finish).unzip())
}

fn cannot(checker: &Checker<'_, '_>, why: &str, help: &str) -> SuiteError {
    Diagnostic::new(format!("no cases can be generated for {}: {why}", checker.judges.kata.id), help).into()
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
