//! A toolchain's self-test: a starter is compiled, confined, loaded and called.

use std::sync::Arc;

use super::Harness;
use super::prepare::probe;
use crate::exec::{NoAnswer, Runner, Unrunnable};
use crate::language::Toolchain;
use crate::model::{Lang, Limits, Value};
use crate::run::{Outcome, Request};

impl Harness {
    /// The toolchain with the result of its self-test, or how to get one.
    pub fn examine(&self, lang: Lang) -> Result<(Toolchain, Result<(), String>), String> {
        let toolchain = self.engine.toolchains.get(lang, &self.engine.cache)?;
        self.engine.working(format!("trying {lang}"));
        Ok((toolchain.clone(), self.self_test(lang)))
    }

    fn self_test(&self, lang: Lang) -> Result<(), String> {
        let (program, signature) = probe(&self.engine, lang);
        let input = [Value::List(vec![Value::Int(1)])];
        match Runner::new(Arc::new(program)).call(&Request::call(0, &input, &signature, &input)) {
            // A starter may raise "not implemented", which shows as well as an answer that it was called.
            Ok(attempt) => match &attempt.reply.outcome {
                Outcome::Answer(_) | Outcome::Crashed(_) => Ok(()),
                outcome => Err(NoAnswer::of(outcome, Limits::default()).words),
            },
            Err(Unrunnable::Failed { no_answer, printed }) => Err(format!("{}\n{printed}", no_answer.words)),
            Err(Unrunnable::Missing(why) | Unrunnable::Broken(why) | Unrunnable::Rejected { message: why, .. }) => {
                Err(why)
            }
        }
    }
}
