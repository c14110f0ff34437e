//! A case that is ready to be run.

use serde::{Deserialize, Serialize};

use crate::generate::{self, Draw, Space};
use crate::model::{Case, Kata, Signature, Value};
use crate::run::Request;

#[derive(Clone, Debug)]
pub struct TestCase {
    pub case: Case,
    pub request: Request,
    /// The oracle's answer, where the case has no `expect` and one is wanted.
    pub oracle_answer: Option<Value>,
    /// If the rules' `build` made the case: how to draw its raw values again.
    pub raw_draw: Option<RawDraw>,
}

impl TestCase {
    pub fn new(case: Case, signature: &Signature) -> TestCase {
        let request = Request::of_input(0, signature, &case.input);
        TestCase { case, request, oracle_answer: None, raw_draw: None }
    }

    pub fn named(mut self, name: impl Into<String>) -> TestCase {
        self.case.name = name.into();
        self
    }

    pub fn right_answer(&self, signature: &Signature) -> Option<&Value> {
        let round_trip = matches!(signature, Signature::RoundTrip(_)).then(|| &self.case.input[0]);
        self.case.expect.as_ref().or(self.oracle_answer.as_ref()).or(round_trip)
    }
}

/// All that decides one drawing of a kata's values. It is far smaller than they are.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RawDraw(pub Draw, pub u64, pub u32);

impl RawDraw {
    pub fn values(&self, kata: &Kata) -> Result<Vec<Value>, String> {
        let RawDraw(draw, seed, attempt) = self;
        generate::draw(kata, Space::Raw, draw, *seed, *attempt)
    }
}

/// An input, short enough for a message.
pub fn brief(input: &[Value]) -> String {
    input.iter().map(Value::brief).collect::<Vec<_>>().join(", ")
}
