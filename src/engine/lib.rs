//! Runs and judges solutions. These are the parts whose speed a user waits for.

pub mod cache;
pub mod compare;
pub mod compile;
pub mod exec;
pub mod generate;
pub mod grade;
pub mod run;
pub mod suite;

// So that `crate::model` and the like mean the same in every crate.
use {kata_language as language, kata_model as model, kata_reader as reader, kata_sandbox as sandbox};
