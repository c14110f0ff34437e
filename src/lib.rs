//! The `kata` command: its arguments, its tasks and its reports. `docs/architecture.md` is its map.

mod commands;
mod import;
mod plan;
mod practice;
mod report;
mod tasks;
mod workspace;
mod writing;

use std::process::ExitCode;

pub use exec::ready_built::ReadyBuilt;
pub use workspace::Catalogue;

// So that `crate::model` and the like mean the same in every crate.
use kata_engine::{cache, compare, exec, grade, run, suite};
use {kata_language as language, kata_model as model, kata_sandbox as sandbox};

/// Runs the `kata` command with the arguments of this process, and with this catalogue and its index built in.
pub fn main(catalogue: Catalogue, index: &'static str, workers: &'static [ReadyBuilt]) -> ExitCode {
    workspace::use_catalogue(catalogue, index);
    exec::ready_built::serve(workers).unwrap_or_else(commands::main)
}
